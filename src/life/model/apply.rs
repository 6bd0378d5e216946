//! What each command does to a world. A command is checked in full before anything changes.

use std::sync::Arc;

use super::command::{Command, MAX_DAY};
use super::engines::Topology;
use super::geometry::{Cell, Edges, MAX_COORDINATE, Region, Size};
use super::life::Life;
use super::limits::check_tile_count;
use super::pattern::Pattern;
use super::plot::Plot;
use super::tile::{Block, TileKey};
use crate::{Random, Refusal, refuse};

/// The binary digits of a fill's chance that count.
const CHANCE_BITS: u32 = 24;

/// Where the cells that the comments describe were on a day.
#[derive(Clone, Copy, Debug)]
pub struct NamedCells {
    region: Region,
    day: u64,
}

impl Life {
    /// Carries out a command, and drops the comments if it leaves none of their cells.
    pub(super) fn edit(&mut self, command: &Command) -> Result<(), Refusal> {
        /// More cells than this are not searched at every stroke.
        const MOST_SEARCHED: u64 = 10_000;
        let today = |life: &Self| Some(NamedCells { region: life.bounds()?, day: life.days() });
        let named = match self.named {
            Some(earlier) if earlier.day != self.days() => today(self),
            named => named,
        };
        self.carry_out(command)?;
        let is_gone = named.is_none_or(|NamedCells { region, .. }| match command {
            Command::Fill(filled, _) if filled.encloses(region) => true,
            _ => self.population() <= MOST_SEARCHED && self.extract(region).is_empty(),
        });
        let is_renamed = matches!(command, Command::Comments(_));
        if self.named.is_some() && is_gone && !is_renamed {
            self.comments = Arc::default();
        }
        self.named = match named {
            _ if self.comments.is_empty() => None,
            Some(_) if !is_renamed => named,
            _ => today(self),
        };
        Ok(())
    }

    fn carry_out(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Size(size) => self.resize(size)?,
            Command::Edges(edges) => self.set_edges(edges)?,
            Command::Rule(rule) => self.engine.set_laws(rule, self.engine.laws.topology)?,
            Command::Set(cell, is_alive) => self.set(cell, is_alive)?,
            Command::Reset => {
                self.engine.clear(Region::PLANE);
                self.days = 0;
                self.plot = Plot::default();
                self.comments = Arc::default();
            }
            Command::KeepSize => self.keeps_size = true,
            Command::Day(day) if day > MAX_DAY => refuse!("the day must be at most {MAX_DAY}"),
            Command::Day(day) => {
                self.days = day;
                self.plot.forget_samples();
            }
            Command::Fill(region, percent) => self.fill(region, percent)?,
            Command::Cells(at, ref pattern) => self.add(at, pattern)?,
            Command::Comments(ref comments) => self.comments = Arc::from(&**comments),
        }
        Ok(())
    }

    fn resize(&mut self, size: Size) -> Result<(), Refusal> {
        if Size::checked(size.width.into(), size.height.into()).is_none() {
            refuse!("a board's sides must be from 1 to {}, not {size}", Size::MAX_SIDE);
        }
        self.engine.set_laws(self.rule(), Topology::new(size, self.edges))?;
        self.size = size;
        Ok(())
    }

    fn set_edges(&mut self, edges: Edges) -> Result<(), Refusal> {
        let topology = Topology::new(self.size, edges);
        if self.engine.bounds().is_some_and(|bounds| !topology.area.encloses(bounds)) {
            refuse!("live cells lie outside a {} board: set a larger size first", self.size);
        }
        self.engine.set_laws(self.rule(), topology)?;
        self.edges = edges;
        Ok(())
    }

    fn set(&mut self, cell: Cell, is_alive: bool) -> Result<(), Refusal> {
        if !self.area().contains(cell) {
            return Err(self.outside(&format!("the cell ({}, {})", cell.x, cell.y)));
        }
        if is_alive {
            return self.engine.add_cell(cell);
        }
        self.engine.clear(Region::spanning(cell, cell));
        Ok(())
    }

    fn fill(&mut self, region: Region, percent: f64) -> Result<(), Refusal> {
        if !(0.0..=100.0).contains(&percent) {
            refuse!("the percentage must be from 0 to 100, not {percent}");
        }
        let Some(region) = region.intersection(self.area()) else {
            return Err(self.outside("the region"));
        };
        let chance = (percent / 100.0 * f64::from(1 << CHANCE_BITS) + 0.5) as u32;
        if chance == 0 {
            self.engine.clear(region);
            return Ok(());
        }
        check_tile_count(TileKey::count_covering(region))?;
        // A refused fill must not have drawn anything.
        let mut random = self.random.clone();
        let soup = TileKey::covering(region).map(|key| {
            let mask = Block::mask(key, region);
            (key, Block(mask.0.map(|row| random_cells(&mut random, chance, row))))
        });
        self.engine.add(&Pattern::from_tiles(soup), Some(region))?;
        self.random = random;
        self.is_random |= chance < 1 << CHANCE_BITS;
        Ok(())
    }

    fn add(&mut self, at: Cell, pattern: &Pattern) -> Result<(), Refusal> {
        let region = pattern.region_at(at).unwrap_or(Region::spanning(at, at));
        let area = if pattern.is_empty() { Region::PLANE } else { self.area() };
        if !area.encloses(region) {
            return Err(self.outside("a live cell of the pattern"));
        }
        self.engine.add(&pattern.moved(at), None)
    }

    fn outside(&self, what: &str) -> Refusal {
        Refusal::new(match self.edges {
            Edges::Open => format!("{what} lies past the limit of coordinates, ±{MAX_COORDINATE}"),
            _ => format!("{what} is off the {} board", self.size),
        })
    }
}

/// The cells of `mask`, each alive `chance` times in 2^[`CHANCE_BITS`]. `chance` is not 0.
///
/// ANDing with random bits halves a chance, and ORing halves it and adds a half. So the chance's
/// binary digits, lowest first, spell out how to make it for 64 cells at once.
fn random_cells(random: &mut Random, chance: u32, mask: u64) -> u64 {
    if mask == 0 || chance == 1 << CHANCE_BITS {
        return mask;
    }
    mask & (chance.trailing_zeros()..CHANCE_BITS).fold(0, |cells, digit| {
        if chance >> digit & 1 == 1 { cells | random.bits() } else { cells & random.bits() }
    })
}
