//! The controller: it turns keys and the mouse into commands, and into changes of the scene's state.

use super::action::{Action, CROWD_DIALOG, Tool};
use super::camera::Camera;
use super::model::{BodySize, Command, Key, Kind, Point, Tank, check_coordinate, check_speed};
use super::state::{Framing, ORDER_FIELDS, Press, SceneState, rounded};
use super::tanks;
use crate::gfx::Pos;
use crate::ui::{Form, Viewport};
use crate::{Context, Gesture, Moment, MouseButton, Pointer, Refusal, Words, fresh_seed};

type Cx<'a> = Context<'a, Tank>;

/// The width of a body in the reef and the empty tank. Lobsters then touch with their claws.
const ROOMY_WIDTH: u32 = 112;

/// How far a click may slip and not be a drag, in the theme's pixels.
const SLIP: i32 = 5;

/// Does what a key or a button asks for. `own_reef` is what the program adds to the reef.
pub fn act(state: &mut SceneState, action: Action, own_reef: &str, cx: &mut Cx<'_>) {
    let (tank, camera) = (cx.moment.model, state.camera(&cx.moment));
    match action {
        Action::Select(key) => show(state, key, &cx.moment),
        Action::Cycle(step) => show_next(state, step, &cx.moment),
        Action::Type(field) => start_typing(state, field, cx),
        Action::RemoveSelected => remove(state.selected_key(tank), cx),
        Action::Deselect => state.selected = None,
        Action::PutSelected => match state.selected_key(tank).zip(state.cursor) {
            Some((key, pos)) => put(key, camera.point(pos), cx),
            None => cx.say("Select something, and move the cursor with the arrow keys"),
        },
        Action::Enter => match state.cursor {
            Some(pos) => click(pick(pos, state, &cx.moment), pos, state, cx),
            None if state.selected_agent(tank).is_some() => start_typing(state, 0, cx),
            None => move_cursor(state, crate::Key::Enter, &cx.moment),
        },
        Action::MoveCursor(arrow) => move_cursor(state, arrow, &cx.moment),
        Action::Tool(tool) if tool == state.tool => take_tool(state, Tool::Order),
        Action::Tool(tool) => take_tool(state, tool),
        Action::NextKind => take_tool(state, next_add_tool(state.tool, tank)),
        Action::ChooseCrowd => cx.open_dialog(CROWD_DIALOG),
        Action::AddCrowd(size) => {
            cx.send(Command::Swarm(size));
            state.framing = Framing::Automatic;
            state.tool = Tool::Order;
        }
        Action::Collisions => toggle_collisions(cx),
        Action::Tank(tank) => {
            let Some(recording) = cx.check(tank.recording(fresh_seed(), own_reef)) else { return };
            cx.begin(recording);
            take_tool(state, Tool::Order);
            state.framing = Framing::Automatic;
            state.shows_tools |= tank == tanks::EMPTY;
        }
        Action::TogglePane(index) => state.views.panes[index].toggle(tank),
        Action::ToggleTank if !state.views.has_pane() => cx.say("Switch on another view first"),
        Action::ToggleTank => state.views.is_tank_hidden ^= true,
        Action::ToggleList => state.shows_list ^= true,
        Action::ToggleTools => state.shows_tools ^= true,
        Action::Zoom(steps) => {
            let pivot = state.cursor.unwrap_or(camera.rect.center());
            state.set_camera(camera.zoomed(steps, pivot), &cx.moment);
        }
        Action::Fit => state.framing = Framing::Whole,
    }
}

/// Follows the mouse. A press on an object becomes a click or a drag, and any other is a click at once.
pub fn pointer(state: &mut SceneState, mut pointer: Pointer, cx: &mut Cx<'_>) {
    let (tank, camera, pos) = (cx.moment.model, state.camera(&cx.moment), pointer.pos);
    let has_left =
        |start: Pos| (pos.x - start.x).abs().max((pos.y - start.y).abs()) > SLIP * cx.moment.scale;
    state.cursor = None;
    state.added_at.take_if(|&mut start| has_left(start));
    if let Some(press) = &mut state.press {
        press.is_drag |= has_left(press.start);
    }
    match pointer.gesture {
        _ if state.views.is_tank_hidden => return,
        Gesture::Press(MouseButton::Left) if camera.rect.contains(pos) => {
            let hit = pick(pos, state, &cx.moment);
            let now = state.view_moment(&cx.moment);
            state.press = hit.and_then(|key| {
                let offset = state.views.tank.location(key, now)? - camera.point(pos);
                Some(Press { key, offset, start: pos, is_drag: false })
            });
            if hit.is_none() {
                click(None, pos, state, cx);
                // Where a click has nothing else to do, the left button pans as the right one does.
                if state.tool == Tool::Order && state.selected.is_none() && !tank.is_lagoon() {
                    pointer.gesture = Gesture::Press(MouseButton::Right);
                }
            }
        }
        Gesture::Release(MouseButton::Left) => {
            pointer.gesture = Gesture::Release(MouseButton::Right);
            match state.press.take() {
                Some(press) if !press.is_drag => click(Some(press.key), press.start, state, cx),
                Some(press) if camera.rect.contains(pos) => {
                    put(press.key, camera.point(pos) + press.offset, cx)
                }
                _ => {}
            }
        }
        _ => {}
    }
    if let Some(moved) = state.pan_zoom.follow(pointer, camera)
        && moved != camera
    {
        state.set_camera(moved, &cx.moment);
    }
}

/// Esc ends a drag, or else drops the tool, the selection or the cursor. Says whether it did.
pub fn escape(state: &mut SceneState) -> bool {
    state.press.take().is_some()
        || std::mem::take(&mut state.tool) != Tool::Order
        || state.selected.take().is_some()
        || state.cursor.take().is_some()
}

/// Forgets objects that have gone, and keeps at least one view on screen.
pub fn settle(state: &mut SceneState, moment: &Moment<'_, Tank>) {
    let (tank, rect) = (moment.model, state.layout(moment).tank);
    state.selected.take_if(|id| tank.key_of(id).is_none());
    state.press.take_if(|press| tank.object(press.key).is_none());
    state.views.is_tank_hidden &= state.views.has_pane();
    state.cursor.take_if(|&mut pos| !rect.contains(pos) || state.views.is_tank_hidden);
    if state.tool == Tool::Remove && tank.is_empty() {
        state.tool = Tool::Order;
    }
}

/// The object that is drawn at `pos`.
fn pick(pos: Pos, state: &SceneState, moment: &Moment<'_, Tank>) -> Option<Key> {
    state.views.tank.pick(pos, state.camera(moment), state.view_moment(moment))
}

/// Does what a click at `pos` means, where the object `hit` is.
fn click(hit: Option<Key>, pos: Pos, state: &mut SceneState, cx: &mut Cx<'_>) {
    let (tank, point) = (cx.moment.model, rounded(state.camera(&cx.moment).point(pos)));
    let object = hit.and_then(|key| tank.object(key));
    let is_on_agent = object.is_some_and(|object| object.is_agent());
    // Lobsters crowd round food, and another click on that spot is meant to drop more.
    let is_feeding = tank.is_lagoon() && (!is_on_agent || state.added_at.is_some());
    match state.tool {
        Tool::Add(kind) => {
            add(kind, point, cx);
            state.added_at = Some(pos);
        }
        Tool::Remove => remove(hit, cx),
        Tool::Order if is_feeding && state.selected.is_none() => {
            cx.send(Command::Feed(point));
            state.added_at = Some(pos);
        }
        Tool::Order if is_on_agent || state.selected_agent(tank).is_none() => {
            state.selected = object.map(|object| object.id.to_owned());
        }
        Tool::Order => send(state, point, cx),
    }
}

/// A click with a tool sends no lobster, so taking a tool drops the selection.
fn take_tool(state: &mut SceneState, tool: Tool) {
    state.tool = tool;
    state.selected = None;
}

/// Shows the cursor and moves it by an arrow key. At the edge it pans, if there is more to see.
fn move_cursor(state: &mut SceneState, arrow: crate::Key, moment: &Moment<'_, Tank>) {
    state.views.is_tank_hidden = false;
    state.added_at = None;
    let (camera, direction) = (state.camera(moment), arrow.direction().unwrap_or_default());
    let stride = camera.rect.height() / 20;
    let from = state.cursor.unwrap_or(camera.rect.center());
    let to = from + Pos::new(direction.x * stride, direction.y * stride);
    if camera.rect.inset(stride / 2).contains(to) {
        state.cursor = Some(to);
    } else if camera != state.whole_tank(moment) {
        state.framing = Framing::Chosen(camera.nudged(arrow));
    }
}

/// The tool that adds the next kind. After the last comes none.
fn next_add_tool(tool: Tool, tank: &Tank) -> Tool {
    let mut tools = tank.kinds().map(Tool::Add);
    if matches!(tool, Tool::Add(_)) {
        tools.find(|&it| it == tool);
    }
    tools.next().unwrap_or_default()
}

/// Turning collisions on also widens the bodies, unless the tank has set a width of its own.
fn toggle_collisions(cx: &mut Cx<'_>) {
    let tank = cx.moment.model;
    if !tank.collisions() && tank.body_size.width == BodySize::TIGHT.width {
        cx.send(Command::Bodies(ROOMY_WIDTH));
    }
    cx.send(Command::Collisions(!tank.collisions()));
}

fn start_typing(state: &mut SceneState, field: usize, cx: &mut Cx<'_>) {
    if let Some(values) = state.order_values(cx.moment.model) {
        state.shows_list = true;
        cx.edit(field, &values);
    }
}

/// Selects an object, and moves the camera to it unless it can be seen already.
fn show(state: &mut SceneState, key: Key, moment: &Moment<'_, Tank>) {
    let Some(object) = moment.model.object(key) else { return };
    state.selected = Some(object.id.to_owned());
    state.tool = Tool::Order;
    state.cursor = None;
    let (camera, center) = (state.camera(moment), object.location);
    let close = camera.close_enough(moment.scale);
    // Following a lobster that is leaving a lagoon would end on empty sea bed.
    let is_leaving = moment.model.is_lagoon() && !moment.model.home_area.contains(center);
    if !is_leaving && (close != camera || !camera.area(-20.0).contains(center)) {
        state.framing = Framing::Chosen(Camera { center, ..close });
    }
}

/// Shows the agent `step` lines below the selected one, or else the first or last agent.
fn show_next(state: &mut SceneState, step: isize, moment: &Moment<'_, Tank>) {
    let tank = moment.model;
    let agents = &tank.keys()[..tank.agent_count()];
    let line = state.selected_key(tank).and_then(|key| agents.binary_search(&key).ok());
    let next = line.map_or(step.min(0), |line| line as isize + step);
    if let Some(next) = next.checked_rem_euclid(agents.len() as isize) {
        show(state, agents[next as usize], moment);
    }
}

/// Sends the selected lobster where the form says.
pub fn submit(state: &mut SceneState, form: &mut Form, cx: &mut Cx<'_>) -> Result<(), Refusal> {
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
fn send(state: &SceneState, destination: Point, cx: &mut Cx<'_>) {
    let (tank, speed) = (cx.moment.model, state.speed);
    let Some(agent) = state.selected_agent(tank) else { return };
    // Until a tank has had the command `bodies`, a fast agent can jump over things.
    if tank.collisions() && !tank.body_size.is_swept && speed > tank.body_size.radius() {
        cx.send(Command::Bodies(tank.body_size.width as u32));
    }
    cx.send(Command::Move { id: agent.id.to_owned(), destination, speed });
}

/// Adds an object under the first name like `kelp3` that is free.
fn add(kind: &Kind, location: Point, cx: &mut Cx<'_>) {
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

fn remove(key: Option<Key>, cx: &mut Cx<'_>) {
    if let Some(object) = key.and_then(|key| cx.moment.model.object(key)) {
        cx.send(Command::Remove { id: object.id.to_owned() });
    }
}

fn put(key: Key, point: Point, cx: &mut Cx<'_>) {
    if let Some(object) = cx.moment.model.object(key) {
        cx.send(Command::Put { id: object.id.to_owned(), location: rounded(point) });
    }
}
