//! Live cells and the lines between them.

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

/// From far out a glider is one pixel and easily missed, so a pixel that is alone gets a halo.
/// It is alone if nothing is lit at just this distance. What is nearer is part of the same speck.
const CLEARANCE: usize = 4;

/// One bit for each pixel, in rows of whole words with the lowest bit leftmost.
struct Bitmap {
    words: Vec<u64>,
    /// The number of words in a row.
    stride: usize,
}

impl Bitmap {
    /// A row past the last is empty.
    fn row(&self, y: usize) -> &[u64] {
        self.words.chunks(self.stride.max(1)).nth(y).unwrap_or_default()
    }

    /// A word in the middle of 128 bits, with 32 of each neighbour.
    fn widened(&self, x: usize, y: usize) -> u128 {
        let row = self.row(y);
        let word = |x: usize| u128::from(row.get(x).copied().unwrap_or(0));
        word(x.wrapping_sub(1)) >> 32 | word(x) << 32 | word(x + 1) << 96
    }

    /// Those pixels of a word that are alone.
    fn lone(&self, x: usize, y: usize, word: u64) -> u64 {
        let (above, below) = (y.wrapping_sub(CLEARANCE), y + CLEARANCE);
        let ends = spread(self.widened(x, above) | self.widened(x, below), CLEARANCE);
        let candidates = word & !((ends >> 32) as u64);
        // In a soup, few get this far.
        if candidates == 0 {
            return 0;
        }
        let between =
            (1..2 * CLEARANCE).fold(0, |all, by| all | self.widened(x, above.wrapping_add(by)));
        candidates & !(((between << CLEARANCE | between >> CLEARANCE) >> 32) as u64)
    }

    /// All pixels within `radius` of one that is alone.
    fn halos(&self, radius: usize) -> Self {
        let mut halos = Self { words: vec![0; self.words.len()], stride: self.stride };
        for (index, &word) in self.words.iter().enumerate().filter(|(_, word)| **word != 0) {
            let (x, y) = (index % self.stride, index / self.stride);
            let lone = self.lone(x, y, word);
            if lone == 0 {
                continue;
            }
            let halo = spread(u128::from(lone) << 32, radius);
            let parts = [(x.wrapping_sub(1), halo << 32), (x, halo >> 32), (x + 1, halo >> 96)];
            let rows = halos.words.chunks_mut(self.stride).take(y + radius + 1);
            for row in rows.skip(y.saturating_sub(radius)) {
                for (x, part) in parts.into_iter().filter(|&(x, _)| x < self.stride) {
                    row[x] |= part as u64;
                }
            }
        }
        halos
    }
}

/// Each bit, and those within `radius` to either side.
fn spread(bits: u128, radius: usize) -> u128 {
    (0..radius).fold(bits, |bits, _| bits | bits << 1 | bits >> 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn halos_are_those_found_pixel_by_pixel() {
        let (width, height, reach) = (192, 40, CLEARANCE as i32);
        let (mut random, mut bitmap) =
            (Random::new(1), Bitmap { words: vec![0; 3 * 40], stride: 3 });
        for word in &mut bitmap.words {
            *word = (0..6).fold(u64::MAX, |word, _| word & random.bits());
        }
        let is_lit = |bitmap: &Bitmap, x: i32, y: i32| {
            (0..width).contains(&x)
                && (0..height).contains(&y)
                && bitmap.row(y as usize)[x as usize / 64] >> (x % 64) & 1 == 1
        };
        let around = |by: i32| (-by..=by).flat_map(move |x| (-by..=by).map(move |y| (x, y)));
        let is_lone = |x: i32, y: i32| {
            let mut ring = around(reach).filter(|(dx, dy)| dx.abs().max(dy.abs()) == reach);
            is_lit(&bitmap, x, y) && !ring.any(|(dx, dy)| is_lit(&bitmap, x + dx, y + dy))
        };
        let halos = bitmap.halos(2);
        assert!(halos.words.iter().any(|&word| word != 0));
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            assert_eq!(is_lit(&halos, x, y), around(2).any(|(dx, dy)| is_lone(x + dx, y + dy)));
        }
    }
}
