//! Par's numbered boards. Each is a little larger than the one before, and the first three are lessons.

use super::board::Size;
use super::daily;
use super::settings::{Mode, Settings};
use crate::Wins;

const FIRST: Size = Size { rows: 3, columns: 3 };

/// The lessons' seeds, each of which was chosen for the cells that it deals.
const LESSON_SEEDS: [u64; 3] = [18_748, 259_148, 16_224_577];
const LESSONS: [&str; 3] = [
    "Empty the board in two clicks. Start in the very middle: an emptied row vanishes.",
    "To win, use no more clicks than par. Empty the middle rows first, so that the others meet.",
    "A click reaches only the cells that touch it, but corners touch too.",
];

/// The size that follows `size`: one row more, or one column more once the board is tall and thin.
pub fn larger(size: Size) -> Size {
    let Size { rows, columns } = size;
    if rows + 1 >= 2 * columns {
        Size { rows, columns: columns + 1 }
    } else {
        Size { rows: (rows + 1).min(*Size::ROWS.end()), columns }
    }
}

fn sizes() -> impl Iterator<Item = Size> {
    std::iter::successors(Some(FIRST), |&size| Some(larger(size)))
        .take_while(|size| size.rows < *Size::ROWS.end())
}

/// Which board has this size, counted from 1.
pub fn number(size: Size) -> Option<usize> {
    sizes().position(|other| other == size).map(|index| index + 1)
}

pub fn lesson_seed(size: Size) -> Option<u64> {
    LESSON_SEEDS.get(number(size)? - 1).copied()
}

/// What this board teaches, if it is a lesson.
pub fn lesson(size: Size, seed: u64) -> Option<&'static str> {
    (lesson_seed(size)? == seed).then_some(LESSONS[number(size)? - 1])
}

/// How far the player has come: the board after the largest one that was won.
pub fn size_reached(wins: &Wins) -> Size {
    sizes().filter(|&size| wins.contains(&size_name(size))).last().map_or(FIRST, larger)
}

/// The name under which a win is remembered. A daily board has its own, so it skips no boards.
pub fn win_name(size: Size, seed: u64) -> String {
    match daily::date(seed) {
        Some(date) if size == Settings::default_for(Mode::Par).size => format!("daily-{date}"),
        _ => size_name(size),
    }
}

fn size_name(size: Size) -> String {
    format!("par-{size}")
}
