//! Positions and rectangles, in window pixels. `x` grows right and `y` down.

use std::ops::{Add, Sub};

/// A pixel's position, or the step from one to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// Pixels from the left.
    pub x: i32,
    /// Pixels from the top.
    pub y: i32,
}

impl Pos {
    /// The position `x` right and `y` down.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Pos {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl Sub for Pos {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

/// A position that need not be a whole pixel's. The top-left pixel reaches from (0, 0) to (1, 1).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FinePos {
    /// Pixels from the left edge.
    pub x: f32,
    /// Pixels from the top edge.
    pub y: f32,
}

impl FinePos {
    /// The position `x` right and `y` down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

/// The pixel's centre.
impl From<Pos> for FinePos {
    fn from(pos: Pos) -> Self {
        Self::new(pos.x as f32 + 0.5, pos.y as f32 + 0.5)
    }
}

/// A rectangle of pixels. Its size is never negative, so layout in a tiny window needs no checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    corner: Pos,
    width: i32,
    height: i32,
}

impl Rect {
    /// The rectangle with this top-left corner and size. A negative size counts as 0.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        // Far beyond any window, and small enough that no sum of two overflows.
        const FAR: i32 = 1 << 28;
        let corner = Pos::new(x.clamp(-FAR, FAR), y.clamp(-FAR, FAR));
        Self { corner, width: width.clamp(0, FAR), height: height.clamp(0, FAR) }
    }

    /// The rectangle of this size whose centre is `center`.
    pub fn around(center: Pos, width: i32, height: i32) -> Self {
        let corner = center - Pos::new(width / 2, height / 2);
        Self::new(corner.x, corner.y, width, height)
    }

    /// The first column.
    pub fn left(self) -> i32 {
        self.corner.x
    }

    /// The first row.
    pub fn top(self) -> i32 {
        self.corner.y
    }

    /// The column just past the last.
    pub fn right(self) -> i32 {
        self.corner.x + self.width
    }

    /// The row just past the last.
    pub fn bottom(self) -> i32 {
        self.corner.y + self.height
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> i32 {
        self.height
    }

    /// The top-left pixel.
    #[inline]
    pub fn corner(self) -> Pos {
        self.corner
    }

    /// The middle pixel.
    pub fn center(self) -> Pos {
        self.corner + Pos::new(self.width / 2, self.height / 2)
    }

    /// The number of pixels.
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether it has no pixels.
    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// Whether `pos` is one of its pixels.
    pub fn contains(self, pos: Pos) -> bool {
        (self.left()..self.right()).contains(&pos.x) && (self.top()..self.bottom()).contains(&pos.y)
    }

    /// The pixels that both share.
    pub fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.left().max(other.left()), self.top().max(other.top()));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(left, top, right - left, bottom - top)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left().min(other.left()), self.top().min(other.top()));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(left, top, right - left, bottom - top)
    }

    /// The same size, `step` away.
    pub fn moved(self, step: Pos) -> Self {
        let corner = self.corner + step;
        Self::new(corner.x, corner.y, self.width, self.height)
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    pub fn inset(self, margin: i32) -> Self {
        self.padded(margin, margin)
    }

    /// Smaller by `across` at the left and right, and by `down` at the top and bottom.
    pub fn padded(self, across: i32, down: i32) -> Self {
        let Self { corner, width, height } = self;
        Self::new(corner.x + across, corner.y + down, width - 2 * across, height - 2 * down)
    }

    /// A rectangle of at most this size in the middle of this one.
    pub fn centered(self, width: i32, height: i32) -> Self {
        Self::around(self.center(), width.min(self.width), height.min(self.height))
    }

    /// Takes a strip off the left and returns it. All layout is done by cutting.
    pub fn cut_left(&mut self, width: i32) -> Self {
        let width = width.clamp(0, self.width);
        let strip = Self { width, ..*self };
        self.corner.x += width;
        self.width -= width;
        strip
    }

    /// Takes a strip off the right and returns it.
    pub fn cut_right(&mut self, width: i32) -> Self {
        let rest = self.cut_left(self.width - width.max(0));
        std::mem::replace(self, rest)
    }

    /// Takes a strip off the top and returns it.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let height = height.clamp(0, self.height);
        let strip = Self { height, ..*self };
        self.corner.y += height;
        self.height -= height;
        strip
    }

    /// Takes a strip off the bottom and returns it.
    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let rest = self.cut_top(self.height - height.max(0));
        std::mem::replace(self, rest)
    }

    /// Column `index` of `count` equal ones that are `gap` apart.
    pub fn column(self, index: usize, count: usize, gap: i32) -> Self {
        let edge = |index: usize| (self.width + gap) * index as i32 / count.max(1) as i32;
        let width = edge(index + 1) - edge(index) - gap;
        Self::new(self.left() + edge(index), self.top(), width, self.height)
    }

    /// Squares of this side that cover it, in reading order. The last ones are cut to fit.
    pub(crate) fn blocks(self, side: i32) -> impl Iterator<Item = Self> {
        let (mut rest, mut strip) = (self, Self::default());
        std::iter::from_fn(move || {
            if strip.is_empty() {
                strip = rest.cut_top(side);
            }
            Some(strip.cut_left(side)).filter(|block| !block.is_empty())
        })
    }

    /// `[x, y, width, height]`, as JSON gives a rectangle.
    pub fn to_array(self) -> [i32; 4] {
        [self.left(), self.top(), self.width, self.height]
    }
}
