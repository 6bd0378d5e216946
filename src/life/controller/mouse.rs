//! Drawing, selecting, panning and zooming with the mouse.

use super::world::{self, resizes};
use crate::gfx::Pos;
use crate::life::camera::Lens;
use crate::life::editor::{Editor, Tool};
use crate::life::{Cell, Command, Life, Region};
use crate::ui::PanZoom;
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
}

#[derive(Default)]
pub struct Mouse {
    pub drag: Option<Drag>,
    pan_zoom: PanZoom,
}

impl Mouse {
    pub fn handle(&mut self, pointer: Pointer, editor: &mut Editor, cx: &mut Context<'_, Life>) {
        let (Pointer { gesture, pos, ctrl, .. }, lens) = (pointer, editor.camera.lens(&cx.moment));
        if let Gesture::Wheel(notches) = gesture
            && resizes(&cx.moment)
            && !ctrl
        {
            let board = cx.moment.model.board().map(|board| lens.rect_of(board));
            if lens.rect.contains(pos) && board.is_some_and(|board| board.contains(pos)) {
                world::resize(notches, cx);
            }
            return;
        }
        if let Some(moved) = self.pan_zoom.follow(pointer, lens) {
            return editor.camera.set(moved);
        }
        match gesture {
            Gesture::Press(_) if !lens.rect.contains(pos) => {}
            Gesture::Press(MouseButton::Left) if editor.floating.is_some() => {
                editor.place(Some(pos), cx)
            }
            Gesture::Press(MouseButton::Left) => self.begin_drag(pointer, lens, editor, cx),
            Gesture::Move => self.drag_to(pos, lens, editor, cx),
            Gesture::Press(_) | Gesture::Release(_) => self.drag = None,
            _ => {}
        }
    }

    fn begin_drag(
        &mut self,
        pointer: Pointer,
        lens: Lens,
        editor: &mut Editor,
        cx: &mut Context<'_, Life>,
    ) {
        let cell = lens.cell_at(pointer.pos);
        if editor.tool == Tool::Select || pointer.shift {
            editor.selection = None;
            self.drag = Some(Drag::Select { anchor: cell });
        } else if cx.moment.is_running {
            cx.say("Press E to edit");
        } else if lens.zoom.shift > FARTHEST_DRAWING {
            cx.say("Zoom in to draw");
        } else {
            let adds = paint([cell].into_iter(), None, lens, cx);
            self.drag = Some(Drag::Stroke { last: cell, adds });
        }
    }

    fn drag_to(&mut self, pos: Pos, lens: Lens, editor: &mut Editor, cx: &mut Context<'_, Life>) {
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
            Some(Drag::Select { anchor }) => {
                editor.selection = Some(Region::spanning(*anchor, cell))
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
