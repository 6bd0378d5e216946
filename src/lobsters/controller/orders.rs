//! Selecting objects, and the commands that send, add and remove them.

use crate::lobsters::action::Tool;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Command, Key, Kind, Point, Tank, check_coordinate, check_speed};
use crate::lobsters::state::{Framing, ORDER_FIELDS, SceneState};
use crate::ui::Form;
use crate::{Context, Moment, Refusal, Words};

/// Selects an object, and moves the camera to it unless it can be seen already.
pub fn show(state: &mut SceneState, key: Key, moment: &Moment<'_, Tank>) {
    let Some(object) = moment.model.object(key) else { return };
    state.selected = Some(object.id.to_owned());
    state.tool = Tool::Order;
    state.cursor = None;
    let (camera, center) = (state.camera(moment), object.location);
    let close = camera.close_enough(moment.scale);
    if close != camera || !camera.area(-20.0).contains(center) {
        state.framing = Framing::Chosen(Camera { center, ..close });
    }
}

/// Shows the agent `step` lines below the selected one, or else the first or last agent.
pub fn show_next(state: &mut SceneState, step: isize, moment: &Moment<'_, Tank>) {
    let tank = moment.model;
    let agents = &tank.keys()[..tank.agent_count()];
    let line = state.selected_key(tank).and_then(|key| agents.binary_search(&key).ok());
    let next = line.map_or(step.min(0), |line| line as isize + step);
    if let Some(next) = next.checked_rem_euclid(agents.len() as isize) {
        show(state, agents[next as usize], moment);
    }
}

/// Sends the selected lobster where the form says.
pub fn submit_order(
    state: &mut SceneState,
    form: &mut Form,
    cx: &mut Context<'_, Tank>,
) -> Result<(), Refusal> {
    let mut read = |index: usize, check: fn(&str, f64) -> Result<f64, Refusal>| {
        let name = ORDER_FIELDS[index];
        form.read(index, |text| check(name, Words::whole(text, |words| words.number(name))?))
    };
    let destination = Point::new(read(0, check_coordinate)?, read(1, check_coordinate)?);
    state.speed = read(2, check_speed)?;
    send(state, destination, cx);
    Ok(())
}

/// Sends the selected lobster to `destination`.
pub fn send(state: &SceneState, destination: Point, cx: &mut Context<'_, Tank>) {
    let (tank, speed) = (cx.moment.model, state.speed);
    let Some(agent) = state.selected_agent(tank) else { return };
    // Until a tank has had the command `bodies`, a fast agent can jump over things.
    if tank.collisions() && !tank.body_size.is_swept && speed > tank.body_size.radius() {
        cx.send(Command::Bodies(tank.body_size.width as u32));
    }
    cx.send(Command::Move { id: agent.id.to_owned(), destination, speed });
}

/// Adds an object under the first name like `kelp3` that is free.
pub fn add(kind: &Kind, location: Point, cx: &mut Context<'_, Tank>) {
    let letters = kind.label.chars().filter(|letter| letter.is_alphanumeric());
    let stem = letters.take(16).collect::<String>().to_lowercase();
    let mut ids = (1_u32..).map(|number| format!("{stem}{number}"));
    let id = ids.find(|id| cx.moment.model.key_of(id).is_none()).unwrap_or_default();
    let name = kind.name.to_owned();
    cx.send(if kind.is_agent() {
        Command::Agent { kind: name, id, location }
    } else {
        Command::Structure { kind: name, id, location }
    });
}

pub fn remove(key: Option<Key>, cx: &mut Context<'_, Tank>) {
    if let Some(object) = key.and_then(|key| cx.moment.model.object(key)) {
        cx.send(Command::Remove { id: object.id.to_owned() });
    }
}
