//! Turns keys and the mouse into commands. Edit mode is simply this scene's pause.

mod action;
mod mouse;
mod paste;
mod world;

use serde::Serialize;

pub use action::{Action, RULE, RULES, SIZE, Tool};
pub use paste::Floating;

use super::camera::{Camera, Lens};
use super::formats::Format;
use super::report::Report;
use super::{Command, Edges, Life, Region, Size, launch, view};
use crate::gfx::{DrawList, Rect};
use crate::ui::{Form, PanZoom, Ui, Viewport};
use crate::{
    Arguments, Binding, Context, Export, Flag, Import, Key, Model, Moment, Opening, Pointer,
    Refusal, Scene,
};
use mouse::Drag;

/// How much of a random fill is alive. Soups of about this density last longest.
const FILL_PERCENT: f64 = 35.0;

#[derive(Default)]
pub struct LifeScene {
    pub(super) camera: Camera,
    pub(super) tool: Tool,
    drag: Option<Drag>,
    pub(super) selection: Option<Region>,
    pub(super) floating: Option<Floating>,
    pan_zoom: PanZoom,
}

impl Scene for LifeScene {
    type Model = Life;
    type Action = Action;

    const TITLE: &'static str = "Life";
    const BLURB: &'static str = "Draw or paste a pattern, and see what becomes of it.";
    const HELP: &'static str = "While editing, click or drag to draw. The wheel resizes a board \
        while editing, and otherwise zooms, as Ctrl+wheel always does. Right-drag pans.";
    const BINDINGS: &'static [Binding<Action>] = action::BINDINGS;
    const FLAGS: &'static [Flag] = launch::FLAGS;
    const STARTS_PAUSED: bool = true;

    fn openings() -> Vec<Opening<Life>> {
        let soup = |_| {
            let size = Size { width: 180, height: 108 };
            vec![
                Command::Size(size),
                Command::Edges(Edges::Wrap),
                Command::Fill(size.centered(), FILL_PERCENT),
            ]
        };
        vec![Opening::new("Draw", |_| Vec::new()), Opening::new("Soup", soup)]
    }

    fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Life>, Refusal> {
        launch::launch(arguments)
    }

    fn import() -> Option<Import> {
        Some(launch::import())
    }

    fn exports() -> Vec<Export<Life>> {
        launch::exports()
    }

    fn picture(list: &mut DrawList, rect: Rect) {
        view::picture(list, rect);
    }

    fn draw(&self, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
        view::draw(self, moment, ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, Life>) {
        let (life, lens) = (cx.moment.model, self.lens(&cx.moment));
        self.drag = None;
        match action {
            Action::RunOrEdit => cx.set_running(!cx.moment.is_running),
            Action::Reset if life.population() == 0 && life.days() == 0 => {}
            Action::Reset => world::clear(cx),
            Action::Grow(steps) if resizes(&cx.moment) => world::resize(steps, cx),
            Action::Resize(steps) => world::resize(steps, cx),
            Action::Edges(edges) => world::set_edges(edges, cx),
            Action::NextEdges => {
                world::set_edges(Edges::ALL[(life.edges() as usize + 1) % Edges::ALL.len()], cx)
            }
            Action::Rule(rule) => world::set_rule(rule, cx),
            Action::Rules => cx.open_dialog(RULES),
            Action::Type(field) => {
                cx.edit(field, &[life.rule().to_string(), life.size().to_string()])
            }
            Action::Export => cx.export(Format::Rle.extension()),
            Action::SaveAs => cx.save_as(),

            Action::Grow(steps) | Action::Zoom(steps) => {
                let pivot = cx.moment.pointer.filter(|&pos| lens.rect.contains(pos));
                self.camera.set(lens.zoomed(steps, pivot.unwrap_or(lens.rect.center())));
            }
            Action::Pan(key) => self.camera.set(lens.nudged(key)),
            Action::Fit => self.camera.fit(),
            Action::Follow => self.camera.follows = !self.camera.follows,

            Action::Tool(tool) => (self.tool, self.floating, self.selection) = (tool, None, None),
            Action::SelectAll => self.selection = life.bounds().or(life.board()),
            Action::Copy => self.copy(cx),
            Action::Cut => self.cut(cx),
            Action::Paste => cx.paste(),
            Action::Erase => self.erase(cx),
            Action::Fill => {
                let region = self.selection.or(life.board()).unwrap_or(lens.region_in(lens.rect));
                world::fill(region, FILL_PERCENT, cx);
            }
            Action::Rotate | Action::Flip => self.turn(action, cx),

            Action::Patterns => cx.browse_samples(),
        }
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Life>) {
        self.mouse(pointer, cx);
    }

    fn intercept(&mut self, key: Key, cx: &mut Context<'_, Life>) -> bool {
        match key {
            Key::Enter if self.floating.is_some() => self.place(cx.moment.pointer, cx),
            Key::Escape if self.floating.is_some() => self.floating = None,
            Key::Escape if self.selection.is_some() => self.selection = None,
            _ => return false,
        }
        true
    }

    fn submit(&mut self, form: &mut Form, cx: &mut Context<'_, Life>) -> Result<(), Refusal> {
        world::submit(form, cx)
    }

    fn pasted(&mut self, content: &[u8], cx: &mut Context<'_, Life>) {
        self.paste(content, cx);
    }

    fn leap(&mut self, life: &mut Life, most: u64) -> Result<u64, Refusal> {
        life.leap(most)
    }

    fn bare_rect(&self, moment: &Moment<'_, Life>) -> Rect {
        let shown = self.selection.or(moment.model.board());
        shown.map_or(moment.area, |region| self.lens(moment).rect_of(region))
    }

    fn reframe(&mut self, moment: &Moment<'_, Life>) {
        self.camera.settle(moment, true);
    }

    fn settle(&mut self, cx: &mut Context<'_, Life>) {
        self.camera.settle(&cx.moment, self.camera.follows);
        if let Some(board) = cx.moment.model.board() {
            self.selection = self.selection.and_then(|selection| selection.intersection(board));
        }
    }

    fn report(&self, moment: &Moment<'_, Life>) -> impl Serialize {
        Report::new(moment, self.lens(moment))
    }
}

impl LifeScene {
    /// A bare picture is of the selection, if there is one.
    pub(super) fn lens(&self, moment: &Moment<'_, Life>) -> Lens {
        match self.selection.filter(|_| moment.is_bare) {
            Some(selection) => Lens::fitting(selection, moment.area, 0, 32 * moment.scale),
            None => self.camera.lens(moment),
        }
    }
}

/// Whether the wheel and `-` `=` resize the board. Otherwise they zoom.
fn resizes(moment: &Moment<'_, Life>) -> bool {
    !moment.is_running && moment.model.board().is_some()
}
