//! Two-state rules on the 3x3 neighbourhood. Each is one table, however it is spelled.

mod names;
mod notation;
mod table;

pub use self::table::Rule;
