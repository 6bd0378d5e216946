//! The views that can be attached, each in a pane beneath the tank. The model sees them and the
//! tank's own view as one observer.

use super::spotlight::SPOTLIGHT;
use super::summary::SUMMARY;
use super::tank_view::TankView;
use crate::gfx::Rect;
use crate::lobsters::action::Action;
use crate::lobsters::model::{Announcement, Census, Key, Look, Observer, Point, State, Tank};
use crate::ui::Ui;

/// When a frame is drawn. If all animation follows from this, a rewind shows it exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ViewMoment {
    /// The playhead's tick.
    pub tick: u64,
    /// See [`Moment::tween`](crate::Moment::tween).
    pub tween: f64,
    /// Whether time is passing.
    pub is_running: bool,
    /// The object that the user has selected.
    pub selected: Option<Key>,
    pub(crate) dragged: Option<Key>,
    pub(crate) is_lagoon: bool,
}

/// An observer that can be shown in the window.
///
/// A new one is made, and told the whole state, when it is attached and after each rewind.
pub trait View: Observer + 'static {
    /// Draws it on the dark ground of `rect`. Nothing outside that shows.
    fn draw(&self, ui: &mut Ui<'_, impl Copy + PartialEq>, rect: Rect, moment: ViewMoment);
}

/// A view of any type, in a form that can be boxed. The built-in ones may also read the tank.
pub trait AnyView: Observer {
    fn draw(&self, ui: &mut Ui<'_, Action>, rect: Rect, moment: ViewMoment, tank: &Tank);
}

impl<V: View> AnyView for V {
    fn draw(&self, ui: &mut Ui<'_, Action>, rect: Rect, moment: ViewMoment, _: &Tank) {
        View::draw(self, ui, rect, moment);
    }
}

/// One type of view: its name on its button, and how to make one.
#[derive(Clone, Copy, Debug)]
pub struct ViewKind {
    pub(super) title: &'static str,
    /// Its width, relative to that of other panes.
    pub(crate) share: i32,
    pub(super) make: fn() -> Box<dyn AnyView>,
}

impl ViewKind {
    /// The views that start as `V::default()`. `title` is one short word.
    pub const fn of<V: View + Default>(title: &'static str) -> Self {
        Self { title, share: 1, make: || Box::new(V::default()) }
    }

    /// The same, with twice the usual width beside other views.
    pub const fn wide(self) -> Self {
        Self { share: 2, ..self }
    }
}

/// The place of a view that the user can attach and detach.
pub struct Pane {
    pub(crate) kind: ViewKind,
    pub(super) view: Option<Box<dyn AnyView>>,
}

impl Pane {
    pub fn is_attached(&self) -> bool {
        self.view.is_some()
    }

    pub fn toggle(&mut self, tank: &Tank) {
        if self.view.take().is_none() {
            self.attach(tank);
        }
    }

    /// Makes a new view, and tells it the whole state.
    pub(super) fn attach(&mut self, tank: &Tank) {
        tank.announce(self.view.insert((self.kind.make)()).as_mut());
    }
}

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
