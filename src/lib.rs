//! Life, a lobster tank and Clear Cell in one small window.
#![allow(dead_code, unused_imports)]

pub mod gfx;
pub mod life;
pub mod lobsters;
pub mod ui;

mod app;
mod desk;
mod input;
mod model;
mod random;
mod recording;
mod scene;
mod session;
mod storage;
mod timeline;
mod words;
mod xray;

pub use input::{Binding, Gesture, Key, MouseButton, Pointer};
pub use model::{Model, Refusal};
pub use random::Random;
pub use scene::{Context, Moment, Opening, Scene};
pub use words::Words;
