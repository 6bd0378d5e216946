//! Clicks and drags in the tank.

use super::orders;
use crate::gfx::Pos;
use crate::lobsters::action::Tool;
use crate::lobsters::model::{Command, Key, Point, Tank};
use crate::lobsters::state::{Carried, Framing, SceneState, rounded};
use crate::ui::{PanZoom, Viewport};
use crate::{Context, Gesture, MouseButton, Pointer};

/// How far a click may slip and not be a drag, in the theme's pixels.
const SLIP: i32 = 5;

/// What the left button came down on.
#[derive(Clone, Copy)]
enum Grip {
    /// It becomes a click or a drag.
    Object { key: Key, offset: Point, pressed_at: Pos },
    /// A drag pans, and has come to this place.
    SeaBed(Pos),
}

#[derive(Default)]
pub struct Mouse {
    pan_zoom: PanZoom,
    grip: Option<Grip>,
}

impl Mouse {
    pub fn follow(&mut self, pointer: Pointer, state: &mut SceneState, cx: &mut Context<'_, Tank>) {
        if let Some(camera) = self.pan_zoom.follow(pointer, state.camera(&cx.moment)) {
            state.framing = Framing::Chosen(camera);
        }
        let Pointer { gesture, pos, .. } = pointer;
        match gesture {
            Gesture::Press(MouseButton::Left) => self.grip = press(pos, state, cx),
            Gesture::Move => self.drag(pos, state, cx),
            Gesture::Release(MouseButton::Left) => self.release(pos, state, cx),
            _ => {}
        }
    }

    /// Forgets that the button is down.
    pub fn let_go(&mut self) {
        self.grip = None;
    }

    fn drag(&mut self, pos: Pos, state: &mut SceneState, cx: &Context<'_, Tank>) {
        let has_left = |start: Pos| {
            let Pos { x, y } = pos - start;
            x.abs().max(y.abs()) > SLIP * cx.moment.scale
        };
        state.added_at = state.added_at.filter(|&start| !has_left(start));
        match self.grip {
            Some(Grip::Object { key, offset, pressed_at })
                if state.carried.is_some() || has_left(pressed_at) =>
            {
                state.carried = Some(Carried { key, offset });
            }
            Some(Grip::SeaBed(before)) if pos != before => {
                state.framing = Framing::Chosen(state.camera(&cx.moment).panned(before - pos));
                self.grip = Some(Grip::SeaBed(pos));
            }
            _ => {}
        }
    }

    fn release(&mut self, pos: Pos, state: &mut SceneState, cx: &mut Context<'_, Tank>) {
        // When the window loses the focus, the release has no real position, so it must not pan.
        self.grip.take_if(|grip| matches!(grip, Grip::SeaBed(_)));
        self.drag(pos, state, cx);
        let grip = self.grip.take();
        if let Some(carried) = state.carried.take() {
            let object = cx.moment.model.object(carried.key);
            if let Some((object, point)) = object.zip(state.point_at(pos, &cx.moment)) {
                let location = rounded(point + carried.offset);
                cx.send(Command::Put { id: object.id.to_owned(), location });
            }
        } else if let Some(Grip::Object { key, pressed_at, .. }) = grip {
            click(Some(key), pressed_at, state, cx);
        }
    }
}

/// A press that cannot become a drag counts as a click at once.
fn press(pos: Pos, state: &mut SceneState, cx: &mut Context<'_, Tank>) -> Option<Grip> {
    state.carried = None;
    let (camera, now) = (state.camera(&cx.moment), state.view_moment(&cx.moment));
    if !camera.rect.contains(pos) {
        return None;
    }
    match state.views.tank.pick(pos, camera, now) {
        Some((key, location)) if state.tool != Tool::Remove => {
            Some(Grip::Object { key, offset: location - camera.point(pos), pressed_at: pos })
        }
        None if state.tool == Tool::Order && state.selected_agent(cx.moment.model).is_none() => {
            state.selected = None;
            Some(Grip::SeaBed(pos))
        }
        hit => {
            click(hit.map(|(key, _)| key), pos, state, cx);
            None
        }
    }
}

fn click(hit: Option<Key>, pos: Pos, state: &mut SceneState, cx: &mut Context<'_, Tank>) {
    let Some(point) = state.point_at(pos, &cx.moment) else { return };
    let is_agent = |key| cx.moment.model.object(key).is_some_and(|object| object.is_agent());
    match (state.tool, hit) {
        (Tool::Add(kind), _) => {
            orders::add(kind, point, cx);
            state.added_at = Some(pos);
        }
        (Tool::Remove, _) => orders::remove(hit, cx),
        // A click on a structure sends the selected lobster there, if there is one.
        (Tool::Order, Some(key))
            if is_agent(key) || state.selected_agent(cx.moment.model).is_none() =>
        {
            state.selected = cx.moment.model.object(key).map(|object| object.id.to_owned());
        }
        (Tool::Order, _) => orders::send(state, point, cx),
    }
}
