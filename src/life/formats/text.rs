//! Small pieces of parsing that every format shares.

/// What follows `prefix` in `text`, if that starts with it in any letter case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The `1.05` of `#Life 1.05`.
pub fn life_version(line: &str) -> Option<&str> {
    let rest = after(line.trim_start().strip_prefix('#')?.trim_start(), "Life")?;
    rest.split_whitespace().next().filter(|version| version.starts_with("1."))
}

/// What stands between the values of a row, beside spaces.
pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// A search for each letter in turn is many times as fast as one for them all.
pub fn has_any(text: &str, letters: &[char]) -> bool {
    letters.iter().any(|&letter| text.contains(letter))
}

/// Whether `letter` only sets the values of a row apart.
#[inline]
pub fn is_separator(letter: char) -> bool {
    // The selector follows some emoji, such as the black and white squares.
    const EMOJI_SELECTOR: char = '\u{FE0F}';
    letter.is_whitespace() || matches!(letter, ',' | ';' | '|' | '"' | '\'' | EMOJI_SELECTOR)
}

/// The values of a row, however they are set apart.
pub fn values(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|value| !value.is_empty())
}

/// The numbers of a line such as `20`, `30 20` or `30x20`, which might give a size.
pub fn size_numbers(line: &str) -> Option<Vec<u32>> {
    const MOST_NUMBERS: usize = 3;
    let line = line.trim_matches(is_separator);
    if !line.starts_with(|c: char| c.is_ascii_digit()) || line.ends_with(['x', 'X']) {
        return None;
    }
    let words = values(line).flat_map(|value| value.split(['x', 'X', '×']));
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let words = words.filter(|word| !word.is_empty()).take(MOST_NUMBERS + 1);
    let numbers: Vec<u32> = words.map(number).collect::<Option<_>>()?;
    (numbers.len() <= MOST_NUMBERS).then_some(numbers)
}

/// Whether a trimmed line starts with a mark of a comment.
pub fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!']) || line.starts_with("//")
}

/// The other fields of a row whose first is like `#DIV/0!`, which makes it look like a comment.
pub fn after_spreadsheet_error(row: &str) -> Option<&str> {
    let (first, rest) = row.split_once(DELIMITERS)?;
    let is_error =
        first.starts_with('#') && !first.contains(|c: char| c == ' ' || c.is_lowercase());
    is_error.then_some(rest)
}

/// Whether a line is words. One stray letter in an RLE body is not, and so is refused, not skipped.
pub fn is_prose(line: &str) -> bool {
    let is_of_cells =
        |letter: char| matches!(letter, '.' | 'b' | 'o' | 'x'..='z' | 'A' | 'B' | 'O');
    let mut strange = line.chars().filter(|&letter| !is_of_cells(letter) && letter.is_alphabetic());
    strange.next().is_some_and(|first| strange.any(|other| other != first))
}

/// A line without the tags that forums and web pages put around code.
pub fn untagged(mut line: &str) -> &str {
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

/// A line without the `>` with which a mail or a forum quotes it.
pub fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' '])
}

/// What precedes `suffix` in `text`, if that ends with it in any letter case.
pub fn before<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(rest)
}
