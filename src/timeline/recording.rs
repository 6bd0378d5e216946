//! Reads `.pixtank` files: a short header, then one command a line.

use std::collections::HashMap;
use std::io::Read;
use std::str::FromStr;

use super::format::{
    ACTIONS_MARK, EXTENSION, PLAYHEAD_MARK, REDO_MARK, Tally, UNDONE_MARK, VERSION, check_size,
};
use super::history::{Entry, Grouping, MAX_TICKS, Position};
use crate::memory::Share;
use crate::model::words::{Line, Words, lines};
use crate::model::{Model, Parcel, Refusal, excerpt, refuse};

/// An autosave's header and the comments below it are within so many lines.
const HEADER_LINES: usize = 16;

/// What an autosave holds beside its run, so that the user comes back to where they were.
#[derive(Clone)]
pub(crate) struct Resume<C> {
    /// What had been undone. Its ticks count from the start of the run.
    pub undone: Option<Script<C>>,
    pub playhead: Option<Position>,
    pub redo: Option<RedoMark>,
}

impl<C> Resume<C> {
    pub const NOTHING: Self = Self { undone: None, playhead: None, redo: None };
}

/// See [`REDO_MARK`].
#[derive(Clone)]
pub(crate) struct RedoMark {
    pub undo_depth: usize,
    pub file_name: String,
}

/// An entry that has not been applied yet, and so may still be refused.
#[derive(Clone)]
pub(crate) struct Step<C> {
    pub entry: Entry<C>,
    /// The line to blame, if it came from a text.
    pub line: Option<usize>,
}

/// Commands in order, and how many ticks they last.
#[derive(Clone)]
pub(crate) struct Script<C> {
    pub steps: Vec<Step<C>>,
    pub ticks: u64,
}

/// Commands that have been read ahead, by the number of their line.
pub(super) type Parcels<C> = HashMap<usize, Parcel<C>>;

/// What goes from one line of a text to the next.
struct Reading<M: Model> {
    tally: Tally,
    parcels: Parcels<M::Command>,
}

/// A run that is ready to be played: from a file, from flags or from a button.
#[derive(Clone)]
pub struct Recording<M: Model> {
    pub(crate) seed: u64,
    pub(crate) is_assisted: bool,
    pub(crate) script: Script<M::Command>,
    /// How many commands made the scene, if the file says.
    pub(crate) setup: Option<usize>,
    pub(crate) resume: Resume<M::Command>,
}

impl<M: Model> Recording<M> {
    /// The scene that `commands` make, at tick 0.
    pub fn of(seed: u64, commands: impl IntoIterator<Item = M::Command>) -> Self {
        let script = Script { steps: Vec::new(), ticks: 0 };
        Self { seed, is_assisted: false, script, setup: None, resume: Resume::NOTHING }
            .then(commands)
    }

    /// The same, with `commands` at its end.
    pub fn then(mut self, commands: impl IntoIterator<Item = M::Command>) -> Self {
        let tick = self.script.ticks;
        self.script.steps.extend(commands.into_iter().map(|command| Step {
            entry: Entry { tick, command, grouping: Grouping::Begins },
            line: None,
        }));
        self
    }

    /// Keeps a game off the list of best scores, if `is_assisted`.
    pub fn assisted(self, is_assisted: bool) -> Self {
        Self { is_assisted, ..self }
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u64 {
        self.script.ticks
    }

    /// Each command, after the tick that it happens in.
    pub fn commands(&self) -> impl Iterator<Item = (u64, &M::Command)> {
        self.script.steps.iter().map(|step| (step.entry.tick, &step.entry.command))
    }

    /// The seed that its model is made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Plays all its commands and ticks into `model`, which is usually new.
    ///
    /// ```
    /// use pixtank::{Model, Recording, life::Life};
    ///
    /// let blinker = Recording::<Life>::parse("pixtank 1\nscene life\ncells 0 0 3o!\ntick 5")?;
    /// let mut life = Life::new(blinker.seed());
    /// blinker.play(&mut life)?;
    /// assert_eq!((life.days(), life.population()), (5, 3));
    /// # Ok::<(), pixtank::Refusal>(())
    /// ```
    pub fn play(&self, model: &mut M) -> Result<(), Refusal> {
        let mut played = 0;
        let stops = self.commands().map(|(tick, command)| (tick, Some(command)));
        for (tick, command) in stops.chain([(self.ticks(), None)]) {
            while played < tick && !model.is_at_rest() {
                played += model.leap(tick - played)?;
            }
            played = tick;
            command.map_or(Ok(()), |command| model.apply(command))?;
        }
        Ok(())
    }

    /// Reads a recording's text. Any refusal names the line.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        Self::parse_with(text, Parcels::new())
    }

    pub(super) fn parse_with(text: &str, parcels: Parcels<M::Command>) -> Result<Self, Refusal> {
        let mut reading = Reading { tally: Tally::default(), parcels };
        let mut lines = lines(text);
        // A title may stand above the header. A command there would be lost, so it is refused.
        let above = lines.by_ref().filter_map(Statement::of);
        for statement in above.take_while(|statement| !statement.is_signature()) {
            if Self::of(0, []).read(statement.clone(), &mut reading).is_ok() {
                let cause = Refusal::new("this belongs below the line `pixtank 1`");
                return Err(statement.line.blame(cause));
            }
        }
        scene_name(text)?;

        let mut recording = Self::of(0, []);
        for line in lines.clone() {
            if line.text == ACTIONS_MARK && recording.ticks() == 0 {
                recording.setup = Some(recording.script.steps.len());
            }
            if let Some(statement) = Statement::of(line) {
                recording.read(statement, &mut reading).map_err(|refusal| line.blame(refusal))?;
            }
        }
        recording.resume = Resume {
            undone: Self::read_undone(lines, recording.ticks(), &mut reading),
            playhead: find_pair(text, PLAYHEAD_MARK)
                .map(|(tick, commands)| Position { tick, commands }),
            redo: find_pair(text, REDO_MARK)
                .map(|(undo_depth, file_name)| RedoMark { undo_depth, file_name }),
        };
        Ok(recording)
    }

    /// To any other reader these lines are comments, so a fault in them spoils nothing else.
    fn read_undone<'a>(
        lines: impl Iterator<Item = Line<'a>>,
        first_tick: u64,
        reading: &mut Reading<M>,
    ) -> Option<Script<M::Command>> {
        let mut undone = Self::of(0, []);
        undone.script.ticks = first_tick;
        for line in lines {
            match line.text.strip_prefix(UNDONE_MARK) {
                Some(text) => undone.read(Statement::of(Line { text, ..line })?, reading).ok()?,
                // The file has been added to, so what was undone no longer follows its end.
                None if !undone.script.steps.is_empty() && Statement::of(line).is_some() => {
                    return None;
                }
                None => {}
            }
        }
        Some(undone.script).filter(|script| !script.steps.is_empty())
    }

    fn read(
        &mut self,
        Statement { line, keyword, mut words }: Statement<'_>,
        reading: &mut Reading<M>,
    ) -> Result<(), Refusal> {
        let script = &mut self.script;
        match keyword.as_str() {
            "scene" | "seed" if script.ticks > 0 || !script.steps.is_empty() => {
                refuse!("`{keyword}` must come before the first command")
            }
            "scene" => drop(words.choice("the scene", &[M::NAME])?),
            "seed" => self.seed = words.integer("the seed", 0..=u64::MAX)?,
            "assisted" => self.is_assisted = true,
            "tick" if words.is_empty() => script.add_ticks(1)?,
            "tick" => script.add_ticks(words.integer("the number of ticks", 0..=MAX_TICKS)?)?,
            _ => {
                let command = match reading.parcels.remove(&line.number) {
                    Some(unpack) => unpack(),
                    None => M::parse(&keyword, &mut words)?,
                };
                reading.tally.add(M::command_bytes(&command))?;
                let is_indented = line.text.starts_with(char::is_whitespace);
                let shares_tick =
                    script.steps.last().is_some_and(|step| step.entry.tick == script.ticks);
                let grouping =
                    if is_indented && shares_tick { Grouping::Continues } else { Grouping::Begins };
                let entry = Entry { tick: script.ticks, command, grouping };
                script.steps.push(Step { entry, line: Some(line.number) });
            }
        }
        words.finish()
    }
}

impl<C> Script<C> {
    fn add_ticks(&mut self, ticks: u64) -> Result<(), Refusal> {
        if ticks > MAX_TICKS - self.ticks {
            refuse!("a run has at most {MAX_TICKS} ticks");
        }
        self.ticks += ticks;
        Ok(())
    }
}

/// A line that is more than a comment.
#[derive(Clone)]
pub(super) struct Statement<'a> {
    line: Line<'a>,
    /// The first word, in lower case.
    pub keyword: String,
    pub words: Words<'a>,
}

impl<'a> Statement<'a> {
    pub fn of(line: Line<'a>) -> Option<Self> {
        let mut words = Words::new(line.text.split('#').next()?);
        let keyword = words.word("a command").ok()?.to_lowercase();
        Some(Self { line, keyword, words })
    }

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

/// Refuses a command whose line would not be read back as that command. That is a fault in the
/// model, and makes every recording with the command in it useless.
pub fn check_round_trip<M: Model>(command: &M::Command) -> Result<(), Refusal> {
    // A very long line would hold up the window.
    if M::line_bytes(command) > 0 || M::command_bytes(command) > 0 {
        return Ok(());
    }
    let line = command.to_string();
    let (mut read, mut reading) =
        (Recording::<M>::of(0, []), Reading { tally: Tally::default(), parcels: Parcels::new() });
    let outcome =
        lines(&line).filter_map(Statement::of).try_for_each(|it| read.read(it, &mut reading));
    let cause = match (outcome, read.script.steps.as_slice()) {
        (Ok(()), [step]) if step.entry.command.to_string() == line => return Ok(()),
        (Ok(()), _) => Refusal::new("it would be read as something else"),
        (Err(refusal), _) => refusal,
    };
    Err(cause.at(format_args!("a recording with the command `{}` will not open", excerpt(&line))))
}

/// Whether a file that starts with `head` means to be a recording.
pub fn is_recording(head: &[u8]) -> bool {
    let text = encoding_rs::UTF_8.decode(head).0;
    lines(&text).filter_map(Statement::of).any(|statement| statement.is_signature())
}

/// The scene that a recording is for, in lower case. Checks the format's version first.
pub fn scene_name(text: &str) -> Result<String, Refusal> {
    let mut lines = lines(text).filter_map(Statement::of);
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

/// What follows `mark` in an autosave's comment. Those stand near the file's start.
pub fn read_comment(reader: impl Read, mark: &str) -> Option<String> {
    find_comment(&read_text(reader.take(1024)).ok()?, mark).map(str::to_owned)
}

fn find_comment<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    lines(text).take(HEADER_LINES).find_map(|line| line.text.strip_prefix(mark)).map(str::trim)
}

/// The two words that follow `mark`.
fn find_pair<A: FromStr, B: FromStr>(text: &str, mark: &str) -> Option<(A, B)> {
    let (first, second) = find_comment(text, mark)?.split_once(' ')?;
    first.parse().ok().zip(second.parse().ok())
}

/// Reads a recording's text, up to the limit.
pub fn read_text(reader: impl Read) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    let mut start = reader.take(Share::Recording.bytes() as u64 + 1);
    start.read_to_end(&mut bytes).map_err(Refusal::new)?;
    check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
