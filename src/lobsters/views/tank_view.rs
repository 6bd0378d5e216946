//! The tank from above: an observer that remembers each object's picture, and draws them all.

use super::by_key::ByKey;
use super::pane::ViewMoment;
use super::sea_bed;
use super::sprite_frames::{FRAMES, LookIndex, SpriteFrames, length};
use crate::gfx::{DrawList, Font, Layer, Pos, Pose, Style};
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Announcement, Key, Look, Motion, Observer, Point};
use crate::ui::{Ui, theme};

/// What the view remembers of one object.
struct Figure {
    key: Key,
    location: Point,
    /// Where it was before the tick `moved_in`.
    previous: Point,
    moved_in: u64,
    facing: Point,
    look: LookIndex,
}

#[derive(Default)]
pub struct TankView {
    figures: ByKey<Figure>,
    sprite_frames: SpriteFrames,
    /// Counts the ticks that this has seen.
    tick: u64,
    /// The last agent that slept through an order, and in which tick.
    ignored_order: Option<(Key, u64)>,
}

impl Observer for TankView {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        let Announcement { location, facing, .. } = *object;
        let look = self.sprite_frames.index_of(object.look);
        let figure = Figure { key, location, previous: location, moved_in: 0, facing, look };
        self.figures.insert(key, figure);
    }

    #[inline]
    fn location_changed(&mut self, key: Key, location: Point) {
        self.figures.update(key, |figure| {
            if figure.moved_in != self.tick {
                figure.moved_in = self.tick;
                figure.previous = figure.location;
            }
            figure.location = location;
        });
    }

    fn object_put(&mut self, key: Key, location: Point) {
        self.figures.update(key, |figure| {
            figure.previous = location;
            figure.location = location;
        });
    }

    fn tick_began(&mut self) {
        self.tick += 1;
    }

    fn sprite_changed(&mut self, key: Key, look: Look) {
        self.figures.update(key, |figure| figure.look = self.sprite_frames.index_of(look));
    }

    fn facing_changed(&mut self, key: Key, facing: Point) {
        self.figures.update(key, |figure| figure.facing = facing);
    }

    fn order_ignored(&mut self, key: Key) {
        self.ignored_order = Some((key, self.tick));
    }

    fn object_removed(&mut self, key: Key) {
        self.figures.remove(key);
    }
}

impl TankView {
    /// The agent that has slept through an order within the last second or two.
    pub fn sleeper_given_order(&self) -> Option<Key> {
        self.ignored_order.filter(|&(_, tick)| self.tick < tick + 16).map(|(key, _)| key)
    }

    /// Where an object is drawn, which between ticks is on its way to where it is.
    pub fn location(&self, key: Key, now: ViewMoment) -> Option<Point> {
        self.figures.get(key).map(|figure| self.tweened(figure, now))
    }

    #[inline]
    fn tweened(&self, figure: &Figure, now: ViewMoment) -> Point {
        let behind = if figure.moved_in == self.tick { 1.0 - now.tween } else { 0.0 };
        figure.location + (figure.previous - figure.location) * behind
    }

    /// The figures in view, bottom first, with where and how each is drawn.
    fn in_view(
        &self,
        camera: Camera,
        now: ViewMoment,
    ) -> impl DoubleEndedIterator<Item = (&Figure, Pos, Pose)> {
        let poses = self.sprite_frames.poses(camera.zoom);
        let longest = poses.iter().flatten().flatten().copied().map(length).max().unwrap_or(0);
        // However it is turned, no sprite reaches further than this from its centre.
        let area = camera.area(f64::from(longest) * 0.75 / camera.zoom);
        self.figures.values().filter_map(move |figure| {
            let location = self.tweened(figure, now);
            if !area.contains(location) {
                return None;
            }
            // The key puts neighbours out of step with each other.
            let frame = (now.tick % FRAMES as u64) as usize + figure.key.index();
            let pose = poses[figure.look][frame % FRAMES]?;
            Some((figure, camera.pixel(location), pose.facing(figure.facing.x, figure.facing.y)))
        })
    }

    /// The topmost object that visibly covers `pos`, and where it is drawn.
    pub fn pick(&self, pos: Pos, camera: Camera, now: ViewMoment) -> Option<(Key, Point)> {
        let mut topmost_first = self.in_view(camera, now).rev();
        let (figure, ..) = topmost_first.find(|&(_, center, pose)| pose.covers(center, pos))?;
        Some((figure.key, self.tweened(figure, now)))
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
        sea_bed::draw(ui.list, camera);
        ui.list.set_layer(Layer::Objects);
        let mut is_moving = false;
        for (figure, center, pose) in self.in_view(camera, now) {
            if Some(figure.key) == hidden {
                continue;
            }
            ui.list.sprite(center, pose);
            is_moving |= figure.moved_in == self.tick && figure.previous != figure.location;
            if self.sprite_frames.motion(figure.look) == Motion::Sleep {
                draw_snores(ui.list, center, camera, now.tick);
            }
        }
        if is_moving && now.is_running {
            ui.animate();
        }
    }

    /// An object's first frame, upright.
    pub fn pose(&self, key: Key, zoom: f64) -> Option<Pose> {
        self.sprite_frames.poses_of(self.figures.get(key)?.look, zoom)[0]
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
