//! Life, a lobster tank and Clear Cell in one small window.

pub mod life;
pub mod lobsters;

mod model;
mod random;
mod words;

pub use model::{Model, Refusal};
pub use random::Random;
pub use words::Words;
