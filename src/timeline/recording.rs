//! The `.pixtank` text format: a short header, then one command a line. See `docs/recordings.md`.

use std::io::{self, Read, Write};
use std::path::Path;

use crate::model::words::{Line, Words, lines};
use crate::model::{Model, Refusal, excerpt, refuse};
use crate::storage;

pub const EXTENSION: &str = "pixtank";
const VERSION: u64 = 1;

/// More than a day at top speed in the lightest scene.
pub const MAX_TICKS: u64 = 1_000_000_000_000;
/// Twice the largest pattern file, since a recording holds its pattern.
const MAX_BYTES: usize = 512 << 20;
/// Room for the largest Life pattern. A short line can stand for a great many cells.
const MAX_UNPACKED_BYTES: usize = 256 << 20;
const MAX_COMMANDS: usize = 4_000_000;

/// Whether a command starts one of the user's actions, which are what undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// Undo stops before it.
    Begins,
    /// Part of the action before it, like the second cell of a drag. Its line is indented.
    Continues,
}

/// A command, and the tick that it happened in.
#[derive(Clone, Debug)]
pub struct Entry<C> {
    pub tick: u64,
    pub command: C,
    pub grouping: Grouping,
}

/// What stands outside the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub seed: u64,
    pub is_assisted: bool,
}

/// An entry that has not been applied yet, and so may still be refused.
pub struct Step<C> {
    pub entry: Entry<C>,
    /// The line to blame, if it came from a text.
    pub line: Option<usize>,
}

/// A run that is ready to be played: from a file, from flags or from a button.
pub struct Recording<M: Model> {
    /// The seed, and whether the run was assisted.
    pub header: Header,
    /// The commands, in order.
    pub steps: Vec<Step<M::Command>>,
    /// How many ticks it lasts.
    pub ticks: u64,
}

impl<M: Model> Recording<M> {
    /// The scene that `commands` make, at tick 0.
    pub fn of(seed: u64, commands: impl IntoIterator<Item = M::Command>) -> Self {
        let step = |command| Step {
            entry: Entry { tick: 0, command, grouping: Grouping::Begins },
            line: None,
        };
        Self {
            header: Header { seed, is_assisted: false },
            steps: commands.into_iter().map(step).collect(),
            ticks: 0,
        }
    }

    /// Reads the file at `path`. Any refusal names it.
    pub fn load(path: &Path) -> Result<Self, Refusal> {
        storage::read(path, |file| Self::parse(&read_text(file)?))
    }

    /// Reads a recording's text. Any refusal names the line.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let mut recording = Self::of(0, []);
        let mut lines = statements(text);
        // A title may stand above the header. A command there would be lost, so it is refused.
        for statement in lines.by_ref().take_while(|statement| !statement.is_signature()) {
            if Self::of(0, []).read(statement.clone(), &mut Tally::default()).is_ok() {
                return Err(statement
                    .line
                    .blame(Refusal::new("this belongs below the line `pixtank 1`")));
            }
        }
        scene_name(text)?;
        let mut tally = Tally::default();
        for statement in lines {
            let line = statement.line;
            recording.read(statement, &mut tally).map_err(|refusal| line.blame(refusal))?;
        }
        Ok(recording)
    }

    fn read(
        &mut self,
        Statement { line, keyword, mut words }: Statement<'_>,
        tally: &mut Tally,
    ) -> Result<(), Refusal> {
        match keyword.as_str() {
            "scene" | "seed" if self.ticks > 0 || !self.steps.is_empty() => {
                refuse!("`{keyword}` must come before the first command")
            }
            "scene" => drop(words.choice("the scene", &[M::NAME])?),
            "seed" => self.header.seed = words.integer("the seed", 0..=u64::MAX)?,
            "assisted" => self.header.is_assisted = true,
            "tick" if words.is_empty() => self.add_ticks(1)?,
            "tick" => self.add_ticks(words.integer("the number of ticks", 0..=MAX_TICKS)?)?,
            _ => {
                let command = M::parse(&keyword, &mut words)?;
                tally.add::<M>(&command)?;
                let is_indented = line.text.starts_with(char::is_whitespace);
                let shares_tick =
                    self.steps.last().is_some_and(|step| step.entry.tick == self.ticks);
                let grouping =
                    if is_indented && shares_tick { Grouping::Continues } else { Grouping::Begins };
                self.steps.push(Step {
                    entry: Entry { tick: self.ticks, command, grouping },
                    line: Some(line.number),
                });
            }
        }
        words.finish()
    }

    fn add_ticks(&mut self, ticks: u64) -> Result<(), Refusal> {
        if ticks > MAX_TICKS - self.ticks {
            refuse!("a run has at most {MAX_TICKS} ticks");
        }
        self.ticks += ticks;
        Ok(())
    }
}

/// Counts commands against the limits, alike in reading and in writing.
#[derive(Default)]
struct Tally {
    commands: usize,
    bytes: usize,
}

impl Tally {
    fn add<M: Model>(&mut self, command: &M::Command) -> Result<(), Refusal> {
        self.commands += 1;
        self.bytes += M::command_bytes(command);
        if self.commands > MAX_COMMANDS {
            refuse!("a recording holds at most {MAX_COMMANDS} commands");
        }
        if self.bytes > MAX_UNPACKED_BYTES {
            refuse!(
                "a recording's commands may unpack to at most {} MiB",
                MAX_UNPACKED_BYTES >> 20
            );
        }
        Ok(())
    }
}

/// A line that is more than a comment.
#[derive(Clone)]
struct Statement<'a> {
    line: Line<'a>,
    /// The first word, in lower case.
    keyword: String,
    words: Words<'a>,
}

impl Statement<'_> {
    /// `pixtank` and one word that starts with a digit. A title may start with `pixtank` too.
    fn is_signature(&self) -> bool {
        let mut words = self.words.clone();
        self.keyword == EXTENSION
            && words
                .word("the version")
                .is_ok_and(|word| word.starts_with(|c: char| c.is_ascii_digit()))
            && words.is_empty()
    }
}

fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    lines(text).filter_map(|line| {
        let mut words = Words::new(line.text.split('#').next()?);
        let keyword = words.word("a command").ok()?.to_lowercase();
        Some(Statement { line, keyword, words })
    })
}

/// The scene that a recording is for, in lower case. Checks the format's version first.
pub fn scene_name(text: &str) -> Result<String, Refusal> {
    let mut lines = statements(text);
    let Some(Statement { line, mut words, .. }) = lines.find(Statement::is_signature) else {
        refuse!("not a pixtank recording: the line `pixtank {VERSION}` is missing");
    };
    let version = words.word("the version")?;
    if version.parse() != Ok(VERSION) {
        let cause = format!(
            "format version {} is not supported: this pixtank reads version {VERSION}",
            excerpt(version)
        );
        return Err(line.blame(Refusal::new(cause)));
    }
    let Some(Statement { line, mut words, .. }) =
        lines.find(|statement| statement.keyword == "scene")
    else {
        refuse!("the line `scene NAME` is missing");
    };
    words.word("the scene's name").map(str::to_lowercase).map_err(|refusal| line.blame(refusal))
}

/// Reads a recording's text, up to the limit.
pub fn read_text(reader: impl Read) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Refusal::new)?;
    check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > MAX_BYTES {
        refuse!("a recording holds at most {} MiB", MAX_BYTES >> 20);
    }
    Ok(())
}

/// Writes `entries` and the ticks between them, up to `last_tick`. What could not be read back
/// for its size is an error.
pub fn write<M: Model>(
    header: Header,
    entries: &[Entry<M::Command>],
    last_tick: u64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut bytes = 0;
    let mut line = |text: String| {
        bytes += text.len() + 1;
        check_size(bytes).map_err(io::Error::other)?;
        writeln!(out, "{text}")
    };
    line(format!("{EXTENSION} {VERSION}\nscene {}\nseed {}", M::NAME, header.seed))?;
    if header.is_assisted {
        line("assisted".to_owned())?;
    }
    let (mut tick, mut tally) = (0, Tally::default());
    for entry in entries {
        tally.add::<M>(&entry.command).map_err(io::Error::other)?;
        if entry.tick > tick {
            line(format!("tick {}", entry.tick - tick))?;
            tick = entry.tick;
        }
        let indent = if entry.grouping == Grouping::Continues { "  " } else { "" };
        line(format!("{indent}{}", entry.command))?;
    }
    if last_tick > tick {
        line(format!("tick {}", last_tick - tick))?;
    }
    Ok(())
}
