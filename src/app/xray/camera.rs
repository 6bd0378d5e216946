//! Maps between the pixels of a picture and the stage that shows it.

use crate::gfx::{Pos, Rect};
use crate::ui::Viewport;

/// From 1 on these are whole, so that every pixel becomes a square of the same size.
const ZOOMS: [f64; 17] = [
    0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0, 64.0, 96.0, 128.0, 192.0,
    256.0,
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    stage: Rect,
    picture: Rect,
    most_zoom: f64,
    /// `None` fits the whole picture in.
    zoom: Option<f64>,
    /// The point of the picture in the middle of the stage.
    x: f64,
    y: f64,
}

impl Camera {
    /// The same view, of a picture of this size on this stage.
    pub fn placed(self, stage: Rect, picture: Rect, scale: i32) -> Self {
        Self { stage, picture, most_zoom: f64::from(64 * scale), ..self }.kept_on_picture()
    }

    /// Window pixels to one of the picture.
    pub fn zoom(self) -> f64 {
        self.zoom.unwrap_or(self.zoom_for(self.picture))
    }

    pub fn is_fitted(self) -> bool {
        self.zoom.is_none()
    }

    pub fn can_zoom_in(self) -> bool {
        self.zoom() < self.most_zoom
    }

    /// The greatest zoom at which all of `part` is in view.
    fn zoom_for(self, part: Rect) -> f64 {
        let along = |room: i32, length: i32| f64::from(room.max(1)) / f64::from(length.max(1));
        let zoom =
            along(self.stage.width(), part.width()).min(along(self.stage.height(), part.height()));
        if zoom < 1.0 { zoom } else { zoom.floor().min(self.most_zoom / 4.0).max(1.0) }
    }

    pub fn fitted(self) -> Self {
        Self { zoom: None, ..self }.kept_on_picture()
    }

    /// As close to `part` as shows it whole, with a little of what is round it.
    pub fn framing(self, part: Rect) -> Self {
        let zoom = self.zoom_for(part.inset(-2));
        if zoom < 1.0 || zoom <= self.fitted().zoom() {
            return self.fitted();
        }
        let middle = |from: i32, to: i32| f64::from(from + to) / 2.0;
        let (x, y) = (middle(part.left(), part.right()), middle(part.top(), part.bottom()));
        Self { zoom: Some(zoom), x, y, ..self }.kept_on_picture()
    }

    /// Pans no further than brings the pixel at `pos` into view.
    pub fn showing(self, pos: Pos) -> Self {
        let (pixel, stage) = (self.to_screen(Rect::around(pos, 1, 1)), self.stage);
        let across = (pixel.left() - stage.left()).min(0) + (pixel.right() - stage.right()).max(0);
        let down = (pixel.top() - stage.top()).min(0) + (pixel.bottom() - stage.bottom()).max(0);
        self.panned(Pos::new(across, down))
    }

    /// Centres the picture where it is smaller than the stage, and else leaves no stage bare.
    fn kept_on_picture(self) -> Self {
        let keep = |at: f64, length: i32, room: i32| {
            let margin = (f64::from(room) / self.zoom()).min(f64::from(length)) / 2.0;
            at.clamp(margin, f64::from(length) - margin)
        };
        let x = keep(self.x, self.picture.width(), self.stage.width());
        let y = keep(self.y, self.picture.height(), self.stage.height());
        Self { x, y, ..self }
    }

    /// Where the whole picture lies in the window. It may reach far beyond the stage.
    pub fn shown(self) -> Rect {
        let zoom = self.zoom();
        let edge = |start: i32, room: i32, at: f64| {
            start + (f64::from(room) / 2.0 - at * zoom).round() as i32
        };
        let length = |length: i32| (f64::from(length) * zoom).round() as i32;
        Rect::new(
            edge(self.stage.left(), self.stage.width(), self.x),
            edge(self.stage.top(), self.stage.height(), self.y),
            length(self.picture.width()),
            length(self.picture.height()),
        )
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
        let covered = self.covered();
        if covered.is_empty() {
            return Rect::default();
        }
        let pixel = |pos: Pos| Rect::around(self.pixel_at(pos), 1, 1);
        let last = Pos::new(covered.right() - 1, covered.bottom() - 1);
        pixel(covered.corner()).union(pixel(last)).intersection(self.picture)
    }

    /// Where a rectangle of the picture shows. It is never empty.
    pub fn to_screen(self, rect: Rect) -> Rect {
        let zoom = self.zoom();
        let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()]
            .map(|edge| (f64::from(edge) * zoom).round() as i32);
        Rect::new(left, top, (right - left).max(1), (bottom - top).max(1))
            .moved(self.shown().corner())
    }
}

impl Viewport for Camera {
    fn rect(&self) -> Rect {
        self.stage
    }

    fn panned(self, step: Pos) -> Self {
        let (x, y) = (f64::from(step.x) / self.zoom(), f64::from(step.y) / self.zoom());
        Self { x: self.x + x, y: self.y + y, ..self }.kept_on_picture()
    }

    fn zoomed(self, steps: i32, pivot: Pos) -> Self {
        // A zoom that is hardly larger than the fitted one would be a wasted step.
        let least = 1.2 * self.fitted().zoom();
        let zooms = || ZOOMS.into_iter().filter(|zoom| (least..=self.most_zoom).contains(zoom));
        let mut next = self;
        for _ in 0..steps.unsigned_abs().min(ZOOMS.len() as u32) {
            next.zoom = if steps > 0 {
                zooms().find(|&zoom| zoom > next.zoom()).or(next.zoom)
            } else {
                zooms().rfind(|&zoom| zoom < next.zoom())
            };
        }
        // Aiming at a pixel's middle keeps that very pixel under the pointer, however large it gets.
        let offset = pivot - self.stage.center();
        let (across, down) = (f64::from(offset.x), f64::from(offset.y));
        let (x, y) = match self.to_picture(pivot) {
            _ if next.zoom == self.zoom => return self,
            Some(pixel) => (f64::from(pixel.x) + 0.5, f64::from(pixel.y) + 0.5),
            None => (self.x + across / self.zoom(), self.y + down / self.zoom()),
        };
        let beyond = |offset: f64, room: i32| offset + 0.5 - f64::from(room % 2) / 2.0;
        next.x = x - beyond(across, self.stage.width()) / next.zoom();
        next.y = y - beyond(down, self.stage.height()) / next.zoom();
        next.kept_on_picture()
    }
}
