//! Which cells are in view, and how large.

use super::{Cell, Life, Region};
use crate::Moment;
use crate::gfx::{Pos, Rect};
use crate::ui::{Viewport, theme};

/// Squares of 2^`shift` cells a side are drawn `pitch` pixels a side. Both are whole numbers, so
/// every cell is the same size and crisp, and at least one of the two is at its least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    pub pitch: i32,
    pub shift: u32,
}

impl Zoom {
    const LARGEST_PITCH: i32 = 160;
    /// The whole plane then fits in a few hundred pixels.
    const LARGEST_SHIFT: u32 = 27;

    /// The closest zoom at which `region` fits into `room`.
    fn fitting(region: Region, room: Rect) -> Self {
        let (width, height) = (i64::from(room.width().max(2)), i64::from(room.height().max(2)));
        let pitch = (width / region.width()).min(height / region.height());
        let fits =
            |shift: u32| region.width() >> shift < width && region.height() >> shift < height;
        let shift = (0..Self::LARGEST_SHIFT).take_while(|&shift| pitch == 0 && !fits(shift));
        Self { pitch: pitch.max(1) as i32, shift: shift.count() as u32 }
    }

    /// One step closer, or else one step farther.
    fn stepped(self, is_closer: bool) -> Self {
        let Self { pitch, shift } = self;
        match is_closer {
            true if shift > 0 => Self { pitch, shift: shift - 1 },
            true if pitch >= Self::LARGEST_PITCH => self,
            true => Self { pitch: (pitch * 4 / 3).max(pitch + 1), shift },
            false if pitch == 1 => Self { pitch, shift: Self::LARGEST_SHIFT.min(shift + 1) },
            false => Self { pitch: ((pitch * 3 + 3) / 4).min(pitch - 1), shift },
        }
    }

    fn pixels_per_cell(self) -> f64 {
        f64::from(self.pitch) / (1_u64 << self.shift) as f64
    }
}

/// Maps between cells and the pixels of one rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub rect: Rect,
    pub zoom: Zoom,
    /// The point of the plane in the middle of `rect`, across and down.
    pub center: [f64; 2],
}

/// In pixels. Edges further outside the window than this are brought nearer.
const FAR: i64 = 1 << 24;

impl Lens {
    /// Shows all of `region` in `rect`, at least `margin` from its edges.
    pub fn fitting(region: Region, rect: Rect, margin: i32, largest_pitch: i32) -> Self {
        let zoom = Zoom::fitting(region, rect.inset(margin));
        let middle = |first: i64, length: i64| first as f64 + length as f64 / 2.0;
        let center = [middle(region.left(), region.width()), middle(region.top(), region.height())];
        Self { rect, zoom: Zoom { pitch: zoom.pitch.min(largest_pitch), ..zoom }, center }
    }

    /// The pixel at which the cell (0, 0) starts, however far outside the window that is.
    fn origin(self) -> [i64; 2] {
        let [x, y] = self.center.map(|at| (at * self.zoom.pixels_per_cell()).round() as i64);
        [i64::from(self.rect.center().x) - x, i64::from(self.rect.center().y) - y]
    }

    /// The cell under `pos`, or the top left one of several.
    pub fn cell_at(self, pos: Pos) -> Cell {
        let ([x, y], Zoom { pitch, shift }) = (self.origin(), self.zoom);
        let along =
            |at: i32, origin: i64| (i64::from(at) - origin).div_euclid(pitch.into()) << shift;
        Cell { x: along(pos.x, x), y: along(pos.y, y) }
    }

    /// `pos` if it is in view, and otherwise the middle.
    pub fn pivot(self, pos: Option<Pos>) -> Pos {
        pos.filter(|&pos| self.rect.contains(pos)).unwrap_or(self.rect.center())
    }

    pub fn rect_of_cell(self, cell: Cell) -> Rect {
        self.rect_of(Region::spanning(cell, cell))
    }

    /// The pixels of `region`.
    pub fn rect_of(self, region: Region) -> Rect {
        let ([x, y], Zoom { pitch, shift }) = (self.origin(), self.zoom);
        let edge = |square: i64, origin: i64| {
            square.saturating_mul(pitch.into()).saturating_add(origin).clamp(-FAR, FAR) as i32
        };
        let (first, last) = (region.top_left(), region.bottom_right());
        let (left, top) = (edge(first.x >> shift, x), edge(first.y >> shift, y));
        let (right, bottom) = (edge((last.x >> shift) + 1, x), edge((last.y >> shift) + 1, y));
        Rect::new(left, top, right - left, bottom - top)
    }

    /// The cells that are at least partly inside `rect`.
    pub fn region_in(self, rect: Rect) -> Region {
        let last = Pos::new(rect.right() - 1, rect.bottom() - 1);
        let rest = (1 << self.zoom.shift) - 1;
        let last = self.cell_at(last) + Cell { x: rest, y: rest };
        Region::spanning(self.cell_at(rect.corner()), last)
    }

    /// The cells that are at least partly in view.
    pub fn view(self) -> Region {
        self.region_in(self.rect)
    }

    /// Whether any of `region` is in view.
    pub fn shows(self, region: Region) -> bool {
        self.view().intersection(region).is_some()
    }

    /// Moves, and zooms out, as little as brings all of `region` into view.
    pub fn including(self, region: Region) -> Self {
        let room = self.rect.inset(self.rect.width().min(self.rect.height()) / 16);
        let needed = Zoom::fitting(region, room);
        if needed.pixels_per_cell() < self.zoom.pixels_per_cell() {
            return Self::fitting(region, self.rect, room.top() - self.rect.top(), needed.pitch);
        }
        let moved = |at: f64, first: i64, length: i64, pixels: i32| {
            let reach = f64::from(pixels) / 2.0 / self.zoom.pixels_per_cell();
            at.min(first as f64 + reach).max((first + length) as f64 - reach)
        };
        let x = moved(self.center[0], region.left(), region.width(), room.width());
        let y = moved(self.center[1], region.top(), region.height(), room.height());
        Self { center: [x, y], ..self }
    }
}

impl Viewport for Lens {
    fn rect(&self) -> Rect {
        self.rect
    }

    /// The view never goes past the end of the plane.
    fn panned(self, step: Pos) -> Self {
        let reach = Region::PLANE.width() as f64 / 2.0;
        let moved = |at: f64, by: i32| {
            (at + f64::from(by) / self.zoom.pixels_per_cell()).clamp(-reach, reach)
        };
        Self { center: [moved(self.center[0], step.x), moved(self.center[1], step.y)], ..self }
    }

    fn zoomed(self, steps: i32, pivot: Pos) -> Self {
        let zoom = (0..steps.abs()).fold(self.zoom, |zoom, _| zoom.stepped(steps > 0));
        let middle = self.rect.center();
        Self { zoom, ..self.panned(pivot - middle) }.panned(middle - pivot)
    }
}

/// Until the user moves it, the camera fits the board to the window, whatever size either has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    chosen: Option<Lens>,
    /// The board as it was at the last `settle`.
    board: Option<Region>,
    pub follows: bool,
}

impl Camera {
    pub fn lens(&self, moment: &Moment<'_, Life>) -> Lens {
        let rect = moment.layout().world;
        self.chosen.map_or_else(|| fitted(moment), |lens| Lens { rect, ..lens })
    }

    pub fn set(&mut self, lens: Lens) {
        self.chosen = Some(lens);
        self.follows = false;
    }

    /// Moves and zooms in on `region`, unless all of it can be made out already.
    pub fn reveal(&mut self, region: Region, moment: &Moment<'_, Life>) {
        let lens = self.lens(moment);
        let (shown, legible) = (lens.rect_of(region), 4 * moment.scale);
        if lens.zoom.pitch < legible || shown.intersection(lens.rect) != shown {
            let pitch = lens.zoom.pitch.max(2 * legible);
            self.set(Lens::fitting(region, lens.rect, lens.rect.height() / 8, pitch));
        }
    }

    /// Whether the camera shows a whole board, so that there is nothing to fit or follow.
    pub fn shows_board(&self) -> bool {
        self.chosen.is_none() && self.board.is_some() && !self.follows
    }

    /// Shows the whole board, or on the open plane all live cells.
    pub fn fit(&mut self) {
        self.chosen = None;
    }

    /// Fits a new board. The open plane holds still, unless `includes_cells` says to keep them all
    /// in view. Following also zooms in again, but only if that more than doubles the zoom, so that
    /// it does not go to and fro.
    pub fn settle(&mut self, moment: &Moment<'_, Life>, includes_cells: bool) {
        let board = moment.model.board();
        if std::mem::replace(&mut self.board, board) != board {
            self.fit();
        }
        if board.is_none() {
            self.chosen = Some(self.lens(moment));
        }
        if includes_cells
            && self.chosen.is_some()
            && let Some(bounds) = moment.model.bounds()
        {
            let (lens, fitted) = (self.lens(moment).including(bounds), fitted(moment));
            let is_far_out = fitted.zoom.pixels_per_cell() > 2.0 * lens.zoom.pixels_per_cell();
            self.chosen = Some(if self.follows && is_far_out { fitted } else { lens });
        }
    }
}

/// The view of the whole board, or on the open plane of all live cells.
fn fitted(moment: &Moment<'_, Life>) -> Lens {
    let (rect, life) = (moment.layout().world, moment.model);
    if let Some(board) = life.board() {
        return Lens::fitting(board, rect, theme::PAD * moment.scale, i32::MAX);
    }
    let cells = life.bounds().unwrap_or(life.size().centered());
    Lens::fitting(cells, rect, rect.height() / 8, 16 * moment.scale)
}
