//! The page of raw material: every sprite beside its alpha, and the glyph atlas.

use std::rc::Rc;

use super::Action;
use crate::gfx::internal::Image;
use crate::gfx::{Canvas, Color, Grid, Pos, Rect, Sprite, Style};
use crate::ui::{Label, Ui, theme};

fn grey(level: u8) -> Color {
    Color::rgb(u32::from(level) * 0x010101)
}

/// The usual sign for "nothing here".
pub fn draw_checkers(ui: &mut Ui<'_, Action>, rect: Rect) {
    let clip = ui.list.set_clip(rect);
    ui.list.fill(rect, theme::PANEL);
    let grid = Grid::covering(rect, ui.px(6), theme::RAISED);
    for (index, row) in ui.list.cells(grid).chunks_mut(grid.words_per_row().max(1)).enumerate() {
        row.fill(0x5555_5555_5555_5555 << (index % 2));
    }
    ui.list.set_clip(clip);
}

/// One sprite's place on the sheet.
struct Tile {
    sprite: Sprite,
    color: Rect,
    alpha: Rect,
    caption: Rect,
}

fn tiles(sheet: Rect) -> impl Iterator<Item = Tile> {
    let count = Sprite::all().len() as i32;
    let rows = move |columns: i32| (count + columns - 1) / columns;
    // A tile is two squares wide, and a square and a third tall.
    let side =
        |columns: i32| (sheet.width() / columns / 2).min(sheet.height() / rows(columns) * 3 / 4);
    let columns = (1..=count).max_by_key(|&columns| side(columns)).unwrap_or(1);
    let (side, width, height) =
        (side(columns) * 15 / 16, sheet.width() / columns, sheet.height() / rows(columns));
    (0..).zip(Sprite::all()).map(move |(index, sprite)| {
        let mut tile = Rect::new(index % columns * width, index / columns * height, width, height)
            .moved(sheet.corner());
        let mut squares = tile.cut_top(side);
        Tile {
            sprite,
            color: squares.cut_left(side),
            alpha: squares.cut_left(side),
            caption: tile.cut_top(side / 3),
        }
    })
}

pub fn sprite_sheet(width: i32, height: i32) -> Image {
    let mut sheet = Image::new(width, height);
    let mut canvas = Canvas::on(&mut sheet, Pos::default());
    for Tile { sprite, color, alpha, .. } in tiles(Rect::new(0, 0, width, height)) {
        let bounds = sprite.fitted(color.width()).bounds(color.center());
        let image = sprite.decode().resized(bounds.width(), bounds.height());
        canvas.image(bounds.corner(), &image);
        let offset = bounds.corner() - color.corner();
        canvas.image(
            alpha.corner(),
            &Image::from_fn(alpha.width(), alpha.height(), |pos| {
                grey(image.get(pos - offset).alpha())
            }),
        );
    }
    sheet
}

pub fn draw_sprites(ui: &mut Ui<'_, Action>, stage: Rect, sheet: &Rc<Image>) {
    for tile in tiles(stage) {
        draw_checkers(ui, tile.color);
        if tile.caption.height() >= ui.px(12) {
            // The end of a name is what tells a walk's frames apart.
            let name = tile.sprite.name();
            let fits = ui.width(Label::CAPTION, name) < tile.caption.width();
            ui.label(
                tile.caption,
                Label::CAPTION,
                if fits { name } else { name.trim_start_matches("lobster") },
            );
        }
    }
    ui.list.image(stage.corner(), sheet);
}

pub fn draw_atlas(ui: &mut Ui<'_, Action>, mut room: Rect) {
    ui.paragraph(
        &mut room,
        Label::CAPTION,
        "Left: each sprite beside its alpha. Below: glyph atlases, where white is full coverage.",
    );
    for style in [Style::Body, Style::Small, Style::Title] {
        let atlas = ui.font(style).atlas();
        let rect = atlas.rect();
        room.cut_top(ui.px(theme::PAD));
        let is_first = style == Style::Body;
        if is_first || (rect.height() <= room.height() && rect.width() <= room.width()) {
            let image =
                Image::from_fn(rect.width(), rect.height(), |pos| grey(atlas.coverage(pos)));
            let part = (f64::from(room.width()) / f64::from(rect.width()))
                .min(f64::from(room.height()) / f64::from(rect.height()))
                .min(1.0);
            let [width, height] =
                [rect.width(), rect.height()].map(|side| (f64::from(side) * part) as i32);
            ui.list.image(room.cut_top(height).corner(), &Rc::new(image.resized(width, height)));
        }
    }
}
