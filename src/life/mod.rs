//! Conway's Life and its relatives, with an editor.

mod camera;
mod controller;
mod editor;
pub(crate) mod formats;
mod launch;
mod model;
mod report;
mod view;

pub use model::{Cell, Command, Comment, Edges, Fate, Life, Pattern, Region, Rule, Size};

pub(crate) use controller::LifeScene;
