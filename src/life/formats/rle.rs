//! Reading RLE files: the header and the `#` lines around a run-length body.

use super::body::Body;
use super::notes::{Notes, parse_cell, split_tag};
use super::text::after;
use crate::life::model::run_length::Decoder;
use crate::life::model::{Located, Size};
use crate::{Refusal, excerpt, refuse};

const KEYS: [&str; 3] = ["x", "y", "rule"];

/// Whether a trimmed line starts like `x = 3, y = 3`.
pub fn is_header(line: &str) -> bool {
    KEYS.iter().any(|key| value_of(key, line).is_some())
}

/// What follows `key =` at the start of `text`.
fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    Some(after(text, key)?.trim_start().strip_prefix('=')?.trim_start())
}

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut reader =
        Reader { body, notes, header: None, old_rule: None, decoder: None, is_at_top: true };
    body.read(|line| reader.read_line(line))?;
    let Reader { header, decoder, .. } = reader;
    let has_ended = decoder.as_ref().is_some_and(Decoder::has_ended);
    let rows = decoder.as_ref().map_or(0, Decoder::rows);
    if let Some(Header { height, .. }) = header
        && !has_ended
        && rows < height
    {
        notes.warning = Some(format!(
            "the file seems cut short: it has {rows} of its {height} rows, and no closing !"
        ));
    }
    let found = decoder.unwrap_or_default().finish()?;
    // Only a complete file can mean an empty board. Any other was cut short or is not RLE.
    if found.pattern.is_empty() && !(header.is_some() && has_ended) {
        refuse!("this is not a whole RLE pattern: it has no live cells");
    }
    Ok(found)
}

#[derive(Clone, Copy, Default)]
struct Header {
    width: i64,
    height: i64,
}

struct Reader<'a> {
    body: Body<'a>,
    notes: &'a mut Notes,
    header: Option<Header>,
    /// The text of a `#r` line, which counts only if the header has no rule.
    old_rule: Option<&'a str>,
    /// There is one from the body's first line on.
    decoder: Option<Decoder>,
    /// Whether there have been only `#CXRLE` lines so far.
    is_at_top: bool,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str) -> Result<(), Refusal> {
        if self.decoder.as_ref().is_some_and(Decoder::has_ended) {
            return Ok(());
        }
        if let Some(fields) = after(line, "#CXRLE") {
            return if self.is_at_top { self.read_extension(fields) } else { Ok(()) };
        }
        self.is_at_top = false;
        match (line.strip_prefix('#'), &mut self.decoder) {
            (Some(comment), _) => self.read_comment(comment),
            (None, Some(decoder)) => decoder.feed(line)?,
            (None, None) if is_header(line) => self.read_header(line)?,
            (None, None) => {
                if let (None, Some(rule)) = (self.notes.rule, self.old_rule) {
                    self.notes.set_rule(rule)?;
                }
                self.decoder
                    .insert(Decoder::new(self.notes.states, self.body.builder()))
                    .feed(line)?;
            }
        }
        Ok(())
    }

    fn read_comment(&mut self, comment: &'a str) {
        match split_tag(comment) {
            // `#R` with two numbers is an offset, like `#P`.
            (Some('R'), rule) if comment.starts_with('r') || rule.contains('/') => {
                self.old_rule = Some(rule);
            }
            (Some('P' | 'R'), _) => {}
            _ => self.notes.add_tagged(comment),
        }
    }

    /// Reads `Pos=x,y Gen=n`.
    fn read_extension(&mut self, fields: &str) -> Result<(), Refusal> {
        let value = |key| {
            let value = fields.char_indices().find_map(|(at, _)| value_of(key, &fields[at..]))?;
            let next_key = value
                .match_indices(char::is_whitespace)
                .map(|(at, _)| at)
                .find(|&at| value[at..].chars().nth(1).is_some_and(char::is_alphabetic));
            Some(&value[..next_key.unwrap_or(value.len())])
        };
        if let Some(position) = value("Pos") {
            self.notes.position = Some(parse_cell(&position.replacen(',', " ", 1))?);
        }
        value("Gen").map_or(Ok(()), |day| self.notes.set_day(day))
    }

    fn read_header(&mut self, line: &str) -> Result<(), Refusal> {
        let is_separator = |c: char| c == ',' || c.is_whitespace();
        let header = self.header.get_or_insert_default();
        let mut rest = line.trim_end_matches(is_separator);
        while !rest.is_empty() {
            // The rule takes the rest of the line, as its grid may hold a comma.
            if let Some(rule) = value_of("rule", rest) {
                self.notes.set_rule(rule)?;
                break;
            }
            let (side, value) = match (value_of("x", rest), value_of("y", rest)) {
                (Some(value), _) => (&mut header.width, value),
                (_, Some(value)) => (&mut header.height, value),
                _ => refuse!("unexpected text in the RLE header: {}", excerpt(rest)),
            };
            let others = value.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
            *side = value[..value.len() - others.len()].parse().unwrap_or(0);
            rest = others.trim_start_matches(is_separator);
        }
        self.notes.claimed_size = Size::checked(header.width, header.height);
        Ok(())
    }
}
