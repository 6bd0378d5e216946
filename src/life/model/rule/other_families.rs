//! Telling what a rule is that cannot be run, so that its refusal names it rightly.

use super::names::simplified;

pub const NOT_A_RULE: &str = "not a rule like B3/S23 (rule tables are not supported)";

/// Why a rule of another family is refused, if `text` looks like one. It is in lower case, without
/// spaces.
pub fn cause(text: &str) -> Option<&'static str> {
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
