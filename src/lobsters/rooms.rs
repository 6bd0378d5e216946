//! Shares out the window among the attached views and the controls.

use super::model::Tank;
use super::views::{Roster, Views};
use crate::Moment;
use crate::gfx::Rect;
use crate::ui::theme;

/// Where each part goes. That of a detached view is empty, as is the order's with nobody to send.
#[derive(Default)]
pub struct Rooms {
    pub main: Rect,
    /// One for each of the views' panes.
    pub panes: Vec<Rect>,
    // The side panel, from the top.
    pub tanks: Rect,
    pub roster: Rect,
    pub order: Rect,
    pub tools: Rect,
}

impl Rooms {
    pub fn new(views: &Views, has_order: bool, moment: &Moment<'_, Tank>) -> Self {
        let (layout, px) = (moment.layout(), |length: i32| length * moment.scale);
        if moment.is_bare {
            return Self { main: layout.world, ..Self::default() };
        }
        let (mut world, mut rooms) = (layout.world, Self::default());
        let mut shares: i32 = views.panes.iter().map(|pane| pane.share()).sum();
        if views.main.is_some() {
            let strip = if shares > 0 { (world.height() / 3).max(px(104)) + px(1) } else { 0 };
            rooms.main = world.cut_top(world.height() - strip);
            world.cut_top(px(1));
        }
        for share in views.panes.iter().map(|pane| pane.share()) {
            rooms.panes.push(world.cut_left(world.width() * share / shares.max(1)));
            world.cut_left(px(share.min(1)));
            shares -= share;
        }

        let mut side = layout.side.inset(px(theme::PAD));
        let usual = px(theme::ROW + theme::GAP);
        let row = usual.min(side.height() / 11);
        rooms.tanks = side.cut_top(row).cut_top(row - px(theme::GAP));
        let heading = if row == usual { px(theme::NOTES) } else { 0 };
        rooms.tools = side.cut_bottom(tool_rows(moment.model) as i32 * row + heading);
        if has_order {
            rooms.order = side.cut_bottom(2 * row + px(theme::NOTES));
        }
        rooms.roster = side;
        rooms
    }

    /// How many objects the roster shows at once.
    pub fn roster_lines(&self, scale: i32) -> usize {
        (self.roster.height() / (Roster::LINE_HEIGHT * scale)) as usize
    }
}

/// The rows of buttons for the kinds, and one more for the other tools.
pub fn tool_rows(tank: &Tank) -> usize {
    tank.kinds().count().div_ceil(3).min(4) + 1
}
