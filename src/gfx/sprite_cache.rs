//! Keeps each pose of a sprite ready to draw, within a budget.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::chunks::Chunks;
use super::image::Image;
use super::mixer::Mixer;
use super::pose::Pose;
use super::sprite::Sprite;

/// What was drawn within this many frames is likely to be wanted again, as a walk's steps are.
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

struct Kept<T> {
    value: T,
    usage: Usage,
}

type Map<K, T> = HashMap<K, Kept<T>, BuildHasherDefault<Mixer>>;

/// Sprites that have been decoded, scaled and cut into chunks.
#[derive(Default)]
pub struct SpriteCache {
    poses: Map<Pose, Chunks>,
    /// A walking sprite needs many poses of one PNG, and decoding costs as much as resampling.
    sources: Map<Source, Image>,
    bytes: usize,
    /// How many bytes were left when room was last made.
    kept_bytes: usize,
    frame: u64,
    uses: u64,
}

impl SpriteCache {
    /// Beyond this many bytes, it keeps only what recent frames have drawn.
    pub const USUAL: usize = 12 << 20;
    /// Beyond this many, it drops even that.
    pub const BUDGET: usize = 24 << 20;
    /// Making room sorts all that is kept, so it is done only after growing by this much.
    const STEP: usize = 1 << 20;

    /// Notes that another frame begins.
    pub fn next_frame(&mut self) {
        self.frame += 1;
    }

    /// The chunks of `pose`, made now if they are not at hand.
    pub fn get(&mut self, pose: Pose) -> &Chunks {
        if self.bytes > self.kept_bytes + Self::STEP && !self.poses.contains_key(&pose) {
            self.make_room();
        }
        self.uses += 1;
        let now = |bytes: usize| Usage { frame: self.frame, order: self.uses, bytes };
        let kept = self.poses.entry(pose).or_insert_with(|| {
            let key = Source { sprite: pose.sprite, halvings: pose.halvings() };
            let source = self.sources.entry(key).or_insert_with(|| {
                let image = (0..key.halvings).fold(key.sprite.decode(), |image, _| image.halved());
                let bytes = size_of_val(image.pixels());
                self.bytes += bytes;
                Kept { value: image, usage: now(bytes) }
            });
            source.usage = now(source.usage.bytes);

            let chunks = Chunks::new(&pose.render(&source.value));
            let bytes = chunks.bytes() + size_of::<(Pose, Kept<Chunks>)>();
            self.bytes += bytes;
            Kept { value: chunks, usage: now(bytes) }
        });
        kept.usage = now(kept.usage.bytes);
        &kept.value
    }

    /// Drops what has gone unused for longest.
    fn make_room(&mut self) {
        let poses = self.poses.values().map(|kept| kept.usage);
        let mut usages: Vec<Usage> =
            poses.chain(self.sources.values().map(|kept| kept.usage)).collect();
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
        self.poses.retain(|_, kept| kept.usage.order > last_dropped);
        self.sources.retain(|_, kept| kept.usage.order > last_dropped);

        let poses = self.poses.values().map(|kept| kept.usage.bytes);
        self.bytes = poses.chain(self.sources.values().map(|kept| kept.usage.bytes)).sum();
        self.kept_bytes = self.bytes;
    }

    /// The memory in use.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
