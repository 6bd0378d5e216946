//! The engine that jumps many days at once, by remembering what becomes of each square.
//!
//! Its table is only a cache. A jump starts from a pattern and gives a new one, so the table can be
//! emptied at any time, and no world or snapshot depends on it.

mod advancer;
mod interner;
mod jump;
mod table;

pub use self::jump::{HashLife, Interruption};
