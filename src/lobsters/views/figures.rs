//! The objects as pictures: all that a view must remember to draw them, and the drawing.

use super::sprite_frames::{Costume, FRAMES, SpriteFrames};
use super::{Beat, ByKey, sea_bed};
use crate::gfx::{DrawList, Font, Layer, Pos, Pose, Style};
use crate::lobsters::camera::Camera;
use crate::lobsters::{Announcement, Key, Look, Motion, Observer, Point};
use crate::ui::theme;

/// No sprite reaches further than this from its centre, in units.
const REACH: f64 = 150.0;

struct Figure {
    key: Key,
    location: Point,
    /// Where it was before the tick `moved_in`.
    previous: Point,
    moved_in: u64,
    facing: Point,
    costume: Costume,
}

#[derive(Default)]
pub struct Figures {
    figures: ByKey<Figure>,
    sprite_frames: SpriteFrames,
    /// Counts the ticks that this has seen.
    tick: u64,
}

impl Observer for Figures {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        let Announcement { location, facing, look, .. } = *object;
        let costume = self.sprite_frames.costume(look);
        self.figures.insert(
            key,
            Figure { key, location, previous: location, moved_in: 0, facing, costume },
        );
    }

    #[inline]
    fn location_changed(&mut self, key: Key, location: Point) {
        self.figures.update(key, |figure| {
            if std::mem::replace(&mut figure.moved_in, self.tick) != self.tick {
                figure.previous = figure.location;
            }
            figure.location = location;
        });
    }

    fn tick_began(&mut self) {
        self.tick += 1;
    }

    fn sprite_changed(&mut self, key: Key, look: Look) {
        self.figures.update(key, |figure| figure.costume = self.sprite_frames.costume(look));
    }

    fn facing_changed(&mut self, key: Key, facing: Point) {
        self.figures.update(key, |figure| figure.facing = facing);
    }

    fn object_removed(&mut self, key: Key) {
        self.figures.remove(key);
    }
}

impl Figures {
    /// Where an object is drawn, which between ticks is on its way to where it is.
    pub fn location(&self, key: Key, beat: Beat) -> Option<Point> {
        self.figures.get(key).map(|figure| self.tweened(figure, beat))
    }

    #[inline]
    fn tweened(&self, figure: &Figure, beat: Beat) -> Point {
        let behind = if figure.moved_in == self.tick { 1.0 - beat.tween } else { 0.0 };
        figure.location + (figure.previous - figure.location) * behind
    }

    /// The figures in view, bottom first, with where and how each is drawn.
    fn in_view(
        &self,
        camera: Camera,
        beat: Beat,
    ) -> impl DoubleEndedIterator<Item = (&Figure, Pos, Pose)> {
        let (area, poses) = (camera.area(REACH), self.sprite_frames.poses(camera.zoom));
        self.figures.values().filter_map(move |figure| {
            let location = Some(self.tweened(figure, beat)).filter(|&at| area.contains(at))?;
            // The key puts neighbours out of step with each other.
            let frame = (beat.tick % FRAMES as u64) as usize + figure.key.index();
            let pose = poses[figure.costume][frame % FRAMES]?;
            Some((figure, camera.pixel(location), pose.facing(figure.facing.x, figure.facing.y)))
        })
    }

    /// The topmost object that visibly covers `pos`.
    pub fn pick(&self, pos: Pos, camera: Camera, beat: Beat) -> Option<Key> {
        let mut topmost_first = self.in_view(camera, beat).rev();
        topmost_first
            .find(|&(_, center, pose)| pose.covers(center, pos))
            .map(|(figure, ..)| figure.key)
    }

    /// Draws the sea bed and everything on it. Says whether anything in view is on the move.
    pub fn draw(&self, list: &mut DrawList, camera: Camera, beat: Beat) -> bool {
        list.set_layer(Layer::Background);
        sea_bed::draw(list, camera);
        list.set_layer(Layer::Objects);
        let mut is_moving = false;
        for (figure, center, pose) in self.in_view(camera, beat) {
            list.sprite(center, pose);
            is_moving |= figure.moved_in == self.tick && figure.previous != figure.location;
            if self.sprite_frames.motion(figure.costume) == Motion::Sleep {
                draw_snores(list, center, camera, beat.tick);
            }
        }
        is_moving
    }
}

/// Three letters that appear one after another, each higher and larger.
fn draw_snores(list: &mut DrawList, center: Pos, camera: Camera, tick: u64) {
    if camera.zoom < 0.2 {
        return;
    }
    let scale = (camera.zoom + 0.6) as i32;
    let letters = [(Style::Small, "z"), (Style::Body, "z"), (Style::Body, "Z")];
    for (step, (style, letter)) in (0..=(tick / 5 % 3) as i32).zip(letters) {
        let offset = Pos::new(
            camera.pixels(22.0) + step * 9 * scale,
            -camera.pixels(32.0) - step * 8 * scale,
        );
        list.text(center + offset, Font::new(style, scale), theme::TEXT.faded(220), letter);
    }
}

/// Implements the notifications that a view's `figures` needs, by passing them on.
macro_rules! keep_figures {
    () => {
        #[inline]
        fn location_changed(&mut self, key: Key, location: Point) {
            self.figures.location_changed(key, location);
        }

        fn tick_began(&mut self) {
            self.figures.tick_began();
        }

        fn sprite_changed(&mut self, key: Key, look: $crate::lobsters::Look) {
            self.figures.sprite_changed(key, look);
        }

        fn facing_changed(&mut self, key: Key, facing: Point) {
            self.figures.facing_changed(key, facing);
        }

        fn object_added(&mut self, key: Key, object: &$crate::lobsters::Announcement<'_>) {
            self.figures.object_added(key, object);
        }

        fn object_removed(&mut self, key: Key) {
            self.figures.object_removed(key);
        }
    };
}
pub(super) use keep_figures;
