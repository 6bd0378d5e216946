//! Rules that are known by a name.

use super::table::Rule;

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
pub fn simplified(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The notation of the rule that has this name.
pub fn notation_of(name: &str) -> Option<&'static str> {
    let wanted = simplified(name).replace("dayandnight", "daynight");
    let wanted = wanted.strip_prefix("conways").unwrap_or(&wanted);
    Rule::NAMED.iter().find(|[name, ..]| simplified(name) == wanted).map(|[.., notation]| *notation)
}
