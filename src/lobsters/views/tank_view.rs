//! The tank from above: an observer that remembers each object's picture, and draws them all.

use super::attached::ViewMoment;
use super::sea_bed::{self, LAGOON, REEF};
use crate::gfx::{DrawList, Font, Layer, Pos, Pose, Sprite, Style};
use crate::lobsters::action::Action;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Announcement, Key, Look, Motion, Observer, Point, Profile};
use crate::ui::{Ui, theme};

/// Every animation repeats after this many ticks.
const FRAMES: usize = 4;

/// What the view remembers of one object.
struct DrawnObject {
    key: Key,
    location: Point,
    /// Where it was before the tick `moved_in`.
    previous: Point,
    moved_in: u64,
    facing: Point,
    /// An index into the view's `looks`.
    look: usize,
    hue: u16,
}

struct Remark {
    speaker: Key,
    text: String,
    last_tick: u64,
}

#[derive(Default)]
pub struct TankView {
    /// Indexed by key, with a gap for each object that was removed.
    objects: Vec<Option<DrawnObject>>,
    /// Each distinct look that has been seen, ignoring hue, with its animation frames. A crowd
    /// shares a few of these.
    looks: Vec<(Look, [Option<Sprite>; FRAMES])>,
    /// Counts the ticks that this has seen.
    tick: u64,
    /// The latest speech bubble.
    remark: Option<Remark>,
}

impl Observer for TankView {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        let Announcement { location, facing, .. } = *object;
        let (look, hue) = (self.index_of(object.look), object.look.hue);
        let drawn =
            DrawnObject { key, location, previous: location, moved_in: 0, facing, look, hue };
        // Objects are announced in the order of their keys.
        self.objects.resize_with(key.index(), || None);
        self.objects.push(Some(drawn));
        if let Some(Profile { parent: Some(_), age: age @ ..25, .. }) = object.profile {
            self.say(key, format!("Hello, I am {}", object.id), 25 - age);
        }
    }

    #[inline]
    fn location_changed(&mut self, key: Key, location: Point) {
        let tick = self.tick;
        self.update(key, |object| {
            if object.moved_in != tick {
                (object.moved_in, object.previous) = (tick, object.location);
            }
            object.location = location;
        });
    }

    fn object_put(&mut self, key: Key, location: Point) {
        self.update(key, |object| (object.previous, object.location) = (location, location));
    }

    fn tick_began(&mut self) {
        self.tick += 1;
    }

    fn sprite_changed(&mut self, key: Key, look: Look) {
        let index = self.index_of(look);
        self.update(key, |object| (object.look, object.hue) = (index, look.hue));
    }

    fn facing_changed(&mut self, key: Key, facing: Point) {
        self.update(key, |object| object.facing = facing);
    }

    fn order_ignored(&mut self, key: Key) {
        self.say(key, "Zzz… not now".to_owned(), 15);
    }

    fn object_removed(&mut self, key: Key) {
        self.objects.get_mut(key.index()).and_then(Option::take);
    }
}

impl TankView {
    #[inline]
    fn update(&mut self, key: Key, change: impl FnOnce(&mut DrawnObject)) {
        if let Some(Some(object)) = self.objects.get_mut(key.index()) {
            change(object);
        }
    }

    fn index_of(&mut self, look: Look) -> usize {
        let look = Look { hue: 0, ..look };
        self.looks.iter().position(|(known, _)| *known == look).unwrap_or_else(|| {
            self.looks.push((look, std::array::from_fn(|frame| sprite(look, frame))));
            self.looks.len() - 1
        })
    }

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
        Some(self.tweened(self.objects.get(key.index())?.as_ref()?, now))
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
        let upright = |(look, frames): &(Look, [Option<Sprite>; FRAMES])| {
            frames.map(|it| Some(it?.scaled(look.scale * camera.zoom)))
        };
        let poses: Vec<_> = self.looks.iter().map(upright).collect();
        let longest = poses.iter().flatten().flatten().copied().map(length).max().unwrap_or(0);
        // However it is turned, no sprite reaches further than this from its centre.
        let area = camera.area(f64::from(longest) * 0.75 / camera.zoom);
        self.objects.iter().flatten().filter_map(move |object| {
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

    /// Draws the sea bed and everything on it but what is being dragged.
    pub fn draw_objects(&self, ui: &mut Ui<'_, Action>, camera: Camera, now: ViewMoment) {
        ui.list.set_layer(Layer::Background);
        sea_bed::draw(ui.list, camera, if now.is_lagoon { &LAGOON } else { &REEF });
        ui.list.set_layer(Layer::Objects);
        let mut is_moving = false;
        for (object, center, pose) in self.in_view(camera, now) {
            if Some(object.key) == now.dragged {
                continue;
            }
            ui.list.sprite(center, pose);
            is_moving |= object.moved_in == self.tick && object.previous != object.location;
            if self.looks[object.look].0.motion == Motion::Sleep {
                draw_snores(ui.list, center, camera, now.tick);
            }
        }
        if is_moving && now.is_running {
            ui.animate();
        }
    }

    /// An object's first frame, upright.
    pub fn pose(&self, key: Key, zoom: f64) -> Option<Pose> {
        let (look, frames) = self.looks[self.objects.get(key.index())?.as_ref()?.look];
        Some(frames[0]?.scaled(look.scale * zoom))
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
