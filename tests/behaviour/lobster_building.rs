//! The commands `bodies`, `put` and `swarm`.

use pixtank::Model;
use pixtank::lobsters::{Point, State, Tank};
use serde_json::json;

use crate::lobster_rules::{objects, place, state, watch};
use crate::support::{json_of, made, pixtank, run};

/// How near the straight line from `from` to `to` comes to `point`.
fn nearest_pass(from: Point, to: Point, point: Point) -> f64 {
    let (way, offset) = (to - from, point - from);
    let along = (offset.x * way.x + offset.y * way.y) / way.length().powi(2).max(1e-9);
    (from + way * along.clamp(0.0, 1.0)).distance_to(point)
}

fn least_distance(tank: &Tank) -> f64 {
    let agents: Vec<Point> =
        objects(tank).iter().filter(|it| it.state.is_some()).map(|it| it.location).collect();
    let to_earlier = |(i, a): (usize, &Point)| {
        agents[..i].iter().map(|&b| a.distance_to(b)).fold(f64::INFINITY, f64::min)
    };
    agents.iter().enumerate().map(to_earlier).fold(f64::INFINITY, f64::min)
}

const JUMP: &str = "collisions on; structure house h 0 0; agent simple_lobster a 112.001 0";

#[test]
fn no_speed_takes_a_body_through_a_house_or_a_sleeper() {
    for width in [64, 108, 256] {
        for speed in [33.0, 100.0, 230.0, 600.0, 1e9] {
            let mut tank: Tank = made(&format!(
                "bodies {width}; {JUMP}; agent sleepy_lobster s -900 5; move s -900 5 1; tick;
                 move a -1400 0 {speed}"
            ));
            for _ in 0..100 {
                let from = place(&tank, "a");
                tank.tick().unwrap();
                let pass = |id| nearest_pass(from, place(&tank, "a"), place(&tank, id));
                // A step along a rim is a chord, which lies a little inside it.
                let (radius, slack) = (f64::from(width) / 2.0, 0.94);
                assert!(pass("h") > (80.0 + radius) * slack, "{width} {speed}");
                assert!(pass("s") > 2.0 * radius * slack, "{width} {speed}");
            }
            assert_eq!(place(&tank, "a"), Point::new(-1400.0, 0.0), "{width} {speed}");
        }
    }
}

/// Stored recordings hold such jumps.
#[test]
fn without_the_command_bodies_a_fast_lobster_jumps_as_it_did() {
    let tank: Tank = made(&format!("{JUMP}; move a -400 0 230; tick"));
    assert_eq!(place(&tank, "a"), Point::new(112.001 - 230.0, 0.0));
}

#[test]
fn a_fast_body_with_a_clear_way_is_not_slowed() {
    let tank: Tank = made(&format!("bodies 64; {JUMP}; move a 900 0 400; tick 2"));
    assert_eq!(place(&tank, "a"), Point::new(900.0, 0.0));
}

#[test]
fn bodies_that_grow_make_room() {
    let tank: Tank = made("crowd 200; tick 50; bodies 108; tick");
    assert!(least_distance(&tank) >= 108.0);
}

#[test]
fn what_is_put_elsewhere_keeps_its_orders_and_its_sleep() {
    let mut tank: Tank = made(
        "agent simple_lobster a 0 0; agent sleepy_lobster s 0 0; structure house h 0 0;
         move a 100 0 10; move s 1 0 9; tick; put a 100 50; put s 7 7; put h -5 9; tick",
    );
    let places = ["a", "s", "h"].map(|id| place(&tank, id));
    assert_eq!(places, [Point::new(100.0, 40.0), Point::new(7.0, 7.0), Point::new(-5.0, 9.0)]);
    run(&mut tank, "tick 4");
    assert_eq!([state(&tank, "a"), state(&tank, "s")], [State::Idle, State::Asleep]);
}

#[test]
fn nobody_eats_from_afar() {
    for moved in ["a", "k"] {
        let mut tank: Tank = made("agent hungry_lobster a 0 0; structure kelp k 80 0; tick 3");
        assert_eq!(state(&tank, "a"), State::Eating);
        run(&mut tank, &format!("put {moved} 900 0; tick"));
        assert_ne!(state(&tank, "a"), State::Eating, "{moved}");
    }
}

#[test]
fn a_swarm_finds_free_names_and_free_spots() {
    let mut tank: Tank = made(
        "bodies 108; structure house h 500 300; agent simple_lobster w2 90 90; swarm 5; swarm 300",
    );
    let all = objects(&tank);
    assert!(all.len() == 307 && tank.key_of("w306").is_some() && least_distance(&tank) >= 108.0);
    assert!(all[1..].iter().all(|it| it.location.distance_to(all[0].location) >= 134.0));
    assert!(watch(&mut tank, 30).steps > 3000);
}

#[test]
fn a_swarm_finds_room_in_a_tank_full_of_houses() {
    let house = |n: u32| format!("structure house h{n} {} {};", n % 8 * 150, n / 8 * 150);
    let tank: Tank = made(&format!("{} swarm 10", (0..40).map(house).collect::<String>()));
    let all = objects(&tank);
    let (houses, swarm) = all.split_at(40);
    assert_eq!(swarm.len(), 10);
    for member in swarm {
        assert!(houses.iter().all(|house| house.location.distance_to(member.location) >= 112.0));
    }
}

#[test]
fn structures_have_states_and_the_json_counts_them() {
    let script = "agent hungry_lobster a 0 0; structure kelp k 80 0; structure kelp far 900 0;
        structure house h 0 130";
    let conditions = watch(&mut made(script), 100).conditions;
    assert_eq!(conditions[..3], ["grazed", "occupied", "vacant"]);
    let recording = format!("pixtank 1\nscene lobsters\n{}\ntick 50", script.replace(';', "\n"));
    let summary = json!({"house": {"occupied": 1}, "hungry_lobster": {"resting": 1},
        "kelp": {"grazed": 1, "ripe": 1}});
    assert_eq!(json_of("play -", recording)["summary"], summary);
}

/// The two places are those that release 0.2 gives.
#[test]
fn repeated_swarms_give_the_tank_that_they_always_gave() {
    let pile = |n| format!("agent simple_lobster p{n} {} 100;", if n > 0 { 200 } else { 150 });
    let (pile, swarms) = ((0..60).map(pile).collect::<String>(), "swarm 1;".repeat(300));
    let tank: Tank = made(&format!(
        "structure house h 500 300; {pile} {swarms} remove w7; bodies 100; swarm 1; swarm 1"
    ));
    assert_eq!(place(&tank, "w7"), Point::new(4650.619021614805, 1569.2929201439415));
    assert_eq!(place(&tank, "w301"), Point::new(3627.171902680886, 956.7933166580499));
}

#[test]
fn a_crowd_that_is_too_large_for_the_memory_budget_is_refused() {
    let refused = pixtank("lobsters --headless --memory 128 --crowd 250000").assert().failure();
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("--memory"));
    pixtank("lobsters --headless --memory 128 --crowd 1000").assert().success();
}
