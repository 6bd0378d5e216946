//! Telling a file's format from its content, and its title from its cells.

use super::body::Body;
use super::text::{after, life_version};
use super::{plaintext, rle};
use crate::{Line, Refusal, lines, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rle,
    Plaintext,
    Life105,
    Life106,
    Macrocell,
}

pub fn detect(text: &str, most_bytes: usize) -> Result<(Kind, Body<'_>), Refusal> {
    if text.starts_with("PK\u{3}\u{4}") {
        refuse!("zip archives are not supported: unpack the pattern first");
    }
    let mut headerless = Headerless::default();
    for line in lines(text) {
        let trimmed = line.text.trim();
        if let Some(kind) = announced_kind(trimmed).map_err(|refusal| line.blame(refusal))? {
            // An RLE header has more to tell than the format.
            let preamble = line.number - usize::from(kind == Kind::Rle);
            // Some RLE files open with the first line of a Life 1.05 file.
            let is_mislabelled = kind == Kind::Life105 && starts_with_rle_header(text, preamble);
            return Ok((
                if is_mislabelled { Kind::Rle } else { kind },
                Body { text, preamble, most_bytes },
            ));
        }
        headerless.consider(Line { text: trimmed, ..line });
        // What follows the end of an RLE body is ignored, even another pattern's header.
        if headerless.has_rle_rows && !is_comment(trimmed) && trimmed.contains('!') {
            break;
        }
    }
    Ok((headerless.kind()?, Body { text, preamble: headerless.title, most_bytes }))
}

/// The format that this line is the header of.
fn announced_kind(line: &str) -> Result<Option<Kind>, Refusal> {
    Ok(match life_version(line) {
        Some("1.05") => Some(Kind::Life105),
        Some("1.06") => Some(Kind::Life106),
        Some(_) => refuse!("of the #Life formats only 1.05 and 1.06 are supported"),
        None if after(line, "#MCell").is_some() => refuse!("MCell files are not supported"),
        None if line.eq_ignore_ascii_case("pixtank 1") => {
            refuse!("this is a recording, not a pattern: open it with `pixtank play`")
        }
        None if after(line, "[M2]").is_some() => Some(Kind::Macrocell),
        None => rle::is_header(line).then_some(Kind::Rle),
    })
}

fn starts_with_rle_header(text: &str, preamble: usize) -> bool {
    let mut rest = lines(text).skip(preamble).map(|line| line.text.trim());
    rest.find(|line| !line.is_empty() && !is_comment(line)).is_some_and(rle::is_header)
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!'])
}

/// What the lines of a file without a header suggest.
#[derive(Default)]
struct Headerless {
    /// The number of the last line of prose above the cells, or 0.
    title: usize,
    has_cells: bool,
    has_rle_rows: bool,
    has_rle_letters: bool,
    has_life_105_lines: bool,
}

impl Headerless {
    fn consider(&mut self, Line { number, text }: Line<'_>) {
        if is_comment(text) || text.is_empty() {
            self.has_life_105_lines |= ["#P ", "#R "].iter().any(|tag| after(text, tag).is_some());
        } else if !self.has_cells && is_prose(text) {
            self.title = number;
        } else {
            let body = text.split('!').next().unwrap_or(text);
            self.has_cells = true;
            self.has_rle_rows |= body.contains('$') && !is_prose(&body.replace('$', ""));
            self.has_rle_letters |= !plaintext::is_row(text)
                && text.contains(|c: char| c.is_ascii_digit() || "$!b".contains(c));
        }
    }

    fn kind(&self) -> Result<Kind, Refusal> {
        Ok(match self {
            Self { has_cells: false, .. } => refuse!("this is not a Life pattern: it has no cells"),
            Self { has_rle_letters: true, .. } => Kind::Rle,
            Self { has_life_105_lines: true, .. } => Kind::Life105,
            _ => Kind::Plaintext,
        })
    }
}

/// Whether a line is words. One stray letter among cells is not, and so is refused, not skipped.
fn is_prose(line: &str) -> bool {
    let mut strange = line.chars().filter(|c| c.is_alphabetic() && !"boxyzABO".contains(*c));
    !line.contains('$') && strange.next().is_some_and(|first| strange.any(|other| other != first))
}
