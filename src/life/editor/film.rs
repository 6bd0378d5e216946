//! How a GIF is made: with a camera of its own, and if it is bare, for one period of what repeats.

use crate::life::camera::Camera;
use crate::life::{Cell, Fate, Life, Pattern, Region};
use crate::{Model, Moment};

/// Dead cells around an oscillator or a spaceship.
const MARGIN: Cell = Cell { x: 3, y: 3 };

/// To find a period, the world is run ahead for so many days, and no longer than it takes to go
/// through so much memory. That keeps it quick, and the same on every machine.
const MOST_DAYS_AHEAD: u32 = 8192;
const MOST_BYTES_AHEAD: usize = 1 << 30;

pub struct Film {
    pub camera: Camera,
    pub cycle: Option<Cycle>,
}

/// One period of an oscillator, a spaceship or a gun.
#[derive(Clone, Copy)]
pub struct Cycle {
    pub first_tick: u64,
    pub period: u32,
    /// How far a spaceship goes in a period.
    pub shift: Cell,
    /// Holds every phase, if it is moved along with them.
    pub frame: Region,
}

impl Cycle {
    pub fn find(selected: Option<Region>, moment: &Moment<'_, Life>) -> Option<Self> {
        Self::of_world(moment).or_else(|| Self::of_gun(selected?, moment))
    }

    /// The cycle that the whole world is in today.
    fn of_world(moment: &Moment<'_, Life>) -> Option<Self> {
        let life = moment.model;
        let verdict = look_ahead(life, MOST_DAYS_AHEAD, |_, later| later.verdict())?;
        let fate @ (Fate::Period(_) | Fate::Spaceship { .. }) = verdict.fate else { return None };
        if verdict.since > life.days() {
            return None;
        }
        let (period, shift) = (fate.period(), fate.shift());
        let mut frame = life.bounds()?;
        look_ahead::<()>(life, period, |days, later| {
            let part = |whole: i64| whole * i64::from(days) / i64::from(period);
            let (bounds, gone) = (later.bounds()?, Cell { x: part(shift.x), y: part(shift.y) });
            let (first, last) = (bounds.top_left() - gone, bounds.bottom_right() - gone);
            frame = frame.union(Region::spanning(first - MARGIN, last + MARGIN));
            None
        });
        Some(Self { first_tick: moment.tick, period, shift, frame })
    }

    /// The first cycle of the cells in `frame`, in a world that grows steadily. It begins when the
    /// gun's stream has filled the frame, and may last several periods of the population.
    fn of_gun(frame: Region, moment: &Moment<'_, Life>) -> Option<Self> {
        let step = look_ahead(moment.model, MOST_DAYS_AHEAD, |_, it| it.steady_growth())?.period;
        let mut seen: Vec<(u32, Pattern)> = Vec::new();
        look_ahead(moment.model, MOST_DAYS_AHEAD, |days, later| {
            let cells = (days % step == 0).then(|| later.cells_in(frame))?;
            let first = seen.iter().find(|it| it.1 == cells && !cells.is_empty()).map(|it| it.0);
            seen.push((days, cells));
            let first_tick = moment.tick + u64::from(first?);
            Some(Self { first_tick, period: days - first?, shift: Cell::ORIGIN, frame })
        })
    }

    /// How far a spaceship has come by `tick`, across and down, if it flew evenly.
    pub fn travel(self, tick: u64) -> [f64; 2] {
        let part = tick.saturating_sub(self.first_tick) as f64 / f64::from(self.period);
        [self.shift.x, self.shift.y].map(|cells| cells as f64 * part)
    }
}

/// Shows `visit` today and each of the next days, with how far ahead it is, until it has an answer.
fn look_ahead<T>(
    life: &Life,
    most_days: u32,
    mut visit: impl FnMut(u32, &Life) -> Option<T>,
) -> Option<T> {
    if let Some(answer) = visit(0, life) {
        return Some(answer);
    }
    // A world that could go on for only a few days is not worth copying.
    let size = |life: &Life| life.bytes().max(life.population() as usize);
    let mut later = (size(life) < MOST_BYTES_AHEAD / 256).then(|| life.clone())?;
    let mut bytes_left = MOST_BYTES_AHEAD;
    for days in 1..=most_days {
        bytes_left = bytes_left.checked_sub(size(&later))?;
        later.tick().ok()?;
        if let Some(answer) = visit(days, &later) {
            return Some(answer);
        }
    }
    None
}
