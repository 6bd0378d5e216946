//! The list of lobsters in the side panel. It is also how the controller learns an object's ID.

use super::ByKey;
use crate::gfx::Rect;
use crate::lobsters::{Announcement, Key, Observer, Point, State};
use crate::ui::{Align, Label, Ui, theme};

pub struct Listing {
    pub id: Box<str>,
    pub location: Point,
    /// Structures have none.
    pub state: Option<State>,
    pub destination: Option<Point>,
}

#[derive(Default)]
pub struct Roster {
    listings: ByKey<Listing>,
    /// In the order added, which is that of their keys.
    agents: Vec<Key>,
}

impl Observer for Roster {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        let Announcement { id, location, state, destination, .. } = *object;
        self.listings.insert(key, Listing { id: id.into(), location, state, destination });
        self.agents.extend(state.map(|_| key));
    }

    #[inline]
    fn location_changed(&mut self, key: Key, location: Point) {
        self.listings.update(key, |listing| listing.location = location);
    }

    fn state_changed(&mut self, key: Key, state: State) {
        self.listings.update(key, |listing| listing.state = Some(state));
    }

    fn destination_changed(&mut self, key: Key, destination: Option<Point>) {
        self.listings.update(key, |listing| listing.destination = destination);
    }

    fn object_removed(&mut self, key: Key) {
        self.listings.remove(key);
        self.line_of(key).map(|line| self.agents.remove(line));
    }
}

impl Roster {
    pub const LINE_HEIGHT: i32 = 18;

    pub fn get(&self, key: Key) -> Option<&Listing> {
        self.listings.get(key)
    }

    pub fn agents(&self) -> &[Key] {
        &self.agents
    }

    /// Where an agent stands in the list.
    pub fn line_of(&self, key: Key) -> Option<usize> {
        self.agents.binary_search(&key).ok()
    }

    /// Draws as many lines as fit, from line `first`. A click on one does `select`.
    pub fn draw<A: Copy + PartialEq>(
        &self,
        ui: &mut Ui<'_, A>,
        mut rect: Rect,
        first: usize,
        selected: Option<Key>,
        select: fn(Key) -> A,
    ) {
        let lines = (rect.height() / ui.px(Self::LINE_HEIGHT)) as usize;
        if self.agents.len() > lines {
            // A scroll bar, in the panel's margin.
            let share = |count: usize| (rect.height() as usize * count / self.agents.len()) as i32;
            let (track, height) = (
                Rect::new(rect.right() + ui.px(3), rect.top(), ui.px(3), rect.height()),
                share(lines).max(ui.px(8)),
            );
            let top = track.top() + share(first).min(track.height() - height);
            ui.list.fill(track, theme::WELL);
            ui.list.fill(Rect::new(track.left(), top, track.width(), height), theme::DIM);
        }
        for &key in self.agents.iter().skip(first).take(lines) {
            let Some(Listing { id, location, state: Some(state), .. }) = self.get(key) else {
                continue;
            };
            let line = rect.cut_top(ui.px(Self::LINE_HEIGHT));
            ui.list_line(line, selected == Some(key), select(key));
            let mut line = line.padded(ui.px(theme::GAP / 2), 0);
            let place = format!("{}, {}", location.x.round() as i64, location.y.round() as i64);
            ui.label(
                line.cut_right(ui.px(48)),
                Label::CAPTION.aligned(Align::Right),
                &state.to_string(),
            );
            let width = ui.width(Label::CAPTION, &place).min(line.width() * 2 / 3);
            ui.label(line.cut_right(width), Label::CAPTION, &place);
            line.cut_right(ui.px(theme::GAP));
            ui.label(line, Label::CAPTION.colored(theme::TEXT), id);
        }
    }
}
