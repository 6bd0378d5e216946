//! Text that is placed in a rectangle and never spills out of it.

use std::borrow::Cow;

use super::frame::Ui;
use super::theme;
use crate::gfx::{Color, Font, Pos, Rect, Style};

/// Where text sits across its rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// At the left edge.
    Left,
    /// In the middle.
    Center,
    /// At the right edge.
    Right,
}

/// How a piece of text looks.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub(super) style: Style,
    color: Color,
    align: Align,
}

impl Label {
    /// Small and dim.
    pub const CAPTION: Self = Self { style: Style::Small, color: theme::DIM, align: Align::Left };
    /// Ordinary text.
    pub const BODY: Self = Self { style: Style::Body, color: theme::TEXT, align: Align::Left };
    /// Large and bold.
    pub const TITLE: Self = Self { style: Style::Title, ..Self::BODY };

    /// The same in another colour.
    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same in another place.
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The same, in the middle.
    pub const fn centered(self) -> Self {
        self.aligned(Align::Center)
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// One line of text, halfway down `rect`. If it does not fit, it ends in an ellipsis.
    pub fn label(&mut self, rect: Rect, label: Label, text: &str) {
        let font = self.font(label.style);
        // A line break, as a file's name may have, would start a second line.
        let text =
            if text.contains('\n') { text.replace('\n', " ").into() } else { Cow::from(text) };
        let text = shortened(font, &text, rect.width());
        let spare = rect.width() - font.width(&text);
        let indent = match label.align {
            Align::Left => 0,
            Align::Center => spare / 2,
            Align::Right => spare,
        };
        let baseline = Pos::new(indent, (rect.height() + font.cap_height() + 1) / 2);
        self.list.text(rect.corner() + baseline, font, label.color, &text);
    }

    /// Like [`label`](Self::label), but tries smaller letters before an ellipsis.
    pub(crate) fn fitted_label(&mut self, rect: Rect, label: Label, text: &str) {
        self.label(rect, self.fitting_label(rect, label, text), text);
    }

    /// `label`, or the same with smaller letters if `text` would not fit `rect`.
    pub(super) fn fitting_label(&self, rect: Rect, label: Label, text: &str) -> Label {
        let fits = self.width(label, text) <= rect.width();
        if fits { label } else { Label { style: Style::Small, ..label } }
    }

    /// How wide `text` is.
    pub fn width(&self, label: Label, text: &str) -> i32 {
        self.font(label.style).width(text)
    }

    /// The first of several wordings that is no wider than `width`, or an empty one if none fits.
    pub fn first_fitting<T: AsRef<str> + Default>(
        &self,
        width: i32,
        label: Label,
        wordings: impl IntoIterator<Item = T>,
    ) -> T {
        let fits = |text: &T| self.width(label, text.as_ref()) <= width;
        wordings.into_iter().find(fits).unwrap_or_default()
    }

    /// Writes `text` at the left of `line`, and cuts that much and `gap` off it.
    pub(crate) fn write(&mut self, line: &mut Rect, label: Label, text: &str, gap: i32) {
        self.label(line.cut_left(self.width(label, text)), label, text);
        line.cut_left(self.px(gap));
    }

    /// Writes `text` in as many lines as it needs and as fit, and cuts them off the top of `area`.
    pub fn paragraph(&mut self, area: &mut Rect, label: Label, text: &str) {
        let font = self.font(label.style);
        for line in wrapped(font, text, area.width()) {
            if area.height() >= font.line_height() {
                self.label(area.cut_top(font.line_height()), label, line);
            }
        }
    }

    /// The lines of a paragraph of this width.
    pub fn lines<'t>(&self, width: i32, label: Label, text: &'t str) -> Vec<&'t str> {
        wrapped(self.font(label.style), text, width).collect()
    }

    /// How tall a paragraph of this width is.
    pub fn paragraph_height(&self, width: i32, label: Label, text: &str) -> i32 {
        let font = self.font(label.style);
        wrapped(font, text, width).count() as i32 * font.line_height()
    }
}

/// A count with commas between its thousands.
pub fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// A count and its noun, such as "1 row" or "2,000 rows".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// The length in bytes of the longest start of `text` that fits `width`.
fn fitting(font: Font, text: &str, mut width: i32) -> usize {
    let overflows = |character: char| {
        width -= font.advance(character);
        width < 0
    };
    text.find(overflows).unwrap_or(text.len())
}

fn shortened(font: Font, text: &str, width: i32) -> Cow<'_, str> {
    if fitting(font, text, width) == text.len() {
        return Cow::Borrowed(text);
    }
    match width - font.advance('…') {
        ..0 => Cow::Borrowed(""),
        room => Cow::Owned(format!("{}…", text[..fitting(font, text, room)].trim_end())),
    }
}

/// Breaks at spaces, or inside a word that is longer than a line, as a path may be.
fn wrapped(font: Font, mut text: &str, width: i32) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut end = fitting(font, text, width).max(text.chars().next()?.len_utf8());
        if end < text.len() && !text[end..].starts_with(' ') {
            end = text[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
        }
        let (line, rest) = text.split_at(end);
        text = rest.trim_start();
        Some(line)
    })
}
