//! The tools at the side. Those that come and go are at the bottom, so that the rest stay put.

use super::{about, rules};
use crate::Moment;
use crate::gfx::Rect;
use crate::life::editor::{Action, Change, DENSITY, Editor, RULE, SIZE, Tool};
use crate::life::{Edges, Life};
use crate::ui::{Button, Label, Rows, Ui, theme};

const MOST_ROWS: i32 = 10;
/// The width of a button that says only "−" or "+".
const STEPPER: i32 = 32;

pub fn draw(ui: &mut Ui<'_, Action>, rect: Rect, editor: &Editor, moment: &Moment<'_, Life>) {
    let (rows, gap) = (&mut Rows::new(rect, MOST_ROWS, ui.px(1)), ui.px(theme::GAP));
    ui.buttons(
        rows.take(),
        &[Button::new("Patterns", Action::Patterns), Button::new("Paste", Action::Paste)],
    );
    let row = rows.take();
    ui.button(row.column(0, 2, gap), Button::new("Random", Action::Fill));
    let density = format!("{}% alive", editor.density);
    ui.entry(row.column(1, 2, gap), DENSITY, &density, Action::Type(DENSITY));

    ui.heading(rows, "Rule, edges and size");
    draw_world(ui, rows, moment.model);
    ui.heading(rows, "Tool and view");
    let tool = |text, tool| Button::new(text, Action::Tool(tool)).chosen(editor.tool == tool);
    ui.buttons(rows.take(), &[tool("Draw", Tool::Draw), tool("Select", Tool::Select)]);
    draw_view(ui, rows.take(), editor);

    if editor.floating.is_some() {
        ui.heading(rows, "Paste");
        draw_changes(ui, rows, Button::new("Cancel", Action::CancelPaste).hinted("Esc"));
    } else if editor.selection.is_some() {
        ui.heading(rows, "Selection");
        draw_changes(ui, rows, Button::new("Keep only", Action::Crop));
        let removals = [("Copy", Action::Copy), ("Cut", Action::Cut), ("Erase", Action::Erase)];
        ui.buttons(
            rows.take(),
            &removals.map(|(text, action)| Button::new(text, action).hinted("")),
        );
    } else {
        draw_pattern(ui, rows, moment.model);
    }
}

fn draw_world(ui: &mut Ui<'_, Action>, rows: &mut Rows, life: &Life) {
    let (row, gap) = (rows.take(), ui.px(theme::GAP));
    ui.entry(row.column(0, 2, gap), RULE, &life.rule().to_string(), Action::Type(RULE));
    let name = rules::name_of(life.rule()).unwrap_or("Rules…");
    ui.button(row.column(1, 2, gap), Button::new(name, Action::Rules));

    let edges = |text, edges| Button::new(text, Action::Edges(edges)).chosen(life.edges() == edges);
    ui.buttons(
        rows.take(),
        &[edges("Dead", Edges::Dead), edges("Wrap", Edges::Wrap), edges("Open", Edges::Open)],
    );
    // Tab reaches the size even on the open plane, which remembers it.
    if life.board().is_some() || ui.is_typing() {
        let mut row = rows.take();
        ui.button(row.cut_left(ui.px(STEPPER)), Button::new("−", Action::Resize(-1)));
        ui.button(row.cut_right(ui.px(STEPPER)), Button::new("+", Action::Resize(1)));
        ui.entry(row.padded(gap, 0), SIZE, &life.size().to_string(), Action::Type(SIZE));
    }
}

fn draw_view(ui: &mut Ui<'_, Action>, mut row: Rect, editor: &Editor) {
    ui.button(row.cut_left(ui.px(STEPPER)), Button::new("−", Action::Zoom(-1)).hinted(""));
    ui.button(row.cut_right(ui.px(STEPPER)), Button::new("+", Action::Zoom(1)).hinted(""));
    if editor.camera.shows_board() {
        return ui.label(row, Label::CAPTION.centered(), "zoom");
    }
    let follow = Button::new("Follow", Action::Follow).chosen(editor.camera.follows);
    ui.buttons(row.padded(ui.px(theme::GAP), 0), &[Button::new("Fit", Action::Fit), follow]);
}

fn draw_changes(ui: &mut Ui<'_, Action>, rows: &mut Rows, last: Button<'_, Action>) {
    let change = |text, change| Button::new(text, Action::Change(change));
    ui.buttons(rows.take(), &[change("Turn", Change::Turn), change("Mirror", Change::Mirror)]);
    ui.buttons(rows.take(), &[change("Advance", Change::Advance), last]);
}

fn draw_pattern(ui: &mut Ui<'_, Action>, rows: &mut Rows, life: &Life) {
    if life.population() == 0 && life.days() == 0 {
        return;
    }
    ui.heading(rows, "Pattern");
    let clear = Button::new("Clear", Action::Reset);
    ui.buttons(rows.take(), &[clear, Button::new("Save as", Action::SaveAs)]);
    if life.population() > 0 {
        let question = if life.verdict().is_some() { "Census" } else { "What is this?" };
        ui.button(rows.take(), Button::new(question, Action::Identify));
    }
    if !life.comments().is_empty() {
        ui.button(rows.take(), Button::new(about::title(life), Action::About));
    }
}
