//! Keeps each pose of a sprite ready to draw, within a fixed budget.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::chunks::Chunks;
use super::damage::Mixer;
use super::image::Image;
use super::sprite::{Pose, Sprite};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Source {
    sprite: Sprite,
    halvings: u32,
}

/// Sprites that have been decoded, scaled and cut into chunks.
#[derive(Default)]
pub struct SpriteCache {
    poses: HashMap<Pose, Chunks, BuildHasherDefault<Mixer>>,
    /// A walking sprite needs many poses of one PNG, and decoding costs more than resampling.
    sources: HashMap<Source, Image>,
    bytes: usize,
}

impl SpriteCache {
    /// Once it holds this many bytes the cache starts over. The next frame refills what is in use,
    /// which is simpler than tracking ages and costs a few milliseconds once in a long zoom.
    pub const BUDGET: usize = 24 << 20;

    /// The chunks of `pose`, made now if this is its first use.
    pub fn get(&mut self, pose: Pose) -> &Chunks {
        if self.bytes > Self::BUDGET && !self.poses.contains_key(&pose) {
            *self = Self::default();
        }
        self.poses.entry(pose).or_insert_with(|| {
            let key = Source { sprite: pose.sprite, halvings: pose.halvings() };
            let source = self.sources.entry(key).or_insert_with(|| {
                let source = (0..key.halvings).fold(key.sprite.decode(), |image, _| image.halved());
                self.bytes += size_of_val(source.pixels());
                source
            });
            let chunks = Chunks::new(&pose.render(source));
            self.bytes += chunks.bytes() + size_of::<(Pose, Chunks)>();
            chunks
        })
    }

    /// The memory in use.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
