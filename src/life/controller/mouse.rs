//! Drawing, selecting, dragging, panning and zooming with the mouse.

use super::{clipboard, pieces, world};
use crate::gfx::Pos;
use crate::life::camera::Lens;
use crate::life::editor::{Change, Editor, Piece, Selection, Tool};
use crate::life::{Cell, Command, Life, Region};
use crate::ui::PanZoom;
use crate::{Context, Gesture, MouseButton, Pointer, Refusal};

/// From further out than 2^this cells a pixel, nobody can tell which cell they are drawing.
const FARTHEST_DRAWING: u32 = 4;

/// What the left button is doing while it is held.
enum Drag {
    Stroke {
        last: Cell,
        /// Whether it adds or erases. The first cell that it meets on the board decides.
        adds: Option<bool>,
    },
    Select {
        anchor: Cell,
    },
    /// The selection is in the hand.
    Move {
        grip: Cell,
        /// How far it has come, once it has left the cell that it was gripped by.
        step: Option<Cell>,
        /// A refusal is told only once the mouse moves, as a click is no attempt to drag.
        piece: Result<Piece, Refusal>,
    },
    /// A paste is placed where the button is let go.
    Place,
}

#[derive(Default)]
pub struct Mouse {
    drag: Option<Drag>,
    pan_zoom: PanZoom,
}

impl Mouse {
    pub fn handle(&mut self, pointer: Pointer, editor: &mut Editor, cx: &mut Context<'_, Life>) {
        let (Pointer { gesture, pos, ctrl, .. }, lens) = (pointer, editor.lens(&cx.moment));
        if let Gesture::Wheel(notches) = gesture
            && world::resizes(&cx.moment)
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
            Gesture::Press(MouseButton::Left) => self.drag = begin_drag(pointer, editor, cx),
            Gesture::Move => self.drag_to(pos, editor, cx),
            Gesture::Release(MouseButton::Left) => self.end_drag(pos, editor, cx),
            Gesture::Press(_) | Gesture::Release(_) => self.cancel(editor),
            _ => {}
        }
    }

    /// Ends a drag as if the button had never been let go.
    pub fn cancel(&mut self, editor: &mut Editor) {
        self.drag = None;
        editor.dragged = None;
    }

    fn drag_to(&mut self, pos: Pos, editor: &mut Editor, cx: &mut Context<'_, Life>) {
        let (life, lens) = (cx.moment.model, editor.lens(&cx.moment));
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
                editor.selection = Some(Selection::new(Region::spanning(*anchor, cell)));
            }
            Some(Drag::Move { grip, step, piece }) if step.is_some() || cell != *grip => {
                let change = Change::Move(*step.insert(cell - *grip));
                let moved = piece.clone().and_then(|it| it.changed(change, life, life.edges()));
                editor.dragged = cx.check(moved);
                if editor.dragged.is_none() {
                    self.drag = None;
                }
            }
            Some(Drag::Move { .. } | Drag::Place) | None => {}
        }
    }

    fn end_drag(&mut self, pos: Pos, editor: &mut Editor, cx: &mut Context<'_, Life>) {
        let lens = editor.lens(&cx.moment);
        match self.drag.take() {
            Some(Drag::Move { step: Some(step), .. }) => {
                pieces::change(Change::Move(step), editor, cx)
            }
            _ if !lens.rect.contains(pos) => {}
            Some(Drag::Place) => clipboard::place(lens.cell_at(pos), editor, cx),
            // It was only a click, which does what it would outside the selection.
            Some(Drag::Move { grip, .. }) => drop(use_tool(editor.tool, grip, editor, cx)),
            _ => {}
        }
        editor.dragged = None;
    }
}

fn begin_drag(pointer: Pointer, editor: &mut Editor, cx: &mut Context<'_, Life>) -> Option<Drag> {
    if editor.floating.is_some() {
        return Some(Drag::Place);
    }
    let cell = editor.lens(&cx.moment).cell_at(pointer.pos);
    let gripped = editor.selection.as_ref().filter(|it| it.region().contains(cell));
    let piece = gripped.map(|selection| selection.piece(cx.moment.model));
    match piece.filter(|piece| !piece.as_ref().is_ok_and(|it| it.bounds().is_none())) {
        _ if pointer.shift => use_tool(Tool::Select, cell, editor, cx),
        Some(piece) => Some(Drag::Move { grip: cell, step: None, piece }),
        None => use_tool(editor.tool, cell, editor, cx),
    }
}

fn use_tool(
    tool: Tool,
    cell: Cell,
    editor: &mut Editor,
    cx: &mut Context<'_, Life>,
) -> Option<Drag> {
    let lens = editor.lens(&cx.moment);
    if tool == Tool::Select {
        editor.selection = None;
        return Some(Drag::Select { anchor: cell });
    }
    if cx.moment.is_running {
        cx.say("It is running. Press Space, and then edit");
    } else if lens.zoom.shift > FARTHEST_DRAWING {
        cx.say("Zoom in to draw");
    } else {
        return Some(Drag::Stroke { last: cell, adds: paint([cell].into_iter(), None, lens, cx) });
    }
    None
}

/// Sets those of `cells` that are on the board and in view, and returns what the stroke does.
fn paint(
    cells: impl Iterator<Item = Cell>,
    mut adds: Option<bool>,
    lens: Lens,
    cx: &mut Context<'_, Life>,
) -> Option<bool> {
    let life = cx.moment.model;
    let canvas = lens.view().intersection(life.area());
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
