//! Undo and redo within one history. Nothing is removed: they only say where to seek to.

use super::entry::{Grouping, Position};
use super::history::{Timeline, Undone};
use crate::model::{Model, Refusal, refuse};

impl<M: Model> Timeline<M> {
    /// Just before the user's last action.
    pub fn last_action(&self) -> Option<Position> {
        self.action_before(self.goal())
    }

    fn action_before(&self, end: Position) -> Option<Position> {
        let is_start = |&index: &usize| self.log[index].grouping == Grouping::Begins;
        let commands = (self.setup..end.commands).rev().find(is_start)?;
        Some(Position { tick: self.log[commands].tick, commands })
    }

    /// How many undos can be taken back.
    pub fn undo_depth(&self) -> usize {
        self.undone.len()
    }

    /// Starts for the state just before the user's last action.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let Some(action) = self.last_action() else { refuse!("nothing to undo") };
        self.undo_all_but(action.commands);
        Ok(())
    }

    /// Starts to undo each action that lies past the first so many commands.
    pub fn undo_all_but(&mut self, commands: usize) {
        let mut from = self.goal();
        while let Some(to) = self.action_before(from).filter(|to| to.commands >= commands) {
            self.undone.push(Undone { to, from });
            from = to;
        }
        self.start_seek(from);
    }

    /// Starts for the state in which the last undo was asked for.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        let Some(undone) = self.undone.pop() else { refuse!("nothing to redo") };
        self.start_seek(undone.from);
        Ok(())
    }
}
