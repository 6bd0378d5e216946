//! A tank's state in the shape of `--json`.

use serde::{Serialize, Serializer};

use super::{Announcement, Point, State};

#[derive(Debug, Serialize)]
pub(super) struct Report<'a> {
    collisions: bool,
    structures: Vec<ObjectReport<'a>>,
    agents: Vec<AgentReport<'a>>,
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
    #[serde(serialize_with = "as_displayed")]
    state: State,
    sprite: &'static str,
    scale: f64,
}

impl<'a> Report<'a> {
    pub fn new(collisions: bool, objects: impl Iterator<Item = Announcement<'a>>) -> Self {
        let mut report = Self { collisions, structures: Vec::new(), agents: Vec::new() };
        for Announcement { id, kind, location: Point { x, y }, look, state, .. } in objects {
            let object = ObjectReport { id, kind, x, y };
            let (sprite, scale) = (look.sprite, look.scale);
            match state {
                Some(state) => report.agents.push(AgentReport { object, state, sprite, scale }),
                None => report.structures.push(object),
            }
        }
        report
    }
}

fn as_displayed<S: Serializer>(state: &State, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(state)
}
