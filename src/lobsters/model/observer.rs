//! What the model tells its views about objects, and objects about each other.

use serde::Serialize;

use super::geometry::Point;
use super::look::{Census, Look, State};
use super::objects::Key;

/// An object's whole state, as told to a view that has not seen it before.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Announcement<'a> {
    /// The name by which commands know it.
    pub id: &'a str,
    /// Its type name, such as `simple_lobster`.
    pub kind: &'static str,
    /// Its kind in one short word, such as `Simple`.
    pub label: &'static str,
    /// The centre of its sprite.
    pub location: Point,
    /// How to draw it.
    pub look: Look,
    /// What it is doing. Structures have a `condition` instead.
    pub state: Option<State>,
    /// A structure's state in one word, such as `ripe`.
    pub condition: Option<&'static str>,
    /// The way it faces, as a unit vector.
    pub facing: Point,
    /// Where it is going, if anywhere.
    pub destination: Option<Point>,
    /// What sets it apart from others of its kind, if anything does.
    pub profile: Option<&'a Profile>,
}

impl Announcement<'_> {
    pub(crate) fn is_agent(&self) -> bool {
        self.state.is_some()
    }

    /// An agent's state or a structure's condition.
    pub(crate) fn status(&self) -> &'static str {
        self.state.map(State::name).or(self.condition).unwrap_or_default()
    }
}

/// The facts about one individual. The spotlight and `--json` show them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Profile {
    /// Its parent's ID, unless a command added it.
    pub parent: Option<String>,
    /// How many ancestors it has.
    pub generation: u32,
    /// The ticks that it has lived.
    pub age: u32,
    /// From 0, starved, to 1.
    pub energy: f64,
    /// Units a tick, when it is in no hurry.
    pub speed: f64,
    /// Multiplies the scale of its look. Each new value costs new poses, so change it in steps.
    pub size: f64,
    /// Becomes the [`hue`](super::Look::hue) of its look.
    pub hue: u16,
}

/// What an object learns of another when the two meet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Acquaintance {
    /// Its handle.
    pub key: Key,
    /// Its type name, such as `simple_lobster`.
    pub kind: &'static str,
    /// Where it is.
    pub location: Point,
    /// Whether it is an agent, and not a structure.
    pub is_agent: bool,
}

/// Something that is told of each change in a [`Tank`](super::Tank), and only of real changes.
///
/// Two methods are required. The rest do nothing by default, so a view keeps working when the
/// model learns to tell more.
#[allow(unused_variables)]
pub trait Observer {
    /// An object was added, or was already there when this observer was attached.
    fn object_added(&mut self, key: Key, object: &Announcement<'_>);

    /// An object is now at `location`.
    fn location_changed(&mut self, key: Key, location: Point);

    /// An object was picked up and set down at `location`. A view that smooths motion should not
    /// show it on its way there.
    fn object_put(&mut self, key: Key, location: Point) {
        self.location_changed(key, location);
    }

    /// A tick is about to change things. Between ticks, only commands do.
    fn tick_began(&mut self) {}

    /// An object is now drawn differently.
    fn sprite_changed(&mut self, key: Key, look: Look) {}

    /// An agent is now doing something else.
    fn state_changed(&mut self, key: Key, state: State) {}

    /// A structure is now in another state.
    fn condition_changed(&mut self, key: Key, condition: &'static str) {}

    /// An agent turned. `facing` is a unit vector.
    fn facing_changed(&mut self, key: Key, facing: Point) {}

    /// An agent set out for somewhere, or stopped.
    fn destination_changed(&mut self, key: Key, destination: Option<Point>) {}

    /// An agent slept through an order.
    fn order_ignored(&mut self, key: Key) {}

    /// An object has come to touch `other`. Called once for each of the two.
    fn objects_met(&mut self, key: Key, other: Key) {}

    /// An object is gone. Its key is never used again.
    fn object_removed(&mut self, key: Key) {}

    /// The agents were counted, as they are every few ticks.
    fn census_taken(&mut self, census: &Census) {}
}

/// The observer for when nobody is watching.
impl Observer for () {
    fn object_added(&mut self, _: Key, _: &Announcement<'_>) {}

    fn location_changed(&mut self, _: Key, _: Point) {}
}
