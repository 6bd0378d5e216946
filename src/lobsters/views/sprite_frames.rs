//! Finds the sprites for a look, once for each look and not for each lobster.

use crate::gfx::{Pos, Pose, Sprite};
use crate::lobsters::model::{Look, Motion};

/// Every animation repeats after this many ticks.
pub const FRAMES: usize = 4;

/// A look's place in its `SpriteFrames`.
pub type LookIndex = usize;

#[derive(Default)]
pub struct SpriteFrames(Vec<(Look, [Option<Sprite>; FRAMES])>);

impl SpriteFrames {
    /// Looks that differ only in hue share an index, which keeps the list short.
    pub fn index_of(&mut self, look: Look) -> LookIndex {
        let look = Look { hue: 0, ..look };
        self.0.iter().position(|(known, _)| *known == look).unwrap_or_else(|| {
            self.0.push((look, std::array::from_fn(|frame| sprite(look, frame))));
            self.0.len() - 1
        })
    }

    pub fn motion(&self, index: LookIndex) -> Motion {
        self.0[index].0.motion
    }

    /// One look's frames at this zoom, upright.
    pub fn poses_of(&self, index: LookIndex, zoom: f64) -> [Option<Pose>; FRAMES] {
        let (look, frames) = self.0[index];
        frames.map(|sprite| Some(sprite?.scaled(look.scale * zoom)))
    }

    /// The same for every look.
    pub fn poses(&self, zoom: f64) -> Vec<[Option<Pose>; FRAMES]> {
        (0..self.0.len()).map(|index| self.poses_of(index, zoom)).collect()
    }
}

/// The longer side of an upright pose, in pixels.
pub fn length(pose: Pose) -> i32 {
    let bounds = pose.bounds(Pos::default());
    bounds.width().max(bounds.height())
}

/// Frames are named `NAME-walk0` to `NAME-walk3`, and `NAME-eat0` and `NAME-eat1`. A sprite that
/// has none simply does not animate.
fn sprite(look: Look, frame: usize) -> Option<Sprite> {
    let animated = match look.motion {
        Motion::Walk => Sprite::named(&format!("{}-walk{frame}", look.sprite)),
        Motion::Eat => Sprite::named(&format!("{}-eat{}", look.sprite, frame / 2)),
        Motion::Still | Motion::Sleep => None,
    };
    animated.or_else(|| Sprite::named(look.sprite))
}
