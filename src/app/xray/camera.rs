//! Maps between the pixels of a picture and the stage, which is the part of the window that shows it.

use crate::gfx::{Pos, Rect};
use crate::ui::Viewport;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    stage: Rect,
    picture: Rect,
    most_zoom: f64,
    /// `None` fits the whole picture in. A zoom above 1 is whole, so that all pixels are equally large.
    zoom: Option<f64>,
    /// Where in the window the picture begins, as far as the stage's edges allow.
    corner: Pos,
}

impl Camera {
    /// The same view, of a picture of this size on this stage.
    pub fn placed(self, stage: Rect, picture: Rect, most_zoom: i32) -> Self {
        Self { stage, picture, most_zoom: most_zoom.into(), ..self }
    }

    /// Window pixels to one of the picture.
    pub fn zoom(self) -> f64 {
        self.zoom.unwrap_or(self.zoom_to_fit(self.picture))
    }

    pub fn is_fitted(self) -> bool {
        self.zoom.is_none()
    }

    fn zoom_to_fit(self, part: Rect) -> f64 {
        let along = |room: i32, length: i32| f64::from(room.max(1)) / f64::from(length.max(1));
        let zoom =
            along(self.stage.width(), part.width()).min(along(self.stage.height(), part.height()));
        if zoom < 1.0 { zoom } else { zoom.floor().min(self.most_zoom / 4.0).max(1.0) }
    }

    pub fn fitted(self) -> Self {
        Self { zoom: None, ..self }
    }

    /// Takes this zoom, and puts the middle of the picture's `pixel` at `pos` in the window.
    fn aimed(self, zoom: f64, pixel: Pos, pos: Pos) -> Self {
        if zoom <= self.fitted().zoom() {
            return self.fitted();
        }
        let middle = |at: i32| ((f64::from(at) + 0.5) * zoom) as i32;
        Self { zoom: Some(zoom), corner: pos - Pos::new(middle(pixel.x), middle(pixel.y)), ..self }
    }

    /// As close to `part` as shows it whole, with a little of what is round it.
    pub fn framing(self, part: Rect) -> Self {
        self.aimed(self.zoom_to_fit(part.inset(-2)), part.center(), self.stage.center())
    }

    /// Where the whole picture lies in the window. It is centred if it is smaller than the stage,
    /// and otherwise covers the stage.
    pub fn shown(self) -> Rect {
        let scaled = |length: i32| (f64::from(length) * self.zoom()).round() as i32;
        let (width, height) = (scaled(self.picture.width()), scaled(self.picture.height()));
        let edge = |wanted: i32, start: i32, spare: i32| {
            if spare >= 0 { start + spare / 2 } else { wanted.clamp(start + spare, start) }
        };
        let left = edge(self.corner.x, self.stage.left(), self.stage.width() - width);
        let top = edge(self.corner.y, self.stage.top(), self.stage.height() - height);
        Rect::new(left, top, width, height)
    }

    /// The part of the stage that the picture covers.
    pub fn covered(self) -> Rect {
        self.shown().intersection(self.stage)
    }

    fn pixel_at(self, pos: Pos) -> Pos {
        let offset = pos - self.shown().corner();
        let pixel = |offset: i32| ((f64::from(offset) + 0.5) / self.zoom()) as i32;
        Pos::new(pixel(offset.x), pixel(offset.y))
    }

    /// The pixel of the picture that shows at `pos`, if one does.
    pub fn to_picture(self, pos: Pos) -> Option<Pos> {
        let pixel = self.pixel_at(pos);
        (self.covered().contains(pos) && self.picture.contains(pixel)).then_some(pixel)
    }

    /// The pixels of the picture that are in view, wholly or in part.
    pub fn in_view(self) -> Rect {
        let first = self.pixel_at(self.stage.corner());
        let last = self.pixel_at(Pos::new(self.stage.right() - 1, self.stage.bottom() - 1));
        Rect::around(first, 1, 1).union(Rect::around(last, 1, 1)).intersection(self.picture)
    }

    /// Where a rectangle of the picture shows. It is never empty.
    pub fn to_screen(self, rect: Rect) -> Rect {
        let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()]
            .map(|edge| (f64::from(edge) * self.zoom()).round() as i32);
        Rect::new(left, top, (right - left).max(1), (bottom - top).max(1))
            .moved(self.shown().corner())
    }
}

impl Viewport for Camera {
    fn rect(&self) -> Rect {
        self.stage
    }

    fn panned(self, step: Pos) -> Self {
        Self { corner: self.shown().corner() - step, ..self }
    }

    /// Each step goes to the next power of two. They are listed, because `log2` would make every
    /// run load the system's maths library, which takes 300 kB.
    fn zoomed(self, steps: i32, pivot: Pos) -> Self {
        let powers = (-16..=16).map(|exponent| 2_f64.powi(exponent));
        let count = steps.unsigned_abs() as usize;
        let zoom = if steps > 0 {
            powers.filter(|&power| power > self.zoom()).take(count).last()
        } else {
            powers.rev().filter(|&power| power < self.zoom()).take(count).last()
        };
        self.aimed(zoom.unwrap_or(self.zoom()).min(self.most_zoom), self.pixel_at(pivot), pivot)
    }
}
