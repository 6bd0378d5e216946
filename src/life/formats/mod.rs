//! Pattern files: reading them, starting a scene from one, and writing them. See
//! `docs/life-files.md`.

mod apgcode;
mod bitmap;
mod classics;
mod detect;
mod file;
mod header;
mod homemade;
mod life_1;
mod macrocell;
mod mcell;
mod notes;
mod rle;
mod setup;
mod text;
mod write;

pub use self::classics::CLASSICS;
pub use self::file::{read, read_within};
pub use self::setup::Setup;
pub use self::write::Format;
