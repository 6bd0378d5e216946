//! Kinds of object that a program adds to the tank.

// Compiled here, the built-in kinds can reach only what is public.
#[path = "../../src/lobsters/model/kinds/food.rs"]
mod food;
#[path = "../../src/lobsters/model/kinds/house.rs"]
mod house;
#[path = "../../src/lobsters/model/kinds/hungry_lobster.rs"]
mod hungry_lobster;
#[path = "../../src/lobsters/model/kinds/kelp.rs"]
mod kelp;
#[path = "../../src/lobsters/model/kinds/obedient_lobsters.rs"]
mod obedient_lobsters;
#[path = "../../src/lobsters/model/kinds/tall_kelp.rs"]
mod tall_kelp;
#[path = "../../src/lobsters/model/kinds/wandering_lobster.rs"]
mod wandering_lobster;
#[path = "../../src/lobsters/model/kinds/wild_lobster.rs"]
mod wild_lobster;

use pixtank::Model;
use pixtank::gfx::Sprite;
use pixtank::lobsters::{
    Acquaintance, Body, Kind, Look, Mind, Nature, Need, Point, State, Surroundings, Tank,
};

use crate::lobster_rules::{objects, place, reef_script, state, watch};
use crate::support::{run, try_run};

/// It falls asleep when it touches a clam.
#[derive(Clone, Debug, Default)]
struct Crab;

impl Mind for Crab {
    fn look(_: State) -> Look {
        Look::new(Sprite::BED_STARFISH, 1.0)
    }

    fn met(&mut self, body: &mut Body, other: Acquaintance) {
        if other.kind == "clam" {
            body.stay(State::Asleep);
        }
    }
}

/// It is food until somebody touches it.
#[derive(Clone, Debug, Default)]
struct Clam {
    is_shut: bool,
}

impl Nature for Clam {
    fn look(&self) -> Look {
        Look::new(Sprite::BED_SHELL, 1.0)
    }

    fn radius(&self) -> f64 {
        20.0
    }

    fn condition(&self) -> &'static str {
        if self.is_shut { "shut" } else { "open" }
    }

    fn offer(&self) -> Option<Need> {
        (!self.is_shut).then_some(Need::Food)
    }

    fn met(&mut self, other: Acquaintance) {
        self.is_shut |= other.kind == "crab";
    }
}

/// It asks for what cannot be done.
#[derive(Clone, Debug, Default)]
struct Muddler(usize);

impl Mind for Muddler {
    fn look(_: State) -> Look {
        Look::new(Sprite::BED_CORAL, f64::NAN)
    }

    fn act(&mut self, body: &mut Body, _: &mut Surroundings<'_>) {
        let wild = [f64::NAN, f64::INFINITY, -1e300][self.0 % 3];
        body.look_at(Point::new(wild, 0.0));
        match self.0 % 4 {
            0 => body.walk_to(Point::new(wild, 0.0), 5.0),
            1 => body.walk_to(Point::new(9.0, 9.0), wild),
            _ => body.stay(State::Moving),
        }
        self.0 += 1;
    }
}

const OWN: &[Kind] = &[
    Kind::agent::<Crab>("crab", "Crab"),
    Kind::agent::<Muddler>("muddler", "Muddler"),
    Kind::structure::<Clam>("clam", "Clam"),
];

fn stocked(kinds: &'static [Kind], script: &str) -> Tank {
    let mut tank = Tank::with_kinds(1, kinds);
    run(&mut tank, script);
    tank
}

#[test]
fn own_kinds_meet_each_other() {
    let script = "collisions on; agent Crab c 0 0; structure clam s 200 0; move c 400 0 10";
    let mut tank = stocked(OWN, script);
    assert_eq!(watch(&mut tank, 40).conditions, ["shut"]);
    assert!(state(&tank, "c") == State::Asleep && (place(&tank, "c").x - 148.0).abs() < 1.0);
}

#[test]
fn a_built_in_lobster_eats_from_an_own_structure() {
    let mut tank = stocked(OWN, "agent hungry_lobster h 0 0; structure clam s 200 0");
    assert!(watch(&mut tank, 40).seen_states.contains("eating"));
}

#[test]
fn a_kind_is_known_only_to_the_tank_that_was_given_it() {
    let refusal = |mut tank, script| try_run::<Tank>(&mut tank, script).unwrap_err().to_string();
    assert_eq!(refusal(Tank::new(1), "agent crab c 0 0"), "unsupported agent type: crab");
    assert_eq!(refusal(stocked(OWN, ""), "agent clam c 0 0"), "unsupported agent type: clam");
}

#[test]
fn impossible_wishes_leave_an_agent_where_it_is() {
    let tank = stocked(OWN, "collisions on; agent muddler m 5 5; tick 24");
    assert_eq!((place(&tank, "m"), state(&tank, "m")), (Point::new(5.0, 5.0), State::Idle));
}

#[test]
fn an_own_kind_takes_the_place_of_its_namesake() {
    const CRABS: &[Kind] = &[Kind::agent::<Crab>("wandering_lobster", "Crab")];
    assert_eq!(watch(&mut stocked(CRABS, "crowd 9"), 50).steps, 0);
}

#[test]
fn the_built_in_kinds_do_the_same_from_outside() {
    const COPIES: &[Kind] = &[
        food::KIND,
        house::KIND,
        hungry_lobster::KIND,
        kelp::KIND,
        obedient_lobsters::SIMPLE,
        obedient_lobsters::SLEEPY,
        tall_kelp::KIND,
        wandering_lobster::KIND,
        wild_lobster::KIND,
    ];
    let wild = "agent wild_lobster w 500 100; structure tall_kelp t 600 0; feed 500 0";
    let script = format!("{}; {wild}; tick 500", reef_script());
    assert_eq!(objects(&stocked(COPIES, &script)), objects(&stocked(&[], &script)));
}

/// It has two young at once, with names that are no good as they are, and leaves.
#[derive(Clone, Debug, Default)]
struct Mayfly;

impl Mind for Mayfly {
    fn look(_: State) -> Look {
        Look::new(Sprite::BED_STARFISH, 1.0)
    }

    fn act(&mut self, _: &mut Body, surroundings: &mut Surroundings<'_>) {
        surroundings.have_young("first");
        surroundings.have_young("not # an ID");
        surroundings.leave();
        surroundings.leave();
    }
}

#[test]
fn an_own_kind_has_young_and_leaves() {
    const MAYFLY: &[Kind] = &[Kind::agent::<Mayfly>("mayfly", "Mayfly")];
    let mut tank = stocked(MAYFLY, "collisions on; agent mayfly first 0 0; tick");
    assert!(tank.key_of("first").is_none() && tank.key_of("mayfly").is_some());
    run(&mut tank, "tick 4");
    assert_eq!(objects(&tank).len(), 32);
}
