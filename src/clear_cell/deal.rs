//! Where the colours of a new row come from.

use std::fmt;

use super::board::Hue;
use crate::Random;

/// How colours are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deal {
    /// All four are equally likely.
    Even,
    /// As in the University of Maryland's CMSC 132 project: red is twice as likely as any other colour.
    Course,
}

impl Deal {
    pub(super) const ALL: [Self; 2] = [Self::Even, Self::Course];
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Even => "even",
            Self::Course => "course",
        })
    }
}

/// A generator for each deal, so that the deal can be chosen after the seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    even: Random,
    /// The 48-bit state of Java's `java.util.Random`, which the course uses.
    course: u64,
}

impl Dealer {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;
    const MASK: u64 = (1 << 48) - 1;

    pub fn new(seed: u64) -> Self {
        Self { even: Random::new(seed), course: (seed ^ Self::MULTIPLIER) & Self::MASK }
    }

    pub fn draw(&mut self, deal: Deal) -> Hue {
        match deal {
            Deal::Even => Hue::ALL[self.even.below(4) as usize],
            // The fifth value is red again.
            Deal::Course => Hue::ALL[self.below_five() % 4],
        }
    }

    /// Java's `nextInt(5)`, which rejects the highest few values, so that all five results are
    /// equally likely.
    fn below_five(&mut self) -> usize {
        const FIRST_BIASED: u64 = (1 << 31) / 5 * 5;
        loop {
            self.course = self.course.wrapping_mul(Self::MULTIPLIER).wrapping_add(11) & Self::MASK;
            let bits = self.course >> 17;
            if bits < FIRST_BIASED {
                return (bits % 5) as usize;
            }
        }
    }
}
