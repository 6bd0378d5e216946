//! Finds the sprites for a look, once for each look and not for each lobster.

use crate::gfx::{Pose, Sprite};
use crate::lobsters::{Look, Motion};

/// Every animation repeats after this many ticks.
pub const FRAMES: usize = 4;

/// A look's place in its sprite_frames.
pub type Costume = usize;

#[derive(Default)]
pub struct SpriteFrames(Vec<(Look, [Option<Sprite>; FRAMES])>);

impl SpriteFrames {
    pub fn costume(&mut self, look: Look) -> Costume {
        self.0.iter().position(|(known, _)| *known == look).unwrap_or_else(|| {
            self.0.push((look, std::array::from_fn(|frame| sprite(look, frame))));
            self.0.len() - 1
        })
    }

    pub fn motion(&self, costume: Costume) -> Motion {
        self.0[costume].0.motion
    }

    /// Each costume's frames at this zoom, upright.
    pub fn poses(&self, zoom: f64) -> Vec<[Option<Pose>; FRAMES]> {
        let sized = |(look, frames): &(Look, [Option<Sprite>; FRAMES])| {
            frames.map(|sprite| Some(sprite?.scaled(look.scale * zoom)))
        };
        self.0.iter().map(sized).collect()
    }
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
