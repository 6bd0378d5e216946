//! A lobster that finds food, eats, walks home, rests and sets out again.

use crate::lobsters::model::agent::{AgentKind, Mind};
use crate::lobsters::model::body::{BODY_RADIUS, Body, Purpose};
use crate::lobsters::model::geometry::Circle;
use crate::lobsters::model::structure::Need;
use crate::lobsters::model::surroundings::Surroundings;
use crate::lobsters::model::{Key, Look, Point, State};

pub(super) static KIND: AgentKind = AgentKind {
    name: "hungry_lobster",
    label: "Hungry",
    look: |_| Look::still("lobsterHungry", 0.4),
    mind: || Box::new(HungryLobster { need: Need::Food, plan: Plan::Search }),
};

const SPEED: f64 = 7.0;
const MEAL_TICKS: u32 = 36;
const REST_TICKS: u32 = 40;
const MEAN_PAUSE_TICKS: u32 = 12;

/// How far its claws reach beyond its body.
const REACH: f64 = 30.0;

#[derive(Clone, Debug)]
struct HungryLobster {
    need: Need,
    plan: Plan,
}

#[derive(Clone, Copy, Debug)]
enum Plan {
    Search,
    WalkTo(Key),
    Eat { food: Key, ticks_left: u32 },
    Rest { ticks_left: u32 },
}

impl Mind for HungryLobster {
    fn act(&mut self, body: &mut Body, surroundings: &mut Surroundings<'_>) {
        self.plan = match self.plan {
            Plan::Search => self.search(body, surroundings),
            Plan::WalkTo(target) => self.walk_to(target, body, surroundings),
            Plan::Eat { food, ticks_left } => {
                let mut bite = || surroundings.structure(food).is_some_and(|it| it.nature.bite());
                if ticks_left > 0 && bite() {
                    Plan::Eat { food, ticks_left: ticks_left - 1 }
                } else {
                    self.look_for(Need::Shelter, body)
                }
            }
            Plan::Rest { ticks_left: 0 } => self.look_for(Need::Food, body),
            Plan::Rest { ticks_left } => Plan::Rest { ticks_left: ticks_left - 1 },
        };
    }

    fn interrupted(&mut self) {
        self.plan = Plan::Search;
    }
}

impl HungryLobster {
    fn look_for(&mut self, need: Need, body: &mut Body) -> Plan {
        self.need = need;
        body.stay(State::Idle);
        Plan::Search
    }

    fn search(&self, body: &mut Body, surroundings: &mut Surroundings<'_>) -> Plan {
        match (surroundings.find(self.need, body.location), self.need) {
            (Some(target), _) => {
                body.stay(State::Idle);
                self.walk_to(target, body, surroundings)
            }
            (None, Need::Shelter) => rest(body),
            (None, Need::Food) => {
                if body.state() == State::Idle && surroundings.once_in(MEAN_PAUSE_TICKS) {
                    let stroll = surroundings.stroll_from(body.location);
                    body.set_out(stroll, SPEED / 2.0, Purpose::Errand);
                }
                Plan::Search
            }
        }
    }

    fn walk_to(&self, target: Key, body: &mut Body, surroundings: &mut Surroundings<'_>) -> Plan {
        let Some(structure) =
            surroundings.structure(target).filter(|it| it.nature.offer() == Some(self.need))
        else {
            body.stay(State::Idle);
            return Plan::Search;
        };
        if body.state() == State::Moving {
            return Plan::WalkTo(target);
        }
        let touching = structure.outline().grown(BODY_RADIUS);
        if touching.gap_to(body.location) > REACH {
            let spot = spot_beside(touching, body.location, surroundings);
            body.set_out(spot, SPEED, Purpose::Errand);
            return Plan::WalkTo(target);
        }
        body.look_at(touching.center);
        match self.need {
            Need::Food => {
                body.stay(State::Eating);
                Plan::Eat { food: target, ticks_left: MEAL_TICKS }
            }
            Need::Shelter => rest(body),
        }
    }
}

fn rest(body: &mut Body) -> Plan {
    body.stay(State::Resting);
    Plan::Rest { ticks_left: REST_TICKS }
}

/// Somewhere on the near side of a structure. Chance varies it, so that a lobster that finds the
/// spot taken tries another.
fn spot_beside(touching: Circle, from: Point, surroundings: &mut Surroundings<'_>) -> Point {
    let near_side = touching.center.towards(from, 1.0);
    let varied = near_side + Point::random_direction(surroundings.random) * 0.8;
    touching.center.towards(varied, touching.radius + 0.5)
}
