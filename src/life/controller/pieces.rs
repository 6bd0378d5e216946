//! What is done to the selection, or to the paste that floats in its place.

use crate::Context;
use crate::life::editor::{Change, Editor};
use crate::life::{Cell, Command, Life, Region};

const NOTHING_SELECTED: &str = "Select some cells first: S, then drag";

pub fn change(change: Change, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let (life, lens) = (cx.moment.model, editor.lens(&cx.moment));
    if let Some(floating) = &mut editor.floating {
        cx.check(floating.change(change, lens.aim(cx.moment.pointer), life));
    } else if let Some(selection) = &mut editor.selection {
        for command in cx.check(selection.change(change, life)).unwrap_or_default() {
            cx.send(command);
        }
        if !lens.shows(selection.region()) {
            editor.camera.set(lens.including(selection.region()));
        }
    } else {
        cx.say(NOTHING_SELECTED);
    }
}

pub fn erase(editor: &Editor, cx: &mut Context<'_, Life>) {
    let Some(selection) = &editor.selection else { return cx.say(NOTHING_SELECTED) };
    for command in selection.erasing(cx.moment.model) {
        cx.send(command);
    }
}

/// Erases what is above, below and to either side of the selection.
pub fn crop(editor: &Editor, cx: &mut Context<'_, Life>) {
    let Some(kept) = editor.selected() else { return cx.say(NOTHING_SELECTED) };
    let far = Region::PLANE.width();
    let (first, last) = (Cell { x: -far, y: -far }, Cell { x: far, y: far });
    let outside = [
        Region::spanning(first, Cell { y: kept.top() - 1, ..last }),
        Region::spanning(first, Cell { x: kept.left() - 1, ..last }),
        Region::spanning(Cell { y: kept.bottom_right().y + 1, ..first }, last),
        Region::spanning(Cell { x: kept.bottom_right().x + 1, ..first }, last),
    ];
    // A region that lies apart from all live cells makes no command, and so nothing to undo.
    let Some(bounds) = cx.moment.model.bounds() else { return };
    for region in outside.iter().filter_map(|region| region.intersection(bounds)) {
        cx.send(Command::Fill(region, 0.0));
    }
}
