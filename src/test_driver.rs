//! Runs a program without a window, for tests.

use std::time::Duration;

use serde_json::Value;

use crate::Program;
use crate::app::App;

use crate::gfx::{Image, Pos, Rect};
use crate::model::{Model, Refusal};
use crate::ui::input::{Event, Gesture, Key, MouseButton, Pointer, Stroke};

/// Plays the user of a [`Program`] in a test. There is no window, and nothing is autosaved.
///
/// Time passes only in [`wait`](Self::wait), and each step is finished and drawn before the next.
/// So a test gives the same result on every machine.
///
/// ```
/// use pixtank::{Key, Program, TestDriver, life::Life};
///
/// let program = Program::new("test").built_in_scenes();
/// let mut user = TestDriver::start(&program, &["life", "--soup", "40", "--seed", "1"])?;
/// user.press(Key::Char(' ')).wait(500);
/// assert_eq!(user.model::<Life>().days(), 5);
/// assert!(user.text().contains("Pause"));
/// # Ok::<(), pixtank::Refusal>(())
/// ```
pub struct TestDriver {
    /// For this crate's own tests.
    #[doc(hidden)]
    pub app: App,
}

impl TestDriver {
    /// Starts `program` as if with these command-line arguments.
    pub fn start(program: &Program, arguments: &[&str]) -> Result<Self, Refusal> {
        program.app(arguments).map(Self::at)
    }

    /// For this crate's own tests.
    #[doc(hidden)]
    pub fn at(mut app: App) -> Self {
        // The window gives work a few milliseconds at a time. Here it has all that it needs.
        app.services.slice = Duration::from_secs(600);
        let mut driver = Self { app };
        driver.redraw();
        driver
    }

    /// Draws, and waits for the threads that the frame has started, such as those for previews.
    #[doc(hidden)]
    pub fn redraw(&mut self) -> &mut Self {
        self.app.render();
        self.app.wait_for_threads();
        self.app.render();
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.redraw()
    }

    /// Presses a key, and keeps it down.
    pub fn hold(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(Stroke { key, is_repeat: false }))
    }

    /// Lets go of a key.
    pub fn release(&mut self, key: Key) -> &mut Self {
        self.send(Event::KeyUp(key))
    }

    /// Presses a key and lets go of it.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.hold(key).release(key)
    }

    /// Does one thing with the mouse, at a pixel of the window.
    pub fn mouse(&mut self, gesture: Gesture, pos: Pos) -> &mut Self {
        self.send(Event::Pointer(Pointer::new(gesture, pos)))
    }

    /// Presses `button` at the first point of `path`, and releases it at the last.
    pub fn drag(&mut self, button: MouseButton, path: &[Pos]) -> &mut Self {
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return self };
        self.mouse(Gesture::Press(button), first);
        for &pos in &path[1..] {
            self.mouse(Gesture::Move, pos);
        }
        self.mouse(Gesture::Release(button), last)
    }

    /// Clicks the left button.
    pub fn click(&mut self, pos: Pos) -> &mut Self {
        self.drag(MouseButton::Left, &[pos])
    }

    /// Lets so many milliseconds pass.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        // A longer step would count as a stall, whose time is given up.
        const STEP: u64 = 50;
        for done in (0..milliseconds).step_by(STEP as usize) {
            let step = Duration::from_millis(STEP.min(milliseconds - done));
            self.app.advance(step).expect("the first run has loaded already");
        }
        self.redraw()
    }

    /// The model of type `M`. Panics if its scene has not been opened.
    #[track_caller]
    pub fn model<M: Model>(&self) -> &M {
        self.app.model().expect("the scene has not been opened")
    }

    /// The window's pixels.
    pub fn frame(&self) -> &Image {
        self.app.frame()
    }

    /// All text on screen, with a space between the pieces.
    pub fn text(&self) -> String {
        self.app.texts().map(|(text, _)| text).collect::<Vec<&str>>().join(" ")
    }

    /// Where the topmost piece of text that reads exactly `text` is, such as a button's.
    pub fn find(&self, text: &str) -> Option<Rect> {
        self.app.texts().filter(|&(shown, _)| shown == text).last().map(|(_, rect)| rect)
    }

    /// What `--json` would print for the latest scene. Panics if there is none.
    #[track_caller]
    pub fn json(&self) -> Value {
        let (session, mut out) = (self.app.latest().expect("no scene has been opened"), Vec::new());
        session.write_json(&self.app.screen(), &mut out).expect("the report can be written");
        serde_json::from_slice(&out).expect("the report is JSON")
    }

    /// What `--record` would write for the latest scene. Panics if there is none.
    #[track_caller]
    pub fn recording(&self) -> String {
        let (session, mut out) = (self.app.latest().expect("no scene has been opened"), Vec::new());
        session.recording()(&mut out).expect("a list takes any write");
        String::from_utf8_lossy(&out).into_owned()
    }
}
