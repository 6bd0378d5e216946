//! Cells as a quadtree whose equal squares are shared, for patterns too large for tiles.

mod edit;
mod leaf;
mod node_list;
mod nodes;
mod quadtree;
mod read;

pub use self::leaf::Leaf;
pub use self::node_list::{NodeList, NodeListReader};
pub use self::nodes::{EMPTY, Id, LEAF_LEVEL, MAX_LEVEL, Node, Nodes, Quarters, Store};
pub use self::quadtree::{LEAST_ROOT_LEVEL, Tree, padded, trimmed};
