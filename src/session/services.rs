//! What lies outside the scenes: folders, the disk, the clipboard and the message on screen.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::model::Refusal;
use crate::storage::{self, Autosaver, Content, RunFile};
use crate::timeline::Transcript;
use crate::worker::{Job, POLL, Worker};

/// The system's clipboard, or a stand-in.
pub trait Clipboard {
    /// Its text is another program's to give, and that may take its time.
    fn get(&mut self) -> Job<String>;
    fn set(&mut self, text: String) -> Result<(), Refusal>;
}

/// A clipboard that reaches no further than this program.
impl Clipboard for Option<String> {
    fn get(&mut self) -> Job<String> {
        Job::done(self.clone().ok_or_else(|| Refusal::new("the clipboard is empty")))
    }

    fn set(&mut self, text: String) -> Result<(), Refusal> {
        *self = Some(text);
        Ok(())
    }
}

/// A few words that stay on screen for a moment.
#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    pub is_error: bool,
    age: Duration,
}

impl Message {
    /// It stays long enough to read.
    fn time_left(&self) -> Duration {
        Duration::from_millis(2000 + 40 * self.text.len().min(200) as u64).saturating_sub(self.age)
    }
}

pub struct Services {
    /// What the program is called.
    pub program: &'static str,
    /// Where autosaves and scores go. With `None`, nothing is kept.
    pub data_folder: Option<PathBuf>,
    /// Where saves from a key go, and where the dialogs start.
    pub work_folder: PathBuf,
    pub clipboard: Box<dyn Clipboard>,
    pub message: Option<Message>,
    /// Whether warnings go to standard error too.
    pub prints_warnings: bool,
    /// How long the loop may work or wait before input gets its turn.
    pub slice: Duration,
    /// All writes go through this one thread, so they happen in order.
    pub(crate) disk: Worker,
    autosaver: Autosaver,
    /// The saves that the user asked for and has not heard back from.
    saves: Vec<Job<PathBuf>>,
}

impl Services {
    pub fn new(program: &'static str) -> Self {
        Self {
            program,
            data_folder: None,
            work_folder: std::env::current_dir().unwrap_or_default(),
            clipboard: Box::new(None),
            message: None,
            prints_warnings: false,
            slice: Duration::from_millis(10),
            disk: Worker::default(),
            autosaver: Autosaver::default(),
            saves: Vec::new(),
        }
    }

    /// The end of a slice of work that starts now.
    pub(crate) fn deadline(&self) -> Instant {
        Instant::now() + self.slice
    }

    fn show(&mut self, text: String, is_error: bool) {
        self.message = Some(Message { text, is_error, age: Duration::ZERO });
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.show(text.into(), false);
    }

    pub(crate) fn complain(&mut self, refusal: &Refusal) {
        self.show(refusal.sentence(), true);
    }

    /// Complains on screen and on standard error.
    pub(crate) fn warn(&mut self, warning: &Refusal) {
        self.complain(warning);
        if self.prints_warnings {
            // Unlike `eprintln!`, this does not panic if nobody is listening.
            writeln!(io::stderr(), "{}: warning: {warning}", self.program).ok();
        }
    }

    /// Shows the refusal if there is one, and returns the value if not.
    pub(crate) fn check<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.complain(&refusal)).ok()
    }

    /// A message has been read once the user does something else. An error is given a moment.
    pub(crate) fn dismiss_message(&mut self) {
        self.message.take_if(|message| !message.is_error || message.age >= Duration::from_secs(1));
    }

    /// Saves a new file in the work folder, and will say where it went or why it did not.
    pub(crate) fn save_new(&mut self, scene: &str, extension: &'static str, content: Content) {
        let (folder, stem) = (self.work_folder.clone(), format!("{}-{scene}", self.program));
        let job = self.disk.run(move || storage::create(&folder, &stem, extension, content));
        self.saves.push(job);
    }

    /// Like `save_new`, but in place of any file at `path`.
    pub(crate) fn save_as(&mut self, path: PathBuf, content: Content) {
        let job = self.disk.run(move || storage::replace(&path, content).map(|()| path));
        self.saves.push(job);
    }

    pub(crate) fn autosave(&mut self, file: &RunFile, transcript: impl FnOnce() -> Transcript) {
        if let Some(folder) = &self.data_folder {
            self.autosaver.save(file, transcript(), folder, &mut self.disk);
        }
    }

    /// Lets time pass, and waits up to `patience` for each save. Says whether the message changed.
    pub(crate) fn advance(&mut self, elapsed: Duration, patience: Duration) -> bool {
        let mut has_changed = false;
        if let Some(message) = &mut self.message {
            message.age = message.age.saturating_add(elapsed);
            has_changed = self.message.take_if(|message| message.time_left().is_zero()).is_some();
        }
        for job in std::mem::take(&mut self.saves) {
            let outcome = job.outcome(patience);
            has_changed |= outcome.is_some();
            match outcome {
                None => self.saves.push(job),
                Some(Ok(path)) => self.say(format!("Saved {}", path.display())),
                Some(Err(refusal)) => self.complain(&refusal),
            }
        }
        if let Some(folder) = &self.data_folder {
            let saved = self.autosaver.advance(elapsed, patience, folder, &mut self.disk);
            has_changed |= self.check(saved).is_none();
        }
        has_changed
    }

    /// How long until `advance` has something to do.
    pub(crate) fn idle_time(&self) -> Option<Duration> {
        let message = self.message.as_ref().map(Message::time_left);
        let saves = (!self.saves.is_empty()).then_some(POLL);
        [message, saves, self.autosaver.idle_time()].into_iter().flatten().min()
    }

    /// Waits until all is on disk, and returns the first failure.
    pub(crate) fn finish(&mut self) -> Result<(), Refusal> {
        let mut outcomes: Vec<_> = self.saves.drain(..).map(|job| job.wait().map(drop)).collect();
        if let Some(folder) = &self.data_folder {
            outcomes.push(self.autosaver.finish(folder, &mut self.disk));
            // A score may still be on its way.
            outcomes.push(self.disk.run(|| Ok(())).wait());
        }
        outcomes.into_iter().collect()
    }
}
