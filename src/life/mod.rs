//! Conway's Life and its relatives, with an editor.
//!
//! To learn how Life works, start with [`plain`].

pub mod plain;

mod camera;
mod command_line;
mod controller;
mod editor;
pub(crate) mod formats;
pub(crate) mod model;
mod view;

pub use model::{
    Cell, Census, Command, Comment, Edges, Fate, Growth, Life, Pattern, Region, Remains, Rule,
    Sample, Size, Species, Verdict,
};

pub(crate) use controller::LifeScene;
