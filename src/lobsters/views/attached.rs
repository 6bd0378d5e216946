//! The attached views, which the model sees as one observer.

use super::main_view::MainView;
use super::roster::Roster;
use super::spotlight::Spotlight;
use super::summary::Summary;
use super::view::{Pane, ViewKind, attached};
use crate::lobsters::action::{SPOTLIGHT, SUMMARY};
use crate::lobsters::model::{Announcement, Census, Key, Look, Observer, Point, State, Tank};

pub struct Views {
    pub main: Option<MainView>,
    pub panes: Vec<Pane>,
    /// The side panel's, which is always there.
    pub roster: Roster,
}

impl Views {
    /// A program's own views start attached.
    pub fn new(own: &[ViewKind]) -> Self {
        let mut panes = Vec::new();
        panes.insert(SPOTLIGHT, Pane::new(ViewKind::of::<Spotlight>("Spotlight"), false));
        panes.insert(SUMMARY, Pane::new(ViewKind::of::<Summary>("Summary").wide(), false));
        panes.extend(own.iter().map(|&kind| Pane::new(kind, true)));
        Self { main: Some(MainView::default()), panes, roster: Roster::default() }
    }

    pub fn toggle_main(&mut self, tank: &Tank) {
        self.main = self.main.is_none().then(|| attached(tank));
    }

    /// Starts every attached view afresh, after changes that none of them saw.
    pub fn restart(&mut self, tank: &Tank) {
        if self.main.take().is_some() {
            self.main = Some(attached(tank));
        }
        for pane in self.panes.iter_mut().filter(|pane| pane.is_attached()) {
            pane.attach(tank);
        }
        self.roster = attached(tank);
    }
}

/// Passes each of these notifications on to every attached view.
macro_rules! pass_on {
    ($($method:ident($($argument:ident: $kind:ty),*);)*) => {$(
        #[inline]
        fn $method(&mut self, $($argument: $kind),*) {
            if let Some(view) = &mut self.main {
                view.$method($($argument),*);
            }
            for pane in &mut self.panes {
                if let Some(view) = &mut pane.view {
                    view.$method($($argument),*);
                }
            }
            self.roster.$method($($argument),*);
        }
    )*};
}

impl Observer for Views {
    pass_on! {
        object_added(key: Key, object: &Announcement<'_>);
        location_changed(key: Key, location: Point);
        object_put(key: Key, location: Point);
        tick_began();
        sprite_changed(key: Key, look: Look);
        state_changed(key: Key, state: State);
        condition_changed(key: Key, condition: &'static str);
        facing_changed(key: Key, facing: Point);
        destination_changed(key: Key, destination: Option<Point>);
        order_ignored(key: Key);
        objects_met(key: Key, other: Key);
        object_removed(key: Key);
        census_taken(census: &Census);
    }
}
