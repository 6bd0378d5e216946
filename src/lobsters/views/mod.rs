//! The views. Each is an observer of its own, and none of them knows any kind of object.

mod attached;
mod by_key;
mod figures;
mod main_view;
mod roster;
mod sea_bed;
mod spotlight;
mod sprite_frames;
mod summary;
mod view;

pub use attached::Views;
pub use main_view::MainView;
pub use roster::{Listing, Roster};
pub use sea_bed::picture;
pub use view::{View, ViewKind, ViewMoment, attached};
