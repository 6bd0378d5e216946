//! Clicks and drags in the tank.

use super::orders;
use crate::gfx::Pos;
use crate::lobsters::action::Tool;
use crate::lobsters::model::{Command, Key, Point, Tank};
use crate::lobsters::state::{Dragged, Framing, SceneState, rounded};
use crate::ui::{PanZoom, Viewport};
use crate::{Context, Gesture, Moment, MouseButton, Pointer};

/// How far a click may slip and not be a drag, in the theme's pixels.
const SLIP: i32 = 5;

/// What the left button came down on.
#[derive(Clone, Copy)]
enum Press {
    /// It becomes a click or a drag.
    Object { key: Key, offset: Point, pressed_at: Pos },
    /// A drag pans, and has come to this place.
    SeaBed(Pos),
}

#[derive(Default)]
pub struct Mouse {
    pan_zoom: PanZoom,
    press: Option<Press>,
}

impl Mouse {
    pub fn follow(&mut self, pointer: Pointer, state: &mut SceneState, cx: &mut Context<'_, Tank>) {
        if let Some(camera) = self.pan_zoom.follow(pointer, state.camera(&cx.moment)) {
            state.set_camera(camera, &cx.moment);
        }
        let Pointer { gesture, pos, .. } = pointer;
        match gesture {
            Gesture::Press(MouseButton::Left) => self.press = press(pos, state, cx),
            Gesture::Move => self.drag(pos, state, cx),
            Gesture::Release(MouseButton::Left) => self.release(pos, state, cx),
            _ => {}
        }
    }

    /// Forgets that the button is down.
    pub fn cancel_press(&mut self) {
        self.press = None;
    }

    fn drag(&mut self, pos: Pos, state: &mut SceneState, cx: &Context<'_, Tank>) {
        let has_left = |start: Pos| {
            let Pos { x, y } = pos - start;
            x.abs().max(y.abs()) > SLIP * cx.moment.scale
        };
        state.added_at = state.added_at.filter(|&start| !has_left(start));
        match self.press {
            Some(Press::Object { key, offset, pressed_at })
                if state.dragged.is_some() || has_left(pressed_at) =>
            {
                state.dragged = Some(Dragged { key, offset });
            }
            Some(Press::SeaBed(before)) if pos != before => {
                state.framing = Framing::Chosen(state.camera(&cx.moment).panned(before - pos));
                self.press = Some(Press::SeaBed(pos));
            }
            _ => {}
        }
    }

    fn release(&mut self, pos: Pos, state: &mut SceneState, cx: &mut Context<'_, Tank>) {
        // When the window loses the focus, the release has no real position, so it must not pan.
        self.press.take_if(|press| matches!(press, Press::SeaBed(_)));
        self.drag(pos, state, cx);
        let press = self.press.take();
        if let Some(dragged) = state.dragged.take() {
            let object = cx.moment.model.object(dragged.key);
            if let Some((object, point)) = object.zip(state.point_at(pos, &cx.moment)) {
                let location = rounded(point + dragged.offset);
                cx.send(Command::Put { id: object.id.to_owned(), location });
            }
        } else if let Some(Press::Object { key, pressed_at, .. }) = press {
            click(Some(key), pressed_at, state, cx);
        }
    }
}

/// A press that cannot become a drag counts as a click at once.
fn press(pos: Pos, state: &mut SceneState, cx: &mut Context<'_, Tank>) -> Option<Press> {
    state.dragged = None;
    let (tank, point) = (cx.moment.model, state.camera(&cx.moment).point(pos));
    state.point_at(pos, &cx.moment)?;
    let is_idle = state.tool == Tool::Order && state.selected_agent(tank).is_none();
    match pick(pos, state, &cx.moment) {
        Some(key) if state.tool != Tool::Remove => {
            let location = state.views.tank.location(key, state.view_moment(&cx.moment))?;
            Some(Press::Object { key, offset: location - point, pressed_at: pos })
        }
        hit => {
            click(hit, pos, state, cx);
            (is_idle && !tank.is_lagoon()).then_some(Press::SeaBed(pos))
        }
    }
}

/// The object that is drawn at `pos`.
pub fn pick(pos: Pos, state: &SceneState, moment: &Moment<'_, Tank>) -> Option<Key> {
    state.views.tank.pick(pos, state.camera(moment), state.view_moment(moment))
}

/// Does what a click at `pos` means, where the object `hit` is.
pub fn click(hit: Option<Key>, pos: Pos, state: &mut SceneState, cx: &mut Context<'_, Tank>) {
    let Some(point) = state.point_at(pos, &cx.moment) else { return };
    let tank = cx.moment.model;
    let object = hit.and_then(|key| tank.object(key));
    let is_on_agent = object.is_some_and(|object| object.is_agent());
    // Lobsters crowd round food, and another click on that spot is meant to drop more.
    let is_feeding = tank.is_lagoon() && (!is_on_agent || state.added_at.is_some());
    match state.tool {
        Tool::Add(kind) => {
            orders::add(kind, point, cx);
            state.added_at = Some(pos);
        }
        Tool::Remove => orders::remove(hit, cx),
        Tool::Order if is_feeding && state.selected.is_none() => {
            cx.send(Command::Feed(point));
            state.added_at = Some(pos);
        }
        Tool::Order if is_on_agent || state.selected_agent(tank).is_none() => {
            state.selected = object.map(|object| object.id.to_owned());
        }
        Tool::Order => orders::send(state, point, cx),
    }
}
