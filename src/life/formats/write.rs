//! Writing pattern files.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Read, Write};

use super::file::{MAX_TEXT_BYTES, MAX_TEXT_MIB};
use super::macrocell;
use crate::life::model::run_length;
use crate::life::model::{
    Cell, Comment, Edges, Life, NodeList, Pattern, Region, Rule, Topic, check_tile_count,
};

/// The longest line of an RLE file.
const LINE_LENGTH: usize = 70;
const MACROCELL_HEADER: &str = "[M2] (pixtank)";

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Keeps everything: cells, position, rule, board, day and comments.
    Rle,
    /// Plaintext, which keeps the shape and the comments.
    Cells,
    /// Keeps the coordinates of the live cells.
    Life106,
    /// Keeps everything, as a tree, so it suits a regular pattern of any size.
    Macrocell,
}

impl Format {
    /// Each one.
    pub const ALL: [Self; 4] = [Self::Rle, Self::Cells, Self::Life106, Self::Macrocell];

    /// The extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Cells => "cells",
            Self::Life106 => "lif",
            Self::Macrocell => "mc",
        }
    }

    /// Says so if the rule or the board would be lost, which changes what the cells do.
    pub fn warning(self, life: &Life) -> Option<String> {
        let lost = match (life.rule() != Rule::LIFE, life.board().is_some()) {
            _ if matches!(self, Self::Rle | Self::Macrocell) => return None,
            (true, true) => "the rule or the board",
            (true, false) => "the rule",
            (false, true) => "the board",
            (false, false) => return None,
        };
        Some(format!("a .{} file does not keep {lost}, as .rle does", self.extension()))
    }

    /// Writes the world piece by piece, through a buffer of its own.
    pub fn write(self, life: &Life, out: &mut dyn Write) -> io::Result<()> {
        if self != Self::Macrocell && !life.cells().fits_rle() {
            let extension = self.extension();
            return Err(too_large(format!("the pattern is too large for .{extension}: use .mc")));
        }
        let mut out = BufWriter::new(out);
        match self {
            Self::Rle => write_rle(life, &mut out),
            Self::Cells => write_plaintext(life, &mut out),
            Self::Life106 => write_coordinates(life, &mut out),
            Self::Macrocell => write_macrocell(life, &mut out),
        }?;
        out.flush()
    }
}

impl Pattern {
    /// Whether its cells could be read back from an RLE file.
    pub(crate) fn fits_rle(&self) -> bool {
        check_tile_count(self.tile_count()).is_ok()
    }

    /// The pattern as an RLE file. One that is too large to be read back as RLE, which only
    /// HashLife or a macrocell file can make, is given as a macrocell file.
    pub fn to_rle(&self, rule: Rule) -> String {
        if !self.fits_rle() {
            let nodes = NodeList { tree: self, separator: '\n' };
            return format!("{MACROCELL_HEADER}\n#R {rule:#}{nodes}\n");
        }
        Rle { cells: self, rule: &rule }.to_string()
    }
}

/// Displays as an RLE header and body.
struct Rle<'a> {
    cells: &'a Pattern,
    rule: &'a dyn Display,
}

impl Display for Rle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.cells.width(), self.cells.height());
        writeln!(f, "x = {width}, y = {height}, rule = {:#}", self.rule)?;
        run_length::encode(self.cells, LINE_LENGTH, f)?;
        writeln!(f)
    }
}

fn top_left(bounds: Option<Region>) -> Cell {
    bounds.map_or(Cell::ORIGIN, Region::top_left)
}

fn write_rle(life: &Life, out: &mut impl Write) -> io::Result<()> {
    let Cell { x, y } = top_left(life.bounds());
    writeln!(out, "#CXRLE Pos={x},{y} Gen={}", life.days())?;
    write_tagged_comments(life, out)?;
    write!(out, "{}", Rle { cells: &life.cells(), rule: &rule_and_board(life) })
}

fn write_macrocell(life: &Life, out: &mut impl Write) -> io::Result<()> {
    let tree = life.cells().centered_at(macrocell::CENTER).map_err(too_large)?;
    writeln!(out, "{MACROCELL_HEADER}\n#R {}", rule_and_board(life))?;
    write_tagged_comments(life, out)?;
    writeln!(out, "#G {}{}", life.days(), NodeList { tree: &tree, separator: '\n' })
}

fn rule_and_board(life: &Life) -> String {
    let (rule, size) = (life.rule(), life.size());
    match life.edges() {
        Edges::Open => format!("{rule:#}"),
        Edges::Dead => format!("{rule:#}:P{},{}", size.width, size.height),
        Edges::Wrap => format!("{rule:#}:T{},{}", size.width, size.height),
    }
}

fn too_large(cause: impl Display) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, cause.to_string())
}

fn write_tagged_comments(life: &Life, out: &mut impl Write) -> io::Result<()> {
    for comment in life.comments() {
        write_comment(&format!("#{} ", comment.topic), comment, out)?;
    }
    Ok(())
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
    life.cells().try_for_each_run(|run| {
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
    life.cells().try_for_each_run(|run| {
        let from = if run.start.y > cursor.y { corner.x } else { cursor.x };
        bytes += 2 * (run.start.y - cursor.y) + run.end().x - from;
        cursor = run.end();
        if bytes > MAX_TEXT_BYTES as i64 {
            let cause = format!("as .cells the pattern would pass {MAX_TEXT_MIB} MiB: use .rle");
            return Err(too_large(cause));
        }
        Ok(())
    })
}

fn write_coordinates(life: &Life, out: &mut impl Write) -> io::Result<()> {
    // A cell's line has at least four bytes.
    if life.population() > MAX_TEXT_BYTES as u64 / 4 {
        return Err(too_large(format!(
            "as .lif the pattern would pass {MAX_TEXT_MIB} MiB: use .rle"
        )));
    }
    writeln!(out, "#Life 1.06")?;
    life.cells().try_for_each_run(|run| {
        (run.start.x..run.end().x).try_for_each(|x| writeln!(out, "{x} {}", run.start.y))
    })
}
