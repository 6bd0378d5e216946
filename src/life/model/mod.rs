//! Life's state and rules.
//!
//! `life.rs` is the model, and `apply.rs` carries out its commands. `pattern` holds a set of cells,
//! `engines` computes days, and `verdict` and `census` tell what has become of them.

mod apply;
mod census;
mod command;
mod comment;
mod engines;
mod geometry;
mod life;
mod limits;
mod pattern;
mod plot;
mod rule;
mod tile;
mod verdict;

pub use self::census::{Census, Remains, Species};
pub use self::command::Command;
pub use self::comment::Comment;
pub use self::engines::{EngineKind, Instructions, Tuning};
pub use self::geometry::{Cell, Edges, MAX_COORDINATE, Region, Size};
pub use self::life::{Life, tick_unwatched, tune};
pub use self::pattern::Pattern;
pub use self::plot::Sample;
pub use self::rule::Rule;
pub use self::verdict::{Fate, Growth, Verdict};

pub(super) use self::command::MAX_DAY;
pub(super) use self::comment::Topic;
pub(super) use self::limits::check_tile_count;
pub(super) use self::pattern::{LiveCells, NodeListReader, PatternBuilder, Run, run_length};
