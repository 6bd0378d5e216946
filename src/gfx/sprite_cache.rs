//! Keeps each pose of a sprite ready to draw, within a budget.

use super::chunks::Chunks;
use super::hash::FastMap;
use super::image::Image;
use super::pose::Pose;
use super::sprite::Sprite;

/// A pose drawn within this many frames is likely to be drawn again, as an animation's are.
const RECENT_FRAMES: u64 = 60;

/// A sprite's PNG, halved so many times.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Source {
    sprite: Sprite,
    halvings: u32,
}

/// When something was last used, and what it costs to keep.
#[derive(Clone, Copy)]
struct Usage {
    frame: u64,
    /// Counts the cache's uses, so that those within one frame have an order too.
    order: u64,
    bytes: usize,
}

struct Cached<T> {
    value: T,
    usage: Usage,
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
    uses: u64,
}

impl SpriteCache {
    /// Beyond this many bytes, the cache keeps only what recent frames have drawn.
    pub const USUAL: usize = 12 << 20;
    /// Beyond this many bytes, the cache drops recently drawn poses too.
    pub const BUDGET: usize = 24 << 20;
    /// Eviction sorts the whole cache, so it is done only after growing by this much.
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
        self.uses += 1;
        let now = |bytes: usize| Usage { frame: self.frame, order: self.uses, bytes };
        let cached = self.poses.entry(pose).or_insert_with(|| {
            let key = Source { sprite: pose.sprite, halvings: pose.halvings() };
            let source = self.sources.entry(key).or_insert_with(|| {
                let image = (0..key.halvings).fold(key.sprite.decode(), |image, _| image.halved());
                let bytes = size_of_val(image.pixels());
                self.bytes += bytes;
                Cached { value: image, usage: now(bytes) }
            });
            source.usage = now(source.usage.bytes);

            let chunks = Chunks::new(&pose.render(&source.value));
            let bytes = chunks.bytes() + size_of::<(Pose, Cached<Chunks>)>();
            self.bytes += bytes;
            Cached { value: chunks, usage: now(bytes) }
        });
        cached.usage = now(cached.usage.bytes);
        &cached.value
    }

    /// Drops what has gone unused for longest.
    fn evict(&mut self) {
        let poses = self.poses.values().map(|cached| cached.usage);
        let mut usages: Vec<Usage> =
            poses.chain(self.sources.values().map(|cached| cached.usage)).collect();
        usages.sort_unstable_by_key(|usage| usage.order);
        let (mut bytes, mut last_dropped) = (self.bytes, 0);
        for usage in usages {
            let is_recent = self.frame - usage.frame < RECENT_FRAMES;
            if bytes + Self::STEP <= if is_recent { Self::BUDGET } else { Self::USUAL } {
                break;
            }
            bytes -= usage.bytes;
            last_dropped = usage.order;
        }
        self.poses.retain(|_, cached| cached.usage.order > last_dropped);
        self.sources.retain(|_, cached| cached.usage.order > last_dropped);
        self.bytes = bytes;
        self.bytes_after_eviction = self.bytes;
    }

    /// The memory in use.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
