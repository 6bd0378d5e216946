//! Rules that are known by a name.

const NAMES: [(&str, &str); 19] = [
    ("Life", "B3/S23"),
    ("2x2", "B36/S125"),
    ("34 Life", "B34/S34"),
    ("Day & Night", "B3678/S34678"),
    ("Day and Night", "B3678/S34678"),
    ("Diamoeba", "B35678/S5678"),
    ("DryLife", "B37/S23"),
    ("EightLife", "B3/S238"),
    ("HighLife", "B36/S23"),
    ("Just Friends", "B2-a/S12"),
    ("Life without Death", "B3/S012345678"),
    ("LongLife", "B345/S5"),
    ("Maze", "B3/S12345"),
    ("Morley", "B368/S245"),
    ("Pedestrian Life", "B38/S23"),
    ("Replicator", "B1357/S1357"),
    ("Seeds", "B2/S"),
    ("Serviettes", "B234/S"),
    ("tlife", "B3/S2-i34q"),
];

/// A name in lower case, without its spaces and punctuation.
pub fn simplified(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The notation of the rule that has this name.
pub fn notation_of(name: &str) -> Option<&'static str> {
    let wanted = simplified(name);
    let wanted = wanted.strip_prefix("conways").unwrap_or(&wanted);
    NAMES.iter().find(|(name, _)| simplified(name) == wanted).map(|&(_, notation)| notation)
}
