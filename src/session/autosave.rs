//! Keeps the run in the data folder once the user has changed it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::model::{Model, Refusal};
use crate::storage::{self, Content, Stored};
use crate::timeline::recording::{self, Recording};

/// Long enough for a burst of actions to be one write.
const DELAY: Duration = Duration::from_secs(2);
const KEPT: usize = 10;

/// The folder of one scene's autosaves.
pub fn folder(data_folder: &Path, scene: &str) -> PathBuf {
    data_folder.join("autosaves").join(scene)
}

#[derive(Default)]
pub struct Autosave {
    /// This run's own file, once it has one.
    path: Option<PathBuf>,
    pub due: Option<Duration>,
    pub is_changed: bool,
}

impl Autosave {
    pub fn note_action(&mut self, now: Duration) {
        self.is_changed = true;
        self.due.get_or_insert(now + DELAY);
    }

    pub fn write<M: Model>(
        &mut self,
        data_folder: &Path,
        content: Content<'_>,
    ) -> Result<(), Refusal> {
        let folder = folder(data_folder, M::NAME);
        if let Some(path) = self.path.as_ref().filter(|path| path.exists()) {
            return storage::replace(path, content);
        }
        self.path =
            Some(storage::create(&folder, &storage::timestamp(), recording::EXTENSION, content)?);
        for old in Stored::list(&folder, recording::EXTENSION).iter().skip(KEPT) {
            // A damaged file stays, since its owner may yet mend it.
            if Recording::<M>::load(&old.path).is_ok() {
                // Another window may have been quicker, which is just as good.
                fs::remove_file(&old.path).ok();
            }
        }
        Ok(())
    }
}
