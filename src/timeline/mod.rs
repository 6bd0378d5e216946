//! A model's whole history, and its text form.

mod entry;
pub mod format;
mod history;
mod read_ahead;
pub mod recording;
mod seek;
mod snapshots;
#[cfg(test)]
mod tests;
mod transcript;

pub use entry::{Grouping, MAX_TICKS, Position};
pub use history::{Driver, Extent, Timeline};
pub use read_ahead::ReadAhead;
pub use transcript::Transcript;
