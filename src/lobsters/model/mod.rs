//! The lobsters' rules. Nothing here knows a view except as an [`Observer`].
//!
//! Start at [`Tank`], which holds the agents and structures. What each kind of them does is in
//! `kinds/`, and how they keep out of each other is in `contacts` and `steering`.

mod acquaintance;
mod agent;
mod body;
mod body_size;
mod census;
mod command;
mod contacts;
mod crowd;
mod directory;
mod geometry;
mod grid;
mod kind;
mod kinds;
mod look;
mod mind;
mod nature;
mod observer;
mod obstacles;
mod report;
mod steering;
mod structure;
mod surroundings;
mod tank;
mod trip;

pub use acquaintance::Acquaintance;
pub use body::Body;
pub use census::Census;
pub use command::{Command, MAX_CROWD, check_coordinate, check_speed};
pub use directory::Key;
pub use geometry::{Area, Point};
pub use kind::Kind;
pub use look::{Look, Motion, State};
pub use mind::Mind;
pub use nature::{Nature, Need};
pub use observer::{Announcement, Observer};
pub use surroundings::Surroundings;
pub use tank::Tank;
