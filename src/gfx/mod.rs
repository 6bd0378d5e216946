//! The software renderer.
//!
//! Views never touch pixels. They append commands to a [`DrawList`]. The renderer compares that
//! list with the last one, and has the blitter paint the commands into the parts of the frame that
//! differ. `docs/rendering.md` walks through all of it.

mod canvas;
mod chunks;
mod color;
mod damage;
mod draw_list;
mod geometry;
mod image;
mod renderer;
mod sprite;
mod sprite_cache;
mod text;

#[cfg(test)]
mod tests;

pub use color::Color;
pub use draw_list::{DrawList, Grid, Layer};
pub use geometry::{Pos, Rect};
pub use sprite::{Pose, Sprite};
pub use text::{Font, Style};

pub(crate) use damage::Mixer;
pub(crate) use draw_list::{Command, Paint};

/// What tests and benchmarks of the blitter need beyond the promised interface.
pub(crate) mod internal {
    pub use super::canvas::Canvas;
    pub use super::chunks::{Chunks, Kernel};
    pub use super::image::Image;
    pub use super::renderer::Renderer;
    pub use super::sprite_cache::SpriteCache;
}
