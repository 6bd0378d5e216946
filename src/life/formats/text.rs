//! The lines of a pattern file, and small pieces of parsing that every format shares.

use crate::life::model::{Cell, PatternBuilder, Run};
use crate::{Line, Refusal, lines};

pub const MAX_TEXT_MIB: usize = 256;
pub const MAX_TEXT_BYTES: usize = MAX_TEXT_MIB << 20;

/// What stands between the fields of a table, beside spaces.
pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// The part of a file that a format's reader is given.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub text: &'a str,
    /// So many lines at the top are a title, or only name the format. Of those, the reader sees
    /// only the `#` comments.
    pub title_lines: usize,
    /// The most memory that the cells may take. The world's own limit holds too.
    pub most_bytes: usize,
}

impl<'a> Body<'a> {
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        let lines = lines(self.text).map(|line| Line { text: untagged(line.text), ..line });
        lines.filter(move |line| {
            line.number > self.title_lines
                || line.text.trim_start().starts_with('#') && life_version(line.text).is_none()
        })
    }

    /// The lines that are not blank, trimmed.
    pub fn filled_lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        let trimmed = self.lines().map(|line| Line { text: line.text.trim(), ..line });
        trimmed.filter(|line| !line.text.is_empty())
    }

    /// Gives `read` each filled line, and names the line that it refuses.
    pub fn read(self, mut read: impl FnMut(&'a str) -> Result<(), Refusal>) -> Result<(), Refusal> {
        self.filled_lines().try_for_each(|line| read(line.text).map_err(|it| line.blame(it)))
    }

    /// A builder that keeps to [`most_bytes`](Self::most_bytes).
    pub fn builder(self) -> PatternBuilder {
        PatternBuilder::within(self.most_bytes)
    }
}

/// Adds a row of cells, alive or not, from `first` on. Returns how many there were.
pub fn add_cells(
    builder: &mut PatternBuilder,
    first: Cell,
    cells: impl Iterator<Item = bool>,
) -> Result<i64, Refusal> {
    let (mut x, mut length) = (first.x, 0);
    // A dead cell is put at the end, to close the last run.
    for is_alive in cells.chain([false]) {
        if !is_alive && length > 0 {
            builder.add_run(Run { start: Cell { x: x - length, y: first.y }, length })?;
        }
        (x, length) = (x + 1, if is_alive { length + 1 } else { 0 });
    }
    Ok(x - first.x - 1)
}

/// What follows `prefix` in `text`, if that starts with it in any letter case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// What precedes `suffix` in `text`, if that ends with it in any letter case.
pub fn before<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(rest)
}

/// Splits `#R 23/3` into its letter, in upper case, and the rest. A longer word is no tag.
pub fn tag(line: &str) -> Option<(char, &str)> {
    let mut rest = line.strip_prefix('#')?.chars();
    let letter = rest.next()?.to_ascii_uppercase();
    (!rest.as_str().starts_with(char::is_alphabetic)).then_some((letter, rest.as_str()))
}

/// The `1.05` of `#Life 1.05`.
pub fn life_version(line: &str) -> Option<&str> {
    let rest = after(line.trim_start().strip_prefix('#')?.trim_start(), "Life")?;
    rest.split_whitespace().next().filter(|version| version.starts_with("1."))
}

/// Whether `letter` only sets the words of a row apart.
#[inline]
pub fn is_separator(letter: char) -> bool {
    // The selector follows some emoji, such as the black and white squares.
    const EMOJI_SELECTOR: char = '\u{FE0F}';
    letter.is_whitespace() || matches!(letter, ',' | ';' | '|' | '"' | '\'' | EMOJI_SELECTOR)
}

/// The words of a line, however they are set apart.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// The number that a word such as `-3`, `3.0` or `1.000e+00` is. `001` and `.0` are rows of cells.
pub fn whole_number(word: &str) -> Option<i64> {
    if matches!(word.as_bytes(), [b'.', ..] | [b'0', b'0'..=b'9', ..]) {
        return None;
    }
    let decimal = || word.parse::<f64>().ok().filter(|it| it.fract() == 0.0).map(|it| it as i64);
    word.parse().ok().or_else(decimal)
}

/// Whether a line is like `20`, `30 20` or `30x20`, and so might give a size.
pub fn is_size(line: &str) -> bool {
    let is_side = |word: &str| !word.starts_with(['0', '+']) && word.parse::<u32>().is_ok();
    let sides = line.split(|c| is_separator(c) || "xX×".contains(c)).filter(|it| !it.is_empty());
    let line = line.trim_matches(is_separator);
    let is_digit = |c: char| c.is_ascii_digit();
    line.starts_with(is_digit)
        && line.ends_with(is_digit)
        && sides.enumerate().all(|(index, side)| index < 3 && is_side(side))
}

/// Whether a trimmed line starts with the mark of a comment.
pub fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!']) || line.starts_with("//")
}

/// Whether a line is words. One stray letter in an RLE body is not, and so is refused, not skipped.
pub fn is_prose(line: &str) -> bool {
    let is_of_cells = |letter| matches!(letter, '.' | 'b' | 'o' | 'x'..='z' | 'A' | 'B' | 'O');
    let mut strange = line.chars().filter(|&letter| !is_of_cells(letter) && letter.is_alphabetic());
    strange.next().is_some_and(|first| strange.any(|other| other != first))
}

/// A line without the `>` with which a mail or a forum quotes it.
pub fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' '])
}

/// A line without the tags that forums and web pages put around code.
fn untagged(mut line: &str) -> &str {
    if line.trim_start().starts_with(['[', '<', '`']) {
        for tag in ["[code]", "<pre>", "<code>", "```", "`"] {
            line = after(line.trim_start(), tag).unwrap_or(line);
        }
    }
    if line.trim_end().ends_with([']', '>', '`']) && !line.starts_with(['#', '!']) {
        for tag in ["[/code]", "</pre>", "</code>", "```", "`"] {
            line = before(line.trim_end(), tag).unwrap_or(line);
        }
    }
    line
}
