//! Finds the names and keys of a scene that the library has a use for already. Each is only a
//! warning, since all the rest of such a scene works.

use super::grammar::{Description, OWN_SUBCOMMANDS, is_common};
use crate::app::reserved;
use crate::model::Refusal;

pub fn find(program: &Description) -> Vec<Refusal> {
    let mut clashes = Vec::new();
    for kind in &program.kinds {
        let mut note = |clash: String| clashes.push(Refusal::new(clash).at(kind.title));
        for binding in &kind.bindings {
            for &key in binding.keys {
                if let Some(global) = reserved(key, program.kinds.len()) {
                    let (own, global) = (binding.label, global.label);
                    note(format!(
                        "the key {key} for \"{own}\" is hidden by the global \"{global}\""
                    ));
                }
            }
        }
        for flag in kind.flags.iter().filter(|flag| is_common(flag.name)) {
            note(format!("the flag --{} is hidden by the one for every scene", flag.name));
        }
        if OWN_SUBCOMMANDS.contains(&kind.name) {
            note(format!("the subcommand {} is taken, so the scene has none", kind.name));
        }
    }
    clashes
}
