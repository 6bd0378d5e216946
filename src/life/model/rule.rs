//! Two-state birth and survival rules, and the ways people spell them.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{Refusal, excerpt, refuse};

/// How many live neighbours bring a dead cell to life, and how many keep a live one alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    birth: Counts,
    survival: Counts,
}

/// A rule that is known by a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedRule {
    /// What people call it.
    pub name: &'static str,
    /// What it is.
    pub rule: Rule,
}

impl Rule {
    /// Conway's rule, B3/S23.
    pub const LIFE: Self = Self::of(&[3], &[2, 3]);

    /// A few rules worth trying. Their names are read as rules too.
    pub(crate) const NAMED: &[NamedRule] = &[
        NamedRule { name: "Life", rule: Self::LIFE },
        NamedRule { name: "HighLife", rule: Self::of(&[3, 6], &[2, 3]) },
        NamedRule { name: "Day & Night", rule: Self::of(&[3, 6, 7, 8], &[3, 4, 6, 7, 8]) },
        NamedRule { name: "Seeds", rule: Self::of(&[2], &[]) },
        NamedRule { name: "Maze", rule: Self::of(&[3], &[1, 2, 3, 4, 5]) },
        NamedRule { name: "Replicator", rule: Self::of(&[1, 3, 5, 7], &[1, 3, 5, 7]) },
    ];

    const fn of(birth: &[u8], survival: &[u8]) -> Self {
        Self { birth: Counts::of(birth), survival: Counts::of(survival) }
    }

    /// Whether a cell with this many live neighbours is alive on the next day.
    pub fn lives(self, is_alive: bool, neighbours: u8) -> bool {
        if is_alive { self.survival } else { self.birth }.contains(neighbours)
    }

    fn named(text: &str) -> Option<Self> {
        let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let wanted = letters(text);
        let wanted = wanted.strip_prefix("conways").unwrap_or(&wanted);
        Self::NAMED.iter().find(|named| letters(named.name) == wanted).map(|named| named.rule)
    }

    /// Reads `b3/s23` and its variants, given in lower case without spaces.
    fn from_notation(text: &str) -> Result<Self, &'static str> {
        if let Some(family) = other_family(text) {
            return Err(family);
        }
        let (first, second) = match text.split_once(['/', '_']) {
            Some(fields) => fields,
            None if text.starts_with(['b', 's']) => {
                text.split_at(text[1..].find(['b', 's']).map_or(text.len(), |at| at + 1))
            }
            None => return Err(NOT_A_RULE),
        };
        // Without letters, survival comes first.
        let is_birth_first = first.starts_with('b') || second.starts_with('s');
        let (birth, survival) = if is_birth_first { (first, second) } else { (second, first) };
        let birth = Counts::parse(birth.strip_prefix('b').unwrap_or(birth))?;
        let survival = Counts::parse(survival.strip_prefix('s').unwrap_or(survival))?;
        if birth.contains(0) {
            return Err("B0 rules are not supported");
        }
        Ok(Self { birth, survival })
    }
}

const NOT_A_RULE: &str = "not a rule like B3/S23 (rule tables are not supported)";

/// Why a rule of another family is refused, if `text` looks like one.
fn other_family(text: &str) -> Option<&'static str> {
    let is_made_of = |letters: &str| {
        text.contains(|c: char| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_digit() || "bs/_".contains(c) || letters.contains(c))
    };
    if text.contains(':') {
        Some("the board is set by size and edges, not by the rule")
    } else if text.starts_with('r') && text.contains(",c") {
        Some("Larger than Life rules are not supported")
    } else if text.matches('/').count() > 1 {
        Some("Generations rules are not supported")
    } else if is_made_of("") {
        None
    } else if text.ends_with('h') && is_made_of("homp-") {
        Some("hexagonal rules are not supported")
    } else if text.ends_with('v') && is_made_of("v") {
        Some("von Neumann rules are not supported")
    } else if is_made_of("cekainyqjrtwz-") {
        Some("isotropic non-totalistic rules are not supported")
    } else {
        None
    }
}

impl FromStr for Rule {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        const LONGEST: usize = 1024;
        let text = text.trim();
        let parsed = match text.len() {
            0 => refuse!("the rule is missing"),
            LONGEST.. => Err(NOT_A_RULE),
            _ => Self::named(text).map(Ok).unwrap_or_else(|| {
                Self::from_notation(&text.to_lowercase().replace(char::is_whitespace, ""))
            }),
        };
        parsed.map_err(|cause| Refusal::new(format_args!("rule {}: {cause}", excerpt(text))))
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "B{}/S{}", self.birth, self.survival)
    }
}

/// A set of neighbour counts, one bit for each from 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Counts(u16);

impl Counts {
    const fn of(counts: &[u8]) -> Self {
        match counts {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first | Self::of(rest).0),
        }
    }

    fn parse(digits: &str) -> Result<Self, &'static str> {
        digits.bytes().try_fold(Self(0), |counts, digit| match digit {
            b'0'..=b'8' => Ok(Self(counts.0 | 1 << (digit - b'0'))),
            b'9' => Err("a cell has only 8 neighbours"),
            _ => Err(NOT_A_RULE),
        })
    }

    fn contains(self, count: u8) -> bool {
        count <= 8 && self.0 >> count & 1 == 1
    }
}

impl Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..=8).filter(|&count| self.contains(count)).try_for_each(|count| write!(f, "{count}"))
    }
}
