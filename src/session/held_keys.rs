//! The keys of a scene's held bindings that are down.

use crate::ui::input::{Binding, Holding, Key};

#[derive(Default)]
pub struct HeldKeys {
    down: Vec<Key>,
    /// Whether the model may believe otherwise.
    pub is_stale: bool,
}

impl HeldKeys {
    /// Says whether `key` is one that counts.
    pub fn press<A: Copy>(&mut self, key: Key, table: &[Binding<A>]) -> bool {
        let counts = Binding::of(table, key).is_some_and(|it| it.holding == Holding::IsReported);
        if counts && !self.down.contains(&key) {
            self.down.push(key);
            self.is_stale = true;
        }
        counts
    }

    pub fn release(&mut self, key: Key) {
        self.is_stale |= self.down.contains(&key);
        self.down.retain(|&down| down != key);
    }

    pub fn release_all(&mut self) {
        self.is_stale |= !self.down.is_empty();
        self.down.clear();
    }

    /// In the order of pressing, each once.
    pub fn actions<A: Copy + PartialEq>(&self, table: &[Binding<A>]) -> Vec<A> {
        let mut actions = Vec::new();
        for binding in self.down.iter().filter_map(|&key| Binding::of(table, key)) {
            if !actions.contains(&binding.action) {
                actions.push(binding.action);
            }
        }
        actions
    }
}
