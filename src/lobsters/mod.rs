//! A lobster tank in Model-View-Controller form.
//!
//! The model is [`Tank`]. A view is any [`Observer`]: it is told of each change, and keeps what it
//! needs to draw. The controller owns the views, reads the model, and sends it [`Command`]s.
//!
//! To add creatures, structures or views, list them in an [`Extension`] and run a [`LobsterScene`]
//! with it, as `examples/octopus` does.

mod action;
mod camera;
mod controller;
mod model;
mod scene;
mod state;
mod tanks;
mod views;

pub use model::{
    Acquaintance, Announcement, Body, Census, Command, Key, Kind, Look, Mind, Motion, Nature, Need,
    Observer, Point, Profile, State, Surroundings, Tank,
};
pub use scene::{Extension, LobsterScene};
pub use views::{View, ViewKind, ViewMoment};
