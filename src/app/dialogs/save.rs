//! The Save as dialog: a format, a name and a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::go_to;
use super::offers::{self, Listing, Offers, Target};
use crate::app::action::{Action, DialogAction};
use crate::app::film::{MAX_FILMED_TICKS, Span};
use crate::app::format::Format;
use crate::app::jobs::Reply;
use crate::gfx::Rect;
use crate::inbox::{Inbox, Ticket};
use crate::model::{Refusal, refuse};
use crate::session::{SceneKind, Status};
use crate::storage;
use crate::ui::input::Key;
use crate::ui::{Button, Controls, Form, Label, Ui, grouped, theme};

/// The fields of the form.
const NAME: usize = 0;
const FOLDER: usize = 1;
/// Only a GIF has these two.
const FIRST: usize = 2;
const LENGTH: usize = 3;
const BARE_KEY: Key = Key::Ctrl('b');

/// What the user has asked for.
#[derive(Clone)]
pub struct Saving {
    pub path: PathBuf,
    pub format: Format,
    pub is_bare: bool,
    pub span: Span,
}

/// A save that would replace a file, and the form to go back to.
struct Question {
    saving: Saving,
    form: Form,
}

pub struct SaveDialog {
    formats: Vec<Format>,
    format: Format,
    is_bare: bool,
    /// The status of the run, which stands still beneath the dialog.
    status: Status,
    /// What a relative path starts from.
    base: PathBuf,
    /// As it stands in the form.
    pub folder: PathBuf,
    folders: Listing,
    question: Option<Question>,
}

impl SaveDialog {
    /// The dialog, and the form that it starts with.
    pub fn new(kind: &SceneKind, status: Status, folder: PathBuf) -> (Self, Form) {
        let form = Form::new(&[kind.name, &folder.to_string_lossy(), "", ""]);
        let own = Format::own(kind);
        let dialog = Self {
            formats: [Format::Recording, Format::Png, Format::Gif].into_iter().chain(own).collect(),
            format: Format::Recording,
            is_bare: false,
            status,
            base: folder,
            folder: PathBuf::new(),
            folders: Listing::default(),
            question: None,
        };
        (dialog, form)
    }

    /// The format that a name's extension asks for.
    fn format_of(&self, name: &str) -> Option<Format> {
        self.formats.iter().copied().find(|it| it.suits(Path::new(name)))
    }

    /// Follows what is typed, and has the folder listed if that has changed.
    pub fn update(&mut self, controls: &Controls<Action>, inbox: &mut Inbox<Reply>) {
        let Some(form) = &controls.form else { return };
        self.format = self.format_of(form.text(NAME)).unwrap_or(self.format);
        let folder = offers::typed_path(&self.base, form.text(FOLDER));
        if folder != self.folder {
            self.folders = Listing::of_folder(folder.clone(), Arc::default(), inbox);
            self.folder = folder;
        }
    }

    pub fn receive(&mut self, ticket: Ticket, found: Result<Offers, Refusal>) {
        self.folders.receive(ticket, &found);
        self.folders.offers.retain(|offer| matches!(offer.target, Target::Folder(_)));
    }

    pub fn is_listing(&self) -> bool {
        self.folders.ticket.is_some()
    }

    /// The action that a key stands for here, before the form sees it.
    pub fn action_of(&self, key: Key, controls: &Controls<Action>) -> Option<DialogAction> {
        let count = self.formats.len();
        let at = self.formats.iter().position(|&format| format == self.format).unwrap_or(0);
        match (key, self.question.is_some()) {
            (Key::Char('y' | 'Y'), true) => Some(DialogAction::Replace(true)),
            (Key::Char('n' | 'N') | Key::Escape, true) => Some(DialogAction::Replace(false)),
            (Key::Up | Key::Down, _) if controls.has_focus_ring() => None,
            (Key::Down, false) => Some(DialogAction::Choose((at + 1) % count)),
            (Key::Up, false) => Some(DialogAction::Choose((at + count - 1) % count)),
            (BARE_KEY, false) => Some(DialogAction::Toggle),
            _ => None,
        }
    }

    pub fn act(&mut self, action: DialogAction, controls: &mut Controls<Action>) -> Option<Saving> {
        if let DialogAction::Replace(replaces) = action {
            let question = self.question.take()?;
            controls.form = Some(question.form);
            controls.reset_focus();
            return replaces.then_some(question.saving);
        }
        let form = controls.form.as_mut()?;
        match action {
            DialogAction::Choose(index) => {
                self.format = self.formats[index];
                if form.focus >= FIRST {
                    form.move_to(NAME);
                }
                if self.format_of(form.text(NAME)).is_some() {
                    let name = Path::new(form.text(NAME)).with_extension(self.format.extension());
                    form.set_text(NAME, &name.to_string_lossy());
                }
            }
            DialogAction::Pick(index) => {
                if let Target::Folder(folder) = &self.folders.offers.get(index)?.target {
                    // With a separator at its end, a name keeps any space or quote that it ends in.
                    form.set_text(FOLDER, &folder.join("").to_string_lossy());
                    controls.reset_scroll();
                }
            }
            DialogAction::Toggle => self.is_bare = !self.is_bare,
            DialogAction::Submit => return self.submit(controls),
            DialogAction::Focus | DialogAction::Replace(_) => {}
        }
        None
    }

    /// Answers Enter. If the file is there already, the dialog first asks.
    fn submit(&mut self, controls: &mut Controls<Action>) -> Option<Saving> {
        let mut form = controls.form.take()?;
        controls.reset_focus();
        match self.read(&mut form) {
            Ok(saving) if saving.path.exists() => self.question = Some(Question { saving, form }),
            Ok(saving) => return Some(saving),
            Err(refusal) => {
                form.error = Some(refusal);
                controls.form = Some(form);
            }
        }
        None
    }

    fn read(&self, form: &mut Form) -> Result<Saving, Refusal> {
        let folder = form.read(FOLDER, |text| match offers::typed_path(&self.base, text) {
            folder if folder.is_dir() => Ok(folder),
            folder => refuse!("there is no folder {}", folder.display()),
        })?;
        let span = if self.format == Format::Gif { self.read_span(form)? } else { Span::default() };
        form.read(NAME, |name| {
            let name = offers::plain_path(name);
            let (name, format) = match self.format_of(&name) {
                _ if name.is_empty() => refuse!("the name is missing"),
                Some(format) => (name, format),
                None => (format!("{name}.{}", self.format.extension()), self.format),
            };
            let path = offers::typed_path(&folder, &name);
            if storage::check_writable(&path)?.is_none() {
                refuse!("{} is not a plain file", path.display());
            }
            Ok(Saving { path, format, is_bare: self.is_bare, span })
        })
    }

    fn read_span(&self, form: &mut Form) -> Result<Span, Refusal> {
        let number = |text: &str| (!text.is_empty()).then(|| go_to::number(text)).transpose();
        let first = form.read(FIRST, |text| go_to::tick_of(text, self.status))?;
        let length = form.read(LENGTH, |text| match number(text)? {
            length @ (None | Some(1..=MAX_FILMED_TICKS)) => Ok(length),
            _ => refuse!("a GIF has from 1 to {} {}s", grouped(MAX_FILMED_TICKS), self.status.noun),
        })?;
        Ok(Span { first, length })
    }

    pub fn draw(&self, ui: &mut Ui<'_, Action>, window: Rect) {
        if let Some(question) = &self.question {
            return draw_question(ui, window, &question.saving.path, &self.content());
        }
        let action = |action: DialogAction| Action::Dialog(action);
        let mut room = ui.dialog(window, 520, 320, "Save as");
        let mut row = |ui: &Ui<'_, Action>| {
            room.cut_top(ui.px(theme::ROW + theme::GAP)).cut_top(ui.px(theme::ROW))
        };
        let names: Vec<String> =
            self.formats.iter().map(|it| format!(".{}", it.extension())).collect();
        let formats =
            self.formats.iter().zip(&names).enumerate().map(|(index, (&format, name))| {
                Button::new(name, action(DialogAction::Choose(index))).chosen(format == self.format)
            });
        ui.buttons(row(ui), &formats.collect::<Vec<Button<'_, Action>>>());
        for (field, caption) in [(NAME, "Name"), (FOLDER, "Folder")] {
            let mut line = row(ui);
            ui.label(line.cut_left(ui.px(52)), Label::BODY.colored(theme::DIM), caption);
            ui.entry(line, field, "", action(DialogAction::Focus));
        }

        let foot = room.cut_bottom(ui.px(theme::ROW));
        if self.format == Format::Gif {
            let line = room.cut_bottom(ui.px(theme::ROW + theme::PAD)).cut_top(ui.px(theme::ROW));
            let captions =
                [format!("First {}", self.status.noun), format!("Length in {}s", self.status.noun)];
            for (field, caption) in (FIRST..).zip(captions) {
                let mut half = line.column(field - FIRST, 2, ui.px(theme::PAD));
                ui.write(&mut half, Label::BODY.colored(theme::DIM), &caption, theme::PAD);
                ui.prompted_entry(half, field, "automatic", action(DialogAction::Focus));
            }
        }

        room.cut_bottom(ui.px(theme::GAP));
        room.cut_left(ui.px(52));
        let folders = &self.folders.offers;
        ui.scrolled(room, folders.len(), ui.px(20), |ui, index, line| {
            ui.list_line(line, false, action(DialogAction::Pick(index)));
            let name = format!("{}{}", folders[index].name, std::path::MAIN_SEPARATOR);
            ui.label(line.padded(ui.px(theme::GAP + 1), 0), Label::BODY.colored(theme::DIM), &name);
        });
        self.draw_foot(ui, foot);
    }

    fn draw_foot(&self, ui: &mut Ui<'_, Action>, mut line: Rect) {
        ui.submit_button(line.cut_right(ui.px(96)), "Save");
        line.cut_right(ui.px(theme::GAP));
        if matches!(self.format, Format::Png | Format::Gif) {
            let bare = Button::new("Bare", Action::Dialog(DialogAction::Toggle))
                .hinted("Ctrl+B")
                .switch(self.is_bare);
            ui.button(line.cut_right(ui.button_width(bare)), bare);
        }
        ui.label(line, Label::CAPTION, &format!("{}. ↑ ↓ choose", self.content()));
    }

    /// What the file will hold.
    fn content(&self) -> String {
        let Status { noun, tick, last_tick, .. } = self.status;
        let [now, last] = [tick, last_tick].map(|tick| grouped(self.status.shown(tick)));
        let words = match (self.format, self.is_bare) {
            (Format::Recording, _) if now == last => "A recording of the run so far",
            (Format::Recording, _) => &format!("A recording up to {noun} {now} of {last}"),
            (Format::Png, false) => "A picture of the window",
            (Format::Png, true) => "A picture of the world alone",
            (Format::Gif, false) => "An animation of the window",
            (Format::Gif, true) => "An animation of the world alone",
            (Format::Own(_), _) => "The world as it is now",
        };
        words.to_owned()
    }
}

/// Enter keeps the file, so that a second Enter by mistake costs nothing.
fn draw_question(ui: &mut Ui<'_, Action>, window: Rect, path: &Path, content: &str) {
    let mut room = ui.dialog(window, 380, 150, "Replace it?");
    let answer = |text: &'static str, key: &'static str, replaces: bool| {
        Button::new(text, Action::Dialog(DialogAction::Replace(replaces))).hinted(key)
    };
    let answers = [answer("Keep it", "N", false).primary(true), answer("Replace", "Y", true)];
    ui.buttons(room.cut_bottom(ui.px(theme::ROW)), &answers);
    let name = offers::shortened(path);
    let text = format!("{name} is there already. {content} would take its place.");
    ui.paragraph(&mut room, Label::BODY, &text);
}
