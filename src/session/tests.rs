//! A session alone, with no application, disk or pixels.

use std::fmt;
use std::time::Duration;

use super::*;
use crate::timeline::recording::Recording;
use crate::ui::Ui;
use crate::ui::input::{Binding, Key, Stroke};
use crate::{Context, Model, Moment, Refusal, Scene, Standing, Words};

/// A number that each tick raises by 1, and each command by some more.
#[derive(Clone)]
struct Counter(u64);

#[derive(Clone)]
struct Add(u64);

impl fmt::Display for Add {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "add {}", self.0)
    }
}

impl Model for Counter {
    const NAME: &'static str = "counter";
    type Command = Add;

    fn new(_: u64) -> Self {
        Self(0)
    }

    fn parse(_: &str, words: &mut Words<'_>) -> Result<Add, Refusal> {
        words.integer("the amount", 0..=u64::MAX).map(Add)
    }

    fn apply(&mut self, add: &Add) -> Result<(), Refusal> {
        self.0 += add.0;
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.apply(&Add(1))
    }
}

#[derive(Default)]
struct Counting<const IS_CONTEST: bool>;

const ADD_100: Key = Key::Char('a');
/// Begins a run at 1000, and then adds 100.
const BEGIN_AND_ADD: Key = Key::Char('b');

impl<const IS_CONTEST: bool> Scene for Counting<IS_CONTEST> {
    type Model = Counter;
    type Action = Key;

    const TITLE: &'static str = "Counting";
    const IS_CONTEST: bool = IS_CONTEST;
    const BINDINGS: &'static [Binding<Key>] = &[
        Binding::new(&[ADD_100], "Add", ADD_100).repeating(),
        Binding::new(&[BEGIN_AND_ADD], "Begin", BEGIN_AND_ADD),
    ];

    fn draw(&self, _: &Moment<'_, Counter>, _: &mut Ui<'_, Key>) {}

    fn act(&mut self, key: Key, cx: &mut Context<'_, Counter>) {
        if key == BEGIN_AND_ADD {
            cx.begin(Recording::of(1, [Add(1000)]));
        }
        cx.send(Add(100));
    }

    fn standing(counter: &Counter) -> Option<Standing> {
        IS_CONTEST.then(|| Standing::new("counts", counter.0, false))
    }
}

/// Stands in for the application. It finishes each load at once, and counts the autosaves.
struct Harness {
    session: Option<Box<dyn AnySession>>,
    services: Services,
    saves: usize,
}

impl Harness {
    fn new<const IS_CONTEST: bool>() -> Self {
        let (data_folder, slice) = (Some("unused".into()), Duration::from_secs(600));
        let mut services = Services { data_folder, slice, ..Services::default() };
        let loader = (SceneKind::of::<Counting<IS_CONTEST>>().opening)(0, &Default::default())(
            Start::default(),
        )
        .unwrap();
        services.effects.push(Effect::Load { scene: Counter::NAME, loader });
        let mut harness = Self { session: None, services, saves: 0 };
        harness.carry_out_effects();
        harness
    }

    fn carry_out_effects(&mut self) -> &mut Self {
        while let Some(effect) = self.services.effects.pop() {
            match effect {
                Effect::Load { mut loader, .. } => {
                    assert_eq!(loader.work(self.services.deadline()), Ok(LoadState::Done));
                    loader.finish(&mut self.session, &Screen::default(), &mut self.services);
                }
                Effect::Autosave(_) => self.saves += 1,
                _ => {}
            }
        }
        self
    }

    fn input(&mut self, input: SceneInput) -> &mut Self {
        self.session.as_mut().unwrap().handle(input, &Screen::default(), &mut self.services);
        self.carry_out_effects()
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.input(SceneInput::Key(Stroke { key, is_repeat: false }))
    }

    fn control(&mut self, control: Control) -> &mut Self {
        self.input(SceneInput::Control(control))
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let (session, step) = (self.session.as_mut().unwrap(), Duration::from_millis(10));
        for _ in 0..milliseconds / 10 {
            session.autosave(step, &mut self.services);
            session.advance(step, &Screen::default(), &mut self.services);
        }
        self.carry_out_effects()
    }

    fn count(&self) -> u64 {
        self.session.as_ref().unwrap().model().downcast_ref::<Counter>().unwrap().0
    }
}

#[test]
fn a_command_after_begin_goes_to_the_new_run() {
    let mut user = Harness::new::<false>();
    assert_eq!(user.wait(300).press(BEGIN_AND_ADD).count(), 1100);
    assert_eq!(user.control(Control::Undo).count(), 1000);
    assert_eq!(user.control(Control::Undo).count(), 3);
}

#[test]
fn all_that_a_held_key_does_is_one_action() {
    let mut user = Harness::new::<false>();
    let repeat = SceneInput::Key(Stroke { key: ADD_100, is_repeat: true });
    assert_eq!(user.press(ADD_100).press(ADD_100).input(repeat.clone()).input(repeat).count(), 400);
    assert_eq!(user.control(Control::Undo).count(), 100);
}

#[test]
fn a_run_is_saved_only_once_the_user_has_acted_in_it() {
    let mut user = Harness::new::<false>();
    assert_eq!(user.wait(20_000).saves, 0);
    assert_eq!(user.press(ADD_100).wait(1900).saves, 0);
    assert_eq!(user.wait(200).saves, 1);
    // Ticks alone are saved every five seconds, or two seconds after a pause.
    assert_eq!(user.wait(5200).saves, 2);
    assert_eq!(user.control(Control::RunOrPause).wait(2000).saves, 3);
    assert_eq!(user.wait(20_000).saves, 3);
}

#[test]
fn acting_in_the_past_saves_the_whole_run_first_and_undo_returns_to_it() {
    let mut user = Harness::new::<false>();
    user.wait(500).press(ADD_100).control(Control::Seek(2)).press(ADD_100);
    assert_eq!((user.count(), user.saves), (102, 1));
    assert_eq!(user.control(Control::Undo).count(), 2);
    assert_eq!(user.control(Control::Seek(u64::MAX)).count(), 105);
    assert_eq!(user.control(Control::Redo).count(), 102);
}

#[test]
fn leaving_a_game_and_coming_back_gains_no_time() {
    let mut user = Harness::new::<true>();
    for _ in 0..5 {
        user.wait(80).press(BEGIN_AND_ADD).control(Control::Undo).control(Control::Undo);
        user.control(Control::RunOrPause);
    }
    assert_eq!(user.count(), 4);
}
