//! Reading and writing a rule: `B3/S23` and its relatives, a `MAP` string or a name.

use std::fmt::{self, Debug, Display};
use std::iter::successors;
use std::str::FromStr;

use super::{CENTER, Rule, Shape, mirrored, neighbourhoods, turned};
use crate::{Refusal, excerpt, refuse};

impl FromStr for Rule {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        if text.is_empty() {
            refuse!("the rule is missing");
        }
        read(text).map_err(|cause| cause.at(format_args!("rule {}", excerpt(text))))
    }
}

fn read(text: &str) -> Result<Rule, Refusal> {
    const LONGEST: usize = 1024;
    if text.len() >= LONGEST {
        refuse!("{NOT_A_RULE}");
    }
    let text = notation_of(text).unwrap_or(text).replace(char::is_whitespace, "");
    let rule = match text.split_at_checked("MAP".len()) {
        Some((start, digits)) if start.eq_ignore_ascii_case("MAP") && !digits.contains(':') => {
            read_map(digits)?
        }
        _ => read_birth_and_survival(&text.to_lowercase())?,
    };
    if rule.outcome(0) {
        refuse!("B0 rules are not supported");
    }
    Ok(rule)
}

/// Reads `b3/s23` and its variants, given in lower case without spaces.
fn read_birth_and_survival(text: &str) -> Result<Rule, Refusal> {
    if let Some(cause) = unsupported_family(text) {
        refuse!("{cause}");
    }
    let (text, shape) = match (text.strip_suffix('h'), text.strip_suffix('v')) {
        (Some(text), _) => (text, Shape::HEXAGONAL),
        (_, Some(text)) => (text, Shape::VON_NEUMANN),
        _ => (text, Shape::MOORE),
    };
    let (first, second) = match text.split_once(['/', '_']) {
        Some(fields) => fields,
        None if text.starts_with(['b', 's']) => {
            text.split_at(text[1..].find(['b', 's']).map_or(text.len(), |at| at + 1))
        }
        None => refuse!("{NOT_A_RULE}"),
    };
    match text.chars().find(|&c| !(c.is_ascii_digit() || "bs/_-".contains(c) || is_letter(c))) {
        Some(stray) if text.contains('/') => refuse!("not a rule like B3/S23: it has {stray:?}"),
        // The name of a rule table may end in digits and letters too.
        Some(_) => refuse!("{NOT_A_RULE}"),
        None => {}
    }
    // Without letters, survival comes first.
    let is_birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if is_birth_first { (first, second) } else { (second, first) };
    let birth = read_field(birth.strip_prefix('b').unwrap_or(birth), shape)?;
    let survival = read_field(survival.strip_prefix('s').unwrap_or(survival), shape)?;
    Ok(Rule::from_fn(&|neighbourhood| {
        let field = if neighbourhood & CENTER == 0 { &birth } else { &survival };
        field[usize::from(neighbourhood & !CENTER)]
    }))
}

/// Reads a field such as `2-i34q`. Says for each neighbourhood whether it is among those.
fn read_field(field: &str, shape: Shape) -> Result<[bool; 512], Refusal> {
    let mut included = [false; 512];
    let mut rest = field;
    while let Some(first) = rest.chars().next() {
        let Some(count) = first.to_digit(10) else { refuse!("{NOT_A_RULE}") };
        if count > shape.size() {
            refuse!("a cell has only {} neighbours", shape.size());
        }
        let end = rest[1..].find(|c: char| c.is_ascii_digit()).map_or(rest.len(), |at| at + 1);
        let written = &rest[1..end];
        let letters = written.strip_prefix('-').unwrap_or(written);
        let mut lettered = [false; 512];
        for letter in letters.chars() {
            let turns = successors(Some(example(count, letter, shape)?), |&it| Some(turned(it)));
            for cells in turns.take(4).flat_map(|cells| [cells, mirrored(cells)]) {
                lettered[usize::from(cells)] = true;
            }
        }
        let are_excepted = written.is_empty() || written.starts_with('-');
        for cells in neighbourhoods().filter(|&cells| shape.count(cells) == count) {
            included[usize::from(cells)] |= lettered[usize::from(cells)] != are_excepted;
        }
        rest = &rest[end..];
    }
    Ok(included)
}

/// Whether this is one of Hensel's letters. The arrangements of four neighbours use them all.
fn is_letter(letter: char) -> bool {
    arrangements(4).any(|(known, _)| known == letter)
}

fn example(count: u32, letter: char, shape: Shape) -> Result<u16, Refusal> {
    match arrangements(count).find(|&(known, _)| known == letter) {
        Some((_, cells)) if shape == Shape::MOORE => Ok(cells),
        Some(_) => refuse!("a rule that ends in {} takes no letters", shape.suffix),
        None if is_letter(letter) => refuse!("the letter {letter} cannot follow {count}"),
        None => refuse!("{NOT_A_RULE}"),
    }
}

/// `{:#}` gives a form that Golly reads alike, which differs only for a hexagonal `MAP`.
impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = Shape::ALL.into_iter().find(|&shape| self.counts(shape));
        let Some(shape) = counted.or_else(|| self.is_isotropic().then_some(Shape::MOORE)) else {
            return write!(f, "MAP{}", write_map(self, f.alternate()));
        };
        let [birth, survival] = [0, CENTER].map(|center| write_field(self, center, shape));
        write!(f, "B{birth}/S{survival}{}", shape.suffix)
    }
}

impl Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}

/// Each count has the letters that it includes, or if that is shorter, those that it leaves out.
fn write_field(rule: &Rule, center: u16, shape: Shape) -> String {
    let mut field = String::new();
    for count in 0..=shape.size() {
        let letters = |outcome: bool| -> String {
            let such = arrangements(count).filter(|it| rule.outcome(it.1 | center) == outcome);
            such.map(|(letter, _)| letter).collect()
        };
        let (included, excepted) = (letters(true), letters(false));
        if shape != Shape::MOORE || included.is_empty() || excepted.is_empty() {
            let mut such = neighbourhoods().filter(|&cells| shape.count(cells) == count);
            if such.any(|cells| rule.outcome(cells & !CENTER | center)) {
                field += &count.to_string();
            }
        } else if included.len() <= excepted.len() + 1 {
            field += &format!("{count}{included}");
        } else {
            field += &format!("{count}-{excepted}");
        }
    }
    field
}

/// Hensel's letters tell apart the ways that one to four live neighbours can lie. Each comes with one
/// of its neighbourhoods, and turning and mirroring give the rest.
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

/// The letters and examples of `count` live neighbours. Past four, a letter tells how the dead ones lie.
fn arrangements(count: u32) -> impl Iterator<Item = (char, u16)> {
    let letters = match count {
        1..=7 => LETTERS[count.min(8 - count) as usize - 1],
        _ => &[],
    };
    let inverted = if count > 4 { Shape::MOORE.neighbours } else { 0 };
    letters.iter().map(move |&(letter, cells)| (letter, cells ^ inverted))
}

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGIT_BITS: usize = 6;

/// The neighbourhoods that a `MAP` string lists for `shape`, in its order.
fn listed(shape: Shape) -> Vec<u16> {
    neighbourhoods().filter(|cells| cells & !(shape.neighbours | CENTER) == 0).collect()
}

/// Reads what follows `MAP`, which is the rule's table in Base64. Its length tells the shape.
fn read_map(text: &str) -> Result<Rule, Refusal> {
    let mut digits = Vec::new();
    for letter in text.trim_end_matches('=').chars() {
        match DIGITS.iter().position(|&digit| char::from(digit) == letter) {
            Some(digit) => digits.push(digit),
            None => refuse!("{letter} is not a Base64 digit"),
        }
    }
    let fits = |&shape: &Shape| listed(shape).len().div_ceil(DIGIT_BITS) == digits.len();
    let Some(shape) = Shape::ALL.into_iter().find(fits) else {
        refuse!("a MAP has 86, 22 or 6 Base64 digits, not {}", digits.len())
    };
    let listed = listed(shape);
    Ok(Rule::from_fn(&|neighbourhood| {
        let cells = neighbourhood & (shape.neighbours | CENTER);
        let bit = listed.partition_point(|&earlier| earlier < cells);
        digits[bit / DIGIT_BITS] >> (DIGIT_BITS - 1 - bit % DIGIT_BITS) & 1 == 1
    }))
}

/// The shortest string that says `rule`, without `MAP`. Golly reads the 22 digits of a hexagonal
/// string in another order, so a string for a file has 86 in their place.
fn write_map(rule: &Rule, is_for_file: bool) -> String {
    let suffices = |shape: &Shape| {
        rule.is_unchanged_by(&|cells| cells & (shape.neighbours | CENTER))
            && !(is_for_file && *shape == Shape::HEXAGONAL)
    };
    let shape = Shape::ALL.into_iter().rfind(suffices).unwrap_or(Shape::MOORE);
    let digit = |group: &[u16]| {
        let bits = (0..DIGIT_BITS).rev().zip(group);
        let digit: usize = bits.map(|(bit, &cells)| usize::from(rule.outcome(cells)) << bit).sum();
        char::from(DIGITS[digit])
    };
    listed(shape).chunks(DIGIT_BITS).map(digit).collect()
}

impl Rule {
    /// Each has a name, a family, and the notation in which the rule displays.
    pub(crate) const NAMED: [[&str; 3]; 21] = [
        ["Life", "Life-like", "B3/S23"],
        ["HighLife", "Life-like", "B36/S23"],
        ["Day & Night", "Life-like", "B3678/S34678"],
        ["Seeds", "Life-like", "B2/S"],
        ["Maze", "Life-like", "B3/S12345"],
        ["Replicator", "Life-like", "B1357/S1357"],
        ["tlife", "isotropic", "B3/S2-i34q"],
        ["Just Friends", "isotropic", "B2-a/S12"],
        ["Snowflake", "hexagonal", "B1/S0123456H"],
        ["Copier", "von Neumann", "B13/S13V"],
        ["Sierpinski", "any table", SIERPINSKI],
        ["2x2", "Life-like", "B36/S125"],
        ["34 Life", "Life-like", "B34/S34"],
        ["Diamoeba", "Life-like", "B35678/S5678"],
        ["DryLife", "Life-like", "B37/S23"],
        ["EightLife", "Life-like", "B3/S238"],
        ["Life without Death", "Life-like", "B3/S012345678"],
        ["LongLife", "Life-like", "B345/S5"],
        ["Morley", "Life-like", "B368/S245"],
        ["Pedestrian Life", "Life-like", "B38/S23"],
        ["Serviettes", "Life-like", "B234/S"],
    ];
}

const SIERPINSKI: &str =
    "MAPAAD//wAA/////////////wAA//8AAP///////////////////////wAA//8AAP////////////8AAP//AAD//w";

/// A name in lower case, without its spaces and punctuation.
fn simplified(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The notation of the rule that has this name.
fn notation_of(name: &str) -> Option<&'static str> {
    let wanted = simplified(name).replace("dayandnight", "daynight");
    let wanted = wanted.strip_prefix("conways").unwrap_or(&wanted);
    Rule::NAMED.iter().find(|[name, ..]| simplified(name) == wanted).map(|[.., notation]| *notation)
}

const NOT_A_RULE: &str = "not a rule like B3/S23 (rule tables are not supported)";

/// Why a rule of another family is refused, if `text` looks like one. It is in lower case, without
/// spaces.
fn unsupported_family(text: &str) -> Option<&'static str> {
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    let is_made_of = |letters: &str| {
        has_digit && text.chars().all(|c| c.is_ascii_digit() || letters.contains(c))
    };
    let name = simplified(text);
    Some(if text.contains(':') {
        "the board is set by size and edges, not by the rule"
    } else if text.starts_with('r') && text.contains(",c")
        || is_made_of(",") && text.matches(',').count() == 4
    {
        "Larger than Life rules are not supported"
    } else if has_digit && text.matches('/').count() > 1
        || text.starts_with('g') && is_made_of("gbs/")
        || ["briansbrain", "starwars"].contains(&&*name)
    {
        "Generations rules, which have more than two states, are not supported"
    } else if text.starts_with('w') && is_made_of("w") {
        "Wolfram's one-dimensional rules are not supported"
    } else if name.ends_with("history") || name.ends_with("super") {
        "History and Super rules, which mark cells with more states, are not supported: \
         leave out that ending"
    } else if text.ends_with('h') && text.contains(['o', 'm', 'p']) && is_made_of("bs/_homp-") {
        "hexagonal rules with the letters o, m and p are not supported: give it as a MAP"
    } else {
        return None;
    })
}
