//! How much memory Life's cells may take, and how far they may go.

use super::geometry::{MAX_COORDINATE, Region};
use super::tile::Block;
use crate::memory::Share;
use crate::{Refusal, refuse};

/// Two days of cells, and a generous allowance for links, counts and the index.
pub const BYTES_PER_TILE: usize = 2 * size_of::<Block>() + 128;

pub fn most_tiles() -> u64 {
    (Share::World.bytes() / BYTES_PER_TILE) as u64
}

/// The verdict keeps several copies of the world, so it only watches one of up to this many tiles.
pub fn most_watched_tiles() -> u64 {
    (most_tiles() / 7).min(1 << 16)
}

/// Refuses a number of tiles that is past the limit.
pub fn check_tile_count(tiles: u64) -> Result<(), Refusal> {
    check_bytes(usize::try_from(tiles).unwrap_or(usize::MAX).saturating_mul(BYTES_PER_TILE))
}

/// Refuses cells that take this much memory, in tiles or as a tree.
pub fn check_bytes(bytes: usize) -> Result<(), Refusal> {
    Share::World.check("the pattern", bytes)
}

/// Refuses a census that would go through this many cells at once.
pub fn check_census_cells(cells: u64) -> Result<(), Refusal> {
    const BYTES_PER_CELL: usize = 128;
    if cells > 4_000_000 {
        refuse!("the world is too large for a census: its cycle has over 4,000,000 cells");
    }
    Share::World.check("the census", cells as usize * BYTES_PER_CELL)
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
