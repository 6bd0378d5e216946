//! A table of keys in two columns. A key that comes from a binding is a button too.

use super::frame::Ui;
use super::input::{Binding, Key};
use super::label::Label;
use super::scroll_list::ScrollList;
use super::theme;
use crate::gfx::Rect;

/// One line of [`Scene::MAIN_KEYS`](crate::Scene::MAIN_KEYS): an input, and what it does.
#[derive(Clone, Copy, Debug)]
pub struct MainKey {
    keys: &'static [Key],
    gesture: Option<&'static str>,
    label: &'static str,
}

impl MainKey {
    /// One or more keys, which may be the scene's own or global ones.
    pub const fn new(keys: &'static [Key], label: &'static str) -> Self {
        Self { keys, gesture: None, label }
    }

    /// Something that is done with the mouse, such as "Click" or "Wheel".
    pub const fn mouse(gesture: &'static str, label: &'static str) -> Self {
        Self { keys: &[], gesture: Some(gesture), label }
    }
}

pub(crate) struct KeyRow<A> {
    keycaps: Vec<Keycap<A>>,
    label: &'static str,
    /// What a click on the label does.
    action: Option<A>,
}

struct Keycap<A> {
    name: String,
    action: Option<A>,
}

impl<A: Copy> KeyRow<A> {
    pub fn of_main_key(main: &MainKey) -> Self {
        let names = main.keys.iter().map(Key::to_string).chain(main.gesture.map(String::from));
        let keycaps = names.map(|name| Keycap { name, action: None }).collect();
        Self { keycaps, label: main.label, action: None }
    }

    /// Bindings that share a label, like the four arrows, share a row.
    pub fn of_bindings(bindings: &[Binding<A>]) -> Vec<Self> {
        let keycaps = |binding: &Binding<A>| {
            let action = Some(binding.action);
            binding.keys.iter().map(move |key| Keycap { name: key.to_string(), action })
        };
        let row = |group: &[Binding<A>]| Self {
            keycaps: group.iter().flat_map(keycaps).collect(),
            label: group[0].label,
            action: (group.len() == 1).then_some(group[0].action),
        };
        bindings.chunk_by(|a, b| a.label == b.label).map(row).collect()
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Lists `bindings`, half of them in each column.
    pub(crate) fn key_table(&mut self, room: Rect, bindings: &[Binding<A>], label: Label) {
        let rows = KeyRow::of_bindings(bindings);
        self.key_columns(room, rows.split_at(rows.len().div_ceil(2)).into(), label);
    }

    /// Two columns side by side, which scroll together if they do not fit.
    pub(crate) fn key_columns(&mut self, room: Rect, columns: [&[KeyRow<A>]; 2], label: Label) {
        let count = columns[0].len().max(columns[1].len());
        let height = (room.height() / count.max(1) as i32).clamp(self.px(18), self.px(24));
        let indents = columns.map(|rows| {
            let widest_keys = rows.iter().map(|row| self.keys_width(row)).max().unwrap_or(0);
            let widest_label = rows.iter().map(|row| self.width(label, row.label)).max();
            widest_keys.min(room.width() / 2 - widest_label.unwrap_or(0) - self.px(2 * theme::PAD))
        });
        self.scroll_list(room, ScrollList::new("keys", count, height), |ui, index, line| {
            for (column, rows) in columns.iter().enumerate() {
                if let Some(row) = rows.get(index) {
                    // In a narrow column, a row with wide keys pushes only its own label aside.
                    let indent = indents[column].max(ui.keys_width(row));
                    ui.key_row(line.column(column, 2, ui.px(theme::GAP)), row, indent, label);
                }
            }
        });
    }

    fn keycap_width(&self, cap: &Keycap<A>) -> i32 {
        (self.width(Label::CAPTION, &cap.name) + self.px(theme::PAD)).max(self.px(18))
    }

    fn keys_width(&self, row: &KeyRow<A>) -> i32 {
        let widths = row.keycaps.iter().map(|cap| self.keycap_width(cap) + self.px(theme::GAP / 2));
        widths.sum::<i32>() + self.px(theme::GAP)
    }

    fn key_row(&mut self, mut line: Rect, row: &KeyRow<A>, indent: i32, label: Label) {
        if row.action.is_some_and(|action| self.clickable(line, action).is_on()) {
            self.list.rounded(line, self.px(theme::RADIUS), theme::RAISED.faded(120));
        }
        let mut keys = line.cut_left(indent);
        for cap in &row.keycaps {
            self.keycap(keys.cut_left(self.keycap_width(cap)), &cap.name, cap.action);
            keys.cut_left(self.px(theme::GAP / 2));
        }
        self.fitted_label(line, label, row.label);
    }

    /// A key's name, drawn as a key. A click on it does `action`.
    pub(crate) fn keycap(&mut self, rect: Rect, name: &str, action: Option<A>) {
        let cap = rect.centered(rect.width(), self.px(20).min(rect.height() - self.px(2)));
        let touch = action.map(|action| self.clickable(cap, action)).unwrap_or_default();
        self.list.rounded(cap, self.px(theme::RADIUS - 1), touch.tint(theme::RAISED));
        self.label(cap, Label::CAPTION.colored(theme::TEXT).centered(), name);
    }
}
