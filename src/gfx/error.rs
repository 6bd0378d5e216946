//! Why the renderer refused a file or a buffer.

/// Why a sprite, an image, a typeface or a canvas could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes are not a PNG, or are a damaged one.
    #[error("not a readable PNG: {0}")]
    BadPng(String),
    /// The bytes are not a TrueType or OpenType font, or are a damaged one.
    #[error("not a readable TrueType or OpenType font: {0}")]
    BadFont(&'static str),
    /// A side of the picture is 0, or longer than `most`.
    #[error("a sprite's sides must be 1 to {most} pixels, and this is {width}x{height}")]
    SpriteSize {
        /// The picture's width.
        width: usize,
        /// The picture's height.
        height: usize,
        /// The longest side allowed.
        most: usize,
    },
    /// The number of pixels does not suit the size that was given.
    #[error("that size needs {needed} pixels, and there are {given}")]
    PixelCount {
        /// How many pixels the size calls for.
        needed: usize,
        /// How many there are.
        given: usize,
    },
    /// The rows of a canvas would overlap.
    #[error("a stride of {stride} is less than the width, {width}")]
    Stride {
        /// The distance from one row to the next.
        stride: usize,
        /// The length of a row.
        width: usize,
    },
    /// Sprites are never freed, so a program may make only so many different ones.
    #[error("no room for another sprite: a program may make {count}, of {mebibytes} MiB in all")]
    TooManySprites {
        /// The most sprites.
        count: usize,
        /// The most memory for their pixels.
        mebibytes: usize,
    },
}
