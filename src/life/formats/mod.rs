//! Pattern files: reading them, starting a scene from one, and writing them. See
//! `docs/life-files.md`.

mod classics;
mod detect;
mod life_1;
mod macrocell;
mod notes;
mod plaintext;
mod rle;
mod setup;
mod write;

use std::io::{self, Read};
use std::rc::Rc;

use flate2::read::MultiGzDecoder;

pub use self::classics::CLASSICS;
pub use self::setup::Setup;
pub use self::write::Format;

use self::detect::Kind;
use self::notes::Notes;
use super::model::{Cell, Pattern, Rule};
use crate::{Refusal, refuse};

const MAX_TEXT_MIB: usize = 256;
const MAX_TEXT_BYTES: usize = MAX_TEXT_MIB << 20;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

/// What a pattern file holds.
#[derive(Clone, Debug)]
pub struct PatternFile {
    /// The live cells.
    pub pattern: Rc<Pattern>,
    /// The pattern's top left, counted from the file's own first cell.
    offset: Cell,
    notes: Notes,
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
    let mut bytes = read_bytes(reader).map_err(Refusal::new)?;
    if bytes.len() > MAX_TEXT_BYTES {
        refuse!("the pattern passes the limit of {MAX_TEXT_MIB} MiB of text");
    }
    // Decoding may take three times as much again, so spare capacity is given back first.
    bytes.shrink_to_fit();
    let mut text = encoding_rs::UTF_8.decode(&bytes).0;
    if let std::borrow::Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }

    let (kind, body) = detect::detect(&text)?;
    let mut notes = Notes::default();
    let found = match kind {
        Kind::Rle => rle::read(body, &mut notes),
        Kind::Plaintext => plaintext::read(body, &mut notes),
        Kind::Life105 => life_1::read_blocks(body, &mut notes),
        Kind::Life106 => life_1::read_coordinates(body, &mut notes),
        Kind::Macrocell => macrocell::read(body, &mut notes),
    }?;
    let (pattern, offset) = (Rc::new(found.pattern), found.top_left);
    Ok(PatternFile { pattern, offset, notes })
}

/// The decompressed bytes, up to one more than the limit.
fn read_bytes(mut reader: impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    reader.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut start)?;
    let whole = start.as_slice().chain(reader);
    let (mut bytes, limit) = (Vec::new(), MAX_TEXT_BYTES as u64 + 1);
    if start == GZIP_MAGIC {
        let damaged = |error| io::Error::other(format!("the gzip data is damaged: {error}"));
        MultiGzDecoder::new(whole).take(limit).read_to_end(&mut bytes).map_err(damaged)?;
    } else {
        whole.take(limit).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// What follows `prefix` in `text`, if that starts with it in any letter case.
fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}
