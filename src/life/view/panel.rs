//! The tools at the side. The rarer ones appear under More, and those that come and go are at the
//! bottom, so that the rest stay put.

use super::dialogs::{about_title, rule_name};
use crate::gfx::Rect;
use crate::life::editor::{Action, Change, DENSITY, Editor, RULE, SIZE, Tool};
use crate::life::{Edges, Life};
use crate::ui::{Button, Label, Rows, Ui, theme};

pub fn draw(ui: &mut Ui<'_, Action>, rect: Rect, editor: &Editor, life: &Life) {
    let shows_more = editor.settings.shows_more;
    let rows = &mut Rows::new(rect, if shows_more { 11 } else { 6 }, ui.px(1));
    let patterns = Button::new("Patterns", Action::Patterns);
    ui.buttons(rows.take(), &[patterns, Button::new("Random", Action::Fill)]);
    let tool = |text, tool| Button::new(text, Action::Tool(tool)).chosen(editor.tool == tool);
    ui.buttons(rows.take(), &[tool("Draw", Tool::Draw), tool("Select", Tool::Select)]);
    ui.button(rows.take(), Button::new("More controls", Action::More).switch(shows_more));
    if shows_more {
        draw_more(ui, rows, editor, life);
    }

    if editor.has_piece() {
        let (heading, last) = match editor.floating {
            Some(_) => ("Paste", Button::new("Cancel", Action::CancelPaste).hinted("Esc")),
            None => ("Selection", Button::new("Keep only", Action::Crop)),
        };
        ui.heading(rows, heading);
        let change = |text, change| Button::new(text, Action::Change(change));
        ui.buttons(rows.take(), &[change("Turn", Change::Turn), change("Mirror", Change::Mirror)]);
        ui.buttons(rows.take(), &[change("Advance", Change::Advance), last]);
        if editor.selection.is_some() {
            let removals = [("Copy", Action::Copy), ("Cut", Action::Cut), ("Erase", Action::Erase)];
            ui.buttons(rows.take(), &removals.map(|(text, it)| Button::new(text, it).hinted("")));
        }
    } else if life.population() > 0 || life.days() > 0 {
        ui.heading(rows, "Pattern");
        let question = if life.verdict().is_some() { "What is left?" } else { "What is this?" };
        ui.button(rows.take(), Button::new(question, Action::Identify));
        let buttons = [Button::new("Clear", Action::Reset), Button::new("Save as", Action::SaveAs)];
        ui.buttons(rows.take(), if shows_more { &buttons } else { &buttons[..1] });
        if !life.comments().is_empty() {
            ui.button(rows.take(), Button::new(about_title(life), Action::About));
        }
    }
}

fn draw_more(ui: &mut Ui<'_, Action>, rows: &mut Rows, editor: &Editor, life: &Life) {
    let gap = ui.px(theme::GAP);
    let (row, density) = (rows.take(), format!("{}% alive", editor.settings.density));
    ui.button(row.column(0, 2, gap), Button::new("Paste", Action::Paste));
    ui.entry(row.column(1, 2, gap), DENSITY, &density, Action::Type(DENSITY));
    let middle = steppers(ui, rows.take(), Action::Zoom);
    if editor.camera.shows_board() {
        ui.label(middle, Label::CAPTION.centered(), "zoom");
    } else {
        let follow = Button::new("Follow", Action::Follow).chosen(editor.camera.follows);
        ui.buttons(middle, &[Button::new("Fit", Action::Fit), follow]);
    }

    ui.heading(rows, "Rule and board");
    let (row, rule) = (rows.take(), life.rule().to_string());
    ui.entry(row.column(0, 2, gap), RULE, &rule, Action::Type(RULE));
    ui.button(row.column(1, 2, gap), Button::new(rule_name(&rule), Action::Rules));
    let edges = [("Walled", Edges::Dead), ("Looping", Edges::Wrap), ("Endless", Edges::Open)];
    let button = |(text, it)| Button::new(text, Action::Edges(it)).chosen(life.edges() == it);
    ui.buttons(rows.take(), &edges.map(button));
    // Tab reaches the size even on the open plane, which remembers it.
    if life.board().is_some() || ui.is_typing() {
        let middle = steppers(ui, rows.take(), Action::Resize);
        ui.entry(middle, SIZE, &life.size().to_string(), Action::Type(SIZE));
    }
}

/// Draws − and + at the ends of `row`, and returns the room between them.
fn steppers(ui: &mut Ui<'_, Action>, mut row: Rect, action: fn(i32) -> Action) -> Rect {
    ui.button(row.cut_left(ui.px(32)), Button::new("−", action(-1)).hinted(""));
    ui.button(row.cut_right(ui.px(32)), Button::new("+", action(1)).hinted(""));
    row.padded(ui.px(theme::GAP), 0)
}
