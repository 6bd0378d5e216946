//! What an object learns of another when they meet.

use super::directory::Key;
use super::geometry::Point;

/// Whom an object has met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Acquaintance {
    /// Its handle.
    pub key: Key,
    /// Its type name, such as `simple_lobster`.
    pub kind: &'static str,
    /// Where it is.
    pub location: Point,
    /// Whether it is an agent, and not a structure.
    pub is_agent: bool,
}
