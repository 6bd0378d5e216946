//! Keeps each pose of a sprite ready to draw, within a fixed budget.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::chunks::Chunks;
use super::image::Image;
use super::mixer::Mixer;
use super::pose::Pose;
use super::sprite::Sprite;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Source {
    sprite: Sprite,
    halvings: u32,
}

struct Prepared {
    chunks: Chunks,
    last_use: u64,
}

impl Prepared {
    fn bytes(&self) -> usize {
        self.chunks.bytes() + size_of::<(Pose, Self)>()
    }
}

/// Sprites that have been decoded, scaled and cut into chunks.
#[derive(Default)]
pub struct SpriteCache {
    poses: HashMap<Pose, Prepared, BuildHasherDefault<Mixer>>,
    /// A walking sprite needs many poses of one PNG, and decoding costs as much as resampling.
    sources: HashMap<Source, Image, BuildHasherDefault<Mixer>>,
    bytes: usize,
    uses: u64,
}

impl SpriteCache {
    /// Once it holds this many bytes, it makes room.
    pub const BUDGET: usize = 24 << 20;

    /// The chunks of `pose`, made now if this is its first use.
    pub fn get(&mut self, pose: Pose) -> &Chunks {
        if self.bytes > Self::BUDGET && !self.poses.contains_key(&pose) {
            self.make_room();
        }
        let prepared = self.poses.entry(pose).or_insert_with(|| {
            let key = Source { sprite: pose.sprite, halvings: pose.halvings() };
            let source = self.sources.entry(key).or_insert_with(|| {
                let source = (0..key.halvings).fold(key.sprite.decode(), |image, _| image.halved());
                self.bytes += size_of_val(source.pixels());
                source
            });
            let prepared = Prepared { chunks: Chunks::new(&pose.render(source)), last_use: 0 };
            self.bytes += prepared.bytes();
            prepared
        });
        self.uses += 1;
        prepared.last_use = self.uses;
        &prepared.chunks
    }

    /// Keeps about what the last frame or two needed, or nothing if even that is too much.
    fn make_room(&mut self) {
        const RECENT_USES: u64 = 200;
        self.poses.retain(|_, prepared| self.uses - prepared.last_use < RECENT_USES);
        let sources = self.sources.values().map(|source| size_of_val(source.pixels()));
        self.bytes = sources.chain(self.poses.values().map(Prepared::bytes)).sum();
        if self.bytes > Self::BUDGET / 4 * 3 {
            *self = Self::default();
        }
    }

    /// The memory in use.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
