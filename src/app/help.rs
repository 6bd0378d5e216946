//! The help. Its first page has the scene's rules and main keys. Its second lists every key, from
//! the tables that handle them. Each key there is a button too, so the mouse reaches every action.

use super::action::{Action, HelpPage, LAUNCHER_BINDINGS, global_bindings};
use super::scenes::Scenes;
use crate::gfx::Rect;
use crate::session::SceneKind;
use crate::ui::input::Binding;
use crate::ui::{Button, KeyRow, Label, Ui, theme};

const LAUNCHER_HELP: &str = "Pick a scene with the mouse, by its number, or with the arrows and \
    Enter. Each keeps its state while you visit another, and what you change is saved as you go. \
    Every key here can be clicked.";

/// Of the first page, in the theme's pixels.
const RULES_WIDTH: i32 = 540;
const MAIN_KEY_HEIGHT: i32 = 22;

pub fn draw(ui: &mut Ui<'_, Action>, window: Rect, page: HelpPage, scenes: &Scenes) {
    match scenes.front_kind() {
        Some(kind) if page == HelpPage::Rules && !kind.rules.is_empty() => {
            draw_rules(ui, window, kind)
        }
        _ => draw_all_keys(ui, window, scenes),
    }
}

fn draw_rules(ui: &mut Ui<'_, Action>, window: Rect, kind: &SceneKind) {
    let keys: Vec<_> = kind.main_keys.iter().map(KeyRow::of_main_key).collect();
    let keys_height = ui.px(MAIN_KEY_HEIGHT) * keys.len().div_ceil(2) as i32;
    let most_room = window.inset(ui.px(theme::GAP));
    let width = most_room.width().min(ui.px(RULES_WIDTH)) - 2 * ui.px(theme::PAD + theme::GAP);
    let height_with = |label: Label| {
        let height = |rule: &&str| ui.paragraph_height(width, label, rule);
        let rules_height: i32 = kind.rules.iter().map(height).sum();
        let gaps = theme::GAP * (kind.rules.len() as i32 + 2);
        rules_height + keys_height + ui.px(gaps + theme::ROW + theme::DIALOG_FRAME)
    };
    let fits = height_with(Label::BODY) <= most_room.height();
    let label = if fits { Label::BODY } else { Label::CAPTION.colored(theme::TEXT) };
    let height = height_with(label) / ui.px(1);

    let mut room = ui.dialog(window, RULES_WIDTH, height, kind.title);
    let all_keys = Button::new("All keys", Action::HelpPage(HelpPage::AllKeys)).hinted("Enter");
    ui.button(room.cut_bottom(ui.px(theme::ROW)).cut_right(ui.button_width(all_keys)), all_keys);
    room.cut_bottom(ui.px(theme::GAP));
    let columns = keys.split_at(keys.len().div_ceil(2));
    ui.key_columns(room.cut_bottom(keys_height), columns.into(), label.colored(theme::DIM));
    for rule in kind.rules {
        ui.paragraph(&mut room, label, rule);
        room.cut_top(ui.px(theme::GAP));
    }
}

fn draw_all_keys(ui: &mut Ui<'_, Action>, window: Rect, scenes: &Scenes) {
    let (title, text, own) = match scenes.front_kind() {
        Some(kind) => {
            let own = |binding: &Binding<usize>| binding.with(Action::SceneKey(binding.action));
            (kind.title, kind.help, kind.bindings.iter().map(own).collect())
        }
        None => ("Launcher", LAUNCHER_HELP, LAUNCHER_BINDINGS.to_vec()),
    };
    let exists = |binding: &&Binding<Action>| match binding.action {
        Action::Show(index) => index < scenes.kinds.len().min(4) && scenes.kinds.len() > 1,
        _ => true,
    };
    let global: Vec<_> = global_bindings(scenes.session()).iter().filter(exists).copied().collect();

    let mut room = ui.dialog(window, 720, 532, "All keys");
    let is_wide = room.width() >= ui.px(600);
    let label = if is_wide { Label::BODY } else { Label::CAPTION.colored(theme::TEXT) };
    ui.paragraph(&mut room, label.colored(theme::DIM), text);
    let headings = room.cut_top(ui.px(theme::ROW));
    for (column, heading) in [title, "Everywhere"].into_iter().enumerate() {
        ui.label(headings.column(column, 2, 0), label.colored(theme::ACCENT), heading);
    }
    ui.key_columns(room, [&KeyRow::of_bindings(&own), &KeyRow::of_bindings(&global)], label);
}
