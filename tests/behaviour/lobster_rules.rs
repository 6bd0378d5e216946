//! The tank's model, seen as any view outside the crate sees it.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use pixtank::Model;
use pixtank::lobsters::{Announcement, Command, Key, Look, Observer, Point, State, Tank};
use serde_json::json;

use crate::support::{json_of, made, run, try_run};

const REEF: &str = include_str!("../../assets/tanks/reef.pixtank");

/// A view with nothing but the two required methods.
#[derive(Default, Debug, PartialEq)]
struct Map(BTreeMap<Key, Point>);

impl Observer for Map {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        self.0.insert(key, object.location);
    }

    fn location_changed(&mut self, key: Key, location: Point) {
        self.0.insert(key, location);
    }
}

#[derive(Default)]
pub struct Diary {
    states: BTreeMap<Key, State>,
    pub seen_states: BTreeSet<String>,
    sprites: BTreeSet<&'static str>,
    meetings: BTreeSet<(Key, Key)>,
    pub steps: usize,
    pub conditions: Vec<&'static str>,
}

impl Observer for Diary {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        self.states.extend(object.state.map(|state| (key, state)));
    }

    fn location_changed(&mut self, _: Key, _: Point) {
        self.steps += 1;
    }

    fn state_changed(&mut self, _: Key, state: State) {
        self.seen_states.insert(state.to_string());
    }

    fn sprite_changed(&mut self, _: Key, look: Look) {
        self.sprites.insert(look.sprite);
    }

    fn condition_changed(&mut self, _: Key, condition: &'static str) {
        self.conditions.push(condition);
    }

    fn objects_met(&mut self, key: Key, other: Key) {
        self.meetings.insert((key, other));
    }
}

#[derive(Debug, PartialEq)]
pub struct Object {
    pub kind: &'static str,
    pub location: Point,
    pub state: Option<State>,
}

#[derive(Default)]
struct Objects(Vec<Object>);

impl Observer for Objects {
    fn object_added(&mut self, _: Key, &Announcement { kind, location, state, .. }: &Announcement) {
        self.0.push(Object { kind, location, state });
    }

    fn location_changed(&mut self, _: Key, _: Point) {}
}

fn told<V: Observer + Default>(tank: &Tank) -> V {
    let mut view = V::default();
    tank.announce(&mut view);
    view
}

pub fn watch(tank: &mut Tank, ticks: u32) -> Diary {
    let mut diary = Diary::default();
    (0..ticks).for_each(|_| tank.tick_observed(&mut diary));
    diary
}

pub fn place(tank: &Tank, id: &str) -> Point {
    told::<Map>(tank).0[&tank.key_of(id).unwrap()]
}

pub fn state(tank: &Tank, id: &str) -> State {
    told::<Diary>(tank).states[&tank.key_of(id).unwrap()]
}

/// Every object in the order added, without its ID.
pub fn objects(tank: &Tank) -> Vec<Object> {
    told::<Objects>(tank).0
}

pub fn reef_script() -> &'static str {
    REEF.split_once("scene lobsters").unwrap().1
}

fn reef() -> Tank {
    made(reef_script())
}

#[test]
fn the_classic_tank_keeps_its_timetable() {
    let agents = |ticks: u32| json_of(&format!("lobsters --ticks {ticks}"), "")["agents"].take();
    assert_eq!(
        (&agents(41)[2]["state"], &agents(57)[0]["state"]),
        (&json!("moving"), &json!("moving"))
    );
    let sleeper = json!({"id": "lobster3", "type": "sleepy_lobster", "x": 90.0, "y": 318.0,
        "state": "asleep", "sprite": "lobsterSleeping", "scale": 0.25});
    assert_eq!(agents(42)[2], sleeper);
    let walker = json!({"id": "lobster1", "type": "simple_lobster", "x": 840.0, "y": 118.0,
        "state": "idle", "sprite": "lobsterRegular", "scale": 0.4});
    assert_eq!(agents(58)[0], walker);
    let house = json!([{"id": "my-house", "type": "house", "x": 145.0, "y": 132.0}]);
    assert_eq!(json_of("lobsters", "")["structures"], house);
}

#[test]
fn an_agent_walks_straight_and_lands_exactly() {
    let mut tank: Tank = made("agent simple_lobster a 0 0; move a -30 40 10; tick 4");
    assert!((place(&tank, "a") - Point::new(-24.0, 32.0)).length() < 1e-9);
    run(&mut tank, "tick");
    assert_eq!((place(&tank, "a"), state(&tank, "a")), (Point::new(-30.0, 40.0), State::Idle));
}

#[test]
fn a_sleeper_ignores_orders() {
    let tank: Tank = made("agent sleepy_lobster s 0 0; move s 5 0 9; tick; move s 99 99 9; tick 9");
    assert_eq!((place(&tank, "s"), state(&tank, "s")), (Point::new(5.0, 0.0), State::Asleep));
}

#[test]
fn a_refused_command_names_its_cause_and_changes_nothing() {
    let mut tank: Tank = made("agent simple_lobster a 0 0; structure house h 9 9");
    let before = format!("{tank:?}");
    for (script, cause) in [
        ("agent crab c 0 0", "unsupported agent type: crab"),
        ("structure simple_lobster c 0 0", "unsupported structure type: simple_lobster"),
        ("agent simple_lobster h 0 0", "duplicate ID: h"),
        ("move b 1 1 1", "unknown ID: b"),
        ("move h 1 1 1", "cannot move"),
        ("move a 1 1 0", "speed must be positive"),
        ("move a NaN 1 1", "finite"),
        ("move a 1e300 1 1", "x must be from"),
        ("crowd 250001", "250000"),
        ("swarm 0", "from 1 to 250000"),
        ("bodies 63", "from 64 to 256"),
        ("put b 1 1", "unknown ID: b"),
        ("put h 1 2e9", "y must be from"),
    ] {
        assert!(try_run(&mut tank, script).unwrap_err().to_string().contains(cause), "{script}");
        assert_eq!(format!("{tank:?}"), before);
    }
}

#[test]
fn a_view_with_two_methods_knows_as_much_as_one_attached_late() {
    let mut tank = reef();
    let (mut early, start) = (told::<Map>(&tank), told::<Map>(&tank));
    let (kind, id) = ("simple_lobster".to_owned(), "new".to_owned());
    tank.apply_observed(
        &Command::Agent { kind, id, location: Point::new(190.0, 190.0) },
        &mut early,
    )
    .unwrap();
    (0..200).for_each(|_| tank.tick_observed(&mut early));
    assert!(early == told(&tank) && early != start);
}

#[test]
fn a_hungry_lobster_eats_kelp_down_and_rests_and_the_kelp_regrows() {
    let mut tank: Tank =
        made("agent hungry_lobster a 0 0; structure kelp k 200 0; structure house h 0 400");
    let diary = watch(&mut tank, 150);
    assert!(diary.seen_states.contains("eating") && diary.seen_states.contains("resting"));
    assert!(diary.sprites.contains("kelp1"));
    run(&mut tank, "remove a");
    assert!(watch(&mut tank, 300).sprites.contains("kelp4"));
}

#[test]
fn a_hungry_lobster_copes_with_losing_its_targets_at_any_time() {
    for tick in (0..140).step_by(7) {
        let setup = "agent hungry_lobster a 0 0; structure kelp k 200 0; structure house h 0 400";
        let mut tank: Tank = made(&format!("{setup}; tick {tick}; remove k; remove h; tick 99"));
        assert!(watch(&mut tank, 200).steps > 0);
        run(&mut tank, "structure kelp again 500 300");
        assert!(watch(&mut tank, 300).seen_states.contains("eating"), "{tick}");
    }
}

/// A lobster is 130 long and 90 wide, and a house's wall is 80 from its centre.
#[test]
fn in_the_reef_all_keep_their_distance_and_nothing_jams() {
    /// In so many ticks, each hungry lobster eats and rests, and each wanderer gets somewhere.
    const PERIOD: u32 = 2000;
    for seed in 0..3 {
        let mut tank = Tank::new(seed);
        run(&mut tank, reef_script());
        for period in 0..20_000 / PERIOD {
            let start = objects(&tank);
            let mut done = vec![HashSet::new(); start.len()];
            let mut farthest = vec![0.0_f64; start.len()];
            for _ in 0..PERIOD {
                let now = objects(&tank);
                for (index, lobster) in now.iter().enumerate().filter(|it| it.1.state.is_some()) {
                    for other in &now[..index] {
                        let least = match other.kind {
                            "kelp" => 0.0,
                            "house" => 135.0,
                            _ => 112.0,
                        };
                        let distance = lobster.location.distance_to(other.location);
                        assert!(distance >= least, "{seed} {period}: {lobster:?} {other:?}");
                    }
                    done[index].extend(lobster.state);
                    let walked = lobster.location.distance_to(start[index].location);
                    farthest[index] = farthest[index].max(walked);
                }
                tank.tick().unwrap();
            }
            for (index, object) in start.iter().enumerate() {
                let is_lively = match object.kind {
                    "hungry_lobster" => {
                        [State::Eating, State::Resting].iter().all(|it| done[index].contains(it))
                    }
                    "wandering_lobster" => farthest[index] > 200.0,
                    _ => true,
                };
                assert!(is_lively, "{seed} {period}: {object:?}");
            }
        }
        assert_eq!(state(&tank, "dozy"), State::Asleep);
    }
}

#[test]
fn lobsters_that_meet_are_both_told_and_get_past_each_other() {
    for (start, speed) in [("400 0", 10), ("0 0", 10), ("400 0", 1), ("400 1", 45)] {
        let mut tank: Tank = made(&format!(
            "collisions on; agent simple_lobster a 0 0; agent simple_lobster b {start};
             move a 400 0 {speed}; move b -100 0 {speed}"
        ));
        let (a, b) = (tank.key_of("a").unwrap(), tank.key_of("b").unwrap());
        assert_eq!(
            watch(&mut tank, 700).meetings,
            BTreeSet::from([(a, b), (b, a)]),
            "{start} {speed}"
        );
        assert_eq!(
            [place(&tank, "a"), place(&tank, "b")],
            [Point::new(400.0, 0.0), Point::new(-100.0, 0.0)]
        );
    }
}

#[test]
fn without_collisions_nothing_is_in_the_way() {
    let mut tank: Tank =
        made("agent simple_lobster a 0 0; structure house h 200 0; move a 400 0 10");
    assert!(watch(&mut tank, 40).meetings.is_empty() && state(&tank, "a") == State::Idle);
}

#[test]
fn a_house_is_walked_round() {
    let mut tank: Tank =
        made("collisions on; agent simple_lobster a 0 0; structure house h 200 0; move a 400 0 10");
    for _ in 0..70 {
        tank.tick().unwrap();
        assert!((place(&tank, "a") - place(&tank, "h")).length() >= 112.0);
    }
    assert_eq!(place(&tank, "a"), Point::new(400.0, 0.0));
}

#[test]
fn a_taken_destination_is_stopped_beside_and_a_sleeper_is_not_pushed() {
    let walkers =
        (0..5).map(|n| format!("agent simple_lobster a{n} 0 {}; move a{n} 300 0 7;", n * 90));
    let mut tank: Tank = made(&format!(
        "collisions on; agent sleepy_lobster s 300 0; move s 300 0 1; tick; {} tick 200",
        walkers.collect::<String>()
    ));
    assert_eq!((watch(&mut tank, 50).steps, place(&tank, "s")), (0, Point::new(300.0, 0.0)));
    for id in (0..5).map(|n| format!("a{n}")) {
        let distance = (place(&tank, &id) - place(&tank, "s")).length();
        assert!(
            (64.0..140.0).contains(&distance) && state(&tank, &id) == State::Idle,
            "{id} {distance}"
        );
    }
}

/// The definition, pair by pair, of who touches whom and of not overlapping.
#[test]
fn a_crowd_agrees_with_comparing_every_pair() {
    let mut tank: Tank = made("crowd 150");
    let (mut touching, mut meetings) = (BTreeSet::new(), 0);
    for _ in 0..150 {
        let map = told::<Map>(&tank).0;
        let pairs =
            map.iter().flat_map(|a| map.iter().filter(move |b| b.0 != a.0).map(move |b| (a, b)));
        let distances: Vec<((Key, Key), f64)> =
            pairs.map(|(a, b)| ((*a.0, *b.0), (*a.1 - *b.1).length())).collect();
        assert!(distances.iter().all(|&(_, distance)| distance >= 64.0));
        let now: BTreeSet<(Key, Key)> =
            distances.iter().filter(|pair| pair.1 < 65.0).map(|pair| pair.0).collect();
        let new = &now - &std::mem::replace(&mut touching, now.clone());
        assert_eq!(watch(&mut tank, 1).meetings, new);
        meetings += new.len();
    }
    assert!(meetings > 100);
}

/// A crowd this large is re-sorted in memory as it goes.
#[test]
fn a_large_crowd_keeps_its_ids_and_its_distance() {
    let mut tank: Tank = made("crowd 5000; tick 130; move w4321 -9000 -9000 99999; tick");
    assert_eq!(place(&tank, "w4321"), Point::new(-9000.0, -9000.0));
    run(&mut tank, "remove w7; tick 64");
    let places: Vec<Point> = told::<Map>(&tank).0.into_values().collect();
    assert_eq!(places.len(), 4999);
    for (index, &a) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|&b| (a - b).length() >= 64.0));
    }
}
