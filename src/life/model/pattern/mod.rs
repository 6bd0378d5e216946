//! The one type for a set of cells: a quadtree whose equal squares may be shared.
//!
//! Files, the clipboard, commands and HashLife all hold their cells in it.

mod builder;
mod edit;
mod leaf;
mod node_list;
mod nodes;
mod quadtree;
mod raster;
mod read;
pub mod run_length;

pub use self::builder::PatternBuilder;
pub use self::leaf::Leaf;
pub use self::node_list::NodeListReader;
pub use self::nodes::{EMPTY, Id, LEAF_LEVEL, MAX_LEVEL, Node, Nodes, Quarters, Store};
pub use self::quadtree::{Pattern, level_holding};
pub use self::raster::{LiveCells, Raster};
pub use self::read::Run;
