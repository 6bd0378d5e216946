//! Input on Windows and macOS, where minifb is all there is: keys by callback, the mouse by polling.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key as Code, MouseMode, Window};

use super::News;
use crate::gfx::Pos;
use crate::model::Refusal;
use crate::ui::input::{Event, Gesture, Key, MouseButton, Pointer, Stroke};

/// A click that begins and ends between two polls is lost, so they are this close.
const POLL_TIME: Duration = Duration::from_millis(6);

/// What minifb reports for one notch of the wheel. macOS has no notches, only distances.
const NOTCH: f32 = if cfg!(windows) { 12.0 } else { 3.0 };

enum Typed {
    Character(u32),
    Down(Code),
    Up(Code),
}

struct Callback(Sender<Typed>);

impl InputCallback for Callback {
    fn add_char(&mut self, character: u32) {
        self.0.send(Typed::Character(character)).ok();
    }

    fn set_key_state(&mut self, code: Code, is_down: bool) {
        self.0.send(if is_down { Typed::Down(code) } else { Typed::Up(code) }).ok();
    }
}

pub struct Input {
    typed: Receiver<Typed>,
    /// Polling for keys would lose short strokes, so we keep track of them ourselves.
    held_keys: Vec<Code>,
    is_repeating: bool,
    held_buttons: [bool; 2],
    pos: Pos,
    /// In notches, of which only a part may have come so far.
    wheel: f32,
    is_active: bool,
}

impl Input {
    /// Has `create` make the window.
    pub fn open(
        create: impl FnOnce() -> Result<Window, Refusal>,
    ) -> Result<(Window, Self), Refusal> {
        let mut window = create()?;
        let (sender, typed) = channel();
        window.set_input_callback(Box::new(Callback(sender)));
        let input = Self {
            typed,
            held_keys: Vec::new(),
            is_repeating: false,
            held_buttons: [false; 2],
            pos: Pos::default(),
            wheel: 0.0,
            is_active: false,
        };
        Ok((window, input))
    }

    /// Sleeps until the next poll, or until `deadline` if that is sooner.
    pub fn wait(&self, deadline: Option<Instant>) {
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        std::thread::sleep(left.map_or(POLL_TIME, |left| left.min(POLL_TIME)));
    }

    /// Adds all that has happened to `news`.
    pub fn read(&mut self, window: &mut Window, news: &mut News) {
        // Each update replaces the wheel's reading, and presenting has made one since the last read.
        self.read_wheel(window);
        window.update();
        self.read_wheel(window);

        // minifb's answer is inverted on macOS.
        let is_active = window.is_active() != cfg!(target_os = "macos");
        if std::mem::replace(&mut self.is_active, is_active) != is_active {
            // A key that is released elsewhere would stay down for ever.
            self.held_keys.clear();
            news.events.extend((!is_active).then_some(Event::FocusLost));
            news.is_exposed = true;
        }
        while let Ok(typed) = self.typed.try_recv() {
            let key = self.key(typed);
            news.events
                .extend(key.map(|key| Event::Key(Stroke { key, is_repeat: self.is_repeating })));
        }
        if is_active {
            self.read_mouse(window, news);
        }
    }

    fn read_wheel(&mut self, window: &Window) {
        self.wheel += window.get_scroll_wheel().map_or(0.0, |(_, down)| down / NOTCH);
    }

    fn read_mouse(&mut self, window: &Window, news: &mut News) {
        let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) else { return };
        let (pos, ctrl, shift) = (Pos::new(x as i32, y as i32), self.ctrl(), self.shift());
        let mut report = |gesture: Gesture| {
            news.events.push(Event::Pointer(Pointer { gesture, pos, ctrl, shift }));
        };
        if std::mem::replace(&mut self.pos, pos) != pos {
            report(Gesture::Move);
        }
        let buttons = [
            (minifb::MouseButton::Left, MouseButton::Left),
            (minifb::MouseButton::Right, MouseButton::Right),
        ];
        for (held, (theirs, ours)) in self.held_buttons.iter_mut().zip(buttons) {
            let is_down = window.get_mouse_down(theirs);
            if std::mem::replace(held, is_down) != is_down {
                report(if is_down { Gesture::Press(ours) } else { Gesture::Release(ours) });
            }
        }
        if self.wheel.abs() >= 1.0 {
            report(Gesture::Wheel(self.wheel as i32));
            self.wheel = self.wheel.fract();
        }
    }

    fn holds(&self, codes: &[Code]) -> bool {
        codes.iter().any(|code| self.held_keys.contains(code))
    }

    /// Windows reports AltGr, which types `[` on many layouts, as Ctrl and Alt.
    fn ctrl(&self) -> bool {
        self.holds(&[Code::LeftCtrl, Code::RightCtrl, Code::LeftSuper, Code::RightSuper])
            && !self.holds(&[Code::LeftAlt, Code::RightAlt])
    }

    fn shift(&self) -> bool {
        self.holds(&[Code::LeftShift, Code::RightShift])
    }

    /// Key codes are wrong on other layouts, so whatever types a character goes by that.
    fn key(&mut self, typed: Typed) -> Option<Key> {
        match typed {
            Typed::Character(code @ 1..=26) if self.ctrl() => {
                Some(Key::Ctrl((b'a' + code as u8 - 1).into()))
            }
            Typed::Character(code @ 0x20..=0x7E) if self.ctrl() => {
                Some(Key::Ctrl((code as u8).to_ascii_lowercase().into()))
            }
            Typed::Character(code @ 0x20..=0x7E) => Some(Key::Char((code as u8).into())),
            Typed::Character(_) => None,
            Typed::Up(code) => {
                self.held_keys.retain(|&held| held != code);
                None
            }
            Typed::Down(code) => {
                self.is_repeating = self.holds(&[code]);
                self.held_keys.extend((!self.is_repeating).then_some(code));
                named_key(code, self.shift())
            }
        }
    }
}

fn named_key(code: Code, shift: bool) -> Option<Key> {
    Some(match code {
        Code::F1 | Code::F2 | Code::F3 | Code::F4 | Code::F12 => {
            Key::F(code as u8 - Code::F1 as u8 + 1)
        }
        Code::Enter | Code::NumPadEnter => Key::Enter,
        Code::Escape => Key::Escape,
        Code::Tab if shift => Key::BackTab,
        Code::Tab => Key::Tab,
        Code::Backspace => Key::Backspace,
        Code::Delete => Key::Delete,
        Code::Left => Key::Left,
        Code::Right => Key::Right,
        Code::Up => Key::Up,
        Code::Down => Key::Down,
        Code::Home => Key::Home,
        Code::End => Key::End,
        _ => return None,
    })
}
