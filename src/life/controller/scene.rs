//! Life as a scene. Edit mode is simply its pause.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::mouse::Mouse;
use super::{bindings, census, clipboard, pieces, world};
use crate::gfx::{DrawList, Rect};
use crate::life::editor::{ABOUT, Action, Change, Editor, Film, RULES, Selection, USUAL_DENSITY};
use crate::life::formats::Format;
use crate::life::report::Report;
use crate::life::{Cell, Command, Edges, Life, Size, launch, view};
use crate::ui::{Form, Ui, Viewport};
use crate::{
    Arguments, Binding, Context, Export, Flag, Import, Key, Model, Moment, Opening, Pointer,
    Refusal, Scene,
};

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
    const HELP: &'static str = "Click or drag to draw. Drag a selection to move it. The wheel resizes \
        a board while editing, and otherwise zooms, as Ctrl+wheel does. Right-drag pans.";
    const BINDINGS: &'static [Binding<Action>] = bindings::BINDINGS;
    const FLAGS: &'static [Flag] = launch::FLAGS;
    const STARTS_PAUSED: bool = true;

    fn openings() -> Vec<Opening<Life>> {
        let soup = |_| {
            let size = Size { width: 180, height: 108 };
            vec![
                Command::Size(size),
                Command::Edges(Edges::Wrap),
                Command::Fill(size.centered(), USUAL_DENSITY),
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
        let Self { editor, mouse } = self;
        let (life, lens) = (cx.moment.model, editor.lens(&cx.moment));
        mouse.cancel(editor);
        match action {
            Action::RunOrEdit => cx.set_running(!cx.moment.is_running),
            Action::Reset => world::clear(editor, cx),
            Action::Grow(steps) if world::resizes(&cx.moment) => world::resize(steps, cx),
            Action::Resize(steps) => world::resize(steps, cx),
            Action::Edges(edges) => world::set_edges(edges, cx),
            Action::NextEdges => {
                world::set_edges(Edges::ALL[(life.edges() as usize + 1) % Edges::ALL.len()], cx)
            }
            Action::Rule(rule) => world::set_rule(rule, cx),
            Action::Rules => cx.open_dialog(RULES),
            Action::Type(field) => world::type_in(field, editor, cx),
            Action::Patterns => cx.browse_samples(),
            Action::Export => cx.export(Format::Rle.extension()),
            Action::SaveAs => cx.save_as(),

            Action::Grow(steps) | Action::Zoom(steps) => {
                let pivot = cx.moment.pointer.filter(|&pos| lens.rect.contains(pos));
                editor.camera.set(lens.zoomed(steps, pivot.unwrap_or(lens.rect.center())));
            }
            Action::Arrow(key) if editor.selection.is_none() && editor.floating.is_none() => {
                editor.camera.set(lens.nudged(key));
            }
            Action::Arrow(key) => {
                let step = key.direction().unwrap_or_default();
                pieces::change(
                    Change::Move(Cell { x: step.x.into(), y: step.y.into() }),
                    editor,
                    cx,
                );
            }
            Action::Fit => editor.camera.fit(),
            Action::Follow => editor.camera.follows = !editor.camera.follows,

            Action::Tool(tool) => {
                editor.tool = tool;
                editor.empty_hand();
            }
            Action::SelectAll => {
                editor.floating = None;
                editor.selection = life.bounds().or(life.board()).map(Selection::new);
            }
            Action::Copy => drop(clipboard::copy(editor, cx)),
            Action::Cut => clipboard::cut(editor, cx),
            Action::Paste => cx.paste(),
            Action::CancelPaste => editor.floating = None,
            Action::Erase => pieces::erase(editor, cx),
            Action::Crop => pieces::crop(editor, cx),
            Action::Fill => world::fill(editor, cx),
            Action::Change(change) => pieces::change(change, editor, cx),

            Action::Identify => census::identify(editor, cx),
            Action::Find(row) => census::find(row, editor, cx),
            Action::About if life.comments().is_empty() => cx.say("These cells have no comments"),
            Action::About => cx.open_dialog(ABOUT),
        }
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Life>) {
        self.mouse.handle(pointer, &mut self.editor, cx);
    }

    fn intercept(&mut self, key: Key, cx: &mut Context<'_, Life>) -> bool {
        let Self { editor, mouse } = self;
        let has_found = editor.survey.as_ref().is_some_and(|survey| survey.found.is_some());
        match key {
            Key::Enter if editor.floating.is_some() => {
                clipboard::place(editor.lens(&cx.moment).aim(cx.moment.pointer), editor, cx);
            }
            Key::Escape if editor.dragged.is_some() => {}
            Key::Escape if editor.floating.is_some() || editor.selection.is_some() => {
                editor.empty_hand();
            }
            Key::Escape if has_found => editor.survey = None,
            _ => return false,
        }
        mouse.cancel(editor);
        true
    }

    fn submit(&mut self, form: &mut Form, cx: &mut Context<'_, Life>) -> Result<(), Refusal> {
        world::submit(form, &mut self.editor, cx)
    }

    fn pasted(&mut self, content: &[u8], cx: &mut Context<'_, Life>) {
        self.mouse.cancel(&mut self.editor);
        clipboard::paste(content, &mut self.editor, cx);
    }

    fn apply(&mut self, life: &mut Life, command: &Command) -> Result<(), Refusal> {
        self.editor.survey = None;
        life.apply(command)
    }

    fn leap(&mut self, life: &mut Life, most: u64) -> Result<u64, Refusal> {
        self.editor.survey = None;
        life.leap(most)
    }

    fn jumped(&mut self, life: &Life) {
        self.editor.survey = None;
        self.mouse.cancel(&mut self.editor);
        if let (Some(selection), None) = (&mut self.editor.selection, &self.editor.film) {
            selection.retrace(life);
        }
    }

    fn bare_rect(&self, moment: &Moment<'_, Life>) -> Rect {
        self.editor.bare_rect(moment)
    }

    fn filmed_ticks(&mut self, moment: &Moment<'_, Life>) -> RangeInclusive<u64> {
        self.editor.camera_before_film = Some(self.editor.camera);
        self.editor.film = moment.is_bare.then(|| Film::new(self.editor.camera, moment));
        self.editor.film.as_ref().and_then(Film::ticks).unwrap_or(0..=moment.tick)
    }

    fn reframe(&mut self, moment: &Moment<'_, Life>) {
        let editor = &mut self.editor;
        if let Some(camera) = editor.camera_before_film.take_if(|_| !moment.is_filmed) {
            editor.camera = camera;
            editor.film = None;
        } else {
            editor
                .film
                .as_mut()
                .map_or(&mut editor.camera, |film| &mut film.camera)
                .settle(moment, true);
        }
        census::restore(&mut self.editor, moment);
    }

    fn settle(&mut self, cx: &mut Context<'_, Life>) {
        let editor = &mut self.editor;
        if editor.film.is_none() {
            editor.camera.settle(&cx.moment, editor.camera.follows);
            editor.selection = editor.selection.take().and_then(|it| it.fitted_to(cx.moment.model));
            census::settle(editor, cx);
        }
    }

    fn report(&self, moment: &Moment<'_, Life>) -> impl Serialize {
        Report::new(moment, self.editor.lens(moment))
    }
}
