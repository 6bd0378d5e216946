//! Reading macrocell files, which hold a quadtree whose equal squares are shared.

use super::body::Body;
use super::notes::{Notes, split_tag};
use crate::life::model::{Block, Cell, Located, MAX_COORDINATE, PatternBuilder, SIDE_SHIFT};
use crate::{Refusal, Words, refuse};

const LEAF_LEVEL: u32 = 3;
const LEAF_SIDE: usize = 1 << LEAF_LEVEL;
/// The side of a node of this level still fits a coordinate.
const MAX_LEVEL: u32 = 62;
/// As many as take 256 MiB.
const MAX_NODES: usize = (256 << 20) / size_of::<Node>();

/// A square of 2^`level` cells a side.
#[derive(Clone, Copy)]
struct Node {
    level: u32,
    /// How many tiles its cells take up, or `u32::MAX` for more.
    tiles: u32,
    content: Content,
}

#[derive(Clone, Copy)]
enum Content {
    /// A byte for each row.
    Leaf([u8; LEAF_SIDE]),
    /// The numbers of the quarters, in reading order.
    Quarters([u32; 4]),
}

/// The nodes by number. Number 0 is the empty square of any size.
struct Tree(Vec<Node>);

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let empty = Node { level: LEAF_LEVEL, tiles: 0, content: Content::Leaf([0; LEAF_SIDE]) };
    let mut tree = Tree(vec![empty]);
    body.read(|line| {
        match line.strip_prefix('#').map(|comment| (comment, split_tag(comment))) {
            Some((_, (Some('R'), rule))) => notes.set_rule(rule)?,
            Some((_, (Some('G'), day))) => notes.set_day(day)?,
            Some((comment, _)) if comment.starts_with("FRAME") => {
                refuse!("macrocell timelines are not supported")
            }
            Some((comment, _)) => notes.add_tagged(comment),
            None if tree.0.len() > MAX_NODES => refuse!("the limit is {MAX_NODES} nodes"),
            None if size_of_val(&tree.0[..]) > body.most_bytes => {
                refuse!("the nodes would take more than {} bytes", body.most_bytes)
            }
            None if line.starts_with(['.', '*', '$']) => tree.0.push(leaf(line)?),
            None => tree.0.push(tree.inner_node(line)?),
        }
        Ok(())
    })?;
    let [_, .., root] = tree.0[..] else {
        refuse!("this is not a whole macrocell pattern: it has no nodes")
    };
    let mut builder = body.builder();
    builder.check_room(root.tiles.into())?;
    let half = 1 << (root.level - 1);
    tree.expand(root, Cell { x: -half, y: -half }, &mut builder)?;
    // Golly's rows run upwards inside, which leaves the root's centre one row down.
    notes.position = Some(Cell { x: 0, y: 1 });
    builder.finish()
}

fn leaf(line: &str) -> Result<Node, Refusal> {
    let mut rows = [0; LEAF_SIDE];
    for (y, row) in line.split('$').enumerate() {
        for (x, letter) in row.chars().filter(|letter| !letter.is_whitespace()).enumerate() {
            match letter {
                '.' | '*' if x.max(y) >= LEAF_SIDE => refuse!("a leaf is larger than 8x8"),
                '.' => {}
                '*' => rows[y] |= 1 << x,
                _ => refuse!("a leaf may hold only . * and $, not {letter:?}"),
            }
        }
    }
    let tiles = (rows != [0; LEAF_SIDE]).into();
    Ok(Node { level: LEAF_LEVEL, tiles, content: Content::Leaf(rows) })
}

impl Tree {
    fn inner_node(&self, line: &str) -> Result<Node, Refusal> {
        let mut words = Words::new(line);
        let level = words.integer("a node's level", 1..=u32::MAX)?;
        match level {
            ..=LEAF_LEVEL => refuse!("multi-state macrocell files are not supported"),
            _ if level > MAX_LEVEL => {
                refuse!("a node reaches far past the limit of coordinates, ±{MAX_COORDINATE}")
            }
            _ => {}
        }
        let (mut quarters, mut tiles) = ([0; 4], 0_u32);
        for number in &mut quarters {
            *number = words.integer("a node's quarter", 0..=self.0.len() as u32 - 1)?;
            let quarter = self.0[*number as usize];
            if *number != 0 && quarter.level != level - 1 {
                refuse!("node {number} is not of level {}", level - 1);
            }
            tiles = tiles.saturating_add(quarter.tiles);
        }
        words.finish()?;
        let tiles = if level <= SIDE_SHIFT { tiles.min(1) } else { tiles };
        Ok(Node { level, tiles, content: Content::Quarters(quarters) })
    }

    /// The quarters that hold a live cell, each with its top left. A leaf has none.
    fn quarters(&self, node: Node, at: Cell) -> impl Iterator<Item = (Node, Cell)> {
        let numbers = if let Content::Quarters(numbers) = node.content { numbers } else { [0; 4] };
        let half = 1 << (node.level - 1);
        let corners = [(0, 0), (half, 0), (0, half), (half, half)].map(|(x, y)| at + Cell { x, y });
        let quarters = numbers.into_iter().map(|number| self.0[number as usize]);
        quarters.zip(corners).filter(|(quarter, _)| quarter.tiles > 0)
    }

    fn expand(&self, node: Node, at: Cell, builder: &mut PatternBuilder) -> Result<(), Refusal> {
        if node.level > SIDE_SHIFT {
            let mut quarters = self.quarters(node, at);
            return quarters.try_for_each(|(quarter, at)| self.expand(quarter, at, builder));
        }
        let mut block = Block::EMPTY;
        self.draw(node, Cell::ORIGIN, &mut block);
        builder.add_block(at, &block)
    }

    /// Draws a node that is no larger than a tile.
    fn draw(&self, node: Node, at: Cell, block: &mut Block) {
        if let Content::Leaf(rows) = node.content {
            for (word, row) in block.0[at.y as usize..].iter_mut().zip(rows) {
                *word |= u64::from(row) << at.x;
            }
        } else {
            self.quarters(node, at).for_each(|(quarter, at)| self.draw(quarter, at, block));
        }
    }
}
