//! Writing pattern files.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Read, Write};

use super::file::{MAX_TEXT_BYTES, MAX_TEXT_MIB};
use crate::life::model::run_length;
use crate::life::model::{Cell, Comment, Edges, Life, Pattern, Region, Rule, Sheet, Topic};

/// The longest line of an RLE file.
const LINE_LENGTH: usize = 70;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Keeps everything: cells, position, rule, board, day and comments.
    Rle,
    /// Plaintext, which keeps the shape and the comments.
    Cells,
    /// Keeps the coordinates of the live cells.
    Life106,
}

impl Format {
    /// Each one.
    pub const ALL: [Self; 3] = [Self::Rle, Self::Cells, Self::Life106];

    /// The extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Cells => "cells",
            Self::Life106 => "lif",
        }
    }

    /// Writes the world piece by piece, through a buffer of its own.
    pub fn write(self, life: &Life, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        match self {
            Self::Rle => write_rle(life, &mut out),
            Self::Cells => write_plaintext(life, &mut out),
            Self::Life106 => write_coordinates(life, &mut out),
        }?;
        out.flush()
    }
}

impl Pattern {
    /// The pattern as an RLE file.
    pub fn to_rle(&self, rule: Rule) -> String {
        let bounds = self.region_at(Cell::ORIGIN);
        Rle { sheet: self.sheet(), bounds, rule: &rule }.to_string()
    }
}

/// Displays as an RLE header and body.
struct Rle<'a> {
    sheet: Sheet<'a>,
    bounds: Option<Region>,
    rule: &'a dyn Display,
}

impl Display for Rle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] =
            [Region::width, Region::height].map(|side| self.bounds.map_or(0, side));
        writeln!(f, "x = {width}, y = {height}, rule = {}", self.rule)?;
        run_length::encode(self.sheet, top_left(self.bounds), LINE_LENGTH, f)?;
        writeln!(f)
    }
}

fn top_left(bounds: Option<Region>) -> Cell {
    bounds.map_or(Cell::ORIGIN, Region::top_left)
}

fn write_rle(life: &Life, out: &mut impl Write) -> io::Result<()> {
    let bounds = life.bounds();
    let Cell { x, y } = top_left(bounds);
    writeln!(out, "#CXRLE Pos={x},{y} Gen={}", life.days())?;
    for comment in life.comments() {
        write_comment(&format!("#{} ", comment.topic), comment, out)?;
    }
    let (rule, size) = (life.rule(), life.size());
    let rule = match life.edges() {
        Edges::Open => rule.to_string(),
        Edges::Dead => format!("{rule}:P{},{}", size.width, size.height),
        Edges::Wrap => format!("{rule}:T{},{}", size.width, size.height),
    };
    write!(out, "{}", Rle { sheet: life.sheet(), bounds, rule: &rule })
}

/// Writes a comment in as many lines as it needs, each behind `prefix`, broken at spaces if it can.
fn write_comment(prefix: &str, comment: &Comment, out: &mut impl Write) -> io::Result<()> {
    let room = LINE_LENGTH - prefix.len();
    let mut rest = comment.text();
    while rest.len() > room {
        let fitting = &rest[..rest.floor_char_boundary(room)];
        let end = fitting.rfind(' ').filter(|&space| space > 0).unwrap_or(fitting.len());
        writeln!(out, "{prefix}{}", rest[..end].trim_end())?;
        rest = rest[end..].trim_start();
    }
    writeln!(out, "{}", format!("{prefix}{rest}").trim_end())
}

fn write_plaintext(life: &Life, out: &mut impl Write) -> io::Result<()> {
    let corner = top_left(life.bounds());
    check_plaintext_size(life, corner)?;
    for comment in life.comments() {
        let prefix = match comment.topic {
            Topic::Name => "!Name: ",
            Topic::Author => "!Author: ",
            Topic::Remark => "!",
        };
        write_comment(prefix, comment, out)?;
    }
    let mut cursor = corner;
    life.sheet().try_for_each_run(|run| {
        for y in cursor.y..run.start.y {
            // Golly skips blank lines, so a dead row gets one dead cell.
            out.write_all(if y + 1 < run.start.y { b"\n." } else { b"\n" })?;
            cursor.x = corner.x;
        }
        for (letter, count) in [(b'.', run.start.x - cursor.x), (b'O', run.length)] {
            io::copy(&mut io::repeat(letter).take(count as u64), out)?;
        }
        cursor = run.end();
        io::Result::Ok(())
    })?;
    out.write_all(if life.population() == 0 { b".\n" } else { b"\n" })
}

/// Plaintext spells out every dead cell, so two far gliders could fill a disk.
fn check_plaintext_size(life: &Life, corner: Cell) -> io::Result<()> {
    let (mut bytes, mut cursor) = (0, corner);
    life.sheet().try_for_each_run(|run| {
        let from = if run.start.y > cursor.y { corner.x } else { cursor.x };
        bytes += 2 * (run.start.y - cursor.y) + run.end().x - from;
        cursor = run.end();
        if bytes > MAX_TEXT_BYTES as i64 {
            let cause = format!("as .cells the pattern would pass {MAX_TEXT_MIB} MiB: use .rle");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
        }
        Ok(())
    })
}

fn write_coordinates(life: &Life, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "#Life 1.06")?;
    life.sheet().try_for_each_run(|run| {
        (run.start.x..run.end().x).try_for_each(|x| writeln!(out, "{x} {}", run.start.y))
    })
}
