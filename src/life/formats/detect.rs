//! Telling a file's format from its content, and its title from its cells.

use super::body::Body;
use super::text::{after, is_comment, is_prose, life_version, size_numbers, unquoted};
use super::{apgcode, coordinates, header};
use crate::{Refusal, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rle,
    Picture,
    Coordinates,
    Life105,
    Life106,
    Macrocell,
    MCell,
    Apgcode,
}

/// The format of a whole file, and the part of it that is for that format's reader.
pub fn detect(whole: Body<'_>) -> Result<(Kind, Body<'_>), Refusal> {
    if whole.text.starts_with("PK\u{3}\u{4}") {
        refuse!("zip archives are not supported: unpack the pattern first");
    }
    if whole.text.trim().is_empty() {
        refuse!("this is not a Life pattern: it is empty");
    }
    let below = |preamble| Body { preamble, ..whole };
    let mut clues = Clues::default();
    for line in whole.lines() {
        let text = line.text.trim();
        if let Some(kind) = announced_kind(text).map_err(|refusal| line.blame(refusal))? {
            // Some RLE files open with the first line of a Life 1.05 file.
            let is_mislabelled = kind == Kind::Life105
                && cell_lines(below(line.number)).next().is_some_and(header::starts);
            return Ok((if is_mislabelled { Kind::Rle } else { kind }, below(line.number)));
        }
        if header::starts(text) {
            let is_drawn = !text.contains(['$', '!']) && is_picture(below(line.number));
            return Ok(if is_drawn {
                (Kind::Picture, whole)
            } else {
                (Kind::Rle, below(line.number - 1))
            });
        }
        clues.consider(line.number, text);
        // What follows the end of an RLE body is ignored, even another pattern's header.
        if clues.has_rle_rows && !is_comment(text) && text.contains('!') {
            break;
        }
    }
    Ok(match clues {
        Clues { has_rle_rows: true, .. } | Clues { has_rle_runs: true, has_others: false, .. } => {
            (Kind::Rle, below(clues.title))
        }
        _ if whole.text.contains('\0') && !clues.has_others => {
            refuse!("this is not a Life pattern: it is not text")
        }
        Clues { has_apgcode: true, has_others: false, .. } => (Kind::Apgcode, whole),
        _ if coordinates::is_list(whole)? => (Kind::Coordinates, whole),
        Clues { has_life_105_lines: true, .. } => (Kind::Life105, below(clues.title)),
        _ => (Kind::Picture, whole),
    })
}

/// The format that this line names.
fn announced_kind(line: &str) -> Result<Option<Kind>, Refusal> {
    Ok(match life_version(line) {
        Some("1.05") => Some(Kind::Life105),
        Some("1.06") => Some(Kind::Life106),
        Some(_) => refuse!("of the #Life formats only 1.05 and 1.06 are supported"),
        None if after(line, "#MCell").is_some() => Some(Kind::MCell),
        None if line.eq_ignore_ascii_case("pixtank 1") => {
            refuse!("this is a recording, not a pattern: open it with `pixtank play`")
        }
        None => after(line, "[M2]").map(|_| Kind::Macrocell),
    })
}

/// The trimmed lines that are neither blank nor comments.
fn cell_lines(body: Body<'_>) -> impl Iterator<Item = &str> {
    let lines = body.lines().map(|line| line.text.trim());
    lines.filter(|&line| !line.is_empty() && !is_comment(line) || line == "!")
}

/// Whether what follows a header is rows on lines of their own, with none of RLE's counts or ends.
fn is_picture(body: Body<'_>) -> bool {
    let (mut rows, mut has_picture_symbol) = (0, false);
    for line in cell_lines(body).filter(|line| !is_prose(line) || line.contains('$')) {
        if line.contains(['$', '!']) || is_runs(line) {
            return false;
        }
        rows += 1;
        has_picture_symbol |= line.chars().all(|c| ".O*".contains(c)) && line.contains(['O', '*']);
    }
    rows > 1 || has_picture_symbol
}

/// Whether a line is like `2o3b` or `ooo!`, which in a picture it could not be.
fn is_runs(line: &str) -> bool {
    let (runs, is_closed) = line.split_once('!').map_or((line, false), |(runs, _)| (runs, true));
    let is_counted = runs.contains(|c| ('2'..='9').contains(&c)) && !runs.contains('.');
    (is_closed || is_counted)
        && runs.contains(['o', 'A'])
        && runs.chars().all(|c| c.is_ascii_digit() || "bo.A \t".contains(c))
}

/// What the lines of a file suggest while none has named a format.
#[derive(Clone, Copy, Default)]
struct Clues {
    /// The number of the last line of prose above the cells, or 0.
    title: usize,
    has_begun: bool,
    has_rle_rows: bool,
    has_rle_runs: bool,
    has_apgcode: bool,
    has_life_105_lines: bool,
    /// Whether a line is none of the above, nor prose.
    has_others: bool,
}

impl Clues {
    fn consider(&mut self, number: usize, text: &str) {
        if is_comment(text) || text.is_empty() {
            let is_numbered = |tag| {
                let rest = after(text, tag).map(str::trim_start);
                rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
            };
            let is_rule = after(text, "#R ").is_some() && text.contains('/');
            self.has_life_105_lines |= is_numbered("#P") || is_rule;
            return;
        }
        let mut text = unquoted(text);
        // A header behind other text counts only if cells follow, as prose may speak of x and y.
        if !self.has_rle_rows
            && let Some(header) = header::find(text)
        {
            *self = Self { title: number - 1, has_begun: true, ..Self::default() };
            text = header::split_off_body(header).1;
            if text.is_empty() {
                return;
            }
        }
        let cells = text.split('!').next().unwrap_or(text);
        let has_rows = cells.contains('$') && cells.contains(|c: char| c.is_ascii_alphabetic());
        // The letters of a rule with many states look like words, but have no spaces.
        let is_words = is_prose(cells) && (!has_rows || cells.contains(' '));
        if apgcode::parse(text).is_some() {
            self.has_apgcode = true;
        } else if !is_words && (self.has_begun || size_numbers(text).is_none()) {
            self.has_begun = true;
            self.has_rle_rows |= has_rows;
            self.has_rle_runs |= is_runs(text);
            self.has_others |= !has_rows && !is_runs(text);
            return;
        }
        if !self.has_rle_rows && !self.has_rle_runs && !self.has_others {
            self.title = number;
        }
    }
}
