//! Around the cells: the counters and the plot above, the tools at the side, and notes below.

use crate::Moment;
use crate::gfx::Rect;
use crate::life::camera::Zoom;
use crate::life::editor::{Action, Editor, RULE, SIZE, Tool};
use crate::life::{Edges, Fate, Life, Rule};
use crate::ui::{Button, Label, Layout, Rows, Ui, grouped, theme};

pub fn draw(editor: &Editor, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    let layout = ui.chrome(moment.layout());
    draw_header(ui, layout.header, moment);
    draw_notes(ui, editor, moment);
    draw_tools(ui, layout, editor, moment);
}

fn draw_header(ui: &mut Ui<'_, Action>, mut line: Rect, moment: &Moment<'_, Life>) {
    let life = moment.model;
    ui.figure(&mut line, "Day", &grouped(life.days()));
    ui.figure(&mut line, "Alive", &grouped(life.population()));
    match moment.is_running {
        true => ui.badge(&mut line, theme::ACCENT, "Running"),
        false => ui.badge(&mut line, theme::INFO, "Editing"),
    }
    let plot = line.cut_right(ui.px(theme::SIDE - 90)).padded(0, ui.px(theme::GAP + 1));
    if plot.width() >= ui.px(64) {
        let populations: Vec<f64> = life.populations().map(|count| count as f64).collect();
        let top = populations.iter().copied().fold(1.0, f64::max) * 1.1;
        ui.list.rounded(plot, ui.px(theme::RADIUS), theme::WELL);
        match populations.len() {
            1 => ui.label(plot, Label::CAPTION.centered(), "population"),
            _ => ui.plot(plot.inset(ui.px(3)), &populations, top, theme::ACCENT),
        }
    }
}

fn draw_notes(ui: &mut Ui<'_, Action>, editor: &Editor, moment: &Moment<'_, Life>) {
    let (lens, notes) = (editor.camera.lens(moment), moment.layout().notes);
    let (color, advice) = match (&editor.floating, moment.model.fate(), editor.selection) {
        (Some(_), ..) => {
            (theme::WARNING, "Click to place. T turns, M mirrors, Esc cancels".to_owned())
        }
        (_, Some(Fate::Died), _) => (theme::WARNING, "Everything has died".to_owned()),
        (_, Some(Fate::Still), _) => (theme::WARNING, "It stands still".to_owned()),
        (_, Some(Fate::Period(days)), _) => {
            (theme::WARNING, format!("It repeats every {days} days"))
        }
        (.., Some(region)) => {
            (theme::INFO, format!("{}x{} selected", region.width(), region.height()))
        }
        _ if moment.is_running => (theme::DIM, "Press E to edit".to_owned()),
        _ if editor.tool == Tool::Select => (theme::DIM, "Drag to select".to_owned()),
        _ if moment.model.population() > 0 => (theme::DIM, "Press E to run".to_owned()),
        _ => (theme::DIM, "Draw cells, then press E to run".to_owned()),
    };
    let place = match (moment.pointer.filter(|&pos| lens.rect.contains(pos)), lens.zoom) {
        (Some(pos), _) => format!("x {}  y {}", lens.cell_at(pos).x, lens.cell_at(pos).y),
        (None, Zoom { shift: 0, .. }) => String::new(),
        (None, Zoom { shift, .. }) => format!("{} cells a pixel", grouped(1 << shift)),
    };
    ui.notes(
        notes,
        Label::CAPTION.colored(color),
        &advice,
        &[&place, &format!("seed {}", moment.seed)],
    );
}

fn draw_tools(ui: &mut Ui<'_, Action>, layout: Layout, editor: &Editor, moment: &Moment<'_, Life>) {
    let life = moment.model;
    let mut rows = Rows::new(layout.side, 10, ui.px(1));
    let run = Button::new(if moment.is_running { "Edit" } else { "Run" }, Action::RunOrEdit);
    ui.buttons(
        rows.take(),
        &[run.primary(!moment.is_running), Button::new("Clear", Action::Reset)],
    );
    ui.buttons(
        rows.take(),
        &[Button::new("Patterns", Action::Patterns), Button::new("Random", Action::Fill)],
    );

    ui.heading(&mut rows, "Rule, edges and size");
    let (rule_row, gap) = (rows.take(), ui.px(theme::GAP));
    let name = Rule::NAMED
        .iter()
        .find(|named| named.rule == life.rule())
        .map_or("Rules…", |named| named.name);
    ui.entry(rule_row.column(0, 2, gap), RULE, &life.rule().to_string(), Action::Type(RULE));
    ui.button(rule_row.column(1, 2, gap), Button::new(name, Action::Rules));
    let edges = |text: &'static str, edges: Edges| {
        Button::new(text, Action::Edges(edges)).chosen(life.edges() == edges)
    };
    ui.buttons(
        rows.take(),
        &[edges("Dead", Edges::Dead), edges("Wrap", Edges::Wrap), edges("Open", Edges::Open)],
    );
    let (mut size_row, has_board) = (rows.take(), life.board().is_some());
    ui.button(
        size_row.cut_left(ui.px(32)),
        Button::new("−", Action::Resize(-1)).enabled(has_board),
    );
    ui.button(
        size_row.cut_right(ui.px(32)),
        Button::new("+", Action::Resize(1)).enabled(has_board),
    );
    if has_board || ui.is_typing() {
        ui.entry(size_row.padded(gap, 0), SIZE, &life.size().to_string(), Action::Type(SIZE));
    } else {
        ui.label(size_row, Label::CAPTION.centered(), "unbounded");
    }

    ui.heading(&mut rows, "View");
    let mut view_row = rows.take();
    ui.button(view_row.cut_left(ui.px(32)), Button::new("−", Action::Zoom(-1)).hinted(""));
    ui.button(view_row.cut_right(ui.px(32)), Button::new("+", Action::Zoom(1)).hinted(""));
    let follow = Button::new("Follow", Action::Follow).chosen(editor.camera.follows);
    ui.buttons(view_row.padded(gap, 0), &[Button::new("Fit", Action::Fit), follow]);

    ui.heading(&mut rows, "Edit");
    let tool = |text: &'static str, tool: Tool| {
        Button::new(text, Action::Tool(tool)).chosen(editor.tool == tool)
    };
    ui.buttons(rows.take(), &[tool("Draw", Tool::Draw), tool("Select", Tool::Select)]);
    let clipboard = [("Copy", Action::Copy), ("Cut", Action::Cut), ("Paste", Action::Paste)];
    ui.buttons(rows.take(), &clipboard.map(|(text, action)| Button::new(text, action)));
    let turns = [("Turn", Action::Rotate), ("Mirror", Action::Flip)];
    ui.buttons(
        rows.take(),
        &turns.map(|(text, action)| Button::new(text, action).enabled(editor.floating.is_some())),
    );

    rows.heading();
    ui.button(rows.take(), Button::new("Save as", Action::SaveAs).hinted("Ctrl+Shift+S"));
}
