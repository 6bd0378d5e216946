//! A lobster that finds food, eats, walks home, rests and sets out again.

use crate::gfx::Sprite;
use crate::lobsters::{Body, Key, Kind, Look, Mind, Need, State, Surroundings};

pub(super) const KIND: Kind = Kind::agent::<HungryLobster>("hungry_lobster", "Hungry");

const SPEED: f64 = 7.0;
const MEAL_TICKS: u32 = 36;
const REST_TICKS: u32 = 40;
const MEAN_PAUSE_TICKS: u32 = 12;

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
    Rest { home: Option<Key>, ticks_left: u32 },
}

impl Default for HungryLobster {
    fn default() -> Self {
        Self { need: Need::Food, plan: Plan::Search }
    }
}

impl Mind for HungryLobster {
    fn look(_: State) -> Look {
        Look::new(Sprite::LOBSTER_HUNGRY, 0.4)
    }

    fn act(&mut self, body: &mut Body, surroundings: &mut Surroundings<'_>) {
        self.plan = match self.plan {
            Plan::Search => self.search(body, surroundings),
            Plan::WalkTo(target) => self.walk_to(target, body, surroundings),
            Plan::Eat { food, ticks_left } => {
                if ticks_left > 0 && surroundings.take_from(food, body) {
                    Plan::Eat { food, ticks_left: ticks_left - 1 }
                } else {
                    self.look_for(Need::Shelter, body)
                }
            }
            Plan::Rest { ticks_left: 0, .. } => self.look_for(Need::Food, body),
            Plan::Rest { home, ticks_left } => {
                let home = home.filter(|&home| surroundings.take_from(home, body));
                Plan::Rest { home, ticks_left: ticks_left - 1 }
            }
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
        if let Some(target) = surroundings.find(self.need, body.location()) {
            body.stay(State::Idle);
            return self.walk_to(target, body, surroundings);
        }
        if self.need == Need::Shelter {
            return rest(None, body);
        }
        if body.state() == State::Idle && surroundings.once_in(MEAN_PAUSE_TICKS) {
            body.walk_to(surroundings.stroll_from(body.location()), SPEED / 2.0);
        }
        Plan::Search
    }

    fn walk_to(&self, target: Key, body: &mut Body, surroundings: &mut Surroundings<'_>) -> Plan {
        if surroundings.offer(target) != Some(self.need) {
            body.stay(State::Idle);
            return Plan::Search;
        }
        if !surroundings.approach(target, body, SPEED) {
            return Plan::WalkTo(target);
        }
        if self.need == Need::Shelter {
            return rest(Some(target), body);
        }
        body.stay(State::Eating);
        Plan::Eat { food: target, ticks_left: MEAL_TICKS }
    }
}

fn rest(home: Option<Key>, body: &mut Body) -> Plan {
    body.stay(State::Resting);
    Plan::Rest { home, ticks_left: REST_TICKS }
}
