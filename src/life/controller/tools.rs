//! Drawing, selecting and dragging, with the mouse or the keyboard's cursor.

use super::pieces;
use super::world::{self, Cx};
use crate::Gesture::{Move, Press, Release, Wheel};
use crate::MouseButton::Left;
use crate::life::editor::{Action, Change, Editor, Piece, Selection, Tool};
use crate::life::{Cell, Command, Region};
use crate::ui::{PanZoom, Viewport};
use crate::{Key, Pointer, Refusal};

/// From further out than 2^this cells a pixel, nobody can tell which cell they are drawing.
const FARTHEST_DRAWING: u32 = 4;

/// What the left button is doing while it is held. The cursor selects between two Enters.
enum Drag {
    /// The first cell that a stroke meets on the board decides whether it adds or erases.
    Stroke { adds: Option<bool> },
    /// A selection is being drawn out from one of its corners.
    Select { anchor: Cell },
    /// A selection is held by the cell `grip`. A refusal is shown only once the mouse has left that
    /// cell, as a click is no attempt to drag.
    Move { grip: Cell, piece: Result<Piece, Refusal> },
    /// A paste is placed where the button is let go.
    Place,
}

#[derive(Default)]
pub struct Tools {
    drag: Option<Drag>,
    /// Where the drag has come to.
    last_cell: Cell,
    pan_zoom: PanZoom,
}

impl Tools {
    /// Follows the mouse, and returns the action that it asks for, if any.
    pub fn pointer(
        &mut self,
        pointer: Pointer,
        editor: &mut Editor,
        cx: &mut Cx<'_>,
    ) -> Option<Action> {
        let (life, lens) = (cx.moment.model, editor.lens(&cx.moment));
        let (cell, is_inside) = (lens.cell_at(pointer.pos), lens.rect.contains(pointer.pos));
        let resizes = world::can_resize(&cx.moment) && !life.keeps_size && !pointer.ctrl;
        if let (Wheel(notches), true) = (pointer.gesture, resizes) {
            return (is_inside && life.area().contains(cell)).then_some(Action::Resize(notches));
        }
        if let Some(moved) = self.pan_zoom.follow(pointer, lens) {
            editor.camera.set(moved);
            return None;
        }
        match pointer.gesture {
            Press(_) if !is_inside => {}
            Press(Left) => {
                (editor.cursor, self.last_cell) = (None, cell);
                self.drag = begin_drag(cell, pointer.shift, editor, cx);
            }
            Move if editor.floating.is_some() => editor.cursor = None,
            Move if editor.cursor.is_none() => self.drag_to(cell, editor, cx),
            Release(Left) => match (self.drag.take(), editor.dragged.take()) {
                (Some(Drag::Move { grip, .. }), Some(_)) => {
                    return Some(Action::Change(Change::Move(self.last_cell - grip)));
                }
                (Some(Drag::Place), _) if is_inside => return Some(Action::Place(cell)),
                // It was only a click, which does what it would outside the selection.
                (Some(Drag::Move { grip, .. }), _) => drop(use_tool(editor.tool, grip, editor, cx)),
                _ => {}
            },
            Press(_) | Release(_) => self.cancel(editor),
            _ => {}
        }
        None
    }

    /// Ends a drag without doing what letting go of the button would.
    pub fn cancel(&mut self, editor: &mut Editor) {
        self.drag = None;
        editor.dragged = None;
    }

    pub fn enter(&mut self, editor: &mut Editor, cx: &mut Cx<'_>) {
        let (aim, was_selecting) = (editor.aim(&cx.moment), self.drag.is_some());
        self.cancel(editor);
        match editor.cursor {
            _ if editor.floating.is_some() => pieces::place(aim, editor, cx),
            _ if was_selecting => {}
            _ if editor.selection.is_some() => editor.selection = None,
            None => self.move_cursor(aim, editor, cx),
            Some(cell) if editor.tool == Tool::Draw => drop(use_tool(Tool::Draw, cell, editor, cx)),
            Some(anchor) => {
                self.drag = Some(Drag::Select { anchor });
                self.drag_to(anchor, editor, cx);
            }
        }
    }

    pub fn arrow(&mut self, key: Key, editor: &mut Editor, cx: &mut Cx<'_>) {
        let direction = key.direction().unwrap_or_default();
        let step = Cell { x: direction.x.into(), y: direction.y.into() };
        if editor.cursor.is_none() {
            self.cancel(editor);
        }
        if editor.has_piece() && self.drag.is_none() {
            pieces::change(Change::Move(step), editor, cx);
        } else if let Some(cell) = editor.cursor {
            self.move_cursor(cell + step, editor, cx);
        } else if editor.camera.shows_board() && !cx.moment.is_running {
            // There is nothing to pan to.
            self.move_cursor(editor.aim(&cx.moment), editor, cx);
        } else {
            editor.camera.set(editor.lens(&cx.moment).nudged(key));
        }
    }

    /// The cursor stays on the board, and in view.
    fn move_cursor(&mut self, to: Cell, editor: &mut Editor, cx: &mut Cx<'_>) {
        let area = cx.moment.model.area();
        let (first, last) = (area.top_left(), area.bottom_right());
        let cell = Cell { x: to.x.clamp(first.x, last.x), y: to.y.clamp(first.y, last.y) };
        editor.cursor = Some(cell);
        editor.camera.reveal(Region::spanning(cell, cell), &cx.moment);
        self.drag_to(cell, editor, cx);
    }

    fn drag_to(&mut self, cell: Cell, editor: &mut Editor, cx: &mut Cx<'_>) {
        let (life, from) = (cx.moment.model, std::mem::replace(&mut self.last_cell, cell));
        match &mut self.drag {
            Some(Drag::Stroke { .. }) if why_not_draw(editor, cx).is_some() => self.drag = None,
            Some(Drag::Stroke { adds }) => *adds = paint(line(from, cell), *adds, editor, cx),
            Some(Drag::Select { anchor }) => {
                editor.selection = Some(Selection::new(Region::spanning(*anchor, cell)));
            }
            Some(Drag::Move { grip, piece }) if editor.dragged.is_some() || cell != *grip => {
                let change = Change::Move(cell - *grip);
                let moved = piece.clone().and_then(|it| it.changed(change, life, life.edges()));
                editor.dragged = cx.check(moved);
                if editor.dragged.is_none() {
                    self.drag = None;
                }
            }
            Some(Drag::Move { .. } | Drag::Place) | None => {}
        }
    }
}

fn begin_drag(cell: Cell, has_shift: bool, editor: &mut Editor, cx: &mut Cx<'_>) -> Option<Drag> {
    let gripped = editor.selection.as_ref().filter(|it| it.region().contains(cell));
    match gripped.map(|selection| selection.piece(cx.moment.model)) {
        _ if editor.floating.is_some() => Some(Drag::Place),
        _ if has_shift => use_tool(Tool::Select, cell, editor, cx),
        Some(Ok(piece)) if piece.cells.is_empty() => use_tool(editor.tool, cell, editor, cx),
        Some(piece) => Some(Drag::Move { grip: cell, piece }),
        None => use_tool(editor.tool, cell, editor, cx),
    }
}

fn use_tool(tool: Tool, cell: Cell, editor: &mut Editor, cx: &mut Cx<'_>) -> Option<Drag> {
    if tool == Tool::Select {
        editor.selection = None;
        Some(Drag::Select { anchor: cell })
    } else if let Some(reason) = why_not_draw(editor, cx) {
        cx.say(reason);
        None
    } else {
        Some(Drag::Stroke { adds: paint([cell].into_iter(), None, editor, cx) })
    }
}

fn why_not_draw(editor: &Editor, cx: &Cx<'_>) -> Option<&'static str> {
    if cx.moment.is_running {
        return Some("It is running. Press Space, and then edit");
    }
    (editor.lens(&cx.moment).zoom.shift > FARTHEST_DRAWING).then_some("Zoom in to draw")
}

/// Sets those of `cells` that are on the board and in view, and returns whether the stroke adds.
fn paint(
    cells: impl Iterator<Item = Cell>,
    mut adds: Option<bool>,
    editor: &Editor,
    cx: &mut Cx<'_>,
) -> Option<bool> {
    let (life, view) = (cx.moment.model, editor.lens(&cx.moment).view());
    for cell in cells.filter(|&cell| view.contains(cell) && life.area().contains(cell)) {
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
