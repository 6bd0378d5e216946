//! Writing pattern files.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Read, Write};

use super::tagged::MACROCELL_CENTER;
use super::text::{MAX_TEXT_BYTES, MAX_TEXT_MIB};
use crate::life::model::{Cell, Edges, Life, Pattern, Rule, Run, check_tile_count, run_length};

/// The longest line of an RLE file.
const LINE_LENGTH: usize = 70;
const MACROCELL_HEADER: &str = "[M2] (pixtank)";
/// What stands before a name, an author and a remark.
const TAGS: [&str; 3] = ["#N ", "#O ", "#C "];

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
    /// Every format.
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
        let (cells, extension, day) = (life.cells(), self.extension(), life.days());
        if self != Self::Macrocell && !cells.fits_rle() {
            return Err(too_large(format!("the pattern is too large for .{extension}: use .mc")));
        } else if self.passes_text_limit(&cells) {
            let cause = format!("as .{extension} the pattern would pass {MAX_TEXT_MIB} MiB");
            return Err(too_large(cause + ": use .rle"));
        }
        let out = &mut BufWriter::new(out);
        match self {
            Self::Rle => {
                let Cell { x, y } = cells.top_left();
                writeln!(out, "#CXRLE Pos={x},{y} Gen={day}")?;
                write_comments(life, TAGS, out)?;
                write!(out, "{}", rle(&cells, rule_and_board(life)))?;
            }
            Self::Cells => {
                write_comments(life, ["!Name: ", "!Author: ", "!"], out)?;
                write_rows(&cells, out)?;
            }
            Self::Life106 => {
                writeln!(out, "#Life 1.06")?;
                cells.try_for_each_run(|run| {
                    (run.start.x..run.end().x)
                        .try_for_each(|x| writeln!(out, "{x} {}", run.start.y))
                })?;
            }
            Self::Macrocell => {
                let tree = cells.centered_at(MACROCELL_CENTER).map_err(too_large)?;
                writeln!(out, "{MACROCELL_HEADER}\n#R {}", rule_and_board(life))?;
                write_comments(life, TAGS, out)?;
                writeln!(out, "#G {day}{}", tree.node_list('\n'))?;
            }
        }
        out.flush()
    }

    /// Plaintext spells out every dead cell, so two far gliders could fill a disk. In Life 1.06 a
    /// cell's line has at least four bytes.
    fn passes_text_limit(self, cells: &Pattern) -> bool {
        let (left, mut cursor, mut room) =
            (cells.top_left().x, cells.top_left(), MAX_TEXT_BYTES as i64);
        let take_room = |run: Run| {
            let from = if run.start.y > cursor.y { left } else { cursor.x };
            room -= 2 * (run.start.y - cursor.y) + run.end().x - from;
            cursor = run.end();
            if room < 0 { Err(()) } else { Ok(()) }
        };
        match self {
            Self::Cells => cells.try_for_each_run(take_room).is_err(),
            Self::Life106 => cells.population() > MAX_TEXT_BYTES as u64 / 4,
            Self::Rle | Self::Macrocell => false,
        }
    }
}

impl Pattern {
    /// Whether the cells could be read back from an RLE file.
    pub(crate) fn fits_rle(&self) -> bool {
        check_tile_count(self.tile_count()).is_ok()
    }

    /// The pattern as an RLE file. One that is too large to be read back as RLE, which only
    /// HashLife or a macrocell file can make, is given as a macrocell file.
    pub fn to_rle(&self, rule: Rule) -> String {
        if !self.fits_rle() {
            return format!("{MACROCELL_HEADER}\n#R {rule:#}{}\n", self.node_list('\n'));
        }
        rle(self, format!("{rule:#}")).to_string()
    }
}

/// Displays as an RLE header and body.
fn rle(cells: &Pattern, rule: String) -> impl Display {
    fmt::from_fn(move |f| {
        writeln!(f, "x = {}, y = {}, rule = {rule}", cells.width(), cells.height())?;
        run_length::encode(cells, LINE_LENGTH, f)?;
        writeln!(f)
    })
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

/// Writes each comment in as many lines as it needs, broken at spaces if it can.
fn write_comments(life: &Life, tags: [&str; 3], out: &mut impl Write) -> io::Result<()> {
    for comment in life.comments() {
        let tag = tags[comment.topic as usize];
        let (room, mut rest) = (LINE_LENGTH - tag.len(), comment.text());
        while rest.len() > room {
            let fitting = &rest[..rest.floor_char_boundary(room)];
            let end = fitting.rfind(' ').filter(|&space| space > 0).unwrap_or(fitting.len());
            writeln!(out, "{tag}{}", rest[..end].trim_end())?;
            rest = rest[end..].trim_start();
        }
        writeln!(out, "{}", format!("{tag}{rest}").trim_end())?;
    }
    Ok(())
}

/// Writes the rows of a plaintext file.
fn write_rows(cells: &Pattern, out: &mut impl Write) -> io::Result<()> {
    let (left, mut cursor) = (cells.top_left().x, cells.top_left());
    cells.try_for_each_run(|run| {
        for y in cursor.y..run.start.y {
            // Golly skips blank lines, so a dead row gets one dead cell.
            out.write_all(if y + 1 < run.start.y { b"\n." } else { b"\n" })?;
            cursor.x = left;
        }
        for (letter, count) in [(b'.', run.start.x - cursor.x), (b'O', run.length)] {
            io::copy(&mut io::repeat(letter).take(count as u64), out)?;
        }
        cursor = run.end();
        io::Result::Ok(())
    })?;
    out.write_all(if cells.is_empty() { b".\n" } else { b"\n" })
}
