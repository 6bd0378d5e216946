//! Random events through the whole application. `MONKEY_EVENTS=1000000` makes it a long run.

use std::time::Duration;

use pixtank::gfx::Pos;
use pixtank::internal::{Event, Stroke};
use pixtank::{Gesture, Key, MouseButton, Pointer, Random};
use serde_json::Value;

use crate::support::User;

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

struct Monkey {
    random: Random,
    user: User,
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
            0 => Key::F(self.pick(&[1, 2, 3, 4])),
            1..6 => Key::Ctrl(self.pick(&['z', 'z', 'y', 'a', 'c', 'x', 'v', 'v', 'e', 's'])),
            6..16 => self.pick(&[
                Enter, Enter, Escape, Tab, BackTab, Backspace, Delete, Left, Right, Up, Down, Home,
                End,
            ]),
            16..24 => Key::Char(
                self.pick(&[' ', '.', '.', ',', ',', '[', ']', '-', '=', '1', '2', '3', '?', 'é']),
            ),
            _ => Key::Char((b'a' + self.random.below(26) as u8).into()),
        }
    }

    fn event(&mut self) -> Event {
        let window = self.user.app.frame().rect();
        let mut along = |length: i32| self.random.below(length as u32 + 20) as i32 - 10;
        let pos = Pos::new(along(window.width()), along(window.height()));
        let button = self.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]);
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
            85..100 => Gesture::Wheel(self.pick(&[-9, -1, 1, 3])),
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
        let app = &mut self.user.app;
        app.handle(event);
        app.advance(pause).unwrap();
        if self.random.below(3) == 0 {
            app.render();
        }
    }

    /// Repainting only what changed must give what repainting everything does.
    fn check_repaint(&mut self) {
        self.user.looks();
        let app = &mut self.user.app;
        let patched = app.painted().clone();
        app.invalidate();
        app.render();
        assert!(*app.painted() == patched);
    }
}

/// Without what depends on the window and not on the model.
fn model_state(mut state: Value) -> Value {
    state.as_object_mut().unwrap().retain(|key, _| !key.ends_with("_px") && key != "editing");
    state
}

#[test]
fn nothing_panics_repaints_are_exact_and_the_recording_replays() {
    let events = std::env::var("MONKEY_EVENTS").map_or(12_000, |events| events.parse().unwrap());
    for seed in 0..events / EVENTS_PER_RUN {
        println!("seed {seed}");
        let scene = ["life", "lobsters --tank reef", "clear-cell", "life --size 70 --soup 30"]
            [seed as usize % 4];
        let user = User::opens(&format!("{scene} --seed {seed} --window 640x400"));
        let mut monkey = Monkey { random: Random::new(seed), user };
        // One tick at a go, which makes top speed and long seeks the same on every machine.
        monkey.user.app.services.slice = Duration::ZERO;
        for count in 0..EVENTS_PER_RUN {
            monkey.act();
            if count % 20 == 0 {
                monkey.check_repaint();
            }
        }
        if monkey.user.app.latest().is_some() && monkey.user.app.loading().is_none() {
            let replayed = User::plays(&monkey.user.recording(), "--headless");
            assert_eq!(model_state(replayed.json()), model_state(monkey.user.json()));
        }
    }
}
