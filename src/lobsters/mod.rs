//! A lobster tank in Model-View-Controller form.
//!
//! The model is [`Tank`]. A view is any [`Observer`]: it is told of each change, keeps what it needs
//! to draw, and never reads the model. The controller owns the views, and sends [`Command`]s.
//!
//! To add creatures, structures or views, list them in an [`Extension`] and run a [`LobsterScene`]
//! with it, as `examples/octopus` does.

mod action;
mod advice;
mod camera;
mod controller;
mod extension;
mod model;
mod panel;
mod rooms;
mod scene;
mod state;
mod tanks;
mod views;

pub use extension::Extension;
pub use model::{
    Acquaintance, Announcement, Body, Census, Command, Key, Kind, Look, Mind, Motion, Nature, Need,
    Observer, Point, State, Surroundings, Tank,
};
pub use scene::LobsterScene;
pub use views::{View, ViewKind, ViewMoment};
