//! Patterns that come and go: copying, cutting, pasting and placing.

use std::rc::Rc;

use super::{pieces, world};
use crate::life::editor::{Editor, Floating, Selection};
use crate::life::formats::{self, PatternFile, Setup};
use crate::life::{Cell, Command, Edges, Life, Pattern, Region};
use crate::ui::grouped;
use crate::{Context, Model, Recording, Refusal, refuse};

/// More cells than this would take seconds to write as text.
const MOST_COPIED_CELLS: u64 = 10_000_000;

/// Copies the selection, or everything if there is none. Returns the cells and where they were.
pub fn copy(editor: &Editor, cx: &mut Context<'_, Life>) -> Option<(Pattern, Region)> {
    let life = cx.moment.model;
    let wanted = editor.selected().unwrap_or(Region::PLANE);
    let region = life.bounds().and_then(|bounds| bounds.intersection(wanted));
    cx.check(region.map_or(Ok(()), |region| check_size(region, life)))?;
    let carried = editor.selection.as_ref().and_then(Selection::passing);
    let cells_in =
        |region| carried.map_or_else(|| life.extract(region), |it| it.cells.pattern.clone());
    let found = region.map(|region| (cells_in(region), region));
    let Some((pattern, region)) = found.filter(|(pattern, _)| !pattern.is_empty()) else {
        cx.say("There are no live cells to copy");
        return None;
    };
    if !pattern.fits_rle() {
        cx.check(Err(Refusal::new("these cells are too scattered to copy: save them as .mc")))?
    }
    cx.copy(pattern.to_rle(life.rule()));
    cx.say(format!("Copied {}x{} cells as RLE", pattern.width(), pattern.height()));
    Some((pattern, region))
}

fn check_size(region: Region, life: &Life) -> Result<(), Refusal> {
    let area = region.width().saturating_mul(region.height()) as u64;
    if life.population().min(area) > MOST_COPIED_CELLS {
        let limit = grouped(MOST_COPIED_CELLS);
        refuse!("at most {limit} cells can be copied: select fewer, or use Save as");
    }
    Ok(())
}

pub fn cut(editor: &mut Editor, cx: &mut Context<'_, Life>) {
    if let Some((pattern, region)) = copy(editor, cx) {
        match editor.selection {
            Some(_) => pieces::erase(editor, cx),
            None => cx.send(Command::Fill(region, 0.0)),
        }
        editor.cut = Some(pattern);
    }
}

/// In an empty world a pattern opens as its file would, unless it was just cut from that world.
pub fn paste(content: &[u8], editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let file = formats::read(content).map_err(|refusal| refusal.at("cannot paste"));
    let Some(file) = cx.check(file) else { return };
    let warning = file.warning.clone();
    let opens = cx.moment.model.population() == 0 && editor.cut.as_ref() != Some(&file.pattern);
    if file.pattern.is_empty() && !(opens && file.has_board()) {
        cx.say("That pattern has no live cells");
    } else if opens {
        open(&file, editor, cx);
    } else {
        float(file, editor, cx);
    }
    if let Some(warning) = warning {
        cx.warn(warning);
    }
}

fn open(file: &PatternFile, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let Some(commands) = cx.check(Setup::default().commands(Some(file))) else { return };
    cx.begin(Recording::of(cx.moment.seed, commands));
    cx.set_running(false);
    *editor = Editor { density: editor.density, ..Editor::default() };
}

fn float(file: PatternFile, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let floating = Floating::new(file.pattern.clone(), file.rule());
    let lens = editor.lens(&cx.moment);
    let (region, view) = (floating.region(lens.aim(None), cx.moment.model), lens.view());
    if region.width() > view.width() || region.height() > view.height() {
        editor.camera.set(lens.including(region));
    }
    editor.selection = None;
    editor.floating = Some(floating);
}

/// Puts the floating paste down.
pub fn place(aim: Cell, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let Some(floating) = editor.floating.take() else { return };
    let life = cx.moment.model;
    let cells = Command::Cells(floating.region(aim, life).top_left(), Rc::clone(&floating.pattern));
    if floating.fits(life) {
        cx.send(cells);
    } else if send_all_or_none(vec![Command::Edges(Edges::Open), cells], cx) {
        cx.say("It is larger than the board, so the edges are now open");
    } else {
        return;
    }
    match floating.rule.filter(|&rule| rule != life.rule()) {
        Some(rule) if life.population() == 0 => {
            world::set_rule(rule, cx);
            cx.say(format!("The rule is now the pattern's own, {rule}"));
        }
        Some(rule) => {
            cx.say(format!("That pattern is meant for {rule}, and this world runs {}", life.rule()))
        }
        None => {}
    }
}

/// Tries the commands on a copy first, so that a pattern past a limit leaves the world as it was.
fn send_all_or_none(commands: Vec<Command>, cx: &mut Context<'_, Life>) -> bool {
    let mut trial = cx.moment.model.clone();
    if cx.check(commands.iter().try_for_each(|command| trial.apply(command))).is_none() {
        return false;
    }
    for command in commands {
        cx.send(command);
    }
    true
}
