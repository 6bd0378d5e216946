//! Keeps each pose of a sprite ready to draw, within a budget.

use super::FastMap;
use super::chunks::Chunks;
use super::image::Image;
use super::pose::Pose;
use super::sprite::Sprite;

/// A pose drawn within about this many frames is likely to be drawn again, as an animation's are.
const RECENT_FRAMES: u64 = 60;

/// A sprite's PNG, halved so many times.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Source {
    sprite: Sprite,
    halvings: u32,
}

struct Cached<T> {
    value: T,
    bytes: usize,
    /// The frame in which the value was last used.
    frame: u64,
}

/// Sprites that have been decoded, scaled and cut into chunks.
#[derive(Default)]
pub struct SpriteCache {
    poses: FastMap<Pose, Cached<Chunks>>,
    /// A walking sprite needs many poses of one PNG, and decoding costs as much as resampling.
    sources: FastMap<Source, Cached<Image>>,
    bytes: usize,
    bytes_after_eviction: usize,
    frame: u64,
}

impl SpriteCache {
    /// Beyond this many bytes, the cache keeps only what recent frames have drawn.
    pub const USUAL: usize = 12 << 20;
    /// Beyond this many bytes, the cache drops recently drawn poses too.
    pub const BUDGET: usize = 24 << 20;
    /// Eviction walks the whole cache, so it is done only after growing by this much.
    const STEP: usize = 1 << 20;

    /// Notes that another frame begins.
    pub fn next_frame(&mut self) {
        self.frame += 1;
    }

    /// The chunks of `pose`, made now if they are not cached. They leave out its tint, so a sprite
    /// that fades is not resampled at each frame.
    pub fn get(&mut self, pose: Pose) -> &Chunks {
        let pose = pose.untinted();
        if self.bytes > self.bytes_after_eviction + Self::STEP && !self.poses.contains_key(&pose) {
            self.evict();
        }
        let cached = self.poses.entry(pose).or_insert_with(|| {
            let key = Source { sprite: pose.sprite, halvings: pose.halvings() };
            let source = self.sources.entry(key).or_insert_with(|| {
                let image = (0..key.halvings).fold(key.sprite.decode(), |image, _| image.halved());
                let bytes = size_of_val(image.pixels()) + size_of::<(Source, Cached<Image>)>();
                self.bytes += bytes;
                Cached { value: image, bytes, frame: 0 }
            });
            source.frame = self.frame;

            let chunks = Chunks::new(&pose.render(&source.value));
            let bytes = chunks.bytes() + size_of::<(Pose, Cached<Chunks>)>();
            self.bytes += bytes;
            Cached { value: chunks, bytes, frame: 0 }
        });
        cached.frame = self.frame;
        &cached.value
    }

    /// Lowers the age limit, and drops whatever is older, until there is room.
    fn evict(&mut self) {
        let mut max_age = 100 * RECENT_FRAMES;
        let limit = |age: u64| if age > RECENT_FRAMES { Self::USUAL } else { Self::BUDGET };
        while self.bytes + Self::STEP > limit(max_age) {
            max_age = max_age * 3 / 4;
            self.poses.retain(|_, cached| self.frame - cached.frame < max_age);
            self.sources.retain(|_, cached| self.frame - cached.frame < max_age);
            let poses = self.poses.values().map(|cached| cached.bytes);
            self.bytes = poses.chain(self.sources.values().map(|cached| cached.bytes)).sum();
        }
        self.bytes_after_eviction = self.bytes;
    }

    /// The memory in use.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
