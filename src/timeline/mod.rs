//! A model's whole history, and its text form.

pub mod format;
mod history;
mod read_ahead;
pub mod recording;
mod seek;
mod snapshots;
#[cfg(test)]
mod tests;
mod transcript;

pub use history::{Driver, Extent, Grouping, MAX_TICKS, Position, Timeline};
pub use read_ahead::ReadAhead;
pub use transcript::Transcript;
