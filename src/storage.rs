//! Files. Every write goes to a temporary file that is renamed when whole, so a kill or a full
//! disk leaves the old file as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use tempfile::NamedTempFile;

use crate::model::Refusal;

/// Writes a file's content.
pub type Content<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

fn unwritable(path: &Path, error: &io::Error) -> Refusal {
    Refusal::new(format_args!("cannot write {}: {error}", path.display()))
}

fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Creating it ourselves gives it the usual permissions, and errors without its made-up name.
    tempfile::Builder::new().prefix(".pixtank-").make_in(folder, |path| File::create_new(path))
}

fn filled(folder: &Path, content: Content<'_>) -> io::Result<NamedTempFile> {
    let temporary = temporary_in(folder)?;
    let mut out = BufWriter::new(temporary.as_file());
    content(&mut out)?;
    out.into_inner()?.sync_all()?;
    Ok(temporary)
}

/// Where a write to some path has to go.
enum Target {
    /// A plain file, found through any links, so that those stay links.
    File { folder: PathBuf, path: PathBuf },
    /// A device or a pipe, which renaming would destroy.
    Stream,
}

fn target(path: &Path) -> io::Result<Target> {
    match fs::metadata(path) {
        // `/dev/stdout` may lead to a plain file, but that is the shell's, and still open.
        Ok(_)
            if ["/dev/stdout", "/dev/stderr", "/dev/fd"]
                .iter()
                .any(|name| path.starts_with(name)) =>
        {
            return Ok(Target::Stream);
        }
        Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Ok(Target::Stream),
        Ok(found) if found.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    Ok(Target::File { folder: path.parent().unwrap_or(&path).to_owned(), path })
}

/// Finds out now, not after a long run, whether `path` can be written. Returns the file that
/// would be replaced, spelt in one way whatever the way to it, unless it is a stream.
pub fn check_writable(path: &Path) -> Result<Option<PathBuf>, Refusal> {
    let check = || match target(path)? {
        Target::File { folder, path } => {
            temporary_in(&folder)?;
            Ok(Some(fs::canonicalize(folder)?.join(path.file_name().unwrap_or_default())))
        }
        Target::Stream => Ok(None),
    };
    check().map_err(|error| unwritable(path, &error))
}

/// Writes `path`, in place of any file there.
pub fn replace(path: &Path, content: Content<'_>) -> Result<(), Refusal> {
    let mut write = || match target(path)? {
        Target::File { folder, path } => {
            let temporary = filled(&folder, content)?;
            if let Ok(old) = fs::metadata(&path) {
                temporary.as_file().set_permissions(old.permissions())?;
            }
            Ok(temporary.persist(path).map(drop)?)
        }
        Target::Stream => {
            let mut out = BufWriter::new(File::options().append(true).open(path)?);
            content(&mut out).and_then(|()| out.flush())
        }
    };
    write().map_err(|error| unwritable(path, &error))
}

/// Writes the first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION`... that does not exist in `folder`,
/// even if another program is doing the same. Returns its path.
pub fn create(
    folder: &Path,
    stem: &str,
    extension: &str,
    content: Content<'_>,
) -> Result<PathBuf, Refusal> {
    let mut write = || {
        fs::create_dir_all(folder)?;
        let mut temporary = filled(folder, content)?;
        let mut number: u64 = 0;
        loop {
            number += 1;
            let path = folder.join(format!("{stem}-{number}.{extension}"));
            match temporary.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => {
                    temporary = failed.file
                }
                Err(failed) => return Err(failed.error),
            }
        }
    };
    write()
        .map_err(|error| Refusal::new(format_args!("cannot save in {}: {error}", folder.display())))
}

/// Opens `path` and reads it with `read`. Any refusal names the file.
pub fn read<T>(path: &Path, read: impl FnOnce(File) -> Result<T, Refusal>) -> Result<T, Refusal> {
    File::open(path)
        .map_err(Refusal::new)
        .and_then(read)
        .map_err(|refusal| refusal.at(path.display()))
}

/// A file stem that sorts by time and is unlikely to be taken.
pub fn timestamp() -> String {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis().to_string()
}

/// A file in the data folder.
#[derive(Clone, Debug)]
pub struct Stored {
    pub path: PathBuf,
    modified: SystemTime,
}

impl Stored {
    /// The files in `folder` with this extension, newest first. A folder that cannot be read holds none.
    pub fn list(folder: &Path, extension: &str) -> Vec<Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut found: Vec<Self> = entries
            .filter_map(|entry| {
                Some(Self { modified: entry.metadata().ok()?.modified().ok()?, path: entry.path() })
            })
            .filter(|stored| stored.path.extension().is_some_and(|found| found == extension))
            .collect();
        found.sort_unstable_by(|a, b| (b.modified, &b.path).cmp(&(a.modified, &a.path)));
        found
    }

    pub fn modified(&self) -> SystemTime {
        self.modified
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
