//! Finds what changed between two frames, without any view having to say.
//!
//! The window is divided into squares. Each square keeps a hash of the commands that touch it, in
//! order. A square whose hash is what it was last frame would get the same pixels, so it is skipped.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::draw_list::DrawList;
use super::geometry::{Pos, Rect};

const SQUARE: i32 = 32;

/// Each region costs a walk through the whole list. Past this many steps, the regions are merged
/// into one, which is cheaper.
const MAX_STEPS: usize = 100_000;

/// One square, as the last comparison found it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub rect: Rect,
    pub hash: u64,
    /// `None` if there was no frame to compare with.
    pub hash_before: Option<u64>,
}

impl Square {
    pub fn has_changed(self) -> bool {
        self.hash_before != Some(self.hash)
    }
}

#[derive(Default)]
pub(crate) struct Damage {
    /// The part of the canvas that the list was made for.
    window: Rect,
    canvas: Rect,
    hashes: Vec<u64>,
    previous: Vec<u64>,
    regions: Vec<Rect>,
}

impl Damage {
    /// The side of a square, in pixels.
    pub const SQUARE: i32 = SQUARE;

    /// What has to be repainted when `list` follows `before`.
    pub fn between(before: &DrawList, list: &DrawList) -> Self {
        let mut damage = Self::default();
        damage.compare(before, before.window());
        damage.compare(list, list.window());
        damage
    }

    /// All squares, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let before = self.previous.iter().copied().map(Some).chain(std::iter::repeat(None));
        let squares = self.canvas.blocks(SQUARE).zip(&self.hashes).zip(before);
        squares.map(|((rect, &hash), hash_before)| Square { rect, hash, hash_before })
    }

    pub fn square_at(&self, pos: Pos) -> Option<Square> {
        self.squares().find(|square| square.rect.contains(pos))
    }

    /// One hash of all the squares' hashes.
    pub fn fingerprint(&self) -> u64 {
        FixedState::default().hash_one(&self.hashes)
    }

    /// Makes the next frame repaint everything.
    pub fn invalidate(&mut self) {
        self.hashes.clear();
    }

    /// Rectangles that do not overlap, and hold every pixel that changed in the last comparison.
    pub fn regions(&self) -> &[Rect] {
        &self.regions
    }

    /// Compares `list` with the one before it, on a canvas of this size.
    pub fn compare(&mut self, list: &DrawList, canvas: Rect) {
        let window = list.window().intersection(canvas);
        if window != self.window || canvas != self.canvas {
            self.invalidate();
        }
        self.window = window;
        self.canvas = canvas;
        let squares = |length: i32| (length + SQUARE - 1) / SQUARE;
        let (columns, rows) = (squares(canvas.width()), squares(canvas.height()));
        std::mem::swap(&mut self.hashes, &mut self.previous);
        self.hashes.clear();
        self.hashes.resize((columns * rows) as usize, 0);

        for command in list.commands() {
            let rect = command.visible.intersection(window);
            if rect.is_empty() {
                continue;
            }
            let fingerprint = list.fingerprint(command);
            for row in rect.top() / SQUARE..squares(rect.bottom()) {
                for column in rect.left() / SQUARE..squares(rect.right()) {
                    let hash = &mut self.hashes[(row * columns + column) as usize];
                    *hash = FixedState::default().hash_one((*hash, fingerprint));
                }
            }
        }

        self.regions.clear();
        // Room for the worst case, so that no later frame allocates.
        self.regions.reserve(self.hashes.len());
        for row in 0..rows {
            let mut run_start = 0;
            for column in 0..=columns {
                let index = (row * columns + column) as usize;
                if column < columns && self.previous.get(index) != Some(&self.hashes[index]) {
                    continue;
                }
                let width = (column - run_start) * SQUARE;
                self.add(Rect::new(run_start * SQUARE, row * SQUARE, width, SQUARE));
                run_start = column + 1;
            }
        }
        if self.regions.len() * list.commands().count() > MAX_STEPS {
            let all = self.regions.drain(..).reduce(Rect::union);
            self.regions.extend(all);
        }
    }

    /// Adds a run of changed squares, joined to an equally wide one just above it.
    fn add(&mut self, run: Rect) {
        let run = run.intersection(self.window);
        if run.is_empty() {
            return;
        }
        let continues = |above: &&mut Rect| {
            above.bottom() == run.top()
                && above.left() == run.left()
                && above.width() == run.width()
        };
        match self.regions.iter_mut().rev().find(continues) {
            Some(above) => *above = above.union(run),
            None => self.regions.push(run),
        }
    }
}
