//! The lobsters' rules. Nothing here knows a view except as an [`Observer`].
//!
//! Start at [`Tank`], which holds the agents and structures. What each kind of them does is in
//! `kinds/`, and how they keep out of each other is in `contacts` and `steering`.

mod agent;
mod body;
mod census;
mod command;
mod contacts;
mod crowd;
mod directory;
mod geometry;
mod grid;
mod kinds;
mod look;
mod observer;
mod obstacles;
mod report;
mod steering;
mod structure;
mod surroundings;
mod tank;

pub use census::Census;
pub use command::{Command, check_coordinate, check_speed};
pub use crowd::MAX_CROWD;
pub use directory::Key;
pub use geometry::{Area, Point};
pub use kinds::{Kind, kinds};
pub use look::{Look, Motion, State};
pub use observer::{Announcement, Observer};
pub use tank::Tank;
