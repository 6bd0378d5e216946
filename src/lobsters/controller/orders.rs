//! Selecting lobsters and sending them, by click or by typing, and adding and removing objects.

use super::{LobsterScene, Tool};
use crate::gfx::Pos;
use crate::lobsters::model::{Kind, check_coordinate, check_speed};
use crate::lobsters::panel::Rooms;
use crate::lobsters::views::{Beat, Listing};
use crate::lobsters::{Command, Key, Point, Tank};
use crate::ui::Form;
use crate::{Context, Moment, Refusal, Words};

pub const ORDER_FIELDS: [&str; 3] = ["x", "y", "speed"];

const USUAL_SPEED: f64 = 10.0;

impl LobsterScene {
    pub(in crate::lobsters) fn selection(&self) -> Option<(Key, &Listing)> {
        let key = self.selected?;
        self.views
            .roster
            .get(key)
            .filter(|listing| listing.state.is_some())
            .map(|listing| (key, listing))
    }

    /// What the fields hold before anything is typed: where the selected lobster is going, or is.
    pub(in crate::lobsters) fn order_values(&self) -> [String; 3] {
        let place =
            self.selection().map(|(_, listing)| listing.destination.unwrap_or(listing.location));
        let whole = |axis: fn(Point) -> f64| {
            place.map_or(String::new(), |at| (axis(at).round() as i64).to_string())
        };
        [whole(|at| at.x), whole(|at| at.y), self.speed.unwrap_or(USUAL_SPEED).to_string()]
    }

    /// Selects a lobster, and scrolls the roster to it.
    pub(super) fn select(&mut self, key: Key, moment: &Moment<'_, Tank>) {
        let Some(line) = self.views.roster.line_of(key) else { return };
        let lines = Rooms::new(&self.views, moment).roster_lines(moment.scale).max(1);
        self.scroll = self.scroll.clamp((line + 1).saturating_sub(lines), line);
        (self.selected, self.tool) = (Some(key), Tool::Order);
    }

    pub(super) fn cycle(&mut self, step: isize, moment: &Moment<'_, Tank>) {
        let (roster, count) = (&self.views.roster, self.views.roster.agents().len() as isize);
        let line = self.selected.and_then(|key| roster.line_of(key));
        let next = line.map_or(step.min(0), |line| line as isize + step).rem_euclid(count.max(1));
        if let Some(&key) = roster.agents().get(next as usize) {
            self.select(key, moment);
        }
    }

    pub(super) fn start_typing(&mut self, field: usize, cx: &mut Context<'_, Tank>) {
        if self.selection().is_none() {
            return cx.say("Select a lobster first");
        }
        cx.edit(field, &self.order_values());
    }

    pub(super) fn submit_order(
        &mut self,
        form: &mut Form,
        cx: &mut Context<'_, Tank>,
    ) -> Result<(), Refusal> {
        let mut read = |index: usize, check: fn(&str, f64) -> Result<f64, Refusal>| {
            let name = ORDER_FIELDS[index];
            form.read(index, |text| check(name, Words::whole(text, |words| words.number(name))?))
        };
        let destination = Point::new(read(0, check_coordinate)?, read(1, check_coordinate)?);
        let speed = *self.speed.insert(read(2, check_speed)?);
        if let Some((_, listing)) = self.selection() {
            cx.send(Command::Move { id: listing.id.to_string(), destination, speed });
        }
        Ok(())
    }

    pub(super) fn click(&mut self, pos: Pos, cx: &mut Context<'_, Tank>) {
        let (Some(point), Some(view)) = (self.point_at(pos, &cx.moment), &self.views.main) else {
            return;
        };
        let beat = Beat { tick: cx.moment.tick, tween: cx.moment.tween };
        let hit = view.pick(pos, self.camera(&cx.moment), beat);
        let lobster = hit.filter(|&key| self.views.roster.line_of(key).is_some());
        match (self.tool, lobster, self.selection()) {
            (Tool::Add(kind), ..) => cx.send(addition(kind, point, cx.moment.model)),
            (Tool::Remove, ..) => hit.into_iter().for_each(|key| self.remove(key, cx)),
            (Tool::Order, Some(key), _) => self.select(key, &cx.moment),
            (Tool::Order, None, Some((_, Listing { id, .. }))) => {
                let speed = self.speed.unwrap_or(USUAL_SPEED);
                cx.send(Command::Move { id: id.to_string(), destination: point, speed });
            }
            (Tool::Order, None, None) => {}
        }
    }

    pub(super) fn remove(&self, key: Key, cx: &mut Context<'_, Tank>) {
        if let Some(listing) = self.views.roster.get(key) {
            cx.send(Command::Remove { id: listing.id.to_string() });
        }
    }
}

/// Adds an object under the first name like `kelp3` that is free.
fn addition(kind: Kind, location: Point, tank: &Tank) -> Command {
    let mut ids = (1_u32..).map(|number| format!("{}{number}", kind.label.to_lowercase()));
    let id = ids.find(|id| tank.key_of(id).is_none()).unwrap_or_default();
    match (kind.is_agent, kind.name.to_owned()) {
        (true, kind) => Command::Agent { kind, id, location },
        (false, kind) => Command::Structure { kind, id, location },
    }
}
