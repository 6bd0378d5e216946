//! The Open dialog: saved runs, built-in files and folders, as tiles that typing filters.

use std::path::{self, PathBuf};
use std::sync::Arc;

use super::offers::{self, Listing, Offer, Offers, Target};
use super::previews::{Picture, Previews};
use crate::app::action::{Action, DialogAction};
use crate::app::jobs::Reply;
use crate::app::source::Source;
use crate::gfx::{Pos, Rect, Scaling};
use crate::inbox::{Inbox, Ticket};
use crate::model::Refusal;
use crate::session::SceneKind;
use crate::ui::input::Key;
use crate::ui::{Align, Button, Controls, Form, Label, ScrollList, Ui, theme};

/// The least size of a tile, in the theme's pixels.
const TILE_WIDTH: i32 = 140;
const TILE_HEIGHT: i32 = 92;
const PASTE_KEY: Key = Key::Ctrl('p');

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Saved,
    Samples,
    Folder,
}

/// What the user has chosen.
pub enum Choice {
    Open(Source),
    /// Into the scene in front.
    Paste(Source),
}

#[derive(Default)]
pub struct OpenDialog {
    kinds: Arc<[SceneKind]>,
    places: Vec<Place>,
    place: Place,
    saved: Listing,
    samples: Offers,
    files: Listing,
    /// Where the user has browsed to.
    pub folder: PathBuf,
    /// The folder that `files` lists. While a path is being typed, that is the path's folder.
    listed: PathBuf,
    /// The file that was opened last. Its tile is chosen once the folder has been listed.
    pub last_file: Option<PathBuf>,
    /// The field's text, without any quotes or `file://`.
    typed: String,
    shown: Offers,
    chosen: usize,
    /// Whether "Paste in" is on. `None` where there is nothing to paste into.
    pastes: Option<bool>,
    /// How the last frame laid out the tiles.
    columns: usize,
    rows: usize,
    pub previews: Previews,
}

impl OpenDialog {
    pub fn new(kinds: &Arc<[SceneKind]>, place: Place, folder: PathBuf, can_paste: bool) -> Self {
        let samples = offers::samples(kinds);
        let mut places = vec![Place::Saved, Place::Samples, Place::Folder];
        places.retain(|&place| place != Place::Samples || !samples.is_empty());
        let mut dialog = Self {
            kinds: Arc::clone(kinds),
            place: if places.contains(&place) { place } else { Place::Folder },
            places,
            samples,
            folder,
            pastes: can_paste.then_some(false),
            columns: 1,
            rows: 1,
            ..Self::default()
        };
        dialog.filter();
        dialog
    }

    pub fn list_saved_runs(&mut self, data_folder: Option<PathBuf>, inbox: &mut Inbox<Reply>) {
        let kinds = Arc::clone(&self.kinds);
        let list =
            move || data_folder.map_or(Vec::new(), |folder| offers::saved_runs(&kinds, &folder));
        // On the disk's own thread, this comes after the saves that are under way.
        self.saved.ticket = Some(inbox.queue(|| Reply::Listing(Ok(list()))));
    }

    /// What is typed, as the folder of a path, if it is one, and the rest.
    fn typed_parts(&self) -> (Option<PathBuf>, &str) {
        let name_start = self.typed.rfind(path::is_separator).map_or(0, |end| end + 1);
        let (folder, name) = self.typed.split_at(name_start);
        ((!folder.is_empty()).then(|| offers::typed_path(&self.folder, folder)), name)
    }

    fn filter(&mut self) {
        let (typed_folder, filter) = self.typed_parts();
        let (is_path, filter) = (typed_folder.is_some(), offers::search_key(filter));
        // A search goes on into the other places, so that it does not matter where one starts it.
        let mut places = vec![if is_path { Place::Folder } else { self.place }];
        if !is_path && !filter.is_empty() {
            places.extend(self.places.iter().filter(|&&place| place != self.place));
        }
        let all = places.into_iter().flat_map(|place| match place {
            Place::Saved => &self.saved.offers,
            Place::Samples => &self.samples,
            Place::Folder => &self.files.offers,
        });
        self.shown = all.filter(|offer| offer.matches(&filter)).cloned().collect();
        self.shown.sort_by_key(|offer| offer.rank(&filter));
        self.chosen = self.chosen.min(self.shown.len().saturating_sub(1));
    }

    fn choose(&mut self, index: usize, controls: &mut Controls<Action>) {
        self.chosen = index.min(self.shown.len().saturating_sub(1));
        if index == 0 {
            controls.reset_scroll();
        }
    }

    fn go_to(&mut self, place: Place, controls: &mut Controls<Action>) {
        self.place = place;
        self.typed.clear();
        controls.form = Some(Form::new(&[""]));
        controls.reset_focus();
        self.filter();
        self.choose(0, controls);
    }

    /// Follows what is typed, and starts the listing and the previews that are needed.
    pub fn update(&mut self, controls: &mut Controls<Action>, inbox: &mut Inbox<Reply>) {
        let typed = offers::plain_path(controls.form.as_ref().map_or("", |form| form.text(0)));
        if typed != self.typed {
            self.typed = typed;
            self.filter();
            self.choose(0, controls);
        }
        let folder = self.typed_parts().0.unwrap_or_else(|| self.folder.clone());
        if folder != self.listed {
            self.files = Listing::of_folder(folder.clone(), Arc::clone(&self.kinds), inbox);
            self.listed = folder;
            self.filter();
        }
        self.previews.update(&self.kinds, inbox);
    }

    pub fn receive(&mut self, ticket: Ticket, found: Result<Offers, Refusal>) {
        self.saved.receive(ticket, &found);
        self.files.receive(ticket, &found);
        self.filter();
        if let Some(file) = self.last_file.take_if(|_| self.files.ticket.is_none()) {
            let last = Target::Source(Source::File(file));
            let index = self.shown.iter().position(|offer| offer.target == last);
            self.chosen = index.unwrap_or(self.chosen);
        }
    }

    pub fn is_listing(&self) -> bool {
        self.saved.ticket.or(self.files.ticket).is_some()
    }

    /// Takes the keys that browse, and says whether this was one.
    pub fn key(&mut self, key: Key, controls: &mut Controls<Action>) -> bool {
        let (columns, page) = (self.columns as isize, (self.columns * self.rows) as isize);
        // While there is text, Left and Right move the caret, so Up and Down must reach every tile.
        let row = if self.typed.is_empty() { columns } else { 1 };
        let step = match (key, key.direction()) {
            (PASTE_KEY, _) => {
                self.act(DialogAction::Toggle, controls);
                0
            }
            _ if controls.has_focus_ring() => return false,
            (Key::Left | Key::Right, _) if !self.typed.is_empty() => return false,
            // From the top of the list, the focus goes on to the buttons.
            (Key::Up, _) if self.chosen < row as usize => return false,
            (_, Some(Pos { x, y })) => x as isize + y as isize * row,
            (Key::PageUp, _) => -page,
            (Key::PageDown, _) => page,
            (Key::Tab | Key::BackTab, _) => {
                let turn = if key == Key::Tab { 1 } else { self.places.len() - 1 };
                let at = self.places.iter().position(|&place| place == self.place).unwrap_or(0);
                self.go_to(self.places[(at + turn) % self.places.len()], controls);
                0
            }
            _ => return false,
        };
        self.choose(self.chosen.saturating_add_signed(step), controls);
        true
    }

    pub fn act(&mut self, action: DialogAction, controls: &mut Controls<Action>) -> Option<Choice> {
        match action {
            DialogAction::Choose(index) => self.go_to(self.places[index], controls),
            DialogAction::Toggle => self.pastes = self.pastes.map(|pastes| !pastes),
            DialogAction::Pick(index) => {
                return self.take(self.shown.get(index)?.target.clone(), controls);
            }
            DialogAction::Submit => return self.submit(controls),
            DialogAction::Focus | DialogAction::Replace(_) => {}
        }
        None
    }

    /// Answers Enter. A path that is typed in full counts, even if the list does not show such files.
    fn submit(&mut self, controls: &mut Controls<Action>) -> Option<Choice> {
        let path = offers::typed_path(&self.folder, &self.typed);
        let is_meant = self.typed_parts().0.is_some() && self.chosen == 0 && path.exists();
        let target = match self.shown.get(self.chosen) {
            Some(offer) if !is_meant => offer.target.clone(),
            _ if self.typed.is_empty() => return None,
            _ if path.is_dir() => Target::Folder(path),
            _ => Target::Source(Source::File(path)),
        };
        self.take(target, controls)
    }

    fn take(&mut self, target: Target, controls: &mut Controls<Action>) -> Option<Choice> {
        match target {
            Target::Source(source) if self.pastes == Some(true) => Some(Choice::Paste(source)),
            Target::Source(source) => Some(Choice::Open(source)),
            Target::Folder(folder) => {
                self.folder = folder;
                self.go_to(Place::Folder, controls);
                None
            }
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_, Action>, window: Rect) {
        let mut room = ui.dialog(window, 800, 500, "Open");
        let action = |action: DialogAction| Action::Dialog(action);
        let current = if self.listed == self.folder { self.place } else { Place::Folder };
        let tabs = self.places.iter().enumerate().map(|(index, &place)| {
            let name = ["Saved", "Built in", "Folder"][place as usize];
            Button::new(name, action(DialogAction::Choose(index))).chosen(place == current)
        });
        ui.tabs(room, 72, &tabs.collect::<Vec<Button<'_, Action>>>());

        let mut line = room.cut_top(ui.px(theme::ROW));
        room.cut_top(ui.px(theme::GAP));
        if let Some(pastes) = self.pastes {
            let button = Button::new("Paste in", action(DialogAction::Toggle))
                .hinted("Ctrl+P")
                .switch(pastes);
            ui.button(line.cut_right(ui.button_width(button)), button);
            line.cut_right(ui.px(theme::GAP));
        }
        let prompt = match self.place {
            Place::Folder => format!("Search {}, or type a path", offers::shortened(&self.folder)),
            _ => "Search, or type a path".to_owned(),
        };
        ui.prompted_entry(line, 0, &prompt, action(DialogAction::Focus));
        self.draw_tiles(ui, room);
    }

    fn draw_tiles(&mut self, ui: &mut Ui<'_, Action>, room: Rect) {
        self.previews.begin_frame();
        self.columns = (room.width() / ui.px(TILE_WIDTH)).max(1) as usize;
        self.rows = (room.height() / ui.px(TILE_HEIGHT)).clamp(1, 3) as usize;
        let (columns, gap) = (self.columns, ui.px(theme::GAP / 2));
        let (count, height) =
            (self.shown.len().div_ceil(columns), room.height() / self.rows as i32);
        let list = ScrollList::new("offers", count, height);
        ui.scroll_list(room, list.showing(Some(self.chosen / columns)), |ui, row, strip| {
            // All tiles are of one size, as their pictures are.
            let width = (strip.width() + gap) / columns as i32 - gap;
            let mut strip = strip.padded(0, gap / 2);
            for (index, offer) in self.shown.iter().enumerate().skip(row * columns).take(columns) {
                let rect = strip.cut_left(width + gap).cut_left(width);
                // The keyboard chooses among the tiles while the field keeps the focus.
                let pick = Action::Dialog(DialogAction::Pick(index));
                ui.with_keyboard_reach(false, |ui| ui.list_line(rect, index == self.chosen, pick));
                draw_offer(ui, rect.inset(ui.px(theme::GAP)), offer, &mut self.previews);
            }
        });
        if self.shown.is_empty() && !self.is_listing() {
            let note = match &self.files.error {
                Some(error) if self.place == Place::Folder || self.listed != self.folder => {
                    error.sentence()
                }
                _ if !self.typed.is_empty() => "Nothing has such a name".to_owned(),
                _ => "Nothing yet. Whatever you change is saved here as you go".to_owned(),
            };
            ui.label(room, Label::BODY.colored(theme::DIM).centered(), &note);
        }
    }
}

fn draw_offer(ui: &mut Ui<'_, Action>, mut rect: Rect, offer: &Offer, previews: &mut Previews) {
    let caption = rect.cut_bottom(ui.px(16)).moved(Pos::new(0, ui.px(2)));
    match &offer.target {
        Target::Folder(_) => draw_folder(ui, rect),
        Target::Source(source) => {
            ui.list.fill(rect, theme::WELL);
            match previews.get(source, rect) {
                Some(Ok(Picture { image, length })) => {
                    ui.list.image(image.rect().moved(rect.corner()), image, Scaling::Crisp);
                    let mut bottom = rect.inset(ui.px(2)).cut_bottom(ui.px(20));
                    if let Some(length) = length {
                        ui.badge(&mut bottom, theme::DIM, length);
                    }
                }
                Some(Err(reason)) => ui.label(rect, Label::CAPTION.centered(), reason),
                None => {}
            }
        }
    }
    draw_caption(ui, caption, offer);
}

/// A long name is shortened in the middle, because its end often tells it from the next.
fn draw_caption(ui: &mut Ui<'_, Action>, mut rect: Rect, Offer { name, age, .. }: &Offer) {
    const ENDING_LETTERS: usize = 9;
    let label = Label::CAPTION.colored(theme::TEXT);
    let (start, end) = match (age, name.char_indices().nth_back(ENDING_LETTERS - 1)) {
        (Some(age), _) => (name.as_str(), format!(", {age}")),
        (None, Some((at, _))) => (&name[..at], name[at..].to_owned()),
        (None, None) => (name.as_str(), String::new()),
    };
    let whole = format!("{start}{end}");
    if ui.width(label, &whole) <= rect.width() {
        return ui.label(rect, label.centered(), &whole);
    }
    ui.label(rect.cut_right(ui.width(label, &end)), label, &end);
    ui.label(rect, label.aligned(Align::Right), start);
}

fn draw_folder(ui: &mut Ui<'_, Action>, rect: Rect) {
    let side = rect.height().min(ui.px(72));
    let mut icon = rect.centered(side, side * 3 / 4);
    let tab = { icon }.cut_top(side / 3).cut_left(side * 2 / 5);
    icon.cut_top(side / 10);
    ui.list.rounded(tab, ui.px(theme::RADIUS - 1), theme::LINE);
    ui.list.rounded(icon, ui.px(theme::RADIUS - 1), theme::DIM.faded(70).over(theme::LINE));
}
