//! What the dialogs list: saved runs, built-in files, and what a folder holds.

use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::app::jobs::Reply;
use crate::app::source::{Source, decode_file_address, importer_of};
use crate::inbox::{Inbox, Ticket};
use crate::model::{Refusal, refuse};
use crate::session::SceneKind;
use crate::storage::{Stored, autosave_folder, has_extension};
use crate::timeline::format::{EXTENSION, FILE_MARK, TITLE_MARK};
use crate::timeline::recording::read_comment;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Source(Source),
    Folder(PathBuf),
}

#[derive(Debug)]
pub struct Offer {
    pub name: String,
    /// How long ago it was saved, if it is a saved run.
    pub age: Option<String>,
    pub target: Target,
    /// What a filter is matched against.
    key: String,
}

impl Offer {
    fn new(name: String, target: Target) -> Arc<Self> {
        Arc::new(Self { key: search_key(&name), name, age: None, target })
    }

    /// A run of the scene with this title.
    fn saved(file: Stored, scene: &str) -> Arc<Self> {
        let comment = |mark| read_comment(File::open(&file.path).ok()?, mark);
        let (title, age) = (comment(TITLE_MARK).unwrap_or(scene.to_owned()), file.age());
        let name = comment(FILE_MARK).unwrap_or(title.clone());
        let key = search_key(&format!("{name} {title} {scene} {age}"));
        let target = Target::Source(Source::File(file.path));
        Arc::new(Self { name, age: Some(age), target, key })
    }

    /// Whether it has each word of a filter, which `search_key` has made.
    pub fn matches(&self, filter: &str) -> bool {
        filter.split_whitespace().all(|word| self.key.contains(word))
    }

    /// Orders matches from the best: the very name, then those that start with the filter.
    pub fn rank(&self, filter: &str) -> u8 {
        match self.key.strip_prefix(filter) {
            _ if filter.is_empty() => 0,
            Some(rest) if rest.is_empty() || rest.starts_with('.') => 0,
            Some(_) => 1,
            None => 2,
        }
    }
}

/// In lower case, and with each accent joined to its letter, which macOS does not do in names.
pub fn search_key(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

/// Sorts as people count, with p2 before p10: of two runs of digits, the longer is the greater.
fn counting_order(key: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
    key.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|run| {
        let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
        (if run[0].is_ascii_digit() { b'0' } else { run[0] }, digits.len(), digits)
    })
}

pub type Offers = Vec<Arc<Offer>>;

/// Offers that a thread may still be finding.
#[derive(Default)]
pub struct Listing {
    pub offers: Offers,
    pub error: Option<Refusal>,
    /// The job that is awaited.
    pub ticket: Option<Ticket>,
}

impl Listing {
    /// Has a thread list `folder`.
    pub fn of_folder(folder: PathBuf, kinds: Arc<[SceneKind]>, inbox: &mut Inbox<Reply>) -> Self {
        let list = move || Reply::Listing(in_folder(&folder, &kinds));
        Self { ticket: Some(inbox.spawn(list)), ..Self::default() }
    }

    /// Takes a job's reply, if that is the one which is awaited.
    pub fn receive(&mut self, ticket: Ticket, found: &Result<Offers, Refusal>) {
        if self.ticket.take_if(|awaited| *awaited == ticket).is_some() {
            (self.offers, self.error) = (found.clone().unwrap_or_default(), found.clone().err());
        }
    }
}

/// The autosaves of every scene, newest first.
pub fn saved_runs(kinds: &[SceneKind], data_folder: &Path) -> Offers {
    let mut runs: Vec<(Stored, &str)> = Vec::new();
    for kind in kinds {
        let files = Stored::list(&autosave_folder(data_folder, kind.name), EXTENSION);
        runs.extend(files.into_iter().map(|file| (file, kind.title)));
    }
    runs.sort_by_cached_key(|(file, _)| std::cmp::Reverse(file.newness()));
    runs.into_iter().map(|(file, scene)| Offer::saved(file, scene)).collect()
}

pub fn samples(kinds: &[SceneKind]) -> Offers {
    let mut offers = Offers::new();
    for (scene, kind) in kinds.iter().enumerate() {
        for sample in kind.import.iter().flat_map(|import| &import.samples) {
            let source = Source::Sample { scene, content: sample.content };
            offers.push(Offer::new(sample.name.to_owned(), Target::Source(source)));
        }
    }
    offers
}

/// The way up, the folders, and then the files that one of `kinds` opens.
fn in_folder(folder: &Path, kinds: &[SceneKind]) -> Result<Offers, Refusal> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten(),
        Err(error) => refuse!("cannot read {}: {error}", folder.display()),
    };
    let mut offers = Offers::new();
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        // Only a link costs a second look at the disk.
        let plain = entry.file_type().ok().filter(|kind| !kind.is_symlink());
        let kind = plain.or_else(|| fs::metadata(&path).ok().map(|found| found.file_type()));
        let is_known = has_extension(&path, EXTENSION) || importer_of(kinds, &path).is_some();
        match kind {
            _ if name.starts_with('.') => {}
            Some(kind) if kind.is_dir() => offers.push(Offer::new(name, Target::Folder(path))),
            Some(kind) if kind.is_file() && is_known => {
                offers.push(Offer::new(name, Target::Source(Source::File(path))))
            }
            _ => {}
        }
    }
    let is_file = |offer: &Offer| matches!(offer.target, Target::Source(_));
    offers.sort_unstable_by(|a, b| {
        let by_name = || counting_order(&a.key).cmp(counting_order(&b.key));
        is_file(a).cmp(&is_file(b)).then_with(by_name).then(a.name.cmp(&b.name))
    });
    if let Some(parent) = folder.parent() {
        offers.insert(0, Offer::new("..".to_owned(), Target::Folder(parent.to_owned())));
    }
    Ok(offers)
}

/// A path as it was typed or pasted, without the quotes or the `file://` that a file manager adds.
pub fn plain_path(text: &str) -> String {
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    let text = inside('"').or(inside('\'')).unwrap_or(text);
    let decoded = decode_file_address(text.as_bytes());
    String::from_utf8_lossy(decoded.as_deref().unwrap_or(text.as_bytes())).into_owned()
}

/// The path that `text` stands for, seen from `folder`. As in a shell, `~` is home.
pub fn typed_path(folder: &Path, text: &str) -> PathBuf {
    let typed = PathBuf::from(plain_path(text));
    normalized(&match (typed.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(typed),
    })
}

/// As in a shell, each `..` takes off the name before it.
pub fn normalized(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            path::Component::ParentDir => drop(plain.pop()),
            name => plain.push(name),
        }
    }
    plain
}

/// The last two names of a path, which are the ones that tell it from others.
pub fn shortened(path: &Path) -> String {
    match path.ancestors().nth(2).filter(|start| start.parent().is_some()) {
        Some(start) => Path::new("…").join(path.strip_prefix(start).unwrap_or(path)),
        None => path.to_owned(),
    }
    .display()
    .to_string()
}
