//! Shares out the window among the attached views and the controls.

use super::attached::Views;
use super::pane::Pane;
use crate::Moment;
use crate::gfx::Rect;
use crate::lobsters::model::Tank;
use crate::ui::theme;

/// Where each part goes. A part that is not shown has an empty rectangle.
#[derive(Default)]
pub struct TankLayout {
    pub tank: Rect,
    /// One for each of the views' panes.
    pub panes: Vec<Rect>,
    // The side panel, from the top.
    pub tanks: Rect,
    pub list: Rect,
    pub order: Rect,
    pub tools: Rect,
}

impl TankLayout {
    pub fn new(views: &Views, has_order: bool, moment: &Moment<'_, Tank>) -> Self {
        let (layout, px) = (moment.layout(), |length: i32| length * moment.scale);
        if moment.is_bare {
            return Self { tank: layout.world, ..Self::default() };
        }
        let (mut world, mut parts) = (layout.world, Self::default());
        let share = |pane: &Pane| if pane.view.is_some() { pane.kind.share } else { 0 };
        let mut shares: i32 = views.panes.iter().map(share).sum();
        let strip = if shares > 0 { (world.height() / 3).max(px(104)) + px(1) } else { 0 };
        parts.tank = world.cut_top(world.height() - strip);
        world.cut_top(px(1));
        for share in views.panes.iter().map(share) {
            parts.panes.push(world.cut_left(world.width() * share / shares.max(1)));
            world.cut_left(px(share.min(1)));
            shares -= share;
        }

        let mut side = layout.side.inset(px(theme::PAD));
        let usual = px(theme::ROW + theme::GAP);
        let row = usual.min(side.height() / 11);
        parts.tanks = side.cut_top(row).cut_top(row - px(theme::GAP));
        let heading = if row == usual { px(theme::NOTES) } else { 0 };
        parts.tools = side.cut_bottom(tool_rows(moment.model) as i32 * row + heading);
        if has_order {
            parts.order = side.cut_bottom(2 * row + px(theme::NOTES));
        }
        parts.list = side;
        parts
    }
}

/// The rows of buttons for the kinds, and one more for the other tools.
pub fn tool_rows(tank: &Tank) -> usize {
    tank.kinds().count().div_ceil(3).min(4) + 1
}
