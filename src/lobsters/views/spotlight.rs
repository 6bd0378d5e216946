//! The spotlight: a second `TankView`, which follows the selected object close up, or else any agent.

use super::attached::{AnyView, ViewKind, ViewMoment};
use super::markers;
use super::tank_view::{TankView, length};
use crate::gfx::Rect;
use crate::lobsters::action::Action;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Announcement, Profile, Tank};
use crate::ui::{Label, Ui, theme};

pub const SPOTLIGHT: ViewKind =
    ViewKind { title: "Spotlight", share: 1, make: || Box::new(TankView::default()) };

/// How many units the shorter side of the view spans at least: a lobster and its ring.
const LEAST_SPAN: f64 = 160.0;

impl AnyView for TankView {
    fn draw(&self, ui: &mut Ui<'_, Action>, mut rect: Rect, now: ViewMoment, tank: &Tank) {
        let Some(key) = now.selected.or(tank.first_agent()) else {
            return self.draw_objects(ui, Camera::fitting(tank.home_area, rect), now);
        };
        if let Some(Announcement { id, profile: Some(profile), .. }) = tank.object(key) {
            draw_profile(ui, rect.cut_bottom(ui.px(36)), id, profile);
            ui.list.set_clip(rect);
        }
        let length = self.pose(key, 1.0).map_or(0, length);
        let span = LEAST_SPAN.max(f64::from(length) * 1.2);
        let zoom = (f64::from(rect.width().min(rect.height()).max(1)) / span).min(4.0);
        let camera = Camera { rect, center: self.location(key, now).unwrap_or_default(), zoom };
        self.draw_objects(ui, camera, now);
        if let Some(pose) = self.pose(key, zoom) {
            markers::draw_ring(ui, rect.center(), pose, theme::INFO);
        }
    }
}

fn draw_profile(ui: &mut Ui<'_, Action>, rect: Rect, name: &str, profile: &Profile) {
    let Profile { parent, age, energy, speed, .. } = profile;
    let mut room = rect.padded(ui.px(theme::PAD), ui.px(2));
    let title = format!("{name}, {} old", markers::duration((*age).into()));
    let mut line = room.cut_top(ui.px(17));
    ui.label(line.cut_left(ui.width(Label::BODY, &title)), Label::BODY, &title);
    if line.width() >= ui.px(110) {
        ui.meter(line.cut_right(ui.px(56)).centered(ui.px(56), ui.px(4)), *energy, theme::ACCENT);
        ui.label(line.cut_right(ui.px(44)), Label::CAPTION, "energy");
    }
    let origin = parent.as_ref().map_or("First settler".into(), |id| format!("Child of {id}"));
    let wordings = [format!("{origin}, speed {speed:.1}"), origin];
    ui.label(room, Label::CAPTION, &ui.first_fitting(room.width(), Label::CAPTION, wordings));
}
