//! The list of objects in the side panel. It is also how the controller learns an object's ID.

use super::by_key::ByKey;
use crate::gfx::Rect;
use crate::lobsters::action::Action;
use crate::lobsters::model::{Announcement, Key, Observer, Point, State};
use crate::ui::{Align, Label, Ui, theme};

pub struct Listing {
    pub id: Box<str>,
    label: &'static str,
    /// Only an agent has one.
    pub state: Option<State>,
    /// An agent's state, or a structure's condition.
    pub status: &'static str,
    pub location: Point,
    pub destination: Option<Point>,
}

impl Listing {
    pub fn is_agent(&self) -> bool {
        self.state.is_some()
    }
}

/// It lists the agents and then the structures, each in the order added, which is that of their keys.
#[derive(Default)]
pub struct Roster {
    listings: ByKey<Listing>,
    agents: Vec<Key>,
    structures: Vec<Key>,
}

impl Observer for Roster {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        let Announcement { id, label, state, location, destination, .. } = *object;
        let status = object.status();
        let listing = Listing { id: id.into(), label, state, status, location, destination };
        self.listings.insert(key, listing);
        if state.is_some() { &mut self.agents } else { &mut self.structures }.push(key);
    }

    #[inline]
    fn location_changed(&mut self, key: Key, location: Point) {
        self.listings.update(key, |listing| listing.location = location);
    }

    fn state_changed(&mut self, key: Key, state: State) {
        self.listings.update(key, |listing| {
            listing.state = Some(state);
            listing.status = state.name();
        });
    }

    fn condition_changed(&mut self, key: Key, condition: &'static str) {
        self.listings.update(key, |listing| listing.status = condition);
    }

    fn destination_changed(&mut self, key: Key, destination: Option<Point>) {
        self.listings.update(key, |listing| listing.destination = destination);
    }

    fn object_removed(&mut self, key: Key) {
        self.listings.remove(key);
        for keys in [&mut self.agents, &mut self.structures] {
            if let Ok(index) = keys.binary_search(&key) {
                keys.remove(index);
            }
        }
    }
}

impl Roster {
    pub const LINE_HEIGHT: i32 = 18;

    pub fn get(&self, key: Key) -> Option<&Listing> {
        self.listings.get(key)
    }

    pub fn len(&self) -> usize {
        self.agents.len() + self.structures.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn agent_count(&self) -> usize {
        self.agents.len()
    }

    /// Where an object stands in the list.
    pub fn line_of(&self, key: Key) -> Option<usize> {
        let structure = || Some(self.agents.len() + self.structures.binary_search(&key).ok()?);
        self.agents.binary_search(&key).ok().or_else(structure)
    }

    /// The agent `step` lines below `key`, going round. From no agent, that is the first or last.
    pub fn agent_after(&self, key: Option<Key>, step: isize) -> Option<Key> {
        let line = key.and_then(|key| self.agents.binary_search(&key).ok());
        let next = line.map_or(step.min(0), |line| line as isize + step);
        Some(self.agents[next.checked_rem_euclid(self.agents.len() as isize)? as usize])
    }

    /// Draws as many lines as fit, from line `first`.
    pub fn draw(
        &self,
        ui: &mut Ui<'_, Action>,
        mut rect: Rect,
        first: usize,
        selected: Option<Key>,
    ) {
        let lines = (rect.height() / ui.px(Self::LINE_HEIGHT)) as usize;
        if self.len() > lines {
            self.draw_scroll_bar(ui, rect, first, lines);
        }
        for &key in self.agents.iter().chain(&self.structures).skip(first).take(lines) {
            let Some(listing) = self.get(key) else { continue };
            let line = rect.cut_top(ui.px(Self::LINE_HEIGHT));
            ui.list_line(line, selected == Some(key), Action::Select(key));
            draw_listing(ui, line.padded(ui.px(theme::GAP / 2), 0), listing);
        }
    }

    /// It lies in the panel's margin.
    fn draw_scroll_bar(&self, ui: &mut Ui<'_, Action>, rect: Rect, first: usize, lines: usize) {
        let share = |count: usize| (rect.height() as usize * count / self.len()) as i32;
        let track = Rect::new(rect.right() + ui.px(3), rect.top(), ui.px(3), rect.height());
        let height = share(lines).max(ui.px(8));
        let top = track.top() + share(first).min(track.height() - height);
        ui.list.fill(track, theme::WELL);
        ui.list.fill(Rect::new(track.left(), top, track.width(), height), theme::DIM);
    }
}

/// The kinds stand in a column, but a long ID pushes its own aside as far as there is room.
fn draw_listing(ui: &mut Ui<'_, Action>, mut line: Rect, listing: &Listing) {
    let Listing { id, label, status, .. } = listing;
    let width = |text| ui.width(Label::CAPTION, text) + ui.px(theme::GAP);
    let (status_width, column) = (width(status), line.width() - ui.px(104));
    let spare = (line.width() - status_width - width(label)).max(ui.px(40));
    let id_width = width(id).max(column).min(spare);
    ui.label(line.cut_right(status_width), Label::CAPTION.aligned(Align::Right), status);
    let id_room = line.cut_left(id_width).cut_left(id_width - ui.px(theme::GAP));
    ui.label(id_room, Label::CAPTION.colored(theme::TEXT), id);
    ui.label(line, Label::CAPTION, label);
}
