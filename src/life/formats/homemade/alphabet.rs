//! Splitting a row into its cells, and finding which symbol is dead and which alive.

use std::collections::BTreeMap;

use crate::life::formats::text::{Body, is_size, whole_number, words};

/// Symbols that people use. Of any two, the later in these lists is the live one.
const DEAD: &str = "−.·∙_-–—~░□◻⬜▫○◦⚪0";
/// Any symbol that is not listed ranks as the `?`.
const UNSURE: &str = "bdDfF?+=aAlLtT";
pub const ALIVE: &str = "oO1xX*•#@●▪■◼⬛⚫▓█";

/// Only so many different pairs of symbols are counted, as a text may have any number.
const MOST_PAIRS: usize = 64;

/// A line's cells, each as one symbol. A word such as `1010` is a cell for each character.
pub fn cells(line: &str) -> impl Iterator<Item = char> + Clone {
    let has_several_words = words(line).nth(1).is_some();
    words(line).flat_map(move |word| {
        if has_several_words { symbol_for(word).unwrap_or(word) } else { word }.chars()
    })
}

/// The symbol for a word that is one cell, such as `False`, `1.0` or `-1`.
pub fn symbol_for(word: &str) -> Option<&'static str> {
    let is_among = |names: [&str; 3]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    match whole_number(word) {
        _ if word.len() == 1 => None,
        Some(-1) => Some("−"),
        Some(0) => Some("0"),
        Some(1) => Some("1"),
        _ if is_among(["false", "dead", "off"]) => Some("0"),
        _ => is_among(["true", "alive", "on"]).then_some("1"),
    }
}

/// The symbols of a line, if it has at most two. A single one is given twice.
pub fn two_symbols(line: &str) -> Option<[char; 2]> {
    let first = cells(line).next()?;
    let unlike = cells(line).find(|&it| !are_alike(it, first));
    let second = unlike.or_else(|| cells(line).find(|&it| it != first)).unwrap_or(first);
    let has_no_third = cells(line).all(|it| are_alike(it, first) | are_alike(it, second));
    has_no_third.then_some([first.min(second), first.max(second)])
}

/// Whether people mix two symbols for a live cell: `x` and `X`, or plaintext's `O`, `o` and `*`.
fn are_alike(a: char, b: char) -> bool {
    let plain = |symbol: char| if symbol == '*' { 'o' } else { symbol.to_ascii_lowercase() };
    plain(a) == plain(b)
}

/// The symbols of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// A space, where dead cells are left blank.
    pub dead: char,
    pub alive: char,
}

impl Alphabet {
    /// The alphabet in which the most lines are rows.
    pub fn of(body: Body<'_>) -> Option<Self> {
        let mut votes: BTreeMap<[char; 2], usize> = BTreeMap::new();
        for line in body.lines().map(|line| line.text.trim()) {
            if let Some((pair, weight)) = two_symbols(line).zip(weight_of(line))
                && (votes.len() < MOST_PAIRS || votes.contains_key(&pair))
            {
                *votes.entry(pair).or_default() += weight;
            }
        }
        let alone = |among: &'static str| among.chars().filter(|&it| votes.contains_key(&[it, it]));
        let lifeless = alone(".0").map(|dead| Self { dead, alive: 'O' });
        let unmixed = alone(ALIVE)
            .flat_map(|alive| alone(DEAD).rev().chain([' ']).map(move |dead| Self { dead, alive }));
        let ranks = [DEAD, UNSURE, ALIVE].concat();
        let rank = |symbol| ranks.find(symbol).or(ranks.find('?'));
        let mixed = votes.keys().filter(|[a, b]| a != b).map(|&[a, b]| {
            if rank(a) <= rank(b) { Self { dead: a, alive: b } } else { Self { dead: b, alive: a } }
        });
        lifeless.chain(unmixed).chain(mixed).max_by_key(|alphabet| {
            let rows = votes.iter().filter(|(pair, _)| pair.iter().all(|&it| alphabet.has(it)));
            (rows.map(|(_, weight)| weight).sum::<usize>(), alphabet.is_certain())
        })
    }

    /// Whether there can be no doubt which symbol is which.
    pub fn is_certain(self) -> bool {
        let Self { dead, alive } = self;
        dead == ' ' || DEAD.contains(dead) && !DEAD.contains(alive) || [dead, alive] == ['b', 'o']
    }

    /// Whether neither symbol says anything about life or death.
    pub fn is_unknown(self) -> bool {
        !DEAD.contains(self.dead) && !ALIVE.contains(self.alive)
    }

    pub fn has(self, symbol: char) -> bool {
        // `|` does not branch, and in a soup no processor can guess which symbol comes next.
        (symbol == self.dead) | (symbol == self.alive)
            || self.dead == '.' && are_alike(symbol, self.alive)
            || self.dead != ' ' && symbol.eq_ignore_ascii_case(&self.alive)
    }

    /// How many cells a line has, if it has some and nothing else.
    pub fn row_length(self, line: &str) -> Option<usize> {
        let length = cells(line).try_fold(0, |count, symbol| self.has(symbol).then_some(count + 1));
        length.filter(|&length| length > 0)
    }
}

/// How much a line counts as a row. One that may be a comment, a size or a frame counts for less.
fn weight_of(line: &str) -> Option<usize> {
    let is_tagged = line.starts_with('#') && line.contains(char::is_alphanumeric);
    match line {
        _ if is_tagged || line.starts_with('!') || line.starts_with("//") => None,
        _ if is_size(line) => (!line.contains(|c| matches!(c, '2'..='9'))).then_some(3),
        "#" => Some(0),
        _ if line.starts_with('#') && !line.contains('.') || line.starts_with("+-") => Some(2),
        _ => Some(9),
    }
}
