//! Turns keys and the mouse into commands. Edit mode is simply this scene's pause.

mod action;
mod mouse;
mod paste;
mod world;

use serde::Serialize;

pub use action::{Action, RULE, SIZE, Tool};
pub use paste::Floating;

use super::camera::Camera;
use super::picker::{Page, Picker};
use super::{Command, Edges, Life, Region, Size, view};
use crate::gfx::{DrawList, Pos, Rect};
use crate::ui::{Form, Ui};
use crate::{Binding, Context, Key, Model, Moment, Opening, Pointer, Scene};
use mouse::Drag;

/// How much of a random fill is alive. Soups of about this density last longest.
const FILL_PERCENT: f64 = 35.0;

pub enum Dialog {
    Patterns(Picker),
    Rules,
}

#[derive(Default)]
pub struct LifeScene {
    pub(super) camera: Camera,
    pub(super) tool: Tool,
    drag: Option<Drag>,
    pub(super) selection: Option<Region>,
    pub(super) floating: Option<Floating>,
    pub(super) form: Option<Form>,
    pub(super) dialog: Option<Dialog>,
    pub(super) picks_to_paste: bool,
}

impl Scene for LifeScene {
    type Model = Life;
    type Action = Action;

    const TITLE: &'static str = "Life";
    const BLURB: &'static str = "Draw or paste a pattern, and see what becomes of it.";
    const HELP: &'static str = "While editing, click or drag to draw. The wheel resizes a board \
        while editing, and otherwise zooms, as Ctrl+wheel always does. Right-drag pans.";
    const BINDINGS: &'static [Binding<Action>] = action::BINDINGS;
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

    fn picture(list: &mut DrawList, rect: Rect) {
        view::picture(list, rect);
    }

    fn draw(&self, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
        view::draw(self, moment, ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, Life>) {
        let (life, lens) = (cx.moment.model, self.camera.lens(&cx.moment));
        let (form, dialog) = (self.form.take(), self.dialog.take());
        self.drag = None;
        match action {
            Action::RunOrEdit => cx.set_running(!cx.moment.is_running),
            Action::Reset if life.population() == 0 && life.days() == 0 => {}
            Action::Reset => cx.send(Command::Reset),
            Action::Grow(steps) if resizes(&cx.moment) => world::resize(steps, cx),
            Action::Resize(steps) => world::resize(steps, cx),
            Action::Edges(edges) => world::set_edges(edges, cx),
            Action::NextEdges => {
                world::set_edges(Edges::ALL[(life.edges() as usize + 1) % Edges::ALL.len()], cx)
            }
            Action::Rule(rule) => world::set_rule(rule, cx),
            Action::Rules => self.dialog = Some(Dialog::Rules),
            Action::Type(field) => {
                self.form = form;
                Form::focus(
                    &mut self.form,
                    field,
                    &[life.rule().to_string(), life.size().to_string()],
                );
            }
            Action::Export(format) => {
                cx.desk.save(Life::NAME, format.extension(), &mut |out| format.write(life, out));
            }

            Action::Grow(steps) | Action::Zoom(steps) => {
                let pivot = cx.moment.pointer.filter(|&pos| lens.rect.contains(pos));
                self.camera.set(lens.zoomed(steps, pivot.unwrap_or(lens.rect.center())));
            }
            Action::Pan(key) => {
                let (Pos { x, y }, stride) =
                    (key.direction().unwrap_or_default(), lens.rect.height() / 8);
                self.camera.set(lens.panned(Pos::new(x * stride, y * stride)));
            }
            Action::Fit => self.camera.fit(),
            Action::Follow => self.camera.follows = !self.camera.follows,

            Action::Tool(tool) => (self.tool, self.floating, self.selection) = (tool, None, None),
            Action::SelectAll => self.selection = life.bounds().or(life.board()),
            Action::Copy => self.copy(cx),
            Action::Cut => self.cut(cx),
            Action::Paste => self.paste(cx),
            Action::Erase => self.erase(cx),
            Action::Fill => {
                let region = self.selection.or(life.board()).unwrap_or(lens.region_in(lens.rect));
                cx.send(Command::Fill(region, FILL_PERCENT));
            }
            Action::Rotate | Action::Flip => self.turn(action, cx),

            Action::Patterns if dialog.is_some() => {}
            Action::Patterns => {
                self.dialog = Some(Dialog::Patterns(Picker::new(&cx.desk.work_folder)))
            }
            Action::Pick(_) | Action::TurnPage(_) | Action::PickToPaste(_) => {
                self.dialog = dialog;
                self.browse(action, cx);
            }
            Action::CloseDialog => {}
        }
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Life>) {
        self.mouse(pointer, cx);
    }

    fn intercept(&mut self, key: Key, cx: &mut Context<'_, Life>) -> bool {
        if cx.type_into(&mut self.form, key, world::submit) {
            return true;
        }
        match (&mut self.dialog, key, key.direction()) {
            (Some(Dialog::Patterns(picker)), _, Some(Pos { x, y })) => {
                let columns = Page::fitting(cx.moment.area, cx.moment.scale).columns;
                picker.move_by(x as isize + y as isize * columns as isize);
            }
            (Some(Dialog::Patterns(picker)), Key::Enter, _) => {
                let pick = Action::Pick(picker.chosen);
                self.browse(pick, cx);
            }
            (Some(Dialog::Patterns(_)), Key::Tab, _) => self.picks_to_paste ^= true,
            (Some(_), Key::Escape, _) => self.dialog = None,
            (None, Key::Enter, _) if self.floating.is_some() => self.place(cx.moment.pointer, cx),
            (None, Key::Escape, _) if self.floating.is_some() => self.floating = None,
            (None, Key::Escape, _) if self.selection.is_some() => self.selection = None,
            _ => return false,
        }
        true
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
        #[derive(Serialize)]
        struct Report {
            days: u64,
            alive: u64,
            editing: bool,
            rule: String,
            edges: String,
            size: Option<[i64; 2]>,
            board_px: Option<[i32; 4]>,
            seed: u64,
        }
        let (life, lens) = (moment.model, self.camera.lens(moment));
        Report {
            days: life.days(),
            alive: life.population(),
            editing: !moment.is_running,
            rule: life.rule().to_string(),
            edges: life.edges().to_string(),
            size: life.board().map(|board| [board.width(), board.height()]),
            board_px: life.board().map(|board| lens.rect_of(board).to_array()),
            seed: moment.seed,
        }
    }
}

impl LifeScene {
    /// Does what was asked of the open picker.
    fn browse(&mut self, action: Action, cx: &mut Context<'_, Life>) {
        let Some(Dialog::Patterns(picker)) = &mut self.dialog else { return };
        match action {
            Action::PickToPaste(picks_to_paste) => self.picks_to_paste = picks_to_paste,
            Action::TurnPage(pages) => {
                picker.move_by(
                    pages * Page::fitting(cx.moment.area, cx.moment.scale).length() as isize,
                );
            }
            Action::Pick(index) => {
                let Some(file) = cx.desk.check(picker.offers[index].read()) else { return };
                self.dialog = None;
                if self.picks_to_paste { self.float(file, cx) } else { self.open(&file, cx) }
            }
            _ => {}
        }
    }
}

/// Whether the wheel and `-` `=` resize the board. Otherwise they zoom.
fn resizes(moment: &Moment<'_, Life>) -> bool {
    !moment.is_running && moment.model.board().is_some()
}
