//! Life's state and rules.

mod census;
mod command;
mod comment;
mod engine;
mod geometry;
mod life;
mod pattern;
mod plot;
mod rule;
pub(super) mod run_length;
mod sheet;
mod tile;
mod verdict;
mod world;

pub use self::census::{Census, Remains, Species};
pub use self::command::Command;
pub use self::comment::Comment;
pub use self::geometry::{Cell, Edges, MAX_COORDINATE, Region, Size};
pub use self::life::{Life, tick_unwatched};
pub use self::pattern::Pattern;
pub use self::plot::Sample;
pub use self::rule::Rule;
pub use self::verdict::{Fate, Verdict};

pub(super) use self::command::MAX_DAY;
pub(super) use self::comment::Topic;
pub(super) use self::pattern::{Located, PatternBuilder};
pub(super) use self::sheet::{Run, Sheet};
pub(super) use self::tile::{Block, SIDE_SHIFT};
