//! Colours, and the one formula that blends them.

/// A colour as `0xAARRGGBB`, with red, green and blue already multiplied by alpha.
///
/// Premultiplying makes blending one multiplication a channel, and lets scaling average pixels
/// without dark fringes. The window ignores the top byte, so a frame holds this format too.
///
/// ```
/// let glass = pixtank::gfx::Color::rgba(255, 0, 0, 128);
/// assert_eq!((glass.red(), glass.alpha(), glass.to_u32()), (255, 128, 0x8080_0000));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub(crate) u32);

impl Color {
    /// As a tint, white changes nothing.
    pub const WHITE: Self = Self::rgb(0xFFFFFF);

    /// The opaque colour `0xRRGGBB`.
    #[inline]
    pub const fn rgb(rgb: u32) -> Self {
        Self(0xFF00_0000 | rgb)
    }

    /// A colour from channels that are not premultiplied, as a paint program shows them.
    #[inline]
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self(u32::from_be_bytes([255, red, green, blue])).faded(alpha)
    }

    /// The colour of a premultiplied `0xAARRGGBB` pixel. A channel above alpha is lowered to it.
    #[inline]
    pub fn from_u32(pixel: u32) -> Self {
        let [alpha, red, green, blue] = pixel.to_be_bytes();
        Self(u32::from_be_bytes([alpha, red.min(alpha), green.min(alpha), blue.min(alpha)]))
    }

    /// The premultiplied `0xAARRGGBB` pixel, as a canvas holds it.
    pub const fn to_u32(self) -> u32 {
        self.0
    }

    /// The same colour at `opacity` 255ths of its strength.
    pub const fn faded(self, opacity: u8) -> Self {
        Self(scale(self.0, opacity))
    }

    /// The colour so many `degrees` further round the colour wheel, from red towards yellow.
    #[inline]
    pub fn hue_turned(self, degrees: u16) -> Self {
        let [alpha, red, green, blue] = self.0.to_be_bytes().map(i32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        // Hues are counted so that a sixth of the wheel is `range`.
        let range = most - least;
        let hue = match most {
            _ if degrees == 0 || range == 0 => return self,
            _ if most == red => 6 * range + green - blue,
            _ if most == green => 2 * range + blue - red,
            _ => 4 * range + red - green,
        };
        let level = |sixths: i32| {
            let angle = (hue + range * i32::from(degrees) / 60 + sixths * range) % (6 * range);
            most - angle.min(4 * range - angle).clamp(0, range)
        };
        Self(u32::from_be_bytes([alpha, level(5), level(3), level(1)].map(|level| level as u8)))
    }

    /// This colour painted on top of `below`.
    pub const fn over(self, below: Self) -> Self {
        Self(over(self.0, below.0))
    }

    /// The red channel, not premultiplied. A faint colour has lost some of its precision.
    pub const fn red(self) -> u8 {
        self.unpremultiplied(self.channels()[0])
    }

    /// The green channel, not premultiplied.
    pub const fn green(self) -> u8 {
        self.unpremultiplied(self.channels()[1])
    }

    /// The blue channel, not premultiplied.
    pub const fn blue(self) -> u8 {
        self.unpremultiplied(self.channels()[2])
    }

    /// The opacity: 0 is transparent and 255 is opaque.
    #[inline]
    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// Red, green, blue and alpha, as they are stored.
    pub(crate) const fn channels(self) -> [u8; 4] {
        self.0.rotate_left(8).to_be_bytes()
    }

    const fn unpremultiplied(self, level: u8) -> u8 {
        let alpha = self.alpha() as u32;
        match (level as u32 * 255 + alpha / 2).checked_div(alpha) {
            Some(level) => level as u8,
            None => 0,
        }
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

/// Each channel times the same channel of `tint`, divided by 255 and rounded.
#[inline]
pub(super) fn multiply(pixel: u32, tint: u32) -> u32 {
    let (pixel, tint) = (pixel.to_le_bytes(), tint.to_le_bytes());
    let product = |i: usize| ((u16::from(pixel[i]) * u16::from(tint[i]) + 127) / 255) as u8;
    u32::from_le_bytes(std::array::from_fn(product))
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
