//! Conway's Life and its relatives.
#![allow(dead_code)]

pub(crate) mod formats;
mod model;

pub use model::{
    Cell, Command, Comment, Edges, Fate, Life, MAX_COORDINATE, NamedRule, Pattern, Region, Rule,
    Size,
};

/// What this crate's own tests and benchmarks need. It is no part of the public interface.
#[doc(hidden)]
pub mod internal {
    pub use super::formats::{CLASSICS, Classic, Format, PatternFile, Setup, read};
}
