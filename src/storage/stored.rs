//! The files of the data folder, in the order in which they were saved.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::timeline::format::NUMBER_MARK;
use crate::timeline::recording::read_comment;

/// A file stem that sorts by time and is unlikely to be taken.
pub fn timestamp() -> String {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis().to_string()
}

/// A file as it was when it was looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub path: PathBuf,
    pub bytes: u64,
    /// See [`NUMBER_MARK`]. Scores have none, nor have the autosaves of earlier releases.
    pub number: Option<u64>,
    modified: SystemTime,
}

impl Stored {
    /// `None` unless `path` leads to a plain file.
    pub fn at(path: &Path) -> Option<Self> {
        let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        let mark = File::open(path).ok().and_then(|file| read_comment(file, NUMBER_MARK));
        let (number, modified) = (mark.and_then(|it| it.parse().ok()), found.modified().ok()?);
        Some(Self { path: path.to_owned(), bytes: found.len(), number, modified })
    }

    /// The file called `name` in the same folder.
    pub fn beside(&self, name: &str) -> Option<Self> {
        Self::at(&self.path.with_file_name(Path::new(name).file_name()?))
    }

    /// The files in `folder` with this extension, newest first. A folder that cannot be read holds none.
    pub fn list(folder: &Path, extension: &str) -> Vec<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut found: Vec<Self> = paths
            .filter(|path| path.extension().is_some_and(|found| found == extension))
            .filter_map(|path| Self::at(&path))
            .collect();
        found.sort_by_cached_key(|file| std::cmp::Reverse(file.newness()));
        found
    }

    /// Orders files from old to new. Those without a number come first, by their dates. One that is
    /// dated in the future was saved before the clock was set back, so it is older than the rest.
    pub fn newness(&self) -> impl Ord + use<> {
        // Some disks round their dates up to an even second.
        let is_past = self.modified <= SystemTime::now() + Duration::from_secs(2);
        (self.number, is_past, self.modified, self.path.clone())
    }

    /// How old it is, in words.
    pub fn age(&self) -> String {
        match self.modified.elapsed().unwrap_or_default().as_secs() / 60 {
            0 => "just now".to_owned(),
            minutes @ ..120 => format!("{minutes} min ago"),
            minutes @ ..2880 => format!("{} hours ago", minutes / 60),
            minutes => format!("{} days ago", minutes / 1440),
        }
    }
}
