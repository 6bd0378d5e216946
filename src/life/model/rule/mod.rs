//! Two-state rules on the 3x3 neighbourhood. Each is a table of 512 outcomes, however it is spelled.
//!
//! A neighbourhood is a number whose nine binary digits are a cell and those around it, in reading
//! order: the north-west is the highest.

mod notation;

/// The digit of the cell itself.
pub const CENTER: u16 = 0b000_010_000;

/// Which of the eight cells around one are its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub neighbours: u16,
    /// What follows a rule that counts these.
    pub suffix: &'static str,
}

impl Shape {
    pub const MOORE: Self = Self { neighbours: 0b111_101_111, suffix: "" };
    /// A hexagonal grid, sheared so that it fits the square one.
    pub const HEXAGONAL: Self = Self { neighbours: 0b110_101_011, suffix: "H" };
    pub const VON_NEUMANN: Self = Self { neighbours: 0b010_101_010, suffix: "V" };
    pub const ALL: [Self; 3] = [Self::MOORE, Self::HEXAGONAL, Self::VON_NEUMANN];

    /// The most live neighbours that a cell can have.
    pub fn size(self) -> u32 {
        self.neighbours.count_ones()
    }

    /// The live neighbours in a neighbourhood.
    pub fn count(self, neighbourhood: u16) -> u32 {
        (neighbourhood & self.neighbours).count_ones()
    }
}

/// Every neighbourhood.
pub fn neighbourhoods() -> std::ops::Range<u16> {
    0..512
}

/// Whether a cell is alive tomorrow, for each way that it and the eight around it can be today.
///
/// It is read from text such as `B3/S23`, `B2-a/S12`, `B2/S34H` or a `MAP` string, and displays in
/// the simplest notation that can say it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rule([u64; 8]);

impl Rule {
    /// Conway's rule, B3/S23.
    pub const LIFE: Self = {
        let mut table = [0; 8];
        let mut neighbourhood = 0;
        while neighbourhood < 512 {
            let neighbours = (neighbourhood & !CENTER).count_ones();
            if neighbours == 3 || neighbours == 2 && neighbourhood & CENTER != 0 {
                table[neighbourhood as usize / 64] |= 1 << (neighbourhood % 64);
            }
            neighbourhood += 1;
        }
        Self(table)
    };

    fn from_fn(outcome: &dyn Fn(u16) -> bool) -> Self {
        let mut table = [0; 8];
        for neighbourhood in neighbourhoods().filter(|&neighbourhood| outcome(neighbourhood)) {
            table[usize::from(neighbourhood / 64)] |= 1 << (neighbourhood % 64);
        }
        Self(table)
    }

    /// Whether the middle cell of a neighbourhood is alive on the next day. The nine lowest bits of
    /// `neighbourhood` are its cells in reading order, with the north-west the highest.
    pub fn outcome(&self, neighbourhood: u16) -> bool {
        self.0[usize::from(neighbourhood / 64 % 8)] >> (neighbourhood % 64) & 1 == 1
    }

    /// Whether a cell with this many live cells among the eight around it is alive on the next day,
    /// wherever they lie.
    pub fn lives(self, is_alive: bool, neighbours: u8) -> bool {
        let is_such = |&neighbourhood: &u16| {
            (neighbourhood & CENTER != 0) == is_alive
                && Shape::MOORE.count(neighbourhood) == u32::from(neighbours)
        };
        neighbours <= 8 && neighbourhoods().filter(is_such).all(|such| self.outcome(such))
    }

    /// Whether turning or mirroring a pattern only turns or mirrors what becomes of it.
    pub(crate) fn is_isotropic(&self) -> bool {
        self.is_unchanged_by(&turned) && self.is_unchanged_by(&mirrored)
    }

    /// Whether all that matters is the cell itself, and the number of its neighbours in `shape`.
    fn counts(&self, shape: Shape) -> bool {
        self.is_unchanged_by(&|neighbourhood| {
            let mut packed = shape.neighbours;
            for _ in shape.count(neighbourhood)..shape.size() {
                packed &= packed - 1;
            }
            neighbourhood & CENTER | packed
        })
    }

    /// Whether all that matters is the cell itself, and the number of live cells around it.
    pub(crate) fn is_totalistic(&self) -> bool {
        self.counts(Shape::MOORE)
    }

    fn is_unchanged_by(&self, change: &dyn Fn(u16) -> u16) -> bool {
        neighbourhoods().all(|before| self.outcome(before) == self.outcome(change(before)))
    }
}

/// A neighbourhood turned a quarter.
pub fn turned(neighbourhood: u16) -> u16 {
    rearranged(neighbourhood, [6, 3, 0, 7, 4, 1, 8, 5, 2])
}

/// A neighbourhood mirrored left to right.
pub fn mirrored(neighbourhood: u16) -> u16 {
    rearranged(neighbourhood, [2, 1, 0, 5, 4, 3, 8, 7, 6])
}

fn rearranged(neighbourhood: u16, sources: [u8; 9]) -> u16 {
    (0..).zip(sources).map(|(digit, source)| (neighbourhood >> source & 1) << digit).sum()
}
