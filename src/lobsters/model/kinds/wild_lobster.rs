//! The lagoon's lobster, whose whole life follows from its energy. Eating gives energy and makes
//! it grow. With plenty it has young at a house, and with none, or when it is old, it leaves.

use crate::Random;
use crate::gfx::Sprite;
use crate::lobsters::{Body, Key, Kind, Look, Mind, Need, Point, Profile, State, Surroundings};

pub(super) const KIND: Kind = Kind::agent::<WildLobster>("wild_lobster", "Wild");

// Amounts of energy. A full lobster has 1.
const KELP_MOUTHFUL: f64 = 0.0055;
const TREAT_MOUTHFUL: f64 = 0.012;
const WELL_FED: f64 = 0.7;
const NEWBORN_ENERGY: f64 = 0.25;
/// What an adult uses up in a tick at rest. Walking adds to it, by the square of the speed.
const UPKEEP: f64 = 0.00025;

const NEWBORN_SIZE: f64 = 0.4;
const MEAN_LIFETIME_TICKS: u32 = 8000;
const MEAL_TICKS: u32 = 40;
/// How long it tries to get somewhere.
const WALK_TICKS: u32 = 250;

/// Nobody leaves a tank with so few agents, and nobody is born into one with so many.
const FEWEST: usize = 5;
const MOST: usize = 60;

const NAMES: &str = "Pip Pearl Finn Kelpie Marina Nemi Otto Sandy Shelly Snap Tango Wally Ziggy \
    Bubbles Clawdia Dot Echo Fizz Gus Hazel Iggy Juno Kiki Lulu Mango Nori Olive Peach Quill Ruby \
    Salty Tilly Uma Vito Wren Yuzu Biscuit Cleo Dune Ember Fig Ginger Hugo Isla Jasper Koa Luna Miso";

#[derive(Clone, Debug, Default)]
struct WildLobster {
    profile: Profile,
    /// Its exact size. The profile has this in tenths.
    size: f64,
    lifetime: u32,
    plan: Plan,
    /// When these have run out, it makes a new plan.
    ticks_left: u32,
}

#[derive(Clone, Copy, Debug, Default)]
enum Plan {
    #[default]
    Stroll,
    WalkToFood(Key, Need),
    Eat(Key, Need),
    WalkHome(Key, Point),
    Rest(Key),
    Leave(Point),
}

impl Mind for WildLobster {
    fn look(_: State) -> Look {
        Look::new(Sprite::LOBSTER_WILD, 0.34)
    }

    fn profile(&self) -> Option<&Profile> {
        Some(&self.profile)
    }

    /// A young one has nearly its parent's colour and speed. A first settler has any.
    fn born(&mut self, parent: Option<&str>, random: &mut Random) {
        self.lifetime = MEAN_LIFETIME_TICKS / 2 + random.below(MEAN_LIFETIME_TICKS);
        (self.plan, self.ticks_left) = (Plan::Stroll, random.below(20));
        let profile = &mut self.profile;
        profile.parent = parent.map(str::to_owned);
        if parent.is_some() {
            profile.generation += 1;
            profile.hue = (profile.hue + [345, 0, 0, 15][random.below(4) as usize]) % 360;
            profile.speed = (profile.speed + random.fraction() - 0.5).clamp(2.0, 9.0);
            (profile.age, profile.energy, self.size) = (0, NEWBORN_ENERGY, NEWBORN_SIZE);
        } else {
            profile.hue = 15 * random.below(24) as u16;
            profile.speed = 3.5 + random.fraction();
            profile.energy = 0.4 + random.fraction() / 2.0;
            (profile.age, self.size) = (random.below(3000), 1.0);
        }
        profile.size = self.size;
    }

    fn act(&mut self, body: &mut Body, surroundings: &mut Surroundings<'_>) {
        let speed = if body.state() == State::Moving { self.profile.speed } else { 0.0 };
        let used = UPKEEP * self.size * (1.0 + speed * speed / 16.0);
        self.profile.energy = (self.profile.energy - used).max(0.0);
        self.profile.age = self.profile.age.saturating_add(1);
        self.ticks_left = self.ticks_left.saturating_sub(1);

        // Each looks out for treats only now and then, so that they do not all turn at once.
        let has_treat =
            matches!(self.plan, Plan::WalkToFood(_, Need::Treat) | Plan::Eat(_, Need::Treat));
        let sees_treat =
            !has_treat && surroundings.once_in(8) && self.find_treat(body, surroundings).is_some();
        if sees_treat || self.ticks_left == 0 || !self.follow_plan(body, surroundings) {
            body.stay(State::Idle);
            (self.plan, self.ticks_left) = self.next_plan(body, surroundings);
        }
    }

    fn interrupted(&mut self) {
        self.ticks_left = 0;
    }
}

impl WildLobster {
    fn can_have_young(&self, surroundings: &Surroundings<'_>) -> bool {
        self.size == 1.0 && self.profile.energy > WELL_FED && surroundings.agent_count() < MOST
    }

    fn find_treat(&self, body: &Body, surroundings: &mut Surroundings<'_>) -> Option<Key> {
        if self.profile.energy > 0.9 || self.profile.age > self.lifetime {
            return None;
        }
        notice(Need::Treat, body.location(), surroundings)
    }

    /// What matters most now, and for how many ticks.
    fn next_plan(&self, body: &mut Body, surroundings: &mut Surroundings<'_>) -> (Plan, u32) {
        let (here, Profile { energy, age, speed, .. }) = (body.location(), &self.profile);
        if let Some(treat) = self.find_treat(body, surroundings) {
            return (Plan::WalkToFood(treat, Need::Treat), WALK_TICKS);
        }
        if (*energy == 0.0 || *age > self.lifetime) && surroundings.agent_count() > FEWEST {
            return (Plan::Leave(surroundings.exit_from(here)), WALK_TICKS);
        }
        if (self.can_have_young(surroundings) || surroundings.once_in(6))
            && let Some(house) = surroundings.find(Need::Shelter, here)
            && let Some(door) = surroundings.spot_by_door(house)
        {
            body.walk_to(door, *speed);
            return (Plan::WalkHome(house, door), WALK_TICKS);
        }
        let has_just_eaten = matches!(self.plan, Plan::Eat(..));
        if !has_just_eaten && let Some(kelp) = notice(Need::Food, here, surroundings) {
            return (Plan::WalkToFood(kelp, Need::Food), WALK_TICKS);
        }
        body.walk_to(surroundings.stroll_from(here), *speed);
        (Plan::Stroll, 80 + surroundings.random().below(80))
    }

    /// Does one tick's worth, and says whether the plan still holds.
    fn follow_plan(&mut self, body: &mut Body, surroundings: &mut Surroundings<'_>) -> bool {
        let (here, speed) = (body.location(), self.profile.speed);
        match self.plan {
            Plan::WalkToFood(food, need) if surroundings.offer(food) != Some(need) => return false,
            Plan::WalkToFood(food, need) => {
                let speed = if need == Need::Treat { 2.5 * speed } else { speed };
                if surroundings.approach(food, body, speed) {
                    body.stay(State::Eating);
                    (self.plan, self.ticks_left) = (Plan::Eat(food, need), MEAL_TICKS);
                }
            }
            Plan::Eat(food, _) if !surroundings.take_from(food, body) => return false,
            Plan::Eat(_, need) => {
                let mouthful = if need == Need::Treat { TREAT_MOUTHFUL } else { KELP_MOUTHFUL };
                self.profile.energy = (self.profile.energy + mouthful).min(1.0);
                self.size = (self.size + mouthful * 0.6).min(1.0);
                self.profile.size = (self.size * 10.0).floor() / 10.0;
            }
            Plan::WalkHome(..) | Plan::Leave(_) if body.state() == State::Moving => {}
            Plan::WalkHome(_, door) if here.distance_to(door) > 70.0 => return false,
            Plan::WalkHome(house, _) => {
                // It lies with its tail to the house.
                let center = surroundings.location_of(house).unwrap_or(here);
                body.look_at(here.towards(center, -1.0));
                body.stay(State::Resting);
                (self.plan, self.ticks_left) = (Plan::Rest(house), 120);
            }
            Plan::Rest(house) if !surroundings.take_from(house, body) => return false,
            Plan::Rest(_) if self.can_have_young(surroundings) && surroundings.once_in(30) => {
                let names: Vec<&str> = NAMES.split(' ').collect();
                let name = names[surroundings.random().below(names.len() as u32) as usize];
                surroundings.have_young(name);
                self.profile.energy -= NEWBORN_ENERGY;
            }
            Plan::Leave(exit) if here.distance_to(exit) > 70.0 => body.walk_to(exit, speed),
            Plan::Leave(_) if surroundings.agent_count() <= FEWEST => return false,
            Plan::Leave(_) => surroundings.leave(),
            Plan::Stroll | Plan::Rest(_) => {}
        }
        true
    }
}

/// The nearest food of a sort. Kelp is noticed only nearby, or all would flock to one plant.
fn notice(need: Need, here: Point, surroundings: &mut Surroundings<'_>) -> Option<Key> {
    let food = surroundings.find(need, here)?;
    let range = if need == Need::Treat { 600.0 } else { 380.0 };
    (surroundings.location_of(food)?.distance_to(here) < range).then_some(food)
}
