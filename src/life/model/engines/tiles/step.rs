//! One day of the grid. Everything is inlined, so that it is compiled anew for each instruction set.

use std::ops::Range;

use super::{Frontier, Grid, Layer, Tile};
use crate::Refusal;
use crate::life::model::engines::logic::{
    CompiledRule, Conway, Logic, Neighbourhoods, Triples, triples,
};
use crate::life::model::engines::topology::{Extent, Frame, Topology};
use crate::life::model::engines::vector::{Kernel, Lanes};
use crate::life::model::limits::{check_tile_count, distance_to_rim};
use crate::life::model::tile::{Block, Footprint, SIDE, set_bits};

/// Sweeping only now and then spares a tile that life keeps brushing against from being freed
/// and made again every day.
const DAYS_PER_SWEEP: u32 = 32;

/// A day's cost in nanoseconds: a fixed part, a part for each tile, and a part for each awake tile
/// on top of its kernel.
const DAY_COST: u64 = 100;
const TILE_COST: u64 = 1;
const AWAKE_TILE_COST: u64 = 25;
/// The nanoseconds that it takes to make a tile and free it later.
const NEW_TILE_COST: u64 = 1000;

impl Grid {
    /// Advances one day, or refuses and changes nothing.
    pub fn step(&mut self) -> Result<(), Refusal> {
        // The tiles would treat the end of the open plane as a dead edge.
        if self.has_reached_rim {
            distance_to_rim(self.bounds())?;
        }
        let new_tiles = self.frontier.len() as u64;
        check_tile_count(self.tile_count() + new_tiles)?;
        while let Some((&key, _)) = self.frontier.first_key_value() {
            self.insert(key);
        }
        let awake_tiles = self.laws.instructions.run(&mut *self);
        self.cost = DAY_COST
            + self.tile_count() * TILE_COST
            + new_tiles * NEW_TILE_COST
            + awake_tiles * (AWAKE_TILE_COST + self.laws.kernel_cost());
        self.today.awake.fill(0);
        std::mem::swap(&mut self.today, &mut self.yesterday);
        self.days_since_sweep = (self.days_since_sweep + 1) % DAYS_PER_SWEEP;
        if self.days_since_sweep == 0 {
            self.sweep();
        }
        Ok(())
    }
}

/// Writes tomorrow over yesterday, wherever today is awake.
impl Kernel for &mut Grid {
    /// The number of tiles that were awake.
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let Grid { laws, tiles, today, yesterday, frontier, wires, days_since_sweep, .. } = self;
        let is_backwards = *days_since_sweep % 2 == 1;
        let topology = laws.topology;
        let day = Day { topology, tiles, today, tomorrow: yesterday, frontier, is_backwards };
        match &laws.compiled {
            CompiledRule::Conway => day.compute::<L>(Conway),
            CompiledRule::ByTotal(by_total) => day.compute::<L>(by_total),
            CompiledRule::Circuit(circuit) => day.compute::<L>(circuit.on(wires)),
        }
    }
}

struct Day<'a> {
    topology: Topology,
    tiles: &'a [Tile],
    today: &'a Layer,
    tomorrow: &'a mut Layer,
    frontier: &'a mut Frontier,
    /// Every other day goes backwards, starting with the tiles that are still in the cache.
    is_backwards: bool,
}

impl Day<'_> {
    #[inline(always)]
    fn compute<L: Lanes>(self, mut logic: impl Logic) -> u64 {
        let Self { topology, tiles, today, tomorrow, frontier, is_backwards } = self;
        let mut computed = 0;
        let batches = today.awake.len().div_ceil(64);
        for turn in 0..batches {
            let first = 64 * if is_backwards { batches - 1 - turn } else { turn };
            let batch = &today.awake[first..today.awake.len().min(first + 64)];
            // Looking at 64 tiles at a go makes those that sleep all but free.
            let awake_slots =
                (0..).zip(batch).fold(0, |bits, (bit, &rows)| bits | u64::from(rows != 0) << bit);
            for slot in set_bits(awake_slots).map(|bit| first + bit) {
                let (tile, blocks) = (&tiles[slot], &today.blocks);
                let [nw, n, ne, w, c, e, sw, s, se] = tile.neighbours;
                let (north, south) =
                    (Strip::new(blocks, [nw, n, ne]), Strip::new(blocks, [sw, s, se]));
                let mut day = TileDay {
                    logic: &mut logic,
                    strips: [north, Strip::new(blocks, [w, c, e]), south],
                    out: &mut tomorrow.blocks[slot],
                    population: tomorrow.populations[slot],
                    changed: Footprint::default(),
                };
                day.compute::<L>(tile.frame, today.awake[slot]);
                let TileDay { population, changed, .. } = day;
                tomorrow.set_population(slot, population);
                tile.wake_around(changed, &mut tomorrow.awake, topology, frontier);
                computed += 1;
            }
        }
        computed
    }
}

const LAST: u8 = SIDE as u8 - 1;

/// Three tiles side by side, from west to east.
#[derive(Clone, Copy)]
struct Strip<'a>([&'a Block; 3]);

impl<'a> Strip<'a> {
    #[inline(always)]
    fn new(blocks: &'a [Block], [west, center, east]: [u32; 3]) -> Self {
        Self([&blocks[west as usize], &blocks[center as usize], &blocks[east as usize]])
    }

    /// The triples of the middle tile's rows from `y`.
    #[inline(always)]
    fn rows<L: Lanes>(self, y: usize, columns: Extent) -> Triples<L> {
        let [west, center, east] = self.0;
        // Cells off the board are dead, so each pair of shifts leaves just the adjoining cell.
        let west = L::load(&west.0[y..]).shifted_down(columns.before).shifted_up(columns.first);
        let east = L::load(&east.0[y..]).shifted_up(LAST - columns.after);
        let (east, rows) = (east.shifted_down(LAST - columns.last), L::load(&center.0[y..]));
        triples(rows.shifted_up(1) | west, rows, rows.shifted_down(1) | east)
    }

    /// The triples of row `y` alone, in every lane.
    #[inline(always)]
    fn row<L: Lanes>(self, y: usize, columns: Extent) -> Triples<L> {
        let [a, b, c, d, e] = self.rows::<u64>(y % SIDE, columns);
        [L::repeated(a), L::repeated(b), L::repeated(c), L::repeated(d), L::repeated(e)]
    }
}

/// One tile's share of a day, 64 cells to a word and several words to a register.
struct TileDay<'a, R> {
    logic: &'a mut R,
    /// Today's cells of the tile and the eight around it, from north to south.
    strips: [Strip<'a>; 3],
    /// The cells of the day before yesterday, to be written over, and their number.
    out: &'a mut Block,
    population: u16,
    /// Where `out` has changed.
    changed: Footprint,
}

impl<R: Logic> TileDay<'_, R> {
    /// Computes at least the `awake` rows, of which there is one or more.
    #[inline(always)]
    fn compute<L: Lanes>(&mut self, frame: Frame, awake: u64) {
        let mut span = awake.trailing_zeros() as usize..SIDE - awake.leading_zeros() as usize;
        // Given as constants, the usual frame and span let the compiler drop all that edges need.
        // That is worth some needless rows, the more so the wider the register.
        let is_usual = R::IS_COMMON && frame == Frame::WHOLE;
        if is_usual && span.len() > if L::ROWS < 4 { SIDE * 3 / 4 } else { SIDE / 4 } {
            return self.compute_span::<L>(Frame::WHOLE, 0..SIDE);
        }
        if frame.rows == Frame::WHOLE.rows {
            let count = span.len().next_multiple_of(L::ROWS);
            let top = span.start.min(SIDE - count);
            span = top..top + count;
        }
        if is_usual {
            return self.compute_span::<L>(Frame::WHOLE, span);
        }
        // No row off the board may be written, so those that do not fill a register go one by one.
        let split = span.end - span.len() % L::ROWS;
        if span.start < split {
            self.compute_span::<L>(frame, span.start..split);
        }
        if split < span.end {
            self.compute_span::<u64>(frame, split..span.end);
        }
    }

    /// Goes down a whole number of registers, so that each row's triples are worked out only once.
    #[inline(always)]
    fn compute_span<L: Lanes>(&mut self, Frame { columns, rows }: Frame, span: Range<usize>) {
        let ([north, middle, south], top, count) = (self.strips, span.start, span.len());
        let mut before = match top == usize::from(rows.first) {
            true => north.row::<L>(rows.before.into(), columns),
            false => middle.row(top - 1, columns),
        };
        let last = match span.end - 1 == usize::from(rows.last) {
            true => south.row(rows.after.into(), columns),
            false => middle.row(span.end, columns),
        };
        let (mut here, mut next) = (middle.rows(top, columns), Block::EMPTY);
        for y in L::registers(count - L::ROWS) {
            let after = middle.rows(top + y + L::ROWS, columns);
            self.logic.feed(y, Neighbourhoods::new(before, here, after), &mut next);
            (before, here) = (here, after);
        }
        self.logic.feed(count - L::ROWS, Neighbourhoods::new(before, here, last), &mut next);
        self.logic.finish::<L>(count, &mut next);
        self.write::<L>(&next, columns, span);
    }

    /// Writes the first rows of `next` over the `span` of the tile, and notes what that changes.
    #[inline(always)]
    fn write<L: Lanes>(&mut self, next: &Block, columns: Extent, span: Range<usize>) {
        let [mut written, mut replaced, mut changes] = [L::repeated(0); 3];
        for y in L::registers(span.len()) {
            let new = L::load(&next.0[y..]) & L::repeated(columns.mask());
            let old = L::load(&self.out.0[span.start + y..]);
            new.store(&mut self.out.0[span.start + y..]);
            (written, replaced) = (written.tally(new), replaced.tally(old));
            self.changed.rows |= (new ^ old).occupied() << (span.start + y);
            changes = changes | new ^ old;
        }
        self.changed.columns |= changes.merged();
        // For a whole tile, the compiler leaves out the counting of the old cells.
        let kept = if span.len() == SIDE { 0 } else { self.population - replaced.total() };
        self.population = kept + written.total();
    }
}
