//! The software renderer.
//!
//! Views never touch pixels. They append commands to a [`DrawList`]. A [`Painter`] compares that
//! list with the last one, and calls the blitter to paint the commands into the parts of a [`Canvas`]
//! that differ. None of it needs a window or a scene: see `examples/first_frame.rs`.
//! `docs/drawing.md` shows each command, and `docs/rendering.md` how they are painted.

mod canvas;
mod chunks;
mod color;
mod damage;
mod draw_list;
mod error;
mod font;
mod geometry;
mod glyph;
mod image;
mod kernel;
mod line;
mod painter;
mod parts;
mod polygon;
mod pose;
mod scaling;
mod sprite;
mod sprite_cache;

#[cfg(test)]
mod tests;

pub use canvas::Canvas;
pub use color::Color;
pub use draw_list::{DrawList, Grid, Layer};
pub use error::Error;
pub use font::{Font, Style, Typeface};
pub use geometry::{FinePos, Pos, Rect};
pub use image::Image;
pub use painter::Painter;
pub use pose::Pose;
pub use scaling::Scaling;
pub use sprite::Sprite;

pub(crate) use damage::Damage;
pub(crate) use draw_list::{Command, Paint};
pub(crate) use painter::Blitter;
pub(crate) use parts::{Part, PartKind};

/// The standard hash resists attackers, at several times the cost.
pub(crate) type FastMap<K, V> = std::collections::HashMap<K, V, foldhash::fast::FixedState>;

/// What tests and benchmarks of the blitter need beyond the promised interface.
pub(crate) mod internal {
    pub use super::chunks::Chunks;
    pub use super::image::Image;
    pub use super::painter::Renderer;
    pub use super::sprite_cache::SpriteCache;
}
