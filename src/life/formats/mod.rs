//! Pattern files: reading them, starting a scene from one, and writing them. See
//! `docs/life-files.md`.

mod alphabet;
mod apgcode;
mod body;
mod classics;
mod coordinates;
mod detect;
mod file;
mod header;
mod life_1;
mod lists;
mod macrocell;
mod mcell;
mod notes;
mod picture;
mod rle;
mod setup;
mod text;
mod write;

pub use self::classics::CLASSICS;
pub use self::file::{PatternFile, read, read_pasted, read_within};
pub use self::setup::Setup;
pub use self::write::Format;
