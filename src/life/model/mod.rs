//! Life's state and rules.

mod command;
mod comment;
mod engine;
mod fate;
mod geometry;
mod life;
mod pattern;
mod rule;
pub(super) mod run_length;
mod sheet;
mod tile;
mod world;

pub use self::command::Command;
pub use self::comment::Comment;
pub use self::fate::Fate;
pub use self::geometry::{Cell, Edges, MAX_COORDINATE, Region, Size};
pub use self::life::Life;
pub use self::pattern::Pattern;
pub use self::rule::Rule;

pub(super) use self::command::MAX_DAY;
pub(super) use self::comment::Topic;
pub(super) use self::pattern::{Located, PatternBuilder};
pub(super) use self::sheet::{Run, Sheet};
pub(super) use self::tile::{Block, SIDE_SHIFT};
