//! The engine that jumps many days at once, by remembering what becomes of each square.
//!
//! Its table is only a cache. A jump starts from a [`Tree`](super::tree::Tree) and gives a new one,
//! so the table can be collected or dropped at any time, and no world or snapshot depends on it.

mod collection;
mod copy;
mod fuel;
mod future;
mod interner;
mod jump;
mod table;

pub use self::fuel::Fuel;
pub use self::jump::{Interruption, Settings, free_table, jump};
