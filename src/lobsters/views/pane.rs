//! A view that is shown in a pane beneath the tank, as the spotlight and the summary are.

use crate::gfx::Rect;
use crate::lobsters::action::Action;
use crate::lobsters::model::{Key, Observer, Tank};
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
