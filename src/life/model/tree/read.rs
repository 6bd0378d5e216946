//! Reading the cells of a tree: one, a view of them, or all in order.

use super::leaf::Leaf;
use super::nodes::{EMPTY, Id, LEAF_LEVEL, Node, Nodes, Store, corners};
use super::quadtree::Tree;
use crate::Refusal;
use crate::life::model::geometry::Cell;
use crate::life::model::raster::Raster;
use crate::life::model::tile::{Block, SIDE_SHIFT, TileKey, check_tile_count};

impl Tree {
    pub fn get(&self, cell: Cell) -> bool {
        if !self.bounds().is_some_and(|bounds| bounds.contains(cell)) {
            return false;
        }
        let offset = cell - self.top_left();
        let leaf = self.nodes.leaf(self.square_at(LEAF_LEVEL, offset));
        leaf.row(offset.y as usize % Leaf::SIDE) >> (offset.x as usize % Leaf::SIDE) & 1 == 1
    }

    /// Marks where the live cells are, going no further down than to squares as small as the
    /// raster's. One that straddles two of those marks the one that its middle is in.
    pub fn sample(&self, raster: &mut Raster<'_>) {
        sample_quarters(&self.nodes, self.root, self.top_left(), raster);
    }

    /// Calls `visit` with the cells tile by tile. A key may come more than once. Refuses at once
    /// if the tiles are certain to be too many.
    pub fn try_for_each_piece(&self, visit: &mut PieceVisitor<'_>) -> Result<(), Refusal> {
        check_tile_count(self.tile_count())?;
        visit_pieces(&self.nodes, self.root, self.top_left(), visit)
    }

    /// Calls `visit` with each stretch of a row that holds a live cell, in reading order: its first
    /// cell, and a bit for each.
    pub fn try_for_each_word<E>(
        &self,
        visit: &mut dyn FnMut(Cell, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let Cell { x, y } = self.top_left();
        visit_strip(&self.nodes, self.root.level, y, &[(x, self.root.id)], visit)
    }
}

type PieceVisitor<'a> = dyn FnMut(TileKey, Block) -> Result<(), Refusal> + 'a;

fn sample_quarters(nodes: &Nodes, node: Node, top_left: Cell, raster: &mut Raster<'_>) {
    let (level, quarters) = (node.level - 1, nodes.quarters(node));
    let side = 1 << level;
    for (corner, &id) in quarters.iter().enumerate() {
        let x = top_left.x + (corner as i64 & 1) * side;
        let y = top_left.y + (corner as i64 >> 1) * side;
        if id == EMPTY || !raster.touches(Cell { x, y }, side) {
            continue;
        }
        if level <= raster.shift() {
            raster.mark(Cell { x: x + side / 2, y: y + side / 2 });
        } else if level == LEAF_LEVEL {
            let leaf = nodes.leaf(id);
            let rows: [u64; Leaf::SIDE] = std::array::from_fn(|y| leaf.row(y).into());
            raster.mark_rows(Cell { x, y }, &rows);
        } else {
            sample_quarters(nodes, Node { level, id }, Cell { x, y }, raster);
        }
    }
}

fn visit_pieces(
    nodes: &Nodes,
    node: Node,
    top_left: Cell,
    visit: &mut PieceVisitor<'_>,
) -> Result<(), Refusal> {
    if node.id == EMPTY {
        return Ok(());
    }
    if node.level == SIDE_SHIFT {
        let mut block = Block::EMPTY;
        draw(nodes, node, Cell::ORIGIN, &mut block);
        return block.placed(top_left).try_for_each(|(key, piece)| visit(key, piece));
    }
    let mut children = nodes.children(node).into_iter().zip(corners(top_left, node.level));
    children.try_for_each(|(child, corner)| visit_pieces(nodes, child, corner, visit))
}

fn draw(nodes: &Nodes, node: Node, at: Cell, block: &mut Block) {
    if node.id == EMPTY {
        return;
    }
    if node.level == LEAF_LEVEL {
        let leaf = nodes.leaf(node.id);
        for y in 0..Leaf::SIDE {
            block.0[at.y as usize + y] |= u64::from(leaf.row(y)) << at.x;
        }
    } else {
        for (child, corner) in nodes.children(node).into_iter().zip(corners(at, node.level)) {
            draw(nodes, child, corner, block);
        }
    }
}

/// `strip` has squares of one level whose top is `y`, from left to right, each with its left.
fn visit_strip<E>(
    nodes: &Nodes,
    level: u32,
    y: i64,
    strip: &[(i64, Id)],
    visit: &mut dyn FnMut(Cell, u64) -> Result<(), E>,
) -> Result<(), E> {
    if level == LEAF_LEVEL {
        for row in 0..Leaf::SIDE {
            for &(x, id) in strip {
                visit(Cell { x, y: y + row as i64 }, nodes.leaf(id).row(row).into())?;
            }
        }
        return Ok(());
    }
    let half = 1 << (level - 1);
    for (y, west) in [(y, 0), (y + half, 2)] {
        let mut below = Vec::new();
        for &(x, id) in strip {
            let quarters = nodes.quarters(Node { level, id });
            let pair = [(x, quarters[west]), (x + half, quarters[west + 1])];
            below.extend(pair.into_iter().filter(|&(_, id)| id != EMPTY));
        }
        if !below.is_empty() {
            visit_strip(nodes, level - 1, y, &below, visit)?;
        }
    }
    Ok(())
}
