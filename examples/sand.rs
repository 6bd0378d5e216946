//! Falling sand on a picture of 320x200 pixels. Run it with `cargo run --release --example sand`.
//!
//! The model is one byte for each pixel. The view colours an `Image` from those at every frame.

use std::{cell::RefCell, fmt, time::Duration};

use pixtank::gfx::{Color, Image, Layer, Pos, Rect, Scaling};
use pixtank::ui::{Button, Ui, theme};
use pixtank::{Binding, Context, Gesture, Key, Model, Moment, MouseButton, Pointer, Program};
use pixtank::{Random, Refusal, Scene, Words};

const WIDTH: i32 = 320;
const HEIGHT: i32 = 200;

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
#[derive(Clone)]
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

impl Sandbox {
    fn paint(&mut self, &Stroke(material, from, to): &Stroke) {
        let Pos { x: across, y: down } = to - from;
        let steps = across.abs().max(down.abs()).max(1);
        for step in 0..=steps {
            let center = from + Pos::new(across * step / steps, down * step / steps);
            for y in (center.y - 3).max(0)..(center.y + 4).min(HEIGHT) {
                for x in (center.x - 3).max(0)..(center.x + 4).min(WIDTH) {
                    if (x - center.x).pow(2) + (y - center.y).pow(2) <= 10 {
                        self.rows[y as usize][x as usize] = material;
                    }
                }
            }
        }
    }
}

impl Model for Sandbox {
    const NAME: &'static str = "sand";
    type Command = Stroke;

    /// A cloud of sand above three ledges.
    fn new(seed: u64) -> Self {
        let mut sandbox =
            Self { rows: vec![[Material::Air; _]; HEIGHT as usize], random: Random::new(seed) };
        for _ in 0..3000 {
            let [x, y] = [200, 50].map(|bound| sandbox.random.below(bound) as usize);
            sandbox.rows[y][60 + x] = Material::Sand;
        }
        for [x, y, to_x, to_y] in [[120, 70, 190, 80], [250, 110, 170, 125], [80, 170, 230, 170]] {
            sandbox.paint(&Stroke(Material::Wall, Pos::new(x, y), Pos::new(to_x, to_y)));
        }
        sandbox
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Stroke, Refusal> {
        if keyword != "paint" {
            return Err(Refusal::unknown_command(keyword));
        }
        let material =
            words.choice("material", &[Material::Air, Material::Sand, Material::Wall])?;
        let mut pos = || {
            Ok::<_, Refusal>(Pos::new(
                words.integer("x", 0..=WIDTH - 1)?,
                words.integer("y", 0..=HEIGHT - 1)?,
            ))
        };
        Ok(Stroke(material, pos()?, pos()?))
    }

    fn apply(&mut self, stroke: &Stroke) -> Result<(), Refusal> {
        self.paint(stroke);
        Ok(())
    }

    /// A grain falls if it can, and else slides down to one side. Going through the rows from the
    /// bottom up moves each grain only once. Sand pours in at the top and out at the bottom.
    fn tick(&mut self) -> Result<(), Refusal> {
        for y in (0..HEIGHT as usize).rev() {
            for x in 0..WIDTH as usize {
                if self.rows[y][x] != Material::Sand {
                    continue;
                }
                let aside = if self.random.below(2) == 0 { x.wrapping_sub(1) } else { x + 1 };
                if let Some(below) = self.rows.get_mut(y + 1) {
                    let is_free = |to: &usize| below.get(*to) == Some(&Material::Air);
                    let Some(to) = [x, aside].into_iter().find(is_free) else { continue };
                    below[to] = Material::Sand;
                }
                self.rows[y][x] = Material::Air;
            }
        }
        let spout = &mut self.rows[0][157 + self.random.below(6) as usize];
        if *spout == Material::Air {
            *spout = Material::Sand;
        }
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
    brush: Material,
    /// Where the brush last was, while the button is held.
    dragged_from: Option<Pos>,
    /// Kept from frame to frame, so that drawing allocates nothing.
    image: RefCell<Image>,
}

impl Default for SandScene {
    fn default() -> Self {
        Self { brush: Material::Sand, dragged_from: None, image: Image::new(WIDTH, HEIGHT).into() }
    }
}

/// The largest rectangle of the picture's shape that fits below the buttons.
fn picture_rect(moment: &Moment<'_, Sandbox>) -> Rect {
    let mut area = moment.area;
    area.cut_top(moment.layout().header.height());
    area.centered(area.height() * WIDTH / HEIGHT, area.width() * HEIGHT / WIDTH)
}

impl Scene for SandScene {
    type Model = Sandbox;
    type Action = Material;

    const TITLE: &'static str = "Sand";
    const BLURB: &'static str = "Drag the mouse to paint sand and walls.";
    const BINDINGS: &'static [Binding<Material>] = &[
        Binding::new(&[Key::Char('s')], "Paint sand", Material::Sand),
        Binding::new(&[Key::Char('w')], "Paint walls", Material::Wall),
        Binding::new(&[Key::Char('e')], "Erase", Material::Air),
    ];

    fn act(&mut self, brush: Material, _: &mut Context<'_, Sandbox>) {
        self.brush = brush;
    }

    /// A whole drag is one action to undo, because its later strokes `extend` the first.
    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Sandbox>) {
        let rect = picture_rect(&cx.moment);
        let Pos { x, y } = pointer.pos - rect.corner();
        let (x, y) = (x * WIDTH / rect.width().max(1), y * HEIGHT / rect.height().max(1));
        let to = Pos::new(x.clamp(0, WIDTH - 1), y.clamp(0, HEIGHT - 1));
        match (pointer.gesture, self.dragged_from) {
            (Gesture::Press(MouseButton::Left), _) if rect.contains(pointer.pos) => {
                cx.send(Stroke(self.brush, to, to));
            }
            (Gesture::Move, Some(from)) => cx.extend(Stroke(self.brush, from, to)),
            (Gesture::Release(MouseButton::Left), _) => return self.dragged_from = None,
            _ => return,
        }
        self.dragged_from = Some(to);
    }

    fn draw(&self, moment: &Moment<'_, Sandbox>, ui: &mut Ui<'_, Material>) {
        let mut image = self.image.borrow_mut();
        image.paint(Rect::new(0, 0, WIDTH, HEIGHT), |Pos { x, y }| {
            match moment.model.rows[y as usize][x as usize] {
                Material::Air => theme::WELL,
                Material::Sand => Color::rgb(
                    0xF0C878 - 0x080908 * ((x * x + x * y * 3 + y * y * y) % 7 % 5) as u32,
                ),
                Material::Wall => Color::rgb(0x66788C),
            }
        });
        ui.list.image(picture_rect(moment), &image, Scaling::Crisp);

        ui.list.set_layer(Layer::Interface);
        let button = |text, brush| Button::new(text, brush).chosen(brush == self.brush);
        let buttons = [
            button("Sand", Material::Sand),
            button("Wall", Material::Wall),
            button("Erase", Material::Air),
        ];
        ui.buttons(moment.layout().header.centered(ui.px(300), ui.px(theme::ROW)), &buttons);
    }
}

fn main() -> std::process::ExitCode {
    Program::new("sand").about("Falling sand").scene::<SandScene>().run()
}
