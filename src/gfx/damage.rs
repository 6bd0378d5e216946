//! Finds what changed between two frames, without any view having to say.
//!
//! The window is divided into squares. Each square keeps a hash of the commands that touch it, in
//! order. A square whose hash is what it was last frame would get the same pixels, so it is skipped.

use std::hash::Hasher;

use super::draw_list::DrawList;
use super::geometry::Rect;

const SQUARE: i32 = 32;

/// Each region costs a walk through the whole list. Past this many steps, one region is cheaper.
const MOST_STEPS: usize = 100_000;

#[derive(Default)]
pub(super) struct Damage {
    window: Rect,
    hashes: Vec<Mixer>,
    previous: Vec<Mixer>,
    regions: Vec<Rect>,
}

impl Damage {
    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.hashes.clear();
    }

    /// Rectangles that do not overlap, and hold every pixel that changed in the last comparison.
    pub fn regions(&self) -> &[Rect] {
        &self.regions
    }

    /// Compares `list` with the one before it.
    pub fn compare(&mut self, list: &DrawList) {
        if std::mem::replace(&mut self.window, list.window()) != list.window() {
            self.forget();
        }
        let squares = |length: i32| (length + SQUARE - 1) / SQUARE;
        let (columns, rows) = (squares(self.window.width()), squares(self.window.height()));
        std::mem::swap(&mut self.hashes, &mut self.previous);
        self.hashes.clear();
        self.hashes.resize((columns * rows) as usize, Mixer::default());

        for command in list.commands() {
            let (fingerprint, rect) = (list.fingerprint(command), command.visible);
            for row in rect.top() / SQUARE..squares(rect.bottom()) {
                for column in rect.left() / SQUARE..squares(rect.right()) {
                    self.hashes[(row * columns + column) as usize].write_u64(fingerprint);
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
                self.add(Rect::new(
                    run_start * SQUARE,
                    row * SQUARE,
                    (column - run_start) * SQUARE,
                    SQUARE,
                ));
                run_start = column + 1;
            }
        }
        if self.regions.len() * list.commands().count() > MOST_STEPS {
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

/// A quick 64-bit hash. The standard one resists attackers, at several times the cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mixer(u64);

impl Default for Mixer {
    fn default() -> Self {
        // Not 0, which words of 0 would leave unchanged.
        Self(0x243F_6A88_85A3_08D3)
    }
}

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks::<8>();
        words.iter().for_each(|word| self.write_u64(u64::from_le_bytes(*word)));
        if !rest.is_empty() {
            self.write_u64(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    /// Folding the product's halves together carries every bit both up and down.
    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9E37_79B9_7F4A_7C15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
