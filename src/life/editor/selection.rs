//! A selection carries its cells over the others without harming them.
//!
//! Each change is made with plain commands: clear the frame, put back what lay beneath, and add the
//! cells in their new place. So the world is always complete, and nothing needs to be put down.

use super::piece::{Change, Piece, check_size, placing};
use crate::Refusal;
use crate::life::{Command, Life, Pattern, Region};

/// The most memory that is spent on remembering steps for undo and redo.
const MOST_HISTORY_BYTES: usize = 8 << 20;

pub struct Selection {
    region: Region,
    /// The places that the selection has been in, oldest first.
    history: Vec<Step>,
    /// The step that the world last showed.
    latest: usize,
    /// Whether the world still shows that step.
    is_carrying: bool,
}

#[derive(Clone)]
struct Step {
    piece: Piece,
    /// The other cells in the piece's frame.
    beneath: Pattern,
    /// The piece and the cells beneath it.
    both: Pattern,
    day: u64,
    /// Of the whole world. A piece that lies wholly on other cells leaves no trace in its frame.
    population: u64,
}

impl Step {
    /// `others` is the population of the world without the piece.
    fn new(piece: Piece, beneath: Pattern, others: u64, day: u64) -> Result<Self, Refusal> {
        check_size(piece.cells.bounds().unwrap_or(piece.frame), piece.cells.population())?;
        let mut both = piece.cells.clone();
        both.add(&beneath)?;
        let population = others.saturating_add(both.population() - beneath.population());
        Ok(Self { piece, beneath, both, day, population })
    }

    fn is_shown_by(&self, life: &Life) -> bool {
        self.day == life.days() && life.cells_in(self.piece.frame) == self.both
    }
}

impl Selection {
    pub fn new(region: Region) -> Self {
        Self { region, history: Vec::new(), latest: 0, is_carrying: false }
    }

    /// The selection of a piece that is about to be added to `life`. Unless it is too large to be
    /// moved, it will leave the cells beneath it behind.
    pub fn pasted(piece: Piece, life: &Life) -> Self {
        let mut selection = Self::new(piece.frame);
        if let Ok(beneath) = Piece::lift(life, piece.frame)
            && let Ok(step) = Step::new(piece, beneath.cells, life.population(), life.days())
        {
            selection.remember(step);
        }
        selection
    }

    pub fn region(&self) -> Region {
        self.region
    }

    fn step(&self) -> Option<&Step> {
        if self.is_carrying { self.history.get(self.latest) } else { None }
    }

    /// The cells that the selection carries, if there are others in its frame.
    pub fn passing(&self) -> Option<&Pattern> {
        self.step().filter(|step| !step.beneath.is_empty()).map(|step| &step.piece.cells)
    }

    /// The commands that erase the selection's cells, and leave those that it is passing over.
    pub fn erasing(&self, life: &Life) -> Vec<Command> {
        let occupied = life.bounds().and_then(|bounds| bounds.intersection(self.region));
        let clearing = occupied.map(|region| Command::Fill(region, 0.0));
        clearing.into_iter().chain(self.step().and_then(|step| placing(&step.beneath))).collect()
    }

    /// The cells that a change would act on.
    pub fn piece(&self, life: &Life) -> Result<Piece, Refusal> {
        self.step().map_or_else(|| Piece::lift(life, self.region), |step| Ok(step.piece.clone()))
    }

    /// Goes to where `change` takes it, and returns the commands that bring its cells along.
    pub fn change(&mut self, change: Change, life: &Life) -> Result<Vec<Command>, Refusal> {
        let old = self.piece(life)?;
        let new = old.changed(change, life, life.edges())?;
        if old.cells.is_empty() {
            *self = Self::new(new.frame);
            return Ok(Vec::new());
        }
        let uncovered = self.step().map(|step| step.beneath.clone()).unwrap_or_default();
        let others = life.population() - life.cells_in(old.frame).population();
        let others = others + uncovered.population();
        let mut beneath = Piece::lift(life, new.frame)?.cells;
        beneath.clear(old.frame);
        beneath.add(&uncovered.cropped(new.frame))?;

        let mut commands = Vec::new();
        if new.cells != old.cells {
            commands.extend(self.erasing(life).into_iter().chain(placing(&new.cells)));
            // The world would otherwise forget the name of cells that were lifted out of it.
            if !life.comments().is_empty() && !new.cells.is_empty() {
                commands.push(Command::Comments(life.comments().into()));
            }
        }
        let after = Step::new(new, beneath, others, life.days())?;
        self.remember(Step::new(old, uncovered, others, life.days())?);
        self.remember(after);
        Ok(commands)
    }

    fn remember(&mut self, step: Step) {
        self.history.truncate(self.latest + 1);
        let mut bytes = 0;
        let surplus = self.history.iter().rposition(|step| {
            bytes += step.both.bytes() + step.beneath.bytes();
            bytes > MOST_HISTORY_BYTES
        });
        self.history.drain(..surplus.unwrap_or(0));
        self.history.push(step);
        self.go_to(self.history.len() - 1);
    }

    fn go_to(&mut self, step: usize) {
        self.latest = step;
        self.is_carrying = true;
        self.region = self.history[step].piece.frame;
    }

    /// After an undo or a redo, goes to the nearest step that the world shows.
    pub fn retrace(&mut self, life: &Life) {
        let is_shown = |step: &Step| step.population == life.population() && step.is_shown_by(life);
        let mut nearest_first: Vec<usize> = (0..self.history.len()).collect();
        nearest_first.sort_by_key(|step| step.abs_diff(self.latest));
        if let Some(step) = nearest_first.into_iter().find(|&it| is_shown(&self.history[it])) {
            self.go_to(step);
        }
    }

    /// What is left of the selection on the board. If its cells have been changed by other means,
    /// it is again simply all that lies in its frame.
    pub fn fitted_to(mut self, life: &Life) -> Option<Self> {
        self.region = self.region.intersection(life.area())?;
        let is_shown = |step: &Step| step.piece.frame == self.region && step.is_shown_by(life);
        self.is_carrying = self.step().is_some_and(is_shown);
        Some(self)
    }
}
