//! Noticing what a world has come to: it has died, repeats, flies, or has settled.
//!
//! There are no hashes here. Populations say when a look is worthwhile, and the cells decide.

mod cycles;
mod escape;
mod fate;
mod populations;
mod snapshot;
mod watch;

pub use self::fate::{Fate, Growth, Verdict};
pub use self::snapshot::Part;
pub use self::watch::{Finding, Watch};
