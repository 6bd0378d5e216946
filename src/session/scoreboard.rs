//! Keeps a contest's lists of best games.
//!
//! There is no table on disk. Each score is a recording in a file of its own, and the score is what
//! replaying it gives. So two windows never write to one file, and no score can lack its game.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::loading::{Landing, Loading, Progress, Start};
use super::services::Services;
use crate::model::{Refusal, refuse};
use crate::scene::{Scene, Score, Scores};
use crate::storage::{self, Stored};
use crate::timeline::Transcript;
use crate::timeline::format::EXTENSION;
use crate::timeline::recording::{Recording, read_text};
use crate::worker::Job;

/// A game that takes longer than this to replay is left off the list, and left alone.
const LONGEST_REPLAY: Duration = Duration::from_secs(5);

/// What the disk says.
#[derive(Default)]
struct Reading {
    best: Vec<Score>,
    /// The file of the game that was just added.
    entered: Option<PathBuf>,
    /// What was wrong with a file.
    trouble: Option<Refusal>,
}

#[derive(Default)]
pub struct Scoreboard {
    pub scores: Scores,
    list: Option<String>,
    entered: Option<PathBuf>,
    jobs: Vec<Job<Reading>>,
}

impl Scoreboard {
    /// Reads `list`, unless it is at hand.
    pub fn show<S: Scene>(&mut self, list: &str, services: &mut Services) {
        if self.list.as_deref() != Some(list) {
            *self = Self { list: Some(list.to_owned()), ..Self::default() };
            self.read::<S>(None, services);
        }
    }

    /// Reads the list again, after adding `game` if there is one.
    pub fn read<S: Scene>(&mut self, game: Option<Transcript>, services: &mut Services) {
        let (Some(list), Some(data_folder)) = (self.list.clone(), services.data_folder.clone())
        else {
            return;
        };
        self.jobs.push(services.disk.run(move || {
            let name = list.replace(|it: char| !it.is_alphanumeric() && it != '-', "_");
            let folder = data_folder.join("scores").join(name);
            let Some(game) = game else { return Ok(read_list::<S>(&folder, &list)) };
            storage::create_private(&data_folder)?;
            let content = Box::new(move |out: &mut dyn std::io::Write| game.write(out));
            let entered = storage::create(&folder, &storage::timestamp(), EXTENSION, content)?;
            let mut reading = read_list::<S>(&folder, &list);
            for beaten in reading.best.iter().skip(Scores::KEPT) {
                // Another window may have been quicker, which is just as good.
                fs::remove_file(&beaten.file.path).ok();
            }
            reading.entered = Some(entered);
            Ok(reading)
        }));
        self.receive(services.slice, services);
    }

    /// The game on screen is no longer the one that was entered.
    pub fn forget_place(&mut self) {
        self.entered = None;
        self.scores.place = None;
    }

    pub fn is_waiting(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Says whether the disk has answered within `patience`.
    pub fn receive(&mut self, patience: Duration, services: &mut Services) -> bool {
        let Some(outcome) = self.jobs.first().and_then(|job| job.outcome(patience)) else {
            return false;
        };
        self.jobs.remove(0);
        if let Some(Reading { mut best, entered, trouble }) = services.check(outcome) {
            best.truncate(Scores::KEPT);
            self.entered = entered.or(self.entered.take());
            let place = best.iter().position(|it| Some(&it.file.path) == self.entered.as_ref());
            self.scores = Scores { best, place };
            services.check(trouble.map_or(Ok(()), Err));
        }
        true
    }
}

fn read_list<S: Scene>(folder: &Path, list: &str) -> Reading {
    let mut reading = Reading::default();
    for file in Stored::list(folder, EXTENSION).into_iter().rev() {
        match storage::read(&file.path, |text| judge::<S>(&read_text(text)?, list, &file)) {
            Ok(Some(score)) => {
                let place = reading.best.partition_point(|it| it.points >= score.points);
                reading.best.insert(place, score);
            }
            Ok(None) => {}
            // Another window has just dropped it from the list.
            Err(_) if !file.path.exists() => {}
            Err(refusal) => reading.trouble = Some(rename_damaged(&file.path, refusal)),
        }
    }
    reading
}

/// Replays a game, unless that takes too long.
fn judge<S: Scene>(text: &str, list: &str, file: &Stored) -> Result<Option<Score>, Refusal> {
    let recording = Recording::<S::Model>::parse(text)?;
    let is_fair = !recording.is_assisted && recording.commands().all(|(_, it)| S::is_fair(it));
    let start = Start { landing: Landing::Finish, ..Start::default() };
    let mut loading = Loading::new::<S>(recording, start, None);
    if loading.work(Instant::now() + LONGEST_REPLAY)? == Progress::Unfinished {
        return Ok(None);
    }
    match S::standing(loading.timeline.model()) {
        Some(standing) if !standing.has_ended => refuse!("the game is cut short"),
        Some(standing) if is_fair && standing.list == list => {
            let seed = loading.timeline.seed();
            Ok(Some(Score { points: standing.points, seed, file: file.clone() }))
        }
        _ => refuse!("this game does not belong on the list"),
    }
}

/// Renames a damaged file out of the list, and says so.
fn rename_damaged(path: &Path, cause: Refusal) -> Refusal {
    let aside = path.with_extension(format!("{}.damaged", storage::timestamp()));
    let fate = if fs::rename(path, aside).is_ok() { "set aside as .damaged" } else { "skipped" };
    cause.at(format_args!("a score file was {fate}"))
}
