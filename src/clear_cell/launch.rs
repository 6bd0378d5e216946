//! How a game starts: from flags, from the launcher, or from a button.

use super::board::Size;
use super::command::Command;
use super::daily;
use super::deal::Deal;
use super::model::Game;
use super::settings::{Mode, PACES, Settings};
use crate::{Arguments, Flag, Opening, Recording, Refusal};

const ROWS: Flag = Flag::new("rows", "N", "The board's height [default: 12]");
const COLUMNS: Flag = Flag::new("cols", "N", "The board's width [default: 9]");
const MODE: Flag =
    Flag::new("mode", "puzzle|rising|classic|relaxed", "When rows enter [default: classic]");
const PACE: Flag = Flag::new(
    "pace",
    "MS",
    "Milliseconds between rows. This keeps the game off the list of best scores",
);
const DEAL: Flag = Flag::new("deal", "even|course", "How colours are drawn [default: even]");
const DAILY: Flag = Flag::switch("daily", "Take the seed from the date, unless --seed gives one");

pub const FLAGS: &[Flag] = &[ROWS, COLUMNS, MODE, PACE, DEAL, DAILY];

pub fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Game>, Refusal> {
    let default = Settings::default_for(Mode::Classic);
    let settings = Settings {
        size: Size {
            rows: arguments.integer(ROWS, Size::ROWS)?.unwrap_or(default.size.rows),
            columns: arguments.integer(COLUMNS, Size::COLUMNS)?.unwrap_or(default.size.columns),
        },
        mode: arguments.choice(MODE, &Mode::ALL)?.unwrap_or(default.mode),
        deal: arguments.choice(DEAL, &Deal::ALL)?.unwrap_or(default.deal),
        pace: arguments.integer(PACE, PACES)?,
    };
    let daily_seed = arguments.has(DAILY).then(daily::todays_seed);
    Ok(Opening::recorded("", move |seed| Ok(new_game(settings, daily_seed.unwrap_or(seed)))))
}

/// The launcher's button for `mode`.
pub fn opening(mode: Mode) -> Opening<Game> {
    Opening::recorded(mode.title(), move |seed| Ok(new_game(Settings::default_for(mode), seed)))
        .described(mode.description())
        .paused()
}

/// The commands that set up a game.
pub fn new_game(settings: Settings, seed: u64) -> Recording<Game> {
    let Settings { size, mode, deal, pace } = settings;
    let commands = [Command::Size(size), Command::Mode(mode), Command::Deal(deal)];
    Recording::of(seed, commands).then(pace.map(Command::Pace)).assisted(pace.is_some())
}
