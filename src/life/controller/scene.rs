//! Turns keys and the mouse into commands. Edit mode is simply this scene's pause.

use serde::Serialize;

use super::mouse::Mouse;
use super::{bindings, world};
use crate::gfx::{DrawList, Rect};
use crate::life::editor::{Action, Editor, RULES};
use crate::life::formats::Format;
use crate::life::report::Report;
use crate::life::{Command, Edges, Life, Size, launch, view};
use crate::ui::{Form, Ui, Viewport};
use crate::{
    Arguments, Binding, Context, Export, Flag, Import, Key, Model, Moment, Opening, Pointer,
    Refusal, Scene,
};

/// How much of a random fill is alive. Soups of about this density last longest.
const FILL_PERCENT: f64 = 35.0;

#[derive(Default)]
pub struct LifeScene {
    editor: Editor,
    mouse: Mouse,
}

impl Scene for LifeScene {
    type Model = Life;
    type Action = Action;

    const TITLE: &'static str = "Life";
    const BLURB: &'static str = "Draw or paste a pattern, and see what becomes of it.";
    const HELP: &'static str = "While editing, click or drag to draw. The wheel resizes a board \
        while editing, and otherwise zooms, as Ctrl+wheel always does. Right-drag pans.";
    const BINDINGS: &'static [Binding<Action>] = bindings::BINDINGS;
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
        view::draw(&self.editor, moment, ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, Life>) {
        let (life, lens) = (cx.moment.model, self.editor.lens(&cx.moment));
        self.mouse.drag = None;
        match action {
            Action::RunOrEdit => cx.set_running(!cx.moment.is_running),
            Action::Reset if life.population() == 0 && life.days() == 0 => {}
            Action::Reset => world::clear(cx),
            Action::Grow(steps) if world::resizes(&cx.moment) => world::resize(steps, cx),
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
                self.editor.camera.set(lens.zoomed(steps, pivot.unwrap_or(lens.rect.center())));
            }
            Action::Pan(key) => self.editor.camera.set(lens.nudged(key)),
            Action::Fit => self.editor.camera.fit(),
            Action::Follow => self.editor.camera.follows = !self.editor.camera.follows,

            Action::Tool(tool) => {
                (self.editor.tool, self.editor.floating, self.editor.selection) = (tool, None, None)
            }
            Action::SelectAll => self.editor.selection = life.bounds().or(life.board()),
            Action::Copy => self.editor.copy(cx),
            Action::Cut => self.editor.cut(cx),
            Action::Paste => cx.paste(),
            Action::Erase => self.editor.erase(cx),
            Action::Fill => {
                let region =
                    self.editor.selection.or(life.board()).unwrap_or(lens.region_in(lens.rect));
                world::fill(region, FILL_PERCENT, cx);
            }
            Action::Rotate | Action::Flip => self.editor.turn(action, cx),

            Action::Patterns => cx.browse_samples(),
        }
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Life>) {
        self.mouse.handle(pointer, &mut self.editor, cx);
    }

    fn intercept(&mut self, key: Key, cx: &mut Context<'_, Life>) -> bool {
        match key {
            Key::Enter if self.editor.floating.is_some() => {
                self.editor.place(cx.moment.pointer, cx)
            }
            Key::Escape if self.editor.floating.is_some() => self.editor.floating = None,
            Key::Escape if self.editor.selection.is_some() => self.editor.selection = None,
            _ => return false,
        }
        true
    }

    fn submit(&mut self, form: &mut Form, cx: &mut Context<'_, Life>) -> Result<(), Refusal> {
        world::submit(form, cx)
    }

    fn pasted(&mut self, content: &[u8], cx: &mut Context<'_, Life>) {
        self.editor.paste(content, cx);
    }

    fn leap(&mut self, life: &mut Life, most: u64) -> Result<u64, Refusal> {
        life.leap(most)
    }

    fn bare_rect(&self, moment: &Moment<'_, Life>) -> Rect {
        let shown = self.editor.selection.or(moment.model.board());
        shown.map_or(moment.area, |region| self.editor.lens(moment).rect_of(region))
    }

    fn reframe(&mut self, moment: &Moment<'_, Life>) {
        self.editor.camera.settle(moment, true);
    }

    fn settle(&mut self, cx: &mut Context<'_, Life>) {
        self.editor.camera.settle(&cx.moment, self.editor.camera.follows);
        if let Some(board) = cx.moment.model.board() {
            self.editor.selection =
                self.editor.selection.and_then(|selection| selection.intersection(board));
        }
    }

    fn report(&self, moment: &Moment<'_, Life>) -> impl Serialize {
        Report::new(moment, self.editor.lens(moment))
    }
}
