//! The names of rules, and of the families of rules that cannot be run.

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
fn simplified(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The notation of the rule that has this name.
pub fn notation_of(name: &str) -> Option<&'static str> {
    let wanted = simplified(name).replace("dayandnight", "daynight");
    let wanted = wanted.strip_prefix("conways").unwrap_or(&wanted);
    Rule::NAMED.iter().find(|[name, ..]| simplified(name) == wanted).map(|[.., notation]| *notation)
}

pub const NOT_A_RULE: &str = "not a rule like B3/S23 (rule tables are not supported)";

/// Why a rule of another family is refused, if `text` looks like one. It is in lower case, without
/// spaces.
pub fn unsupported_family(text: &str) -> Option<&'static str> {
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
