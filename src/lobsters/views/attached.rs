//! The attached views, which the model sees as one observer.

use super::pane::{Pane, ViewKind};
use super::spotlight::SPOTLIGHT;
use super::summary::SUMMARY;
use super::tank_view::TankView;
use crate::lobsters::model::{Announcement, Census, Key, Look, Observer, Point, State, Tank};

#[derive(Default)]
pub struct Views {
    pub tank: TankView,
    /// Whether the user has switched the tank's view off, to give the panes its room.
    pub is_tank_hidden: bool,
    /// The spotlight, the summary, and then a program's own views.
    pub panes: Vec<Pane>,
}

impl Views {
    /// A program's own views start attached.
    pub fn new(own: &[ViewKind]) -> Self {
        let built_in = [SPOTLIGHT, SUMMARY];
        let mut panes = Vec::from(built_in.map(|kind| Pane { kind, view: None }));
        panes.extend(own.iter().map(|&kind| Pane { kind, view: Some((kind.make)()) }));
        Self { panes, ..Self::default() }
    }

    /// Empty views for a new run, with the same ones attached.
    pub fn renewed(&self) -> Self {
        let renewed = |it: &Pane| Pane { view: it.is_attached().then(it.kind.make), ..*it };
        Self { panes: self.panes.iter().map(renewed).collect(), ..Self::default() }
    }

    pub fn has_pane(&self) -> bool {
        self.panes.iter().any(Pane::is_attached)
    }

    /// Replaces every attached view by a new one, after changes that none of them saw.
    pub fn restart(&mut self, tank: &Tank) {
        self.tank = TankView::default();
        tank.announce(&mut self.tank);
        for pane in self.panes.iter_mut().filter(|pane| pane.is_attached()) {
            pane.attach(tank);
        }
    }
}

/// Passes each of these notifications on to every attached view.
macro_rules! pass_on {
    ($($method:ident($($argument:ident: $kind:ty),*);)*) => {$(
        #[inline]
        fn $method(&mut self, $($argument: $kind),*) {
            self.tank.$method($($argument),*);
            for pane in &mut self.panes {
                if let Some(view) = &mut pane.view {
                    view.$method($($argument),*);
                }
            }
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
