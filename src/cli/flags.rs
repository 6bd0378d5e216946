//! The flags that every scene takes. The comments on the fields of `CommonFlags` are what `--help`
//! prints.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::gfx::{Font, Rect};
use crate::model::words::Words;
use crate::model::{Refusal, refuse};
use crate::timeline::MAX_TICKS;

const MAX_WINDOW_SIDE: i32 = 8192;

#[derive(Args)]
#[command(next_help_heading = "Options for every scene", about = None, long_about = None)]
pub struct CommonFlags {
    /// Where the random numbers start [default: a recording's own, or a fresh one]
    #[arg(global = true, long, value_name = "N", value_parser = within(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// The window's size [default: 960x540, times the desktop's scale]
    #[arg(global = true, long, value_name = "WxH", value_parser = window)]
    pub window: Option<Rect>,
    /// Fill the screen, as F11 does
    #[arg(global = true, long)]
    pub fullscreen: bool,
    /// The size of text and buttons, from 1 to 4 [default: to suit the window and the desktop]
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
    #[arg(global = true, long, value_name = "N", value_parser = within(0..=MAX_TICKS))]
    pub ticks: Option<u64>,
    /// Print the state as JSON at exit
    #[arg(global = true, long)]
    pub json: bool,
    /// Write a screenshot at exit. For any output, - is standard output
    #[arg(global = true, long, value_name = "FILE.png", value_parser = png_file())]
    pub shot: Option<PathBuf>,
    /// Write an animation of the run at exit
    #[arg(global = true, long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Show only the world in --shot and --gif: no bars, panels or messages
    #[arg(global = true, long)]
    pub bare: bool,
    /// Write a recording of the run at exit
    #[arg(global = true, long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl CommonFlags {
    /// The size of the window, before the desktop has had its say.
    pub fn window_or_default(&self) -> Rect {
        self.window.unwrap_or(Rect::new(0, 0, 960, 540))
    }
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

pub fn within<T: Clone + Display + PartialOrd + FromStr>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, Refusal> + Clone {
    move |text| Words::whole(text, |words| words.integer("it", range.clone()))
}

fn window(text: &str) -> Result<Rect, Refusal> {
    Words::dimensions(text, |words| {
        let mut side = |name: &str| words.integer(name, 1..=MAX_WINDOW_SIDE);
        Ok(Rect::new(0, 0, side("the width")?, side("the height")?))
    })
}
