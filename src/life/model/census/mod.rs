//! Counting the objects that are left once a world has a verdict.

mod apgcode;
mod names;
mod object;
mod remains;
mod separate;
mod space;

pub use self::remains::{Census, Remains, Species};
