//! Hensel's letters, which tell apart the ways that a number of live neighbours can lie.

use super::table::{Shape, mirrored, turned};

/// A letter, and one of the neighbourhoods that it stands for. Turning and mirroring give the rest.
#[derive(Clone, Copy)]
pub struct Arrangement {
    pub letter: char,
    pub example: u16,
}

/// For one to four live neighbours, in the order of the alphabet.
#[rustfmt::skip]
const LETTERS: [&[(char, u16)]; 4] = [
    &[('c', 0b100_000_000), ('e', 0b010_000_000)],
    &[
        ('a', 0b110_000_000), ('c', 0b101_000_000), ('e', 0b010_100_000),
        ('i', 0b010_000_010), ('k', 0b100_001_000), ('n', 0b100_000_001),
    ],
    &[
        ('a', 0b110_100_000), ('c', 0b101_000_100), ('e', 0b010_101_000), ('i', 0b111_000_000),
        ('j', 0b110_001_000), ('k', 0b100_001_010), ('n', 0b101_001_000), ('q', 0b110_000_001),
        ('r', 0b110_000_010), ('y', 0b101_000_010),
    ],
    &[
        ('a', 0b111_001_000), ('c', 0b101_000_101), ('e', 0b010_101_010), ('i', 0b101_101_000),
        ('j', 0b110_001_010), ('k', 0b101_100_010), ('n', 0b111_000_100), ('q', 0b110_100_001),
        ('r', 0b110_101_000), ('t', 0b111_000_010), ('w', 0b110_001_001), ('y', 0b101_001_100),
        ('z', 0b110_000_011),
    ],
];

/// The arrangements of `count` live neighbours. Past four, a letter tells how the dead ones lie.
pub fn arrangements(count: u32) -> impl Iterator<Item = Arrangement> + Clone {
    let letters = match count {
        1..=7 => LETTERS[count.min(8 - count) as usize - 1],
        _ => &[],
    };
    let inverted = if count > 4 { Shape::MOORE.neighbours } else { 0 };
    letters.iter().map(move |&(letter, cells)| Arrangement { letter, example: cells ^ inverted })
}

/// Whether any number of neighbours has this letter. Four have them all.
pub fn is_letter(letter: char) -> bool {
    arrangements(4).any(|known| known.letter == letter)
}

impl Arrangement {
    /// The example in all eight orientations.
    pub fn neighbourhoods(self) -> impl Iterator<Item = u16> {
        let turns = std::iter::successors(Some(self.example), |&cells| Some(turned(cells)));
        turns.take(4).flat_map(|cells| [cells, mirrored(cells)])
    }
}
