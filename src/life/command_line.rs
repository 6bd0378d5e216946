//! Life on the command line: its flags, how it starts from them or from a file, and its JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::camera::Lens;
use super::editor::Settings;
use super::formats::{self, Setup};
use super::{Command, Edges, Fate, Life, Size, Verdict};
use crate::{Arguments, Flag, Moment, Opening, Recording, Refusal, Words, refuse};

const SIZE: Flag = Flag::new("size", "N|WxH", "The board's size [default: 10]");
const EDGES: Flag = Flag::new("edges", "dead|wrap|open", EDGES_HELP);
const EDGES_HELP: &str = "What lies beyond the board [default: dead, or open for a pattern]";
const RULE: Flag =
    Flag::new("rule", "RULE", "A rule such as B36/S23 or HighLife [default: B3/S23]");
const SOUP: Flag = Flag::new("soup", "PERCENT", "Bring this share of the board to life at random");
const SETTLE: Flag =
    Flag::switch("settle", "Run until the pattern's fate is known, for at most --ticks days");

pub const FLAGS: &[Flag] = &[SIZE, EDGES, RULE, SOUP, SETTLE];

/// The commands that make a looping board of random cells.
pub fn soup(size: Size) -> Vec<Command> {
    let fill = Command::Fill(size.centered(), Settings::default().density);
    vec![Command::Size(size), Command::Edges(Edges::Wrap), fill]
}

pub fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Life>, Refusal> {
    let setup = Setup {
        size: arguments.value(SIZE, str::parse)?,
        edges: arguments.choice(EDGES, &Edges::ALL)?,
        rule: arguments.value(RULE, str::parse)?,
        soup: arguments.value(SOUP, percentage)?,
    };
    let most = arguments.most_bytes().unwrap_or(usize::MAX);
    let file = arguments.file().map(|input| formats::read_within(input, most, most)).transpose()?;
    let warning = file.as_ref().and_then(|file| file.warning.clone());
    // Where nothing will ever be random, two runs should give the same output.
    let is_seedless = arguments.is_headless() && setup.soup.is_none();
    let make = move |seed: u64| {
        Ok(Recording::of(if is_seedless { 0 } else { seed }, setup.commands(file.as_ref())?))
    };
    let opening = Opening::recorded("", make).warning(warning);
    Ok(if arguments.has(SETTLE) { opening.until(|life| life.fate().is_some()) } else { opening })
}

pub fn percentage(text: &str) -> Result<f64, Refusal> {
    let percent = Words::whole(text.trim_end_matches('%'), |words| words.number("it"))?;
    if !(0.0..=100.0).contains(&percent) {
        refuse!("it must be from 0 to 100");
    }
    Ok(percent)
}

/// What `--json` prints.
#[derive(Serialize)]
pub struct Report {
    days: u64,
    alive: u64,
    editing: bool,
    rule: String,
    edges: String,
    size: Option<[i64; 2]>,
    board_px: Option<[i32; 4]>,
    seed: u64,
    bounds: Option<[i64; 4]>,
    fate: Option<FateReport>,
    census: Option<BTreeMap<String, usize>>,
}

#[derive(Serialize)]
struct FateReport {
    kind: &'static str,
    since: u64,
    period: u32,
    shift: [i64; 2],
}

impl Report {
    pub fn new(moment: &Moment<'_, Life>, lens: Lens) -> Self {
        let (life, is_settling) = (moment.model, moment.had_goal);
        // A world that starts empty has no day on which to be seen dying.
        let empty = Verdict { fate: Fate::Died, since: life.days(), may_be_older: false };
        let verdict = life.verdict().or((is_settling && life.population() == 0).then_some(empty));
        Self {
            days: life.days(),
            alive: life.population(),
            editing: !moment.is_running,
            rule: life.rule().to_string(),
            edges: life.edges().to_string(),
            size: life.board().map(|board| [board.width(), board.height()]),
            board_px: life.board().map(|board| lens.rect_of(board).to_array()),
            seed: moment.seed,
            bounds: life.bounds().map(|it| [it.left(), it.top(), it.width(), it.height()]),
            fate: verdict.map(FateReport::new),
            census: if is_settling { census(life) } else { None },
        }
    }
}

impl FateReport {
    fn new(Verdict { fate, since, .. }: Verdict) -> Self {
        let kind = match fate {
            Fate::Died => "died",
            Fate::Still => "still",
            Fate::Period(_) => "oscillator",
            Fate::Spaceship { .. } => "spaceship",
            Fate::Settled { .. } => "settled",
        };
        Self { kind, since, period: fate.period(), shift: [fate.shift().x, fate.shift().y] }
    }
}

/// The counts by apgcode, unless the fate is unknown or the world is past the census's limits.
fn census(life: &Life) -> Option<BTreeMap<String, usize>> {
    if life.population() == 0 {
        return Some(BTreeMap::new());
    }
    let kinds = life.remains()?.census().ok()?.kinds;
    Some(kinds.into_iter().map(|kind| (kind.apgcode, kind.places.len())).collect())
}
