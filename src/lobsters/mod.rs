//! A lobster tank in Model-View-Controller form.
//!
//! The model is [`Tank`]. A view is any [`Observer`]: it is told of each change, keeps what it needs
//! to draw, and never reads the model. The controller owns the views, and sends [`Command`]s.

mod camera;
mod controller;
mod launch;
mod model;
mod panel;
mod tanks;
mod views;

pub use model::{
    Acquaintance, Announcement, Body, Census, Command, Key, Kind, Look, Mind, Motion, Nature, Need,
    Observer, Point, State, Surroundings, Tank,
};

pub(crate) use controller::LobsterScene;
use tanks::BuiltInTank;
