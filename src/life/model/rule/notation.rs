//! Reading and writing a rule: `B3/S23` and its relatives, a `MAP` string or a name.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use super::hensel::{Arrangement, arrangements, is_letter};
use super::map;
use super::names::{self, NOT_A_RULE};
use super::table::{CENTER, Rule, Shape, neighbourhoods};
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
    let text = names::notation_of(text).unwrap_or(text).replace(char::is_whitespace, "");
    let rule = match text.split_at_checked("MAP".len()) {
        Some((start, digits)) if start.eq_ignore_ascii_case("MAP") && !digits.contains(':') => {
            map::read(digits)?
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
    if let Some(cause) = names::unsupported_family(text) {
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
            for neighbourhood in arrangement(count, letter, shape)?.neighbourhoods() {
                lettered[usize::from(neighbourhood)] = true;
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

fn arrangement(count: u32, letter: char, shape: Shape) -> Result<Arrangement, Refusal> {
    match arrangements(count).find(|known| known.letter == letter) {
        Some(found) if shape == Shape::MOORE => Ok(found),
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
            return write!(f, "MAP{}", map::write(self, f.alternate()));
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
            let such =
                arrangements(count).filter(|it| rule.outcome(it.example | center) == outcome);
            such.map(|it| it.letter).collect()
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
