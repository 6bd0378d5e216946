//! What the controller and the views share: the state that a rewind leaves alone, and the actions.

mod action;
mod film;
mod piece;
mod selection;
mod survey;

use std::time::Duration;

pub use action::{ABOUT, Action, CENSUS, DENSITY, RULE, RULES, SIZE, Tool};
pub use film::Film;
pub use piece::{Change, Floating, Piece, placing};
pub use selection::Selection;
pub use survey::Survey;

use crate::Moment;
use crate::gfx::Rect;
use crate::life::camera::{Camera, Lens};
use crate::life::{Cell, Life, Pattern, Region, Species};

/// The most of the theme's pixels that a cell takes in a picture of a selection or a cycle.
const CLOSEST_PICTURE: i32 = 24;

#[derive(Default)]
pub struct Editor {
    pub settings: Settings,
    pub camera: Camera,
    pub tool: Tool,
    /// The cell that the keyboard draws on, while that is shown.
    pub cursor: Option<Cell>,
    pub selection: Option<Selection>,
    /// Where a drag has brought the selection. The world changes only when it is let go.
    pub dragged: Option<Piece>,
    pub floating: Option<Floating>,
    /// What was last cut from this run.
    pub cut: Option<Pattern>,
    /// The cells that shrinking the board has removed today. Growing it puts them back.
    pub cropped: Option<Pattern>,
    /// Whether `V` is running the world, and the census is to open when that ends.
    pub awaits_verdict: bool,
    /// The census, which is dropped as soon as the world changes.
    pub survey: Option<Survey>,
    /// The GIF that is being made.
    pub film: Option<Film>,
    /// When the user asked for a slow edit that has not been made yet.
    pub busy_since: Option<Duration>,
}

/// The user's choices that last from one pattern to the next.
#[derive(Clone, Copy)]
pub struct Settings {
    /// How much of a random fill is alive, in percent.
    pub density: f64,
    /// Whether the panel shows all of its controls.
    pub shows_more: bool,
}

impl Default for Settings {
    /// Soups of about this density last longest.
    fn default() -> Self {
        Self { density: 35.0, shows_more: false }
    }
}

impl Editor {
    pub fn selected(&self) -> Option<Region> {
        self.selection.as_ref().map(Selection::region)
    }

    /// Whether there is a selection or a floating paste.
    pub fn has_piece(&self) -> bool {
        self.selection.is_some() || self.floating.is_some()
    }

    pub fn drop_piece(&mut self) {
        self.selection = None;
        self.floating = None;
    }

    /// The object of the census that has a ring round it: its kind, and which of those it is.
    pub fn found(&self) -> Option<(&Species, usize)> {
        self.survey.as_ref()?.found()
    }

    /// The cell under the cursor or the pointer, or else in the middle of the view.
    pub fn aim(&self, moment: &Moment<'_, Life>) -> Cell {
        let lens = self.lens(moment);
        self.cursor.unwrap_or(lens.cell_at(lens.pivot(moment.pointer)))
    }

    /// What a bare picture is of, unless that is whatever the camera sees.
    fn subject(&self, moment: &Moment<'_, Life>) -> Option<Region> {
        match self.film.as_ref().and_then(|film| film.cycle) {
            Some(cycle) if moment.model.board().is_none() => self.selected().or(Some(cycle.frame)),
            _ => self.selected(),
        }
    }

    pub fn lens(&self, moment: &Moment<'_, Life>) -> Lens {
        let film = self.film.as_ref();
        let (true, Some(subject)) = (moment.is_bare, self.subject(moment)) else {
            return film.map_or(&self.camera, |film| &film.camera).lens(moment);
        };
        let lens = Lens::fitting(subject, moment.area, 0, CLOSEST_PICTURE * moment.scale);
        let [x, y] = film.and_then(|it| it.cycle).map_or([0.0; 2], |it| it.travel(moment.tick));
        Lens { center: [lens.center[0] + x, lens.center[1] + y], ..lens }
    }

    /// The part of the window that a bare picture shows.
    pub fn bare_rect(&self, moment: &Moment<'_, Life>) -> Rect {
        let shown = self.subject(moment).or(moment.model.board());
        shown.map_or(moment.area, |region| self.lens(moment).rect_of(region))
    }
}
