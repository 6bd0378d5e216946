//! The page of assets: the sprites with their alpha, and the glyphs of the built-in font.

use super::action::Action;
use super::panel::{Panel, Row};
use super::stage::{Picture, grey};
use crate::gfx::{Font, Image, Pos, Sprite, Style};
use crate::ui::theme;

#[derive(Clone, Copy, PartialEq)]
pub enum Asset {
    Sprite(Sprite),
    Glyphs(Style),
}

impl Asset {
    pub fn all() -> Vec<Self> {
        let fonts = [Style::Small, Style::Body, Style::Title].map(Self::Glyphs);
        Sprite::all().into_iter().map(Self::Sprite).chain(fonts).collect()
    }

    fn name(self) -> String {
        match self {
            Self::Sprite(sprite) => sprite.name().to_owned(),
            Self::Glyphs(style) => format!("{style:?} glyphs"),
        }
    }

    /// The asset at its own size. A sprite has its alpha beneath it.
    pub fn picture(self, scale: i32) -> Picture {
        let (pixels, rect, note) = match self {
            Self::Sprite(sprite) => {
                let image = sprite.decode();
                let (rect, down) = (image.rect(), Pos::new(0, image.rect().height()));
                let alpha = |pos| grey(image.get(pos - down).alpha());
                let color = |pos| if rect.contains(pos) { image.get(pos) } else { alpha(pos) };
                (Image::from_fn(rect.width(), 2 * rect.height(), color), rect, "and its alpha")
            }
            Self::Glyphs(style) => {
                let sheet = Font::new(style, scale).specimen();
                let (rect, color) = (sheet.rect(), |pos| grey(sheet.get(pos).alpha()));
                (Image::from_fn(rect.width(), rect.height(), color), rect, "white is full ink")
            }
        };
        let size = Row::note(format!("{}×{}, {note}", rect.width(), rect.height()));
        let legend = vec![Row::title(theme::WARNING, self.name()), size];
        Picture { pixels, recolored: None, legend }
    }
}

/// The chosen asset's name and size, and a list of all with a small picture of each.
pub fn draw(mut panel: Panel<'_, '_>, picture: &Picture, assets: &[Asset], chosen: usize) {
    let row = |(index, &asset): (usize, &Asset)| Row {
        sprite: if let Asset::Sprite(sprite) = asset { Some(sprite) } else { None },
        action: Some(Action::GoTo(index)),
        is_chosen: index == chosen,
        ..Row::new(theme::TEXT, asset.name())
    };
    panel.rows(&picture.legend);
    panel.list("assets", &assets.iter().enumerate().map(row).collect::<Vec<Row>>());
}
