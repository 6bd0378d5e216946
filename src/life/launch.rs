//! How Life starts from flags or a file.

use super::editor::Settings;
use super::formats::{self, Setup};
use super::{Command, Edges, Life, Size};
use crate::{Arguments, Flag, Opening, Recording, Refusal, Words, refuse};

const SIZE: Flag = Flag::new("size", "N|WxH", "The board's size [default: 10]");
const EDGES: Flag = Flag::new(
    "edges",
    "dead|wrap|open",
    "What lies beyond the board [default: dead, or open for a pattern]",
);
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
