//! Stepping, rewinding, undo, speed and replay, which all scenes share.

use std::fmt::Debug;

use pixtank::clear_cell::Game;
use pixtank::internal::{Extent, Grouping, Timeline};
use pixtank::life::Life;
use pixtank::lobsters::Tank;
use pixtank::{Key, Model, MouseButton, Words};
use proptest::prelude::*;

use crate::life_rules::cells_of;
use crate::support::{User, run, seeded};

#[derive(Clone, Debug)]
enum Move {
    Command(String, bool),
    Ticks(u8),
    Seek(u64),
    Undo,
    Redo,
}

fn moves(command: &'static str) -> impl Strategy<Value = Vec<Move>> {
    let one = prop_oneof![
        4 => (command, any::<bool>()).prop_map(|(line, begins)| Move::Command(line, begins)),
        3 => (1..40_u8).prop_map(Move::Ticks),
        2 => (0..200_u64).prop_map(Move::Seek),
        1 => Just(Move::Undo),
        1 => Just(Move::Redo),
    ];
    prop::collection::vec(one, 1..40)
}

/// After every move, the state must be what replaying the history from nothing gives.
fn check<M: Model, T: PartialEq + Debug>(moves: Vec<Move>, budget: usize, state: fn(&M) -> T) {
    let mut timeline = Timeline::new(M::new, 7, budget);
    for step in moves {
        // A refusal is as good a move as any.
        let _ = match step {
            Move::Command(line, begins) => {
                let (keyword, rest) = line.split_once(' ').unwrap_or((&line, ""));
                let command = M::parse(keyword, &mut Words::new(rest)).unwrap();
                timeline.act(
                    command,
                    if begins { Grouping::Begins } else { Grouping::Continues },
                    &mut (),
                )
            }
            Move::Ticks(count) => {
                (0..count).try_for_each(|_| timeline.advance(1, &mut ()).map(drop))
            }
            Move::Seek(tick) => {
                timeline.seek_tick(tick);
                Ok(())
            }
            Move::Undo => timeline.undo(),
            Move::Redo => timeline.redo(),
        };
        timeline.work(None).unwrap();
        let (mut text, mut replayed) = (Vec::new(), M::new(7));
        timeline.transcript(Extent::ToPlayhead).write(&mut text).unwrap();
        run(&mut replayed, String::from_utf8(text).unwrap().split_once("seed 7\n").unwrap().1);
        assert_eq!(state(timeline.model()), state(&replayed));
        assert!(timeline.history_bytes() <= budget);
    }
}

fn budget() -> impl Strategy<Value = usize> {
    prop::sample::select(vec![0, 30_000, 1 << 20])
}

#[derive(Default, Debug, PartialEq)]
struct Everything(Vec<String>);

impl pixtank::lobsters::Observer for Everything {
    fn object_added(
        &mut self,
        key: pixtank::lobsters::Key,
        object: &pixtank::lobsters::Announcement<'_>,
    ) {
        self.0.push(format!("{key:?} {object:?}"));
    }

    fn location_changed(&mut self, _: pixtank::lobsters::Key, _: pixtank::lobsters::Point) {}
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn life_always_equals_a_fresh_replay(
        moves in moves("set -?[0-5] [0-4] [01]|fill -4 -4 9 9 40|size [1-9]9? 12|edges (dead|wrap|open)|rule B36?/S23|reset"),
        budget in budget(),
    ) {
        check(moves, budget, |life: &Life| {
            (cells_of(life), life.days(), life.rule(), life.board(), life.fate(), life.populations().collect::<Vec<u64>>())
        });
    }

    #[test]
    fn the_tank_always_equals_a_fresh_replay(
        moves in moves("agent (sleepy|hungry|wandering)_lobster [a-e] [1-3]00 0|structure (house|kelp) [f-h] [1-3]00 99|move [a-e] [0-9]{3}\\.[0-9] 7 9|remove [a-h]|put [a-h] [1-3]50 50|bodies (64|108)|swarm 2|collisions o(n|ff)"),
        budget in budget(),
    ) {
        check(moves, budget, |tank: &Tank| {
            let mut view = Everything::default();
            tank.announce(&mut view);
            view
        });
    }

    #[test]
    fn clear_cell_always_equals_a_fresh_replay(
        moves in moves("click [0-9] [0-8]|set [0-5] [0-5] [RG.]|size [5-9]9 [5-9]|deal (even|course)"),
        budget in budget(),
    ) {
        check(moves, budget, Game::clone);
    }
}

#[test]
fn stepping_back_returns_a_drawing_as_it_was_drawn() {
    let mut user = User::opens("life");
    user.drags(MouseButton::Left, &[user.cell(1, 4), user.cell(7, 4)]);
    let drawn = user.json();
    assert_ne!(user.types("...").json(), drawn);
    assert_eq!(user.types(",,,,,").json(), drawn);
}

#[test]
fn ticks_from_the_command_line_can_be_rewound() {
    let mut user = User::opens("lobsters --ticks 58");
    assert_eq!(user.types(",").json()["agents"][0]["state"], "moving");
    assert_eq!(user.presses(Key::Home).json()["agents"][0]["x"], 390.0);
}

#[test]
fn undo_goes_to_before_the_action_and_redo_to_where_it_was_pressed() {
    let mut user = User::opens("life --size 30 --soup 40 --seed 1");
    let before = user.types("...").json();
    let later = user.types("-....").json();
    assert_eq!(user.presses(Key::Ctrl('z')).json(), before);
    assert_eq!(user.presses(Key::Ctrl('y')).json(), later);
    user.presses(Key::Ctrl('z')).types("w").presses(Key::Ctrl('y')).sees("Nothing to redo");
    assert!(user.recording().ends_with("tick 3\nedges wrap\n"));
}

#[test]
fn views_show_the_same_pixels_after_a_rewind() {
    for scene in ["life --size 40 --soup 40", "lobsters --tank reef", "clear-cell --rows 40"] {
        let mut user = User::opens(&format!("{scene} --paused"));
        // The transport bar is left out, since it rightly shows that there is now a future.
        let scene_pixels =
            |user: &mut User| user.waits(1000).looks().pixels()[..960 * 500].to_vec();
        let first = scene_pixels(
            user.types(if scene.starts_with("lob") { "\tsu" } else { "" }).types(&".".repeat(17)),
        );
        assert!(scene_pixels(user.types(&".".repeat(9))) != first);
        assert!(scene_pixels(user.types(&",".repeat(9))) == first, "{scene}");
    }
}

#[test]
fn speed_runs_from_an_eighth_and_the_rate_is_shown() {
    let mut user = User::opens("lobsters");
    assert_eq!(user.types("[[[[[").sees("1/8×").waits(1600).json()["ticks"], 2);
    assert_eq!(user.types("]]]]]").waits(1000).sees("40/s").json()["ticks"], 42);
}

#[test]
fn a_stall_is_not_caught_up() {
    let mut user = User::opens("lobsters");
    user.app.advance(std::time::Duration::from_secs(3600)).unwrap();
    assert_eq!(user.json()["ticks"], 3);
}

#[test]
fn a_replay_spreads_each_ticks_actions_and_can_be_taken_over() {
    let mut user = User::plays(
        "pixtank 1\nscene clear-cell\ntick\nset 5 0 R\nset 5 1 R\nset 5 2 R\ntick 3",
        "",
    );
    assert_eq!(user.waits(1300).json()["rows"][5], "R........");
    assert_eq!(user.waits(250).sees("Replay").json()["rows"][5], "RR.......");
    user.clicks(user.cell(0, 5)).sees("Assisted");
    assert!(user.recording().ends_with("set 5 1 R\nclick 5 0\n"));
}

#[test]
fn the_scrubber_seeks() {
    let mut user = User::opens("lobsters --ticks 1000");
    user.drags(
        MouseButton::Left,
        &[pixtank::gfx::Pos::new(450, 522), pixtank::gfx::Pos::new(0, 522)],
    );
    assert_eq!(user.sees("of 1,000").json()["ticks"], 0);
}

#[test]
fn switching_scenes_keeps_each_ones_state() {
    let mut user = User::opens("");
    let life = user.types("1n.").json();
    let tank = user.types("2").waits(700).json();
    assert_eq!(user.types("3").waits(1500).types("\x1b").sees("Resume").types("1").json(), life);
    assert_eq!(user.types("2").json(), tank);
}

#[test]
fn an_idle_scene_asks_for_no_frames_and_no_wake_ups() {
    for scene in ["", "life", "lobsters --paused --ticks 5", "clear-cell --paused --ticks 3"] {
        let mut user = User::opens(scene);
        assert!(
            !user.app.wants_frame() && user.app.idle_time().is_none() && !user.app.render(),
            "{scene}"
        );
    }
}

#[test]
fn a_replay_runs_on_after_its_last_action_is_undone() {
    let mut user = User::plays("pixtank 1\nscene lobsters\ntick 3\ncollisions on", "");
    let state = user.waits(1000).presses(Key::Ctrl('z')).types(" ").waits(500).json();
    assert!(state["ticks"] == 8 && state["collisions"] == false, "{state}");
}
