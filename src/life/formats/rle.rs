//! Reading RLE files: the header and the `#` lines around a run-length body.

use super::notes::{Notes, parse_cell};
use super::text::{Body, after, tag, unquoted};
use crate::life::model::Pattern;
use crate::life::model::run_length::Decoder;
use crate::{Line, Refusal, excerpt, refuse};

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    let lines = body.filled_lines().map(|line| Line { text: unquoted(line.text), ..line });
    let mut lines = lines.peekable();
    while let Some(line) = lines.next_if(|line| is_extension(line.text)) {
        read_extension(line.text, notes).map_err(|refusal| line.blame(refusal))?;
    }
    let mut lines = read_top(&mut lines, notes)?.into_iter().chain(lines);
    let mut decoder = Decoder::new(notes.states, body.builder());
    while !decoder.has_ended()
        && let Some(line) = lines.next()
    {
        read_cells(line.text, &mut decoder, notes).map_err(|refusal| line.blame(refusal))?;
    }
    // What stands below the cells is kept as comments, marked or not, until another pattern begins.
    let below = lines.take_while(|line| !is_extension(line.text) && !is_header(line.text));
    below.for_each(|line| add_postscript(line.text, notes));

    let (has_ended, rows) = (decoder.has_ended(), decoder.rows());
    let found = decoder.finish()?;
    // Only a complete file can mean an empty board. Any other was cut short or is not RLE.
    if found.is_empty() && !(notes.claimed_size.is_some() && has_ended) {
        refuse!("this is not a whole RLE pattern: it has no live cells");
    }
    let height = notes.claimed_size.map_or(0, |size| size.y);
    if !has_ended && rows < height {
        notes.warn(format!(
            "the file seems cut short: it has {rows} of its {height} rows, and no closing !"
        ));
    }
    Ok(found)
}

/// Reads the comments and the header, and returns the first line of cells.
fn read_top<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    notes: &mut Notes,
) -> Result<Option<Line<'a>>, Refusal> {
    // A header at the end of the last comment, and a `#r` line, count only if nothing else does.
    let (mut commented_header, mut old_rule) = (None, None);
    for mut line in lines {
        if line.text.starts_with('#') {
            commented_header = find_header(line.text).filter(|it| it.contains("rule"));
            old_rule = read_comment(line.text, notes).or(old_rule);
            continue;
        } else if let Some(header) = find_header(line.text) {
            let (fields, cells) = split_off_body(header);
            read_header(fields, notes).map_err(|refusal| line.blame(refusal))?;
            line.text = cells;
        }
        if !line.text.is_empty() {
            if let (None, Some(header)) = (notes.claimed_size, commented_header) {
                read_header(header, notes)?;
            }
            if let (None, Some(rule)) = (notes.rule, old_rule) {
                notes.set_rule(rule)?;
            }
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// Keeps a comment, or returns the rule that it is. `#R` with two numbers is an offset, like `#P`.
fn read_comment<'a>(line: &'a str, notes: &mut Notes) -> Option<&'a str> {
    match tag(line) {
        Some(('R', rule)) if line.starts_with("#r") || rule.contains('/') => return Some(rule),
        Some(('P' | 'R', _)) => {}
        _ if is_extension(line) => {}
        _ => notes.add_comment(line),
    }
    None
}

fn read_cells(line: &str, decoder: &mut Decoder, notes: &mut Notes) -> Result<(), Refusal> {
    if line.starts_with('#') {
        read_comment(line, notes);
        return Ok(());
    }
    let Some((runs, postscript)) = line.split_once('!') else { return decoder.feed(line) };
    // Golly ignores a count that no cell follows.
    let counted = runs.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
    if counted != runs.trim_end() {
        notes.warn("the count before the closing ! was ignored");
    }
    add_postscript(postscript.trim(), notes);
    decoder.feed(counted).and_then(|()| decoder.feed("!"))
}

fn add_postscript(line: &str, notes: &mut Notes) {
    if line.contains(char::is_alphanumeric) {
        notes.add_comment(line);
    }
}

fn is_extension(line: &str) -> bool {
    after(line, "#CXRLE").is_some()
}

/// Reads Golly's `#CXRLE Pos=x,y Gen=n`.
fn read_extension(line: &str, notes: &mut Notes) -> Result<(), Refusal> {
    let value = |key| {
        let rest = line.char_indices().find_map(|(at, _)| value_of(key, &line[at..]))?;
        Some(rest[..next_key(rest, true)].trim_end())
    };
    notes.position = value("Pos").map(parse_cell).transpose()?.or(notes.position);
    value("Gen").map_or(Ok(()), |day| notes.set_day(day))
}

/// Whether a trimmed line starts like a header, such as `x = 3, y = 3, rule = B3/S23`.
pub fn is_header(line: &str) -> bool {
    ["x", "y", "rule"].iter().any(|key| value_of(key, line).is_some())
}

/// The line from where a header starts, whatever stands before it.
pub fn find_header(line: &str) -> Option<&str> {
    if is_header(line) {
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
fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    Some(after(text, key)?.trim_start().strip_prefix('=')?.trim_start())
}

/// Splits a line that has lost its end, as in a chat, into the header and the start of the body.
pub fn split_off_body(line: &str) -> (&str, &str) {
    let Some(end_of_row) = line.find(['$', '!']) else { return (line, "") };
    line.split_at(line[..end_of_row].rfind([' ', '\t']).unwrap_or(line.len()))
}

/// Reads the fields of a line that starts a header. Unknown ones are passed over.
pub fn read_header(mut line: &str, notes: &mut Notes) -> Result<(), Refusal> {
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
fn next_key(text: &str, is_rule: bool) -> usize {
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
