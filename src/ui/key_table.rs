//! A table of keys, made from the bindings that handle them. Each key in it is a button too.

use super::frame::Ui;
use super::input::{Binding, Key};
use super::label::Label;
use super::theme;
use crate::gfx::Rect;

/// One line of [`Scene::MAIN_KEYS`](crate::Scene::MAIN_KEYS): an input, and what it does.
#[derive(Clone, Copy, Debug)]
pub struct MainKey {
    keys: &'static [Key],
    gesture: &'static str,
    label: &'static str,
}

impl MainKey {
    /// One or more keys, which may be the scene's own or global ones.
    pub const fn new(keys: &'static [Key], label: &'static str) -> Self {
        Self { keys, gesture: "", label }
    }

    /// Something that is done with the mouse, such as "Click" or "Wheel".
    pub const fn mouse(gesture: &'static str, label: &'static str) -> Self {
        Self { keys: &[], gesture, label }
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Lists `bindings` in one column, or in two if they need that to fit.
    pub(crate) fn key_table(&mut self, room: Rect, bindings: &[Binding<A>], label: Label) {
        // Bindings that share a label, like the four arrows, share a row.
        let rows: Vec<&[Binding<A>]> = bindings.chunk_by(|a, b| a.label == b.label).collect();
        let columns = if rows.len() as i32 * self.px(20) <= room.height() { 1 } else { 2 };
        let per_column = rows.len().div_ceil(columns).max(1);
        let height = (room.height() / per_column as i32).min(self.px(theme::ROW - 2));
        for (index, rows) in rows.chunks(per_column).enumerate() {
            let mut column = room.column(index, columns, self.px(theme::GAP));
            let widest_keys = rows.iter().map(|row| self.keys_width(row)).max().unwrap_or(0);
            let least_indent = self.px(if column.width() >= self.px(260) { 104 } else { 56 });
            let widest_label = rows.iter().map(|row| self.width(label, row[0].label)).max();
            let spare = column.width() - widest_label.unwrap_or(0) - self.px(theme::PAD);
            let usual_indent = least_indent.max(widest_keys + self.px(theme::GAP)).min(spare);
            for row in rows {
                // In a narrow column, a row with wide keys pushes only its own label aside.
                let indent = usual_indent.max(self.keys_width(row) + self.px(theme::GAP));
                self.key_row(column.cut_top(height), row, indent, label);
            }
        }
    }

    fn keycap_width(&self, name: &str) -> i32 {
        (self.width(Label::CAPTION, name) + self.px(theme::PAD)).max(self.px(18))
    }

    fn keys_width(&self, row: &[Binding<A>]) -> i32 {
        let keys = row.iter().flat_map(|binding| binding.keys);
        keys.map(|key| self.keycap_width(&key.to_string()) + self.px(theme::GAP / 2)).sum()
    }

    fn key_row(&mut self, mut line: Rect, row: &[Binding<A>], indent: i32, label: Label) {
        if let [only] = row
            && self.clickable(line, only.action).is_on()
        {
            self.list.rounded(line, self.px(theme::RADIUS), theme::RAISED.faded(120));
        }
        let mut keys = line.cut_left(indent);
        for binding in row {
            for key in binding.keys {
                let name = key.to_string();
                self.keycap(keys.cut_left(self.keycap_width(&name)), &name, binding.action);
                keys.cut_left(self.px(theme::GAP / 2));
            }
        }
        self.label(line, label, row[0].label);
    }
}
