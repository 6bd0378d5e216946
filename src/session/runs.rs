//! A scene's current run, and those that undo and redo can reach. This is the one place where a run
//! ends or is cut short, and the run is always saved and set aside first.

use super::run::Run;
use super::services::{Effect, Services};
use crate::memory::Share;
use crate::model::{Model, Refusal, refuse};
use crate::scene::AppRequest;
use crate::storage::RedoLink;
use crate::timeline::{Driver, Extent, Grouping};
use crate::ui::input::Key;

/// At most so many runs wait for undo. Older ones are in their files.
const MOST_EARLIER: usize = 50;

/// How the model has changed without the scene watching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Jump {
    InTime,
    /// Between a run and its fork, which show the same world.
    AcrossFork,
    ToAnotherRun,
}

pub struct Runs<M: Model> {
    pub current: Run<M>,
    /// Those that undo goes back to. The nearest is last.
    earlier: Vec<Run<M>>,
    /// Those that undo has left, and redo goes on to. The nearest is last.
    later: Vec<Run<M>>,
}

impl<M: Model> Runs<M> {
    pub fn new(current: Run<M>) -> Self {
        Self { current, earlier: Vec::new(), later: Vec::new() }
    }

    /// Makes a run that has just been loaded the current one.
    pub fn begin(&mut self, mut run: Run<M>, services: &mut Services) {
        // If the run was read from the file of one that is still here, it takes that one's place.
        let is_twin = |other: &Run<M>| other.file.is_same_as(&run.file);
        let mut waiting = self.earlier.iter().chain(&self.later);
        let clock = waiting.find(|other| is_twin(other)).map(|twin| twin.clock);
        if let Some(index) = self.earlier.iter().position(is_twin) {
            self.earlier.remove(index);
            self.earlier.get_mut(index).unwrap_or(&mut self.current).orphaned();
        }
        run.clock = clock.unwrap_or(run.clock);
        run.share_help_of(&self.current);
        let mut old = std::mem::replace(&mut self.current, run);
        old.replaced();
        self.set_aside(old, Extent::Resumable, services);
    }

    /// Applies the user's command. In the past, that forks the run.
    pub fn act(
        &mut self,
        command: M::Command,
        grouping: Grouping,
        driver: &mut impl Driver<M>,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        let whole = (!self.current.timeline.is_at_end()).then(|| self.current.copy());
        self.current.timeline.act(command, grouping, driver)?;
        if let Some(whole) = whole {
            self.current.forked(whole.timeline.position(), &whole);
            self.set_aside(whole, Extent::Whole, services);
        }
        self.later.clear();
        self.current.acted();
        Ok(())
    }

    /// Forks the run before time goes on past an undo, so that what was undone is not lost.
    pub fn fork_at_undone(&mut self, services: &mut Services) {
        // An undo that is still on its way would put the fork behind the playhead.
        self.current.timeline.cancel_seek();
        if let Some(fork) = self.current.timeline.undone_from() {
            let whole = self.current.copy();
            self.current.timeline.drop_after(fork);
            self.current.forked(fork, &whole);
            // Only what was undone tells the two runs apart, so the old one's file shows it as done.
            self.set_aside(whole, Extent::Whole, services);
        }
    }

    fn set_aside(&mut self, mut run: Run<M>, extent: Extent, services: &mut Services) {
        run.set_aside(extent, services);
        if run.would_be_missed() {
            services.say(format!("Nothing is lost: {} goes back to what you had", Key::Ctrl('z')));
        }
        self.later.clear();
        let mut bytes = 0;
        let fitting = self.earlier.iter().rev().take(MOST_EARLIER - 1).take_while(|run| {
            bytes += run.timeline.bytes();
            bytes <= Share::EarlierRuns.bytes()
        });
        let surplus = self.earlier.len() - fitting.count();
        self.earlier.drain(..surplus);
        self.earlier.push(run);
    }

    pub fn can_undo(&self) -> bool {
        self.current.timeline.last_action().is_some() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.current.timeline.undo_depth() > 0 || self.current.redo.is_some()
    }

    /// Takes back the last action, or else the start of this run.
    pub fn undo(&mut self, services: &mut Services) -> Result<Jump, Refusal> {
        // Going to the end of this run may have redone actions since undo came back to it.
        if let Some(link) = &mut self.current.redo {
            link.undo_depth = link.undo_depth.min(self.current.timeline.undo_depth());
        }
        if !self.can_undo() {
            refuse!("nothing to undo. {} lists all runs", Key::Ctrl('o'));
        }
        let Some(mut earlier) = self.earlier.pop_if(|_| !self.current.has_own_action()) else {
            return self.current.timeline.undo().map(|()| Jump::InTime);
        };
        let (file, undo_depth) = (self.current.file.clone(), earlier.timeline.undo_depth());
        earlier.redo = Some(RedoLink { file, undo_depth });
        let jump = jump_across_start_of(&self.current);
        let run = self.swap(earlier, services);
        self.later.push(run);
        if jump == Jump::ToAnotherRun {
            services.say("Back to what you had before");
        }
        Ok(jump)
    }

    pub fn redo(&mut self, services: &mut Services) -> Result<Jump, Refusal> {
        let undo_depth = self.current.timeline.undo_depth();
        let Some(link) = self.current.redo.take_if(|link| undo_depth <= link.undo_depth) else {
            return self.current.timeline.redo().map(|()| Jump::InTime);
        };
        let Some(later) = self.later.pop() else {
            // This run was continued from its file, so the next is still in a file too.
            let open = link.file.path().map(AppRequest::Watch);
            services.effects.extend(open.map(Effect::Scene));
            return Ok(Jump::AcrossFork);
        };
        let run = self.swap(later, services);
        self.earlier.push(run);
        Ok(jump_across_start_of(&self.current))
    }

    /// Makes `run` the current one, and returns the one that was.
    fn swap(&mut self, mut run: Run<M>, services: &mut Services) -> Run<M> {
        run.returned_to(&mut self.current);
        self.current.set_aside(Extent::Resumable, services);
        std::mem::replace(&mut self.current, run)
    }
}

/// The jump between `run` and the run before it.
fn jump_across_start_of<M: Model>(run: &Run<M>) -> Jump {
    if run.is_fork() { Jump::AcrossFork } else { Jump::ToAnotherRun }
}
