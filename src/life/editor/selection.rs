//! A selection carries its cells over the others without harming them.
//!
//! Each change is made with plain commands: clear the frame, put back what lay beneath, and add the
//! cells in their new place. The world is always whole, so there is no moment of putting down.

use super::piece::{Change, Piece, placing, world_of};
use crate::Refusal;
use crate::life::model::Located;
use crate::life::{Command, Edges, Life, Region};

/// So many steps, of so many cells in all, are remembered for undo and redo.
const MOST_STEPS: usize = 1000;
const MOST_CELLS: u64 = 4_000_000;

pub struct Selection {
    region: Region,
    /// Oldest first.
    trail: Vec<Step>,
    /// The step that the world last showed.
    latest: usize,
    /// Whether it still does.
    is_carrying: bool,
}

/// One place on a selection's way.
#[derive(Clone)]
struct Step {
    piece: Piece,
    /// The other cells in its frame.
    beneath: Located,
    day: u64,
    /// Of the whole world. A piece that lies wholly on other cells leaves no trace in its frame.
    population: u64,
}

impl Step {
    fn is_shown_by(&self, life: &Life) -> bool {
        let frame = self.piece.frame;
        let is_same = || {
            let both = overlaid(&self.piece.cells, &self.beneath).ok()?;
            Some(Piece::lift(&both, frame).ok()? == Piece::lift(life, frame).ok()?)
        };
        self.day == life.days() && is_same() == Some(true)
    }
}

impl Selection {
    pub fn new(region: Region) -> Self {
        Self { region, trail: Vec::new(), latest: 0, is_carrying: false }
    }

    pub fn region(&self) -> Region {
        self.region
    }

    fn step(&self) -> Option<&Step> {
        self.trail.get(self.latest).filter(|_| self.is_carrying)
    }

    /// The cells that it carries, if there are others in its frame.
    pub fn passing(&self) -> Option<&Piece> {
        self.step().filter(|step| !step.beneath.pattern.is_empty()).map(|step| &step.piece)
    }

    /// The commands that erase its cells, and leave those that it is passing over.
    pub fn erasing(&self, life: &Life) -> Vec<Command> {
        let occupied = life.bounds().and_then(|bounds| bounds.intersection(self.region));
        let clearing = occupied.map(|region| Command::Fill(region, 0.0));
        clearing.into_iter().chain(self.step().and_then(|step| placing(&step.beneath))).collect()
    }

    /// The cells that a change would act on.
    pub fn piece(&self, life: &Life) -> Result<Piece, Refusal> {
        match self.step() {
            Some(step) => Ok(step.piece.clone()),
            None => Piece::lift(life, self.region),
        }
    }

    /// Goes to where `change` takes it, and returns the commands that bring its cells along.
    pub fn change(&mut self, change: Change, life: &Life) -> Result<Vec<Command>, Refusal> {
        let (old, day) = (self.piece(life)?, life.days());
        let piece = old.changed(change, life, life.edges())?;
        if old.cells.pattern.is_empty() {
            *self = Self::new(piece.frame);
            return Ok(Vec::new());
        }
        if piece == old {
            return Ok(Vec::new());
        }
        let uncovered = self.step().map(|step| step.beneath.clone()).unwrap_or_default();
        let lifting = [Some(Command::Fill(old.frame, 0.0)), placing(&uncovered)];
        let ahead = placing(&Piece::lift(life, piece.frame)?.cells);
        let beneath = open_world([ahead].into_iter().chain(lifting.clone()))?.locate(piece.frame);

        let mut commands = Vec::new();
        if piece.cells != old.cells {
            commands.extend(lifting.into_iter().flatten().chain(placing(&piece.cells)));
            // The world would otherwise forget the name of cells that were lifted out of it.
            if !life.comments().is_empty() && !piece.cells.pattern.is_empty() {
                commands.push(Command::Comments(life.comments().into()));
            }
        }
        let added = |piece: &Piece, beneath: &Located| -> Result<u64, Refusal> {
            Ok(overlaid(&piece.cells, beneath)?.population() - beneath.pattern.population())
        };
        let population = life
            .population()
            .saturating_sub(added(&old, &uncovered)?)
            .saturating_add(added(&piece, &beneath)?);
        if !self.is_carrying {
            self.remember(Step {
                piece: old,
                beneath: uncovered,
                day,
                population: life.population(),
            });
        }
        self.remember(Step { piece, beneath, day, population });
        Ok(commands)
    }

    fn remember(&mut self, step: Step) {
        self.trail.truncate(self.latest + 1);
        let mut cells = 0;
        let kept = self.trail.iter().rev().take(MOST_STEPS).take_while(|step| {
            cells += step.piece.cells.pattern.population() + step.beneath.pattern.population();
            cells <= MOST_CELLS
        });
        let surplus = self.trail.len() - kept.count();
        self.trail.drain(..surplus);
        self.trail.push(step);
        self.go_to(self.trail.len() - 1);
    }

    fn go_to(&mut self, step: usize) {
        self.latest = step;
        self.is_carrying = true;
        self.region = self.trail[step].piece.frame;
    }

    /// After an undo or a redo, goes to where its cells are now.
    pub fn retrace(&mut self, life: &Life) {
        let nearest_first = (0..self.trail.len())
            .flat_map(|by| [self.latest.wrapping_sub(by), self.latest + by + 1]);
        let find = |is_exact: bool| {
            nearest_first.clone().find(|&step| {
                let step = self.trail.get(step);
                let step = step.filter(|it| !is_exact || it.population == life.population());
                step.is_some_and(|it| it.is_shown_by(life))
            })
        };
        if let Some(step) = find(true).or_else(|| find(false)) {
            self.go_to(step);
        }
    }

    /// What is left of it on the board. If its cells have been changed by other means, it is again
    /// simply all that lies in its frame.
    pub fn fitted_to(mut self, life: &Life) -> Option<Self> {
        self.region = self.region.intersection(life.area())?;
        self.is_carrying = self
            .step()
            .is_some_and(|step| step.piece.frame == self.region && step.is_shown_by(life));
        Some(self)
    }
}

fn overlaid(cells: &Located, beneath: &Located) -> Result<Life, Refusal> {
    open_world([placing(cells), placing(beneath)])
}

fn open_world(commands: impl IntoIterator<Item = Option<Command>>) -> Result<Life, Refusal> {
    world_of([Command::Edges(Edges::Open)].into_iter().chain(commands.into_iter().flatten()))
}
