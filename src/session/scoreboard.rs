//! Keeps a contest's lists of best games.
//!
//! There is no table on disk. Each score is a recording in a file of its own, and the score is what
//! replaying it gives. So two windows never write to one file, and no score can lack its game.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::loader::{AnyLoader, LoadState, Loader, Purpose, Start};
use super::run::Run;
use super::services::{Effect, Services};
use crate::model::{Model, Refusal, refuse};
use crate::scene::{Scene, Score, Scores};
use crate::storage::{self, Stored};
use crate::timeline::format::EXTENSION;
use crate::timeline::recording::{Recording, read_text};
use crate::timeline::{Extent, Transcript};

/// A game that takes longer than this to replay is left off the list, and left alone.
const LONGEST_REPLAY: Duration = Duration::from_secs(5);

/// One list, as it was read from the disk.
#[derive(Default)]
pub struct ScoreList {
    name: String,
    best: Vec<Score>,
    /// The file of the game that was just added.
    entered: Option<PathBuf>,
    /// What was wrong with a file.
    fault: Option<Refusal>,
}

/// The list that the game on screen competes on.
#[derive(Default)]
pub struct Scoreboard {
    scores: Scores,
    list: Option<String>,
    /// The file of the game on screen, if it has been added.
    entered: Option<PathBuf>,
}

impl Scoreboard {
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Fetches the list of the game in `run`, and adds the game to it once it has earned its score.
    pub fn follow<S: Scene>(&mut self, run: &mut Run<S::Model>, services: &mut Services) {
        let Some(standing) = S::standing(run.timeline.model()) else { return };
        if self.list.as_ref() != Some(&standing.list) {
            *self = Self { list: Some(standing.list), ..Self::default() };
            self.read::<S>(None, services);
        }
        if standing.has_ended && run.contest.end() && standing.points > 0 {
            self.read::<S>(Some(run.transcript(Extent::ToPlayhead)), services);
            run.paused();
        }
    }

    /// Has the list read again, after adding `game` if there is one.
    pub fn read<S: Scene>(&self, game: Option<Transcript>, services: &mut Services) {
        if let (Some(list), Some(data_folder)) = (self.list.clone(), services.data_folder.clone()) {
            let read = Box::new(move || add_and_read::<S>(game, &data_folder, &list));
            services.effects.push(Effect::ReadScores { scene: S::Model::NAME, read });
        }
    }

    /// Takes a list that has been read, unless the game on screen has changed to another meanwhile.
    pub fn show(&mut self, list: ScoreList, services: &mut Services) {
        let ScoreList { name, mut best, entered, fault } = list;
        if self.list == Some(name) {
            best.truncate(Scores::KEPT);
            self.entered = entered.or(self.entered.take());
            let place = best.iter().position(|it| Some(&it.file.path) == self.entered.as_ref());
            self.scores = Scores { best, place };
        }
        services.check(fault.map_or(Ok(()), Err));
    }

    /// The game on screen is no longer the one that was entered.
    pub fn forget_place(&mut self) {
        self.entered = None;
        self.scores.place = None;
    }
}

fn add_and_read<S: Scene>(
    game: Option<Transcript>,
    data_folder: &Path,
    list: &str,
) -> Result<ScoreList, Refusal> {
    let name = list.replace(|it: char| !it.is_alphanumeric() && it != '-', "_");
    let folder = data_folder.join("scores").join(name);
    let Some(game) = game else { return Ok(read_list::<S>(&folder, list)) };
    storage::create_private(data_folder)?;
    let content = Box::new(move |out: &mut dyn std::io::Write| game.write(out));
    let entered = storage::create(&folder, &storage::timestamp(), EXTENSION, content)?;
    let found = read_list::<S>(&folder, list);
    for beaten in found.best.iter().skip(Scores::KEPT) {
        // Another window may have removed it already, which is just as good.
        fs::remove_file(&beaten.file.path).ok();
    }
    Ok(ScoreList { entered: Some(entered), ..found })
}

fn read_list<S: Scene>(folder: &Path, list: &str) -> ScoreList {
    let mut found = ScoreList { name: list.to_owned(), ..ScoreList::default() };
    for file in Stored::list(folder, EXTENSION).into_iter().rev() {
        match storage::read(&file.path, |text| judge::<S>(&read_text(text)?, list, &file)) {
            Ok(Some(score)) => {
                let place = found.best.partition_point(|it| it.points >= score.points);
                found.best.insert(place, score);
            }
            Ok(None) => {}
            // Another window has just dropped it from the list.
            Err(_) if !file.path.exists() => {}
            Err(refusal) => found.fault = Some(rename_damaged(&file.path, refusal)),
        }
    }
    found
}

/// Replays a game, unless that takes too long.
fn judge<S: Scene>(text: &str, list: &str, file: &Stored) -> Result<Option<Score>, Refusal> {
    let recording = Recording::<S::Model>::parse(text)?;
    let is_fair = !recording.is_assisted && recording.commands().all(|(_, it)| S::is_fair(it));
    let start = Start { purpose: Purpose::LastState, ..Start::default() };
    let mut loader = Loader::<S>::new(recording, start, None);
    if loader.work(Instant::now() + LONGEST_REPLAY)? == LoadState::Unfinished {
        return Ok(None);
    }
    match S::standing(loader.timeline().model()) {
        Some(standing) if !standing.has_ended => refuse!("the game is cut short"),
        Some(standing) if is_fair && standing.list == list => {
            let seed = loader.timeline().seed();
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
