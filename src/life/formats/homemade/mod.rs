//! Files that name no format: plaintext, and whatever people type or have a program print.
//!
//! Each is a table of values, with text around it. A table of pairs of numbers is a list of
//! [`coordinates`], and one of two different values is a [`grid`]. Whatever has to be guessed on the
//! way gives a warning. A program's lists are first rewritten as plain rows.

mod alphabet;
mod coordinates;
mod grid;

use self::alphabet::{cells, symbol_for, two_symbols};
use self::coordinates::pair;
use super::notes::Notes;
use super::text::{Body, DELIMITERS, is_comment, is_size, words};
use crate::life::model::Pattern;
use crate::{Refusal, refuse};

/// What opens an item of a list, and what closes it.
const BRACKETS: [&[char]; 2] = [&['[', '{', '('], &[']', '}', ')']];
const QUOTES: [&[char]; 2] = [&['"', '\''], &['"', '\'']];

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    // Pairs such as `(3, -4)` are a table already, and may have headings above them.
    let is_table = !body.text.contains(['[', '{']) && coordinates::is_list(body)?;
    let listed = if is_table { None } else { list_rows(body.text)? };
    if listed.is_some() {
        let lines = body.filled_lines().map(|line| line.text);
        lines.filter(|line| !is_comment(line)).for_each(|line| notes.look_for_rule(line));
    }
    let table = listed.or_else(|| without_index_column(body));
    let body = Body { text: table.as_deref().unwrap_or(body.text), ..body };
    if is_table || coordinates::is_list(body)? {
        coordinates::read(body, notes)
    } else {
        grid::read(body, notes)
    }
}

/// The items of a list such as `[[0, 1], [1, 1]]` or `[".#", "##"]`, one on each line.
fn list_rows(text: &str) -> Result<Option<String>, Refusal> {
    let is_list = |item: &str| two_symbols(item).is_some() || pair(item).is_some();
    // The quoted fields of a CSV file are single cells or numbers, and not rows.
    let is_string = |item: &str| {
        let is_number = is_size(item) && !item.bytes().all(|digit| b"01".contains(&digit));
        item.chars().count() > 1
            && (two_symbols(item).is_some() || item.trim().is_empty())
            && !is_number
            && symbol_for(item).is_none()
    };
    match items(text, BRACKETS, is_list)? {
        None => items(text, QUOTES, is_string),
        rows => Ok(rows),
    }
}

/// The items of the one list in `text` that has several rows.
fn items(
    text: &str,
    marks: [&[char]; 2],
    is_row: fn(&str) -> bool,
) -> Result<Option<String>, Refusal> {
    let [opening, closing] = marks;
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
        rest = rest.split_once(['\n', '\r', '[', '{', '(']).map_or("", |(_, next)| next);
    }
    Ok(found)
}

/// A table without its first column, if that has no heading and only numbers the rows, as pandas
/// and R write it.
fn without_index_column(body: Body<'_>) -> Option<String> {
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
    let is_cut = |rest: &str| rest != headings || rest.contains(char::is_alphabetic);
    let lines = body.lines().map(|line| match line.text.split_once(DELIMITERS) {
        Some((_, rest)) if is_cut(rest) => rest,
        Some(_) => "",
        None => line.text,
    });
    Some(lines.flat_map(|line| [line, "\n"]).collect())
}
