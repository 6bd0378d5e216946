//! How a game starts: from flags, from the launcher, or from a button.

use super::board::Size;
use super::command::Command;
use super::deal::Deal;
use super::model::Game;
use super::settings::{Mode, PACES, Settings};
use super::{daily, ladder, search};
use crate::{Arguments, Flag, Opening, Recording, Refusal, Wins};

const ROWS: Flag = Flag::new("rows", "N", "The board's height [default: 12, and 8 for par]");
const COLUMNS: Flag = Flag::new("cols", "N", "The board's width [default: 9, and 5 for par]");
const MODE: Flag =
    Flag::new("mode", "puzzle|rising|classic|relaxed|par", "The kind of game [default: classic]");
const PACE: Flag =
    Flag::new("pace", "MS", "Milliseconds between rows. Such a game sets no best score");
const DEAL: Flag = Flag::new("deal", "even|course", "How colours are drawn [default: even]");
const DAILY: Flag = Flag::switch("daily", "Take the seed from the date, unless --seed gives one");

pub const FLAGS: &[Flag] = &[ROWS, COLUMNS, MODE, PACE, DEAL, DAILY];

pub fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Game>, Refusal> {
    let mode = arguments.choice(MODE, &Mode::ALL)?.unwrap_or(Mode::Classic);
    let default = Settings::default_for(mode);
    let settings = Settings {
        size: Size {
            rows: arguments.integer(ROWS, Size::ROWS)?.unwrap_or(default.size.rows),
            columns: arguments.integer(COLUMNS, Size::COLUMNS)?.unwrap_or(default.size.columns),
        },
        mode,
        deal: arguments.choice(DEAL, &Deal::ALL)?.unwrap_or(default.deal),
        pace: arguments.integer(PACE, PACES)?,
    };
    Ok(opening("", settings).seeded(arguments.has(DAILY).then(daily::todays_seed)))
}

/// The launcher's buttons. The other modes are in the dialog of games.
pub fn openings(wins: &Wins) -> Vec<Opening<Game>> {
    let button = |it: Settings| opening(it.mode.title(), it).described(it.mode.description());
    let standard = Settings::default_for(Mode::Par);
    let (size, today) = (ladder::size_reached(wins), daily::todays_seed());
    let (label, description) = if wins.contains(&ladder::win_name(standard.size, today)) {
        ("Daily ✓", "You have won today's board")
    } else {
        ("Daily", "Today's board of Par")
    };
    let openings = [
        button(Settings::default_for(Mode::Puzzle)),
        button(Settings::default_for(Mode::Rising)),
        button(Settings { size, ..standard }).seeded(ladder::lesson_seed(size)),
        opening(label, standard).described(description).seeded(Some(today)),
    ];
    openings.map(Opening::paused).into()
}

fn opening(label: &'static str, settings: Settings) -> Opening<Game> {
    Opening::recorded(label, move |seed| Ok(new_game(settings, seed)))
}

/// The commands that set up a game.
pub fn new_game(settings: Settings, seed: u64) -> Recording<Game> {
    let Settings { size, mode, deal, pace } = settings;
    let commands = [Command::Size(size), Command::Mode(mode), Command::Deal(deal)];
    // The par is recorded, so that a better search in a later release changes no stored game.
    let par = (mode == Mode::Par).then(|| search::par(&Game::dealt(settings, seed).board));
    let extras = par.map(Command::Par).into_iter().chain(pace.map(Command::Pace));
    Recording::of(seed, commands).then(extras).assisted(pace.is_some())
}
