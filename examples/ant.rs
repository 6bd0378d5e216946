//! A fourth scene: Langton's ant. Run it with `cargo run --release --example ant`.
//!
//! There is no code here for the window, stepping, rewind, undo, recordings or the X-ray.

use std::fmt;

use pixtank::gfx::{Grid, Pos, Rect, Sprite};
use pixtank::ui::{Ui, theme};
use pixtank::{Context, Gesture, Model, Moment, MouseButton, Pointer, Refusal, Scene, Words};

/// The board wraps round, and a row is the bits of one word.
const SIDE: i32 = 64;

#[derive(Clone)]
struct Board {
    rows: [u64; SIDE as usize],
    ant: Pos,
    heading: Pos,
}

/// The one command: `flip X Y`.
#[derive(Clone)]
struct Flip(Pos);

impl fmt::Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "flip {} {}", self.0.x, self.0.y)
    }
}

impl Model for Board {
    const NAME: &'static str = "ant";
    type Command = Flip;

    fn new(_seed: u64) -> Self {
        Self { rows: [0; _], ant: Pos::new(SIDE / 2, SIDE / 2), heading: Pos::new(0, -1) }
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Flip, Refusal> {
        if keyword != "flip" {
            return Err(Refusal::unknown_command(keyword));
        }
        Ok(Flip(Pos::new(words.integer("x", 0..=SIDE - 1)?, words.integer("y", 0..=SIDE - 1)?)))
    }

    fn apply(&mut self, Flip(cell): &Flip) -> Result<(), Refusal> {
        self.rows[cell.y as usize] ^= 1 << cell.x;
        Ok(())
    }

    /// The ant turns left on a lit cell and right on a dark one, flips it, and steps forward.
    fn tick(&mut self) -> Result<(), Refusal> {
        let (is_lit, Pos { x, y }) =
            (self.rows[self.ant.y as usize] >> self.ant.x & 1, self.heading);
        self.heading = if is_lit == 1 { Pos::new(y, -x) } else { Pos::new(-y, x) };
        self.apply(&Flip(self.ant))?;
        let next = self.ant + self.heading;
        self.ant = Pos::new(next.x.rem_euclid(SIDE), next.y.rem_euclid(SIDE));
        Ok(())
    }
}

#[derive(Default)]
struct AntScene;

/// The largest square in `area` whose cells are whole pixels.
fn board_in(area: Rect) -> Rect {
    let side = (area.width().min(area.height()) / SIDE).max(1) * SIDE;
    Rect::around(area.center(), side, side)
}

impl Scene for AntScene {
    type Model = Board;
    type Action = ();

    const TITLE: &'static str = "Ant";
    const BLURB: &'static str =
        "Langton's ant builds a road after 10,000 steps. Click to flip a cell.";

    fn draw(&self, moment: &Moment<'_, Board>, ui: &mut Ui<'_, ()>) {
        let (Board { rows, ant, heading }, rect) = (moment.model, board_in(moment.area));
        let pitch = rect.width() / SIDE;
        ui.list.fill(rect, theme::PANEL);
        ui.list.cells(Grid::covering(rect, pitch, theme::INFO)).copy_from_slice(rows);
        let center = Pos::new(ant.x * pitch + pitch / 2, ant.y * pitch + pitch / 2);
        let pose = Sprite::LOBSTER_REGULAR.fitted(5 * pitch);
        ui.list.sprite(rect.corner() + center, pose.facing(heading.x.into(), heading.y.into()));
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Board>) {
        let rect = board_in(cx.moment.area);
        if pointer.gesture == Gesture::Press(MouseButton::Left) && rect.contains(pointer.pos) {
            let (offset, pitch) = (pointer.pos - rect.corner(), rect.width() / SIDE);
            cx.send(Flip(Pos::new(offset.x / pitch, offset.y / pitch)));
        }
    }
}

fn main() -> std::process::ExitCode {
    pixtank::main_with::<AntScene>()
}
