//! Facts about a frame, all found by having the real blitter paint its commands again.
//!
//! Blending anything over transparent black gives that thing back. So a command painted alone on
//! an empty image shows its source pixels, and the blitter needs no hooks for the X-ray.

use crate::gfx::internal::{Image, SpriteCache};
use crate::gfx::{Canvas, Color, Command, DrawList, Layer, Part, Pos, Rect, paint_command};

/// One command's effect on one pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    pub command: usize,
    pub source: Color,
    pub before: Color,
    pub after: Color,
}

/// The current command, painted only in part.
pub struct Inside {
    pub parts: Vec<Part>,
    /// How many of them are painted.
    pub done: usize,
    /// The last painted part by itself.
    pub source: Image,
    /// What it was painted over.
    pub before: Image,
    /// The frame without the command.
    below: Image,
}

impl Inside {
    /// The part that was painted last.
    pub fn current(&self) -> Option<Part> {
        Some(self.parts[self.done.checked_sub(1)?])
    }
}

#[derive(Default)]
pub struct FrameInspector {
    list: DrawList,
    sprites: SpriteCache,
    /// The first `painted` commands, on nothing.
    frame: Image,
    painted: usize,
    /// How many pixels the last of them wrote.
    written: usize,
    inside: Option<Inside>,
}

/// The pixels that `command` would blend into `region`.
fn source(list: &DrawList, command: &Command, region: Rect, sprites: &mut SpriteCache) -> Image {
    let mut image = Image::new(region.width(), region.height());
    paint_command(list, command, region, &mut Canvas::on(&mut image, region.corner()), sprites);
    image
}

impl FrameInspector {
    pub fn new(list: DrawList) -> Self {
        let mut inspector = Self::default();
        inspector.replace(list);
        inspector
    }

    /// Goes on with another list, all painted, and returns the old one.
    pub fn replace(&mut self, list: DrawList) -> DrawList {
        self.frame = Image::new(list.window().width(), list.window().height());
        self.painted = 0;
        self.inside = None;
        let old = std::mem::replace(&mut self.list, list);
        self.paint(usize::MAX);
        old
    }

    pub fn list(&self) -> &DrawList {
        &self.list
    }

    /// The number of commands.
    pub fn len(&self) -> usize {
        self.list.commands().count()
    }

    pub fn frame(&self) -> &Image {
        &self.frame
    }

    pub fn painted(&self) -> usize {
        self.painted
    }

    /// The command that was painted last.
    pub fn current(&self) -> Option<&Command> {
        self.list.commands().nth(self.painted.checked_sub(1)?)
    }

    pub fn pixels_written(&self) -> usize {
        self.written
    }

    /// The number of the last command in the layer that the next one is in.
    pub fn end_of_layer(&self) -> usize {
        let mut end = 0;
        for layer in Layer::ALL {
            if end <= self.painted {
                end += self.list.layer(layer).len();
            }
        }
        end
    }

    /// Brings the frame to where it is after the first `count` commands.
    pub fn paint(&mut self, count: usize) {
        let count = count.min(self.len());
        self.step_out();
        if count < self.painted {
            self.frame.pixels_mut().fill(0);
            self.painted = 0;
        }
        let mut canvas = Canvas::on(&mut self.frame, Pos::default());
        for command in self.list.commands().take(count).skip(self.painted) {
            paint_command(&self.list, command, self.list.window(), &mut canvas, &mut self.sprites);
        }
        self.painted = count;
        self.written = self.list.commands().take(count).last().map_or(0, |command| {
            let source = source(&self.list, command, command.visible, &mut self.sprites);
            source.pixels().iter().filter(|&&pixel| pixel != 0).count()
        });
    }

    pub fn inside(&self) -> Option<&Inside> {
        self.inside.as_ref()
    }

    /// Unpaints the current command, or else the first, so that it can be painted part by part.
    pub fn step_in(&mut self) {
        let index = self.painted.saturating_sub(1);
        self.paint(index);
        let below = self.frame.clone();
        self.paint(index + 1);
        let Some(command) = self.list.commands().nth(index) else { return };
        let parts = Part::all(&self.list, command, &mut self.sprites);
        self.frame.copy_from(&below, command.visible);
        let (source, before) = (Image::default(), Image::default());
        self.inside = Some(Inside { parts, done: 0, source, before, below });
    }

    /// Paints the rest of the command that was stepped into.
    pub fn step_out(&mut self) {
        self.paint_parts(usize::MAX);
        self.inside = None;
    }

    /// Brings the frame to where it is after the first `count` parts of the current command.
    pub fn paint_parts(&mut self, count: usize) {
        let Self { list, sprites, frame, painted, inside: Some(inside), .. } = self else { return };
        let Some(command) = list.commands().nth(*painted - 1) else { return };
        let count = count.min(inside.parts.len());
        if count < inside.done {
            frame.copy_from(&inside.below, command.visible);
            inside.done = 0;
        }
        for (number, part) in (1..=count).zip(&inside.parts).skip(inside.done) {
            if number == count {
                inside.before = frame.cropped(part.rect);
                inside.source = Image::new(part.rect.width(), part.rect.height());
                part.paint(
                    list,
                    command,
                    &mut Canvas::on(&mut inside.source, part.rect.corner()),
                    sprites,
                );
            }
            part.paint(list, command, &mut Canvas::on(frame, Pos::default()), sprites);
        }
        inside.done = count;
    }

    /// Every write to the pixel at `pos`, in order.
    pub fn history(&mut self, pos: Pos) -> Vec<Write> {
        let region = Rect::new(pos.x, pos.y, 1, 1);
        let mut pixel = Image::new(1, 1);
        let mut writes = Vec::new();
        for (index, command) in
            self.list.commands().enumerate().filter(|(_, command)| command.visible.contains(pos))
        {
            let source = source(&self.list, command, region, &mut self.sprites).get(Pos::default());
            if source != Color::default() {
                let before = pixel.get(Pos::default());
                paint_command(
                    &self.list,
                    command,
                    region,
                    &mut Canvas::on(&mut pixel, pos),
                    &mut self.sprites,
                );
                writes.push(Write {
                    command: index,
                    source,
                    before,
                    after: pixel.get(Pos::default()),
                });
            }
        }
        writes
    }

    /// How often each pixel has been written so far, in reading order.
    pub fn overdraw(&mut self) -> Vec<u32> {
        let width = self.frame.rect().width() as usize;
        let mut counts = vec![0; self.frame.rect().area()];
        for command in self.list.commands().take(self.painted) {
            let rect = command.visible;
            let source = source(&self.list, command, rect, &mut self.sprites);
            for (y, row) in (rect.top() as usize..).zip(source.rows()) {
                for (count, &pixel) in
                    counts[y * width + rect.left() as usize..].iter_mut().zip(row)
                {
                    *count += u32::from(pixel != 0);
                }
            }
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::internal::Renderer;
    use crate::gfx::{Font, Sprite, Style};

    fn sample() -> DrawList {
        let mut list = DrawList::default();
        list.begin(Rect::new(0, 0, 60, 40));
        list.fill(list.window(), Color::rgb(0x204060));
        list.fill(Rect::new(50, 30, 20, 20), Color::rgb(0xFF8000).faded(128));
        list.sprite(Pos::new(25, 20), Sprite::LOBSTER_REGULAR.scaled(0.2));
        list.sprite(Pos::new(55, 5), Sprite::CELL_RED.fitted(30));
        list.text(Pos::new(4, 24), Font::new(Style::Body, 1), Color::rgb(0xFFFFFF), "claw");
        list
    }

    #[test]
    fn every_history_adds_up_to_the_real_frame() {
        let mut renderer = Renderer::default();
        renderer.render(&sample());
        let mut inspector = FrameInspector::new(sample());
        assert_eq!(inspector.frame(), renderer.frame());
        for (index, count) in (0..).zip(inspector.overdraw()) {
            let pos = Pos::new(index % 60, index / 60);
            let writes = inspector.history(pos);
            assert_eq!(writes.len(), count as usize);
            assert_eq!(writes.last().unwrap().after, renderer.frame().get(pos));
            assert!(writes.iter().all(|write| write.source.over(write.before) == write.after));
        }
    }

    #[test]
    fn the_parts_of_each_command_add_up_to_it_and_stay_in_their_rectangles() {
        let mut inspector = FrameInspector::new(sample());
        for number in 1..=inspector.len() {
            inspector.paint(number - 1);
            let mut expected = inspector.frame().clone();
            inspector.paint(number);
            let whole = inspector.frame().clone();
            inspector.step_in();
            assert!(*inspector.frame() == expected && expected != whole);
            for count in 1..=inspector.inside().unwrap().parts.len() {
                // Going too far and coming back leaves no trace.
                inspector.paint_parts(count + 3);
                inspector.paint_parts(count);
                let inside = inspector.inside().unwrap();
                let rect = inside.current().unwrap().rect;
                assert_eq!(inside.before, expected.cropped(rect));
                let blend = |pos| inside.source.get(pos).over(inside.before.get(pos));
                expected.paint(rect, |pos| blend(pos - rect.corner()));
                assert!(*inspector.frame() == expected);
            }
            assert!(expected == whole);
        }
    }

    #[test]
    fn stepping_back_unpaints_and_counts_clipped_pixels() {
        let mut inspector = FrameInspector::new(sample());
        inspector.paint(2);
        assert_eq!(inspector.pixels_written(), 100);
        assert_eq!(inspector.frame().get(Pos::new(25, 20)), Color::rgb(0x204060));
        inspector.paint(0);
        assert!(inspector.frame().pixels().iter().all(|&pixel| pixel == 0));
    }
}
