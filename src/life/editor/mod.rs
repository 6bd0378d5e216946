//! What the controller and the views share: the state that a rewind leaves alone, and the actions.

mod film;
mod piece;
mod selection;

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

pub use film::{Cycle, Film};
pub use piece::{Change, Floating, Piece, placing};
pub use selection::Selection;

use crate::gfx::Rect;
use crate::life::camera::{Camera, Lens};
use crate::life::{Cell, Census, Edges, Life, Pattern, Region, Rule, Species};
use crate::ui::Dialog;
use crate::{Key, Moment, Refusal};

/// The most of the theme's pixels that a cell takes in a picture of a selection or a cycle.
const CLOSEST_PICTURE: i32 = 24;

/// What the keys and buttons ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    RunOrEdit,
    Reset,
    ResizeOrZoom(i32),
    Resize(i32),
    Edges(Edges),
    NextEdges,
    Rule(Rule),
    Rules,
    /// Puts the caret in a field.
    Type(usize),
    /// Shows or hides the rarer controls of the panel.
    More,
    Patterns,
    Export,
    SaveAs,

    Zoom(i32),
    /// Moves a paste, the selection, the cursor or else the view.
    Arrow(Key),
    /// Places a paste, drops the selection, or shows the cursor and then uses the tool there.
    Enter,
    CancelPaste,
    Fit,
    Follow,

    Tool(Tool),
    SelectAll,
    Copy,
    Cut,
    /// Asks for the clipboard.
    Paste,
    ReadPaste,
    /// Puts the floating paste down around a cell.
    Place(Cell),
    Erase,
    /// Erases all but the selection.
    Crop,
    Fill,
    /// Changes a paste or the selection.
    Change(Change),

    /// Runs until there is a verdict, and then shows the census.
    Identify,
    /// Shows the next object of this row of the census.
    Find(usize),
    About,
}

/// What the left button does, and Enter at the cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
}

pub const RULES: Dialog = Dialog("rules");
pub const CENSUS: Dialog = Dialog("census");
pub const ABOUT: Dialog = Dialog("about");

// The fields of the form.
pub const RULE: usize = 0;
pub const SIZE: usize = 1;
pub const DENSITY: usize = 2;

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
        let survey = self.survey.as_ref()?;
        let species = survey.census.get()?.as_ref().ok()?.kinds.get(survey.row?)?;
        Some((species, survey.clicks % species.places.len()))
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

/// The census of the world on screen, and the object in it that the user has asked to see.
pub struct Survey {
    /// It is set once the count is over.
    pub census: Arc<OnceLock<Result<Census, Refusal>>>,
    /// The row of the census that was last clicked, and how often in a row before that.
    pub row: Option<usize>,
    pub clicks: usize,
}

impl Survey {
    /// Starts to count, if there is a verdict. A large cycle is counted on a thread.
    pub fn of(life: &Life) -> Option<Self> {
        let (remains, census) = (life.remains()?, Arc::new(OnceLock::new()));
        let answer = Arc::clone(&census);
        let count = move || drop(answer.set(remains.census()));
        if life.population().saturating_mul(life.fate()?.period().into()) <= 10_000 {
            count();
        } else if let Err(error) = thread::Builder::new().spawn(count) {
            census.get_or_init(|| Err(Refusal::new(error)));
        }
        Some(Self { census, row: None, clicks: 0 })
    }
}
