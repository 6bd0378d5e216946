//! The world's cells, in tiles or in a tree. Each edit does the same to both.

use super::engine::{Grid, Topology};
use super::geometry::{Cell, Region};
use super::pattern::{Located, Pattern};
use super::sheet::Sheet;
use super::tile::{Block, TileKey, check_tile_count};
use super::tree::Tree;
use crate::Refusal;

/// Only the open plane is ever a tree.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a world has one, and it is usually the tiles")]
pub enum Cells {
    Tiles(Grid),
    Tree(Tree),
}

impl Cells {
    pub fn sheet(&self) -> Sheet<'_> {
        match self {
            Self::Tiles(grid) => Sheet::Tiles(grid.sheet()),
            Self::Tree(tree) => Sheet::Tree(tree),
        }
    }

    pub fn population(&self) -> u64 {
        match self {
            Self::Tiles(grid) => grid.population(),
            Self::Tree(tree) => tree.population(),
        }
    }

    pub fn bounds(&self) -> Option<Region> {
        match self {
            Self::Tiles(grid) => grid.bounds(),
            Self::Tree(tree) => tree.bounds(),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Tiles(grid) => grid.bytes(),
            Self::Tree(tree) => tree.bytes(),
        }
    }

    /// The live cells in `region`, and where they are.
    pub fn locate(&self, region: Region) -> Located {
        match self {
            Self::Tiles(grid) => {
                let tiles = grid.sheet().tiles_in(region);
                Located::from_tiles(tiles.map(|(key, it)| (key, *it & Block::mask(key, region))))
            }
            Self::Tree(tree) => {
                let mut part = tree.clone();
                part.keep(region);
                Located::from_tree(&part)
            }
        }
    }

    pub fn change_to_tree(&mut self) {
        *self = Self::Tree(self.sheet().to_tree());
    }

    /// Starts afresh in tiles, with nothing asleep. A tree must lie within `topology`.
    pub fn change_to_tiles(&mut self, topology: Topology) -> Result<(), Refusal> {
        match self {
            Self::Tiles(grid) => grid.rebuild(topology),
            Self::Tree(tree) => {
                let mut grid = Grid::new(topology);
                add_tree(&mut grid, tree)?;
                *self = Self::Tiles(grid);
            }
        }
        Ok(())
    }

    /// Kills the cells in `region`.
    pub fn clear(&mut self, region: Region) {
        match self {
            Self::Tiles(grid) => grid.clear(region),
            Self::Tree(tree) => tree.clear(region),
        }
    }

    /// Replaces the cells of `region`, or refuses and changes nothing. `make` is given its part of
    /// each tile, in reading order, and says which of those cells are alive.
    pub fn fill(
        &mut self,
        region: Region,
        make: &mut dyn FnMut(Block) -> Block,
    ) -> Result<(), Refusal> {
        check_tile_count(TileKey::count_covering(region))?;
        match self {
            Self::Tiles(grid) => {
                grid.check_room(TileKey::covering(region))?;
                for key in TileKey::covering(region) {
                    let mask = Block::mask(key, region);
                    let made = make(mask);
                    grid.edit(key, |block| block & !mask | made);
                }
            }
            Self::Tree(tree) => {
                let made = |key| (key, make(Block::mask(key, region)));
                let made: Vec<(TileKey, Block)> = TileKey::covering(region).map(made).collect();
                let made = Tree::from_tiles(&mut made.iter().map(|(key, block)| (*key, block)));
                let mut filled = tree.clone();
                filled.clear(region);
                filled.add(&made)?;
                *tree = filled;
            }
        }
        Ok(())
    }

    /// Brings one cell to life, or refuses and changes nothing.
    pub fn set_alive(&mut self, cell: Cell) -> Result<(), Refusal> {
        let key = TileKey::of(cell);
        let mask = Block::mask(key, Region::spanning(cell, cell));
        match self {
            Self::Tiles(grid) => {
                grid.check_room(std::iter::once(key))?;
                grid.edit(key, |block| block | mask);
                Ok(())
            }
            Self::Tree(tree) => tree.add(&Tree::from_tiles(&mut std::iter::once((key, &mask)))),
        }
    }

    /// Adds a pattern's live cells, which fit the world, or refuses and changes nothing.
    pub fn add(&mut self, at: Cell, pattern: &Pattern) -> Result<(), Refusal> {
        match (&mut *self, pattern.sheet()) {
            (Self::Tree(tree), added) => tree.add(&added.to_tree().moved(at))?,
            (Self::Tiles(grid), Sheet::Tiles(added)) => {
                grid.check_room(added.placed(at).map(|(key, _)| key))?;
                for (key, piece) in added.placed(at) {
                    grid.edit(key, |block| block | piece);
                }
            }
            (Self::Tiles(grid), Sheet::Tree(added)) if grid.area() == Region::PLANE => {
                let mut sum = Sheet::Tiles(grid.sheet()).to_tree();
                sum.add(&added.moved(at))?;
                *self = Self::Tree(sum);
            }
            (Self::Tiles(grid), Sheet::Tree(added)) => {
                let mut sum = grid.clone();
                add_tree(&mut sum, &added.moved(at))?;
                *grid = sum;
            }
        }
        Ok(())
    }
}

/// If it is refused, a part may have been added.
fn add_tree(grid: &mut Grid, tree: &Tree) -> Result<(), Refusal> {
    tree.try_for_each_piece(&mut |key, piece| {
        grid.edit(key, |block| block | piece);
        check_tile_count(grid.tile_count() as u64)
    })
}
