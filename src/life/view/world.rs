//! The cells themselves, with the grid, the selection and a floating paste.

use crate::Moment;
use crate::gfx::{Color, DrawList, Grid, Layer, Rect};
use crate::life::camera::Lens;
use crate::life::editor::{Action, Editor};
use crate::life::model::Sheet;
use crate::life::{Cell, Life, Region};
use crate::ui::{Ui, theme};

pub const ALIVE: Color = Color::rgb(0x98E024);
pub const DEAD: Color = Color::rgb(0x000000);
const GRID_LINE: Color = Color::rgb(0x1A1F27);

/// Cells of at least this many pixels have lines between them.
const SMALLEST_RULED: i32 = 6;

/// Cells are drawn in patches of about this many pixels, so that one changed cell repaints a patch
/// and not the window.
const PATCH: i32 = 128;

pub fn draw(editor: &Editor, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    let (life, lens) = (moment.model, editor.lens(moment));
    let board = life.board().map_or(lens.rect, |board| lens.rect_of(board));
    let mode_color = if moment.is_running { theme::ACCENT.faded(150) } else { theme::INFO };
    let clip = ui.list.set_clip(lens.rect);
    ui.list.set_layer(Layer::Background);
    ui.list.fill(board, DEAD);
    if lens.zoom.pitch >= SMALLEST_RULED {
        draw_grid(ui.list, lens, board.intersection(lens.rect));
    }
    ui.list.set_layer(Layer::Objects);
    draw_cells(ui.list, lens, life.sheet(), Cell::ORIGIN, ALIVE);
    if moment.is_bare {
        ui.list.set_clip(clip);
        return;
    }
    let frame = if life.board().is_some() { board.inset(-ui.px(3)) } else { lens.rect };
    ui.list.outline(frame, 0, ui.px(if moment.is_running { 1 } else { 2 }), mode_color);

    let pointer = moment.pointer.filter(|&pos| lens.rect.contains(pos));
    if let Some(selection) = editor.selection.map(|region| lens.rect_of(region)) {
        ui.list.fill(selection, theme::INFO.faded(40));
        ui.list.outline(selection, 0, ui.px(1), theme::INFO);
    }
    if let Some(floating) = &editor.floating {
        let region = floating.region(pointer, lens, life);
        ui.list.fill(lens.rect_of(region), theme::WARNING.faded(28));
        draw_cells(ui.list, lens, floating.pattern.sheet(), region.top_left(), theme::WARNING);
        ui.list.outline(
            lens.rect_of(region).inset(-ui.px(1)),
            0,
            ui.px(1),
            theme::WARNING.faded(170),
        );
    } else if let Some(pos) = pointer.filter(|&pos| board.contains(pos) && !moment.is_running)
        && lens.zoom.pitch >= SMALLEST_RULED
    {
        let cell = lens.cell_at(pos);
        ui.list.outline(
            lens.rect_of(Region::spanning(cell, cell)),
            0,
            ui.px(1),
            theme::TEXT.faded(170),
        );
    }
    ui.list.set_clip(clip);
}

/// Each line takes the last pixel of its cells, which live cells leave free.
fn draw_grid(list: &mut DrawList, lens: Lens, shown: Rect) {
    let (squares, pitch) = (lens.rect_of(lens.region_in(shown)), lens.zoom.pitch);
    let clip = list.set_clip(shown);
    for x in (squares.left() + pitch - 1..squares.right()).step_by(pitch as usize) {
        list.fill(Rect::new(x, shown.top(), 1, shown.height()), GRID_LINE);
    }
    for y in (squares.top() + pitch - 1..squares.bottom()).step_by(pitch as usize) {
        list.fill(Rect::new(shown.left(), y, shown.width(), 1), GRID_LINE);
    }
    list.set_clip(clip);
}

/// Draws the part of `sheet` that is in view, with its cell (0, 0) moved to `at`.
pub fn draw_cells(list: &mut DrawList, lens: Lens, sheet: Sheet<'_>, at: Cell, color: Color) {
    let (pitch, shift) = (lens.zoom.pitch, lens.zoom.shift);
    let squares = lens.rect_of(lens.region_in(lens.rect));
    let side = (PATCH / pitch).max(1) * pitch;
    // Far out, a pattern moves by whole squares, so that its cells share squares as they did.
    let at = Cell { x: at.x >> shift << shift, y: at.y >> shift << shift };
    for top in (squares.top()..squares.bottom()).step_by(side as usize) {
        for left in (squares.left()..squares.right()).step_by(side as usize) {
            let patch = Rect::new(left, top, side, side).intersection(squares);
            let grid =
                Grid::covering(patch, pitch, color).with_gap((pitch >= SMALLEST_RULED).into());
            let origin = lens.cell_at(patch.corner()) - at;
            sheet.sample(origin, shift, grid.columns(), grid.rows(), list.cells(grid));
        }
    }
}
