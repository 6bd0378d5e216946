//! A program of its own: Breakout. Run it with `cargo run --release --example breakout`.
//!
//! Held keys become `steer` commands, so rewinding, recordings and the best scores are exact.

use std::{fmt, sync::LazyLock, time::Duration};

use pixtank::gfx::{Layer, Pos, Rect, Sprite};
use pixtank::ui::{Button, Label, Ui, theme};
use pixtank::{Binding, Context, Key, Model, Moment, Program, Random, Recording, Refusal};
use pixtank::{Scene, Standing, Words, fresh_seed};

/// The pixel art: a grey brick, the ball and the paddle. Each pixel is two units of the court.
static SHEET: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::from_png("breakout", include_bytes!("breakout.png")).unwrap());

// The court is 400 by 300 of its own units. Bricks are 40 by 15, and lie ten to a row.
const BRICKS: std::ops::Range<usize> = 20..70;
const RADIUS: f64 = 5.0;
const HALF_PADDLE: f64 = 32.0;
/// The height of a ball that lies on the paddle.
const BASELINE: f64 = 275.0;

#[derive(Clone, Default)]
struct Court {
    broken: Vec<usize>,
    paddle: f64,
    steering: i8,
    ball: [f64; 2],
    heading: [f64; 2],
    /// Ticks since this ball was brought in.
    age: u64,
    balls_lost: u64,
    score: u64,
}

/// The one command: `steer -1` is left, `steer 1` is right, and `steer 0` lets go.
#[derive(Clone)]
struct Steer(i8);

impl fmt::Display for Steer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "steer {}", self.0)
    }
}

impl Model for Court {
    const NAME: &'static str = "breakout";
    type Command = Steer;

    fn new(seed: u64) -> Self {
        let paddle = 150.0 + 100.0 * Random::new(seed).fraction();
        Self { paddle, ball: [paddle, BASELINE], ..Self::default() }
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Steer, Refusal> {
        match keyword {
            "steer" => Ok(Steer(words.integer("the way", -1..=1)?)),
            _ => Err(Refusal::unknown_command(keyword)),
        }
    }

    fn apply(&mut self, &Steer(way): &Steer) -> Result<(), Refusal> {
        self.steering = way;
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        if !self.is_at_rest() {
            self.paddle += 2.8 * f64::from(self.steering);
            self.paddle = self.paddle.clamp(HALF_PADDLE, 400.0 - HALF_PADDLE);
            self.age += 1;
            self.move_ball();
        }
        Ok(())
    }

    fn is_at_rest(&self) -> bool {
        self.balls_lost == 3
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(8)
    }
}

impl Court {
    fn move_ball(&mut self) {
        // One axis at a time, so that the ball turns back along the one on which it hit.
        for axis in [0, 1] {
            let step = self.heading[axis] * (1.6 + self.score as f64 / 100.0).min(RADIUS);
            let mut front = self.ball;
            front[axis] += step + RADIUS.copysign(step);
            let brick = (front[1] / 15.0) as usize * 10 + (front[0] / 40.0) as usize;
            if !(0.0..400.0).contains(&front[0]) || front[1] < 0.0 {
                self.heading[axis] *= -1.0;
            } else if BRICKS.contains(&brick) && !self.broken.contains(&brick) {
                self.heading[axis] *= -1.0;
                self.broken.push(brick);
                self.score += 1;
            } else {
                self.ball[axis] += step;
            }
        }
        // The nearer to its end the paddle is hit, the flatter the ball leaves it.
        let sideways = 0.8 * (self.ball[0] - self.paddle) / (HALF_PADDLE + RADIUS);
        if self.age < 200 {
            self.ball = [self.paddle + 12.0, BASELINE];
        } else if (BASELINE..BASELINE + 10.0).contains(&self.ball[1]) && sideways.abs() <= 0.8 {
            self.heading = [sideways, -(1.0 - sideways * sideways).sqrt()];
            if self.broken.len() == BRICKS.len() {
                self.broken.clear();
            }
        } else if self.ball[1] > 300.0 + RADIUS {
            self.balls_lost += 1;
            self.age = 0;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Steer(i8),
    NewGame,
}

#[derive(Default)]
struct Breakout;

impl Scene for Breakout {
    type Model = Court;
    type Action = Action;

    const TITLE: &'static str = "Breakout";
    const BLURB: &'static str = "Break the wall with three balls. Each brick makes them faster.";
    const IS_CONTEST: bool = true;
    const BINDINGS: &'static [Binding<Action>] = &[
        Binding::new(&[Key::Left, Key::Char('a')], "Left", Action::Steer(-1)).held(),
        Binding::new(&[Key::Right, Key::Char('d')], "Right", Action::Steer(1)).held(),
        Binding::new(&[Key::Char('n')], "New game", Action::NewGame),
    ];

    /// Of two keys that are down, the later wins.
    fn hold(&mut self, held: &[Action], cx: &mut Context<'_, Court>) {
        let way = if let Some(&Action::Steer(way)) = held.last() { way } else { 0 };
        if way != cx.moment.model.steering && !cx.moment.model.is_at_rest() {
            cx.send(Steer(way));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, Court>) {
        if action == Action::NewGame {
            cx.begin(Recording::of(fresh_seed(), []));
        }
    }

    fn standing(court: &Court) -> Option<Standing> {
        Some(Standing::new("breakout", court.score, court.is_at_rest()))
    }

    fn draw(&self, moment: &Moment<'_, Court>, ui: &mut Ui<'_, Action>) {
        let (court, mut area) = (moment.model, moment.area.inset(ui.px(theme::PAD)));
        let mut header = area.cut_top(ui.px(theme::BAR)).cut_top(ui.px(theme::ROW));
        let zoom = (f64::from(area.width()) / 400.0).min(f64::from(area.height()) / 300.0);
        let px = |length: f64| (length * zoom).round() as i32;
        let floor = area.centered(px(400.0), px(300.0));
        let at = |[x, y]: [f64; 2]| floor.corner() + Pos::new(px(x), px(y));
        let art = |x, y, width, height| {
            SHEET.part(Rect::new(x, y, width, height)).scaled(2.0 * zoom).crisp()
        };

        let clip = ui.list.narrow_clip(floor);
        ui.list.gradient(floor, theme::RAISED, theme::WELL);
        let colors = [theme::DANGER, theme::WARNING, theme::ACCENT, theme::INFO, theme::DIM];
        for brick in BRICKS.filter(|brick| !court.broken.contains(brick)) {
            let center = at([(brick % 10 * 40) as f64 + 20.0, (brick / 10 * 15) as f64 + 7.5]);
            let color = colors[(brick - BRICKS.start) / 10];
            ui.list.sprite(center, art(0, 0, 19, 6).tinted(color));
        }
        if court.age >= 200 {
            // A triangle trails behind the ball.
            let ([x, y], [dx, dy]) = (court.ball, court.heading.map(|part| part * RADIUS));
            let trail = [[x + dy, y - dx], [x - dy, y + dx], [x - 7.0 * dx, y - 7.0 * dy]];
            ui.list.polygon(trail.map(at), theme::TEXT.faded(50));
        }
        ui.list.sprite(at([court.paddle, BASELINE + RADIUS + 4.0]), art(0, 7, 32, 4));
        ui.list.sprite(at(court.ball), art(20, 0, 5, 5));
        ui.list.set_clip(clip);

        ui.list.set_layer(Layer::Interface);
        ui.button(header.cut_right(ui.px(110)), Button::new("New game", Action::NewGame));
        let best = moment.scores.best.first().map_or(0, |best| best.points);
        let figures = [("Score", court.score), ("Balls", 3 - court.balls_lost), ("Best", best)];
        for (name, count) in figures {
            ui.figure(&mut header, name, &count.to_string());
        }
        let notice = match court.is_at_rest() {
            true if moment.is_assisted => "Game over. It had help, so it does not count",
            true => "Game over",
            false if !moment.is_running => "Paused",
            false if court.age < 200 => "Hold ← or → to steer",
            false => "",
        };
        ui.label(floor, Label::TITLE.centered(), notice);
    }
}

fn main() -> std::process::ExitCode {
    Program::new("breakout").about("A ball, a paddle and a wall").scene::<Breakout>().run()
}
