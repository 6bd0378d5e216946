//! How much memory Life's cells may take, and how far they may go.

use super::geometry::{MAX_COORDINATE, Region};
use super::tile::Block;
use crate::{Refusal, refuse};

const MAX_MIB: usize = 512;

/// Two days of cells, and a generous allowance for links, counts and the index.
pub const BYTES_PER_TILE: usize = 2 * size_of::<Block>() + 128;

pub fn most_tiles() -> u64 {
    ((MAX_MIB << 20) / BYTES_PER_TILE) as u64
}

/// The verdict keeps copies of the world, so it only watches one of up to this many tiles.
pub fn most_watched_tiles() -> u64 {
    1 << 16
}

/// HashLife's table is emptied when it takes more than this.
pub fn most_table_bytes() -> usize {
    MAX_MIB << 20
}

/// Refuses a number of tiles that is past the limit.
pub fn check_tile_count(tiles: u64) -> Result<(), Refusal> {
    if tiles > most_tiles() {
        refuse!("the cells would pass the limit of {MAX_MIB} MiB of tiles");
    }
    Ok(())
}

/// Refuses a tree that is past the limit.
pub fn check_tree_bytes(bytes: usize) -> Result<(), Refusal> {
    if bytes > MAX_MIB << 20 {
        refuse!("the cells would pass the limit of {MAX_MIB} MiB for a tree");
    }
    Ok(())
}

/// Refuses a census of this many cells.
pub fn check_census_cells(cells: u64) -> Result<(), Refusal> {
    if cells > 4_000_000 {
        refuse!("the world is too large for a census: its cycle has over 4,000,000 cells");
    }
    Ok(())
}

/// How many cells lie between `bounds` and the end of the plane. With none, the next day is refused.
pub fn distance_to_rim(bounds: Option<Region>) -> Result<u64, Refusal> {
    let reach = bounds.map_or(0, |it| {
        (-it.left()).max(-it.top()).max(it.bottom_right().x).max(it.bottom_right().y)
    });
    if reach >= MAX_COORDINATE {
        refuse!("the pattern has reached the limit of coordinates, ±{MAX_COORDINATE}");
    }
    Ok((MAX_COORDINATE - reach) as u64)
}

/// Adds to a list that may fill much of the memory, which doubling its capacity would overshoot.
#[inline(always)]
pub fn push_sparingly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len() / 4 + 3);
    }
    list.push(item);
}
