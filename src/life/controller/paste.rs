//! Patterns that come and go: the clipboard, the paste that floats under the pointer, and opening.

use std::rc::Rc;

use super::world;
use crate::gfx::Pos;
use crate::life::editor::{Action, Editor, Floating};
use crate::life::formats::{self, PatternFile, Setup};
use crate::life::{Command, Edges, Life, Region};
use crate::{Context, Model, Recording};

impl Editor {
    /// Copies the selection, or everything if there is none. Returns where the cells were.
    fn copied(&self, cx: &mut Context<'_, Life>) -> Option<Region> {
        let life = cx.moment.model;
        let region = self.selection.or(life.bounds());
        let pattern = region.map(|region| life.extract(region)).unwrap_or_default();
        if pattern.is_empty() {
            cx.say("There are no live cells to copy");
            return None;
        }
        cx.copy(pattern.to_rle(life.rule()));
        cx.say(format!("Copied {}x{} cells as RLE", pattern.width(), pattern.height()));
        region
    }

    pub(super) fn copy(&self, cx: &mut Context<'_, Life>) {
        self.copied(cx);
    }

    pub(super) fn cut(&self, cx: &mut Context<'_, Life>) {
        if let Some(region) = self.copied(cx) {
            cx.send(Command::Fill(region, 0.0));
        }
    }

    pub(super) fn erase(&self, cx: &mut Context<'_, Life>) {
        match self.selection {
            Some(region) => cx.send(Command::Fill(region, 0.0)),
            None => cx.say("Select some cells first: S, then drag"),
        }
    }

    pub(super) fn paste(&mut self, content: &[u8], cx: &mut Context<'_, Life>) {
        let file = formats::read(content).map_err(|refusal| refusal.at("cannot paste"));
        let Some(file) = cx.check(file) else { return };
        let warning = file.warning.clone();
        // It only works on the board that it names.
        if file.has_board() && cx.moment.model.population() == 0 {
            self.open(&file, cx);
        } else {
            self.float(file, cx);
        }
        if let Some(warning) = warning {
            cx.warn(warning);
        }
    }

    pub(super) fn float(&mut self, file: PatternFile, cx: &mut Context<'_, Life>) {
        if file.pattern.is_empty() {
            return cx.say("That pattern has no live cells");
        }
        let floating = Floating { rule: file.rule(), pattern: Rc::new(file.pattern) };
        let lens = self.camera.lens(&cx.moment);
        let (region, view) =
            (floating.region(None, lens, cx.moment.model), lens.region_in(lens.rect));
        if region.width() > view.width() || region.height() > view.height() {
            self.camera.set(lens.including(region));
        }
        (self.floating, self.selection) = (Some(floating), None);
    }

    pub(super) fn turn(&mut self, how: Action, cx: &mut Context<'_, Life>) {
        let Some(Floating { pattern, .. }) = &mut self.floating else {
            return cx.say("Only a paste can be turned: cut, then paste");
        };
        *pattern =
            Rc::new(if how == Action::Rotate { pattern.rotated() } else { pattern.flipped() });
    }

    pub(super) fn place(&mut self, pointer: Option<Pos>, cx: &mut Context<'_, Life>) {
        let Some(floating) = self.floating.take() else { return };
        let life = cx.moment.model;
        let at = floating.region(pointer, self.camera.lens(&cx.moment), life).top_left();
        let cells = Command::Cells(at, Rc::clone(&floating.pattern));
        if floating.fits(life) {
            cx.send(cells);
        } else if send_all_or_none(life.clone(), vec![Command::Edges(Edges::Open), cells], cx) {
            cx.say("It is larger than the board, so the edges are now open");
        } else {
            return;
        }
        match floating.rule.filter(|&rule| rule != life.rule()) {
            Some(rule) if life.population() == 0 => {
                world::set_rule(rule, cx);
                cx.say(format!("The rule is now the pattern's own, {rule}"));
            }
            Some(rule) => cx.say(format!(
                "That pattern is meant for {rule}, and this world runs {}",
                life.rule()
            )),
            None => {}
        }
    }

    /// Begins a run of a file's world.
    fn open(&mut self, file: &PatternFile, cx: &mut Context<'_, Life>) {
        let Some(commands) = cx.check(Setup::default().commands(Some(file))) else { return };
        cx.begin(Recording::of(cx.moment.seed, commands));
        self.floating = None;
        self.selection = None;
        self.camera.fit();
    }
}

/// Tries the commands on `trial` first, so that a pattern past a limit leaves the world as it was.
fn send_all_or_none(mut trial: Life, commands: Vec<Command>, cx: &mut Context<'_, Life>) -> bool {
    let is_accepted =
        cx.check(commands.iter().try_for_each(|command| trial.apply(command))).is_some();
    commands.into_iter().filter(|_| is_accepted).for_each(|command| cx.send(command));
    is_accepted
}
