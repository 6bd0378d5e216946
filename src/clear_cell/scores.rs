//! The best games for each mode and board.
//!
//! There is no table on disk. Each score is a recording in a file of its own, and the score is what
//! replaying it gives. So two windows never write to one file, and no score can lack its game.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Command, Deal, Game, Settings};
use crate::storage::{self, Content, Stored};
use crate::timeline::recording::{self, Recording};
use crate::{Model, Refusal, refuse};

pub const KEPT: usize = 10;

pub struct Score {
    pub points: u64,
    pub seed: u64,
    pub file: Stored,
}

/// One list, best first. Of equal scores, the earlier stands higher.
pub struct Scores {
    pub settings: Settings,
    pub best: Vec<Score>,
    /// What was wrong with a file, until the player has been told.
    pub trouble: Option<Refusal>,
}

impl Scores {
    /// Without a data folder, the list is empty.
    pub fn load(data_folder: Option<&Path>, settings: Settings) -> Self {
        let mut scores = Self { settings, best: Vec::new(), trouble: None };
        let folder = data_folder.map(|data_folder| folder(data_folder, settings));
        let files = folder.map(|folder| Stored::list(&folder, recording::EXTENSION));
        for file in files.into_iter().flatten().rev() {
            match read(&file, settings) {
                Ok(score) => {
                    let place = scores.best.partition_point(|it| it.points >= score.points);
                    scores.best.insert(place, score);
                }
                // Another window has just dropped it from the list.
                Err(_) if !file.path.exists() => {}
                Err(refusal) => scores.trouble = Some(set_aside(&file.path, refusal)),
            }
        }
        scores
    }

    /// Adds a finished game, and returns its place from 0 if it is among the best.
    pub fn add(&mut self, data_folder: &Path, game: Content<'_>) -> Result<Option<usize>, Refusal> {
        let folder = folder(data_folder, self.settings);
        let path = storage::create(&folder, &storage::timestamp(), recording::EXTENSION, game)?;
        *self = Self::load(Some(data_folder), self.settings);
        for beaten in self.best.split_off(KEPT.min(self.best.len())) {
            // Another window may have been quicker, which is just as good.
            fs::remove_file(beaten.file.path).ok();
        }
        Ok(self.best.iter().position(|score| score.file.path == path))
    }
}

fn folder(data_folder: &Path, Settings { size, mode, deal, .. }: Settings) -> PathBuf {
    let deal = if deal == Deal::Even { String::new() } else { format!("-{deal}") };
    data_folder.join("scores").join(format!("{mode}-{size}{deal}"))
}

fn read(file: &Stored, settings: Settings) -> Result<Score, Refusal> {
    let recording = Recording::<Game>::load(&file.path)?;
    let game = replay(&recording).map_err(|refusal| refusal.at(file.path.display()))?;
    let is_rigged =
        recording.steps.iter().any(|step| matches!(step.entry.command, Command::Set(..)));
    if recording.header.is_assisted
        || is_rigged
        || game.settings() != (Settings { pace: None, ..settings })
    {
        refuse!("{}: this game does not belong on the list", file.path.display());
    }
    Ok(Score { points: game.score(), seed: recording.header.seed, file: file.clone() })
}

fn replay(recording: &Recording<Game>) -> Result<Game, Refusal> {
    let (mut game, mut tick) = (Game::new(recording.header.seed), 0);
    let entries = recording.steps.iter().map(|step| (step.entry.tick, Some(&step.entry.command)));
    for (due, command) in entries.chain([(recording.ticks, None)]) {
        while tick < due && !game.has_ended() {
            game.tick()?;
            tick += 1;
        }
        command.map_or(Ok(()), |command| game.apply(command))?;
    }
    if !game.has_ended() {
        refuse!("the game is cut short");
    }
    Ok(game)
}

/// Renames a damaged file out of the list, and says so.
fn set_aside(path: &Path, cause: Refusal) -> Refusal {
    let aside = path.with_extension(format!("{}.damaged", storage::timestamp()));
    let fate = if fs::rename(path, aside).is_ok() { "set aside as .damaged" } else { "skipped" };
    cause.at(format_args!("a score file was {fate}"))
}
