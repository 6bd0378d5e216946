//! Live cells and the lines between them.

use super::lone_cells::Bitmap;
use crate::gfx::{Color, DrawList, Grid, Pos, Rect};
use crate::life::Cell;
use crate::life::camera::Lens;
use crate::life::model::LiveCells;

pub const ALIVE: Color = Color::rgb(0x98E024);
pub const DEAD: Color = Color::rgb(0x000000);
const GRID_LINE: Color = Color::rgb(0x1A1F27);
const TENTH_LINE: Color = Color::rgb(0x394456);

/// Cells of at least this many pixels have lines between them.
pub const SMALLEST_RULED: i32 = 6;

/// Cells are drawn in patches of about this many pixels, so that one changed cell repaints a patch
/// and not the window. At one pixel a square, a patch is two words wide.
const PATCH: i32 = 128;

/// Rules the cells in `shown`. Every tenth line from the cell `counted_from` is stronger.
///
/// Each line takes the last pixel of its cells, which live cells leave free.
pub fn draw_grid(list: &mut DrawList, lens: Lens, shown: Rect, counted_from: Option<Cell>) {
    let cells = lens.region_in(shown);
    let (squares, pitch) = (lens.rect_of(cells), lens.zoom.pitch);
    let first = cells.top_left() - counted_from.unwrap_or_default();
    let clip = list.set_clip(shown);
    for (color, is_tenth) in [(GRID_LINE, false), (TENTH_LINE, true)] {
        // Where the lines of this kind lie among `count` cells. The last closes the board.
        let lines = |first: i64, count: i64| {
            let is_strong =
                move |at| counted_from.is_some() && (first + at) % 10 == 0 && at < count;
            (1..=count).filter(move |&at| is_strong(at) == is_tenth).map(|at| at as i32 * pitch - 1)
        };
        for x in lines(first.x, cells.width()) {
            list.fill(Rect::new(squares.left() + x, shown.top(), 1, shown.height()), color);
        }
        for y in lines(first.y, cells.height()) {
            list.fill(Rect::new(shown.left(), squares.top() + y, shown.width(), 1), color);
        }
    }
    list.set_clip(clip);
}

/// Draws the part of `cells` that is in view.
pub fn draw(list: &mut DrawList, lens: Lens, cells: &dyn LiveCells, color: Color) {
    let (pitch, shift) = (lens.zoom.pitch, lens.zoom.shift);
    for patch in patches(lens.rect_of(lens.view()), (PATCH / pitch).max(1) * pitch) {
        let grid = Grid::covering(patch, pitch, color).with_gap((pitch >= SMALLEST_RULED).into());
        let origin = lens.cell_at(patch.corner());
        cells.sample(origin, shift, grid.columns(), grid.rows(), list.cells(grid));
    }
}

/// Draws a world whose squares are single pixels. Those that stand alone get a halo.
pub fn draw_far(list: &mut DrawList, lens: Lens, cells: &dyn LiveCells, scale: i32) {
    let view = Grid::covering(lens.rect, 1, ALIVE);
    let (stride, origin) = (view.words_per_row(), lens.cell_at(lens.rect.corner()));
    let mut squares = Bitmap { words: vec![0; stride * view.rows()], stride };
    cells.sample(origin, lens.zoom.shift, view.columns(), view.rows(), &mut squares.words);
    let halos = squares.halos(scale as usize);
    for (bitmap, color) in [(halos, ALIVE.faded(190).over(DEAD)), (squares, ALIVE)] {
        for patch in patches(lens.rect, PATCH) {
            let grid = Grid::covering(patch, 1, color);
            let Pos { x, y } = patch.corner() - lens.rect.corner();
            let row = |at| &bitmap.row(y as usize + at)[x as usize / 64..][..grid.words_per_row()];
            let words = (0..grid.rows()).flat_map(row);
            if words.clone().any(|&word| word != 0) {
                list.cells(grid).iter_mut().zip(words).for_each(|(target, word)| *target = *word);
            }
        }
    }
}

fn patches(rect: Rect, side: i32) -> impl Iterator<Item = Rect> {
    (rect.top()..rect.bottom()).step_by(side as usize).flat_map(move |top| {
        let lefts = (rect.left()..rect.right()).step_by(side as usize);
        lefts.map(move |left| Rect::new(left, top, side, side).intersection(rect))
    })
}
