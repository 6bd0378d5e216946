//! Turns keys and the mouse into commands.

mod bindings;
mod mouse;
mod paste;
mod scene;
mod world;

pub use scene::LifeScene;
