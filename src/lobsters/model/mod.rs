//! The lobsters' rules. Nothing here knows a view except as an [`Observer`].
//!
//! Start at [`Tank`], which holds the agents and structures. What each kind of them does is in
//! `kinds/`, and how they keep out of each other is in `collisions/`.

mod agent;
mod body;
mod collisions;
mod command;
mod geometry;
mod kind;
mod kinds;
mod look;
mod objects;
mod observer;
mod structure;
mod surroundings;
mod tank;

pub use agent::Mind;
pub use body::Body;
pub use collisions::BodySize;
pub use command::{Command, MAX_CROWD, check_coordinate, check_speed};
pub use geometry::{Area, Point};
pub use kind::Kind;
pub use look::{Census, Look, Motion, State};
pub use objects::Key;
pub use observer::{Acquaintance, Announcement, Observer, Profile};
pub use structure::{Nature, Need};
pub use surroundings::Surroundings;
pub use tank::{History, Population, Tank};
