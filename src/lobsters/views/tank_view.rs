//! The tank from above: an observer that remembers each object's picture, and draws them all.

use super::by_key::ByKey;
use super::pane::ViewMoment;
use super::sea_bed::{self, LAGOON, REEF};
use super::sprite_frames::{FRAMES, LookIndex, SpriteFrames, length};
use crate::gfx::{DrawList, Font, Layer, Pos, Pose, Style};
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Announcement, Key, Look, Motion, Observer, Point, Profile};
use crate::ui::{Ui, theme};

/// What the view remembers of one object.
struct DrawnObject {
    key: Key,
    location: Point,
    /// Where it was before the tick `moved_in`.
    previous: Point,
    moved_in: u64,
    facing: Point,
    look: LookIndex,
    hue: u16,
}

struct Remark {
    speaker: Key,
    text: String,
    last_tick: u64,
}

#[derive(Default)]
pub struct TankView {
    objects: ByKey<DrawnObject>,
    sprite_frames: SpriteFrames,
    /// Counts the ticks that this has seen.
    tick: u64,
    /// The latest speech bubble.
    remark: Option<Remark>,
}

impl Observer for TankView {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        let Announcement { location, facing, .. } = *object;
        let (look, hue) = (self.sprite_frames.index_of(object.look), object.look.hue);
        let drawn =
            DrawnObject { key, location, previous: location, moved_in: 0, facing, look, hue };
        self.objects.insert(key, drawn);
        if let Some(Profile { parent: Some(_), age: age @ ..25, .. }) = object.profile {
            self.say(key, format!("Hello, I am {}", object.id), 25 - age);
        }
    }

    #[inline]
    fn location_changed(&mut self, key: Key, location: Point) {
        self.objects.update(key, |object| {
            if object.moved_in != self.tick {
                object.moved_in = self.tick;
                object.previous = object.location;
            }
            object.location = location;
        });
    }

    fn object_put(&mut self, key: Key, location: Point) {
        self.objects.update(key, |object| {
            object.previous = location;
            object.location = location;
        });
    }

    fn tick_began(&mut self) {
        self.tick += 1;
    }

    fn sprite_changed(&mut self, key: Key, look: Look) {
        let index = self.sprite_frames.index_of(look);
        self.objects.update(key, |object| (object.look, object.hue) = (index, look.hue));
    }

    fn facing_changed(&mut self, key: Key, facing: Point) {
        self.objects.update(key, |object| object.facing = facing);
    }

    fn order_ignored(&mut self, key: Key) {
        self.say(key, "Zzz… not now".to_owned(), 15);
    }

    fn object_removed(&mut self, key: Key) {
        self.objects.remove(key);
    }
}

impl TankView {
    fn say(&mut self, speaker: Key, text: String, ticks: u32) {
        self.remark = Some(Remark { speaker, text, last_tick: self.tick + u64::from(ticks) });
    }

    /// Who has a speech bubble at present, and what it says.
    pub fn remark(&self) -> Option<(Key, &str)> {
        let Remark { speaker, text, last_tick } = self.remark.as_ref()?;
        (self.tick <= *last_tick).then_some((*speaker, text))
    }

    /// Where an object is drawn, which between ticks is on its way to where it is.
    pub fn location(&self, key: Key, now: ViewMoment) -> Option<Point> {
        self.objects.get(key).map(|object| self.tweened(object, now))
    }

    #[inline]
    fn tweened(&self, object: &DrawnObject, now: ViewMoment) -> Point {
        let behind = if object.moved_in == self.tick { 1.0 - now.tween } else { 0.0 };
        object.location + (object.previous - object.location) * behind
    }

    /// The objects in view, bottom first, with where and how each is drawn.
    fn in_view(
        &self,
        camera: Camera,
        now: ViewMoment,
    ) -> impl DoubleEndedIterator<Item = (&DrawnObject, Pos, Pose)> {
        let poses = self.sprite_frames.poses(camera.zoom);
        let longest = poses.iter().flatten().flatten().copied().map(length).max().unwrap_or(0);
        // However it is turned, no sprite reaches further than this from its centre.
        let area = camera.area(f64::from(longest) * 0.75 / camera.zoom);
        self.objects.values().filter_map(move |object| {
            let location = self.tweened(object, now);
            if !area.contains(location) {
                return None;
            }
            // The key puts neighbours out of step with each other.
            let frame = (now.tick % FRAMES as u64) as usize + object.key.index();
            let pose = poses[object.look][frame % FRAMES]?.hue_turned(object.hue);
            Some((object, camera.pixel(location), pose.facing(object.facing.x, object.facing.y)))
        })
    }

    /// The topmost object that visibly covers `pos`.
    pub fn pick(&self, pos: Pos, camera: Camera, now: ViewMoment) -> Option<Key> {
        let hit = self.in_view(camera, now).rfind(|&(_, center, pose)| pose.covers(center, pos));
        hit.map(|(object, ..)| object.key)
    }

    /// Draws the sea bed and everything on it but `hidden`.
    pub fn draw_objects(
        &self,
        ui: &mut Ui<'_, impl Copy + PartialEq>,
        camera: Camera,
        now: ViewMoment,
        hidden: Option<Key>,
    ) {
        ui.list.set_layer(Layer::Background);
        sea_bed::draw(ui.list, camera, if now.is_lagoon { &LAGOON } else { &REEF });
        ui.list.set_layer(Layer::Objects);
        let mut is_moving = false;
        for (object, center, pose) in self.in_view(camera, now) {
            if Some(object.key) == hidden {
                continue;
            }
            ui.list.sprite(center, pose);
            is_moving |= object.moved_in == self.tick && object.previous != object.location;
            if self.sprite_frames.motion(object.look) == Motion::Sleep {
                draw_snores(ui.list, center, camera, now.tick);
            }
        }
        if is_moving && now.is_running {
            ui.animate();
        }
    }

    /// An object's first frame, upright.
    pub fn pose(&self, key: Key, zoom: f64) -> Option<Pose> {
        self.sprite_frames.poses_of(self.objects.get(key)?.look, zoom)[0]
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
