//! Falling sand on a picture of 320x200 pixels. Run it with `cargo run --release --example sand`.
//!
//! The model is one byte for each pixel. The view colours an `Image` from those at every frame.

use std::{cell::RefCell, fmt, time::Duration};

use pixtank::gfx::{Color, Image, Layer, Pos, Rect, Scaling};
use pixtank::ui::{Label, Ui, theme};
use pixtank::{Context, Gesture, Model, Moment, MouseButton, Pointer, Program};
use pixtank::{Random, Refusal, Scene, Words};

use Material::{Air, Sand, Wall};

const WIDTH: i32 = 320;
const HEIGHT: i32 = 200;
const SAND_SHADES: [u32; 3] = [0xF0C878, 0xE4B866, 0xD4A558];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Material {
    Air,
    Sand,
    Wall,
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["air", "sand", "wall"][*self as usize])
    }
}

/// The one command, a stroke of the brush: `paint sand X Y X Y`.
#[derive(Clone, Copy)]
struct Stroke(Material, Pos, Pos);

impl fmt::Display for Stroke {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(material, from, to) = self;
        write!(f, "paint {material} {} {} {} {}", from.x, from.y, to.x, to.y)
    }
}

#[derive(Clone)]
struct Sandbox {
    rows: Vec<[Material; WIDTH as usize]>,
    random: Random,
}

impl Model for Sandbox {
    const NAME: &'static str = "sand";
    type Command = Stroke;

    /// A cloud of sand above three ledges.
    fn new(seed: u64) -> Self {
        let mut sandbox = Self { rows: vec![[Air; _]; HEIGHT as usize], random: Random::new(seed) };
        for _ in 0..3000 {
            let [a, b, c, d] = [100, 100, 30, 30].map(|bound| sandbox.random.below(bound) as usize);
            sandbox.rows[c + d][60 + a + b] = Sand;
        }
        for [x, y, to_x, to_y] in [[120, 70, 190, 80], [250, 110, 170, 125], [80, 170, 230, 170]] {
            sandbox.apply(&Stroke(Wall, Pos::new(x, y), Pos::new(to_x, to_y))).ok();
        }
        sandbox
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Stroke, Refusal> {
        if keyword != "paint" {
            return Err(Refusal::unknown_command(keyword));
        }
        let material = words.choice("material", &[Air, Sand, Wall])?;
        let mut below = |name, bound| words.integer(name, 0..=bound - 1);
        let from = Pos::new(below("x", WIDTH)?, below("y", HEIGHT)?);
        Ok(Stroke(material, from, Pos::new(below("x", WIDTH)?, below("y", HEIGHT)?)))
    }

    fn apply(&mut self, &Stroke(material, from, to): &Stroke) -> Result<(), Refusal> {
        let Pos { x: across, y: down } = to - from;
        let steps = across.abs().max(down.abs()).max(1);
        for step in 0..=steps {
            let center = from + Pos::new(across * step / steps, down * step / steps);
            let dab = Rect::around(center, 5, 5).intersection(Rect::new(0, 0, WIDTH, HEIGHT));
            for row in &mut self.rows[dab.top() as usize..dab.bottom() as usize] {
                row[dab.left() as usize..dab.right() as usize].fill(material);
            }
        }
        Ok(())
    }

    /// A grain falls if it can, and else slides down to one side. Going through the rows from the
    /// bottom up moves each grain only once. Sand pours in at the top and out at the bottom.
    fn tick(&mut self) -> Result<(), Refusal> {
        for y in (0..HEIGHT as usize).rev() {
            for x in 0..WIDTH as usize {
                if self.rows[y][x] != Sand {
                    continue;
                }
                let aside = if self.random.below(2) == 0 { x.wrapping_sub(1) } else { x + 1 };
                if let Some(below) = self.rows.get_mut(y + 1) {
                    let is_free = |to: &usize| below.get(*to) == Some(&Air);
                    let Some(to) = [x, aside].into_iter().find(is_free) else { continue };
                    below[to] = Sand;
                }
                self.rows[y][x] = Air;
            }
        }
        self.rows[0][157 + self.random.below(6) as usize] = Sand;
        Ok(())
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(16)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.rows)
    }
}

struct SandScene {
    /// The last stroke of the drag that is under way.
    drag: Option<Stroke>,
    /// Kept from frame to frame, so that drawing allocates nothing.
    image: RefCell<Image>,
}

impl Default for SandScene {
    fn default() -> Self {
        Self { drag: None, image: Image::new(WIDTH, HEIGHT).into() }
    }
}

/// The largest rectangle of the picture's shape that fits in `area`.
fn picture_in(area: Rect) -> Rect {
    area.centered(area.height() * WIDTH / HEIGHT, area.width() * HEIGHT / WIDTH)
}

impl Scene for SandScene {
    type Model = Sandbox;
    type Action = ();

    const TITLE: &'static str = "Sand";
    const BLURB: &'static str = "Drag to paint sand. The right button builds, and Shift erases.";

    /// A whole drag is one action to undo, because its later strokes `extend` the first.
    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Sandbox>) {
        let rect = picture_in(cx.moment.area);
        let Pos { x, y } = pointer.pos - rect.corner();
        let (x, y) = (x * WIDTH / rect.width().max(1), y * HEIGHT / rect.height().max(1));
        let to = Pos::new(x.clamp(0, WIDTH - 1), y.clamp(0, HEIGHT - 1));
        match (pointer.gesture, self.drag) {
            (Gesture::Press(button), _) if rect.contains(pointer.pos) => {
                let material = if button == MouseButton::Right { Wall } else { Sand };
                let material = if pointer.shift { Air } else { material };
                cx.send(*self.drag.insert(Stroke(material, to, to)));
            }
            (Gesture::Move, Some(Stroke(material, _, from))) => {
                cx.extend(*self.drag.insert(Stroke(material, from, to)));
            }
            (Gesture::Release(_), _) => self.drag = None,
            _ => {}
        }
    }

    fn draw(&self, moment: &Moment<'_, Sandbox>, ui: &mut Ui<'_, ()>) {
        let (rows, mut image) = (&moment.model.rows, self.image.borrow_mut());
        image.paint(Rect::new(0, 0, WIDTH, HEIGHT), |Pos { x, y }| {
            match rows[y as usize][x as usize] {
                Air => theme::PANEL,
                Sand => Color::rgb(SAND_SHADES[((x * x * 7 + y * y * y) % 11 % 3) as usize]),
                Wall => Color::rgb(0x66788C),
            }
        });
        let mut rect = picture_in(moment.area);
        ui.list.image(rect, &image, Scaling::Crisp);
        ui.list.set_layer(Layer::Interface);
        ui.label(rect.cut_bottom(ui.px(theme::ROW)), Label::CAPTION.centered(), Self::BLURB);
    }
}

fn main() -> std::process::ExitCode {
    Program::new("sand").about("Falling sand").scene::<SandScene>().run()
}

/// Run it with `cargo test --example sand`.
#[test]
fn painted_sand_falls_onto_a_painted_wall_and_rewinds() {
    use pixtank::{Key, TestDriver};

    let program = Program::new("sand").scene::<SandScene>();
    let mut user = TestDriver::start(&program, &["--seed", "1"]).unwrap();
    let grains = |user: &TestDriver, y: usize| {
        user.model::<Sandbox>().rows[y][..50].iter().filter(|&&it| it == Sand).count()
    };
    // The default window shows the picture 806 pixels wide, and nothing happens in its left sixth.
    let (wall, above) = ([Pos::new(90, 100), Pos::new(190, 100)], Pos::new(140, 50));
    user.drag(MouseButton::Right, &wall).click(above);
    assert_eq!(user.frame().get(Pos::new(140, 100)), Color::rgb(0x66788C));
    assert_eq!((grains(&user, 19), grains(&user, 36)), (5, 0));
    user.wait(600);
    assert!(grains(&user, 19) == 0 && grains(&user, 36) > 5);
    assert_eq!(user.frame().get(above), theme::PANEL);
    user.press(Key::Home);
    assert_ne!(user.frame().get(above), theme::PANEL);
}
