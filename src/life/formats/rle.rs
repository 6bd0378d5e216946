//! Reading RLE files: the header and the `#` lines around a run-length body.

use super::header::{self, value_of};
use super::notes::{Notes, parse_cell};
use super::text::{Body, after, tag, unquoted};
use crate::life::model::Located;
use crate::life::model::run_length::Decoder;
use crate::{Line, Refusal, refuse};

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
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
    let below = lines.take_while(|line| !is_extension(line.text) && !header::starts(line.text));
    below.for_each(|line| add_postscript(line.text, notes));

    let (has_ended, rows) = (decoder.has_ended(), decoder.rows());
    let found = decoder.finish()?;
    // Only a complete file can mean an empty board. Any other was cut short or is not RLE.
    if found.pattern.is_empty() && !(notes.claimed_size.is_some() && has_ended) {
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
            commented_header = header::find(line.text).filter(|it| it.contains("rule"));
            old_rule = read_comment(line.text, notes).or(old_rule);
            continue;
        } else if let Some(header) = header::find(line.text) {
            let (fields, cells) = header::split_off_body(header);
            header::read(fields, notes).map_err(|refusal| line.blame(refusal))?;
            line.text = cells;
        }
        if !line.text.is_empty() {
            if let (None, Some(header)) = (notes.claimed_size, commented_header) {
                header::read(header, notes)?;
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
        Some(rest[..header::next_key(rest, true)].trim_end())
    };
    notes.position = value("Pos").map(parse_cell).transpose()?.or(notes.position);
    value("Gen").map_or(Ok(()), |day| notes.set_day(day))
}
