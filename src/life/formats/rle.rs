//! Reading RLE files: the header and the `#` lines around a run-length body.

use super::header::{self, Header, value_of};
use super::notes::{Notes, parse_cell, split_tag};
use super::text::{Body, after, is_comment, unquoted};
use crate::life::model::Located;
use crate::life::model::run_length::Decoder;
use crate::{Refusal, refuse};

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut reader = Reader {
        body,
        notes,
        header: None,
        commented_header: None,
        old_rule: None,
        decoder: None,
        is_at_top: true,
        is_past_own_comments: false,
    };
    body.read(|line| reader.read_line(line))?;
    let Reader { header, decoder, .. } = reader;
    let decoder = decoder.unwrap_or_default();
    let (has_ended, rows) = (decoder.has_ended(), decoder.rows());
    let found = decoder.finish()?;
    // Only a complete file can mean an empty board. Any other was cut short or is not RLE.
    if found.pattern.is_empty() && !(header.is_some() && has_ended) {
        refuse!("this is not a whole RLE pattern: it has no live cells");
    }
    if let Some(Header { height, .. }) = header
        && !has_ended
        && rows < height
    {
        notes.warn(format!(
            "the file seems cut short: it has {rows} of its {height} rows, and no closing !"
        ));
    }
    Ok(found)
}

struct Reader<'a> {
    body: Body<'a>,
    notes: &'a mut Notes,
    header: Option<Header>,
    /// A header at the end of the latest comment, which counts only if there is no other.
    commented_header: Option<&'a str>,
    /// The text of a `#r` line, which counts only if the header has no rule.
    old_rule: Option<&'a str>,
    /// There is one from the body's first line on.
    decoder: Option<Decoder>,
    /// Whether there have been only `#CXRLE` lines so far.
    is_at_top: bool,
    /// Whether another pattern has begun below this one.
    is_past_own_comments: bool,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str) -> Result<(), Refusal> {
        let line = unquoted(line);
        if self.decoder.as_ref().is_some_and(Decoder::has_ended) {
            self.read_postscript(line);
            return Ok(());
        }
        if let Some(fields) = after(line, "#CXRLE") {
            return if self.is_at_top { self.read_extension(fields) } else { Ok(()) };
        }
        self.is_at_top = false;
        if let Some(comment) = line.strip_prefix('#') {
            self.read_comment(comment);
        } else if self.decoder.is_none()
            && let Some(line) = header::find(line)
        {
            let (fields, cells) = header::split_off_body(line);
            self.header.get_or_insert_default().read(fields, self.notes)?;
            self.read_cells(cells)?;
        } else {
            self.read_cells(line)?;
        }
        Ok(())
    }

    fn read_cells(&mut self, text: &'a str) -> Result<(), Refusal> {
        if text.is_empty() {
            return Ok(());
        }
        let decoder = match &mut self.decoder {
            Some(decoder) => decoder,
            None => {
                if let (None, Some(line)) = (self.header, self.commented_header) {
                    self.header.insert(Header::default()).read(line, self.notes)?;
                }
                if let (None, Some(rule)) = (self.notes.rule, self.old_rule) {
                    self.notes.set_rule(rule)?;
                }
                self.decoder.insert(Decoder::new(self.notes.states, self.body.builder()))
            }
        };
        let Some((runs, postscript)) = text.split_once('!') else { return decoder.feed(text) };
        // Golly ignores a count that no cell follows.
        let counted = runs.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
        if counted != runs.trim_end() {
            self.notes.warn("the count before the closing ! was ignored");
        }
        decoder.feed(counted)?;
        decoder.feed("!")?;
        self.read_postscript(postscript.trim());
        Ok(())
    }

    fn read_comment(&mut self, comment: &'a str) {
        self.commented_header = header::find(comment).filter(|line| line.contains("rule"));
        match split_tag(comment) {
            // `#R` with two numbers is an offset, like `#P`.
            (Some('R'), rule) if comment.starts_with('r') || rule.contains('/') => {
                self.old_rule = Some(rule);
            }
            (Some('P' | 'R'), _) => {}
            _ => self.notes.add_tagged(comment),
        }
    }

    /// Keeps what stands below the cells as comments, marked or not.
    fn read_postscript(&mut self, line: &str) {
        self.is_past_own_comments |=
            after(line, "#CXRLE").is_some() || !is_comment(line) && header::starts(line);
        if !self.is_past_own_comments && line.contains(char::is_alphanumeric) {
            self.notes.add_line(line);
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
            self.notes.position = Some(parse_cell(position)?);
        }
        value("Gen").map_or(Ok(()), |day| self.notes.set_day(day))
    }
}
