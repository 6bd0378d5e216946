//! Selecting objects, and the commands that send, add and remove them.

use crate::lobsters::action::Tool;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Command, Key, Kind, Point, Tank, check_coordinate, check_speed};
use crate::lobsters::state::{Framing, ORDER_FIELDS, SceneState};
use crate::ui::Form;
use crate::{Context, Moment, Refusal, Words};

/// Selects an object, and scrolls the roster to it.
pub fn select(state: &mut SceneState, key: Key, moment: &Moment<'_, Tank>) {
    let Some(line) = state.views.roster.line_of(key) else { return };
    state.selected = Some(key);
    state.tool = Tool::Order;
    let lines = state.rooms(moment).roster_lines(moment.scale).max(1);
    state.scroll = state.scroll.clamp((line + 1).saturating_sub(lines), line);
}

/// Selects an object, and moves the camera to it unless it can be seen already.
pub fn show(state: &mut SceneState, key: Key, moment: &Moment<'_, Tank>) {
    select(state, key, moment);
    let Some(center) = state.selection().map(|listing| listing.location) else { return };
    let camera = state.camera(moment);
    let legible = camera.legible(moment.scale);
    if state.views.main.is_some() && (legible != camera || !camera.area(-20.0).contains(center)) {
        state.framing = Framing::Chosen(Camera { center, ..legible });
    }
}

/// Sends the selected lobster where the form says.
pub fn submit(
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
    let Some(listing) = state.selected_agent() else { return };
    if let Some(command) = cx.moment.model.guard_against_jumps(state.speed) {
        cx.send(command);
    }
    cx.send(Command::Move { id: listing.id.to_string(), destination, speed: state.speed });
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

pub fn remove(state: &SceneState, key: Option<Key>, cx: &mut Context<'_, Tank>) {
    if let Some(listing) = key.and_then(|key| state.views.roster.get(key)) {
        cx.send(Command::Remove { id: listing.id.to_string() });
    }
}
