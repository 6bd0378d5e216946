//! How a sprite is sized, flipped, turned and tinted.

use super::color::{Color, mix, multiply};
use super::geometry::{FinePos, Pos, Rect};
use super::image::Image;
use super::sprite::{MAX_SIDE, Sprite};

/// Most of a turned sprite's box is empty, so it is resampled in squares, and the empty ones skipped.
const BLOCK: i32 = 8;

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
    const COSINES: [f32; 9] = [
        1.0,
        0.980_785,
        0.923_88,
        0.831_47,
        std::f32::consts::FRAC_1_SQRT_2,
        0.555_57,
        0.382_683,
        0.195_09,
        0.0,
    ];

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
                let [x, y] = mapping.at(pos.x as f32 + 0.5, pos.y as f32 + 0.5);
                source.get(Pos::new(x.floor() as i32, y.floor() as i32)).hue_turned(self.hue)
            });
        }
        let is_right_angle = self.turn.is_multiple_of(8);
        let size = Rect::new(0, 0, self.width.into(), self.height.into());
        // One pixel here spans up to two of the source, so one sample could miss a thin line.
        let samples =
            if is_right_angle && size == self.sprite.rect() { [0.5, 0.5] } else { [0.3, 0.7] };
        // Edges fade out, which smooths them. But between upright tiles that would leave seams.
        let is_tile = is_right_angle && source.get(Pos::default()).alpha() == 255;
        let [right, bottom] =
            [source.rect().width(), source.rect().height()].map(|side| side as f32 - 0.5);

        let mut image = Image::new(bounds.width(), bounds.height());
        for block in image.rect().blocks(BLOCK) {
            if source.is_clear(mapping.source_of(block)) {
                continue;
            }
            image.paint(block, |pos| {
                let [first, second] = samples.map(|within| {
                    let [x, y] = mapping.at(pos.x as f32 + within, pos.y as f32 + within);
                    if is_tile {
                        source.sample(x.clamp(0.5, right), y.clamp(0.5, bottom))
                    } else {
                        source.sample(x, y)
                    }
                });
                Color(mix(first.0, second.0, 128)).hue_turned(self.hue)
            });
        }
        image
    }

    fn mapping(self, halvings: u32) -> Mapping {
        let [cos, sin] = self.rotation();
        let (bounds, source) = (self.bounds(Pos::default()), self.sprite.rect());
        let [width, height] =
            [source.width(), source.height()].map(|side| side as f32 / (1 << halvings) as f32);
        let [x_sign, y_sign] = self.flips.map(|is_flipped| if is_flipped { -1.0 } else { 1.0 });
        Mapping {
            middle: FinePos::new(bounds.width() as f32 / 2.0, bounds.height() as f32 / 2.0),
            source_middle: FinePos::new(width / 2.0, height / 2.0),
            cos,
            sin,
            across: x_sign * width / f32::from(self.width),
            down: y_sign * height / f32::from(self.height),
        }
    }

    /// Whether the sprite, centred on `center`, visibly covers the pixel at `pos`.
    pub fn covers(self, center: Pos, pos: Pos) -> bool {
        let bounds = self.bounds(center);
        bounds.contains(pos) && {
            let within = FinePos::from(pos - bounds.corner());
            let [x, y] = self.mapping(0).at(within.x, within.y);
            self.sprite.decode().sample(x, y).alpha() >= 128
        }
    }
}

/// Maps a point of a pose's bounds to the point of the halved picture that shows there.
struct Mapping {
    middle: FinePos,
    source_middle: FinePos,
    cos: f32,
    sin: f32,
    /// Pixels of the source to one of the pose, negative if it is flipped.
    across: f32,
    down: f32,
}

impl Mapping {
    fn at(&self, x: f32, y: f32) -> [f32; 2] {
        let (x, y) = (x - self.middle.x, y - self.middle.y);
        [
            (x * self.cos + y * self.sin) * self.across + self.source_middle.x,
            (y * self.cos - x * self.sin) * self.down + self.source_middle.y,
        ]
    }

    /// Holds every pixel of the source that a sample within `block` can read.
    fn source_of(&self, block: Rect) -> Rect {
        let around = |x: i32, y: i32| {
            let [x, y] = self.at(x as f32, y as f32);
            Rect::new(x as i32 - 1, y as i32 - 1, 3, 3)
        };
        let edge = |y: i32| around(block.left(), y).union(around(block.right(), y));
        edge(block.top()).union(edge(block.bottom()))
    }
}
