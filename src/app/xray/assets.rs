//! The page of assets: the sprites with their alpha, and the glyph atlases.

use super::action::Action;
use super::panel::{Panel, Row};
use super::stage::{Picture, grey};
use crate::gfx::internal::Image;
use crate::gfx::{Font, Pos, Sprite, Style};
use crate::ui::{Label, ScrollList, theme};

#[derive(Clone, Copy)]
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

    fn name(self) -> String {
        match self {
            Self::Sprite(sprite) => sprite.name().to_owned(),
            Self::Atlas(style) => format!("{style:?} glyphs"),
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
            Self::Atlas(style) => {
                let atlas = Font::new(style, scale).specimen();
                let (rect, color) = (atlas.rect(), |pos| grey(atlas.get(pos).alpha()));
                (Image::from_fn(rect.width(), rect.height(), color), rect, "white is full ink")
            }
        };
        let size = Row::note(format!("{}×{}, {note}", rect.width(), rect.height()));
        Picture {
            legend: vec![Row::title(theme::WARNING, self.name()), size],
            ..Picture::new(pixels)
        }
    }
}

/// The frames of an animation are named like `lobster-walk0` and `lobster-walk1`.
fn are_one_animation(a: Sprite, b: Sprite) -> bool {
    let stem = |sprite: Sprite| sprite.name().trim_end_matches(|last: char| last.is_ascii_digit());
    a.name().contains('-') && stem(a) == stem(b)
}

/// The chosen asset's name and size, and a list of all with a small picture of each.
pub fn draw(mut panel: Panel<'_, '_>, picture: &Picture, assets: &[Asset], chosen: usize) {
    picture.legend.iter().for_each(|row| panel.row(row));
    let list = ScrollList::new("assets", assets.len(), panel.ui.px(32)).showing(Some(chosen));
    panel.list(list, |ui, index, mut line| {
        ui.list_line(line, index == chosen, Action::GoTo(index));
        let tile = line.cut_left(ui.px(44));
        match assets[index] {
            Asset::Sprite(sprite) => ui.list.sprite(tile.center(), sprite.fitted(ui.px(28))),
            Asset::Atlas(_) => ui.label(tile, Label::BODY.centered(), "Ag"),
        }
        ui.label(line, Label::CAPTION.colored(theme::TEXT), &assets[index].name());
    });
}
