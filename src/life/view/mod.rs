//! Draws Life: the cells in the middle, and the counters, tools and dialogs around them.

mod cells;
mod dialogs;
mod panel;
mod status;

use self::cells::{ALIVE, DEAD, SMALLEST_RULED};
use crate::gfx::{Color, DrawList, Layer, Rect};
use crate::life::camera::Lens;
use crate::life::editor::{ABOUT, Action, CENSUS, Editor, Piece, RULES};
use crate::life::{Cell, Life, Region, Size, command_line};
use crate::ui::{Ui, theme};
use crate::{Model, Moment};

pub fn draw(editor: &Editor, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    draw_world(editor, moment, ui);
    if moment.is_bare {
        return;
    }
    let layout = ui.chrome(moment.layout());
    status::draw_header(ui, layout.header, editor, moment);
    status::draw_notes(ui, editor, moment);
    panel::draw(ui, layout.side, editor, moment.model);
    match moment.dialog {
        Some(RULES) => dialogs::draw_rules(ui, moment),
        Some(CENSUS) => dialogs::draw_census(ui, editor.survey.as_ref(), moment),
        Some(ABOUT) => dialogs::draw_about(ui, moment),
        _ => {}
    }
}

/// The board, and what lies over it.
fn draw_world(editor: &Editor, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    let (life, lens) = (moment.model, editor.lens(moment));
    let board = life.board().map_or(lens.rect, |board| lens.rect_of(board));
    let clip = ui.list.set_clip(lens.rect);
    ui.list.set_layer(Layer::Background);
    ui.list.fill(board, DEAD);
    if lens.zoom.pitch >= SMALLEST_RULED {
        // Strong lines would jump back each time that a spaceship's GIF starts again.
        let cycle = editor.film.as_ref().and_then(|film| film.cycle);
        let corner = life.board().map_or(Cell::ORIGIN, Region::top_left);
        let counted_from = cycle.is_none_or(|it| it.shift == Cell::ORIGIN).then_some(corner);
        cells::draw_grid(ui.list, lens, board.intersection(lens.rect), counted_from);
    }
    ui.list.set_layer(Layer::Objects);
    if lens.zoom.pitch == 1 {
        cells::draw_far(ui.list, lens, life, moment.scale);
    } else {
        cells::draw(ui.list, lens, life, ALIVE);
    }
    if !moment.is_bare {
        let frame = if life.board().is_some() { board.inset(-ui.px(3)) } else { lens.rect };
        match moment.is_running {
            true => ui.list.outline(frame, 0, ui.px(1), theme::ACCENT.faded(150)),
            false => ui.list.outline(frame, 0, ui.px(2), theme::INFO),
        }
        draw_marks(ui, editor, moment, lens);
    }
    ui.list.set_clip(clip);
}

fn draw_marks(ui: &mut Ui<'_, Action>, editor: &Editor, moment: &Moment<'_, Life>, lens: Lens) {
    if let Some((species, index)) = editor.found() {
        let ring = lens.rect_of(species.places[index]).inset(-ui.px(theme::GAP + 2));
        ui.list.outline(ring, ui.px(theme::RADIUS), ui.px(2), theme::WARNING);
    }
    let (life, aim) = (moment.model, editor.aim(moment));
    let is_pointed_at = moment.pointer.is_some_and(|pos| lens.rect.contains(pos));
    let can_draw = !moment.is_running && lens.zoom.pitch >= SMALLEST_RULED;
    match (&editor.selection, &editor.dragged, &editor.floating) {
        (Some(selection), Some(dragged), _) => {
            ui.list.fill(lens.rect_of(selection.region()), DEAD.faded(170));
            draw_piece(ui, lens, dragged, theme::INFO);
        }
        (Some(selection), ..) => {
            let cells = selection.passing().cloned().unwrap_or_default();
            draw_piece(ui, lens, &Piece { frame: selection.region(), cells }, theme::INFO);
        }
        (.., Some(floating)) => draw_piece(ui, lens, &floating.piece(aim, life), theme::WARNING),
        _ if editor.cursor.is_some() => {
            ui.list.outline(lens.rect_of_cell(aim).inset(-ui.px(2)), 0, ui.px(2), theme::TEXT);
        }
        _ if can_draw && is_pointed_at && life.area().contains(aim) => {
            ui.list.outline(lens.rect_of_cell(aim), 0, ui.px(1), theme::TEXT.faded(170));
        }
        _ => {}
    }
}

fn draw_piece(ui: &mut Ui<'_, Action>, lens: Lens, piece: &Piece, color: Color) {
    let rect = lens.rect_of(piece.frame);
    ui.list.fill(rect, color.faded(36));
    if !piece.cells.is_empty() {
        cells::draw(ui.list, lens, &piece.cells, color);
    }
    ui.list.outline(rect.inset(-ui.px(1)), 0, ui.px(1), color);
}

/// The launcher's picture: random cells after two weeks.
pub fn picture(list: &mut DrawList, rect: Rect) {
    let (mut life, size) = (Life::new(12), Size { width: 40, height: 40 });
    let filled = command_line::soup(size).iter().try_for_each(|command| life.apply(command));
    if filled.and_then(|()| (0..14).try_for_each(|_| life.tick())).is_ok() {
        let pitch = (rect.width() / 22).max(1);
        let lens = Lens::fitting(size.centered(), rect.inset(-rect.width()), 0, pitch);
        list.fill(rect, DEAD);
        cells::draw(list, Lens { rect, ..lens }, &life, ALIVE);
    }
}
