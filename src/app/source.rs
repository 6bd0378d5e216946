//! Finds out what a file holds, and which scene opens it. All of this can run on any thread.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::model::{Refusal, excerpt, refuse};
use crate::scene::{Arguments, MAX_PASTE_BYTES};
use crate::session::{AnyOpening, SceneKind};
use crate::storage::{self, has_extension};
use crate::timeline::format::EXTENSION;
use crate::timeline::recording::{is_recording, read_text, scene_name};

/// A recording's header stands within so many bytes of its start, whatever title is above it.
const HEAD_BYTES: u64 = 1 << 20;

/// A file that has been read, and is ready to start.
pub struct Opened {
    pub scene: usize,
    pub opening: AnyOpening,
    pub is_recording: bool,
}

/// Something that can be opened.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Sample { scene: usize, content: &'static [u8] },
    File(PathBuf),
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Sample { .. } => None,
            Self::File(path) => Some(path),
        }
    }

    /// All its bytes, unless they are too many to paste.
    pub fn read_to_paste(&self) -> Result<Vec<u8>, Refusal> {
        let read = |file: File| {
            let mut content = Vec::new();
            let mut start = file.take(MAX_PASTE_BYTES as u64 + 1);
            start.read_to_end(&mut content).map_err(Refusal::new)?;
            if content.len() > MAX_PASTE_BYTES {
                let mebibytes = MAX_PASTE_BYTES >> 20;
                refuse!("a file of more than {mebibytes} MiB can be opened, but not pasted");
            }
            Ok(content)
        };
        match self {
            Self::Sample { content, .. } => Ok(content.to_vec()),
            Self::File(path) => storage::read(path, read),
        }
    }

    /// With `most_bytes`, what would take more memory is refused.
    pub fn read(&self, kinds: &[SceneKind], most_bytes: Option<usize>) -> Result<Opened, Refusal> {
        let defaults = Arguments { most_bytes, ..Arguments::default() };
        match self {
            Self::Sample { scene, content } => imported(kinds, *scene, &mut &**content, &defaults),
            Self::File(path) => {
                storage::read(path, |mut file| any(kinds, path, &mut file, &defaults))
            }
        }
    }
}

pub fn recording(kinds: &[SceneKind], input: &mut dyn Read) -> Result<Opened, Refusal> {
    let text = read_text(input)?;
    let name = scene_name(&text)?;
    let Some(scene) = kinds.iter().position(|kind| kind.name == name) else {
        let names: Vec<&str> = kinds.iter().map(|kind| kind.name).collect();
        refuse!("the scene must be one of {}, not {}", names.join(" "), excerpt(&name));
    };
    Ok(Opened { scene, opening: (kinds[scene].replay)(text), is_recording: true })
}

/// Reads a file of one of the scene's own kinds.
fn imported(
    kinds: &[SceneKind],
    scene: usize,
    input: &mut dyn Read,
    defaults: &Arguments<'_>,
) -> Result<Opened, Refusal> {
    let mut arguments = Arguments { file: Some(input), given: Vec::new(), ..*defaults };
    Ok(Opened { scene, opening: (kinds[scene].launch)(&mut arguments)?, is_recording: false })
}

/// Tells a recording from any other file by its content. The name only chooses among scenes.
pub fn any(
    kinds: &[SceneKind],
    name: &Path,
    input: &mut dyn Read,
    defaults: &Arguments<'_>,
) -> Result<Opened, Refusal> {
    let mut head = Vec::new();
    input.take(HEAD_BYTES).read_to_end(&mut head).map_err(Refusal::new)?;
    let mut input = head.as_slice().chain(input);
    let importer = importer_of(kinds, name).or(kinds.iter().position(|it| it.import.is_some()));
    match importer {
        None => recording(kinds, &mut input),
        Some(_) if is_recording(&head) => recording(kinds, &mut input),
        // If the file is neither, its name decides which of the two refusals the user is given.
        Some(scene) => imported(kinds, scene, &mut input, defaults).map_err(|refusal| {
            match recording(kinds, &mut head.as_slice()) {
                Err(as_recording) if has_extension(name, EXTENSION) => as_recording,
                _ => refusal,
            }
        }),
    }
}

/// What the title bar and the list of saved runs call the file at `path`.
pub fn name_of_file(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().replace(char::is_control, " "))
}

/// The path in an address such as `file:///a%20b`, `file://host/a` or `file:/a`, as bytes.
pub fn decode_file_address(address: &[u8]) -> Option<Vec<u8>> {
    let mut path = address.strip_prefix(b"file:")?;
    if let Some(with_host) = path.strip_prefix(b"//") {
        path = &with_host[with_host.iter().position(|&byte| byte == b'/')?..];
    }
    // On Windows the path starts at its drive, as in `file:///C:/a`.
    let has_drive = cfg!(windows) && path.get(2) == Some(&b':');
    Some(percent_encoding::percent_decode(&path[usize::from(has_drive)..]).collect())
}

/// The scene that lists files with such a name.
pub fn importer_of(kinds: &[SceneKind], name: &Path) -> Option<usize> {
    kinds.iter().position(|kind| {
        kind.import.iter().flat_map(|import| import.extensions).any(|it| has_extension(name, it))
    })
}
