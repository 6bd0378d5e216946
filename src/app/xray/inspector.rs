//! Facts about a frame, all found by having the real blitter paint its commands again.
//!
//! Blending anything over transparent black gives that thing back. So a command painted alone on
//! an empty image shows its source pixels, and the blitter needs no hooks for the X-ray.

use std::cell::RefCell;
use std::ops::Range;

use crate::gfx::{Blitter, Canvas, Color, Command, DrawList, Image, Layer, Paint, Part, Pos, Rect};

/// One command's effect on one pixel.
pub struct Write<'a> {
    pub number: usize,
    pub command: &'a Command,
    pub source: Color,
    pub before: Color,
    pub after: Color,
}

/// How much of the frame is painted.
#[derive(Default)]
pub enum Painted {
    #[default]
    Everything,
    /// The current command, and all before it.
    UpToCurrent,
    /// All before the current command, and the first `done` of its parts.
    Inside { parts: Vec<Part>, done: usize },
}

#[derive(Default)]
pub struct Inspector {
    pub list: DrawList,
    /// The number of the command that is being explained. The first is 1, and 0 stands for none.
    pub current: usize,
    pub painted: Painted,
    blitter: RefCell<Blitter>,
}

impl Inspector {
    /// Starts with the whole frame, on the command that is most worth seeing: the largest one that
    /// is not a plain shape, and if possible one of the scene's objects. The size of a field of
    /// cells is the number of its live cells.
    pub fn new(list: DrawList) -> Self {
        let layers = Layer::ALL.into_iter().flat_map(|it| list.layer(it).iter().map(move |_| it));
        let ranks = list.commands().zip(layers).map(|(command, layer)| {
            let detail = match &command.paint {
                Paint::Fill { .. } | Paint::Rounded { .. } | Paint::Gradient { .. } => 0,
                Paint::Cells { bits, .. } => {
                    bits.of(&list.bits).iter().map(|word| word.count_ones() as usize).sum()
                }
                _ => command.visible.area(),
            };
            (detail > 0, layer == Layer::Objects, detail)
        });
        let current = ranks.zip(1..).max().map_or(0, |(_, number)| number);
        Self { list, current, ..Self::default() }
    }

    pub fn command_count(&self) -> usize {
        self.list.commands().count()
    }

    pub fn command(&self, number: usize) -> Option<&Command> {
        self.list.commands().nth(number.checked_sub(1)?)
    }

    /// How many commands are painted whole.
    pub fn painted_count(&self) -> usize {
        match self.painted {
            Painted::Everything => self.command_count(),
            Painted::UpToCurrent => self.current,
            Painted::Inside { .. } => self.current - 1,
        }
    }

    /// Inside the current command: all of its parts, and those of them that are painted.
    pub fn parts(&self) -> Option<(&[Part], &[Part])> {
        let Painted::Inside { parts, done } = &self.painted else { return None };
        Some((parts, &parts[..*done]))
    }

    /// Unpaints the current command, or else the first, so that it can be painted part by part.
    pub fn step_in(&mut self) {
        if let Some(command) = self.command(self.current.max(1)) {
            let parts = self.blitter.borrow_mut().parts(&self.list, command);
            self.current = self.current.max(1);
            self.painted = Painted::Inside { parts, done: 0 };
        }
    }

    /// The number of the last command in the layer that the next one is in.
    pub fn end_of_layer(&self) -> usize {
        let mut end = 0;
        for layer in Layer::ALL {
            if end <= self.current {
                end += self.list.layer(layer).len();
            }
        }
        end
    }

    /// Paints `region` on an empty image: the commands at `indices`, then `parts` of the current one.
    pub fn paint(&self, region: Rect, indices: Range<usize>, parts: &[Part]) -> Image {
        let mut image = Image::new(region.width(), region.height());
        let canvas = &mut Canvas::on(&mut image, region.corner());
        let mut blitter = self.blitter.borrow_mut();
        for command in self.list.commands().skip(indices.start).take(indices.len()) {
            blitter.paint(&self.list, command, region, canvas);
        }
        if let Some(command) = self.command(self.current) {
            for part in parts.iter().filter(|part| !part.rect.intersection(region).is_empty()) {
                blitter.paint_part(&self.list, command, *part, canvas);
            }
        }
        image
    }

    /// The frame, as far as it is painted.
    pub fn frame(&self) -> Image {
        let parts = self.parts().map_or(&[][..], |(_, done)| done);
        self.paint(self.list.window(), 0..self.painted_count(), parts)
    }

    /// The pixels that the command with this number blends into `region`.
    pub fn source(&self, number: usize, region: Rect) -> Image {
        self.paint(region, number - 1..number, &[])
    }

    /// Every write to the pixel at `pos`, in order.
    pub fn history(&self, pos: Pos) -> Vec<Write<'_>> {
        let value = |indices| self.paint(Rect::around(pos, 1, 1), indices, &[]).get(Pos::default());
        let (mut writes, mut before) = (Vec::new(), Color::default());
        for (command, number) in
            self.list.commands().zip(1..).filter(|it| it.0.visible.contains(pos))
        {
            let (source, after) = (value(number - 1..number), value(0..number));
            if source != Color::default() {
                writes.push(Write { number, command, source, before, after });
            }
            before = after;
        }
        writes
    }

    /// How often each pixel has been written so far, in reading order.
    pub fn overdraw(&self) -> Vec<u32> {
        let width = self.list.window().width() as usize;
        let mut counts = vec![0; self.list.window().area()];
        for (number, command) in (1..=self.painted_count()).zip(self.list.commands()) {
            let rect = command.visible;
            for (y, row) in (rect.top() as usize..).zip(self.source(number, rect).rows()) {
                let start = y * width + rect.left() as usize;
                for (count, &pixel) in counts[start..].iter_mut().zip(row) {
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
    use crate::gfx::{Font, Scaling, Sprite, Style, Typeface};

    fn sample() -> DrawList {
        let mut list = DrawList::default();
        list.begin(Rect::new(0, 0, 60, 40));
        list.fill(list.window(), Color::rgb(0x204060));
        list.fill(Rect::new(50, 30, 20, 20), Color::rgb(0xFF8000).faded(128));
        list.sprite(Pos::new(25, 20), Sprite::LOBSTER_REGULAR.scaled(0.2));
        list.sprite(Pos::new(55, 5), Sprite::CELL_RED.fitted(30));
        list.text(Pos::new(4, 24), Font::new(Style::Body, 1), Color::rgb(0xFFFFFF), "claw");
        let pink = Color::rgb(0xFF80C0);
        let checks = Image::from_fn(5, 3, |pos| pink.faded((60 * pos.x + pos.y) as u8));
        list.image(Rect::new(-3, 2, 20, 9), &checks, Scaling::Crisp);
        list.image(Rect::new(30, 28, 19, 14), &checks, Scaling::Smooth);
        list.polygon([(2, 30), (28, 38), (28, 28), (5, 44)].map(|(x, y)| Pos::new(x, y)), pink);
        list.circle(Pos::new(44, 20), 7.5, pink.faded(100));
        let part = Sprite::CELL_BLUE.part(Rect::new(8, 8, 24, 16)).scaled(1.0);
        list.sprite(Pos::new(12, 12), part.crisp().flipped_x().tinted(pink).faded(200));
        let own = Typeface::from_ttf(include_bytes!("../../../assets/fonts/bold.ttf")).unwrap();
        list.text(Pos::new(30, 14), own.sized(19.5), pink.faded(180), "Wj\nok");
        list
    }

    fn up_to(current: usize) -> Inspector {
        Inspector { current, painted: Painted::UpToCurrent, ..Inspector::new(sample()) }
    }

    #[test]
    fn it_starts_on_the_largest_sprite() {
        let mut list = sample();
        list.sprite(Pos::new(30, 20), Sprite::CELL_GREEN.fitted(60));
        list.fill(list.window(), Color::rgb(0).faded(9));
        let inspector = Inspector::new(list);
        assert_eq!(inspector.current, inspector.command_count() - 1);
    }

    #[test]
    fn every_history_adds_up_to_the_real_frame() {
        let mut renderer = Renderer::default();
        renderer.render(&sample());
        let inspector = Inspector::new(sample());
        assert_eq!(inspector.frame(), *renderer.frame());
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
        let window = sample().window();
        for number in 1..=up_to(0).command_count() {
            let (mut expected, whole) = (up_to(number - 1).frame(), up_to(number).frame());
            let mut inspector = up_to(number);
            inspector.step_in();
            assert!(inspector.frame() == expected && expected != whole);
            let (parts, _) = inspector.parts().unwrap();
            for (index, part) in parts.iter().enumerate() {
                let before = inspector.paint(part.rect, 0..number - 1, &parts[..index]);
                assert_eq!(before, expected.cropped(part.rect));
                let source = inspector.paint(part.rect, 0..0, &[*part]);
                let blend = |pos| source.get(pos).over(before.get(pos));
                expected.paint(part.rect, |pos| blend(pos - part.rect.corner()));
                assert!(inspector.paint(window, 0..number - 1, &parts[..=index]) == expected);
            }
            assert!(expected == whole, "command {number}");
        }
    }

    #[test]
    fn later_commands_are_unpainted_and_clipped_pixels_are_not_written() {
        let source = up_to(2).source(2, sample().window());
        assert_eq!(source.pixels().iter().filter(|&&pixel| pixel != 0).count(), 100);
        assert_eq!(up_to(2).frame().get(Pos::new(25, 20)), Color::rgb(0x204060));
        assert!(up_to(0).frame().pixels().iter().all(|&pixel| pixel == 0));
    }
}
