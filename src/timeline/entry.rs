//! What a history is made of.

/// More than a day at top speed in the lightest scene.
pub const MAX_TICKS: u64 = 1_000_000_000_000;

/// Whether a command starts one of the user's actions, which are what undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// Undo stops before it.
    Begins,
    /// Part of the action before it, like the second cell of a drag. Its line is indented.
    Continues,
}

/// A command, and the tick that it happened in.
#[derive(Clone, Debug)]
pub struct Entry<C> {
    pub tick: u64,
    pub command: C,
    pub grouping: Grouping,
}

/// A point in history: so many ticks and so many commands from the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub tick: u64,
    pub commands: usize,
}
