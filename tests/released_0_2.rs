//! Uses every public item that release 0.2 (commit 75934d8) added to 0.1, with its signature.
//!
//! This file stands for the programs that were written against that release, so it is never edited.
//! If it stops compiling, the library has broken its promise.

#![allow(clippy::type_complexity, reason = "signatures are spelt out in full")]

use std::fmt::{self, Debug, Display};
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use pixtank::gfx::{
    Canvas, Color, DrawList, Error, FinePos, Font, Grid, Painter, Pos, Pose, Rect, Sprite,
};
use pixtank::ui::{
    Button, Dialog, Form, Label, Layout, PanZoom, Rows, Ui, Viewport, counted, grouped, theme,
};
use pixtank::{
    Arguments, Binding, Context, Export, Flag, Gesture, Import, Key, Line, MAX_PASTE_BYTES, Model,
    Moment, MouseButton, Opening, Parcel, Pointer, Program, Recording, Refusal, Sample, Scene,
    Score, Scores, Standing, Words, clear_cell, excerpt, fresh_seed, life, lines, lobsters,
};

fn cloned<T: Clone + Debug>() {}
fn copied<T: Copy + Debug>() {}
fn equal<T: Clone + Debug + Eq + Send + Sync>() {}
fn plain<T: Copy + Debug + Eq + Send + Sync>() {}
fn approximate<T: Copy + Debug + PartialEq + Send + Sync>() {}
fn shared<T: Send + Sync>() {}
fn sent<T: Send>() {}
fn debugged<T: Debug>() {}
fn defaulted<T: Default>() {}
fn displayed<T: Display>() {}

#[derive(Clone)]
struct Counter(u64);

/// It cannot go to another thread.
#[derive(Clone)]
struct Raise(Rc<u64>);

impl Display for Raise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "raise {}", self.0)
    }
}

/// Implements all that this release added to a model.
impl Model for Counter {
    const NAME: &'static str = "counter";
    type Command = Raise;

    fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn parse(_: &str, words: &mut Words<'_>) -> Result<Raise, Refusal> {
        Ok(Raise(Rc::new(words.integer("the amount", 0..=9)?)))
    }

    fn apply(&mut self, command: &Raise) -> Result<(), Refusal> {
        self.0 += *command.0;
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.leap(1).map(drop)
    }

    fn leap(&mut self, most: u64) -> Result<u64, Refusal> {
        self.0 += most;
        Ok(most)
    }

    fn growth(&self, _: &Raise) -> usize {
        0
    }

    fn line(command: &Raise) -> Arc<dyn Display + Send + Sync> {
        Arc::new(command.to_string())
    }

    fn line_bytes(_: &Raise) -> usize {
        8
    }

    fn parcel(command: &Raise) -> Option<Parcel<Raise>> {
        let amount = *command.0;
        let parcel: Box<dyn FnOnce() -> Raise + Send> = Box::new(move || Raise(Rc::new(amount)));
        Some(parcel)
    }

    fn title(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

/// Implements only what a model must. It cannot go to another thread.
#[derive(Clone)]
struct Ticker(Rc<u64>);

impl Model for Ticker {
    const NAME: &'static str = "ticker";
    type Command = u8;

    fn new(seed: u64) -> Self {
        Self(Rc::new(seed))
    }

    fn parse(keyword: &str, _: &mut Words<'_>) -> Result<u8, Refusal> {
        Err(Refusal::unknown_command(keyword))
    }

    fn apply(&mut self, _: &u8) -> Result<(), Refusal> {
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.0 = Rc::new(*self.0 + 1);
        Ok(())
    }
}

#[derive(Default)]
struct LeastScene;

impl Scene for LeastScene {
    type Model = Ticker;
    type Action = ();
    const TITLE: &'static str = "Least";

    fn draw(&self, _: &Moment<'_, Ticker>, _: &mut Ui<'_, ()>) {}
}

/// It has no `Eq`, no `Debug` and no `Send`.
#[derive(Clone, Copy, PartialEq)]
struct Deed(f64, *const u8);

const DEED: Deed = Deed(0.0, std::ptr::null());
const AMOUNT: Flag = Flag::new("amount", "N", "How much");
const LOUD: Flag = Flag::switch("loud", "Say so");
const SAMPLE: Sample = Sample::new("One", b"1");
const DIALOG: Dialog = Dialog("dialog");

#[derive(Default)]
struct FullScene(Rc<u64>);

/// Implements all that this release added to a scene.
impl Scene for FullScene {
    type Model = Counter;
    type Action = Deed;

    const TITLE: &'static str = "Full";
    const BINDINGS: &'static [Binding<Deed>] = &[Binding::new(&[Key::PageUp], "Up", DEED).held()];
    const FLAGS: &'static [Flag] = &[AMOUNT, LOUD];

    fn model(seed: u64) -> Counter {
        Counter(seed + 1)
    }

    fn launch<'a>(arguments: &mut Arguments<'a>) -> Result<Opening<Counter>, Refusal> {
        let _: Option<&'a mut dyn Read> = arguments.file();
        let _: Option<usize> = arguments.most_bytes();
        let _: [bool; 2] = [arguments.is_headless(), arguments.has(LOUD)];
        let _: Option<usize> = arguments.value(AMOUNT, |text: &str| Ok(text.len()))?;
        let _: Option<i8> = arguments.integer(AMOUNT, 0..=9)?;
        let _: Option<char> = arguments.choice(AMOUNT, &['a', 'b'])?;

        // What makes the recording is called once, and need not be `Sync`.
        let owned = (String::new(), std::cell::Cell::new(0));
        let opening = Opening::recorded("Open", move |seed: u64| {
            drop(owned);
            Ok(Recording::of(seed, []))
        });
        let is_done: fn(&Counter) -> bool = |counter| counter.0 > 9;
        Ok(opening.described("Counts").paused().until(is_done).warning(Some(String::new())))
    }

    fn import() -> Option<Import> {
        let new: fn(&'static str, &'static str, &'static [&'static str]) -> Import = Import::new;
        Some(new("count", "A count", &["txt"]).with_samples([SAMPLE]))
    }

    fn exports() -> Vec<Export<Counter>> {
        let write = |counter: &Counter, out: &mut dyn Write| -> io::Result<()> {
            write!(out, "{}", counter.0)
        };
        vec![Export::new("txt", write)]
    }

    fn draw<'a>(&self, moment: &Moment<'_, Counter>, ui: &mut Ui<'a, Deed>) {
        let Moment { is_seeking, is_bare, is_filmed, is_hidden, is_assisted, .. } = *moment;
        let Moment { is_replay, had_goal, shown_at, dialog, scores, .. } = *moment;
        let _: [bool; 7] =
            [is_seeking, is_bare, is_filmed, is_hidden, is_assisted, is_replay, had_goal];
        let _: (Duration, Option<Dialog>, &Scores) = (shown_at, dialog, scores);
        let Layout { header, side, stage, notes, world, .. } = moment.layout();
        let _: [Rect; 5] = [header, side, stage, notes, world];

        let _: fn(&mut Ui<'a, Deed>, Rect, f64, Color) = Ui::meter;
        let _: fn(&mut Ui<'a, Deed>, Rect, i32, i32, &str) -> Rect = Ui::dialog;
        let _: fn(&mut Ui<'a, Deed>, Rect, bool, Deed) = Ui::list_line;
        let _: fn(&mut Ui<'a, Deed>, Rect, usize, &str, Deed) = Ui::entry;
        let _: fn(&Ui<'a, Deed>) -> bool = Ui::is_typing;
        let _: fn(&mut Ui<'a, Deed>, Rect, &str) = Ui::submit_button;
        let _: fn(&mut Ui<'a, Deed>, &mut Rect, Label, &str) = Ui::paragraph;
        let _: for<'t> fn(&Ui<'a, Deed>, i32, Label, &'t str) -> Vec<&'t str> = Ui::lines;
        let _: fn(&Ui<'a, Deed>, i32, Label, &str) -> i32 = Ui::paragraph_height;
        let _: fn(&mut Ui<'a, Deed>, Layout) -> Layout = Ui::chrome;
        let _: fn(&mut Ui<'a, Deed>, &mut Rect, &str, &str) = Ui::figure;
        let _: fn(&mut Ui<'a, Deed>, &mut Rect, Color, &str) = Ui::badge;
        let _: fn(&mut Ui<'a, Deed>, Rect, Label, &str, &[&str]) = Ui::notes;
        let _: fn(&mut Ui<'a, Deed>, &mut Rows, &str) = Ui::heading;
        let _: fn(&mut Ui<'a, Deed>, Rect, Color) -> Rect = Ui::card;
        let _: fn(&mut Ui<'a, Deed>, Rect, &[f64], f64, Color) = Ui::plot;

        let _: &str = ui.first_fitting(100_i32, Label::BODY, ["long", "short"]);
        let _: String = ui.first_fitting(100_i32, Label::BODY, vec![String::new()]);
        let mut drawn = 0;
        ui.scrolled(world, 3_usize, 20_i32, |_: &mut Ui<'a, Deed>, line: usize, _: Rect| {
            drawn += line;
        });
    }

    fn bare_rect(&self, moment: &Moment<'_, Counter>) -> Rect {
        moment.area
    }

    fn filmed_ticks(&mut self, moment: &Moment<'_, Counter>) -> RangeInclusive<u64> {
        *self.0..=moment.tick
    }

    fn act<'a>(&mut self, _: Deed, cx: &mut Context<'a, Counter>) {
        let _: fn(&mut Context<'a, Counter>, Raise) = Context::adjust;
        let _: fn(&mut Context<'a, Counter>, fn(&Counter) -> bool) = Context::run_until;
        let _: fn(&mut Context<'a, Counter>, Recording<Counter>) = Context::begin;
        let _: fn(&mut Context<'a, Counter>, usize) = Context::watch;
        let _: fn(&mut Context<'a, Counter>, Dialog) = Context::open_dialog;
        let _: fn(&mut Context<'a, Counter>, usize, &[String]) = Context::edit;
        let _: fn(&mut Context<'a, Counter>, String) = Context::copy;
        let _: fn(&mut Context<'a, Counter>, &'static str) = Context::export;
        let _: [fn(&mut Context<'a, Counter>); 4] =
            [Context::assist, Context::paste, Context::save_as, Context::browse_samples];
        cx.warn("borrowed");
        cx.warn(String::from("owned"));
        let _: Option<u8> = cx.check(Ok::<u8, Refusal>(1));
    }

    fn hold(&mut self, _: &[Deed], _: &mut Context<'_, Counter>) {}

    fn submit(&mut self, form: &mut Form, _: &mut Context<'_, Counter>) -> Result<(), Refusal> {
        form.read(0_usize, |text: &str| Ok(text.len())).map(drop)
    }

    fn pasted(&mut self, _: &[u8], _: &mut Context<'_, Counter>) {}

    fn leap(&mut self, model: &mut Counter, most: u64) -> Result<u64, Refusal> {
        model.leap(most)
    }

    fn standing(model: &Counter) -> Option<Standing> {
        Some(Standing::new("counts", model.0, false))
    }

    fn is_fair(command: &Raise) -> bool {
        *command.0 < 9
    }
}

#[test]
fn programs_scenes_and_models() {
    let _: fn(&'static str) -> Program = Program::new;
    let _: [fn(Program, &'static str) -> Program; 3] =
        [Program::about, Program::examples, Program::version];
    let _: [fn(Program) -> Program; 3] = [
        Program::scene::<FullScene>,
        Program::starting_with::<LeastScene>,
        Program::built_in_scenes,
    ];
    let _: fn(Program) -> ExitCode = Program::run;

    let mut counter = FullScene::model(1);
    assert_eq!(Scene::leap(&mut FullScene::default(), &mut counter, 5), Ok(5));
    assert_eq!(
        FullScene::standing(&counter),
        Some(Standing::new(String::from("counts"), 7, false))
    );

    // What a model and a scene get without asking.
    let mut ticker = LeastScene::model(3);
    assert_eq!((ticker.leap(9), *ticker.0, ticker.title()), (Ok(1), 4, None));
    assert_eq!((Ticker::line(&7).to_string(), Ticker::parcel(&7).is_none()), ("7".into(), true));
    assert!(LeastScene::FLAGS.is_empty() && LeastScene::exports().is_empty());
    assert!(LeastScene::import().is_none() && LeastScene::standing(&ticker).is_none());
    assert!(LeastScene::is_fair(&0));

    plain::<Flag>();
    defaulted::<Arguments<'_>>();
    cloned::<Import>();
    copied::<Sample>();
    equal::<Standing>();
    const _: usize = MAX_PASTE_BYTES;
}

#[test]
fn scores() {
    cloned::<Score>();
    cloned::<Scores>();
    let _: fn(&Score) -> String = Score::age;
    let _: fn(&Score) -> [u64; 2] = |score| [score.points, score.seed];
    const _: usize = Scores::KEPT;
    let Scores { best, place, .. } = Scores::default();
    let (best, place): (Vec<Score>, Option<usize>) = (best, place);
    assert_eq!((best.len(), place), (0, None));
}

#[test]
fn recordings_and_words() {
    let parse: fn(&str) -> Result<Recording<Counter>, Refusal> = Recording::parse;
    let recording = parse("pixtank 1\nscene counter\nraise 1\ntick 3").unwrap();
    let recording = recording.clone().then([Raise(Rc::new(2))]).assisted(true);
    let commands: Vec<(u64, &Raise)> = recording.commands().collect();
    let amounts: Vec<(u64, u64)> = commands.iter().map(|(tick, raise)| (*tick, *raise.0)).collect();
    assert_eq!((recording.ticks(), amounts), (3_u64, vec![(0, 1), (3, 2)]));
    assert_eq!(Recording::<Ticker>::of(0_u64, vec![1, 2]).commands().count(), 2);

    fn signatures<'a>(text: &'a str) {
        let _: Result<&'a str, Refusal> = Words::whole(text, |words| words.word("a word"));
        let _: fn(Words<'a>) -> Result<(), Refusal> = Words::finish;
    }
    signatures("");
    let read = |words: &mut Words<'_>| Ok([words.number("x")?, words.number("y")?]);
    assert_eq!(Words::dimensions("3x4", read), Ok([3.0, 4.0]));

    plain::<Line<'_>>();
    let second: Line<'_> = lines("a\r\nb").clone().last().unwrap();
    assert_eq!(second, Line { number: 2_usize, text: "b" });
    assert_eq!(second.blame(Refusal::new("bad")), Refusal::new("bad").at("line 2"));
    let _: fn(&str) -> String = excerpt;
    let _: fn() -> u64 = fresh_seed;

    let refuses = |count: u8| -> Result<(), Refusal> { pixtank::refuse!("{count} and {}", 2) };
    assert_eq!(refuses(1), Err(Refusal::new("1 and 2")));
}

#[test]
fn input() {
    let keys = [Key::CtrlShift('s'), Key::PageUp, Key::PageDown];
    assert_eq!(keys[0].to_string(), "Ctrl+Shift+S");
    let _ = [Gesture::Press(MouseButton::Middle), Gesture::Sideways(1_i32)];
    let _: fn(Binding<u8>) -> Binding<u8> = Binding::held;
    let of: fn(&[Binding<Deed>], Key) -> Option<&Binding<Deed>> = Binding::of;
    assert_eq!(keys.map(|key| of(FullScene::BINDINGS, key).is_some()), [false, true, false]);
}

#[test]
fn drawing() {
    fn signatures<'a>(_: &'a str) {
        let _: fn(&'a mut [u32], usize, usize) -> Result<Canvas<'a>, Error> = Canvas::new;
        let _: fn(&'a mut [u32], usize, usize, usize) -> Result<Canvas<'a>, Error> =
            Canvas::with_stride;
        let _: fn(&Canvas<'a>) -> Rect = Canvas::rect;
    }
    signatures("");
    debugged::<Canvas<'_>>();
    shared::<Canvas<'_>>();

    debugged::<Painter>();
    sent::<Painter>();
    let _: fn(&mut Painter, &DrawList, &mut Canvas<'_>) = Painter::paint;
    let _: for<'p> fn(&'p mut Painter, &DrawList, &mut Canvas<'_>) -> &'p [Rect] =
        Painter::paint_changes;
    let _: fn(&mut Painter) = Painter::invalidate;

    let _: fn(&mut DrawList, Rect) = DrawList::begin;
    let _: fn(&DrawList) -> Rect = DrawList::window;
    let (mut list, mut pixels) = (DrawList::default(), [0_u32; 16]);
    let mut canvas = Canvas::new(&mut pixels, 4, 4).unwrap();
    list.begin(canvas.rect());
    list.line([Pos::new(0, 0), Pos::new(3, 3)], 1.0_f32, theme::TEXT);
    list.line(vec![FinePos::new(0.0, 0.0)], 1.0_f32, theme::TEXT);
    list.fill(list.window(), Color::rgb(0x123456));
    Painter::default().paint(&list, &mut canvas);
    assert_eq!(pixels.map(|pixel| pixel & 0xFF_FFFF), [0x123456; 16]);

    const FINE: FinePos = FinePos::new(1.0_f32, 2.0_f32);
    assert_eq!(FINE, FinePos { x: 1.0, y: 2.0 });
    let _: fn(Pos) -> FinePos = FinePos::from;
    approximate::<FinePos>();
    defaulted::<FinePos>();

    let _: fn(Rect) -> [i32; 4] = Rect::to_array;
    let _: [fn(Grid) -> usize; 2] = [Grid::columns, Grid::rows];
    let _: fn(Pose, Pos, Pos) -> bool = Pose::covers;
    let _: fn(Font) -> i32 = Font::cap_height;
    let _: fn(&str, &[u8]) -> Result<Sprite, Error> = Sprite::from_png;
    let _: fn(&str, usize, usize, &[Color]) -> Result<Sprite, Error> = Sprite::from_pixels;
    let _: fn(Sprite) -> &'static str = Sprite::name;
    shared::<Sprite>();

    fn error<T: std::error::Error + Clone + Eq + Send + Sync>() {}
    error::<Error>();
    let _ = [
        Error::BadPng(String::new()),
        Error::SpriteSize { width: 0_usize, height: 0_usize, most: 0_usize },
        Error::PixelCount { needed: 0_usize, given: 0_usize },
        Error::Stride { stride: 0_usize, width: 0_usize },
        Error::TooManySprites { count: 0_usize, mebibytes: 0_usize },
    ];
}

#[test]
fn the_sprites_keep_their_constants() {
    const SPRITES: &[Sprite] = &[
        Sprite::BED_CORAL,
        Sprite::BED_GRASS,
        Sprite::BED_PEBBLES0,
        Sprite::BED_PEBBLES1,
        Sprite::BED_RIPPLES0,
        Sprite::BED_RIPPLES1,
        Sprite::BED_SHELL,
        Sprite::BED_STARFISH,
        Sprite::CELL_BLUE,
        Sprite::CELL_GREEN,
        Sprite::CELL_RED,
        Sprite::CELL_YELLOW,
        Sprite::ICON,
        Sprite::KELP0,
        Sprite::KELP1,
        Sprite::KELP2,
        Sprite::KELP3,
        Sprite::KELP4,
        Sprite::LOBSTER_HUNGRY_EAT0,
        Sprite::LOBSTER_HUNGRY_EAT1,
        Sprite::LOBSTER_HUNGRY_WALK0,
        Sprite::LOBSTER_HUNGRY_WALK1,
        Sprite::LOBSTER_HUNGRY_WALK2,
        Sprite::LOBSTER_HUNGRY_WALK3,
        Sprite::LOBSTER_HUNGRY,
        Sprite::LOBSTER_REGULAR_WALK0,
        Sprite::LOBSTER_REGULAR_WALK1,
        Sprite::LOBSTER_REGULAR_WALK2,
        Sprite::LOBSTER_REGULAR_WALK3,
        Sprite::LOBSTER_REGULAR,
        Sprite::LOBSTER_SLEEPING,
        Sprite::LOBSTER_WANDERING_WALK0,
        Sprite::LOBSTER_WANDERING_WALK1,
        Sprite::LOBSTER_WANDERING_WALK2,
        Sprite::LOBSTER_WANDERING_WALK3,
        Sprite::LOBSTER_WANDERING,
        Sprite::SIMPLE_HOUSE,
    ];
    for &sprite in SPRITES {
        assert_eq!(Sprite::named(sprite.name()), Some(sprite));
    }
}

#[test]
fn widgets() {
    let _: fn(Button<'static, u8>, &'static str) -> Button<'static, u8> = Button::hinted;
    let Dialog(name) = DIALOG;
    let _: &'static str = name;
    plain::<Dialog>();
    cloned::<Form>();
    copied::<Layout>();
    defaulted::<Layout>();

    copied::<Rows>();
    let _: fn(Rect, i32, i32) -> Rows = Rows::new;
    let _: [fn(&mut Rows) -> Rect; 2] = [Rows::take, Rows::heading];
    let _: fn(Rows) -> Rect = |rows| rows.rest;
    assert_eq!([grouped(1234_u64), counted(2_u64, "cell")], ["1,234", "2 cells"]);

    /// Implements only what a viewport must.
    struct Least(Rect);

    impl Viewport for Least {
        fn rect(&self) -> Rect {
            self.0
        }
        fn panned(self, step: Pos) -> Self {
            Self(self.0.moved(step))
        }
        fn zoomed(self, steps: i32, _: Pos) -> Self {
            Self(self.0.inset(steps))
        }
    }

    let _: fn(Least, Key) -> Least = Least::nudged;
    let _: fn(&mut PanZoom, Pointer, Least) -> Option<Least> = PanZoom::follow;
    copied::<PanZoom>();
    defaulted::<PanZoom>();
}

#[test]
fn life() {
    use life::{
        Cell, Census, Fate, Life, Pattern, Region, Remains, Rule, Sample, Species, Verdict,
    };

    let _ = [
        Fate::Spaceship { period: 4_u32, shift: Cell { x: 1, y: 1 } },
        Fate::Settled { period: 2_u32 },
    ];
    let _: fn(Fate) -> u32 = Fate::period;
    let _: fn(Fate) -> Cell = Fate::shift;
    let _: fn(&Rule, u16) -> bool = Rule::outcome;
    plain::<Verdict>();
    displayed::<Verdict>();
    plain::<Sample>();
    cloned::<Remains>();
    sent::<Remains>();
    sent::<Life>();
    cloned::<Census>();
    defaulted::<Census>();
    cloned::<Species>();

    let mut world = Life::new(0);
    for line in ["edges open", "cells 0 0 3o!"] {
        let (keyword, rest) = line.split_once(' ').unwrap();
        world.apply(&Life::parse(keyword, &mut Words::new(rest)).unwrap()).unwrap();
    }
    (0..20).for_each(|_| world.tick().unwrap());

    let verdict: Option<Verdict> = world.verdict();
    let Verdict { fate, since, may_be_older, .. } = verdict.unwrap();
    assert_eq!((fate, since, may_be_older), (Fate::Period(2), 0_u64, false));
    let Sample { day, least, most, .. } = world.samples().clone().last().unwrap();
    assert_eq!([day, least, most], [20_u64, 3, 3]);

    let remains: Option<Remains> = world.remains();
    let census: Result<Census, Refusal> = Remains::census(&remains.unwrap());
    let mut kinds: Vec<Species> = census.unwrap().kinds;
    let Species { apgcode, name, picture, places, .. } = kinds.remove(0);
    let _: (&String, Option<&'static str>, &Pattern, &Vec<Region>) =
        (&apgcode, name, &picture, &places);
    assert_eq!((apgcode.as_str(), picture.population(), places.len()), ("xp2_7", 3, 1));
}

#[test]
fn clear_cell() {
    use clear_cell::{Command, Game, Hue, Mode};

    let _: fn(&Game) -> Option<u64> = Game::level;
    let _: fn(&Game) -> Option<usize> = Game::clicks_left;
    let _: fn(&Game) -> Option<Vec<Hue>> = Game::next_row;
    let mut game = Game::new(0);
    game.apply(&Command::Mode(Mode::Puzzle)).unwrap();
    assert_eq!((game.level(), game.clicks_left()), (Some(1), Some(4)));
    game.apply(&Command::Finish).unwrap();
    assert_eq!((game.has_ended(), game.next_row()), (true, None));
}

#[test]
fn lobsters() {
    use lobsters::{
        Acquaintance, Announcement, Body, Command, Extension, Key, Kind, LobsterScene, Look, Mind,
        Nature, Need, Observer, Point, State, Surroundings, Tank, View, ViewKind, ViewMoment,
    };

    fn look() -> Look {
        let new: fn(Sprite, f64) -> Look = Look::new;
        new(Sprite::named("kelp4").unwrap(), 0.5)
    }

    /// Implements only what a mind, a nature, a view and an extension must. It is not `Send`.
    #[derive(Clone, Debug, Default)]
    struct Least(Rc<()>);

    impl Mind for Least {
        fn look(_: State) -> Look {
            look()
        }
    }

    impl Nature for Least {
        fn look(&self) -> Look {
            look()
        }
        fn radius(&self) -> f64 {
            Rc::strong_count(&self.0) as f64
        }
    }

    impl Observer for Least {
        fn object_added(&mut self, _: Key, _: &Announcement<'_>) {}
        fn location_changed(&mut self, _: Key, _: Point) {}
    }

    impl View for Least {
        fn draw(&self, _: &mut Ui<'_, impl Copy + PartialEq>, _: Rect, moment: ViewMoment) {
            let ViewMoment { tick, tween, is_running, selected, .. } = moment;
            let _: (u64, f64, bool, Option<Key>) = (tick, tween, is_running, selected);
        }
    }

    impl Extension for Least {}

    /// Implements all that they may, and notes what it is told.
    #[derive(Clone, Debug, Default)]
    struct Full(Vec<String>);

    impl Mind for Full {
        fn look(_: State) -> Look {
            look()
        }
        fn act<'a>(&mut self, _: &mut Body, _: &mut Surroundings<'a>) {
            let _: for<'s> fn(&'s mut Surroundings<'a>) -> &'s mut pixtank::Random =
                Surroundings::random;
            let _: fn(&mut Surroundings<'a>, u32) -> bool = Surroundings::once_in;
            let _: fn(&mut Surroundings<'a>, Point) -> Point = Surroundings::stroll_from;
            let _: fn(&mut Surroundings<'a>, Need, Point) -> Option<Key> = Surroundings::find;
            let _: fn(&Surroundings<'a>, Key) -> Option<Need> = Surroundings::offer;
            let _: fn(&mut Surroundings<'a>, Key, &mut Body, f64) -> bool = Surroundings::approach;
            let _: fn(&mut Surroundings<'a>, Key, &Body) -> bool = Surroundings::take_from;
        }
        fn interrupted(&mut self) {}
        fn arrived(&mut self, _: &mut Body) {}
        fn met(&mut self, _: &mut Body, other: Acquaintance) {
            let Acquaintance { key, kind, location, is_agent, .. } = other;
            let _: (Key, &'static str, Point, bool) = (key, kind, location, is_agent);
        }
    }

    impl Nature for Full {
        fn look(&self) -> Look {
            look()
        }
        fn radius(&self) -> f64 {
            20.0
        }
        fn is_solid(&self) -> bool {
            false
        }
        fn condition(&self) -> &'static str {
            "full"
        }
        fn act(&mut self) {}
        fn offer(&self) -> Option<Need> {
            Some(Need::Food)
        }
        fn serve(&mut self) -> bool {
            true
        }
        fn met(&mut self, _: Acquaintance) {}
    }

    impl Observer for Full {
        fn object_added(&mut self, _: Key, object: &Announcement<'_>) {
            let (label, condition): (&'static str, Option<&'static str>) =
                (object.label, object.condition);
            self.0.push(format!("{label} {}", condition.unwrap_or("-")));
        }
        fn location_changed(&mut self, _: Key, _: Point) {}
        fn object_put(&mut self, _: Key, location: Point) {
            self.0.push(format!("put {}", location.x));
        }
        fn condition_changed(&mut self, _: Key, _: &'static str) {}
    }

    impl Extension for Full {
        const KINDS: &'static [Kind] = &[
            Kind::agent::<Least>("least", "Least"),
            Kind::agent::<Full>("full", "Full"),
            Kind::structure::<Least>("stone", "Stone"),
            Kind::structure::<Full>("larder", "Larder"),
        ];
        const VIEWS: &'static [ViewKind] = &[ViewKind::of::<Least>("Least").wide()];
        const REEF: &'static str = "agent full f 0 0";
    }

    fn scene<S: Scene<Model = Tank>>() {}
    scene::<LobsterScene>();
    scene::<LobsterScene<()>>();
    scene::<LobsterScene<Least>>();
    scene::<LobsterScene<Full>>();

    cloned::<Body>();
    let _: fn(&Body) -> Point = Body::location;
    let _: fn(&Body) -> State = Body::state;
    let _: fn(&Body) -> Option<Point> = Body::destination;
    let _: fn(&Body) -> bool = Body::is_under_orders;
    let _: fn(&mut Body, Point, f64) = Body::walk_to;
    let _: fn(&mut Body, State) = Body::stay;
    let _: fn(&mut Body, Point) = Body::look_at;
    let _: fn(Point, Point) -> f64 = Point::distance_to;
    let _: fn(Point, Point, f64) -> Point = Point::towards;
    let _ = [Need::Food, Need::Shelter];
    plain::<Need>();
    debugged::<Surroundings<'_>>();
    approximate::<Acquaintance>();
    approximate::<Kind>();
    approximate::<ViewMoment>();
    copied::<ViewKind>();

    let with_kinds: fn(u64, &'static [Kind]) -> Tank = Tank::with_kinds;
    let (mut tank, mut view) = (with_kinds(0, Full::KINDS), Full::default());
    let commands = [
        Command::Bodies(64_u32),
        Command::Agent { kind: "full".into(), id: "a".into(), location: Point::default() },
        Command::Structure { kind: "larder".into(), id: "l".into(), location: Point::default() },
        Command::Put { id: "a".into(), location: Point::new(300.0, 0.0) },
        Command::Swarm(1_u32),
    ];
    commands.iter().for_each(|command| tank.apply_observed(command, &mut view).unwrap());
    assert_eq!(view.0[..3], ["Full -", "Larder full", "put 300"]);
}
