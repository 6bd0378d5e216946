//! The views. Each is an observer of its own, and none of them knows any kind of object.

mod figures;
mod main_view;
mod roster;
mod sea_bed;
mod spotlight;
mod sprite_frames;
mod summary;

pub use main_view::MainView;
pub use roster::{Listing, Roster};
pub use sea_bed::picture;
pub use spotlight::Spotlight;
pub use summary::Summary;

use super::{Announcement, Census, Key, Look, Observer, Point, State, Tank};

/// The views that the user can attach and detach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewName {
    Main,
    Spotlight,
    Summary,
}

/// When a frame is drawn. All animation follows from this, so a rewind shows it exactly.
#[derive(Clone, Copy)]
pub struct Beat {
    pub tick: u64,
    /// See `Moment::tween`.
    pub tween: f64,
}

/// The attached views, which the model sees as one observer.
pub struct Views {
    pub main: Option<MainView>,
    pub spotlight: Option<Spotlight>,
    pub summary: Option<Summary>,
    /// The side panel's, which is always there.
    pub roster: Roster,
}

impl Default for Views {
    fn default() -> Self {
        Self {
            main: Some(MainView::default()),
            spotlight: None,
            summary: None,
            roster: Roster::default(),
        }
    }
}

/// A new view that has been told the whole state.
fn attached<V: Observer + Default>(tank: &Tank) -> V {
    let mut view = V::default();
    tank.announce(&mut view);
    view
}

fn toggle<V: Observer + Default>(view: &mut Option<V>, tank: &Tank) {
    *view = view.is_none().then(|| attached(tank));
}

impl Views {
    pub fn is_attached(&self, name: ViewName) -> bool {
        match name {
            ViewName::Main => self.main.is_some(),
            ViewName::Spotlight => self.spotlight.is_some(),
            ViewName::Summary => self.summary.is_some(),
        }
    }

    pub fn toggle(&mut self, name: ViewName, tank: &Tank) {
        match name {
            ViewName::Main => toggle(&mut self.main, tank),
            ViewName::Spotlight => toggle(&mut self.spotlight, tank),
            ViewName::Summary => toggle(&mut self.summary, tank),
        }
    }

    /// Starts every attached view afresh, after changes that none of them saw.
    pub fn restart(&mut self, tank: &Tank) {
        self.main = self.main.take().map(|_| attached(tank));
        self.spotlight = self.spotlight.take().map(|_| attached(tank));
        self.summary = self.summary.take().map(|_| attached(tank));
        self.roster = attached(tank);
    }
}

/// Passes each of these notifications on to every attached view.
macro_rules! pass_on {
    ($($method:ident($($argument:ident: $kind:ty),*);)*) => {$(
        #[inline]
        fn $method(&mut self, $($argument: $kind),*) {
            self.main.iter_mut().for_each(|view| view.$method($($argument),*));
            self.spotlight.iter_mut().for_each(|view| view.$method($($argument),*));
            self.summary.iter_mut().for_each(|view| view.$method($($argument),*));
            self.roster.$method($($argument),*);
        }
    )*};
}

impl Observer for Views {
    pass_on! {
        object_added(key: Key, object: &Announcement<'_>);
        location_changed(key: Key, location: Point);
        tick_began();
        sprite_changed(key: Key, look: Look);
        state_changed(key: Key, state: State);
        facing_changed(key: Key, facing: Point);
        destination_changed(key: Key, destination: Option<Point>);
        order_ignored(key: Key);
        objects_met(key: Key, other: Key);
        object_removed(key: Key);
        census_taken(census: &Census);
    }
}

/// What a view keeps about each object, in the order added.
struct ByKey<T>(Vec<Option<T>>);

impl<T> Default for ByKey<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByKey<T> {
    fn insert(&mut self, key: Key, value: T) {
        self.0.resize_with(self.0.len().max(key.index() + 1), || None);
        self.0[key.index()] = Some(value);
    }

    fn remove(&mut self, key: Key) -> Option<T> {
        self.0.get_mut(key.index())?.take()
    }

    fn get(&self, key: Key) -> Option<&T> {
        self.0.get(key.index())?.as_ref()
    }

    #[inline]
    fn update(&mut self, key: Key, change: impl FnOnce(&mut T)) {
        self.0.get_mut(key.index()).into_iter().flatten().next().map(change);
    }

    fn values(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.0.iter().flatten()
    }
}
