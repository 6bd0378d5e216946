//! Keeps a contest's lists of best games, and its wins.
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
use crate::scene::{Scene, Score, Scores, Wins};
use crate::storage::{self, Content, Stored};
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
    wins: Wins,
    /// What was wrong with a file.
    fault: Option<Refusal>,
}

/// A game that has earned a file.
pub enum Finished {
    Score(Transcript),
    Win(Transcript),
}

/// The list that the game on screen competes on.
#[derive(Default)]
pub struct Scoreboard {
    pub scores: Scores,
    pub wins: Wins,
    list: Option<String>,
    /// The file of the game on screen, if it has been added.
    entered: Option<PathBuf>,
}

impl Scoreboard {
    /// Fetches the list of the game in `run`, and adds the game to it once it has earned its score.
    pub fn follow<S: Scene>(&mut self, run: &mut Run<S::Model>, services: &mut Services) {
        let Some(standing) = S::standing(run.timeline.model()) else { return };
        if self.list.as_ref() != Some(&standing.list) {
            let wins = std::mem::take(&mut self.wins);
            *self = Self { list: Some(standing.list.clone()), wins, ..Self::default() };
            self.read::<S>(None, services);
        }
        let is_won = standing.is_challenge && standing.has_ended && !run.contest.is_replay;
        if is_won && !self.wins.contains(&standing.list) {
            self.wins.0.push(standing.list);
            self.read::<S>(Some(Finished::Win(run.transcript(Extent::ToPlayhead))), services);
        } else if standing.has_ended && run.contest.end() && standing.points > 0 {
            self.read::<S>(Some(Finished::Score(run.transcript(Extent::ToPlayhead))), services);
            run.paused();
        }
    }

    /// Has the list read again, after adding `game` if there is one.
    pub fn read<S: Scene>(&self, game: Option<Finished>, services: &mut Services) {
        if let (Some(list), Some(data_folder)) = (self.list.clone(), services.data_folder.clone()) {
            let read = Box::new(move || add_and_read::<S>(game, &data_folder, &list));
            services.effects.push(Effect::ReadScores { scene: S::Model::NAME, read });
        }
    }

    /// Takes a list that has been read, unless the game on screen has changed to another meanwhile.
    pub fn show(&mut self, list: ScoreList, services: &mut Services) {
        let ScoreList { name, mut best, entered, wins, fault } = list;
        // A win that could not be saved stays known, so that it is not tried again and again.
        self.wins.0.retain(|name| !wins.contains(name));
        self.wins.0.extend(wins.0);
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
    game: Option<Finished>,
    data_folder: &Path,
    list: &str,
) -> Result<ScoreList, Refusal> {
    let name = list.replace(|it: char| !it.is_alphanumeric() && it != '-', "_");
    let folder = data_folder.join("scores").join(&name);
    let content = |game: Transcript| -> Result<Content, Refusal> {
        storage::create_private(data_folder)?;
        Ok(Box::new(move |out| game.write(out)))
    };
    let mut entered = None;
    match game {
        Some(Finished::Score(game)) => {
            entered =
                Some(storage::create(&folder, &storage::timestamp(), EXTENSION, content(game)?)?)
        }
        Some(Finished::Win(game)) => {
            let (content, folder) = (content(game)?, Wins::folder(data_folder, S::Model::NAME));
            storage::create_private(&folder)?;
            storage::replace(&folder.join(name).with_extension(EXTENSION), content)?;
        }
        None => {}
    }
    let found = read_list::<S>(&folder, list);
    if entered.is_some() {
        for beaten in found.best.iter().skip(Scores::KEPT) {
            // Another window may have removed it already, which is just as good.
            fs::remove_file(&beaten.file.path).ok();
        }
    }
    Ok(ScoreList { entered, wins: Wins::read(data_folder, S::Model::NAME), ..found })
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
    match S::standing(loader.timeline.model()) {
        Some(standing) if !standing.has_ended => refuse!("the game is cut short"),
        Some(standing) if is_fair && standing.list == list => {
            let seed = loader.timeline.seed();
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
