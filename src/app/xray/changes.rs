//! How a frame differs from the one before: in which squares, and through which commands.

use crate::gfx::{Command, Damage, DrawList, Rect};

/// A command that only one of the two frames has.
pub struct Difference {
    pub command: Command,
    /// Its number in the new frame, counted from 1, or `None` if only the old one had it.
    pub number: Option<usize>,
}

pub struct Changes {
    pub before: DrawList,
    pub damage: Damage,
    /// The new commands, and then those that are gone.
    differences: Vec<Difference>,
    pub sent: Option<usize>,
}

impl Changes {
    pub fn new(before: DrawList, list: &DrawList, sent: Option<usize>) -> Self {
        let new = lacking(list, &before).map(|(number, command)| (Some(number), command));
        let gone = lacking(&before, list).map(|(_, command)| (None, command));
        let differences = new
            .chain(gone)
            .map(|(number, command)| Difference { command: command.clone(), number })
            .collect();
        Self { damage: Damage::between(&before, list), before, differences, sent }
    }

    /// The differences that touch `rect`.
    pub fn within(&self, rect: Rect) -> impl Iterator<Item = &Difference> {
        self.differences.iter().filter(move |it| !it.command.visible.intersection(rect).is_empty())
    }
}

/// The commands of `list` that `other` lacks, with their numbers.
fn lacking<'a>(list: &'a DrawList, other: &DrawList) -> impl Iterator<Item = (usize, &'a Command)> {
    let mut known: Vec<u64> = other.commands().map(|command| other.fingerprint(command)).collect();
    known.sort_unstable();
    let is_known = move |command: &Command| known.binary_search(&list.fingerprint(command)).is_ok();
    (1..).zip(list.commands()).filter(move |(_, command)| !is_known(command))
}
