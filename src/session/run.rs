//! One run: one timeline, from one beginning, with one file.

use std::time::Duration;

use super::contest::Contest;
use super::services::Services;
use crate::model::Model;
use crate::storage::RunFile;
use crate::timeline::{Extent, Position, Timeline, Transcript};

/// Long enough for a burst of actions to be one write.
const ACTION_DELAY: Duration = Duration::from_secs(2);
/// Ticks can be had again by waiting, so they are in less of a hurry.
const TICK_DELAY: Duration = Duration::from_secs(5);

pub struct Run<M: Model> {
    pub timeline: Timeline<M>,
    pub contest: Contest,
    pub file: RunFile,
    /// Whether there is anything of the user's in it. A run that was only watched gets no file.
    pub is_kept: bool,
    /// Where it parted from the run before it, if the two share a past.
    pub fork: Option<Position>,
    /// Whether it began by running until some condition held.
    pub had_goal: bool,
    /// Whether the user has only just opened it, so that undo means to take that back.
    pub is_just_opened: bool,
    /// The name of the file that it, or the run that it grew from, was read from.
    pub source: Option<String>,
    until_save: Option<Duration>,
}

impl<M: Model> Run<M> {
    pub fn new(timeline: Timeline<M>, contest: Contest, file: RunFile) -> Self {
        Self {
            timeline,
            contest,
            file,
            is_kept: false,
            fork: None,
            had_goal: false,
            is_just_opened: false,
            source: None,
            until_save: None,
        }
    }

    /// The same run and the same file.
    pub fn copy(&self) -> Self {
        Self {
            timeline: self.timeline.copy(),
            file: self.file.clone(),
            source: self.source.clone(),
            ..*self
        }
    }

    pub fn transcript(&self, extent: Extent) -> Transcript {
        let mut transcript = self.timeline.transcript(extent);
        transcript.is_assisted = self.contest.is_assisted();
        transcript
    }

    /// Marks it as holding something of the user's that its file lacks.
    pub fn save_soon(&mut self) {
        self.is_kept = true;
        self.until_save = Some(self.until_save.map_or(ACTION_DELAY, |time| time.min(ACTION_DELAY)));
    }

    pub fn note_ticks(&mut self) {
        if self.is_kept && self.until_save.is_none() {
            // A second for each megabyte keeps a huge run from being written all the time.
            let mebibytes = (self.timeline.bytes() >> 20) as u64;
            self.until_save = Some(TICK_DELAY + Duration::from_secs(mebibytes));
        }
    }

    /// Saves it soon if it has gained anything, as no more ticks are coming.
    pub fn note_pause(&mut self) {
        if self.until_save.is_some() {
            self.save_soon();
        }
    }

    pub fn assist(&mut self) {
        if self.contest.assist() && self.is_kept {
            self.save_soon();
        }
    }

    /// Help in another game with this seed has shown what is coming in this one.
    pub fn share_help_of(&mut self, other: &Self) {
        let has_begun = self.timeline.last_tick() > 0 || self.timeline.next_action(0).is_some();
        if has_begun && other.contest.is_assisted() && other.timeline.seed() == self.timeline.seed()
        {
            self.assist();
        }
    }

    pub fn until_save(&self) -> Option<Duration> {
        self.until_save
    }

    /// Saves it if that has become due.
    pub fn autosave(&mut self, elapsed: Duration, services: &mut Services) {
        self.until_save = self.until_save.map(|time| time.saturating_sub(elapsed));
        if self.until_save == Some(Duration::ZERO) {
            self.save(Extent::Resumable, services);
        }
    }

    /// Saves it now, and frees what it can do without while it waits.
    pub fn set_aside(&mut self, extent: Extent, services: &mut Services) {
        let has_more = extent == Extent::Whole && self.timeline.undo_depth() > 0;
        if self.is_kept && (self.until_save.is_some() || has_more) {
            self.save(extent, services);
        }
        self.timeline.shed();
    }

    fn save(&mut self, extent: Extent, services: &mut Services) {
        self.until_save = None;
        services.autosave(&self.file, || self.transcript(extent));
    }
}
