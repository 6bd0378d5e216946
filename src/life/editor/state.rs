//! What the user has in hand, which the controller changes and the views show.

use super::action::Tool;
use super::floating::Floating;
use crate::Moment;
use crate::life::camera::{Camera, Lens};
use crate::life::{Life, Region};

#[derive(Default)]
pub struct Editor {
    pub camera: Camera,
    pub tool: Tool,
    pub selection: Option<Region>,
    pub floating: Option<Floating>,
}

impl Editor {
    /// A bare picture is of the selection, if there is one.
    pub fn lens(&self, moment: &Moment<'_, Life>) -> Lens {
        match self.selection.filter(|_| moment.is_bare) {
            Some(selection) => Lens::fitting(selection, moment.area, 0, 32 * moment.scale),
            None => self.camera.lens(moment),
        }
    }
}
