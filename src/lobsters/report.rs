//! A tank's state in the shape of `--json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::camera::Camera;
use super::model::{Announcement, Point, Profile, Tank};
use crate::Moment;

#[derive(Default, Serialize)]
pub struct Report<'a> {
    ticks: u64,
    seed: u64,
    tank_px: [i32; 4],
    collisions: bool,
    structures: Vec<ObjectReport<'a>>,
    agents: Vec<ObjectReport<'a>>,
    /// How many objects of each type are in each state.
    summary: BTreeMap<&'static str, BTreeMap<&'static str, u32>>,
}

#[derive(Serialize)]
struct ObjectReport<'a> {
    id: &'a str,
    r#type: &'static str,
    x: f64,
    y: f64,
    #[serde(flatten)]
    agent: Option<AgentReport>,
    #[serde(flatten)]
    profile: Option<&'a Profile>,
}

#[derive(Serialize)]
struct AgentReport {
    state: &'static str,
    sprite: &'static str,
    scale: f64,
}

pub fn report<'a>(moment: &Moment<'a, Tank>, camera: Camera) -> Report<'a> {
    let Moment { model: tank, tick: ticks, seed, .. } = *moment;
    let corner = camera.pixel(tank.home_area.min);
    let size = camera.pixel(tank.home_area.max) - corner;
    let (tank_px, collisions) = ([corner.x, corner.y, size.x, size.y], tank.collisions());
    let mut report = Report { ticks, seed, tank_px, collisions, ..Report::default() };
    for (_, object) in tank.objects() {
        let Announcement { id, kind, location: Point { x, y }, look, profile, .. } = object;
        let (state, sprite, scale) = (object.status(), look.sprite, look.scale);
        *report.summary.entry(kind).or_default().entry(state).or_default() += 1;
        let agent = object.is_agent().then_some(AgentReport { state, sprite, scale });
        let list = if agent.is_some() { &mut report.agents } else { &mut report.structures };
        list.push(ObjectReport { id, r#type: kind, x, y, agent, profile });
    }
    report
}
