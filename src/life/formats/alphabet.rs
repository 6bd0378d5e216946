//! Finding the two symbols that a picture of cells is drawn with.

use std::collections::BTreeMap;

use super::text::{is_separator, size_numbers};

/// Symbols that people use for dead cells and for live ones. Of any two, the later is the live one.
const DEAD: &str = ".·∙_-–—~░□◻⬜▫○◦⚪0bdDfF";
const ALIVE: &str = "oO+=1aAlLtTxX*•#@●▪■◼⬛⚫▓█";
/// The symbols that plaintext allows for a live cell, even mixed.
const PLAINTEXT: &str = "Oo*";
/// A text with more kinds of lines of two symbols than this is no picture.
const MOST_KINDS: usize = 64;

/// The symbols of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// `None` where dead cells are left blank.
    pub dead: Option<char>,
    pub alive: char,
}

/// The one or two symbols that a line is made of. A single one is given twice.
type Kind = [char; 2];

impl Alphabet {
    /// The alphabet in which the most lines are rows.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut weights: BTreeMap<Kind, usize> = BTreeMap::new();
        let mut hash_weights: BTreeMap<Kind, usize> = BTreeMap::new();
        for line in lines.map(str::trim) {
            let Some((kind, weight)) = kind_of(line).zip(weight_of(line)) else { continue };
            let weights = if line.starts_with('#') { &mut hash_weights } else { &mut weights };
            if weights.len() < MOST_KINDS || weights.contains_key(&kind) {
                *weights.entry(kind).or_default() += weight;
            }
        }
        // Lines that start with `#` are comments, unless the others have it or need a live symbol.
        let has_hash = weights.keys().any(|kind| kind.contains(&'#'));
        let is_filler = |symbol: &char| DEAD.contains(*symbol) || symbol.is_ascii_digit();
        let lacks_life = weights.iter().all(|(kind, &weight)| {
            kind.iter().all(|symbol| DEAD.contains(*symbol)) && kind[0] == kind[1]
                || weight < ROW_WEIGHT && kind.iter().all(is_filler)
        });
        if has_hash || lacks_life {
            for (kind, weight) in hash_weights {
                let is_drawn = |symbol| symbol == '#' || is_mark_of_death(symbol);
                if has_hash || kind.into_iter().all(is_drawn) {
                    *weights.entry(kind).or_default() += weight;
                }
            }
        }
        let singles = || weights.keys().filter(|[a, b]| a == b).map(|&[symbol, _]| symbol);
        let pairs = weights.keys().filter(|[a, b]| a != b).map(|&[a, b]| Self::pair(a, b));
        let unmixed = singles().filter(|&symbol| is_usually_alive(symbol)).flat_map(|alive| {
            let dead = singles().filter(|&symbol| is_mark_of_death(symbol));
            dead.map(Some).chain([None]).map(move |dead| Self { dead, alive })
        });
        let lifeless = singles()
            .filter(|symbol| ".0".contains(*symbol))
            .map(|dead| Self { dead: Some(dead), alive: if dead == '0' { '1' } else { 'O' } });
        let merit = |alphabet: &Self| {
            let rows = weights.iter().filter(|(kind, _)| kind.iter().all(|&it| alphabet.has(it)));
            (rows.map(|(_, weight)| weight).sum::<usize>(), alphabet.is_usual())
        };
        lifeless.chain(unmixed).chain(pairs).max_by_key(merit)
    }

    fn pair(a: char, b: char) -> Self {
        let rank = |symbol: char| match (DEAD.find(symbol), ALIVE.find(symbol)) {
            (Some(place), _) => (0, place),
            (None, None) => (1, 0),
            (None, Some(place)) => (2, place),
        };
        let (dead, alive) = if rank(a) <= rank(b) { (a, b) } else { (b, a) };
        Self { dead: Some(dead), alive }
    }

    /// Whether there can be no doubt which symbol is which.
    pub fn is_usual(self) -> bool {
        self.dead.is_none_or(|dead| {
            is_mark_of_death(dead) && !DEAD.contains(self.alive) || [dead, self.alive] == ['b', 'o']
        })
    }

    /// Whether a symbol says nothing about life or death.
    pub fn is_unheard_of(self) -> bool {
        !self.dead.is_some_and(is_mark_of_death) && !is_usually_alive(self.alive)
    }

    #[inline]
    pub fn is_alive(self, symbol: char) -> bool {
        symbol == self.alive || Some(symbol) != self.dead && self.is_also_alive(symbol)
    }

    fn is_also_alive(self, symbol: char) -> bool {
        let is_plaintext = self.dead == Some('.') && PLAINTEXT.contains(self.alive);
        symbol.eq_ignore_ascii_case(&self.alive) || is_plaintext && PLAINTEXT.contains(symbol)
    }

    #[inline]
    pub fn has(self, symbol: char) -> bool {
        // One test for both, as in a soup no processor can guess which comes next.
        (Some(symbol) == self.dead) | (symbol == self.alive) || self.is_also_alive(symbol)
    }

    /// Whether a line holds cells and nothing else.
    pub fn is_row(self, line: &str) -> bool {
        symbols(line).next().is_some() && symbols(line).all(|symbol| self.has(symbol))
    }
}

/// A line's symbols, without what sets them apart.
pub fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|&letter| !is_separator(letter))
}

pub fn is_usually_alive(symbol: char) -> bool {
    ALIVE.contains(symbol) && !"+=aAlLtT".contains(symbol)
}

/// Letters are left out, as they are more often words.
fn is_mark_of_death(symbol: char) -> bool {
    DEAD.contains(symbol) && !symbol.is_alphabetic()
}

/// Whether a trimmed line is like `+---+`.
pub fn is_frame(line: &str) -> bool {
    line.starts_with("+-") && line.ends_with("-+") && line.chars().all(|c| "+-".contains(c))
}

fn kind_of(line: &str) -> Option<Kind> {
    let first = symbols(line).next()?;
    let second = symbols(line).find(|&symbol| symbol != first).unwrap_or(first);
    if symbols(line).all(|symbol| symbol == first || symbol == second) {
        Some([first.min(second), first.max(second)])
    } else {
        symbols(line)
            .all(|symbol| symbol == '.' || PLAINTEXT.contains(symbol))
            .then_some(['.', 'O'])
    }
}

const ROW_WEIGHT: usize = 3;

/// How much a line counts towards its symbols. One that may be a size or a frame counts for less.
fn weight_of(line: &str) -> Option<usize> {
    match size_numbers(line) {
        _ if line.starts_with('!') || line.starts_with("//") => None,
        Some(_) if line.contains(|c| ('2'..='9').contains(&c)) => None,
        Some(_) => Some(1),
        None if is_frame(line) => Some(1),
        None => Some(ROW_WEIGHT),
    }
}
