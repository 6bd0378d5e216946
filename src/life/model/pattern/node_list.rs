//! A tree as text: the body of a macrocell file. The `tree` command carries its cells in it too.
//!
//! Squares are listed from the small to the large and numbered from 1, and the last is the root.
//! One of 8x8 is rows of `.` and `*` that end in `$`. A larger one is its level and the numbers of
//! its quarters, with 0 for an empty one.

use std::fmt::{self, Display, Write};
use std::sync::Arc;

use super::Pattern;
use super::nodes::{
    EMPTY, Id, LEAF_LEVEL, LEAST_ROOT_LEVEL, Leaf, MAX_LEVEL, Memo, Node, Nodes, Quarters, Store,
};
use crate::life::model::geometry::{Cell, MAX_COORDINATE, Region};
use crate::life::model::limits::check_bytes;
use crate::life::model::tile::{Block, TileKey};
use crate::{Refusal, Words, refuse};

/// The text's smallest squares are a quarter of a leaf.
const SMALL_LEVEL: u32 = LEAF_LEVEL - 1;
const SMALL_SIDE: usize = 1 << SMALL_LEVEL;

/// A byte for each row.
type SmallSquare = [u8; SMALL_SIDE];

#[derive(Clone, Copy)]
enum Listed {
    Small(SmallSquare),
    Large(Node),
}

/// Reads a list square by square.
pub struct NodeListReader {
    /// By number.
    listed: Vec<Listed>,
    nodes: Nodes,
    most_bytes: usize,
}

impl NodeListReader {
    /// It refuses a list that would take more than `most_bytes`, or pass the limit for a tree.
    pub fn within(most_bytes: usize) -> Self {
        let listed = vec![Listed::Small([0; SMALL_SIDE])];
        Self { listed, nodes: Nodes::default(), most_bytes }
    }

    /// Reads a line of a file, which is one square.
    pub fn read_line(&mut self, line: &str) -> Result<(), Refusal> {
        if line.starts_with(['.', '*', '$']) {
            return self.push(Listed::Small(small_square(line)?));
        }
        Words::whole(line, |words| self.read_large(words))
    }

    /// Reads the rest of a command.
    pub fn read_words(&mut self, words: &mut Words<'_>) -> Result<(), Refusal> {
        while let Ok(word) = words.clone().word("a node") {
            if word.starts_with(['.', '*', '$']) {
                self.read_line(words.word("a node")?)?;
            } else {
                self.read_large(words)?;
            }
        }
        Ok(())
    }

    fn read_large(&mut self, words: &mut Words<'_>) -> Result<(), Refusal> {
        let level = words.integer("a node's level", 1..=u32::MAX)?;
        if level <= SMALL_LEVEL {
            refuse!("multi-state macrocell files are not supported");
        }
        if level > MAX_LEVEL {
            refuse!("a node reaches far past the limit of coordinates, ±{MAX_COORDINATE}");
        }
        let (mut small, mut quarters) = ([[0; SMALL_SIDE]; 4], [EMPTY; 4]);
        for corner in 0..4 {
            let number = words.integer("a node's quarter", 0..=self.listed.len() - 1)?;
            match self.listed[number] {
                Listed::Small(rows) if level == LEAF_LEVEL || number == 0 => small[corner] = rows,
                Listed::Large(node) if node.level == level - 1 => quarters[corner] = node.id,
                _ => refuse!("node {number} is not of level {}", level - 1),
            }
        }
        let id = match level {
            LEAF_LEVEL => self.nodes.add_leaf(joined(small)),
            _ => self.nodes.add(level, quarters),
        };
        self.push(Listed::Large(Node { level, id }))
    }

    fn push(&mut self, square: Listed) -> Result<(), Refusal> {
        self.listed.push(square);
        check_bytes(self.listed.len() * Nodes::BYTES_PER_NODE)?;
        if self.listed.len() * (size_of::<Listed>() + Nodes::BYTES_PER_NODE) > self.most_bytes {
            refuse!("the nodes would take more than {} bytes", self.most_bytes);
        }
        Ok(())
    }

    /// The tree, with its centre at (0, 0).
    pub fn finish(self) -> Result<Pattern, Refusal> {
        let Self { listed, mut nodes, .. } = self;
        let root = match listed[1..].last() {
            None => refuse!("this is not a whole macrocell pattern: it has no nodes"),
            Some(&Listed::Small(rows)) => return Ok(centered(SMALL_SIDE, |y| rows[y].into())),
            Some(&Listed::Large(Node { level: LEAF_LEVEL, id })) => {
                return Ok(centered(Leaf::SIDE, |y| nodes.leaf(id).row(y).into()));
            }
            Some(&Listed::Large(node)) => nodes.padded(node, LEAST_ROOT_LEVEL),
        };
        let root = nodes.trimmed(root);
        let tree = Pattern::new(Arc::new(nodes), root, Cell::ORIGIN);
        // Counted from a corner of its own, a pattern may be as wide as the whole plane.
        let reach = Cell { x: 4 * MAX_COORDINATE, y: 4 * MAX_COORDINATE };
        let allowed = Region::spanning(Cell::ORIGIN - reach, reach);
        if tree.bounds().is_some_and(|bounds| !allowed.encloses(bounds)) {
            refuse!("a cell lies past the limit of coordinates, ±{MAX_COORDINATE}");
        }
        if tree.population() == u64::MAX {
            refuse!("the live cells pass the limit of what can be counted");
        }
        Ok(tree)
    }
}

fn small_square(text: &str) -> Result<SmallSquare, Refusal> {
    let mut rows = [0; SMALL_SIDE];
    for (y, row) in text.split('$').enumerate() {
        for (x, letter) in row.chars().filter(|letter| !letter.is_whitespace()).enumerate() {
            match letter {
                '.' | '*' if x.max(y) >= SMALL_SIDE => refuse!("a leaf is larger than 8x8"),
                '.' => {}
                '*' => rows[y] |= 1 << x,
                _ => refuse!("a leaf may hold only . * and $, not {letter:?}"),
            }
        }
    }
    Ok(rows)
}

fn joined(quarters: [SmallSquare; 4]) -> Leaf {
    Leaf::from_rows(|y| {
        let (west, y) = (y / SMALL_SIDE * 2, y % SMALL_SIDE);
        u16::from_le_bytes([quarters[west][y], quarters[west + 1][y]])
    })
}

/// A square of `side` rows that is too small to be a root, with its centre at (0, 0).
fn centered(side: usize, row: impl Fn(usize) -> u64) -> Pattern {
    let block = Block(std::array::from_fn(|y| if y < side { row(y) } else { 0 }));
    let corner = Cell { x: -(side as i64) / 2, y: -(side as i64) / 2 };
    Pattern::from_tiles([(TileKey::of(Cell::ORIGIN), block)].into_iter()).moved(corner)
}

impl Pattern {
    /// Displays as the tree's list, with each distinct square once and `separator` before each.
    pub(crate) fn node_list(&self, separator: char) -> impl Display {
        fmt::from_fn(move |out| {
            if self.is_empty() {
                return write!(out, "{separator}$");
            }
            let (nodes, by_id, by_content) = (&*self.nodes, Memo::default(), Memo::default());
            Writer { nodes, out, separator, by_id, by_content }.write(self.root).map(drop)
        })
    }
}

struct Writer<'a> {
    nodes: &'a Nodes,
    out: &'a mut dyn Write,
    separator: char,
    /// The numbers of the squares that have been written. A tree may hold one under several ids.
    by_id: Memo,
    by_content: Memo,
}

impl Writer<'_> {
    /// Writes what has not been written of a square, and returns its number.
    fn write(&mut self, node: Node) -> Result<Id, fmt::Error> {
        if node.id == EMPTY {
            return Ok(0);
        }
        let key = (node.level, [node.id, 0, 0, 0]);
        if let Some(&number) = self.by_id.get(&key) {
            return Ok(number);
        }
        let mut numbers = [0; 4];
        for (corner, number) in numbers.iter_mut().enumerate() {
            *number = if node.level == LEAF_LEVEL {
                let (leaf, top) = (self.nodes.leaf(node.id), corner / 2 * SMALL_SIDE);
                self.write_small(std::array::from_fn(|y| {
                    leaf.row(top + y).to_le_bytes()[corner % 2]
                }))?
            } else {
                self.write(self.nodes.children(node)[corner])?
            };
        }
        let (number, is_new) = self.number(node.level, numbers);
        if is_new {
            let [nw, ne, sw, se] = numbers;
            write!(self.out, "{}{} {nw} {ne} {sw} {se}", self.separator, node.level)?;
        }
        self.by_id.insert(key, number);
        Ok(number)
    }

    fn write_small(&mut self, rows: SmallSquare) -> Result<Id, fmt::Error> {
        let Some(last) = rows.iter().rposition(|&row| row != 0) else { return Ok(0) };
        let cells = u64::from_le_bytes(rows);
        let (number, is_new) = self.number(SMALL_LEVEL, [cells as u32, (cells >> 32) as u32, 0, 0]);
        if is_new {
            let mut text = String::from(self.separator);
            for &row in &rows[..=last] {
                let columns = 0..u8::BITS - row.leading_zeros();
                text.extend(columns.map(|x| if row >> x & 1 == 1 { '*' } else { '.' }));
                text.push('$');
            }
            self.out.write_str(&text)?;
        }
        Ok(number)
    }

    /// The number of the square with this content, and whether it has only now been given one.
    fn number(&mut self, level: u32, content: Quarters) -> (Id, bool) {
        if let Some(&known) = self.by_content.get(&(level, content)) {
            return (known, false);
        }
        let number = self.by_content.len() as Id + 1;
        self.by_content.insert((level, content), number);
        (number, true)
    }
}
