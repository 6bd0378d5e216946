//! Divides the window among the attached views and the side panel.

use super::attached::Views;
use crate::Moment;
use crate::gfx::Rect;
use crate::lobsters::model::Tank;
use crate::ui::{Layout, theme};

/// Where each part goes. A part that is not shown has an empty rectangle.
pub struct TankLayout {
    /// The header, the side panel and the line of notes.
    pub bars: Layout,
    /// While the tank's view is switched off, the panes lie on top of this.
    pub tank: Rect,
    /// One for each pane that is attached.
    pub panes: Vec<Rect>,
}

impl TankLayout {
    pub fn new(views: &Views, has_side_panel: bool, moment: &Moment<'_, Tank>) -> Self {
        let (mut bars, scale) = (moment.layout(), moment.scale);
        let attached = views.panes.iter().filter(|pane| pane.is_attached());
        let shares: Vec<i32> = attached.map(|pane| pane.kind.share).collect();
        let has_panes = !shares.is_empty() && moment.has_bars && !moment.is_bare;
        if !has_side_panel {
            bars.side = Rect::default();
            for rect in [&mut bars.world, &mut bars.notes] {
                *rect = Rect::new(rect.left(), rect.top(), moment.area.width(), rect.height());
            }
        }
        let (mut tank, mut strip) = (bars.world, bars.world);
        if has_panes && !views.is_tank_hidden {
            strip = tank.cut_bottom((tank.height() / 3).max(4 * theme::ROW * scale) + scale);
            strip.cut_top(scale);
        }
        Self { bars, tank, panes: if has_panes { columns(strip, &shares, scale) } else { vec![] } }
    }
}

/// Cuts `rect` into columns whose widths are as their `shares`.
pub fn columns(mut rect: Rect, shares: &[i32], gap: i32) -> Vec<Rect> {
    let column = |index: usize| {
        let room = rect.width() - gap * (shares.len() - index - 1) as i32;
        let column = rect.cut_left(room * shares[index] / shares[index..].iter().sum::<i32>());
        rect.cut_left(gap);
        column
    };
    (0..shares.len()).map(column).collect()
}
