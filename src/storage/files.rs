//! Files. Every write goes to a temporary file that is renamed when whole, so a kill or a full
//! disk leaves the old file as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

use crate::model::Refusal;

/// Writes a file's content, on whichever thread it is given to.
pub type Content = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + Send>;

const TEMPORARY_PREFIX: &str = ".pixtank-";
const TEMPORARY_SUFFIX: &str = ".partial";
/// The longest chain of symbolic links that is followed, as on Linux.
const MOST_LINKS: usize = 40;

fn unwritable(path: &Path, error: &io::Error) -> Refusal {
    let name = if is_dash(path) { Path::new("to standard output") } else { path };
    Refusal::new(format_args!("cannot write {}: {error}", name.display()))
}

fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Creating it ourselves gives it the usual permissions, and errors without its made-up name.
    let temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    // The lock tells other programs that the file is in use. Without locks, no leftovers are removed.
    temporary.as_file().try_lock().ok();
    Ok(temporary)
}

/// Removes the temporary files of programs that were killed while they wrote.
fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_ours = |it: &str| it.starts_with(TEMPORARY_PREFIX) && it.ends_with(TEMPORARY_SUFFIX);
        if name.to_str().is_some_and(is_ours)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn write_temporary(folder: &Path, content: Content) -> io::Result<NamedTempFile> {
    remove_leftovers(folder);
    let temporary = temporary_in(folder)?;
    let mut out = BufWriter::new(temporary.as_file());
    content(&mut out)?;
    let file = out.into_inner()?;
    // The system's own stamp is too coarse to tell which of two quick scores came first.
    file.set_modified(SystemTime::now()).ok();
    file.sync_all()?;
    Ok(temporary)
}

/// Makes a rename last through a power cut. Not every system can, and the file is whole either way.
fn sync(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

/// The file that `path` leads to, spelt in one way whatever the way to it. It need not exist.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { break };
        path.pop();
        path.push(next);
    }
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => Ok(fs::canonicalize(folder)?.join(name)),
        _ => fs::canonicalize(path),
    }
}

/// Where a write to some path has to go.
enum Target {
    /// A plain file, found through any links, so that those stay links.
    File {
        folder: PathBuf,
        path: PathBuf,
    },
    /// A device or a pipe, which renaming would destroy.
    Stream,
    StandardOutput,
}

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn target(path: &Path) -> io::Result<Target> {
    // `/dev/stdout` may lead to a plain file, but that is the shell's, and still open.
    let is_inherited =
        ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it));
    match fs::metadata(path) {
        _ if is_dash(path) => Ok(Target::StandardOutput),
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(found) if is_inherited || !found.is_file() => Ok(Target::Stream),
        Ok(found) if found.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => {
            let path = resolved(path)?;
            Ok(Target::File { folder: path.parent().unwrap_or(&path).to_owned(), path })
        }
    }
}

/// Finds out now, not after a long run, whether `path` can be written. Returns the file that
/// would be replaced, as [`resolved`] spells it, unless it is a stream.
pub fn check_writable(path: &Path) -> Result<Option<PathBuf>, Refusal> {
    let check = || match target(path)? {
        Target::File { folder, path } => temporary_in(&folder).map(|_| Some(path)),
        Target::Stream | Target::StandardOutput => Ok(None),
    };
    check().map_err(|error| unwritable(path, &error))
}

/// Writes `path`, in place of any file there.
pub fn replace(path: &Path, content: Content) -> Result<(), Refusal> {
    let write = || match target(path)? {
        Target::File { folder, path } => {
            let temporary = write_temporary(&folder, content)?;
            if let Ok(old) = fs::metadata(&path) {
                temporary.as_file().set_permissions(old.permissions())?;
            }
            temporary.persist(path)?;
            sync(&folder);
            Ok(())
        }
        Target::Stream => write_stream(File::options().append(true).open(path)?, content),
        Target::StandardOutput => write_stream(io::stdout(), content),
    };
    write().map_err(|error| unwritable(path, &error))
}

/// Writes to a pipe or a device. A reader that stops early, like `head`, has all that it wanted.
pub fn write_stream(
    stream: impl Write,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(Pipe { stream, is_closed: false });
    let outcome = content(&mut out).and_then(|()| out.flush());
    if out.get_ref().is_closed { Ok(()) } else { outcome }
}

/// Notes whether the reader has gone. The PNG and GIF encoders hide that in errors of their own.
struct Pipe<W> {
    stream: W,
    is_closed: bool,
}

impl<W: Write> Write for Pipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Flushing here lets an error of standard output's own buffer be seen too.
        let written =
            self.stream.write(bytes).and_then(|count| self.stream.flush().map(|()| count));
        written.inspect_err(|error| self.is_closed |= error.kind() == ErrorKind::BrokenPipe)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes the first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION`... that does not exist in `folder`,
/// even if another program is doing the same. Returns its path.
pub fn create(
    folder: &Path,
    stem: &str,
    extension: &str,
    content: Content,
) -> Result<PathBuf, Refusal> {
    let write = || {
        fs::create_dir_all(folder)?;
        let mut temporary = write_temporary(folder, content)?;
        let mut number: u64 = 0;
        loop {
            number += 1;
            let path = folder.join(format!("{stem}-{number}.{extension}"));
            match temporary.persist_noclobber(&path) {
                Ok(_) => {
                    sync(folder);
                    return Ok(path);
                }
                Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => {
                    temporary = failed.file
                }
                Err(failed) => return Err(failed.error),
            }
        }
    };
    write().map_err(|error| unsavable(folder, &error))
}

fn unsavable(folder: &Path, error: &io::Error) -> Refusal {
    Refusal::new(format_args!("cannot save in {}: {error}", folder.display()))
}

/// Makes a folder that only its owner can enter, or makes it so if it is there already.
pub fn create_private(folder: &Path) -> Result<(), Refusal> {
    let mut builder = fs::DirBuilder::new();
    // XDG asks this of every folder on the way too, such as a missing `~/.local/share`.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(|error| unsavable(folder, &error))?;
    // A disk without permissions still keeps saves. On Windows, a user's data is private already.
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700)).ok();
    Ok(())
}

/// Opens `path` and reads it with `read`. Any refusal names the file.
pub fn read<T>(path: &Path, read: impl FnOnce(File) -> Result<T, Refusal>) -> Result<T, Refusal> {
    let file = File::open(path).map_err(Refusal::new);
    file.and_then(read).map_err(|refusal| refusal.at(path.display()))
}

/// In any letter case.
pub fn has_extension(name: &Path, extension: &str) -> bool {
    name.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
