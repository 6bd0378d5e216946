//! Finds the specks in a view from far out, where a glider is one pixel and easily missed.

/// A pixel is alone if nothing is lit at just this distance around it. What is nearer is part of
/// the same speck.
const CLEARANCE: usize = 4;

/// One bit for each pixel, in rows of whole words with the lowest bit leftmost.
pub struct Bitmap {
    pub words: Vec<u64>,
    /// The number of words in a row.
    pub stride: usize,
}

impl Bitmap {
    /// A row past the last is empty.
    pub fn row(&self, y: usize) -> &[u64] {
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
    pub fn halos(&self, radius: usize) -> Self {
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
