//! A cell's colour and its place.

/// A cell's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Hue {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Hue {
    pub(super) const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];
}

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// How far down.
    pub row: usize,
    /// How far across.
    pub column: usize,
}

/// A cell as recordings and JSON spell it.
pub(super) fn letter(cell: Option<Hue>) -> char {
    match cell {
        Some(Hue::Red) => 'R',
        Some(Hue::Green) => 'G',
        Some(Hue::Blue) => 'B',
        Some(Hue::Yellow) => 'Y',
        None => '.',
    }
}
