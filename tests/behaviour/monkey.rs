//! Random events through the whole application. `MONKEY_EVENTS=1000000` makes it a long run.

use std::fs;
use std::path::Path;
use std::time::Duration;

use pixtank::gfx::Pos;
use pixtank::internal::{Event, Stroke};
use pixtank::{Gesture, Key, MouseButton, Pointer, Random};
use serde_json::Value;

use crate::support::{User, files_in};

/// No run gets longer than this, so that replaying it stays quick.
const EVENTS_PER_RUN: u64 = 500;

const PASTES: [&str; 7] = [
    "bo$2bo$3o!",
    "x = 40, y = 2, rule = B36/S23\n40o$o!",
    "x = 3, y = 1, rule = B3/S23:T8,5\n3o!",
    "#Life 1.06\n-9999999999 0\n9999999999 7",
    "99999999999o!",
    "-17.5",
    "\u{0}\u{1b}[2J née 🦞\n",
];

/// How many runs of a scene are kept.
const KEPT: usize = 50;

/// What leads to a state: the scene and seed, each command with its tick, and the last tick.
#[derive(Debug, Default)]
struct History {
    header: Vec<String>,
    commands: Vec<(u64, String)>,
    ticks: u64,
}

impl History {
    /// What was undone counts, as redo reaches it.
    fn of(recording: &str) -> Self {
        let mut history = Self::default();
        for line in recording.lines().map(|line| line.trim_start_matches("#undone:").trim()) {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("scene" | "seed", _) => history.header.push(line.to_owned()),
                ("pixtank" | "assisted", _) => {}
                _ if line.starts_with('#') => {}
                ("tick", count) => history.ticks += count.parse::<u64>().unwrap(),
                _ => history.commands.push((history.ticks, line.to_owned())),
            }
        }
        history
    }

    fn passes_through(&self, state: &Self) -> bool {
        let next = self.commands.get(state.commands.len());
        self.header == state.header
            && self.commands.starts_with(&state.commands)
            && state.ticks <= next.map_or(self.ticks, |(tick, _)| *tick)
    }
}

/// Every recording in a folder and below it.
fn histories_in(folder: &Path) -> Vec<History> {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => histories_in(path),
        Some(extension) if extension == "pixtank" => {
            vec![History::of(&fs::read_to_string(path).unwrap())]
        }
        _ => Vec::new(),
    };
    files_in(folder).iter().flat_map(|path| read(path)).collect()
}

struct Monkey {
    random: Random,
    user: User,
    /// Each state that it has seen in a run that it acted in, less those that lead to another.
    states: Vec<History>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len() as u32) as usize]
    }

    fn key(&mut self) -> Key {
        use Key::{
            BackTab, Backspace, Delete, Down, End, Enter, Escape, Home, Left, Right, Tab, Up,
        };
        match self.random.below(40) {
            0 => Key::F(self.pick(&[1, 2, 3, 4, 9])),
            1..6 => Key::Ctrl(self.pick(&['z', 'z', 'z', 'y', 'a', 'c', 'x', 'v', 'v', 'e', 's'])),
            6 => self.pick(&[Key::Ctrl('o'), Key::Ctrl('g'), Key::CtrlShift('s'), Escape, Escape]),
            7..16 => self.pick(&[
                Enter,
                Enter,
                Escape,
                Tab,
                BackTab,
                Backspace,
                Delete,
                Left,
                Right,
                Up,
                Down,
                Home,
                End,
                Key::PageUp,
                Key::PageDown,
            ]),
            16..24 => Key::Char(self.pick(&[
                ' ', '.', '.', ',', ',', '[', ']', '-', '=', '1', '2', '3', '?', 'é', '<', '>',
            ])),
            _ => Key::Char((b'a' + self.random.below(26) as u8).into()),
        }
    }

    fn event(&mut self) -> Event {
        let window = self.user.app.frame().rect();
        let mut along = |length: i32| self.random.below(length as u32 + 20) as i32 - 10;
        let pos = Pos::new(along(window.width()), along(window.height()));
        let button = self.pick(&[
            MouseButton::Left,
            MouseButton::Left,
            MouseButton::Right,
            MouseButton::Middle,
        ]);
        let gesture = match self.random.below(200) {
            0..80 => {
                return Event::Key(Stroke {
                    key: self.key(),
                    is_repeat: self.random.below(9) == 0,
                });
            }
            80..82 => {
                let mut side = |most: i32| match self.pick(&[1, 7, 150, 320, 480, 540, 800, 0]) {
                    0 if self.random.below(4) == 0 => most,
                    side => side.max(1),
                };
                return Event::Resize { width: side(3840), height: side(2160) };
            }
            82..85 => return self.pick(&[Event::FocusLost, Event::PointerLeft]),
            85 => Gesture::Sideways(self.pick(&[-3, 1])),
            86..100 => Gesture::Wheel(self.pick(&[-9, -1, 1, 3])),
            100..130 => Gesture::Move,
            130..145 => Gesture::Press(button),
            145..155 => Gesture::Release(button),
            _ => {
                self.user.app.handle(Event::Pointer(Pointer::new(Gesture::Press(button), pos)));
                Gesture::Release(button)
            }
        };
        let mut pointer = Pointer::new(gesture, pos);
        (pointer.ctrl, pointer.shift) = (self.random.below(8) == 0, self.random.below(8) == 0);
        Event::Pointer(pointer)
    }

    fn act(&mut self) {
        if self.random.below(50) == 0 {
            let text = self.pick(&PASTES).to_owned();
            self.user.app.services.clipboard.set(text).unwrap();
        }
        let (event, pause) =
            (self.event(), Duration::from_millis(self.pick(&[0, 0, 16, 120, 900])));
        self.user.app.handle(event);
        self.note_state();
        self.user.app.advance(pause).unwrap();
        self.note_state();
        if self.random.below(3) == 0 {
            self.user.app.render();
        }
    }

    fn note_state(&mut self) {
        self.user.app.wait_for_threads();
        if self.user.app.latest().is_some_and(|session| session.next_action(0).is_some()) {
            let state = History::of(&self.user.recording());
            self.states.retain(|earlier| !state.passes_through(earlier));
            self.states.push(state);
        }
    }

    /// If it quit now, Open would still lead to each state, by way of undo and redo.
    fn check_nothing_is_lost(&mut self) {
        self.user.app.close().unwrap();
        let saved = histories_in(self.user.home.path());
        for state in &self.states {
            let scene = state.header[0].trim_start_matches("scene ");
            assert!(
                self.user.autosaves(scene).len() < KEPT,
                "a run of the monkey is too long to tell"
            );
            assert!(saved.iter().any(|it| it.passes_through(state)), "{state:?}");
        }
    }

    /// Undo leads back through any number of runs, and redo returns to the very same state.
    fn check_undo_and_redo(&mut self) {
        let user = &mut self.user;
        user.app.services.slice = Duration::from_secs(600);
        let scene = user.app.latest_scene().unwrap_or(0) + 1;
        user.types("\x1b\x1b\x1b\x1b").types(&scene.to_string()).waits(1).presses(Key::End);
        let (before, mut undos) = (user.recording(), 0);
        while undos < 30 && user.app.latest().unwrap().status().can_undo {
            user.presses(Key::Ctrl('z'));
            undos += 1;
        }
        for _ in 0..undos {
            user.presses(Key::Ctrl('y'));
        }
        let (before, after) = (History::of(&before), History::of(&user.recording()));
        assert!(
            before.passes_through(&after) && after.passes_through(&before),
            "{before:?} {after:?}"
        );
    }

    /// Repainting only what changed must give what repainting everything does.
    fn check_repaint(&mut self) {
        self.user.looks();
        let app = &mut self.user.app;
        let patched = app.renderer().frame().clone();
        app.invalidate();
        app.render();
        assert!(*app.renderer().frame() == patched);
    }
}

/// Without what depends on the window and not on the model.
fn model_state(mut state: Value) -> Value {
    state.as_object_mut().unwrap().retain(|key, _| !key.ends_with("_px") && key != "editing");
    state
}

#[test]
fn nothing_panics_nothing_is_lost_repaints_are_exact_and_the_recording_replays() {
    let events = std::env::var("MONKEY_EVENTS").map_or(12_000, |events| events.parse().unwrap());
    for seed in 0..events / EVENTS_PER_RUN {
        println!("seed {seed}");
        let scene = ["life", "lobsters --tank reef", "clear-cell", "life --size 70 --soup 30"]
            [seed as usize % 4];
        let user = User::opens(&format!("{scene} --seed {seed} --window 640x400"));
        let mut monkey = Monkey { random: Random::new(seed), user, states: Vec::new() };
        // So deep that no browsing by chance gets out of the test's own folder.
        let work_folder = monkey.user.home.path().join("a/".repeat(30));
        fs::create_dir_all(&work_folder).unwrap();
        monkey.user.app.services.work_folder = work_folder;
        // One tick at a go, which makes top speed and long seeks the same on every machine.
        monkey.user.app.services.slice = Duration::ZERO;
        for count in 0..EVENTS_PER_RUN {
            monkey.act();
            // The check saves, so the other runs show that nothing depends on that.
            if seed % 3 == 0 || count + 1 == EVENTS_PER_RUN {
                monkey.check_nothing_is_lost();
            }
            if count % 20 == 0 {
                monkey.check_repaint();
            }
        }
        if monkey.user.app.latest().is_some() && monkey.user.app.loading().is_none() {
            let replayed = User::plays(&monkey.user.recording(), "--headless");
            assert_eq!(model_state(replayed.json()), model_state(monkey.user.json()));
        }
        monkey.check_undo_and_redo();
        monkey.check_nothing_is_lost();
    }
}
