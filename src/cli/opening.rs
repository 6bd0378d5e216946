//! Turns a scene's flags into its first commands, and opens it.

use std::io::{self, Read};
use std::path::Path;

use super::flags::{ClearCellFlags, CommonFlags, LifeFlags, LobsterFlags, SceneFlags};
use crate::app::App;
use crate::clear_cell::{self, ClearCellScene, Settings};
use crate::life::LifeScene;
use crate::life::formats::{self, Setup};
use crate::lobsters::{self, BuiltInTank, LobsterScene};
use crate::model::random::fresh_seed;
use crate::model::{Model, Refusal};
use crate::scene::Scene;
use crate::session::{Landing, Session, Start};
use crate::storage;
use crate::timeline::recording::{Recording, read_text};

/// How the flags ask for any scene to start.
pub fn start(flags: &CommonFlags) -> Start {
    Start {
        landing: if flags.headless { Landing::Finish } else { Landing::Play },
        seed: flags.seed,
        ticks: flags.ticks,
        is_paused: flags.paused,
        source: None,
    }
}

pub fn open(app: &mut App, scene: &SceneFlags, start: Start) -> Result<(), Refusal> {
    // The scenes that are opened later, from the launcher, share the seed but not the ticks.
    app.set_defaults(Start { ticks: 0, ..start.clone() });
    let seed = start.seed.unwrap_or_else(fresh_seed);
    match scene {
        SceneFlags::Life(flags) => {
            // Where nothing will ever be random, two runs should give the same output.
            let is_seedless = start.landing == Landing::Finish && flags.soup.is_none();
            let recording = Recording::of(if is_seedless { 0 } else { seed }, life(flags)?);
            open_scene::<LifeScene>(app, recording, start)
        }
        SceneFlags::Lobsters(flags) => open_scene::<LobsterScene>(app, tank(flags, seed), start),
        SceneFlags::ClearCell(flags) => open_scene::<ClearCellScene>(app, game(flags, seed), start),
        SceneFlags::Play(flags) => {
            let landing =
                if start.landing == Landing::Play { Landing::Watch } else { start.landing };
            let start = Start { landing, source: Some(name_of(&flags.recording)), ..start };
            read(&flags.recording, |input| app.play(&read_text(input)?, start))
        }
    }
}

fn open_scene<S: Scene>(
    app: &mut App,
    recording: Recording<S::Model>,
    start: Start,
) -> Result<(), Refusal> {
    app.open(S::Model::NAME, Session::<S>::start(recording, start))
}

fn life(flags: &LifeFlags) -> Result<Vec<crate::life::Command>, Refusal> {
    let setup = Setup { size: flags.size, edges: flags.edges, rule: flags.rule, soup: flags.soup };
    match &flags.pattern {
        Some(path) => read(path, |input| setup.commands(Some(&formats::read(input)?))),
        None => setup.commands(None),
    }
}

fn tank(flags: &LobsterFlags, seed: u64) -> Recording<lobsters::Tank> {
    let tank = flags.tank.or(flags.crowd.is_none().then_some(BuiltInTank::Classic));
    let mut recording = tank.map_or(Recording::of(seed, []), BuiltInTank::recording);
    let crowd = flags.crowd.map(lobsters::Command::Crowd);
    recording.steps.extend(Recording::<lobsters::Tank>::of(seed, crowd).steps);
    recording
}

fn game(flags: &ClearCellFlags, seed: u64) -> Recording<clear_cell::Game> {
    let usual = Settings::default();
    let size = clear_cell::Size {
        rows: flags.rows.unwrap_or(usual.size.rows),
        columns: flags.cols.unwrap_or(usual.size.columns),
    };
    let (mode, deal) = (flags.mode.unwrap_or(usual.mode), flags.deal.unwrap_or(usual.deal));
    clear_cell::new_game(Settings { size, mode, deal, pace: flags.pace }, seed)
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads a file or standard input. Any refusal says which.
fn read<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn Read) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    if is_standard_input(path) {
        return read(&mut io::stdin().lock()).map_err(|refusal| refusal.at(name_of(path)));
    }
    storage::read(path, |mut file| read(&mut file))
}
