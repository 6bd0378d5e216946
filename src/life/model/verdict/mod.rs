//! Noticing what a world has come to: it has died, repeats, flies, or has settled.
//!
//! There are no hashes here. Populations say when a look is worthwhile, and the cells decide.

mod cycles;
mod escape;
mod fate;
mod laws;
mod part;
mod rhythm;
mod snapshot;
mod watch;

pub use self::fate::{Fate, Verdict};
pub use self::laws::Laws;
pub use self::part::Part;
pub use self::watch::{Finding, Watch};
