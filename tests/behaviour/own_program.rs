//! What another program gets: its own name and flags, any number of scenes, held keys and warnings.

use std::fmt;

use pixtank::gfx::{Color, Pos, Rect, Sprite};
use pixtank::internal::Event;
use pixtank::ui::{Button, Ui};
use pixtank::{
    Arguments, Binding, Context, Flag, Gesture, Key, Model, Moment, Opening, Program, Recording,
    Refusal, Scene, Words,
};
use serde_json::{Value, json};

use crate::support::{User, made};

/// A cart on a rail. Each `NUMBER` is a scene of its own, and number 0 is careless with names.
/// Number 7 reports a list.
#[derive(Clone, Debug, PartialEq)]
struct Cart<const NUMBER: usize> {
    place: i64,
    speed: i64,
}

#[derive(Clone)]
struct Push(i64);

impl fmt::Display for Push {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The parser is given keywords in lower case, so it cannot know the second.
        write!(f, "{} {}", if self.0 == -7 { "pushBack" } else { "push" }, self.0)
    }
}

const NAMES: [&str; 8] = ["careless", "cart", "two", "three", "four", "five", "six", "listing"];

impl<const NUMBER: usize> Model for Cart<NUMBER> {
    const NAME: &'static str = NAMES[NUMBER];
    type Command = Push;

    fn new(_: u64) -> Self {
        Self { place: 0, speed: 0 }
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Push, Refusal> {
        match keyword {
            "push" | "pushBack" => Ok(Push(words.integer("the speed", -9..=9)?)),
            _ => Err(Refusal::unknown_command(keyword)),
        }
    }

    fn apply(&mut self, push: &Push) -> Result<(), Refusal> {
        self.speed = push.0;
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.place += self.speed;
        Ok(())
    }
}

#[derive(Default)]
struct Rail<const NUMBER: usize>;

const PUSH: Flag = Flag::new("push", "N", "The speed to start with");

impl<const NUMBER: usize> Scene for Rail<NUMBER> {
    type Model = Cart<NUMBER>;
    type Action = i64;

    const TITLE: &'static str = NAMES[NUMBER];
    const FLAGS: &'static [Flag] =
        if NUMBER == 0 { &[Flag::switch("json", ""), Flag::switch("memory", "")] } else { &[PUSH] };
    const BINDINGS: &'static [Binding<i64>] = match NUMBER {
        0 => &[
            Binding::new(&[Key::Char('.')], "Brake", 0),
            Binding::new(&[Key::Ctrl('o'), Key::Char(' ')], "Ram", 9),
        ],
        _ => &[
            Binding::new(&[Key::Left, Key::Char('a')], "Left", -1).held(),
            Binding::new(&[Key::Right], "Right", 3).held(),
            Binding::new(&[Key::Down], "Reverse", -7).held(),
        ],
    };

    fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Self::Model>, Refusal> {
        let push = arguments.integer(PUSH, -9..=9)?.map(Push);
        Ok(Opening::recorded("", |seed| Ok(Recording::of(seed, push))))
    }

    fn draw(&self, _: &Moment<'_, Self::Model>, ui: &mut Ui<'_, i64>) {
        ui.button(Rect::new(0, 0, 100, 30), Button::new("Ram", 9));
    }

    fn act(&mut self, speed: i64, cx: &mut Context<'_, Self::Model>) {
        if speed == 9 {
            cx.send(Push(speed));
        }
    }

    fn hold(&mut self, held: &[i64], cx: &mut Context<'_, Self::Model>) {
        let speed = held.iter().sum();
        if speed != cx.moment.model.speed && cx.moment.model.speed != 9 {
            cx.send(Push(speed));
        }
    }

    fn report(&self, moment: &Moment<'_, Self::Model>) -> impl serde::Serialize {
        if NUMBER == 7 {
            return json!([moment.model.place]);
        }
        json!({"place": moment.model.place, "speed": moment.model.speed, "seed": moment.seed})
    }
}

fn user_of(program: Program, arguments: &str) -> User {
    User::at(program.app(&arguments.split_whitespace().collect::<Vec<&str>>()).unwrap())
}

fn railway() -> Program {
    Program::new("railway").scene::<Rail<1>>()
}

fn place(user: &mut User) -> Value {
    user.json()["place"].clone()
}

#[test]
fn held_keys_become_commands_and_replay_exactly() {
    let mut user = user_of(railway(), "");
    assert_eq!(place(user.presses(Key::Right).waits(200)), 6);
    assert_eq!(place(user.presses(Key::Left).types("a").waits(200)), 10);
    assert_eq!(
        place(user.does(Event::KeyUp(Key::Right)).does(Event::KeyUp(Key::Left)).waits(200)),
        8
    );
    assert_eq!(place(user.does(Event::FocusLost).waits(200)), 8);

    let recording = user.recording();
    assert!(
        recording.ends_with("push 3\ntick 2\npush 2\ntick 2\npush -1\ntick 2\npush 0\ntick 2\n")
    );
    let script = recording.split_once("push").map(|(_, rest)| format!("push{rest}")).unwrap();
    assert_eq!(made::<Cart<1>>(&script), Cart { place: 8, speed: 0 });
}

#[test]
fn a_key_let_go_in_the_past_or_under_the_help_neither_sticks_nor_cuts_the_run() {
    let mut user = user_of(railway(), "");
    user.presses(Key::Right).waits(500).types(",,").does(Event::KeyUp(Key::Right));
    assert_eq!(place(user.sees("of 5").types(" ").waits(1000)), 15);
    assert_eq!(place(user.presses(Key::Left).waits(100).types("??").waits(1000)), 14);
}

#[test]
fn a_program_has_its_own_name_subcommands_and_flags() {
    let mut user = user_of(railway(), "cart --push -2 --ticks 3");
    assert_eq!((user.app.title(), place(&mut user)), ("railway - cart".to_owned(), json!(-6)));
    user.presses(Key::Ctrl('s')).sees("railway-cart-1.pixtank").types("\x1b").sees("railway");
    assert!(!user.screen().contains("Life"));

    let refusal = |arguments: &[&str]| railway().app(arguments).err().unwrap().to_string();
    assert!(refusal(&["cart", "--push", "10"]).starts_with("invalid value '10' for '--push <N>'"));
    assert!(refusal(&["life"]).contains("unrecognized subcommand"));
}

#[test]
fn any_number_of_scenes_can_be_reached_and_the_seed_reaches_them() {
    let program = railway().scene::<Rail<2>>().scene::<Rail<3>>().scene::<Rail<4>>();
    let program = program.scene::<Rail<5>>().built_in_scenes().starting_with::<Rail<6>>();
    let mut user = user_of(program, "--seed 77 --window 480x320");
    assert_eq!(user.json(), json!({"scene": "six", "place": 0, "speed": 0, "seed": 77}));
    assert_eq!(user.types("5").json()["scene"], "five");
    user.types("\x1b").mouse(Gesture::Wheel(-9), Pos::new(200, 200));
    let state = user.clicks_on("Clear Cell").json();
    assert!(state["scene"] == "clear-cell" && state["seed"] == 77, "{state}");
}

#[test]
fn a_programs_launcher_shows_only_its_own_icon_and_pictures() {
    let launcher = |program: Program| {
        let mut user = user_of(program, "");
        assert_eq!(user.types("\x1b").sees("Start").screen().matches("Open").count(), 1);
        user.looks().pixels().to_vec()
    };
    let red = Color::rgb(0xFF0000);
    let icon = Sprite::from_pixels("signal", 4, 4, &[red; 16]).unwrap();
    let is_reddish = |&pixel: &u32| (pixel >> 16 & 255) > 2 * (pixel >> 8 & 255);
    assert!(!launcher(railway()).iter().any(is_reddish));
    let in_wells = launcher(railway()).into_iter().filter(|&pixel| pixel == 0xFF09_0C11).count();
    assert!(in_wells < 500, "there is an empty box for a picture");
    assert!(launcher(railway().icon(icon)).contains(&0xFFFF_0000));
}

#[test]
fn names_and_keys_that_clash_are_reported() {
    assert_eq!(railway().built_in_scenes().warnings(), []);
    let careless = || Program::new("railway").scene::<Rail<0>>();
    let warnings: Vec<String> = careless().warnings().iter().map(Refusal::to_string).collect();
    assert_eq!(warnings.len(), 2);
    for (warning, part) in warnings.iter().zip([". for \"Brake\"", "--json"]) {
        assert!(warning.contains(part), "{warning}");
    }
    // The first release left this key free, so the scene keeps it.
    assert_eq!(user_of(careless(), "").presses(Key::Ctrl('o')).json()["speed"], 9);
}

#[test]
fn a_scene_can_take_space_and_then_p_pauses() {
    let mut user = user_of(Program::new("railway").scene::<Rail<0>>(), "careless --memory");
    assert_eq!(place(user.types(" ").waits(200).sees("Pause P")), 18);
    assert_eq!(place(user.types("p").waits(200)), 18);
}

#[test]
fn a_command_that_cannot_be_read_back_is_reported_when_it_is_sent() {
    let mut user = user_of(railway(), "");
    assert!(!user.presses(Key::Right).screen().contains("will not open"));
    user.does(Event::KeyUp(Key::Right)).presses(Key::Down).sees("`pushBack -7` will not open");
}

#[test]
fn the_very_next_frame_shows_what_the_pointer_is_over() {
    let mut user = user_of(railway(), "--paused");
    let corner = |user: &User| user.app.frame().get(Pos::new(8, 8));
    let plain = corner(&user);
    let lit = corner(user.mouse(Gesture::Move, Pos::new(50, 15)));
    assert_ne!(lit, plain);
    // The button comes under the pointer when the help closes.
    user.types("?")
        .app
        .handle(Event::Key(pixtank::internal::Stroke { key: Key::Escape, is_repeat: false }));
    user.app.render();
    assert!(corner(&user) == lit && !user.app.wants_frame());
}

#[test]
fn a_report_that_is_no_struct_prints_nothing_and_is_named() {
    let app = Program::new("railway").scene::<Rail<7>>().app(&[]).unwrap();
    let mut out = Vec::new();
    let error = app.latest().unwrap().write_json(&app.screen(), &mut out).unwrap_err();
    assert!(out.is_empty() && error.to_string().contains("`report`"));
}
