//! Drawing, selecting, panning and zooming with the mouse.

use super::{Action, LifeScene, Tool, resizes, world};
use crate::gfx::Pos;
use crate::life::camera::Lens;
use crate::life::{Cell, Command, Life, Region};
use crate::{Context, Gesture, MouseButton, Pointer};

/// From further out than 2^this cells a pixel, nobody can tell which cell they are drawing.
const FARTHEST_DRAWING: u32 = 4;

/// What a held button is doing.
#[derive(Clone, Copy, Debug)]
pub enum Drag {
    Stroke {
        last: Cell,
        /// Whether it adds or erases. The first cell that it meets on the board decides.
        adds: Option<bool>,
    },
    Select {
        anchor: Cell,
    },
    Pan {
        last: Pos,
    },
}

impl LifeScene {
    pub(super) fn mouse(&mut self, pointer: Pointer, cx: &mut Context<'_, Life>) {
        let (Pointer { gesture, pos, ctrl, .. }, lens) = (pointer, self.camera.lens(&cx.moment));
        match gesture {
            Gesture::Wheel(notches) if self.dialog.is_some() => {
                self.browse(Action::TurnPage(-notches as isize), cx)
            }
            Gesture::Wheel(notches) if resizes(&cx.moment) && !ctrl => world::resize(notches, cx),
            Gesture::Wheel(_) if !lens.rect.contains(pos) => {}
            Gesture::Wheel(notches) => self.camera.set(lens.zoomed(notches, pos)),
            Gesture::Press(_) if self.form.take().is_some() || !lens.rect.contains(pos) => {}
            Gesture::Press(MouseButton::Left) if self.floating.is_some() => {
                self.place(Some(pos), cx)
            }
            Gesture::Press(button) => self.begin_drag(button, pointer, lens, cx),
            Gesture::Move => self.drag_to(pos, lens, cx),
            Gesture::Release(_) => self.drag = None,
            _ => {}
        }
    }

    fn begin_drag(
        &mut self,
        button: MouseButton,
        pointer: Pointer,
        lens: Lens,
        cx: &mut Context<'_, Life>,
    ) {
        let cell = lens.cell_at(pointer.pos);
        self.drag = Some(match button {
            MouseButton::Left if self.tool == Tool::Select || pointer.shift => {
                self.selection = None;
                Drag::Select { anchor: cell }
            }
            MouseButton::Left if !cx.moment.is_running && lens.zoom.shift > FARTHEST_DRAWING => {
                return cx.say("Zoom in to draw");
            }
            MouseButton::Left if !cx.moment.is_running => {
                Drag::Stroke { last: cell, adds: paint([cell].into_iter(), None, lens, cx) }
            }
            MouseButton::Left => return cx.say("Press E to edit"),
            _ => Drag::Pan { last: pointer.pos },
        });
    }

    fn drag_to(&mut self, pos: Pos, lens: Lens, cx: &mut Context<'_, Life>) {
        let cell = lens.cell_at(pos);
        match &mut self.drag {
            Some(Drag::Stroke { .. })
                if cx.moment.is_running || lens.zoom.shift > FARTHEST_DRAWING =>
            {
                self.drag = None;
            }
            Some(Drag::Stroke { last, adds }) => {
                *adds = paint(line(*last, cell), *adds, lens, cx);
                *last = cell;
            }
            Some(Drag::Select { anchor }) => self.selection = Some(Region::spanning(*anchor, cell)),
            Some(Drag::Pan { last }) => {
                self.camera.set(lens.panned(std::mem::replace(last, pos) - pos))
            }
            None => {}
        }
    }
}

/// Sets those of `cells` that are on the board and in view, and returns what the stroke does.
fn paint(
    cells: impl Iterator<Item = Cell>,
    mut adds: Option<bool>,
    lens: Lens,
    cx: &mut Context<'_, Life>,
) -> Option<bool> {
    let life = cx.moment.model;
    let canvas = lens.region_in(lens.rect).intersection(life.board().unwrap_or(Region::PLANE));
    for cell in cells.filter(|&cell| canvas.is_some_and(|canvas| canvas.contains(cell))) {
        match adds {
            None => cx.send(Command::Set(cell, *adds.insert(!life.get(cell)))),
            Some(adds) if life.get(cell) != adds => cx.extend(Command::Set(cell, adds)),
            Some(_) => {}
        }
    }
    adds
}

/// The cells after `from`, up to `to`, each touching the one before.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let way = to - from;
    let steps = way.x.abs().max(way.y.abs());
    let along = move |length: i64, step: i64| (2 * length * step + steps).div_euclid(2 * steps);
    (1..=steps).map(move |step| from + Cell { x: along(way.x, step), y: along(way.y, step) })
}
