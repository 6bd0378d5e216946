//! What is done to the selection or a paste: changing, erasing, copying, pasting and placing.

use super::world::Cx;
use crate::life::editor::{Change, Editor, Floating, Selection, placing};
use crate::life::formats::{self, Setup};
use crate::life::{Cell, Command, Edges, Pattern, Region};
use crate::ui::grouped;
use crate::{MAX_PASTE_BYTES, Recording, Refusal, refuse};

const NOTHING_SELECTED: &str = "Select some cells first: S, then drag";
/// More cells than this would take seconds to write as text.
const MOST_COPIED_CELLS: u64 = 10_000_000;

pub fn change(change: Change, editor: &mut Editor, cx: &mut Cx<'_>) {
    let (life, lens, aim) = (cx.moment.model, editor.lens(&cx.moment), editor.aim(&cx.moment));
    if let Some(floating) = &mut editor.floating {
        cx.check(floating.change(change, aim, life));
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

pub fn erase(editor: &Editor, cx: &mut Cx<'_>) {
    let Some(selection) = &editor.selection else { return cx.say(NOTHING_SELECTED) };
    selection.erasing(cx.moment.model).into_iter().for_each(|command| cx.send(command));
}

/// Erases what is above, below and to either side of the selection.
pub fn crop(editor: &Editor, cx: &mut Cx<'_>) {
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

/// Copies the selection, or everything if there is none, and returns the cells.
fn copy_cells(editor: &Editor, cx: &mut Cx<'_>) -> Result<Pattern, Refusal> {
    let life = cx.moment.model;
    let cells = match editor.selection.as_ref().and_then(Selection::passing) {
        Some(carried) => carried.clone(),
        None => life.cells_in(editor.selected().unwrap_or(Region::PLANE)),
    };
    if cells.is_empty() {
        refuse!("there are no live cells to copy");
    } else if cells.population() > MOST_COPIED_CELLS {
        let limit = grouped(MOST_COPIED_CELLS);
        refuse!("at most {limit} cells can be copied: select fewer, or use Save as");
    } else if !cells.fits_rle() {
        refuse!("these cells are too scattered to copy: save them as .mc");
    }
    cx.copy(cells.to_rle(life.rule()));
    cx.say(format!("Copied {}x{} cells as RLE", cells.width(), cells.height()));
    Ok(cells)
}

/// Copies, and if `is_cut` erases what it has copied.
pub fn copy(is_cut: bool, editor: &mut Editor, cx: &mut Cx<'_>) {
    let copied = copy_cells(editor, cx);
    let (Some(cells), true) = (cx.check(copied), is_cut) else { return };
    match (&editor.selection, cells.bounds()) {
        (None, Some(everything)) => cx.send(Command::Fill(everything, 0.0)),
        _ => erase(editor, cx),
    }
    editor.cut = Some(cells.at_origin());
}

/// In an empty world a pattern opens as its file would, unless it was just cut from that world.
/// Otherwise it floats until it is placed.
pub fn paste(content: &[u8], editor: &mut Editor, cx: &mut Cx<'_>) {
    let file = formats::read_within(content, MAX_PASTE_BYTES, usize::MAX);
    let Some(file) = cx.check(file.map_err(|refusal| refusal.at("cannot paste"))) else { return };
    let (life, lens) = (cx.moment.model, editor.lens(&cx.moment));
    let opens = life.population() == 0 && editor.cut.as_ref() != Some(&file.pattern);
    if file.pattern.is_empty() && !(opens && file.notes.board.is_some()) {
        cx.say("That pattern has no live cells");
    } else if !opens {
        let pattern = file.pattern.clone();
        let floating = Floating { pattern, rule: file.notes.rule, nudge: Cell::ORIGIN };
        let piece = floating.piece(lens.cell_at(lens.rect.center()), life);
        if !piece.fits(lens.view()) {
            editor.camera.set(lens.including(piece.frame));
        }
        (editor.selection, editor.floating) = (None, Some(floating));
    } else if let Some(commands) = cx.check(Setup::default().commands(Some(&file))) {
        cx.begin(Recording::of(cx.moment.seed, commands));
        cx.set_running(false);
        *editor = Editor { settings: editor.settings, ..Editor::default() };
    }
    if let Some(warning) = file.warning {
        cx.warn(warning);
    }
}

/// Puts the floating paste down, and selects it.
pub fn place(aim: Cell, editor: &mut Editor, cx: &mut Cx<'_>) {
    let Some(floating) = editor.floating.take() else { return };
    let life = cx.moment.model;
    let piece = floating.piece(aim, life);
    if !piece.fits(life.area()) {
        cx.send(Command::Edges(Edges::Open));
        cx.say("It is larger than the board, so the world is now endless");
    }
    placing(&piece.cells).into_iter().for_each(|command| cx.send(command));
    if let Some(rule) = floating.rule.filter(|&rule| rule != life.rule()) {
        cx.say(format!("That pattern is meant for {rule}, and this world runs {}", life.rule()));
    }
    editor.selection = Some(Selection::pasted(piece, life));
}
