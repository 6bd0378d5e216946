//! Proving that a world has settled: it is spaceships and ash, and no two of them will ever meet.
//!
//! Whatever differs a few days on is cut out and run by itself until it comes back. So is the ash
//! that remains. Each then has a box that holds it on every day and moves in a straight line.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::cycles::{Part, Snapshot};
use super::fate::{MAX_PERIOD, common_period};
use crate::life::model::engines::{Grid, Laws};
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::tile::TileKey;

/// Cells further apart than this have no neighbour in common.
const CONTACT: f64 = 2.0;
/// A multiple of the period of each common oscillator whose population does not show its period.
const USUAL_PERIODS: u32 = 12;
/// A box that grows past this many times its margin holds more than a spaceship.
const MOST_MARGINS: i64 = 32;
/// One attempt gives up after it has stepped this many tiles for a day.
const MOST_TILE_DAYS: usize = 1 << 19;
/// Comparing this many pairs of boxes takes about as long as stepping a tile.
const PAIRS_PER_TILE_DAY: usize = 16;

/// One attempt at a proof.
pub struct Attempt<'a> {
    laws: &'a Arc<Laws>,
    /// Cells within this distance of a spaceship count as part of it.
    margin: i64,
    /// How many days a spaceship is given to come back.
    most_days: u32,
    tile_days_left: usize,
}

impl<'a> Attempt<'a> {
    pub fn new(laws: &'a Arc<Laws>, margin: i64, most_days: u64) -> Self {
        let most_days = most_days.min(MAX_PERIOD.into()) as u32;
        Self { laws, margin, most_days, tile_days_left: MOST_TILE_DAYS }
    }

    /// The spaceships and the ash of a world whose population repeats with `period`, if it has
    /// settled. A world that moves or stays as one has not.
    pub fn parts(mut self, world: &Grid, period: u32) -> Option<Vec<Part>> {
        let mut ash_period = common_period(period, USUAL_PERIODS).unwrap_or(period);
        let mut later = world.clone();
        for _ in 0..ash_period {
            self.step(&mut later)?;
        }
        let mut ash = world.clone();
        let (mut parts, mut tracks, mut oscillators) = (Vec::new(), Vec::new(), Vec::new());
        for (key, _) in world.occupied().filter(|&(key, block)| block != later.block(key)) {
            while let Some(seed) = ash.block(key).without(later.block(key)).cells(key).next() {
                let cells = self.around(seed, &ash)?;
                ash.clear(cells.bounds?);
                let mut places = Vec::new();
                let part =
                    self.follow(cells, self.most_days, |grid| places.extend(grid.bounds()))?;
                if part.shift == Cell::ORIGIN {
                    ash_period = common_period(ash_period, part.period)?;
                    oscillators.push(part);
                } else {
                    tracks.push(Track::of(&part, &places));
                    parts.push(part);
                }
            }
        }
        for oscillator in oscillators {
            ash.add(oscillator.cells.tiles()).ok()?;
        }
        let velocity = tracks.first()?.velocity;
        if ash.population() == 0 && tracks.iter().all(|track| track.velocity == velocity) {
            return None;
        }
        let spaceships = tracks.len();
        parts.push(self.follow_ash(&ash, ash_period, &mut tracks)?);
        self.spend(spaceships * tracks.len() / PAIRS_PER_TILE_DAY)?;
        let meets_later = |at: usize| tracks[at + 1..].iter().any(|other| tracks[at].meets(other));
        (!(0..spaceships).any(meets_later)).then_some(parts)
    }

    /// Runs the ash until it comes back, and adds a track for its cells in each tile.
    fn follow_ash(&mut self, ash: &Grid, most_days: u32, tracks: &mut Vec<Track>) -> Option<Part> {
        let mut places: BTreeMap<TileKey, Region> = BTreeMap::new();
        let part = self.follow(Snapshot::of(ash), most_days, |grid| {
            for (key, block) in grid.occupied() {
                if let Some(bounds) = block.bounds(key) {
                    let place = places.entry(key).or_insert(bounds);
                    *place = place.union(bounds);
                }
            }
        })?;
        tracks.extend(places.into_values().map(|place| Track::of(&part, &[place])));
        (part.shift == Cell::ORIGIN).then_some(part)
    }

    /// The cells in the smallest box around `seed` that has an empty margin.
    fn around(&self, seed: Cell, grid: &Grid) -> Option<Snapshot> {
        let margin = Cell { x: self.margin, y: self.margin };
        let mut bounds = Region::spanning(seed, seed);
        while bounds.width().max(bounds.height()) <= MOST_MARGINS * self.margin {
            let wider =
                Region::spanning(bounds.top_left() - margin, bounds.bottom_right() + margin);
            let cells = Snapshot::within(grid, wider);
            if cells.bounds? == bounds {
                return Some(cells);
            }
            bounds = cells.bounds?;
        }
        None
    }

    /// Runs cells by themselves until they come back, and shows `visit` each day of the cycle.
    fn follow(
        &mut self,
        cells: Snapshot,
        most_days: u32,
        mut visit: impl FnMut(&Grid),
    ) -> Option<Part> {
        let mut grid = cells.to_grid(self.laws).ok()?;
        let mut suspect = 0;
        for period in 1..=most_days {
            visit(&grid);
            self.step(&mut grid)?;
            if let Some(shift) = cells.shift_in(&grid, &mut suspect) {
                return Some(Part { cells: Arc::new(cells), period, shift });
            }
        }
        None
    }

    fn step(&mut self, grid: &mut Grid) -> Option<()> {
        self.spend(grid.tile_count() as usize)?;
        grid.step().ok()
    }

    fn spend(&mut self, tile_days: usize) -> Option<()> {
        self.tile_days_left = self.tile_days_left.checked_sub(tile_days)?;
        Some(())
    }
}

/// A box that moves steadily. Each array is for x and y.
struct Track {
    least: [f64; 2],
    most: [f64; 2],
    /// In cells a day.
    velocity: [f64; 2],
}

impl Track {
    /// The track that holds a part, which is at `places` on the days from today on.
    fn of(part: &Part, places: &[Region]) -> Self {
        let axes = |cell: Cell| [cell.x as f64, cell.y as f64];
        let velocity = axes(part.shift).map(|cells| cells / f64::from(part.period));
        let mut track = Self { least: [f64::MAX; 2], most: [f64::MIN; 2], velocity };
        for (day, place) in (0..).zip(places) {
            for (axis, speed) in velocity.into_iter().enumerate() {
                let moved = speed * f64::from(day);
                track.least[axis] = track.least[axis].min(axes(place.top_left())[axis] - moved);
                track.most[axis] = track.most[axis].max(axes(place.bottom_right())[axis] - moved);
            }
        }
        track
    }

    /// Whether the two boxes are ever in contact, from today on.
    fn meets(&self, other: &Self) -> bool {
        const ROUNDING: f64 = 0.25;
        // The days on which neither lies beyond the other along any axis so far.
        let (mut from, mut until) = (0.0, f64::MAX);
        for (a, b, axis) in [(self, other, 0), (other, self, 0), (self, other, 1), (other, self, 1)]
        {
            let gap = a.least[axis] - b.most[axis] - CONTACT - ROUNDING;
            let closing = b.velocity[axis] - a.velocity[axis];
            if closing > 0.0 {
                from = f64::max(from, gap / closing);
            } else if gap > 0.0 {
                return false;
            } else if closing < 0.0 {
                until = f64::min(until, gap / closing);
            }
        }
        from <= until
    }
}
