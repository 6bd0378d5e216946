//! Writes `.pixtank` files.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Arc;

use super::format::{
    ACTIONS_MARK, EXTENSION, FILE_MARK, PLAYHEAD_MARK, TITLE_MARK, UNDONE_MARK, VERSION,
};
use super::history::{Entry, Grouping, Position};

/// In characters.
const LONGEST_TITLE: usize = 100;

/// A command without its model's types.
pub type CommandLine = Arc<dyn Display + Send + Sync>;

/// A run as it was at one moment. It is quick to make, and another thread can write it.
pub struct Transcript {
    pub(super) scene: &'static str,
    pub(super) seed: u64,
    pub(crate) is_assisted: bool,
    pub(super) title: Option<String>,
    /// The name of the file that the run began with.
    pub file_name: Option<String>,
    pub(super) entries: Vec<Entry<CommandLine>>,
    pub(super) last_tick: u64,
    /// How many commands made the scene, if that is to be noted.
    pub(super) setup: Option<usize>,
    /// All from here on has been undone.
    pub(super) undone: Option<Position>,
    /// Where the user is, if that is not the end of what is done.
    pub(super) playhead: Option<Position>,
}

impl Transcript {
    /// Writes the text.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(&[], out)
    }

    /// Writes the text, with more lines of comment below its header.
    pub(crate) fn write_with(&self, comments: &[String], out: &mut dyn Write) -> io::Result<()> {
        let mut page = Page { out, tick: 0, margin: "" };
        page.line(format_args!("{EXTENSION} {VERSION}\nscene {}\nseed {}", self.scene, self.seed))?;
        if self.is_assisted {
            page.line("assisted")?;
        }
        comments.iter().try_for_each(|comment| page.line(comment))?;
        if let Some(Position { tick, commands }) = self.playhead {
            page.line(format_args!("{PLAYHEAD_MARK} {tick} {commands}"))?;
        }
        for (mark, name) in [(TITLE_MARK, &self.title), (FILE_MARK, &self.file_name)] {
            let Some(name) = name else { continue };
            // It may be a user's text, which must not end the comment and become a command.
            let letters = name.chars().filter(|letter| !letter.is_control()).take(LONGEST_TITLE);
            page.line(format_args!("{mark} {}", letters.collect::<String>()))?;
        }
        for (index, Entry { tick, command, grouping }) in self.entries.iter().enumerate() {
            if self.setup == Some(index) && *tick == 0 {
                page.line(ACTIONS_MARK)?;
            }
            if let Some(undone) = self.undone.filter(|undone| undone.commands == index) {
                page.tick_to(undone.tick)?;
                page.margin = UNDONE_MARK;
            }
            page.tick_to(*tick)?;
            let indent = if *grouping == Grouping::Continues { "  " } else { "" };
            page.line(format_args!("{indent}{command}"))?;
        }
        page.tick_to(self.last_tick)
    }
}

struct Page<'a> {
    out: &'a mut dyn Write,
    tick: u64,
    /// What each line starts with.
    margin: &'static str,
}

impl Page<'_> {
    fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{}{text}", self.margin)
    }

    fn tick_to(&mut self, tick: u64) -> io::Result<()> {
        match tick - std::mem::replace(&mut self.tick, tick) {
            0 => Ok(()),
            ticks => self.line(format_args!("tick {ticks}")),
        }
    }
}
