//! The board, and what lies over it: the selection, a paste, a find and the pointer's cell.

use super::cells::{self, ALIVE, DEAD, SMALLEST_RULED};
use crate::Moment;
use crate::gfx::{Color, Layer, Rect};
use crate::life::camera::Lens;
use crate::life::editor::{Action, Editor, Piece, Selection, Survey};
use crate::life::{Cell, Life, Pattern, Region};
use crate::ui::{Ui, theme};

pub fn draw(editor: &Editor, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    let (life, lens) = (moment.model, editor.lens(moment));
    let board = life.board().map_or(lens.rect, |board| lens.rect_of(board));
    let clip = ui.list.set_clip(lens.rect);
    ui.list.set_layer(Layer::Background);
    ui.list.fill(board, DEAD);
    if lens.zoom.pitch >= SMALLEST_RULED {
        // Strong lines would jump back each time that a spaceship's GIF starts again.
        let cycle = editor.film.as_ref().and_then(|film| film.cycle).filter(|_| moment.is_bare);
        let corner = life.board().map_or(Cell::ORIGIN, Region::top_left);
        let counted_from = cycle.is_none_or(|cycle| !cycle.is_moving()).then_some(corner);
        cells::draw_grid(ui.list, lens, board.intersection(lens.rect), counted_from);
    }
    ui.list.set_layer(Layer::Objects);
    if lens.zoom.pitch == 1 {
        cells::draw_far(ui.list, lens, life, moment.scale);
    } else {
        cells::draw(ui.list, lens, life, Cell::ORIGIN, ALIVE);
    }
    if !moment.is_bare {
        let frame = if life.board().is_some() { board.inset(-ui.px(3)) } else { lens.rect };
        match moment.is_running {
            true => ui.list.outline(frame, 0, ui.px(1), theme::ACCENT.faded(150)),
            false => ui.list.outline(frame, 0, ui.px(2), theme::INFO),
        }
        draw_marks(ui, editor, moment, lens, board);
    }
    ui.list.set_clip(clip);
}

fn draw_marks(
    ui: &mut Ui<'_, Action>,
    editor: &Editor,
    moment: &Moment<'_, Life>,
    lens: Lens,
    board: Rect,
) {
    if let Some(place) = editor.survey.as_ref().and_then(Survey::place) {
        let ring = lens.rect_of(place).inset(-ui.px(theme::GAP + 2));
        ui.list.outline(ring, ui.px(theme::RADIUS), ui.px(2), theme::WARNING);
    }
    if let Some(selection) = &editor.selection {
        draw_selection(ui, lens, selection, editor.dragged.is_some());
    }
    if let Some(Piece { frame, cells }) = &editor.dragged {
        draw_in_hand(ui, lens, *frame, &cells.pattern, cells.top_left, theme::INFO);
    } else if let Some(floating) = &editor.floating {
        let frame = floating.region(lens.aim(moment.pointer), moment.model);
        draw_in_hand(ui, lens, frame, &floating.pattern, frame.top_left(), theme::WARNING);
    } else if let Some(pos) = moment.pointer
        && board.intersection(lens.rect).contains(pos)
        && !moment.is_running
        && lens.zoom.pitch >= SMALLEST_RULED
    {
        let cell = lens.rect_of(Region::spanning(lens.cell_at(pos), lens.cell_at(pos)));
        ui.list.outline(cell, 0, ui.px(1), theme::TEXT.faded(170));
    }
}

fn draw_selection(ui: &mut Ui<'_, Action>, lens: Lens, selection: &Selection, is_dragged: bool) {
    let rect = lens.rect_of(selection.region());
    if is_dragged {
        return ui.list.fill(rect, DEAD.faded(170));
    }
    ui.list.fill(rect, theme::INFO.faded(40));
    if let Some(Piece { cells, .. }) = selection.passing() {
        cells::draw(ui.list, lens, &cells.pattern, cells.top_left, theme::INFO);
    }
    ui.list.outline(rect, 0, ui.px(1), theme::INFO);
}

/// Cells that are not yet part of the world.
fn draw_in_hand(
    ui: &mut Ui<'_, Action>,
    lens: Lens,
    frame: Region,
    pattern: &Pattern,
    at: Cell,
    color: Color,
) {
    let rect = lens.rect_of(frame);
    ui.list.fill(rect, color.faded(28));
    cells::draw(ui.list, lens, pattern, at, color);
    ui.list.outline(rect.inset(-ui.px(1)), 0, ui.px(1), color.faded(170));
}
