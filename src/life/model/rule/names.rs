//! Rules that are known by a name.

use super::table::Rule;

/// A rule and what people call it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct NamedRule {
    pub name: &'static str,
    pub rule: Rule,
}

impl Rule {
    /// A few rules worth trying.
    pub(crate) const NAMED: &[NamedRule] = &[
        NamedRule { name: "Life", rule: Self::LIFE },
        NamedRule { name: "HighLife", rule: Self::counting(&[3, 6], &[2, 3]) },
        NamedRule { name: "Day & Night", rule: Self::counting(&[3, 6, 7, 8], &[3, 4, 6, 7, 8]) },
        NamedRule { name: "Seeds", rule: Self::counting(&[2], &[]) },
        NamedRule { name: "Maze", rule: Self::counting(&[3], &[1, 2, 3, 4, 5]) },
        NamedRule { name: "Replicator", rule: Self::counting(&[1, 3, 5, 7], &[1, 3, 5, 7]) },
    ];
}

/// Names that are read but not offered, each with its notation.
const OTHER_NAMES: [(&str, &str); 13] = [
    ("2x2", "B36/S125"),
    ("34 Life", "B34/S34"),
    ("Day and Night", "B3678/S34678"),
    ("Diamoeba", "B35678/S5678"),
    ("DryLife", "B37/S23"),
    ("EightLife", "B3/S238"),
    ("Just Friends", "B2-a/S12"),
    ("Life without Death", "B3/S012345678"),
    ("LongLife", "B345/S5"),
    ("Morley", "B368/S245"),
    ("Pedestrian Life", "B38/S23"),
    ("Serviettes", "B234/S"),
    ("tlife", "B3/S2-i34q"),
];

/// A name in lower case, without its spaces and punctuation.
pub fn simplified(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The offered rule that has this name.
pub fn offered_rule(name: &str) -> Option<Rule> {
    let wanted = simplified(name);
    let wanted = wanted.strip_prefix("conways").unwrap_or(&wanted);
    Rule::NAMED.iter().find(|named| simplified(named.name) == wanted).map(|named| named.rule)
}

/// The notation of another rule that has this name.
pub fn notation_of(name: &str) -> Option<&'static str> {
    let wanted = simplified(name);
    OTHER_NAMES.iter().find(|(name, _)| simplified(name) == wanted).map(|&(_, notation)| notation)
}
