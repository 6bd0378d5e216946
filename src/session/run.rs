//! One run: one timeline, from one beginning, with one file. A run is told what has happened to it,
//! and decides by itself whether and when to be saved.

use std::time::Duration;

use super::clock::Clock;
use super::services::{Effect, Services};
use crate::model::Model;
use crate::storage::{RedoLink, RunFile, Stored};
use crate::timeline::{Extent, Position, Timeline, Transcript};

/// Long enough for a burst of actions to be one write.
const ACTION_DELAY: Duration = Duration::from_secs(2);
/// Ticks can be had again by waiting, so they are in less of a hurry.
const TICK_DELAY: Duration = Duration::from_secs(5);

/// Where a run came from. All the runs that are forked from it share this.
#[derive(Clone, Default)]
pub struct Origin {
    /// The path of the file that was opened.
    pub source: Option<String>,
    /// The name of the user's file that it began with. An autosave keeps this.
    pub file_name: Option<String>,
    /// Whether it began by running until some condition held.
    pub had_goal: bool,
    /// Whether the user starts its clock, so that its ticks alone are worth saving.
    pub keeps_ticks: bool,
}

/// Which of a run's actions undo takes back before it goes to the run before.
#[derive(Clone, Copy)]
enum OwnActions {
    /// The run has only just been opened, so undo means to take that back.
    None,
    /// Those after a fork. The earlier run has the ones before it.
    After(Position),
    All,
}

pub struct Run<M: Model> {
    pub timeline: Timeline<M>,
    /// Each run has its own, so that leaving a game and coming back gains the player no time.
    pub clock: Clock,
    pub contest: Contest,
    pub origin: Origin,
    pub redo: Option<RedoLink>,
    pub file: RunFile,
    /// Whether there is anything of the user's in it. A run that was only watched gets no file.
    is_kept: bool,
    pub until_save: Option<Duration>,
    own_actions: OwnActions,
}

impl<M: Model> Run<M> {
    /// A run that has just been opened. If it continues an `autosave`, it keeps that file.
    pub fn new(
        timeline: Timeline<M>,
        contest: Contest,
        origin: Origin,
        autosave: Option<Stored>,
    ) -> Self {
        let is_kept = autosave.is_some();
        let file = RunFile::new::<M>(autosave);
        file.set_spare(!is_kept && timeline.next_action(0).is_none());
        let (clock, own_actions) = (Clock::default(), OwnActions::None);
        let (redo, until_save) = (None, None);
        Self { timeline, clock, contest, origin, redo, file, is_kept, until_save, own_actions }
    }

    /// The same run with the same file, to be set aside if this one forks.
    pub fn copy(&self) -> Self {
        let (timeline, origin, file) =
            (self.timeline.copy(), self.origin.clone(), self.file.clone());
        Self { timeline, origin, redo: None, file, ..*self }
    }

    pub fn unit(&self) -> TimeUnit {
        TimeUnit::of(&self.timeline, self.contest.is_scored)
    }

    pub fn transcript(&self, extent: Extent) -> Transcript {
        let mut transcript = self.timeline.transcript(extent);
        transcript.is_assisted = self.contest.is_assisted;
        if extent != Extent::ToPlayhead {
            transcript.file_name = self.origin.file_name.clone();
        }
        transcript
    }

    /// Whether undo has an action to take back here, before it goes to the run before.
    pub fn has_own_action(&self) -> bool {
        match self.own_actions {
            OwnActions::None => false,
            OwnActions::After(fork) => self.timeline.last_action() > Some(fork),
            OwnActions::All => self.timeline.last_action().is_some(),
        }
    }

    /// Whether it was forked from the run before it.
    pub fn is_fork(&self) -> bool {
        matches!(self.own_actions, OwnActions::After(_))
    }

    /// Whether the user would mind losing it: it holds actions that no other run has, and is not a
    /// game that is over or a try at a challenge.
    pub fn would_be_missed(&self) -> bool {
        let is_over = self.contest.has_ended && self.timeline.is_at_end();
        self.is_kept && !self.file.is_spare() && !is_over && !self.contest.is_challenge
    }

    // What can happen to a run.

    /// The user chose this very start, such as a pattern or a soup, and may want to continue it.
    pub fn chosen(&mut self) {
        if self.origin.keeps_ticks && !self.is_kept {
            self.keep();
        }
    }

    /// The user has sent a command.
    pub fn acted(&mut self) {
        self.file.set_spare(false);
        self.redo = None;
        self.seen();
        self.contest.take_over();
        self.keep();
    }

    /// The run has become longer.
    pub fn ticked(&mut self) {
        self.contest.take_over();
        self.is_kept |= self.origin.keeps_ticks;
        self.moved();
    }

    /// The playhead has moved.
    pub fn moved(&mut self) {
        if self.is_kept && self.until_save.is_none() {
            // A second for each megabyte keeps a huge run from being written all the time.
            let mebibytes = (self.timeline.bytes() >> 20) as u64;
            self.until_save = Some(TICK_DELAY + Duration::from_secs(mebibytes));
        }
    }

    /// No more ticks are coming, so those that are unsaved need wait no longer.
    pub fn paused(&mut self) {
        self.until_save = self.until_save.map(|time| time.min(ACTION_DELAY));
    }

    /// An action has been undone or done again.
    pub fn undone_or_redone(&mut self) {
        if !self.contest.is_replay {
            self.keep();
        }
    }

    /// The player has had help.
    pub fn assisted(&mut self) {
        if self.contest.assist() && self.is_kept {
            self.keep();
        }
    }

    /// This run's history has been cut at `fork`. `whole` still has all of it, and keeps the file.
    pub fn forked(&mut self, fork: Position, whole: &Self) {
        // If `whole` has only ticks and undone actions after the fork, it is the first to be deleted.
        let last_wanted = whole.timeline.undone_from().unwrap_or(whole.timeline.end());
        whole.file.set_spare(last_wanted.commands == fork.commands);
        self.file = RunFile::new::<M>(None);
        self.own_actions = OwnActions::After(fork);
        self.redo = None;
        self.contest.take_over();
        self.keep();
    }

    /// The run that this one was forked from is no longer the one before it.
    pub fn orphaned(&mut self) {
        if self.is_fork() {
            self.own_actions = OwnActions::All;
        }
    }

    /// Another run has been opened in this one's place.
    pub fn replaced(&mut self) {
        self.redo = None;
        if self.timeline.position().commands > 0 && !self.contest.is_replay {
            self.chosen();
        }
    }

    /// Undo or redo has come to this run from `left`.
    pub fn returned_to(&mut self, left: &mut Self) {
        left.seen();
        self.file.set_spare(false);
        self.share_help_of(left);
        self.keep_pace_of(left);
        // Saving it again makes it the newest, which is the one that Continue opens.
        if self.is_kept {
            self.keep();
        }
    }

    /// The speed and the step size stay as the user has set them. A game keeps its own.
    pub fn keep_pace_of(&mut self, other: &Self) {
        if !self.contest.is_scored {
            self.clock.set_speed(other.clock.speed(), Duration::ZERO);
            self.clock.set_step_size(other.clock.step_size());
        }
    }

    /// A player who had help on this seed has seen what is coming, so this game is assisted too.
    pub fn share_help_of(&mut self, other: &Self) {
        let has_begun = self.timeline.last_tick() > 0 || self.timeline.next_action(0).is_some();
        let has_same_seed = other.timeline.seed() == self.timeline.seed();
        if has_begun && has_same_seed && other.contest.is_assisted {
            self.assisted();
        }
    }

    /// The run is no longer one that has only just been opened.
    fn seen(&mut self) {
        if matches!(self.own_actions, OwnActions::None) {
            self.own_actions = OwnActions::All;
        }
    }

    // Saving.

    /// The run holds something of the user's that its file lacks.
    fn keep(&mut self) {
        self.is_kept = true;
        self.until_save = Some(self.until_save.map_or(ACTION_DELAY, |time| time.min(ACTION_DELAY)));
    }

    /// Saves the run if that has become due.
    pub fn autosave(&mut self, elapsed: Duration, services: &mut Services) {
        self.until_save = self.until_save.map(|time| time.saturating_sub(elapsed));
        if self.until_save == Some(Duration::ZERO) {
            self.save(Extent::Resumable, services);
        }
    }

    /// Saves the run now, and frees what it can do without while it waits.
    pub fn set_aside(&mut self, extent: Extent, services: &mut Services) {
        let has_more = extent == Extent::Whole && self.timeline.undo_depth() > 0;
        if self.is_kept && (self.until_save.is_some() || has_more) {
            self.save(extent, services);
        }
        self.clock.set_running(false);
        self.timeline.drop_snapshots();
    }

    fn save(&mut self, extent: Extent, services: &mut Services) {
        self.until_save = None;
        if services.data_folder.is_some() {
            self.file.set_unsaved(self.transcript(extent), self.redo.clone());
            services.effects.push(Effect::Autosave(self.file.clone()));
        }
    }
}

/// What the time controls count. A game without a clock is played wholly within tick 0, so there
/// they count its moves: to step, scrub, replay and film.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeUnit {
    Tick,
    Move,
}

impl TimeUnit {
    pub fn of<M: Model>(timeline: &Timeline<M>, is_contest: bool) -> Self {
        let has_no_clock = timeline.last_tick() == 0 && timeline.model().is_at_rest();
        if is_contest && has_no_clock { Self::Move } else { Self::Tick }
    }

    /// How many ticks or moves lie before `position`.
    pub fn count<M: Model>(self, timeline: &Timeline<M>, position: Position) -> u64 {
        match self {
            Self::Tick => position.tick,
            Self::Move => timeline.moves_before(position),
        }
    }

    pub fn seek<M: Model>(self, timeline: &mut Timeline<M>, count: u64) {
        match self {
            Self::Tick => timeline.seek_tick(count),
            Self::Move => timeline.seek_move(count.min(self.count(timeline, timeline.end()))),
        }
    }
}

/// Whose run it is, and whether its score can count. This is kept outside the timeline, so that no
/// rewind changes it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contest {
    /// Whether the scene is a game with a score at all.
    pub is_scored: bool,
    /// Whether it is one that is simply won or not. Nothing counts as help there.
    pub is_challenge: bool,
    pub is_assisted: bool,
    /// Whether this is a recording that nobody has taken over.
    pub is_replay: bool,
    pub has_ended: bool,
}

impl Contest {
    /// Whether somebody is playing for a score, and so must not lose time while looking away.
    pub fn is_being_played(self) -> bool {
        self.is_scored && !self.is_challenge && !self.is_replay
    }

    /// Notes that the player had help, and says whether that is new. Help with a replay does not count.
    pub fn assist(&mut self) -> bool {
        self.is_being_played() && !std::mem::replace(&mut self.is_assisted, true)
    }

    /// Makes a replay the user's own run.
    pub fn take_over(&mut self) {
        if std::mem::take(&mut self.is_replay) {
            self.assist();
        }
    }

    /// Notes that the game is over, and says whether it has just earned its score.
    pub fn end(&mut self) -> bool {
        !std::mem::replace(&mut self.has_ended, true) && self.is_being_played() && !self.is_assisted
    }
}
