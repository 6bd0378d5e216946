//! Sprites: the built-in ones, and those that a program makes.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use by_address::ByAddress;

use super::color::Color;
use super::error::Error;
use super::geometry::Rect;
use super::image::Image;

/// The longest side of a sprite, both as it is made and as it is drawn.
pub(super) const MAX_SIDE: usize = 2048;
/// Sprites are never freed, so these limit how many a program can make.
const MAX_OWN: usize = 4096;
const MAX_OWN_MEBIBYTES: usize = 256;

struct Entry {
    name: &'static str,
    width: i32,
    height: i32,
    /// Pixels of the picture to one pixel at scale 1.
    density: i32,
    picture: Picture,
}

#[derive(PartialEq)]
enum Picture {
    /// Built in, and decoded only while it is needed.
    Png(&'static [u8]),
    Own(Image),
}

// `BUILT_IN`, sorted by name, and a constant of `Sprite` for each of its entries.
include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

/// The sprites that the program has made, the latest last.
fn own_sprites() -> MutexGuard<'static, Vec<Sprite>> {
    static OWN: Mutex<Vec<Sprite>> = Mutex::new(Vec::new());
    OWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A named picture, which lasts as long as the program. It is drawn as a [`Pose`](super::Pose).
///
/// Each PNG in `assets/sprites` is a constant. A program's own is best kept in a static:
///
/// ```
/// use std::sync::LazyLock;
/// use pixtank::gfx::Sprite;
///
/// # macro_rules! include_bytes { ($_:tt) => { std::include_bytes!("../../assets/sprites/icon.png") } }
/// static BALL: LazyLock<Sprite> =
///     LazyLock::new(|| Sprite::from_png("ball", include_bytes!("ball.png")).unwrap());
///
/// let pose = BALL.fitted(24).facing(1.0, -1.0);
/// assert_eq!(Sprite::named("ball"), Some(*BALL));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sprite {
    /// No picture has two entries, so the address says which it is.
    entry: ByAddress<&'static Entry>,
    /// `None` for the whole picture.
    part: Option<Rect>,
}

impl Sprite {
    const fn whole(entry: &'static Entry) -> Self {
        Self { entry: ByAddress(entry), part: None }
    }

    /// A sprite from the bytes of a PNG file, at most 2048 pixels a side.
    ///
    /// The X-ray shows it by `name`, and [`named`](Self::named) finds it from now on. A name that
    /// ends in `@2x` says that the picture has twice the detail: that ending is dropped, and
    /// scale 1 is half the picture's size.
    ///
    /// The same name and picture give the same sprite again. A program may make 4,096 different
    /// ones, with 256 MiB of pixels in all.
    pub fn from_png(name: &str, png: &[u8]) -> Result<Self, Error> {
        let image = Image::decode(png, checked_size)?;
        Self::add(&mut own_sprites(), name, image)
    }

    /// A sprite from pixels in reading order. All else is as for [`from_png`](Self::from_png).
    /// Pixels that keep changing belong in an [`Image`] instead.
    pub fn from_pixels(
        name: &str,
        width: usize,
        height: usize,
        pixels: &[Color],
    ) -> Result<Self, Error> {
        let rect = checked_size(width, height)?;
        if pixels.len() != rect.area() {
            return Err(Error::PixelCount { needed: rect.area(), given: pixels.len() });
        }
        let image = Image::from_colors(rect, pixels.iter().copied());
        Self::add(&mut own_sprites(), name, image)
    }

    /// Makes the sprite unless `own` has it, and puts it last there.
    pub(super) fn add(own: &mut Vec<Self>, name: &str, image: Image) -> Result<Self, Error> {
        let (name, density) = name.strip_suffix("@2x").map_or((name, 1), |name| (name, 2));
        let (rect, picture) = (image.rect(), Picture::Own(image));
        let is_same = |Self { entry, .. }: &Self| {
            entry.name == name && entry.density == density && entry.picture == picture
        };
        let sprite = if let Some(index) = own.iter().position(is_same) {
            own.remove(index)
        } else {
            let pixels = rect.area() + own.iter().map(|sprite| sprite.rect().area()).sum::<usize>();
            if own.len() == MAX_OWN || pixels * size_of::<Color>() > MAX_OWN_MEBIBYTES << 20 {
                return Err(Error::TooManySprites { count: MAX_OWN, mebibytes: MAX_OWN_MEBIBYTES });
            }
            let (name, width, height) = (name.to_owned().leak(), rect.width(), rect.height());
            Self::whole(Box::leak(Box::new(Entry { name, width, height, density, picture })))
        };
        own.push(sprite);
        Ok(sprite)
    }

    /// The sprite that the program made last under this name, or else the built-in one in
    /// `NAME.png` or `NAME@2x.png`.
    pub fn named(name: &str) -> Option<Self> {
        let own = own_sprites().iter().copied().rfind(|sprite| sprite.name() == name);
        own.or_else(|| BUILT_IN.iter().find(|entry| entry.name == name).map(Self::whole))
    }

    /// The name that it was given.
    pub fn name(self) -> &'static str {
        self.entry.name
    }

    /// The part of a sheet that lies in `rect`, in the picture's own pixels. This costs nothing and
    /// counts against no limit, and no colour of the neighbouring parts bleeds in.
    pub fn part(self, rect: Rect) -> Self {
        let corner = self.part.unwrap_or_default().corner();
        Self { part: Some(rect.intersection(self.rect()).moved(corner)), ..self }
    }

    /// The whole sprite that this may be a part of.
    pub(crate) fn sheet(self) -> Self {
        Self { part: None, ..self }
    }

    /// The program's own sprites, and then the built-in ones.
    pub(crate) fn all() -> Vec<Self> {
        own_sprites().iter().copied().chain(BUILT_IN.iter().map(Self::whole)).collect()
    }

    /// The size of its picture.
    pub(super) fn rect(self) -> Rect {
        let part = self.part.unwrap_or(Rect::new(0, 0, self.entry.width, self.entry.height));
        Rect::new(0, 0, part.width(), part.height())
    }

    pub(super) fn density(self) -> i32 {
        self.entry.density
    }

    pub(crate) fn decode(self) -> Image {
        let sheet = match &self.entry.picture {
            Picture::Png(png) => Cow::Owned(Image::from_png(png).expect("build.rs has read it")),
            Picture::Own(image) => Cow::Borrowed(image),
        };
        match self.part {
            Some(part) => sheet.cropped(part),
            None => sheet.into_owned(),
        }
    }
}

fn checked_size(width: usize, height: usize) -> Result<Rect, Error> {
    if width.min(height) == 0 || width.max(height) > MAX_SIDE {
        return Err(Error::SpriteSize { width, height, most: MAX_SIDE });
    }
    Ok(Rect::new(0, 0, width as i32, height as i32))
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sprite").field(&self.name()).finish()
    }
}
