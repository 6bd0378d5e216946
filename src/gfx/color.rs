//! Colours, and the one formula that blends them.

/// A colour as `0xAARRGGBB`, with red, green and blue already multiplied by alpha.
///
/// Premultiplying makes blending one multiplication a channel, and lets scaling average pixels
/// without dark fringes. The window ignores the top byte, so a frame holds this format too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub(crate) u32);

impl Color {
    /// The opaque colour `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Self {
        Self(0xFF00_0000 | rgb)
    }

    /// The same colour at `opacity` 255ths of its strength.
    pub const fn faded(self, opacity: u8) -> Self {
        Self(scale(self.0, opacity))
    }

    /// This colour painted on top of `below`.
    pub const fn over(self, below: Self) -> Self {
        Self(over(self.0, below.0))
    }

    pub(crate) const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// Red, green, blue and alpha.
    pub(crate) const fn rgba(self) -> [u8; 4] {
        self.0.rotate_left(8).to_be_bytes()
    }
}

/// `source + below * (255 - source alpha) / 255`, on each channel.
#[inline]
pub(crate) const fn over(source: u32, below: u32) -> u32 {
    source + scale(below, 255 - (source >> 24) as u8)
}

/// Each channel times `factor / 255`, rounded to the nearest.
#[inline]
pub(crate) const fn scale(pixel: u32, factor: u8) -> u32 {
    // With t = x + 128, (t + t / 256) / 256 is x / 255 rounded; a plain `>> 8` would darken a pixel
    // a little at every blend.
    let t = unpack(pixel) * factor as u64 + HALVES;
    pack((t + ((t >> 8) & CHANNELS)) >> 8)
}

/// The pixel that is `part` 256ths of the way from `from` to `to`.
#[inline]
pub(super) const fn mix(from: u32, to: u32, part: u8) -> u32 {
    pack((unpack(from) * (256 - part as u64) + unpack(to) * part as u64 + HALVES) >> 8)
}

const CHANNELS: u64 = 0x00FF_00FF_00FF_00FF;
const HALVES: u64 = 0x0080_0080_0080_0080;

/// Gives each channel 16 bits of one word, so that all four share one multiplication.
const fn unpack(pixel: u32) -> u64 {
    (pixel as u64 | (pixel as u64) << 24) & CHANNELS
}

const fn pack(word: u64) -> u32 {
    let word = word & CHANNELS;
    (word | word >> 24) as u32
}
