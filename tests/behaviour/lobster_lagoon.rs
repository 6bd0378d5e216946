//! The lagoon: its ecology over a long time, feeding, and what the window shows of it.

use std::collections::{BTreeMap, HashSet};

use pixtank::Model;
use pixtank::lobsters::{Announcement, Command, Key, Look, Observer, Point, Profile, State, Tank};

use crate::lobster_rules::objects;
use crate::support::{User, json_of, made, run};

const LAGOON: &str = include_str!("../../assets/tanks/lagoon.pixtank");

/// Keeps track of a lagoon's lobsters, and checks each birth.
#[derive(Default)]
struct Registry {
    living: BTreeMap<Key, Point>,
    looks: BTreeMap<Key, Look>,
    /// Everyone who has ever lived there, by ID.
    profiles: BTreeMap<String, Profile>,
    houses: Vec<Point>,
    births: usize,
    last_generation: u32,
    rests: usize,
}

impl Observer for Registry {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        if object.kind == "house" {
            self.houses.push(object.location);
        }
        let Some(profile) = object.profile else { return };
        if let Some(parent) = profile.parent.as_ref().and_then(|id| self.profiles.get(id)) {
            assert!([0, 15, 345].contains(&((360 + profile.hue - parent.hue) % 360)));
            assert!((profile.speed - parent.speed).abs() <= 0.5);
            assert_eq!(profile.generation, parent.generation + 1);
            self.births += 1;
        }
        self.last_generation = self.last_generation.max(profile.generation);
        self.living.insert(key, object.location);
        self.looks.insert(key, object.look);
        assert!(self.profiles.insert(object.id.to_owned(), profile.clone()).is_none());
    }

    fn location_changed(&mut self, key: Key, location: Point) {
        self.living.insert(key, location);
    }

    fn sprite_changed(&mut self, key: Key, look: Look) {
        self.looks.entry(key).and_modify(|known| *known = look);
    }

    fn state_changed(&mut self, key: Key, state: State) {
        let spot = self.living[&key];
        let is_by_door = |house: &Point| spot.y > house.y - 5.0 && spot.distance_to(*house) < 190.0;
        if state == State::Resting {
            assert!(self.houses.iter().any(is_by_door), "{spot:?}");
            self.rests += 1;
        }
    }

    fn object_removed(&mut self, key: Key) {
        self.looks.remove(&key);
        if let Some(spot) = self.living.remove(&key) {
            assert!(!(-100.0..800.0).contains(&spot.y), "a lobster vanished in view, at {spot:?}");
        }
    }
}

fn lagoon(seed: u64) -> (Tank, Registry) {
    let (mut tank, mut registry) = (Tank::new(seed), Registry::default());
    run(&mut tank, LAGOON.split_once("seed 1").unwrap().1);
    tank.announce(&mut registry);
    (tank, registry)
}

fn pass(ticks: u32, tank: &mut Tank, registry: &mut Registry) {
    (0..ticks).for_each(|_| tank.tick_observed(registry));
}

fn live_unfed(seed: u64) {
    let (mut tank, mut registry) = lagoon(seed);
    let (mut generation, mut later_counts) = (0, HashSet::new());
    for tick in 1..=100_000 {
        tank.tick_observed(&mut registry);
        let count = registry.living.len();
        assert!((4..=60).contains(&count), "seed {seed} has {count} at tick {tick}");
        assert!(tick < 1800 || registry.births > 0, "seed {seed} has no young");
        if tick % 20_000 == 0 {
            assert!(registry.last_generation > generation, "seed {seed} stalls by tick {tick}");
            generation = registry.last_generation;
        }
        if tick > 50_000 && tick % 100 == 0 {
            later_counts.insert(count);
        }
    }
    assert!(later_counts.len() >= 6 && registry.rests > 100, "seed {seed} has gone quiet");
}

#[test]
fn twenty_lagoons_live_on_unfed() {
    std::thread::scope(|scope| {
        for seed in 1..=20 {
            scope.spawn(move || live_unfed(seed));
        }
    });
}

#[test]
fn feeding_makes_a_boom() {
    let (mut unfed, mut unfed_registry) = lagoon(1);
    pass(12_000, &mut unfed, &mut unfed_registry);
    let (mut fed, mut fed_registry) = (unfed.clone(), Registry::default());
    fed.announce(&mut fed_registry);
    for x in (300..1300).step_by(100) {
        fed.apply_observed(&Command::Feed(Point::new(x.into(), 320.0)), &mut fed_registry).unwrap();
    }
    pass(1200, &mut fed, &mut fed_registry);
    pass(1200, &mut unfed, &mut unfed_registry);
    assert!(fed_registry.living.len() >= unfed_registry.living.len() + 10);
    assert!(objects(&fed).iter().all(|object| object.kind != "food"));
}

#[test]
fn endless_feeding_stops_at_sixty() {
    let (mut tank, mut registry) = lagoon(2);
    let mut most = 0;
    for drop in 0..200 {
        run(&mut tank, &format!("feed {} 320", 200 + drop % 12 * 100));
        pass(15, &mut tank, &mut registry);
        most = most.max(registry.living.len());
    }
    assert_eq!(most, 60);
}

#[test]
fn a_view_that_comes_late_sees_the_same_sizes_and_colours() {
    let (mut tank, mut early) = lagoon(3);
    for _ in 0..300 {
        pass(7, &mut tank, &mut early);
        let mut late = Registry::default();
        tank.announce(&mut late);
        assert_eq!(late.looks, early.looks);
    }
    let scales: HashSet<u64> = early.looks.values().map(|look| look.scale.to_bits()).collect();
    assert!(scales.len() >= 4);
}

#[test]
fn a_copy_goes_on_as_the_original_does() {
    let (mut tank, mut registry) = lagoon(4);
    for _ in 0..12 {
        let mut copy = tank.clone();
        pass(500, &mut tank, &mut registry);
        run(&mut copy, "tick 500");
        assert_eq!(objects(&copy), objects(&tank));
    }
}

#[test]
fn food_that_nobody_eats_goes_and_its_id_is_not_used_again() {
    let mut tank: Tank = made("feed 5 5; tick 599");
    assert!(tank.key_of("food").is_some());
    run(&mut tank, "tick; feed 5 5");
    assert!(tank.key_of("food").is_none() && objects(&tank).len() == 1);
}

#[test]
fn the_json_names_each_lobster_s_parent() {
    let state = json_of("lobsters --tank lagoon --seed 1 --ticks 600", "");
    let agents = state["agents"].as_array().unwrap();
    let young = agents.last().unwrap();
    assert!(agents.iter().any(|agent| agent["id"] == young["parent"]));
    assert!(young["scale"].as_f64() < agents[0]["scale"].as_f64() && agents[0]["parent"].is_null());
}

#[test]
fn a_click_feeds_only_while_nothing_is_selected() {
    let mut user = User::opens("lobsters --tank lagoon --seed 1 --paused");
    let feeds = |user: &User| user.recording().matches("feed ").count();
    user.sees("drop food").clicks_tank(330, 330).clicks_tank(330, 330);
    assert_eq!(feeds(&user), 2);
    user.types("\t").clicks_tank(600, 300);
    assert!(feeds(&user) == 2 && user.recording().contains("move Ada"));
    user.clicks_on("Deselect").types("\n\n");
    assert!(user.recording().ends_with("feed 750 350\n"));
}

#[test]
fn the_spotlight_and_the_summary_tell_the_lagoon_s_story() {
    let mut user = User::opens("lobsters --tank lagoon --seed 1 --ticks 1500 --paused");
    user.types("su").sees("Ada, ").sees("First settler").sees("by colour, over 2 min");
    user.presses(pixtank::Key::BackTab).sees(" s old").sees("Child of ");
}
