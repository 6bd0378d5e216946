//! Rows that are written as a program would hold them, rewritten with one on each line.

use super::text::{has_any, is_comment, untagged, values};
use crate::{Refusal, lines, refuse};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

/// The plain form of a list of lists, a list of strings, or a table of words such as `true`.
pub fn rewritten(text: &str) -> Result<Option<String>, Refusal> {
    let mut listed = if has_any(text, &OPENING) { listed_rows(text, bracketed)? } else { None };
    if listed.is_none() && has_any(text, &QUOTES) {
        listed = listed_rows(text, quoted)?;
    }
    Ok(in_digits(listed.as_deref().unwrap_or(text)).or(listed))
}

/// A row that is an item of a list.
struct Item<'a> {
    content: &'a str,
    rest: &'a str,
}

/// The items of the one list in `text` that has several.
fn listed_rows(text: &str, item: fn(&str) -> Option<Item<'_>>) -> Result<Option<String>, Refusal> {
    let mut found: Option<String> = None;
    let mut rest = text;
    // Prose may hold brackets too, but a list starts a line or follows a bracket.
    let mut may_start = true;
    while let Some(letter) = rest.chars().next() {
        if may_start && is_comment(rest) {
            rest = &rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..];
        } else if may_start && item(rest).is_some() {
            let above = text[..text.len() - rest.len()].trim_end().strip_suffix(',');
            let (mut rows, mut count) = (String::new(), 0);
            while let Some(next) = item(rest) {
                rows.extend(next.content.chars().map(|c| if c.is_control() { ' ' } else { c }));
                rows.push('\n');
                rest = next.rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
                count += 1;
            }
            if count > 1 && found.replace(rows).is_some() {
                refuse!("there are several lists of rows, or a damaged row in one");
            }
            // Something else in the list would be a row that is lost.
            if count > 1
                && above.is_some_and(|above| above.ends_with(CLOSING) || above.ends_with(QUOTES))
            {
                refuse!("the list starts with something other than a row of cells");
            }
            if count > 1 && rest.starts_with(|c| OPENING.contains(&c) || QUOTES.contains(&c)) {
                refuse!("row {} of the list holds something other than cells", count + 1);
            }
        } else {
            may_start = matches!(letter, '\n' | '\r')
                || OPENING.contains(&letter)
                || may_start && letter.is_whitespace();
            rest = &rest[letter.len_utf8()..];
        }
    }
    Ok(found)
}

/// An item such as `[0, 1, 0]`, `{'.', 'X'}` or `(3, -4)`.
fn bracketed(text: &str) -> Option<Item<'_>> {
    let inside = text.strip_prefix(OPENING)?;
    let (content, rest) =
        inside.split_at(inside.find(|c| OPENING.contains(&c) || CLOSING.contains(&c))?);
    let is_value = |value: &str| {
        value.chars().count() == 1 || value.parse::<i64>().is_ok() || number_for(value).is_some()
    };
    let is_row = values(content).next().is_some() && values(content).all(is_value);
    is_row.then_some(Item { content, rest: rest.strip_prefix(CLOSING)? })
}

/// An item such as `"..X"`.
fn quoted(text: &str) -> Option<Item<'_>> {
    let inside = text.strip_prefix(QUOTES)?;
    let (content, rest) = inside.split_at(inside.find(['"', '\'', '\n', '\r'])?);
    let content = content.strip_suffix("\\n").unwrap_or(content);
    let first = content.chars().next()?;
    let second = content.chars().find(|&symbol| symbol != first);
    let is_row = content.chars().count() > 1
        && content.parse::<u32>().ok().is_none_or(|_| content.chars().all(|c| "01".contains(c)))
        && content.chars().all(|symbol| symbol == first || Some(symbol) == second);
    is_row.then_some(Item { content, rest: rest.strip_prefix(QUOTES)? })
}

/// The text with its rows of words or of decimals in plain numbers, if it has any.
fn in_digits(text: &str) -> Option<String> {
    let needs_it = |line: &str| {
        values(line).nth(1).is_some()
            && values(line).all(|value| number_for(value).is_some())
            && values(line).any(|value| value.parse::<i64>().is_err())
    };
    let texts = lines(text).map(|line| untagged(line.text));
    texts.clone().find(|line| needs_it(line))?;
    let mut rewritten = String::new();
    for line in texts {
        if needs_it(line) {
            rewritten
                .extend(values(line).filter_map(number_for).map(|number| format!("{number} ")));
        } else {
            rewritten.push_str(line);
        }
        rewritten.push('\n');
    }
    Some(rewritten)
}

/// The whole number that a value such as `False`, `3.0` or `1.000e+00` stands for.
fn number_for(value: &str) -> Option<i32> {
    let is_among = |words: [&str; 3]| words.iter().any(|word| value.eq_ignore_ascii_case(word));
    if is_among(["false", "dead", "off"]) {
        Some(0)
    } else if is_among(["true", "alive", "on"]) {
        Some(1)
    } else {
        let number: f64 = value.parse().ok().filter(|_| !value.starts_with('.'))?;
        Some(number as i32).filter(|&whole| f64::from(whole) == number)
    }
}
