//! From the bytes of a file to its pattern.

use std::io::{self, Read};

use flate2::read::MultiGzDecoder;

use super::body::Body;
use super::detect::{Kind, detect};
use super::notes::Notes;
use super::text::is_comment;
use super::{apgcode, coordinates, life_1, lists, macrocell, mcell, picture, rle};
use crate::life::model::{Cell, Pattern, Rule};
use crate::{MAX_PASTE_BYTES, Refusal, refuse};

pub const MAX_TEXT_MIB: usize = 256;
pub const MAX_TEXT_BYTES: usize = MAX_TEXT_MIB << 20;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

/// What a pattern file holds.
#[derive(Clone, Debug)]
pub struct PatternFile {
    /// The live cells.
    pub pattern: Pattern,
    /// What is amiss, if the file could be read all the same. It starts in lower case.
    pub warning: Option<String>,
    /// The pattern's top left, counted from the file's own first cell.
    pub(super) offset: Cell,
    pub(super) notes: Notes,
}

impl PatternFile {
    /// The rule, if the file names one.
    pub fn rule(&self) -> Option<Rule> {
        self.notes.rule
    }

    /// Whether the file asks for a board with edges.
    pub fn has_board(&self) -> bool {
        self.notes.board.is_some()
    }
}

/// Reads a pattern in any supported format, gzipped or not. The content tells which.
pub fn read(reader: impl Read) -> Result<PatternFile, Refusal> {
    read_within(reader, usize::MAX)
}

/// As [`read`], but stops as soon as the unpacked text or the cells take more than `most_bytes`.
pub fn read_within(reader: impl Read, most_bytes: usize) -> Result<PatternFile, Refusal> {
    let bytes = read_bytes(reader, most_bytes.min(MAX_TEXT_BYTES)).map_err(Refusal::new)?;
    if bytes.len() > most_bytes {
        refuse!("the text would take more than {most_bytes} bytes");
    }
    if bytes.len() > MAX_TEXT_BYTES {
        refuse!("the pattern passes the limit of {MAX_TEXT_MIB} MiB of text");
    }
    parse(bytes, most_bytes)
}

/// As [`read`], within the limit on a paste.
pub fn read_pasted(content: &[u8]) -> Result<PatternFile, Refusal> {
    let bytes = read_bytes(content, MAX_PASTE_BYTES).map_err(Refusal::new)?;
    if bytes.len() > MAX_PASTE_BYTES {
        refuse!("it unpacks to more than {} MiB. Open it instead", MAX_PASTE_BYTES >> 20);
    }
    parse(bytes, usize::MAX)
}

fn parse(mut bytes: Vec<u8>, most_bytes: usize) -> Result<PatternFile, Refusal> {
    // Decoding may take three times as much again, so spare capacity is given back first.
    bytes.shrink_to_fit();
    let mut text = encoding_rs::UTF_8.decode(&bytes).0;
    if let std::borrow::Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }

    let whole = Body { text: &text, preamble: 0, most_bytes };
    let (mut kind, mut body) = detect(whole)?;
    let may_be_listed =
        kind == Kind::Picture || kind == Kind::Coordinates && text.contains(['[', '{']);
    let rewritten = if may_be_listed { lists::rewritten(&text)? } else { None };
    let mut notes = Notes::default();
    let title_lines = if rewritten.is_some() { usize::MAX } else { body.preamble };
    for line in whole.lines().take(title_lines).filter(|line| !is_comment(line.text)) {
        notes.look_for_rule(line.text.trim());
    }
    if let Some(text) = &rewritten {
        (kind, body) = detect(Body { text, ..whole })?;
    }
    let found = match kind {
        Kind::Rle => rle::read(body, &mut notes),
        Kind::Picture => picture::read(body, &mut notes),
        Kind::Coordinates => coordinates::read(body, &mut notes),
        Kind::Life105 => life_1::read_blocks(body, &mut notes),
        Kind::Life106 => life_1::read_coordinates(body, &mut notes),
        Kind::Macrocell => macrocell::read(body, &mut notes),
        Kind::MCell => mcell::read(body, &mut notes),
        Kind::Apgcode => apgcode::read(body, &mut notes),
    }?;
    notes.adopt_mentioned_rule()?;
    let warning = notes.warning.take();
    Ok(PatternFile { pattern: found.pattern, warning, offset: found.top_left, notes })
}

/// The decompressed bytes, up to one more than `most`.
fn read_bytes(mut reader: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    reader.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut start)?;
    let whole = start.as_slice().chain(reader);
    let (mut bytes, limit) = (Vec::new(), most as u64 + 1);
    if start == GZIP_MAGIC {
        let damaged = |error| io::Error::other(format!("the gzip data is damaged: {error}"));
        MultiGzDecoder::new(whole).take(limit).read_to_end(&mut bytes).map_err(damaged)?;
    } else {
        whole.take(limit).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
