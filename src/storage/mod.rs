//! Everything that is kept on disk.

mod autosaver;
mod files;
mod stored;

pub use autosaver::{Autosaver, RedoLink, RunFile, autosave_folder};
pub use files::{
    Content, check_writable, create, create_private, has_extension, is_dash, read, replace,
    resolved, write_stream,
};
pub use stored::{Stored, timestamp};
