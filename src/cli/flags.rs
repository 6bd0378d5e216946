//! The command line's grammar. The comments on its fields are what `--help` prints.

use std::fmt::Display;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::clear_cell::{self, Deal, Mode};
use crate::gfx::{Font, Rect};
use crate::life::formats::Format;
use crate::life::{Edges, Rule, Size};
use crate::lobsters::{BuiltInTank, MAX_CROWD};
use crate::model::words::Words;
use crate::model::{Refusal, refuse};
use crate::timeline::recording::MAX_TICKS;

const MAX_WINDOW_SIDE: i32 = 8192;

const EXAMPLES: &str = "Examples:
  pixtank                                      Open the launcher
  pixtank life gun.rle                         Open a pattern file, and press E to run it
  pixtank life --size 360x216 --edges wrap --soup 35
  pixtank life gun.rle --headless --ticks 1000 --json --out later.rle
  pixtank lobsters --tank reef --headless --ticks 100 --gif reef.gif
  pixtank clear-cell --mode rising --seed 42 --record game.pixtank
  pixtank play game.pixtank                    Watch it, and take over at any point

In the window, ? lists the keys.";

/// Life, a lobster tank and Clear Cell in one small window
#[derive(Parser)]
#[command(name = "pixtank", version, after_help = EXAMPLES)]
pub struct Flags {
    #[command(subcommand)]
    pub scene: Option<SceneFlags>,
    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(Subcommand)]
pub enum SceneFlags {
    /// Conway's Life, with an editor
    Life(LifeFlags),
    /// The lobster tank
    Lobsters(LobsterFlags),
    /// The game Clear Cell
    ClearCell(ClearCellFlags),
    /// Replay a recording
    Play(PlayFlags),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct LifeFlags {
    /// An RLE, plaintext, Life 1.05, Life 1.06 or macrocell file, or - for standard input
    pub pattern: Option<PathBuf>,
    /// The board's size [default: 10]
    #[arg(long, value_name = "N|WxH")]
    pub size: Option<Size>,
    /// What lies beyond the board [default: dead, or open for a pattern]
    #[arg(long, value_name = "dead|wrap|open", value_parser = one_of(&Edges::ALL))]
    pub edges: Option<Edges>,
    /// A rule such as B36/S23 or HighLife [default: B3/S23]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// Bring this share of the board to life at random
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    pub soup: Option<f64>,
    /// Write the cells at exit, as .rle, .cells or .lif
    #[arg(long, value_name = "FILE", value_parser = pattern_file())]
    pub out: Option<PatternOutput>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct LobsterFlags {
    /// The tank to start with [default: classic, or none for a crowd]
    #[arg(long, value_name = "classic|reef", value_parser = one_of(&BuiltInTank::ALL))]
    pub tank: Option<BuiltInTank>,
    /// Add this many wandering lobsters, with collisions on
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_CROWD))]
    pub crowd: Option<u32>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct ClearCellFlags {
    /// The board's height [default: 12]
    #[arg(long, value_name = "N", value_parser = within(clear_cell::Size::ROWS))]
    pub rows: Option<usize>,
    /// The board's width [default: 9]
    #[arg(long, value_name = "N", value_parser = within(clear_cell::Size::COLUMNS))]
    pub cols: Option<usize>,
    /// How fast rows come [default: classic]
    #[arg(long, value_name = "relaxed|classic|rising", value_parser = one_of(&Mode::ALL))]
    pub mode: Option<Mode>,
    /// Milliseconds between rows. This keeps the game off the list of best scores
    #[arg(long, value_name = "MS", value_parser = within(clear_cell::PACES))]
    pub pace: Option<u32>,
    /// How colours are drawn [default: even]
    #[arg(long, value_name = "even|course", value_parser = one_of(&Deal::ALL))]
    pub deal: Option<Deal>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct PlayFlags {
    /// A .pixtank file, or - for standard input
    pub recording: PathBuf,
    /// For a Life recording: write the cells at exit, as .rle, .cells or .lif
    #[arg(long, value_name = "FILE", value_parser = pattern_file())]
    pub out: Option<PatternOutput>,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every scene", allow_negative_numbers = true)]
pub struct CommonFlags {
    /// Where the random numbers start [default: a recording's own, or a fresh one]
    #[arg(global = true, long, value_name = "N", value_parser = within(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// The window's size
    #[arg(global = true, long, value_name = "WxH", default_value = "960x540", value_parser = window)]
    pub window: Rect,
    /// The size of text and buttons, from 1 to 4 [default: to suit the window]
    #[arg(global = true, long, value_name = "N", value_parser = within(1..=Font::MAX_SCALE))]
    pub scale: Option<i32>,
    /// The most frames to show in a second. Ticks do not depend on it
    #[arg(global = true, long, value_name = "N", default_value = "60", value_parser = within(1..=1000_u32))]
    pub fps: u32,
    /// Start paused
    #[arg(global = true, long)]
    pub paused: bool,
    /// Open no window: play the recording, run the ticks, write the outputs and exit
    #[arg(global = true, long)]
    pub headless: bool,
    /// Advance this many ticks at the start
    #[arg(global = true, long, value_name = "N", default_value = "0", value_parser = within(0..=MAX_TICKS))]
    pub ticks: u64,
    /// Print the state as JSON at exit
    #[arg(global = true, long)]
    pub json: bool,
    /// Write a screenshot at exit
    #[arg(global = true, long, value_name = "FILE.png", value_parser = png_file())]
    pub shot: Option<PathBuf>,
    /// Write an animation of the run at exit
    #[arg(global = true, long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Write a recording of the run at exit
    #[arg(global = true, long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

/// Where `--out` goes, and the format that its extension asks for.
#[derive(Clone)]
pub struct PatternOutput {
    pub path: PathBuf,
    pub format: Format,
}

fn pattern_file() -> impl TypedValueParser<Value = PatternOutput> {
    PathBufValueParser::new()
        .try_map(|path| Format::from_path(&path).map(|format| PatternOutput { path, format }))
}

/// A name like `a.jpg` would promise what is not in the file.
fn png_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match path.extension() {
        Some(extension) if !extension.eq_ignore_ascii_case("png") => {
            refuse!("a screenshot is a .png")
        }
        _ => Ok(path),
    })
}

fn one_of<T: Copy + Display + Sync>(
    choices: &'static [T],
) -> impl Fn(&str) -> Result<T, Refusal> + Clone {
    move |text| Words::whole(text, |words| words.choice("it", choices))
}

fn within<T: Clone + Display + PartialOrd + std::str::FromStr>(
    range: std::ops::RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, Refusal> + Clone {
    move |text| Words::whole(text, |words| words.integer("it", range.clone()))
}

fn percentage(text: &str) -> Result<f64, Refusal> {
    let percent = Words::whole(text.trim_end_matches('%'), |words| words.number("it"))?;
    if !(0.0..=100.0).contains(&percent) {
        refuse!("it must be from 0 to 100");
    }
    Ok(percent)
}

fn window(text: &str) -> Result<Rect, Refusal> {
    Words::dimensions(text, |words| {
        let mut side = |name: &str| words.integer(name, 1..=MAX_WINDOW_SIDE);
        Ok(Rect::new(0, 0, side("the width")?, side("the height")?))
    })
}
