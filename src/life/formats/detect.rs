//! Telling a file's format from its content, and its title from its cells.

use super::notes::Notes;
use super::text::{Body, after, is_comment, is_prose, is_size, life_version, unquoted};
use super::{apgcode, bitmap, homemade, rle, tagged};
use crate::life::model::Pattern;
use crate::{Refusal, refuse};

/// Reads the cells of one format, and notes what else the file says.
type Reader = fn(Body<'_>, &mut Notes) -> Result<Pattern, Refusal>;

/// What a line suggests, while none has named a format. A later kind outweighs an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clue {
    /// Words, or a size.
    Title,
    Apgcode,
    /// RLE of one row, such as `2o3b` or `ooo!`.
    RleRuns,
    /// Perhaps a row of cells, or a pair of coordinates.
    Other,
    /// RLE with a `$`.
    RleRows,
}

/// Reads the text of a whole file.
pub fn read(whole: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    if whole.text.trim().is_empty() {
        refuse!("this is not a Life pattern: it is empty");
    } else if let Some(found) = bitmap::read_pbm(whole, notes) {
        return found;
    }
    let (read, body) = detect(whole)?;
    for line in whole.lines().take(body.title_lines).filter(|line| !is_comment(line.text)) {
        notes.look_for_rule(line.text.trim());
        if line.text.matches('$').count() > 1 {
            notes.warn_of_skipped(line);
        }
    }
    read(body, notes)
}

/// The reader for a whole file, and the part of the file that is for that reader.
fn detect(whole: Body<'_>) -> Result<(Reader, Body<'_>), Refusal> {
    let below = |title_lines| Body { title_lines, ..whole };
    let (mut best, mut title_lines, mut has_life_105_tag) = (Clue::Title, 0, false);
    for line in whole.filled_lines() {
        let (mut text, rest) = (unquoted(line.text), below(line.number));
        if let Some(read) = announced_format(text, rest).map_err(|refusal| line.blame(refusal))? {
            return Ok((read, rest));
        } else if is_comment(text) {
            has_life_105_tag |= is_life_105_tag(text);
            continue;
        } else if rle::is_header(text) && !text.contains(['$', '!']) && is_drawn(rest) {
            return Ok((homemade::read, whole));
        } else if rle::is_header(text) {
            return Ok((rle::read, below(line.number - 1)));
        }
        // A header behind other text counts only if cells follow, as prose may speak of x and y.
        if best != Clue::RleRows
            && let Some(header) = rle::find_header(text)
        {
            (best, title_lines) = (Clue::Title, line.number - 1);
            text = rle::split_off_body(header).1;
        }
        if !text.is_empty() {
            best = best.max(Clue::of(text));
            title_lines = if best <= Clue::Apgcode { line.number } else { title_lines };
        }
        // What follows the end of an RLE body is ignored, even another pattern's header.
        if best == Clue::RleRows && text.contains('!') {
            break;
        }
    }
    Ok(match best {
        Clue::RleRows | Clue::RleRuns => (rle::read, below(title_lines)),
        Clue::Apgcode => (apgcode::read, whole),
        Clue::Title if whole.text.contains('\0') => {
            refuse!("this is not a Life pattern: it is not text")
        }
        Clue::Other if has_life_105_tag => (tagged::read_life_105, below(title_lines)),
        Clue::Title | Clue::Other => (homemade::read, whole),
    })
}

/// The reader of the format that a line names. `rest` is what follows the line.
fn announced_format(line: &str, rest: Body<'_>) -> Result<Option<Reader>, Refusal> {
    Ok(Some(match life_version(line) {
        // Some RLE files open with the first line of a Life 1.05 file.
        Some("1.05") if cell_lines(rest).next().is_some_and(rle::is_header) => rle::read,
        Some("1.05") => tagged::read_life_105,
        Some("1.06") => tagged::read_life_106,
        Some(_) => refuse!("of the #Life formats only 1.05 and 1.06 are supported"),
        None if after(line, "#MCell").is_some() => tagged::read_mcell,
        None if after(line, "[M2]").is_some() => tagged::read_macrocell,
        None if line.eq_ignore_ascii_case("pixtank 1") => {
            refuse!("this is a recording, not a pattern: open it with `pixtank play`")
        }
        None => return Ok(None),
    }))
}

/// Whether a comment is like `#P -1 2` or `#R 23/3`.
fn is_life_105_tag(line: &str) -> bool {
    let place = after(line, "#P").unwrap_or_default().trim_start();
    place.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        || after(line, "#R ").is_some_and(|rule| rule.contains('/'))
}

/// The trimmed lines that are neither blank nor comments.
fn cell_lines(body: Body<'_>) -> impl Iterator<Item = &str> {
    body.filled_lines().map(|line| line.text).filter(|&line| !is_comment(line) || line == "!")
}

/// Whether what follows a header is rows on lines of their own, with none of RLE's counts or ends.
fn is_drawn(body: Body<'_>) -> bool {
    let mut clues = cell_lines(body).map(|line| (Clue::of(line), line)).peekable();
    clues.peek().is_some()
        && clues.all(|(clue, line)| {
            !line.contains('$')
                && (clue == Clue::Title || clue == Clue::Other && !line.contains('!'))
        })
}

impl Clue {
    fn of(line: &str) -> Self {
        let (cells, is_closed) = line.split_once('!').map_or((line, false), |(it, _)| (it, true));
        let has_rows = cells.contains('$') && cells.contains(|c: char| c.is_ascii_alphabetic());
        let is_runs = || {
            let is_counted = !cells.contains('.') && cells.contains(|c| matches!(c, '1'..='9'));
            (is_closed || is_counted)
                && cells.chars().all(|c| c.is_ascii_digit() || "bo.A \t".contains(c))
                && cells.contains(['o', 'A'])
        };
        if apgcode::parse(line).is_some() {
            Self::Apgcode
        // The letters of a rule with many states look like words, but have no spaces.
        } else if is_size(line) || is_prose(cells) && (!has_rows || cells.contains(' ')) {
            Self::Title
        } else if has_rows {
            Self::RleRows
        } else if is_runs() {
            Self::RleRuns
        } else {
            Self::Other
        }
    }
}
