//! The header line of an RLE file, such as `x = 3, y = 3, rule = B3/S23`.

use super::notes::Notes;
use super::text::after;
use crate::{Refusal, excerpt, refuse};

/// Whether a trimmed line starts like a header.
pub fn starts(line: &str) -> bool {
    ["x", "y", "rule"].iter().any(|key| value_of(key, line).is_some())
}

/// The line from where a header starts, whatever stands before it.
pub fn find(line: &str) -> Option<&str> {
    if starts(line) {
        return Some(line);
    }
    let has_both_sides = |rest: &&str| {
        value_of("x", rest).is_some_and(|value| {
            let others = value.trim_start_matches(|c: char| c.is_ascii_digit());
            value_of("y", others.trim_start_matches(is_gap)).is_some()
        })
    };
    line.match_indices(['x', 'X']).map(|(at, _)| &line[at..]).find(has_both_sides)
}

/// What follows `key =` at the start of `text`.
pub fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    Some(after(text, key)?.trim_start().strip_prefix('=')?.trim_start())
}

/// Splits a line that has lost its end, as in a chat, into the header and the start of the body.
pub fn split_off_body(line: &str) -> (&str, &str) {
    let Some(end_of_row) = line.find(['$', '!']) else { return (line, "") };
    line.split_at(line[..end_of_row].rfind([' ', '\t']).unwrap_or(line.len()))
}

/// Reads the fields of a line that [`starts`] a header. Unknown ones are passed over.
pub fn read(mut line: &str, notes: &mut Notes) -> Result<(), Refusal> {
    let mut size = notes.claimed_size.unwrap_or_default();
    while let Some((key, others)) = line.split_once('=') {
        let (key, others) = (key.trim(), others.trim_start());
        let is_rule = after(key, "rule").is_some();
        let (value, rest) = others.split_at(next_key(others, is_rule));
        let value = value.trim_end_matches(is_gap);
        match key {
            "x" | "X" => size.x = side(value)?,
            "y" | "Y" => size.y = side(value)?,
            _ if is_rule => notes.set_rule(value.trim_matches('"'))?,
            _ => {}
        }
        line = rest;
    }
    notes.claimed_size = Some(size);
    Ok(())
}

fn is_gap(letter: char) -> bool {
    matches!(letter, ',' | ';') || letter.is_whitespace()
}

/// Where the field after the value at the start of `text` starts.
///
/// A rule may hold commas, and a `MAP` rule may end in letters and `=`.
pub fn next_key(text: &str, is_rule: bool) -> usize {
    let key_before = |(equals, _): (usize, &str)| {
        let up_to_key = text[..equals].trim_end();
        let value = up_to_key.trim_end_matches(|c: char| c.is_alphabetic() || c == '_');
        let is_set_apart = value.ends_with(|c: char| is_gap(c) || !is_rule && c.is_ascii_digit());
        (is_set_apart && value.len() < up_to_key.len()).then_some(value.len())
    };
    text.match_indices('=').find_map(key_before).unwrap_or(text.len())
}

/// Sizes are often wrong, so an absurd one counts as none. Other text might be a rule.
fn side(value: &str) -> Result<i64, Refusal> {
    let others = value.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
    match others.trim_start_matches(is_gap) {
        "" => Ok(value.parse().unwrap_or(0)),
        text => refuse!("unexpected text in the RLE header: {}", excerpt(text)),
    }
}
