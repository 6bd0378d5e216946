//! Life's state and rules.

mod cells;
mod census;
mod command;
mod comment;
mod engine;
mod geometry;
mod hashlife;
mod life;
mod pattern;
mod plot;
mod race;
mod raster;
mod rule;
pub(super) mod run_length;
mod sheet;
mod tile;
mod tile_sheet;
mod tree;
mod verdict;
mod world;

pub use self::census::{Census, Remains, Species};
pub use self::command::Command;
pub use self::comment::Comment;
pub use self::engine::Instructions;
pub use self::geometry::{Cell, Edges, MAX_COORDINATE, Region, Size};
pub use self::life::{Life, tick_unwatched, tune};
pub use self::pattern::Pattern;
pub use self::plot::Sample;
pub use self::race::Tuning;
pub use self::rule::Rule;
pub use self::verdict::{Fate, Verdict};

pub(super) use self::command::MAX_DAY;
pub(super) use self::comment::Topic;
pub(super) use self::pattern::{Located, PatternBuilder};
pub(super) use self::sheet::{Run, Sheet};
pub(super) use self::tile::check_tile_count;
pub(super) use self::tree::{NodeList, NodeListReader};
