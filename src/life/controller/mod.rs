//! Life as a scene: it turns keys and the mouse into commands. Edit mode is simply its pause.

mod pieces;
mod tools;
mod world;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use serde::Serialize;

use self::tools::Tools;
use self::world::Cx;
use crate::gfx::{DrawList, Rect};
use crate::life::editor::{
    ABOUT, Action, Change, Cycle, Editor, Film, RULE, RULES, Selection, Tool,
};
use crate::life::formats::{EXTENSIONS, Format, classics};
use crate::life::{Command, Edges, Life, Size, command_line, view};
use crate::ui::{Form, MainKey, Ui, Viewport};
use crate::{
    Arguments, Binding, Export, Flag, Import, Key, Model, Moment, Opening, Pointer, Refusal,
    Sample, Scene,
};

/// An edit of more live cells than this, or a paste of more bytes, may hold up the window.
const SLOW_EDIT: u64 = 1_000_000;

#[derive(Default)]
pub struct LifeScene {
    editor: Editor,
    tools: Tools,
    /// A slow edit waits here until a frame has said "Working", and what follows waits behind it.
    waiting: VecDeque<Action>,
    /// The pasted file that [`Action::ReadPaste`] reads.
    pasted: Vec<u8>,
}

impl LifeScene {
    /// Roughly how many live cells `action` may have to go through.
    fn cost(&self, action: Action, moment: &Moment<'_, Life>) -> u64 {
        use Action::*;
        match (action, &self.editor.floating) {
            (ReadPaste, _) => self.pasted.len() as u64,
            (Fill, _) => {
                let region = world::filled_region(&self.editor, moment);
                region.width().saturating_mul(region.height()) as u64 / 32
            }
            (Enter | Place(_) | Change(_), Some(floating)) => floating.pattern.population(),
            (Copy | Cut | Erase | Crop | Resize(_) | Edges(_) | NextEdges | Rule(_), _) => {
                moment.model.population()
            }
            _ => 0,
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Cx<'_>) {
        let (Self { editor, tools, pasted, .. }, life) = (self, cx.moment.model);
        if !matches!(action, Action::Arrow(_) | Action::Enter) {
            tools.cancel(editor);
        }
        match action {
            Action::RunOrEdit => cx.set_running(!cx.moment.is_running),
            Action::Reset => world::clear(editor, cx),
            Action::Resize(steps) => world::resize(steps, editor, cx),
            Action::Edges(edges) => world::set_edges(edges, editor, cx),
            Action::NextEdges => {
                let next = Edges::ALL[(life.edges() as usize + 1) % Edges::ALL.len()];
                world::set_edges(next, editor, cx);
            }
            Action::Rule(rule) => world::set_rule(rule, cx),
            Action::Rules => cx.open_dialog(RULES),
            Action::Type(field) => world::type_in(field, editor, cx),
            Action::More => editor.settings.shows_more ^= true,
            Action::Patterns => cx.browse_samples(),
            Action::Export => cx.export(Format::Rle.extension()),
            Action::SaveAs => cx.save_as(),

            Action::ResizeOrZoom(steps) | Action::Zoom(steps) => {
                let lens = editor.lens(&cx.moment);
                let cursor = editor.cursor.map(|cell| lens.rect_of_cell(cell).center());
                editor.camera.set(lens.zoomed(steps, lens.pivot(cursor.or(cx.moment.pointer))));
            }
            Action::Arrow(key) => tools.arrow(key, editor, cx),
            Action::Enter => tools.enter(editor, cx),
            Action::CancelPaste => editor.floating = None,
            Action::Fit => editor.camera.fit(),
            Action::Follow => editor.camera.follows ^= true,

            Action::Tool(tool) => {
                editor.tool = tool;
                editor.drop_piece();
            }
            Action::SelectAll => {
                editor.floating = None;
                editor.selection = life.bounds().or(life.board()).map(Selection::new);
            }
            Action::Copy | Action::Cut => pieces::copy(action == Action::Cut, editor, cx),
            Action::Paste => cx.paste(),
            Action::ReadPaste => pieces::paste(&std::mem::take(pasted), editor, cx),
            Action::Place(cell) => pieces::place(cell, editor, cx),
            Action::Erase => pieces::erase(editor, cx),
            Action::Crop => pieces::crop(editor, cx),
            Action::Fill => world::fill(editor, cx),
            Action::Change(change) => pieces::change(change, editor, cx),

            Action::Identify => world::identify(editor, cx),
            Action::Find(row) => world::find(row, editor, cx),
            Action::About if life.comments().is_empty() => cx.say("These cells have no comments"),
            Action::About => cx.open_dialog(ABOUT),
        }
    }
}

const fn arrow(keys: &'static [Key]) -> Binding<Action> {
    Binding::new(keys, "Move, or pan", Action::Arrow(keys[0])).repeating()
}

impl Scene for LifeScene {
    type Model = Life;
    type Action = Action;

    const TITLE: &'static str = "Life";
    const BLURB: &'static str = "Draw or paste a pattern, and see what becomes of it.";
    const RULES: &'static [&'static str] = &[
        "Conway's Game of Life. Each day, every cell counts the live cells among its eight neighbours.",
        "A live cell with fewer than two dies.",
        "A live cell with two or three lives on.",
        "A live cell with more than three dies.",
        "A dead cell with exactly three comes to life.",
    ];
    const MAIN_KEYS: &'static [MainKey] = &[
        MainKey::mouse("Click", "Draw or erase a cell"),
        MainKey::new(&[Key::Char(' '), Key::Char('e')], "Run or edit"),
        MainKey::new(&[Key::Char(','), Key::Char('.')], "A day back, forward"),
        MainKey::new(&[Key::Char('r')], "Clear the board"),
        MainKey::new(&[Key::Char('n')], "Fill at random"),
        MainKey::new(&[Key::Char('p')], "Pick a pattern"),
    ];
    const HELP: &'static str = "Click or drag to draw. Drag a selection to move it. The wheel resizes your \
        own board while editing, and otherwise zooms, as Ctrl+wheel does. Right-drag pans.";
    const BINDINGS: &'static [Binding<Action>] = &[
        Binding::new(&[Key::Char('e')], "Run or edit", Action::RunOrEdit),
        Binding::new(&[Key::Char('v')], "What is this?", Action::Identify),
        Binding::new(&[Key::Char('r')], "Clear cells and days", Action::Reset),
        Binding::new(&[Key::Char('-')], "Resize, or zoom", Action::ResizeOrZoom(-1)).repeating(),
        Binding::new(&[Key::Char('='), Key::Char('+')], "Resize, or zoom", Action::ResizeOrZoom(1))
            .repeating(),
        Binding::new(&[Key::Char('o')], "Zoom out, in", Action::Zoom(-1)).repeating(),
        Binding::new(&[Key::Char('i')], "Zoom out, in", Action::Zoom(1)).repeating(),
        arrow(&[Key::Left]),
        arrow(&[Key::Right]),
        arrow(&[Key::Up]),
        arrow(&[Key::Down]),
        Binding::new(&[Key::Enter], "Draw at the cursor", Action::Enter),
        Binding::new(&[Key::Tab], "More controls", Action::More),
        Binding::new(&[Key::Char('f')], "Fit, follow", Action::Fit),
        Binding::new(&[Key::Char('g')], "Fit, follow", Action::Follow),
        Binding::new(&[Key::Char('p')], "Pick a pattern", Action::Patterns),
        Binding::new(&[Key::Char('c')], "Name and comments", Action::About),
        Binding::new(&[Key::Char('b')], "Type a rule", Action::Type(RULE)),
        Binding::new(&[Key::Char('w')], "Next kind of edges", Action::NextEdges),
        Binding::new(&[Key::Char('n')], "Fill at random", Action::Fill),
        Binding::new(&[Key::Char('d')], "Draw, select", Action::Tool(Tool::Draw)),
        Binding::new(&[Key::Char('s')], "Draw, select", Action::Tool(Tool::Select)),
        Binding::new(&[Key::Ctrl('a')], "Select all", Action::SelectAll),
        Binding::new(&[Key::Ctrl('c')], "Copy, cut", Action::Copy),
        Binding::new(&[Key::Ctrl('x')], "Copy, cut", Action::Cut),
        Binding::new(&[Key::Ctrl('v')], "Paste", Action::Paste),
        Binding::new(&[Key::Char('t')], "Turn, mirror a piece", Action::Change(Change::Turn)),
        Binding::new(&[Key::Char('m')], "Turn, mirror a piece", Action::Change(Change::Mirror)),
        Binding::new(&[Key::Char('a')], "Advance a piece", Action::Change(Change::Advance))
            .repeating(),
        Binding::new(&[Key::Delete], "Erase inside, outside", Action::Erase),
        Binding::new(&[Key::Char('k')], "Erase inside, outside", Action::Crop),
        Binding::new(&[Key::Ctrl('e')], "Export as RLE", Action::Export),
    ];
    const FLAGS: &'static [Flag] = command_line::FLAGS;
    const STARTS_PAUSED: bool = true;
    const TICK_NAME: &'static str = "day";

    fn openings() -> Vec<Opening<Life>> {
        let soup = |_| command_line::soup(Size { width: 180, height: 108 });
        vec![Opening::new("Draw", |_| Vec::new()), Opening::new("Random cells", soup)]
    }

    fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Life>, Refusal> {
        command_line::launch(arguments)
    }

    fn renewed(&self) -> Self {
        let editor = Editor { settings: self.editor.settings, ..Editor::default() };
        Self { editor, ..Self::default() }
    }

    fn import() -> Option<Import> {
        let help = "A pattern in RLE or another of Life's formats";
        let samples = classics().map(|(name, rle)| Sample::new(name, rle.as_bytes()));
        Some(Import::new("Life pattern", help, EXTENSIONS).with_samples(samples))
    }

    fn exports() -> Vec<Export<Life>> {
        let export = |format: Format| {
            Export::new(format.extension(), move |life, out| format.write(life, out))
                .warning(move |life| format.warning(life))
        };
        Format::ALL.map(export).into()
    }

    fn shown_tick(life: &Life) -> Option<u64> {
        Some(life.days())
    }

    fn picture(list: &mut DrawList, rect: Rect) {
        view::picture(list, rect);
    }

    fn draw(&self, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
        view::draw(&self.editor, moment, ui);
    }

    fn act(&mut self, action: Action, cx: &mut Cx<'_>) {
        let action = match action {
            Action::ResizeOrZoom(steps) if world::can_resize(&cx.moment) => Action::Resize(steps),
            other => other,
        };
        if self.waiting.is_empty() && self.cost(action, &cx.moment) <= SLOW_EDIT {
            return self.perform(action, cx);
        }
        self.editor.busy_since.get_or_insert(cx.moment.now);
        self.waiting.push_back(action);
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Cx<'_>) {
        if let Some(action) = self.tools.pointer(pointer, &mut self.editor, cx) {
            self.act(action, cx);
        }
    }

    /// Each Esc drops one thing: a drag, a piece, the ring round an object, or the cursor.
    fn intercept(&mut self, key: Key, cx: &mut Cx<'_>) -> bool {
        let editor = &mut self.editor;
        match key {
            _ if key != Key::Escape || cx.moment.is_seeking => return false,
            _ if editor.dragged.is_some() || !self.waiting.is_empty() => {}
            _ if editor.has_piece() => editor.drop_piece(),
            _ if editor.found().is_some() => editor.survey = None,
            _ if editor.cursor.take().is_some() => {}
            _ => return false,
        }
        self.tools.cancel(editor);
        true
    }

    fn submit(&mut self, form: &mut Form, cx: &mut Cx<'_>) -> Result<(), Refusal> {
        world::submit(form, &mut self.editor, cx)
    }

    fn pasted(&mut self, content: &[u8], cx: &mut Cx<'_>) {
        self.pasted = content.to_vec();
        self.waiting.retain(|&action| action != Action::ReadPaste);
        self.act(Action::ReadPaste, cx);
    }

    fn apply(&mut self, life: &mut Life, command: &Command) -> Result<(), Refusal> {
        self.editor.survey = None;
        life.apply(command)
    }

    fn leap(&mut self, life: &mut Life, most: u64) -> Result<u64, Refusal> {
        (self.editor.survey, self.editor.cropped) = (None, None);
        life.leap(most)
    }

    fn jumped(&mut self, life: &Life) {
        // A GIF is made from a copy of the run, and leaves the user's world as it was.
        if self.editor.film.is_none() {
            (self.editor.survey, self.editor.cropped) = (None, None);
            self.tools.cancel(&mut self.editor);
            self.editor.selection.iter_mut().for_each(|selection| selection.retrace(life));
        }
    }

    fn bare_rect(&self, moment: &Moment<'_, Life>) -> Rect {
        self.editor.bare_rect(moment)
    }

    fn filmed_ticks(&mut self, moment: &Moment<'_, Life>) -> RangeInclusive<u64> {
        let cycle = if moment.is_bare { Cycle::find(self.editor.selected(), moment) } else { None };
        self.editor.film = Some(Film { camera: self.editor.camera, cycle });
        cycle.map_or(0..=moment.tick, |it| it.first_tick..=it.first_tick + u64::from(it.period) - 1)
    }

    fn reframe(&mut self, moment: &Moment<'_, Life>) {
        match &mut self.editor.film {
            Some(film) if moment.is_filmed => film.camera.settle(moment, true),
            Some(_) => self.editor.film = None,
            None => self.editor.camera.settle(moment, true),
        }
    }

    fn settle(&mut self, cx: &mut Cx<'_>) {
        let (editor, life) = (&mut self.editor, cx.moment.model);
        if editor.film.is_some() {
            return;
        }
        editor.camera.settle(&cx.moment, editor.camera.follows);
        editor.selection = editor.selection.take().and_then(|it| it.fitted_to(life));
        editor.cursor.take_if(|cell| !life.area().contains(*cell));
        if !cx.moment.is_seeking && std::mem::take(&mut editor.awaits_verdict) {
            world::open_census(editor, cx);
        }
        if editor.busy_since.is_some_and(|since| cx.moment.shown_at > since) {
            match self.waiting.pop_front() {
                Some(action) => self.perform(action, cx),
                None => editor.busy_since = None,
            }
        }
    }

    fn report(&self, moment: &Moment<'_, Life>) -> impl Serialize {
        command_line::Report::new(moment, self.editor.lens(moment))
    }
}
