//! Gets each run's latest transcript into that run's own file, however many tries it takes, and
//! deletes the old autosaves that there is no room for.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::files::{self, Content};
use super::stored::{Stored, timestamp};
use crate::model::{Model, Refusal};
use crate::timeline::Transcript;
use crate::timeline::format::{EXTENSION, NUMBER_MARK, REDO_MARK};
use crate::timeline::recording::{Recording, read_text};

const RETRY_DELAY: Duration = Duration::from_secs(3);

/// The folder of one scene's autosaves.
pub fn autosave_folder(data_folder: &Path, scene: &str) -> PathBuf {
    data_folder.join("autosaves").join(scene)
}

/// One more than the number of any scene's newest autosave.
fn next_number(data_folder: &Path) -> u64 {
    let scenes = fs::read_dir(autosave_folder(data_folder, "")).into_iter().flatten().flatten();
    let files = scenes.flat_map(|scene| Stored::list(&scene.path(), EXTENSION));
    files.filter_map(|file| file.number).max().unwrap_or(0).saturating_add(1)
}

/// The run that undo has left to come back to this one, and that redo goes on to.
#[derive(Clone)]
pub struct RedoLink {
    pub file: RunFile,
    /// How many actions of this run were undone then. Redo leaves from there.
    pub undo_depth: usize,
}

/// What the next write will put in a file.
struct Unsaved {
    transcript: Transcript,
    redo: Option<RedoLink>,
}

#[derive(Default)]
struct Shared {
    /// As it was last read or written.
    stored: Option<Stored>,
    unsaved: Option<Arc<Unsaved>>,
    is_spare: bool,
}

/// The one file of a run, shared with the thread that writes it.
#[derive(Clone)]
pub struct RunFile {
    scene: &'static str,
    is_readable: fn(&Path) -> bool,
    shared: Arc<Mutex<Shared>>,
}

impl RunFile {
    /// For a run that came from `stored`, or has no file yet.
    pub fn new<M: Model>(stored: Option<Stored>) -> Self {
        Self {
            scene: M::NAME,
            is_readable: |path| {
                files::read(path, |it| Recording::<M>::parse(&read_text(it)?)).is_ok()
            },
            shared: Arc::new(Mutex::new(Shared { stored, ..Shared::default() })),
        }
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether this is that file, and nobody else has written to it.
    pub fn is(&self, stored: &Stored) -> bool {
        self.shared().stored.as_ref() == Some(stored)
    }

    /// Whether both are one file on disk.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let stored = other.shared().stored.clone();
        stored.is_some_and(|stored| self.is(&stored))
    }

    /// Sets what the next write will put in the file.
    pub fn set_unsaved(&self, transcript: Transcript, redo: Option<RedoLink>) {
        self.shared().unsaved = Some(Arc::new(Unsaved { transcript, redo }));
    }

    /// A run is spare if the user did nothing in it that a newer run lacks. Ordinary editing makes
    /// many of those, as does trying soups, so they are deleted before any other.
    pub fn set_spare(&self, is_spare: bool) {
        self.shared().is_spare = is_spare;
    }

    pub fn is_spare(&self) -> bool {
        self.shared().is_spare
    }

    /// Where it is on disk, once it has been written.
    pub fn path(&self) -> Option<PathBuf> {
        self.shared().stored.as_ref().map(|stored| stored.path.clone())
    }

    /// Writes whichever transcript is the latest by now, so a slow disk skips those between.
    fn write(&self, data_folder: &Path, others: &[Self]) -> Result<(), Refusal> {
        let Some(unsaved) = self.shared().unsaved.clone() else { return Ok(()) };
        let mut comments = vec![format!("{NUMBER_MARK} {}", next_number(data_folder))];
        if let Some(RedoLink { file, undo_depth }) = &unsaved.redo
            && let Some(name) = file.path().as_deref().and_then(Path::file_name)
        {
            let name = name.to_string_lossy().replace(char::is_control, "");
            comments.push(format!("{REDO_MARK} {undo_depth} {name}"));
        }
        let written = Arc::clone(&unsaved);
        let content: Content = Box::new(move |out| written.transcript.write_with(&comments, out));
        let folder = autosave_folder(data_folder, self.scene);
        files::create_private(data_folder)?;

        // If another window has saved to this file, it has gone on with the same run. This one then
        // takes a new file.
        let own = self.shared().stored.clone();
        let path = match own.filter(|own| Stored::at(&own.path).as_ref() == Some(own)) {
            Some(own) => files::replace(&own.path, content).map(|()| own.path)?,
            None => files::create(&folder, &timestamp(), EXTENSION, content)?,
        };
        let stored = Stored::at(&path);
        let mut shared = self.shared();
        shared.stored = stored;
        shared.unsaved.take_if(|latest| Arc::ptr_eq(latest, &unsaved));
        drop(shared);
        self.prune(&folder, &path, others);
        Ok(())
    }

    fn prune(&self, folder: &Path, just_saved: &Path, others: &[Self]) {
        let spares: Vec<PathBuf> =
            others.iter().filter(|it| it.is_spare()).filter_map(Self::path).collect();
        let candidate = |Stored { path, bytes, .. }| Candidate {
            is_spare: spares.contains(&path),
            is_just_saved: path == just_saved,
            path,
            bytes,
        };
        for old in surplus(Stored::list(folder, EXTENSION).into_iter().map(candidate).collect()) {
            // A damaged file stays, since its owner may yet mend it.
            if (self.is_readable)(&old.path) {
                // Another window may have been quicker, which is just as good.
                fs::remove_file(&old.path).ok();
            }
        }
    }
}

/// Remembers the saves that failed. It outlives the runs, so that one which has been set aside is
/// still saved in the end.
#[derive(Default)]
pub struct Autosaver {
    /// The files that this window has saved to, the latest last.
    known: Vec<RunFile>,
    failed: Vec<RunFile>,
    /// Why the last of those failed, for as long as there are any.
    pub failure: Option<Refusal>,
    until_retry: Duration,
}

impl Autosaver {
    /// The work of writing `file`, for the disk's thread.
    pub fn job(
        &mut self,
        file: RunFile,
        data_folder: PathBuf,
    ) -> impl FnOnce() -> Result<(), Refusal> + use<> {
        self.known.retain(|known| !Arc::ptr_eq(&known.shared, &file.shared));
        self.known.drain(..self.known.len().saturating_sub(4 * KEPT));
        self.known.push(file.clone());
        let others = self.known.clone();
        move || file.write(&data_folder, &others)
    }

    /// Notes how a job went.
    pub fn note(&mut self, file: RunFile, outcome: Result<(), Refusal>) {
        self.failed.retain(|failed| !Arc::ptr_eq(&failed.shared, &file.shared));
        if let Err(refusal) = outcome {
            self.failed.push(file);
            self.failure = Some(refusal.at("autosave failed"));
            self.until_retry = RETRY_DELAY;
        } else if self.failed.is_empty() {
            self.failure = None;
        }
    }

    /// The name of the scene of the last run that could not be saved.
    pub fn failed_scene(&self) -> Option<&'static str> {
        self.failed.last().map(|file| file.scene)
    }

    /// Lets time pass, and returns the files that are due for another try.
    pub fn retries(&mut self, elapsed: Duration) -> Vec<RunFile> {
        self.until_retry = self.until_retry.saturating_sub(elapsed);
        if !self.until_retry.is_zero() {
            return Vec::new();
        }
        self.until_retry = RETRY_DELAY;
        self.failed.clone()
    }

    /// How long until `retries` has something to give.
    pub fn until_retry(&self) -> Option<Duration> {
        (!self.failed.is_empty()).then_some(self.until_retry)
    }
}

/// How many of a scene's runs stay, and within how many bytes.
const KEPT: usize = 50;
const KEPT_BYTES: u64 = 256 << 20;
/// The newest spare runs count among those, so that the user's last few steps are there to go back to.
const SPARES_KEPT: usize = 5;

/// An autosave that may have to go.
struct Candidate {
    path: PathBuf,
    bytes: u64,
    is_spare: bool,
    is_just_saved: bool,
}

/// Those of `files`, which come newest first, that there is no room for.
fn surplus(mut files: Vec<Candidate>) -> Vec<Candidate> {
    let mut reserved = files.iter().filter(|file| file.is_spare).count().min(SPARES_KEPT);
    let (mut places_left, mut bytes_left) = (KEPT, KEPT_BYTES);
    files.sort_by_key(|file| (!file.is_just_saved, file.is_spare));
    files.retain(|file| {
        let has_place = places_left > if file.is_spare { 0 } else { reserved };
        let rest = bytes_left.checked_sub(file.bytes);
        let stays = (has_place && rest.is_some()) || file.is_just_saved;
        if stays {
            // A file that is larger than all the room by itself takes none from the others.
            bytes_left = rest.unwrap_or(bytes_left);
            places_left -= 1;
            reserved = reserved.saturating_sub(file.is_spare.into());
        }
        !stays
    });
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a file's MiB, after an `s` if it is spare. The first has just been saved.
    fn places_of_surplus(files: &str) -> Vec<String> {
        let candidate = |(place, word): (usize, &str)| Candidate {
            path: place.to_string().into(),
            bytes: word.trim_start_matches('s').parse::<u64>().unwrap() << 20,
            is_spare: word.starts_with('s'),
            is_just_saved: place == 0,
        };
        let files = files.split_whitespace().enumerate().map(candidate).collect();
        surplus(files).iter().map(|file| file.path.display().to_string()).collect()
    }

    #[test]
    fn only_files_that_stay_use_up_the_bytes() {
        assert_eq!(places_of_surplus("200 100 50 10 6"), ["1", "3"]);
        assert_eq!(places_of_surplus("300 200 56 1"), ["3"]);
    }

    #[test]
    fn spares_give_up_their_bytes_first() {
        assert_eq!(places_of_surplus("s60 s60 s60 s60 100"), ["2", "3"]);
    }

    #[test]
    fn five_spares_keep_their_places() {
        let files = "s1 ".repeat(7) + &"1 ".repeat(46);
        assert_eq!(places_of_surplus(&files), ["52", "5", "6"]);
    }
}
