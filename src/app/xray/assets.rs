//! The page of raw material: the sprites with their alpha, and the glyph atlases.

use super::action::Action;
use super::pictures::grey;
use crate::gfx::internal::Image;
use crate::gfx::{Font, Pos, Rect, Sprite, Style};
use crate::ui::{Label, Ui, theme};

/// Between a sprite and its alpha, in its own pixels.
const GAP: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Sprite(Sprite),
    Atlas(Style),
}

impl Asset {
    /// Every sprite, but of an animation only its first frame, and then the atlases.
    pub fn all() -> Vec<Self> {
        let mut sprites = Sprite::all();
        sprites.dedup_by(|later, first| are_one_animation(*first, *later));
        let atlases = [Style::Small, Style::Body, Style::Title].map(Self::Atlas);
        sprites.into_iter().map(Self::Sprite).chain(atlases).collect()
    }

    /// Whether this is `sprite`, or stands for its animation.
    pub fn stands_for(self, sprite: Sprite) -> bool {
        matches!(self, Self::Sprite(own) if own == sprite || are_one_animation(own, sprite))
    }

    pub fn name(self) -> String {
        match self {
            Self::Sprite(sprite) => sprite.name().to_owned(),
            Self::Atlas(style) => format!("{style:?} glyphs"),
        }
    }
}

/// The frames of an animation are named like `lobster-walk0` and `lobster-walk1`.
fn are_one_animation(a: Sprite, b: Sprite) -> bool {
    let stem = |sprite: Sprite| sprite.name().trim_end_matches(|last: char| last.is_ascii_digit());
    a.name().contains('-') && stem(a) == stem(b)
}

/// One asset at its own size.
pub struct Sheet {
    pub asset: Asset,
    pub image: Image,
    /// Where a sprite's alpha lies beside or beneath it.
    alpha_corner: Option<Pos>,
}

impl Sheet {
    pub fn new(asset: Asset, scale: i32) -> Self {
        match asset {
            Asset::Sprite(sprite) => {
                let image = sprite.decode();
                let (width, height) = (image.rect().width(), image.rect().height());
                let corner = if width > height {
                    Pos::new(0, height + GAP)
                } else {
                    Pos::new(width + GAP, 0)
                };
                Self { asset, image, alpha_corner: Some(corner) }
            }
            Asset::Atlas(style) => {
                let atlas = Font::new(style, scale).atlas();
                let (width, height) = (atlas.rect().width(), atlas.rect().height());
                let image = Image::from_fn(width, height, |pos| grey(atlas.coverage(pos)));
                Self { asset, image, alpha_corner: None }
            }
        }
    }

    /// The size of its picture.
    pub fn rect(&self) -> Rect {
        self.image.rect().union(self.image.rect().moved(self.alpha_corner.unwrap_or_default()))
    }

    pub fn picture(&self) -> Image {
        Image::from_fn(self.rect().width(), self.rect().height(), |pos| match self.pixel_at(pos) {
            Some(pixel) if pixel == pos => self.image.get(pixel),
            Some(pixel) => grey(self.image.get(pixel).alpha()),
            None => theme::BACKGROUND,
        })
    }

    /// The asset's pixel that `pos` of the picture shows, in colour or as alpha.
    pub fn pixel_at(&self, pos: Pos) -> Option<Pos> {
        let in_alpha = pos - self.alpha_corner.unwrap_or_default();
        [pos, in_alpha].into_iter().find(|&pixel| self.image.rect().contains(pixel))
    }

    pub fn draw_heading(&self, ui: &mut Ui<'_, Action>, mut room: Rect) {
        let name = self.asset.name();
        ui.label(room.cut_top(ui.px(17)), Label::BODY.colored(theme::WARNING), &name);
        let (width, height) = (self.image.rect().width(), self.image.rect().height());
        let note = if self.alpha_corner.is_some() { "and its alpha" } else { "white is full ink" };
        ui.label(room.cut_top(ui.px(17)), Label::CAPTION, &format!("{width}×{height}, {note}"));
    }
}

/// A tile for each asset, scrolled to show the chosen one. Tiles have names where those fit.
pub fn draw_gallery(ui: &mut Ui<'_, Action>, room: Rect, assets: &[Asset], chosen: usize) {
    let has_names = room.width() >= ui.px(400);
    let (width, height) = if has_names { (ui.px(104), ui.px(62)) } else { (ui.px(38), ui.px(36)) };
    let columns = (room.width() / width).max(1) as usize;
    let all_rows = assets.len().div_ceil(columns);
    let rows = ((room.height() / height).max(1) as usize).min(all_rows);
    let height = (room.height() / rows as i32).min(height * 3 / 2);
    let first_row = (chosen / columns).saturating_sub(rows / 2).min(all_rows - rows);
    let in_sight = assets.iter().enumerate().skip(first_row * columns).take(rows * columns);
    for (index, &asset) in in_sight {
        let down = (index / columns - first_row) as i32 * height;
        let row = Rect::new(room.left(), room.top() + down, room.width(), height);
        let mut tile = row.column(index % columns, columns, ui.px(2)).padded(0, ui.px(1));
        let face = if index == chosen { theme::WARNING.faded(60) } else { theme::WELL };
        let face = ui.clickable(tile, Action::GoTo(index)).tint(face);
        ui.list.rounded(tile, ui.px(theme::RADIUS), face);
        if has_names {
            draw_name(ui, &mut tile, &asset.name());
        }
        let side = tile.width().min(tile.height()) - ui.px(theme::GAP);
        match asset {
            Asset::Sprite(sprite) => ui.list.sprite(tile.center(), sprite.fitted(side)),
            Asset::Atlas(style) => {
                let font = ui.font(style);
                let pen = tile.center() + Pos::new(-font.width("Ag") / 2, font.cap_height() / 2);
                ui.list.text(pen, font, theme::TEXT, "Ag");
            }
        }
    }
}

/// Cuts a line for `name` off the bottom of `tile`. An animation's name goes in the corner.
fn draw_name(ui: &mut Ui<'_, Action>, tile: &mut Rect, name: &str) {
    let (stem, motion) = name.split_once('-').unwrap_or((name, ""));
    let line = tile.cut_bottom(ui.px(17)).padded(ui.px(2), 0);
    ui.label(line, Label::CAPTION.colored(theme::TEXT).centered(), stem);
    let corner = tile.padded(ui.px(theme::GAP), 0).cut_top(ui.px(15));
    ui.label(corner, Label::CAPTION, motion.trim_end_matches('0'));
}
