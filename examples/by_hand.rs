//! The whole idea of pixtank in one file: a loop that writes every pixel of a window.
//!
//! Run it with `cargo run --release --example by_hand`. Space pauses, and `.` steps one day.
//!
//! It uses no part of pixtank, only four crates. minifb shows an array of pixels in a window, image
//! decodes the lobster's PNG, fontdue turns letters into bitmaps, and rand scatters the first cells.
//! Read it from the top: the loop, the world, the view, the blitter and the art.

use std::collections::HashMap;
use std::error::Error;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant, SystemTime};

use image::imageops::FilterType;
use minifb::{InputCallback, Key, Window, WindowOptions};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

// The window, in pixels.
const WIDTH: usize = 640;
const HEIGHT: usize = 480;

// The board, in cells.
const COLUMNS: usize = 50;
const ROWS: usize = 24;

const DAY: Duration = Duration::from_millis(80);

// ---- The loop: read the keys, advance the world, draw it, show the pixels ----

fn main() -> Result<(), Box<dyn Error>> {
    let art = Art::load()?;
    let mut world = World::random(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
    let mut frame = Frame { pixels: vec![0; WIDTH * HEIGHT] };

    let mut window = Window::new("By hand", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    let (sender, pressed_keys) = mpsc::channel();
    window.set_input_callback(Box::new(KeySender(sender)));

    let mut is_paused = false;
    let mut day_began = Instant::now();
    while window.is_open() {
        for key in pressed_keys.try_iter() {
            match key {
                Key::Space => is_paused = !is_paused,
                Key::Period => {
                    is_paused = true;
                    world.step();
                }
                Key::Escape => return Ok(()),
                _ => {}
            }
        }
        if !is_paused && day_began.elapsed() >= DAY {
            day_began = Instant::now();
            world.step();
        }
        draw(&mut frame, &world, &art, is_paused);
        // This also waits until the next frame is due, and collects the keys.
        window.update_with_buffer(&frame.pixels, WIDTH, HEIGHT)?;
    }
    Ok(())
}

/// Passes each key press on to the loop. Asking minifb once a frame which keys are down would miss
/// a quick tap.
struct KeySender(Sender<Key>);

impl InputCallback for KeySender {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        if is_down {
            self.0.send(key).ok();
        }
    }
}

// ---- The world: plain data, which knows nothing of pixels or keys ----

/// Conway's Game of Life. A cell is `true` while it is alive.
struct World {
    cells: [[bool; COLUMNS]; ROWS],
    day: usize,
}

impl World {
    /// A board on which about one cell in three is alive.
    fn random(seed: u64) -> Self {
        let mut random = SmallRng::seed_from_u64(seed);
        let mut cells = [[false; COLUMNS]; ROWS];
        for cell in cells.as_flattened_mut() {
            *cell = random.random_ratio(1, 3);
        }
        Self { cells, day: 0 }
    }

    /// Advances one day. All cells change at once, so tomorrow is written to a second board.
    fn step(&mut self) {
        let mut tomorrow = self.cells;
        for (row, cells) in tomorrow.iter_mut().enumerate() {
            for (column, is_alive) in cells.iter_mut().enumerate() {
                *is_alive = match (*is_alive, self.live_neighbours(row, column)) {
                    (true, 0 | 1) => false, // Under-population
                    (true, 2 | 3) => true,  // Survival
                    (true, _) => false,     // Overpopulation
                    (false, 3) => true,     // Reproduction
                    (false, _) => false,
                };
            }
        }
        self.cells = tomorrow;
        self.day += 1;
    }

    /// How many of the eight cells around this one are alive. The board wraps round at its edges.
    fn live_neighbours(&self, row: usize, column: usize) -> usize {
        let mut count = 0;
        for y in [(row + ROWS - 1) % ROWS, row, (row + 1) % ROWS] {
            for x in [(column + COLUMNS - 1) % COLUMNS, column, (column + 1) % COLUMNS] {
                if (y, x) != (row, column) && self.cells[y][x] {
                    count += 1;
                }
            }
        }
        count
    }
}

// ---- The view: what the world looks like, painted from back to front ----

// A colour is 0xRRGGBB: one byte each for red, green and blue.
const SEA: u32 = 0x0F1A24;
const SAND: u32 = 0x3D3A2E;
const DEAD: u32 = 0x18283A;
const ALIVE: u32 = 0x4FD6A0;
const TEXT: u32 = 0xE6EDF3;

fn draw(frame: &mut Frame, world: &World, art: &Art, is_paused: bool) {
    frame.fill(0, 0, WIDTH, HEIGHT, SEA);
    frame.fill(0, 356, WIDTH, HEIGHT - 356, SAND);

    let keys = if is_paused { "[.] step    [Space] run" } else { "[.] step    [Space] pause" };
    frame.write(20, 34, &art.font, &format!("Day {}", world.day));
    frame.write(416, 34, &art.font, keys);

    // The cells are 12 pixels apart and 11 wide, which leaves the lines of a grid between them.
    for (row, cells) in world.cells.iter().enumerate() {
        for (column, &is_alive) in cells.iter().enumerate() {
            let color = if is_alive { ALIVE } else { DEAD };
            frame.fill(20 + 12 * column, 52 + 12 * row, 11, 11, color);
        }
    }

    // Each day the lobster moves its legs and walks 5 pixels. When it has left on the right, it
    // comes back on the left.
    let lobster = &art.lobster_steps[world.day % art.lobster_steps.len()];
    let walked = (200 + 5 * world.day) % (WIDTH + lobster.width);
    frame.blit(walked as i32 - lobster.width as i32, 360, lobster);
}

// ---- The blitter: the only code that writes pixels ----

/// The window's pixels, row after row. The one at (x, y) has the index `y * WIDTH + x`.
struct Frame {
    pixels: Vec<u32>,
}

impl Frame {
    /// Paints a rectangle, which must lie inside the frame.
    fn fill(&mut self, left: usize, top: usize, width: usize, height: usize, color: u32) {
        for y in top..top + height {
            let start = y * WIDTH + left;
            self.pixels[start..start + width].fill(color);
        }
    }

    /// Paints a sprite with its top-left corner at (left, top). What lies outside is left out.
    fn blit(&mut self, left: i32, top: i32, sprite: &Sprite) {
        for row in 0..sprite.height {
            for column in 0..sprite.width {
                let (x, y) = (left + column as i32, top + row as i32);
                if (0..WIDTH as i32).contains(&x) && (0..HEIGHT as i32).contains(&y) {
                    let below = &mut self.pixels[y as usize * WIDTH + x as usize];
                    *below = blend(sprite.pixels[row * sprite.width + column], *below);
                }
            }
        }
    }

    /// Writes a line of text that stands on `baseline`. Each letter is just a small sprite.
    fn write(&mut self, mut pen: i32, baseline: i32, font: &Font, text: &str) {
        for glyph in text.chars().filter_map(|character| font.get(&character)) {
            self.blit(pen + glyph.left, baseline + glyph.top, &glyph.sprite);
            pen += glyph.advance;
        }
    }
}

/// Lays one pixel of a sprite over one of the frame. Its alpha says how much of it shows, from
/// nothing at 0 to all at 255. The values in between are what make an edge look smooth.
fn blend([red, green, blue, alpha]: [u8; 4], below: u32) -> u32 {
    let [_, red_below, green_below, blue_below] = below.to_be_bytes();
    let alpha = u32::from(alpha);
    let mix = |new: u8, old: u8| (u32::from(new) * alpha + u32::from(old) * (255 - alpha)) / 255;
    (mix(red, red_below) << 16) | (mix(green, green_below) << 8) | mix(blue, blue_below)
}

// ---- The art: files that become arrays of pixels, once, at the start ----

/// A small picture, row after row. Each pixel is red, green, blue and alpha.
struct Sprite {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
}

/// The picture of one letter.
struct Glyph {
    sprite: Sprite,
    /// Where the sprite's corner lies, counted from the pen.
    left: i32,
    top: i32,
    /// How far the pen then moves to the right.
    advance: i32,
}

type Font = HashMap<char, Glyph>;

struct Art {
    lobster_steps: [Sprite; 4],
    font: Font,
}

impl Art {
    /// `include_bytes!` builds the files into the program, so it runs from any folder.
    fn load() -> Result<Self, Box<dyn Error>> {
        let lobster_steps = [
            load_lobster(include_bytes!("../assets/sprites/lobsterRegular-walk0.png"))?,
            load_lobster(include_bytes!("../assets/sprites/lobsterRegular-walk1.png"))?,
            load_lobster(include_bytes!("../assets/sprites/lobsterRegular-walk2.png"))?,
            load_lobster(include_bytes!("../assets/sprites/lobsterRegular-walk3.png"))?,
        ];
        let font = load_font(include_bytes!("../assets/fonts/sans.ttf"), 17.0)?;
        Ok(Self { lobster_steps, font })
    }
}

/// Decodes a PNG, and shrinks it to half its size.
fn load_lobster(png: &[u8]) -> Result<Sprite, image::ImageError> {
    let image = image::load_from_memory(png)?;
    let image = image.resize(image.width() / 2, image.height() / 2, FilterType::Triangle);
    Ok(Sprite {
        width: image.width() as usize,
        height: image.height() as usize,
        pixels: image.to_rgba8().pixels().map(|pixel| pixel.0).collect(),
    })
}

/// Makes a sprite of each ASCII character. fontdue says how much of each pixel the letter covers,
/// and that becomes the pixel's alpha.
fn load_font(ttf: &[u8], size: f32) -> Result<Font, Box<dyn Error>> {
    let outlines = fontdue::Font::from_bytes(ttf, fontdue::FontSettings::default())?;
    let [_, red, green, blue] = TEXT.to_be_bytes();
    let mut font = Font::new();
    for character in ' '..='~' {
        let (metrics, coverage) = outlines.rasterize(character, size);
        let pixels = coverage.iter().map(|&alpha| [red, green, blue, alpha]).collect();
        let glyph = Glyph {
            sprite: Sprite { width: metrics.width, height: metrics.height, pixels },
            left: metrics.xmin,
            // fontdue's y grows upwards, and the frame's grows downwards.
            top: -(metrics.ymin + metrics.height as i32),
            advance: metrics.advance_width.round() as i32,
        };
        font.insert(character, glyph);
    }
    Ok(font)
}
