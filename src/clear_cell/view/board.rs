//! The board: its cells, what a click would clear, and how close the end is.

use crate::clear_cell::action::Action;
use crate::clear_cell::board::{Hue, Spot};
use crate::clear_cell::model::Game;
use crate::clear_cell::view_state::{Geometry, PlayState, ViewState};
use crate::gfx::{Color, Layer, Pos, Rect, Sprite};
use crate::ui::{Align, Label, Ui, theme};
use crate::{Model, Moment, Random};

/// How many rows at the bottom warn of danger.
const WARNING_ROWS: usize = 3;

/// Each colour has a shape of its own, so the board reads without colour too.
pub fn sprite(hue: Hue) -> Sprite {
    match hue {
        Hue::Red => Sprite::CELL_RED,
        Hue::Green => Sprite::CELL_GREEN,
        Hue::Blue => Sprite::CELL_BLUE,
        Hue::Yellow => Sprite::CELL_YELLOW,
    }
}

struct BoardView<'a> {
    state: &'a ViewState,
    moment: &'a Moment<'a, Game>,
    geometry: Geometry,
}

pub fn draw(state: &ViewState, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let view = BoardView { state, moment, geometry: Geometry::new(moment) };
    let play = PlayState::of(moment);
    view.draw_frame(ui);
    ui.list.set_layer(Layer::Objects);
    if play.is_stopped() {
        if moment.is_bare {
            view.draw_pause_sign(ui);
        }
        return;
    }
    let clip = ui.list.set_clip(view.geometry.board);
    for (spot, hue) in moment.model.board.filled_cells() {
        ui.list.sprite(view.square(spot).center(), sprite(hue).fitted(view.geometry.side));
    }
    ui.list.set_clip(clip);
    view.draw_pops(ui);
    view.draw_confetti(ui);
    if play == PlayState::Playing && !moment.is_bare {
        view.draw_next_row(ui);
        view.draw_highlights(ui);
    }
    let is_ticking = moment.is_running && !moment.model.is_at_rest();
    if is_ticking || state.animation.is_moving(moment.now) {
        ui.animate();
    }
}

impl BoardView<'_> {
    fn square(&self, spot: Spot) -> Rect {
        self.geometry.square(spot, self.state.animation.offset(spot.row, self.moment.now))
    }

    fn draw_frame(&self, ui: &mut Ui<'_, Action>) {
        let Geometry { board, timer, side, .. } = self.geometry;
        let game = self.moment.model;
        let (rows, is_last_chance) = (game.size().rows, game.is_over() && !game.has_ended());
        let warning_rows = if game.is_par() { 0 } else { WARNING_ROWS.min(rows / 2) };
        let (frame, signal) = match rows - game.board.depth() {
            _ if is_last_chance => (theme::DANGER, theme::DANGER),
            _ if game.is_won() => (theme::ACCENT, theme::ACCENT),
            _ if game.has_missed_par() => (theme::WARNING, theme::WARNING),
            spare if spare < warning_rows && !game.has_ended() => (theme::WARNING, theme::WARNING),
            _ => (theme::LINE, theme::ACCENT),
        };
        ui.list.set_layer(Layer::Background);
        if is_last_chance {
            ui.list
                .fill(self.moment.layout().stage, theme::DANGER.faded(60).over(theme::BACKGROUND));
        }
        ui.list.rounded(board.inset(-ui.px(4)), ui.px(theme::RADIUS + 2), frame);
        let rim = if is_last_chance { 0 } else { 3 };
        ui.list.rounded(board.inset(-ui.px(rim)), ui.px(theme::RADIUS + rim / 2), theme::WELL);
        let mut well = board;
        for strength in [44, 26, 12].into_iter().take(warning_rows) {
            ui.list.fill(well.cut_bottom(side), theme::DANGER.faded(strength).over(theme::WELL));
        }
        if let Some(par) = game.par() {
            draw_clicks(ui, timer, par.saturating_sub(game.clicks()), par, signal);
        } else if let Some((left, clicks_per_row)) = game.clicks_left().zip(game.clicks_per_row()) {
            draw_clicks(ui, timer, left, clicks_per_row, signal);
        } else if !game.is_at_rest() {
            ui.meter(timer, 1.0 - self.moment.phase, signal);
        }
    }

    fn draw_next_row(&self, ui: &mut Ui<'_, Action>) {
        let Some(row) = self.moment.model.next_row() else { return };
        let Geometry { mut preview, side, .. } = self.geometry;
        let (label, width) = (Label::CAPTION.aligned(Align::Right), ui.px(36));
        let caption = Rect::around(preview.center(), preview.width() + 2 * width, ui.px(16));
        if caption.left() >= self.moment.area.left() {
            ui.label({ caption }.cut_left(width - ui.px(theme::GAP)), label, "Next");
        }
        for hue in row {
            ui.list.sprite(preview.cut_left(side).center(), sprite(hue).fitted((side / 2).max(1)));
        }
    }

    /// After a win, cells fly up from the board and fall off the screen.
    fn draw_confetti(&self, ui: &mut Ui<'_, Action>) {
        const PIECES: usize = 120;
        const SECONDS: f64 = 2.5;
        let Some(ended_at) = self.state.ended_at else { return };
        let time = self.moment.now.saturating_sub(ended_at).as_secs_f64();
        if !self.moment.model.is_won() || time > SECONDS {
            return;
        }
        ui.animate();
        let stage = self.moment.layout().stage;
        let mut random = Random::new(self.moment.seed);
        for hue in Hue::ALL.into_iter().cycle().take(PIECES) {
            // Speeds are in stages a second, so that the burst fills a window of any size.
            let (across, up) = (0.8 * (random.fraction() - 0.5), 0.3 + 0.8 * random.fraction());
            let x = across * time * f64::from(stage.width());
            let y = (0.55 * time - up) * time * f64::from(stage.height());
            let center = stage.center() + Pos::new(x as i32, y as i32);
            ui.list.sprite(center, sprite(hue).fitted(ui.px(18)));
        }
    }

    /// A bare picture has no text, so a pause sign shows why the board is empty.
    fn draw_pause_sign(&self, ui: &mut Ui<'_, Action>) {
        let board = self.geometry.board;
        let unit = board.width().min(board.height()) / 10;
        for across in [-unit, unit] {
            let bar = Rect::around(board.center() + Pos::new(across, 0), unit, 4 * unit);
            ui.list.rounded(bar, unit / 4, theme::DIM);
        }
    }

    /// Cleared cells shrink away inside a ring that spreads and fades.
    fn draw_pops(&self, ui: &mut Ui<'_, Action>) {
        let side = f64::from(self.geometry.side);
        for pop in &self.state.animation.pops {
            let Some(part) = pop.progress(self.moment.now) else { continue };
            let center = self.geometry.square(pop.spot, 0.0).center();
            let ring = (side * (0.7 + 0.5 * part)) as i32;
            let glow = theme::TEXT.faded((200.0 * (1.0 - part)) as u8);
            ui.list.outline(Rect::around(center, ring, ring), ring, ui.px(2), glow);
            // The size goes in eighths, so that all pops share a few cached sizes.
            let eighths = (8.0 - 16.0 * part).floor();
            if eighths > 0.0 {
                ui.list.sprite(center, sprite(pop.hue).fitted((side * eighths / 8.0) as i32));
            }
        }
    }

    fn ring(&self, ui: &mut Ui<'_, Action>, square: Rect, color: Color) {
        let side = self.geometry.side;
        ui.list.outline(square, side / 5, (side / 12).max(1), color);
    }

    /// Highlights what a click at `spot` would clear.
    fn highlight_group(&self, ui: &mut Ui<'_, Action>, spot: Spot, color: Color) {
        for square in self.moment.model.board.group(spot).map(|spot| self.square(spot)) {
            ui.list.rounded(square, self.geometry.side / 5, color.faded(70));
            self.ring(ui, square, color);
        }
    }

    /// The hint, the cursor, and what a click or Enter would clear.
    fn draw_highlights(&self, ui: &mut Ui<'_, Action>) {
        let Self { state, moment, geometry } = self;
        if let Some(hint) = state.hint {
            self.highlight_group(ui, hint, theme::INFO);
            draw_tag(ui, self.square(hint).center(), theme::INFO, "Hint");
        }
        if state.shows_cursor {
            self.ring(ui, self.square(state.cursor).inset(-ui.px(3)), theme::ACCENT);
        }
        let pointed = moment.pointer.and_then(|pos| state.spot_at(pos, moment.now, moment));
        let target = if state.shows_cursor { Some(state.cursor) } else { pointed };
        let Some(spot) = target else { return };
        if target != state.hint {
            self.highlight_group(ui, spot, theme::TEXT);
        }
        if moment.model.is_move(spot) && !moment.model.is_par() {
            // The points are shown at the cell's corner, where the mouse pointer does not hide them.
            let (square, points) = (self.square(spot), moment.model.board.group(spot).count());
            let corner =
                Pos::new(square.right(), square.top() - (ui.px(24) - geometry.side).max(0) / 3);
            draw_tag(ui, corner, theme::TEXT, &format!("+{points}"));
        }
    }
}

/// A segment for each of `total` clicks, of which `left` are lit. If they do not fit, it is one bar.
fn draw_clicks(ui: &mut Ui<'_, Action>, rect: Rect, left: usize, total: usize, color: Color) {
    let gap = ui.px(theme::GAP).min(rect.width() / total as i32 / 4);
    if gap == 0 {
        return ui.meter(rect, left as f64 / total as f64, color);
    }
    for click in 0..total {
        ui.meter(rect.column(click, total, gap), if click < left { 1.0 } else { 0.0 }, color);
    }
}

fn draw_tag(ui: &mut Ui<'_, Action>, center: Pos, color: Color, text: &str) {
    let pill = Rect::around(center, ui.width(Label::CAPTION, text) + ui.px(theme::PAD), ui.px(16));
    ui.list.rounded(pill, pill.height(), theme::WELL);
    ui.list.outline(pill, pill.height(), ui.px(1), color);
    ui.label(pill, Label::CAPTION.colored(color).centered(), text);
}
