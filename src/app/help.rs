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
        ui.key_table(room, &self.bindings, label);
    }
}
