//! The side panel, which every page fills with the same few things: rows, a list, a remark, buttons.

use super::action::Action;
use crate::gfx::{Color, Rect};
use crate::ui::{Button, Label, ScrollList, Ui, theme};

/// The height of a row, in the theme's pixels.
const ROW: i32 = 17;

/// One line of the panel or of its list.
#[derive(Clone)]
pub struct Row {
    pub label: Label,
    pub text: String,
    /// Stands at the right.
    pub figure: String,
    /// Stands at the left.
    pub swatch: Option<Color>,
    /// The number of the command that a click goes to.
    pub command: Option<usize>,
    pub is_chosen: bool,
}

impl Row {
    pub fn new(color: Color, text: impl Into<String>) -> Self {
        let (label, text) = (Label::CAPTION.colored(color), text.into());
        Self { label, text, figure: String::new(), swatch: None, command: None, is_chosen: false }
    }

    pub fn title(color: Color, text: impl Into<String>) -> Self {
        Self { label: Label::BODY.colored(color), ..Self::new(color, text) }
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self::new(theme::DIM, text)
    }

    /// A line of a legend.
    pub fn key(color: Color, name: impl Into<String>, figure: String) -> Self {
        Self { swatch: Some(color), figure, ..Self::new(theme::TEXT, name) }
    }

    fn draw(&self, ui: &mut Ui<'_, Action>, mut line: Rect) {
        if let Some(number) = self.command {
            ui.list_line(line, self.is_chosen, Action::ShowCommand(number));
        }
        line = line.padded(ui.px(theme::GAP), 0);
        if let Some(color) = self.swatch {
            ui.list.fill(line.cut_left(ui.px(12)).padded(0, ui.px(2)), color);
            line.cut_left(ui.px(theme::PAD));
        }
        let figure = line.cut_right(ui.width(Label::CAPTION, &self.figure));
        ui.label(figure, Label::CAPTION, &self.figure);
        ui.fitted_label(line, self.label, &self.text);
    }
}

/// Hands out the panel's room from the top, and that for buttons from the bottom.
pub struct Panel<'a, 'b> {
    pub ui: &'a mut Ui<'b, Action>,
    pub room: Rect,
}

impl<'b> Panel<'_, 'b> {
    /// A strip of this height in the theme's pixels.
    pub fn take(&mut self, height: i32) -> Rect {
        self.room.cut_top(self.ui.px(height))
    }

    pub fn row(&mut self, row: &Row) {
        let line = self.take(ROW);
        row.draw(self.ui, line);
    }

    pub fn buttons(&mut self, buttons: &[Button<'_, Action>]) {
        self.ui.buttons(self.room.cut_bottom(self.ui.px(theme::ROW)), buttons);
        self.room.cut_bottom(self.ui.px(theme::GAP));
    }

    /// A paragraph, which is left out unless all of it fits.
    pub fn remark(&mut self, text: &str) {
        let mut rest = self.room.padded(self.ui.px(theme::GAP), self.ui.px(theme::PAD));
        if self.ui.paragraph_height(rest.width(), Label::CAPTION, text) <= rest.height() {
            self.ui.paragraph(&mut rest, Label::CAPTION, text);
            self.room.cut_top(rest.top() - self.room.top());
        }
    }

    /// A scrolling list in all the room that is left.
    pub fn list(mut self, list: ScrollList, draw: impl FnMut(&mut Ui<'b, Action>, usize, Rect)) {
        self.take(theme::GAP);
        self.ui.list.rounded(self.room, self.ui.px(theme::RADIUS), theme::WELL);
        self.ui.scroll_list(self.room.inset(self.ui.px(2)), list, draw);
    }

    /// A list of `count` rows. The one at `showing` is scrolled into sight when that changes.
    pub fn rows(
        self,
        name: &'static str,
        count: usize,
        showing: Option<usize>,
        row: impl Fn(usize) -> Row,
    ) {
        let list = ScrollList::new(name, count, self.ui.px(ROW)).showing(showing);
        self.list(list, |ui, index, line| row(index).draw(ui, line));
    }
}

/// `part` as a share of `whole`.
pub fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

pub fn hex(color: Color) -> String {
    format!("0x{:08X}", color.0)
}
