//! Everything that draws. `screen` puts the parts together, and none of them knows any kind of object.

mod advice;
mod attached;
mod by_key;
mod layout;
mod markers;
mod pane;
mod screen;
mod sea_bed;
mod side_panel;
mod spotlight;
mod sprite_frames;
mod summary;
mod tank_view;

pub use attached::Views;
pub use layout::TankLayout;
pub use pane::{View, ViewKind, ViewMoment};
pub use screen::draw;
pub use sea_bed::picture;
