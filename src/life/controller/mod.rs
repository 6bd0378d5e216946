//! Turns keys and the mouse into commands.

mod bindings;
mod census;
mod clipboard;
mod mouse;
mod pieces;
mod scene;
mod world;

pub use scene::LifeScene;
