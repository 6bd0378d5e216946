//! Everything that draws. `screen` puts the parts together, and none of them knows any kind of object.

mod attached;
mod markers;
mod screen;
mod sea_bed;
mod side_panel;
mod spotlight;
mod summary;
mod tank_view;

pub use attached::{View, ViewKind, ViewMoment, Views};
pub use screen::draw;
pub use sea_bed::picture;
