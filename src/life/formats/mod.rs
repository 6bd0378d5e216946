//! Pattern files: reading them, starting a scene from one, and writing them. See
//! `docs/life-files.md`.

mod apgcode;
mod bitmap;
mod detect;
mod homemade;
mod notes;
mod rle;
mod setup;
mod tagged;
mod text;
mod write;

use std::io::{self, Read};

use flate2::read::MultiGzDecoder;

pub use self::setup::{PatternFile, Setup};
pub use self::write::Format;

use self::notes::Notes;
use self::text::{Body, MAX_TEXT_BYTES};
use crate::life::model::PatternBuilder;
use crate::memory::Share;
use crate::{Refusal, refuse};

/// Of the files that Open lists.
pub const EXTENSIONS: &[&str] =
    &["rle", "cells", "lif", "life", "mc", "mcl", "gz", "txt", "csv", "png", "pbm"];
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

macro_rules! files {
    ($($name:literal)*) => {
        &[$(include_str!(concat!("../../../assets/patterns/", $name, ".rle"))),*]
    };
}

/// The built-in patterns: spaceships, oscillators, guns, small seeds with long lives, pieces to
/// build with, and then one pattern for each other family of rules.
const CLASSICS: &[&str] = files! {
    "glider" "lightweight-spaceship" "heavyweight-spaceship" "copperhead"
    "beacon" "pulsar" "galaxy" "pentadecathlon" "queen-bee-shuttle"
    "gosper-gun" "simkin-gun"
    "r-pentomino" "acorn" "diehard" "switch-engine"
    "block" "beehive" "boat" "eater" "blinker" "herschel"
    "t-ship" "snowflake" "copier" "sierpinski"
};

/// The name and the RLE file of each pattern. A file's first line gives its name.
pub fn classics() -> impl Iterator<Item = (&'static str, &'static str)> {
    CLASSICS.iter().filter_map(|&rle| Some((rle.lines().next()?.strip_prefix("#N ")?, rle)))
}

/// Reads a pattern in any supported format, gzipped or not. The content tells which.
pub fn read(reader: impl Read) -> Result<PatternFile, Refusal> {
    read_within(reader, usize::MAX, usize::MAX)
}

/// As [`read`], but stops as soon as the unpacked text or the cells take more than so many bytes.
pub fn read_within(
    reader: impl Read,
    most_text: usize,
    most_bytes: usize,
) -> Result<PatternFile, Refusal> {
    let most_text = most_text.min(MAX_TEXT_BYTES);
    // The text may be copied while it is decoded, so it gets half of its share.
    let room = most_text.min(Share::Recording.bytes() / 2);
    let bytes = read_bytes(reader, room).map_err(Refusal::new)?;
    match most_text >> 20 {
        _ if bytes.len() <= most_text => Share::Recording.check("this file", 2 * bytes.len())?,
        0 => refuse!("the text would take more than {most_text} bytes"),
        limit => refuse!("the pattern passes the limit: it has more than {limit} MiB of text"),
    }

    let mut notes = Notes::default();
    let found = if bytes.starts_with(b"\x89PNG") {
        bitmap::read_png(&bytes, PatternBuilder::within(most_bytes), &mut notes)?
    } else if bytes.starts_with(b"PK\x03\x04") {
        refuse!("zip archives are not supported: unpack the pattern first")
    } else {
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        detect::read(Body { text: &text, title_lines: 0, most_bytes }, &mut notes)?
    };
    notes.adopt_mentioned_rule()?;
    let warning = (!notes.warnings.is_empty()).then(|| notes.warnings.join("; "));
    Ok(PatternFile { pattern: found.at_origin(), warning, offset: found.top_left(), notes })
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
    // Decoding may take three times as much again, so spare capacity is given back first.
    bytes.shrink_to_fit();
    Ok(bytes)
}
