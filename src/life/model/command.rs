//! What can be done to a world, and the line of text that says so.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::comment::Comment;
use super::geometry::{Cell, Edges, MAX_COORDINATE, Region, Size};
use super::limits::check_tile_count;
use super::pattern::run_length::{self, Decoder};
use super::pattern::{NodeListReader, Pattern};
use super::rule::Rule;
use super::tile::SIDE;
use crate::{Refusal, Words};

/// The highest day that a command or a file may set.
pub const MAX_DAY: u64 = 1_000_000_000_000_000_000;

/// A change to a [`Life`](crate::life::Life).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// `size W H`: resizes the board, and keeps the cells that still fit. The open plane only
    /// remembers the size.
    Size(Size),
    /// `keep-size`: notes that the board's size is part of the pattern, so the wheel leaves it alone.
    KeepSize,
    /// `edges dead|wrap|open`. Refused if the board would not hold every live cell.
    Edges(Edges),
    /// `rule R`.
    Rule(Rule),
    /// `set X Y 0|1`: kills one cell or brings it to life.
    Set(Cell, bool),
    /// `reset`: clears the cells, the days and the comments.
    Reset,
    /// `day N`: sets the day counter.
    Day(u64),
    /// `fill X Y W H PERCENT`: replaces the cells of a region, as far as it is on the board, with
    /// random ones that are alive this often. 0 clears it.
    Fill(Region, f64),
    /// `cells X Y RLE`: adds a pattern's live cells, with its top left at a cell. A large one
    /// that repeats itself displays as `tree X Y NODES`, with the nodes of a macrocell file.
    Cells(Cell, Rc<Pattern>),
    /// `comments WORD...`: replaces the comments that exported files carry.
    Comments(Rc<[Comment]>),
}

impl Command {
    pub(super) fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Self, Refusal> {
        Ok(match keyword {
            "size" => Self::Size(Size {
                width: words.integer("the width", 1..=Size::MAX_SIDE)?,
                height: words.integer("the height", 1..=Size::MAX_SIDE)?,
            }),
            "edges" => Self::Edges(words.choice("the edges", &Edges::ALL)?),
            "rule" => Self::Rule(words.rest().parse()?),
            "set" => Self::Set(cell(words)?, words.integer("the state", 0..=1)? == 1),
            "keep-size" => Self::KeepSize,
            "reset" => Self::Reset,
            "day" => Self::Day(words.integer("the day", 0..=MAX_DAY)?),
            "fill" => Self::Fill(region(words)?, words.number("the percentage")?),
            "cells" => {
                let at = cell(words)?;
                let mut decoder = Decoder::default();
                decoder.feed(words.word("the RLE")?)?;
                while !decoder.has_ended() && !words.is_empty() {
                    decoder.feed(words.word("the RLE")?)?;
                }
                let found = decoder.finish()?;
                Self::Cells(at + found.top_left(), Rc::new(found.at_origin()))
            }
            "tree" => {
                let (at, mut reader) = (cell(words)?, NodeListReader::within(usize::MAX));
                reader.read_words(words)?;
                Self::Cells(at, Rc::new(reader.finish()?.at_origin()))
            }
            "comments" => {
                let comments = std::iter::from_fn(|| words.word("a comment").ok());
                Self::Comments(comments.map(Comment::parse).collect::<Result<_, _>>()?)
            }
            _ => return Err(Refusal::unknown_command(keyword)),
        })
    }
}

fn cell(words: &mut Words<'_>) -> Result<Cell, Refusal> {
    let mut coordinate = |name| words.integer(name, -MAX_COORDINATE..=MAX_COORDINATE);
    Ok(Cell { x: coordinate("x")?, y: coordinate("y")? })
}

/// Any region is read, as one may reach past the end of the plane.
fn region(words: &mut Words<'_>) -> Result<Region, Refusal> {
    let mut number = |name, least| words.integer(name, least..=i64::MAX);
    let top_left = Cell { x: number("x", i64::MIN)?, y: number("y", i64::MIN)? };
    Ok(Region::sized(top_left, number("the width", 1)?, number("the height", 1)?))
}

impl Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => write!(f, "size {} {}", size.width, size.height),
            Self::Edges(edges) => write!(f, "edges {edges}"),
            Self::Rule(rule) => write!(f, "rule {rule}"),
            Self::Set(Cell { x, y }, is_alive) => write!(f, "set {x} {y} {}", u8::from(*is_alive)),
            Self::KeepSize => write!(f, "keep-size"),
            Self::Reset => write!(f, "reset"),
            Self::Day(day) => write!(f, "day {day}"),
            Self::Fill(region, percent) => {
                let Cell { x, y } = region.top_left();
                write!(f, "fill {x} {y} {} {} {percent}", region.width(), region.height())
            }
            Self::Cells(at, pattern) => cells_line(*at, Pattern::clone(pattern)).fmt(f),
            Self::Comments(comments) => {
                write!(f, "comments")?;
                comments.iter().try_for_each(|comment| write!(f, " {comment}"))
            }
        }
    }
}

/// Displays as the line of [`Command::Cells`].
pub fn cells_line(Cell { x, y }: Cell, pattern: Pattern) -> impl Display {
    fmt::from_fn(move |f| {
        if is_written_as_tree(&pattern) {
            return write!(f, "tree {x} {y}{}", pattern.node_list(' '));
        }
        write!(f, "cells {x} {y} ")?;
        run_length::encode(&pattern, usize::MAX, f)
    })
}

/// About how long the line of [`Command::Cells`] is. The estimate errs on the high side.
pub fn cells_line_bytes(pattern: &Pattern) -> usize {
    if is_written_as_tree(pattern) {
        return pattern.bytes();
    }
    let area = pattern.tile_count() * (SIDE * SIDE) as u64;
    // No run is longer as text than as cells, and a cell of the rarer kind ends at most two.
    let rarer = pattern.population().min(area - pattern.population());
    usize::try_from(area.min(4 * rarer)).unwrap_or(usize::MAX)
}

/// RLE is easier to read, and shorter unless many of a large pattern's squares are shared.
fn is_written_as_tree(pattern: &Pattern) -> bool {
    const FEW_TILES: u64 = 256;
    let tiles = pattern.tile_count();
    // Without sharing, each tile has at least three squares of its own.
    let is_shared = (pattern.nodes.count() as u64) < 3 * tiles;
    tiles > FEW_TILES && (is_shared || check_tile_count(4 * tiles).is_err())
}
