//! Tables as programs write them, rewritten in plain rows.

use super::alphabet::{cells, symbol_for, two_symbols};
use super::coordinates::pair;
use crate::life::formats::text::{Body, DELIMITERS, is_comment, is_size, words};
use crate::{Refusal, refuse};

const OPENING: &[char] = &['[', '{', '('];
const CLOSING: &[char] = &[']', '}', ')'];
const QUOTES: &[char] = &['"', '\''];

/// The items of a list such as `[[0, 1], [1, 1]]` or `[".#", "##"]`, one on each line.
pub fn rows(text: &str) -> Result<Option<String>, Refusal> {
    let is_list = |item: &str| two_symbols(item).is_some() || pair(item).is_some();
    // The quoted fields of a CSV file are single cells or numbers, and not rows.
    let is_string = |item: &str| {
        let is_number = is_size(item) && !item.bytes().all(|digit| b"01".contains(&digit));
        item.chars().count() > 1
            && (two_symbols(item).is_some() || item.trim().is_empty())
            && !is_number
            && symbol_for(item).is_none()
    };
    match items(text, OPENING, CLOSING, is_list)? {
        None => items(text, QUOTES, QUOTES, is_string),
        rows => Ok(rows),
    }
}

/// The items of the one list in `text` that has several rows.
fn items(
    text: &str,
    opening: &[char],
    closing: &[char],
    is_row: impl Fn(&str) -> bool,
) -> Result<Option<String>, Refusal> {
    let (mut found, mut rest) = (None, if text.contains(opening) { text } else { "" });
    while !rest.is_empty() {
        let (mut lines, mut count, mut rows, mut damaged) = (String::new(), 0, 0, None);
        loop {
            rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            if is_comment(rest) {
                rest = &rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..];
                continue;
            }
            let Some(inside) = rest.strip_prefix(opening) else { break };
            let end = inside.find(|c| opening.contains(&c) || closing.contains(&c));
            let (item, others) = inside.split_at(end.unwrap_or(inside.len()));
            let Some(others) = others.strip_prefix(closing) else { break };
            let item = item.trim_end_matches("\\n").replace(char::is_control, " ");
            (rest, count) = (others, count + 1);
            if is_row(&item) {
                rows += 1;
            } else if cells(&item).next().is_some() {
                damaged = damaged.or(Some(count));
            }
            lines += &(item + "\n");
        }
        if rows > 1
            && let Some(number) = damaged
        {
            refuse!("row {number} of the list holds something other than cells");
        } else if rows > 1 && found.replace(lines).is_some() {
            refuse!("there are several lists of rows, or a damaged row in one");
        }
        // Prose may hold brackets too, but a list starts a line or follows a bracket.
        rest = rest
            .split_once(|c| matches!(c, '\n' | '\r') || OPENING.contains(&c))
            .map_or("", |it| it.1);
    }
    Ok(found)
}

/// A table without its first column, if that has no heading and only numbers the rows, as pandas
/// and R write it.
pub fn without_index_column(body: Body<'_>) -> Option<String> {
    let mut rows = body.lines().filter_map(|line| line.text.split_once(DELIMITERS));
    let (corner, headings) = rows.next()?;
    let index = |field| words(field).next()?.parse::<usize>().ok();
    let start = index(rows.clone().next()?.0).filter(|&start| start <= 1)?;
    let is_counting =
        rows.clone().zip(start..).all(|((field, _), number)| index(field) == Some(number));
    if words(corner).next().is_some() || !is_counting || rows.nth(1).is_none() {
        return None;
    }
    // Headings such as `0,1,2` would pass for cells.
    let is_cut = |rest: &&str| *rest != headings || rest.contains(char::is_alphabetic);
    let lines = body.lines().map(|line| match line.text.split_once(DELIMITERS) {
        Some((_, rest)) => Some(rest).filter(is_cut).unwrap_or_default(),
        None => line.text,
    });
    Some(lines.flat_map(|line| [line, "\n"]).collect())
}
