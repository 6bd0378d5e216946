//! A tank's state in the shape of `--json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::geometry::Point;
use super::observer::Announcement;
use super::profile::Profile;

#[derive(Debug, Serialize)]
pub(super) struct Report<'a> {
    collisions: bool,
    structures: Vec<ObjectReport<'a>>,
    agents: Vec<AgentReport<'a>>,
    /// How many objects of each type are in each state.
    summary: BTreeMap<&'static str, BTreeMap<&'static str, u32>>,
}

#[derive(Debug, Serialize)]
struct ObjectReport<'a> {
    id: &'a str,
    #[serde(rename = "type")]
    kind: &'static str,
    x: f64,
    y: f64,
}

#[derive(Debug, Serialize)]
struct AgentReport<'a> {
    #[serde(flatten)]
    object: ObjectReport<'a>,
    state: &'static str,
    sprite: &'static str,
    scale: f64,
    #[serde(flatten)]
    profile: Option<&'a Profile>,
}

impl<'a> Report<'a> {
    pub fn new(collisions: bool, objects: impl Iterator<Item = Announcement<'a>>) -> Self {
        let (mut structures, mut agents) = (Vec::new(), Vec::new());
        let mut summary = BTreeMap::<_, BTreeMap<_, _>>::new();
        for announcement in objects {
            let Announcement { id, kind, location: Point { x, y }, look, profile, .. } =
                announcement;
            let (object, state) = (ObjectReport { id, kind, x, y }, announcement.status());
            *summary.entry(kind).or_default().entry(state).or_default() += 1;
            if announcement.is_agent() {
                agents.push(AgentReport {
                    object,
                    state,
                    sprite: look.sprite,
                    scale: look.scale,
                    profile,
                });
            } else {
                structures.push(object);
            }
        }
        Self { collisions, structures, agents, summary }
    }
}
