//! Runs are set aside, never dropped. This is the one place where a run ends or is cut short, and
//! undo and redo cross from one run to the next here.

use super::run::Run;
use super::services::Services;
use crate::model::{Model, Refusal, refuse};
use crate::storage::RunFile;
use crate::timeline::{Driver, Extent, Grouping, Position};
use crate::ui::input::Key;

/// So many runs, within so much memory, wait for undo. Older ones are in their files.
const MOST_WAITING: usize = 50;
const MOST_WAITING_BYTES: usize = 64 << 20;

/// A run that undo has left.
struct Later<M: Model> {
    run: Run<M>,
    /// How much of the run before it was undone then. Redo comes back from there.
    undo_depth: usize,
}

/// Where an undo or a redo went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Went {
    WithinRun,
    ToAnotherRun,
}

pub struct Runs<M: Model> {
    pub front: Run<M>,
    earlier: Vec<Run<M>>,
    later: Vec<Later<M>>,
}

impl<M: Model> Runs<M> {
    pub fn new(front: Run<M>) -> Self {
        Self { front, earlier: Vec::new(), later: Vec::new() }
    }

    /// Puts a new run in front.
    pub fn begin(&mut self, mut run: Run<M>, services: &mut Services) {
        // A run that is opened from its file takes the place of the one that waits here.
        if let Some(twin) = self.earlier.iter().position(|it| it.file.is_same_as(&run.file)) {
            self.earlier.remove(twin);
            self.earlier.get_mut(twin).unwrap_or(&mut self.front).fork = None;
        }
        run.share_help_of(&self.front);
        let old = std::mem::replace(&mut self.front, run);
        self.set_aside(old, Extent::Resumable, services);
    }

    /// Applies the user's command. In the past, that makes a new run of what has been so far.
    pub fn act(
        &mut self,
        command: M::Command,
        grouping: Grouping,
        driver: &mut impl Driver<M>,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        let whole = (!self.front.timeline.is_at_end()).then(|| self.front.copy());
        self.front.timeline.act(command, grouping, driver)?;
        if let Some(whole) = whole {
            self.part_from(whole.timeline.position(), whole, services);
        }
        self.later.clear();
        self.front.file.set_spare(false);
        self.front.is_just_opened = false;
        self.front.contest.take_over();
        self.front.save_soon();
        Ok(())
    }

    /// Before time goes on past an undo: what was undone stays behind in the run that had it.
    pub fn leave_undone(&mut self, services: &mut Services) {
        // An undo that is still on its way would put the cut behind the playhead.
        self.front.timeline.cancel_seek();
        if let Some(fork) = self.front.timeline.undone_from() {
            let whole = self.front.copy();
            self.front.timeline.drop_after(fork);
            self.part_from(fork, whole, services);
            self.front.contest.take_over();
            self.front.save_soon();
        }
    }

    fn part_from(&mut self, fork: Position, whole: Run<M>, services: &mut Services) {
        // All that it has over the new run is ticks, and actions that the user took back.
        let last_wanted = whole.timeline.undone_from().unwrap_or(whole.timeline.end());
        whole.file.set_spare(last_wanted.commands == fork.commands);
        self.front.fork = Some(fork);
        self.front.is_just_opened = false;
        self.front.file = RunFile::new::<M>(None);
        // What was undone is what tells it from the new run, so its file shows that as done.
        self.set_aside(whole, Extent::Whole, services);
    }

    fn set_aside(&mut self, mut run: Run<M>, extent: Extent, services: &mut Services) {
        run.set_aside(extent, services);
        // A game that is over, or a scene that has only just opened, is no loss.
        let has_history = run.is_kept || run.timeline.last_tick() > 0;
        if has_history && !(run.contest.has_ended() && run.timeline.is_at_end()) {
            let undo = Key::Ctrl('z');
            services.say(format!("The run so far is set aside. {undo} returns to it"));
        }
        self.later.clear();
        let mut bytes = 0;
        let fitting = self.earlier.iter().rev().take(MOST_WAITING - 1).take_while(|run| {
            bytes += run.timeline.bytes();
            bytes <= MOST_WAITING_BYTES
        });
        let surplus = self.earlier.len() - fitting.count();
        self.earlier.drain(..surplus);
        self.earlier.push(run);
    }

    pub fn can_undo(&self) -> bool {
        self.front.timeline.last_action().is_some() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.front.timeline.undo_depth() > 0 || !self.later.is_empty()
    }

    /// Takes back the last action, or else the start of this run.
    pub fn undo(&mut self, services: &mut Services) -> Result<Went, Refusal> {
        // Going to the end of this run may have redone what was undone when it was come back to.
        if let Some(later) = self.later.last_mut() {
            later.undo_depth = later.undo_depth.min(self.front.timeline.undo_depth());
        }
        if !self.can_undo() {
            refuse!("nothing to undo. {} lists all runs", Key::Ctrl('o'));
        }
        // The action that a run parted with is its start, and those before are the earlier run's.
        let has_own_action =
            !self.front.is_just_opened && self.front.timeline.last_action() > self.front.fork;
        let Some(earlier) = self.earlier.pop_if(|_| !has_own_action) else {
            return self.front.timeline.undo().map(|()| Went::WithinRun);
        };
        let undo_depth = earlier.timeline.undo_depth();
        let run = self.swap(earlier, services);
        self.later.push(Later { run, undo_depth });
        let has_future = !self.front.timeline.is_at_end();
        services.say(if has_future {
            "Back in the earlier run. End goes to its end"
        } else {
            "Back in the earlier run"
        });
        Ok(Went::ToAnotherRun)
    }

    pub fn redo(&mut self, services: &mut Services) -> Result<Went, Refusal> {
        let undo_depth = self.front.timeline.undo_depth();
        let Some(later) = self.later.pop_if(|later| undo_depth <= later.undo_depth) else {
            return self.front.timeline.redo().map(|()| Went::WithinRun);
        };
        let run = self.swap(later.run, services);
        self.earlier.push(run);
        Ok(Went::ToAnotherRun)
    }

    fn swap(&mut self, mut run: Run<M>, services: &mut Services) -> Run<M> {
        // Saving it again makes it the newest, which is the one that Continue opens.
        if run.is_kept {
            run.save_soon();
        }
        run.file.set_spare(false);
        run.share_help_of(&self.front);
        self.front.is_just_opened = false;
        self.front.set_aside(Extent::Resumable, services);
        std::mem::replace(&mut self.front, run)
    }
}
