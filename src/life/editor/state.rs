//! What the user has in hand, which the controller changes and the views show.

use super::action::Tool;
use super::film::Film;
use super::floating::Floating;
use super::piece::Piece;
use super::selection::Selection;
use super::survey::Survey;
use crate::Moment;
use crate::gfx::Rect;
use crate::life::camera::{Camera, Lens};
use crate::life::{Life, Pattern, Region};

/// In percent. Soups of about this density last longest.
pub const USUAL_DENSITY: f64 = 35.0;

/// The most of the theme's pixels that a cell takes in a picture of a selection or a cycle.
const CLOSEST_PICTURE: i32 = 24;

pub struct Editor {
    pub camera: Camera,
    pub tool: Tool,
    pub selection: Option<Selection>,
    /// Where a drag has brought the selection. The world changes only when it is let go.
    pub dragged: Option<Piece>,
    pub floating: Option<Floating>,
    /// What was last cut from this run.
    pub cut: Option<Pattern>,
    /// How much of a random fill is alive, in percent.
    pub density: f64,
    /// Whether the census is to open once the seek for a verdict ends.
    pub awaits_verdict: bool,
    /// It is dropped as soon as the world changes.
    pub survey: Option<Survey>,
    /// The bare GIF that is being shot.
    pub film: Option<Film>,
    /// The user's own view, to come back to after a GIF.
    pub camera_before_film: Option<Camera>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            tool: Tool::default(),
            selection: None,
            dragged: None,
            floating: None,
            cut: None,
            density: USUAL_DENSITY,
            awaits_verdict: false,
            survey: None,
            film: None,
            camera_before_film: None,
        }
    }
}

impl Editor {
    pub fn selected(&self) -> Option<Region> {
        self.selection.as_ref().map(Selection::region)
    }

    pub fn empty_hand(&mut self) {
        self.selection = None;
        self.floating = None;
    }

    /// What a bare picture is of, unless that is whatever the camera sees.
    fn subject(&self, moment: &Moment<'_, Life>) -> Option<Region> {
        let cycle = self.film.as_ref().and_then(|film| film.cycle);
        let on_open_plane = cycle.filter(|_| moment.model.board().is_none());
        self.selected().or(on_open_plane.map(|cycle| cycle.frame))
    }

    pub fn lens(&self, moment: &Moment<'_, Life>) -> Lens {
        let film = self.film.as_ref().filter(|_| moment.is_bare);
        let Some(subject) = self.subject(moment).filter(|_| moment.is_bare) else {
            return film.map_or(&self.camera, |film| &film.camera).lens(moment);
        };
        let lens = Lens::fitting(subject, moment.area, 0, CLOSEST_PICTURE * moment.scale);
        let [x, y] = film.and_then(|film| film.cycle).map_or([0.0; 2], |it| it.way(moment.tick));
        Lens { center: [lens.center[0] + x, lens.center[1] + y], ..lens }
    }

    /// The part of the window that a bare picture shows.
    pub fn bare_rect(&self, moment: &Moment<'_, Life>) -> Rect {
        let shown = self.subject(moment).or(moment.model.board());
        shown.map_or(moment.area, |region| self.lens(moment).rect_of(region))
    }
}
