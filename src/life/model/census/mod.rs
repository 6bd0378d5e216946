//! Counting the objects that are left once a world has a verdict.

mod apgcode;
mod neighbours;
mod object;
mod remains;
mod separate;

pub use self::remains::{Census, Remains, Species};
