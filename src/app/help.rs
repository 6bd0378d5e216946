//! The help screen, made from the tables that the keys are handled by. Each key on it is a button
//! too, so that the mouse reaches every action.

use super::action::{Action, BINDINGS, HelpPage, LAUNCHER_BINDINGS};
use super::scenes::Scenes;
use crate::gfx::Rect;
use crate::ui::input::Binding;
use crate::ui::{Button, Label, Ui, theme};

const LAUNCHER_HELP: &str = "Pick a scene with the mouse or by its number. Each keeps its state while you \
    visit another, and what you change is saved as you go. Every key here can be clicked.";

struct Section<'a> {
    title: &'a str,
    text: &'a str,
    bindings: Vec<Binding<Action>>,
}

pub fn draw(ui: &mut Ui<'_, Action>, window: Rect, page: HelpPage, scenes: &Scenes) {
    let scene = match scenes.front_kind() {
        Some(kind) => {
            let own = |binding: &Binding<usize>| binding.with(Action::SceneKey(binding.action));
            Section {
                title: kind.title,
                text: kind.help,
                bindings: kind.bindings.iter().map(own).collect(),
            }
        }
        None => {
            Section { title: "Launcher", text: LAUNCHER_HELP, bindings: LAUNCHER_BINDINGS.to_vec() }
        }
    };
    let exists = |binding: &&Binding<Action>| match binding.action {
        Action::Show(index) => index < scenes.kinds.len().min(4) && scenes.kinds.len() > 1,
        _ => true,
    };
    let everywhere = Section {
        title: "Everywhere",
        text: "",
        bindings: BINDINGS.iter().filter(exists).copied().collect(),
    };

    let mut room = ui.dialog(window, 860, 520, "Help");
    if room.width() >= ui.px(780) && room.height() >= ui.px(420) {
        let shared = room.cut_right(ui.px(330));
        room.cut_right(ui.px(3 * theme::PAD));
        for (section, mut rect) in [(scene, room), (everywhere, shared)] {
            ui.label(
                rect.cut_top(ui.px(theme::ROW)),
                Label::BODY.colored(theme::ACCENT),
                section.title,
            );
            section.draw(ui, rect, Label::BODY);
        }
    } else {
        let tab = |section: &Section<'static>, shown: HelpPage| {
            Button::new(section.title, Action::HelpPage(shown)).chosen(page == shown)
        };
        ui.tabs(room, 64, &[tab(&scene, HelpPage::Scene), tab(&everywhere, HelpPage::Everywhere)]);
        let section = if page == HelpPage::Scene { scene } else { everywhere };
        section.draw(ui, room, Label::CAPTION.colored(theme::TEXT));
    }
}

impl Section<'_> {
    fn draw(&self, ui: &mut Ui<'_, Action>, mut room: Rect, label: Label) {
        if !self.text.is_empty() {
            ui.paragraph(&mut room, label.colored(theme::DIM), self.text);
            room.cut_top(ui.px(theme::PAD));
        }
        // Bindings that share a label, like the four arrows, share a row.
        let rows: Vec<&[Binding<Action>]> =
            self.bindings.chunk_by(|a, b| a.label == b.label).collect();
        let columns = if rows.len() as i32 * ui.px(20) <= room.height() { 1 } else { 2 };
        let per_column = rows.len().div_ceil(columns).max(1);
        let height = (room.height() / per_column as i32).min(ui.px(theme::ROW - 2));
        for (index, rows) in rows.chunks(per_column).enumerate() {
            let mut column = room.column(index, columns, ui.px(theme::GAP));
            let widest_keys = rows.iter().map(|row| keys_width(ui, row)).max().unwrap_or(0);
            let least_indent = ui.px(if column.width() >= ui.px(260) { 104 } else { 56 });
            let indent = least_indent.max(widest_keys + ui.px(theme::GAP));
            for row in rows {
                draw_row(ui, column.cut_top(height), row, indent, label);
            }
        }
    }
}

fn keycap_width(ui: &Ui<'_, Action>, name: &str) -> i32 {
    (ui.width(Label::CAPTION, name) + ui.px(theme::PAD)).max(ui.px(18))
}

fn keys_width(ui: &Ui<'_, Action>, row: &[Binding<Action>]) -> i32 {
    let keys = row.iter().flat_map(|binding| binding.keys);
    keys.map(|key| keycap_width(ui, &key.to_string()) + ui.px(theme::GAP / 2)).sum()
}

fn draw_row(
    ui: &mut Ui<'_, Action>,
    mut line: Rect,
    row: &[Binding<Action>],
    indent: i32,
    label: Label,
) {
    if let [only] = row
        && ui.clickable(line, only.action).is_on()
    {
        ui.list.rounded(line, ui.px(theme::RADIUS), theme::RAISED.faded(120));
    }
    let mut keys = line.cut_left(indent);
    for binding in row {
        for key in binding.keys {
            let name = key.to_string();
            ui.keycap(keys.cut_left(keycap_width(ui, &name)), &name, binding.action);
            keys.cut_left(ui.px(theme::GAP / 2));
        }
    }
    ui.label(line, label, row[0].label);
}
