//! What an object is doing and how it looks, in terms that hold for every kind, and a count by state.

use std::fmt;

use crate::gfx::Sprite;

/// What an agent is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// Standing, with nowhere to go.
    Idle,
    /// On its way to a destination.
    Moving,
    /// Asleep for good: it ignores orders and cannot be pushed.
    Asleep,
    /// Eating from a structure.
    Eating,
    /// Resting for a while.
    Resting,
}

impl State {
    /// Every state, each at the index `state as usize`.
    pub(crate) const ALL: [Self; 5] =
        [Self::Idle, Self::Moving, Self::Asleep, Self::Eating, Self::Resting];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Moving => "moving",
            Self::Asleep => "asleep",
            Self::Eating => "eating",
            Self::Resting => "resting",
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How a sprite is animated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// Not at all.
    Still,
    /// With a walk cycle.
    Walk,
    /// With working claws.
    Eat,
    /// As dozing.
    Sleep,
}

/// All that a view needs to draw an object without knowing its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// The image's name.
    pub sprite: &'static str,
    /// Units of sea bed for each pixel of the image.
    pub scale: f64,
    /// How the image is animated.
    pub motion: Motion,
    /// How far the image's colours are turned round the colour wheel, in degrees.
    pub hue: u16,
}

impl Look {
    /// `sprite`, facing right, with `scale` units of sea bed to each of its pixels.
    ///
    /// An agent is animated if there are also sprites named `NAME-walk0` to `NAME-walk3`, or
    /// `NAME-eat0` and `NAME-eat1`.
    pub fn new(sprite: Sprite, scale: f64) -> Self {
        Self { sprite: sprite.name(), scale, motion: Motion::Still, hue: 0 }
    }

    /// The same sprite, with the motion that shows `state`.
    pub(super) fn showing(self, state: State) -> Self {
        let motion = match state {
            State::Idle => Motion::Still,
            State::Moving => Motion::Walk,
            State::Eating => Motion::Eat,
            State::Asleep | State::Resting => Motion::Sleep,
        };
        Self { motion, ..self }
    }
}

/// How many agents were in each state at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census([u32; State::ALL.len()]);

impl Census {
    /// The ticks from one census to the next.
    pub(crate) const INTERVAL: u64 = 5;

    pub(super) fn of(states: impl Iterator<Item = State>) -> Self {
        let mut census = Self::default();
        states.for_each(|state| census.0[state as usize] += 1);
        census
    }

    /// How many agents were in `state`.
    pub fn count(&self, state: State) -> u32 {
        self.0[state as usize]
    }
}
