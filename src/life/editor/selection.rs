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
}

impl Step {
    fn is_shown_by(&self, life: &Life) -> bool {
        let (Piece { frame, cells }, beneath) = (&self.piece, &self.beneath);
        let is_same = || {
            let both = open_world([placing(cells), placing(beneath)]).ok()?;
            Some(Piece::lift(&both, *frame).ok()? == Piece::lift(life, *frame).ok()?)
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
        if !self.is_carrying {
            self.remember(Step { piece: old, beneath: uncovered, day });
        }
        self.remember(Step { piece, beneath, day });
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
        let is_shown = |&step: &usize| self.trail.get(step).is_some_and(|it| it.is_shown_by(life));
        if let Some(step) = { nearest_first }.find(is_shown) {
            self.go_to(step);
        }
    }

    /// What is left of it on the board. If its cells have been changed by other means, it is again
    /// simply all that lies in its frame.
    pub fn fitted_to(mut self, life: &Life) -> Option<Self> {
        self.region = self.region.intersection(life.board().unwrap_or(Region::PLANE))?;
        self.is_carrying = self
            .step()
            .is_some_and(|step| step.piece.frame == self.region && step.is_shown_by(life));
        Some(self)
    }
}

fn open_world(commands: impl IntoIterator<Item = Option<Command>>) -> Result<Life, Refusal> {
    world_of([Command::Edges(Edges::Open)].into_iter().chain(commands.into_iter().flatten()))
}
