//! Uses every public item of release 0.1 (commit a87cb08), with its signature.
//!
//! This file stands for the programs that were written against that release, so it is never edited.
//! If it stops compiling, the library has broken its promise.

#![allow(clippy::type_complexity, reason = "signatures are spelt out in full")]

use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::ops::{Add, Mul, RangeInclusive, Sub};
use std::process::ExitCode;
use std::rc::Rc;
use std::str::FromStr;
use std::time::Duration;

use pixtank::gfx::{Color, DrawList, Font, Grid, Layer, Pos, Pose, Rect, Sprite, Style};
use pixtank::ui::{Align, Button, Label, Ui, theme};
use pixtank::{
    Binding, Context, Gesture, Key, Model, Moment, MouseButton, Opening, Pointer, Random, Refusal,
    Scene, Words, clear_cell, life, lobsters,
};

fn cloned<T: Clone + Debug>() {}
fn compared<T: Clone + Debug + PartialEq>() {}
fn plain<T: Copy + Debug + Eq + Send + Sync>() {}
fn hashed<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
fn shared<T: Send + Sync>() {}
fn ordered<T: Ord>() {}
fn defaulted<T: Default>() {}
fn displayed<T: Display>() {}
fn parsed<T: FromStr<Err = Refusal>>() {}
fn summed<T: Add<Output = T> + Sub<Output = T>>() {}
fn modelled<M: Model<Command = C> + Debug, C>() {}

/// Neither this model nor its command can go to another thread.
#[derive(Clone)]
struct Counter(Rc<u64>);

#[derive(Clone)]
struct Raise(Rc<u64>);

impl Display for Raise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "raise {}", self.0)
    }
}

/// Implements all that a model may.
impl Model for Counter {
    const NAME: &'static str = "counter";
    type Command = Raise;

    fn new(seed: u64) -> Self {
        Self(Rc::new(seed))
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Raise, Refusal> {
        match keyword {
            "raise" => Ok(Raise(Rc::new(words.integer("the amount", 0..=9)?))),
            _ => Err(Refusal::unknown_command(keyword)),
        }
    }

    fn apply(&mut self, command: &Raise) -> Result<(), Refusal> {
        self.0 = Rc::new(*self.0 + *command.0);
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.apply(&Raise(Rc::new(1)))
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn pace(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn bytes(&self) -> usize {
        8
    }

    fn command_bytes(_: &Raise) -> usize {
        8
    }
}

/// Implements only what a model must.
#[derive(Clone)]
struct Nothing;

impl Model for Nothing {
    const NAME: &'static str = "nothing";
    type Command = u8;

    fn new(_: u64) -> Self {
        Self
    }

    fn parse(_: &str, _: &mut Words<'_>) -> Result<u8, Refusal> {
        Err(Refusal::new("there are no commands"))
    }

    fn apply(&mut self, _: &u8) -> Result<(), Refusal> {
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        Ok(())
    }
}

#[derive(Default)]
struct LeastScene;

impl Scene for LeastScene {
    type Model = Nothing;
    type Action = ();
    const TITLE: &'static str = "Least";

    fn draw(&self, _: &Moment<'_, Nothing>, _: &mut Ui<'_, ()>) {}
}

/// It has no `Eq`, no `Debug` and no `Send`.
#[derive(Clone, Copy, PartialEq)]
struct Deed(f64, *const u8);

const DEED: Deed = Deed(0.0, std::ptr::null());

#[derive(Default)]
struct FullScene(Rc<u64>);

impl Scene for FullScene {
    type Model = Counter;
    type Action = Deed;

    const TITLE: &'static str = "Full";
    const BLURB: &'static str = "All that a scene may have.";
    const HELP: &'static str = "None.";
    const BINDINGS: &'static [Binding<Deed>] =
        &[Binding::new(&[Key::Char('a')], "Raise", DEED).repeating()];
    const STARTS_PAUSED: bool = true;
    const IS_CONTEST: bool = false;

    fn openings() -> Vec<Opening<Counter>> {
        let _: fn(&'static str, fn(u64) -> Vec<Raise>) -> Opening<Counter> = Opening::new;
        vec![Opening::new("Open", |seed| vec![Raise(Rc::new(seed % 10))])]
    }

    fn picture(_: &mut DrawList, _: Rect) {}

    fn draw<'a>(&self, moment: &Moment<'_, Counter>, ui: &mut Ui<'a, Deed>) {
        let Moment { model, tick, seed, area, scale, pointer, .. } = *moment;
        let Moment { is_running, phase, tween, now, .. } = *moment;
        let _: (&Counter, u64, u64, Rect, i32, Option<Pos>) =
            (model, tick, seed, area, scale, pointer);
        let _: (bool, f64, f64, Duration) = (is_running, phase, tween, now);

        let _: &mut &'a mut DrawList = &mut ui.list;
        let _: fn(&Ui<'a, Deed>, i32) -> i32 = Ui::px;
        let _: fn(&Ui<'a, Deed>, Style) -> Font = Ui::font;
        let _: fn(&mut Ui<'a, Deed>) = Ui::animate;
        let _: fn(&mut Ui<'a, Deed>, Rect, Button<'_, Deed>) = Ui::button;
        let _: fn(&mut Ui<'a, Deed>, Rect, &[Button<'_, Deed>]) = Ui::buttons;
        let _: fn(&mut Ui<'a, Deed>, Rect, Label, &str) = Ui::label;
        let _: fn(&Ui<'a, Deed>, Label, &str) -> i32 = Ui::width;
    }

    fn act<'a>(&mut self, _: Deed, cx: &mut Context<'a, Counter>) {
        let _: &mut Moment<'a, Counter> = &mut cx.moment;
        let _: fn(&mut Context<'a, Counter>, Raise) = Context::send;
        let _: fn(&mut Context<'a, Counter>, Raise) = Context::extend;
        let _: fn(&mut Context<'a, Counter>, bool) = Context::set_running;
        // The model stays borrowed while commands are sent.
        let model = cx.moment.model;
        cx.say("borrowed");
        cx.say(String::from("owned"));
        cx.send(Raise(Rc::clone(&model.0)));
    }

    fn pointer(&mut self, _: Pointer, _: &mut Context<'_, Counter>) {}

    fn intercept(&mut self, _: Key, _: &mut Context<'_, Counter>) -> bool {
        false
    }

    fn apply(&mut self, model: &mut Counter, command: &Raise) -> Result<(), Refusal> {
        model.apply(command)
    }

    fn tick(&mut self, model: &mut Counter) -> Result<(), Refusal> {
        model.tick()
    }

    fn jumped(&mut self, model: &Counter) {
        self.0 = Rc::clone(&model.0);
    }

    fn reframe(&mut self, _: &Moment<'_, Counter>) {}

    fn settle(&mut self, _: &mut Context<'_, Counter>) {}

    fn report(&self, _: &Moment<'_, Counter>) -> impl serde::Serialize {
        std::collections::BTreeMap::from([("count", *self.0)])
    }
}

#[test]
fn programs_scenes_and_models() {
    let _: [fn() -> ExitCode; 3] =
        [pixtank::main, pixtank::main_with::<LeastScene>, pixtank::main_with::<FullScene>];

    let mut counter = Counter::new(1);
    let raise = Counter::parse("raise", &mut Words::new("2")).unwrap();
    let mut scene = FullScene::default();
    Scene::apply(&mut scene, &mut counter, &raise).unwrap();
    Scene::tick(&mut scene, &mut counter).unwrap();
    assert_eq!(*counter.0, 4);

    assert_eq!((LeastScene::BLURB, LeastScene::HELP), ("", ""));
    assert_eq!((LeastScene::BINDINGS.len(), LeastScene::openings().len()), (0, 1));
    assert_eq!((Nothing.is_at_rest(), Nothing.pace()), (false, Duration::from_millis(100)));
    assert_eq!((Nothing.bytes(), Nothing::command_bytes(&0)), (0, 0));
}

#[test]
fn words_refusals_and_random_numbers() {
    fn error<T: std::error::Error + Clone + Eq + Send + Sync>() {}
    fn signatures<'a>(_: &'a str) {
        let _: fn(&'a str) -> Words<'a> = Words::new;
        let _: fn(&Words<'a>) -> bool = Words::is_empty;
        let _: fn(&mut Words<'a>, &str) -> Result<&'a str, Refusal> = Words::word;
        let _: fn(&mut Words<'a>, &str, RangeInclusive<i8>) -> Result<i8, Refusal> = Words::integer;
        let _: fn(&mut Words<'a>, &str) -> Result<f64, Refusal> = Words::number;
        let _: fn(&mut Words<'a>, &str, &[char]) -> Result<char, Refusal> = Words::choice;
        let _: fn(&mut Words<'a>) -> String = Words::rest;
    }
    signatures("");
    cloned::<Words<'_>>();

    error::<Refusal>();
    let _: fn(&str) -> Refusal = Refusal::unknown_command;
    assert_eq!(Refusal::new(7).to_string(), "7");

    fn equal<T: Clone + Debug + Eq + Send + Sync>() {}
    equal::<Random>();
    let _: fn(u64) -> Random = Random::new;
    let _: fn(&mut Random) -> u64 = Random::bits;
    let _: fn(&mut Random, u32) -> u32 = Random::below;
    let _: fn(&mut Random) -> f64 = Random::fraction;
    assert_eq!(Random::new(0).bits(), 5_987_356_902_031_041_503);
}

#[test]
fn input() {
    use Key::*;
    let keys = [Char('a'), Ctrl('a'), F(1_u8), Enter, Escape, Tab, BackTab, Backspace, Delete];
    let more = [Left, Right, Up, Down, Home, End];
    assert_eq!(
        (keys[1].to_string(), more[0].direction()),
        ("Ctrl+A".into(), Some(Pos::new(-1, 0)))
    );
    plain::<Key>();

    let (left, right) = (MouseButton::Left, MouseButton::Right);
    let _ = [Gesture::Move, Gesture::Press(left), Gesture::Release(right), Gesture::Wheel(1_i32)];
    plain::<MouseButton>();
    plain::<Gesture>();

    let new: fn(Gesture, Pos) -> Pointer = Pointer::new;
    let Pointer { gesture, pos, ctrl, shift, .. } = new(Gesture::Move, Pos::new(1, 2));
    assert_eq!((gesture, pos, ctrl, shift), (Gesture::Move, Pos { x: 1, y: 2 }, false, false));
    plain::<Pointer>();

    fn copied<T: Copy + Debug>() {}
    copied::<Binding<u8>>();
    let _: fn(&'static [Key], &'static str, u8) -> Binding<u8> = Binding::new;
    let _: fn(Binding<u8>) -> Binding<u8> = Binding::repeating;
}

#[test]
fn geometry_and_colours() {
    const CORNER: Pos = Pos::new(1, 2);
    let Pos { x, y } = CORNER;
    let _: [i32; 2] = [x, y];
    hashed::<Pos>();
    defaulted::<Pos>();
    summed::<Pos>();

    hashed::<Rect>();
    defaulted::<Rect>();
    let _: fn(i32, i32, i32, i32) -> Rect = Rect::new;
    let _: fn(Pos, i32, i32) -> Rect = Rect::around;
    let _: [fn(Rect) -> i32; 6] =
        [Rect::left, Rect::top, Rect::right, Rect::bottom, Rect::width, Rect::height];
    let _: [fn(Rect) -> Pos; 2] = [Rect::corner, Rect::center];
    let _: fn(Rect) -> usize = Rect::area;
    let _: fn(Rect) -> bool = Rect::is_empty;
    let _: fn(Rect, Pos) -> bool = Rect::contains;
    let _: [fn(Rect, Rect) -> Rect; 2] = [Rect::intersection, Rect::union];
    let _: fn(Rect, Pos) -> Rect = Rect::moved;
    let _: fn(Rect, i32) -> Rect = Rect::inset;
    let _: [fn(Rect, i32, i32) -> Rect; 2] = [Rect::padded, Rect::centered];
    let _: [fn(&mut Rect, i32) -> Rect; 4] =
        [Rect::cut_left, Rect::cut_right, Rect::cut_top, Rect::cut_bottom];
    let _: fn(Rect, usize, usize, i32) -> Rect = Rect::column;

    const MIXED: Color = Color::rgb(0xFFFFFF_u32).faded(255_u8).over(Color::rgb(0));
    assert_eq!(MIXED, Color::rgb(0xFFFFFF));
    hashed::<Color>();
    defaulted::<Color>();
}

#[test]
fn drawing() {
    cloned::<DrawList>();
    defaulted::<DrawList>();
    let _: fn(&mut DrawList, Layer) = DrawList::set_layer;
    let _: fn(&mut DrawList, Rect) -> Rect = DrawList::set_clip;
    let _: fn(&mut DrawList, Rect, Color) = DrawList::fill;
    let _: fn(&mut DrawList, Rect, i32, Color) = DrawList::rounded;
    let _: fn(&mut DrawList, Rect, i32, i32, Color) = DrawList::outline;
    let _: fn(&mut DrawList, Rect, Color, Color) = DrawList::gradient;
    let _: fn(&mut DrawList, Pos, Pose) = DrawList::sprite;
    let _: fn(&mut DrawList, Pos, Font, Color, &str) = DrawList::text;
    let _: fn(&mut DrawList, Grid) -> &mut [u64] = DrawList::cells;

    let _ = [Layer::Background, Layer::Objects, Layer::Interface];
    assert_eq!(Layer::default(), Layer::Objects);
    plain::<Layer>();

    hashed::<Grid>();
    let _: fn(Rect, i32, Color) -> Grid = Grid::covering;
    let _: fn(Grid, i32) -> Grid = Grid::with_gap;
    let _: fn(Grid) -> usize = Grid::words_per_row;

    hashed::<Sprite>();
    let _: fn(&str) -> Option<Sprite> = Sprite::named;
    let _: fn(Sprite, f64) -> Pose = Sprite::scaled;
    let _: fn(Sprite, i32) -> Pose = Sprite::fitted;
    hashed::<Pose>();
    let _: fn(Pose, f64, f64) -> Pose = Pose::facing;
    let _: fn(Pose, Pos) -> Rect = Pose::bounds;

    let _ = [Style::Small, Style::Body, Style::Title];
    hashed::<Style>();
    hashed::<Font>();
    let _: fn(Style, i32) -> Font = Font::new;
    let _: fn(Font, &str) -> i32 = Font::width;
    let _: fn(Font) -> i32 = Font::line_height;
}

#[test]
fn the_sprites_keep_their_names() {
    let still = "bedCoral bedGrass bedPebbles0 bedPebbles1 bedRipples0 bedRipples1 bedShell \
        bedStarfish cellBlue cellGreen cellRed cellYellow icon kelp0 kelp1 kelp2 kelp3 kelp4 \
        lobsterHungry lobsterHungry-eat0 lobsterHungry-eat1 lobsterRegular lobsterSleeping \
        lobsterWandering simpleHouse";
    let walking = ["Hungry", "Regular", "Wandering"]
        .into_iter()
        .flat_map(|kind| (0..4).map(move |frame| format!("lobster{kind}-walk{frame}")));
    for name in still.split_whitespace().map(str::to_owned).chain(walking) {
        assert!(Sprite::named(&name).is_some(), "{name}");
    }
}

#[test]
fn widgets() {
    fn copied<T: Copy + Debug>() {}
    copied::<Button<'_, u8>>();
    let _: fn(&'static str, u8) -> Button<'static, u8> = Button::new;
    let _: [fn(Button<'static, u8>, bool) -> Button<'static, u8>; 3] =
        [Button::chosen, Button::primary, Button::enabled];

    // It may be matched without a wildcard.
    let (Align::Left | Align::Center | Align::Right) = Align::Left;
    plain::<Align>();
    copied::<Label>();
    const _: [Label; 3] = [
        Label::CAPTION.colored(theme::TEXT),
        Label::BODY.aligned(Align::Right),
        Label::TITLE.centered(),
    ];

    use theme::*;
    const COLORS: [Color; 11] =
        [BACKGROUND, WELL, PANEL, RAISED, LINE, TEXT, DIM, ACCENT, INFO, WARNING, DANGER];
    const LENGTHS: [i32; 7] = [GAP, PAD, ROW, BAR, NOTES, SIDE, RADIUS];
    assert!(COLORS.iter().all(|&color| color != Color::default()));
    assert!(LENGTHS.iter().all(|&length| length > 0));
}

#[test]
fn life() {
    use life::{Cell, Command, Comment, Edges, Fate, Life, Pattern, Region, Rule, Size};

    let (cell, size) = (Cell { x: 0_i64, y: 0_i64 }, Size { width: 8_u32, height: 8_u32 });
    hashed::<Cell>();
    ordered::<Cell>();
    defaulted::<Cell>();
    summed::<Cell>();
    const _: u32 = Size::MAX_SIDE;
    plain::<Size>();
    parsed::<Size>();
    displayed::<Size>();

    plain::<Region>();
    let _: fn(Cell, Cell) -> Region = Region::spanning;
    let _: [fn(Region) -> i64; 4] = [Region::left, Region::top, Region::width, Region::height];
    let _: fn(Region, Cell) -> bool = Region::contains;
    let _: fn(Region, Region) -> Option<Region> = Region::intersection;

    let _ = [Edges::Dead, Edges::Wrap, Edges::Open];
    plain::<Edges>();
    displayed::<Edges>();
    let _ = [Fate::Died, Fate::Still, Fate::Period(2_u32)];
    plain::<Fate>();

    const RULE: Rule = Rule::LIFE;
    let _: fn(Rule, bool, u8) -> bool = Rule::lives;
    plain::<Rule>();
    parsed::<Rule>();
    displayed::<Rule>();

    fn equal<T: Clone + Debug + Eq + Send + Sync>() {}
    equal::<Comment>();
    displayed::<Comment>();
    equal::<Pattern>();
    let _: [fn(&Pattern) -> i64; 2] = [Pattern::width, Pattern::height];
    let _: fn(&Pattern) -> u64 = Pattern::population;
    let _: fn(&Pattern) -> bool = Pattern::is_empty;
    let _: [fn(&Pattern) -> Pattern; 2] = [Pattern::rotated, Pattern::flipped];
    let _: fn(&Pattern, Rule) -> String = Pattern::to_rle;

    modelled::<Life, Command>();
    let _: [fn(&Life) -> u64; 2] = [Life::days, Life::population];
    let _: fn(&Life) -> Option<Fate> = Life::fate;
    let _: fn(&Life) -> Rule = Life::rule;
    let _: fn(&Life) -> Edges = Life::edges;
    let _: fn(&Life) -> Size = Life::size;
    let _: [fn(&Life) -> Option<Region>; 2] = [Life::board, Life::bounds];
    let _: fn(&Life, Cell) -> bool = Life::get;
    let _: fn(&Life, Region) -> Pattern = Life::extract;

    compared::<Command>();
    let comments: Rc<[Comment]> = Rc::new([]);
    let commands = [
        Command::Size(size),
        Command::Edges(Edges::Wrap),
        Command::Rule(RULE),
        Command::Reset,
        Command::Day(5_u64),
        Command::Fill(Region::spanning(cell, cell), 0.0_f64),
        Command::Cells(cell, Rc::new(Pattern::default())),
        Command::Comments(comments),
        Command::Set(cell, true),
    ];
    let mut world = Life::new(0);
    commands.iter().for_each(|command| world.apply(command).unwrap());
    let populations = world.populations();
    let last: Option<u64> = populations.clone().last();
    assert_eq!((world.days(), last, populations.count() > 0), (5, Some(1), true));
}

#[test]
fn clear_cell() {
    use clear_cell::{Command, Deal, Game, Hue, Mode, Size, Spot};

    let (spot, size) = (Spot { row: 0_usize, column: 0_usize }, Size { rows: 4, columns: 3 });
    plain::<Spot>();
    defaulted::<Spot>();
    plain::<Size>();
    displayed::<Size>();
    // It may be matched without a wildcard.
    let (Hue::Red | Hue::Green | Hue::Blue | Hue::Yellow) = Hue::Red;
    plain::<Hue>();
    let _ = [Mode::Relaxed, Mode::Classic, Mode::Rising];
    plain::<Mode>();
    displayed::<Mode>();
    let _ = [Deal::Even, Deal::Course];
    plain::<Deal>();
    displayed::<Deal>();

    fn equal<T: Eq + Send + Sync>() {}
    equal::<Game>();
    modelled::<Game, Command>();
    let _: fn(&Game) -> Size = Game::size;
    let _: fn(&Game, Spot) -> Option<Hue> = Game::get;
    let _: fn(&Game) -> u64 = Game::score;
    let _: [fn(&Game) -> bool; 2] = [Game::is_over, Game::has_ended];

    plain::<Command>();
    let commands = [
        Command::Size(size),
        Command::Deal(Deal::Even),
        Command::Mode(Mode::Classic),
        Command::Pace(500_u32),
        Command::Set(spot, Some(Hue::Red)),
        Command::Click(spot),
    ];
    let mut game = Game::new(0);
    commands.iter().for_each(|command| game.apply(command).unwrap());
    assert_eq!(game.score(), 1);
}

#[test]
fn lobsters() {
    use lobsters::{
        Announcement, Census, Command, Key, Look, Motion, Observer, Point, State, Tank,
    };

    /// Implements only what a view must.
    struct Least;

    impl Observer for Least {
        fn object_added(&mut self, _: Key, _: &Announcement<'_>) {}
        fn location_changed(&mut self, _: Key, _: Point) {}
    }

    /// Implements all that a view may, and notes who was added.
    struct Full(Vec<String>);

    impl Observer for Full {
        fn object_added(&mut self, _: Key, object: &Announcement<'_>) {
            let Announcement { id, kind, location, look, state, facing, destination, .. } = *object;
            let _: (&str, &'static str, Point, Look) = (id, kind, location, look);
            let _: (Option<State>, Point, Option<Point>) = (state, facing, destination);
            let Look { sprite, scale, motion, .. } = look;
            let _: (&'static str, f64, Motion) = (sprite, scale, motion);
            self.0.push(format!("{id} {sprite}"));
        }
        fn location_changed(&mut self, _: Key, _: Point) {}
        fn tick_began(&mut self) {}
        fn sprite_changed(&mut self, _: Key, _: Look) {}
        fn state_changed(&mut self, _: Key, _: State) {}
        fn facing_changed(&mut self, _: Key, _: Point) {}
        fn destination_changed(&mut self, _: Key, _: Option<Point>) {}
        fn order_ignored(&mut self, _: Key) {}
        fn objects_met(&mut self, _: Key, _: Key) {}
        fn object_removed(&mut self, _: Key) {}
        fn census_taken(&mut self, _: &Census) {}
    }

    fn approximate<T: Copy + Debug + PartialEq + Send + Sync>() {}
    fn scaled<T: Mul<f64, Output = T>>() {}
    const HERE: Point = Point::new(1.0, 2.0);
    let _: fn(Point) -> f64 = Point::length;
    approximate::<Point>();
    defaulted::<Point>();
    summed::<Point>();
    scaled::<Point>();
    approximate::<Look>();
    approximate::<Announcement<'_>>();

    let _ = [State::Idle, State::Moving, State::Asleep, State::Eating, State::Resting];
    hashed::<State>();
    displayed::<State>();
    let _ = [Motion::Still, Motion::Walk, Motion::Eat, Motion::Sleep];
    hashed::<Motion>();
    hashed::<Key>();
    ordered::<Key>();
    let _: fn(Key) -> usize = Key::index;
    plain::<Census>();
    defaulted::<Census>();
    let _: fn(&Census, State) -> u32 = Census::count;

    modelled::<Tank, Command>();
    let _: fn(&Tank) -> bool = Tank::collisions;
    let _: fn(&Tank, &str) -> Option<Key> = Tank::key_of;
    let _: fn(&Tank, &mut Least) = Tank::announce;
    let _: fn(&mut Tank, &Command, &mut ()) -> Result<(), Refusal> = Tank::apply_observed;
    let _: fn(&mut Tank, &mut Least) = Tank::tick_observed;

    compared::<Command>();
    shared::<Command>();
    let commands = [
        Command::Agent { kind: "simple_lobster".into(), id: "a".into(), location: HERE },
        Command::Structure { kind: "house".into(), id: "h".into(), location: HERE },
        Command::Move { id: "a".into(), destination: Point { x: 9.0, y: 9.0 }, speed: 1.0_f64 },
        Command::Remove { id: "h".into() },
        Command::Collisions(true),
        Command::Crowd(1_u32),
    ];
    let (mut tank, mut view) = (Tank::new(0), Full(Vec::new()));
    commands.iter().for_each(|command| tank.apply_observed(command, &mut view).unwrap());
    assert_eq!(view.0[..2], ["a lobsterRegular", "h simpleHouse"]);
}
