//! How a sprite is sized, flipped, turned and tinted.

use std::f32::consts::FRAC_1_SQRT_2;

use super::color::{Color, mix, multiply};
use super::geometry::{Pos, Rect};
use super::image::Image;
use super::sprite::{MAX_SIDE, Sprite};

impl Sprite {
    /// Upright, at `scale` times its own size, but at most 2048 pixels a side.
    pub fn scaled(self, scale: f64) -> Pose {
        let (rect, density) = (self.rect(), f64::from(self.density()));
        let largest = MAX_SIDE as f64 * density / f64::from(rect.width().max(rect.height()));
        let scale = scale.clamp(0.0, largest);
        let side = |pixels: i32| ((f64::from(pixels) * scale / density + 0.5) as u16).max(1);
        let (width, height) = (side(rect.width()), side(rect.height()));
        let (flips, tint) = ([false; 2], Color::WHITE);
        Pose { sprite: self, width, height, turn: 0, flips, is_crisp: false, hue: 0, tint }
    }

    /// Upright, as large as fits a square with this side.
    pub fn fitted(self, side: i32) -> Pose {
        let longest = self.rect().width().max(self.rect().height());
        self.scaled(f64::from(side) * f64::from(self.density()) / f64::from(longest))
    }
}

/// A sprite at one size and in one direction. Each pose is resampled once, and then cached.
///
/// ```
/// # use pixtank::gfx::{Color, Rect, Sprite};
/// # let sheet = Sprite::ICON;
/// let hero = sheet.part(Rect::new(16, 0, 16, 16)).scaled(4.0).crisp();
/// let hurt_and_facing_left = hero.flipped_x().tinted(Color::rgb(0xFF8080)).faded(200);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub(crate) sprite: Sprite,
    width: u16,
    height: u16,
    /// Clockwise, in 32nds of a circle.
    turn: u8,
    /// Left for right, and top for bottom.
    flips: [bool; 2],
    is_crisp: bool,
    hue: u16,
    /// What each pixel is multiplied by as it is drawn. Its alpha is the opacity.
    pub(super) tint: Color,
}

impl Pose {
    /// The cosines of the first quarter's turns, written out because `cos` differs between
    /// machines.
    const COSINES: [f32; 9] =
        [1.0, 0.980_785, 0.923_88, 0.831_47, FRAC_1_SQRT_2, 0.555_57, 0.382_683, 0.195_09, 0.0];

    /// Turned so that what faces right in the PNG faces along (`x`, `y`), to the nearest 32nd.
    pub fn facing(self, x: f64, y: f64) -> Self {
        let (across, down) = (x.abs() as f32, y.abs() as f32);
        let along = |turn: usize| across * Self::COSINES[turn] + down * Self::COSINES[8 - turn];
        let turn = (0..8).take_while(|&turn| along(turn + 1) > along(turn)).count() as u8;
        let turn = if x < 0.0 { 16 - turn } else { turn };
        Self { turn: if y < 0.0 { (32 - turn) % 32 } else { turn }, ..self }
    }

    /// Mirrored left to right, before any turn. Use this for a figure that walks the other way.
    pub fn flipped_x(self) -> Self {
        Self { flips: [!self.flips[0], self.flips[1]], ..self }
    }

    /// Mirrored top to bottom, before any turn.
    pub fn flipped_y(self) -> Self {
        Self { flips: [self.flips[0], !self.flips[1]], ..self }
    }

    /// Scaled and turned without smoothing, as pixel art should be.
    pub fn crisp(self) -> Self {
        Self { is_crisp: true, ..self }
    }

    /// With each channel multiplied by that of `tint`, so that white becomes `tint`.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint: Color(multiply(self.tint.0, tint.0)), ..self }
    }

    /// With every colour [turned](Color::hue_turned) round the colour wheel. Greys stay as they are.
    pub fn hue_turned(self, degrees: u16) -> Self {
        Self { hue: (self.hue + degrees % 360) % 360, ..self }
    }

    /// At `opacity` 255ths of its strength.
    pub fn faded(self, opacity: u8) -> Self {
        self.tinted(Color::WHITE.faded(opacity))
    }

    pub(super) fn untinted(self) -> Self {
        Self { tint: Color::WHITE, ..self }
    }

    /// The cosine and sine of the turn.
    fn rotation(self) -> [f32; 2] {
        let cosine = |turn: u8| match usize::from(turn.min(32 - turn)) {
            turn @ 0..=8 => Self::COSINES[turn],
            turn => -Self::COSINES[16 - turn],
        };
        [cosine(self.turn), cosine((self.turn + 24) % 32)]
    }

    /// The box that it fills when centred on `center`.
    pub fn bounds(self, center: Pos) -> Rect {
        let [cos, sin] = self.rotation().map(f32::abs);
        let (width, height) = (f32::from(self.width), f32::from(self.height));
        let whole = |length: f32| (length + 0.99) as i32;
        Rect::around(center, whole(width * cos + height * sin), whole(width * sin + height * cos))
    }

    /// How often the PNG is halved before sampling, which leaves it at most twice as large as this.
    pub(super) fn halvings(self) -> u32 {
        let ratio = self.sprite.rect().width() / i32::from(self.width);
        if self.is_crisp { 0 } else { ratio.max(1).ilog2() }
    }

    /// Resamples `source`, the PNG after [`halvings`](Self::halvings), into this pose.
    pub(super) fn render(self, source: &Image) -> Image {
        let (bounds, mapping) = (self.bounds(Pos::default()), self.mapping(self.halvings()));
        if self.is_crisp {
            return Image::from_fn(bounds.width(), bounds.height(), |pos| {
                let Pos { x, y } = mapping.at(pos, 5);
                source.get(Pos::new(x >> 8, y >> 8)).hue_turned(self.hue)
            });
        }
        let is_right_angle = self.turn.is_multiple_of(8);
        let size = Rect::new(0, 0, self.width.into(), self.height.into());
        // One pixel here spans up to two of the source, so one sample could miss a thin line.
        let tenths = if is_right_angle && size == self.sprite.rect() { [5, 5] } else { [3, 7] };
        // Edges fade out, which smooths them. But between upright tiles that would leave seams.
        let is_tile = is_right_angle && source.get(Pos::default()).alpha() == 255;
        Image::from_fn(bounds.width(), bounds.height(), |pos| {
            let (a, b) = (mapping.at(pos, tenths[0]), mapping.at(pos, tenths[1]));
            let (a, b) = if is_tile { (source.inside(a), source.inside(b)) } else { (a, b) };
            let color = Color(mix(source.sample(a), source.sample(b), 128));
            if self.hue == 0 { color } else { color.hue_turned(self.hue) }
        })
    }

    fn mapping(self, halvings: u32) -> Mapping {
        let [cos, sin] = self.rotation().map(f64::from);
        let (bounds, source) = (self.bounds(Pos::default()), self.sprite.rect());
        let axis = |[right, down]: [f64; 2], source_side: i32, side: u16, is_flipped: bool| {
            let length = f64::from(source_side) / f64::from(1 << halvings);
            let scale = length / f64::from(side) * if is_flipped { -1.0 } else { 1.0 };
            // The middle of the bounds shows the middle of the source.
            let span = right * f64::from(bounds.width()) + down * f64::from(bounds.height());
            [(length - span * scale) / 2.0, right * scale / 10.0, down * scale / 10.0]
                .map(|pixels| (pixels * (1_u64 << 40) as f64) as i64)
        };
        Mapping {
            x: axis([cos, sin], source.width(), self.width, self.flips[0]),
            y: axis([-sin, cos], source.height(), self.height, self.flips[1]),
        }
    }

    /// Whether the sprite, centred on `center`, visibly covers the pixel at `pos`.
    pub fn covers(self, center: Pos, pos: Pos) -> bool {
        let bounds = self.bounds(center);
        let point = || self.mapping(0).at(pos - bounds.corner(), 5);
        bounds.contains(pos) && Color(self.sprite.decode().sample(point())).alpha() >= 128
    }
}

/// Leads from a pose's pixels to its source. Each coordinate there is its value at the corner, plus
/// a step for each tenth of a pixel to the right and down. They have 40 bits after the point.
struct Mapping {
    x: [i64; 3],
    y: [i64; 3],
}

impl Mapping {
    /// The point of the source, in 256ths of a pixel, that shows so many `tenths` into a pixel.
    #[inline]
    fn at(&self, pixel: Pos, tenths: i32) -> Pos {
        let (x, y) = (i64::from(10 * pixel.x + tenths), i64::from(10 * pixel.y + tenths));
        let along =
            |[corner, right, down]: [i64; 3]| (corner + x * right + y * down + (1 << 31)) >> 32;
        Pos::new(along(self.x) as i32, along(self.y) as i32)
    }
}
