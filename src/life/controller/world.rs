//! Changes to the world's size, edges and rule. Those that would change nothing are not sent, so
//! that there is never an undo which seems to do nothing.

use crate::life::editor::{DENSITY, Editor, RULE, SIZE};
use crate::life::launch::percentage;
use crate::life::{Command, Edges, Life, Rule, Size};
use crate::ui::Form;
use crate::{Context, Key, Moment, Random, Recording, Refusal};

const SMALLEST_SIDE: u32 = 3;
/// Up to here a side changes by one, and beyond by about a tenth.
const LAST_SINGLE_STEP: u32 = 50;

fn larger(side: u32) -> u32 {
    (side + if side < LAST_SINGLE_STEP { 1 } else { side / 10 }).min(Size::MAX_SIDE)
}

/// Undoes `larger`.
fn smaller(side: u32) -> u32 {
    match side {
        ..=SMALLEST_SIDE => side,
        _ if side <= LAST_SINGLE_STEP => side - 1,
        _ => (side - side / 11).max(LAST_SINGLE_STEP),
    }
}

pub fn resize(steps: i32, cx: &mut Context<'_, Life>) {
    let step = if steps > 0 { larger } else { smaller };
    let stepped = |side: u32| (0..steps.abs()).fold(side, |side, _| step(side));
    let Size { width, height } = cx.moment.model.size();
    set_size(Size { width: stepped(width), height: stepped(height) }, Context::adjust, cx);
}

fn set_size<'a>(size: Size, send: fn(&mut Context<'a, Life>, Command), cx: &mut Context<'a, Life>) {
    let life = cx.moment.model;
    if size == life.size() {
        return;
    }
    send(cx, Command::Size(size));
    if life.board().and(life.bounds()).is_some_and(|bounds| !size.centered().encloses(bounds)) {
        cx.say(format!("Some cells no longer fit. {} brings them back", Key::Ctrl('z')));
    }
}

pub fn set_rule(rule: Rule, cx: &mut Context<'_, Life>) {
    if rule != cx.moment.model.rule() {
        cx.send(Command::Rule(rule));
    }
}

/// A board that replaces the open plane is made large enough to lose no cell.
pub fn set_edges(edges: Edges, cx: &mut Context<'_, Life>) {
    let life = cx.moment.model;
    if edges == life.edges() {
        return;
    }
    match life.bounds().map(Size::holding).filter(|_| life.edges() == Edges::Open) {
        Some(Some(needed)) => set_size(needed.at_least(life.size()), Context::send, cx),
        Some(None) => {
            cx.check::<()>(Err(Refusal::new("live cells lie outside even the largest board")));
            return;
        }
        None => {}
    }
    cx.send(Command::Edges(edges));
}

pub fn type_in(field: usize, editor: &Editor, cx: &mut Context<'_, Life>) {
    let life = cx.moment.model;
    let density = format!("{}%", editor.density);
    cx.edit(field, &[life.rule().to_string(), life.size().to_string(), density]);
}

pub fn submit(
    form: &mut Form,
    editor: &mut Editor,
    cx: &mut Context<'_, Life>,
) -> Result<(), Refusal> {
    let (rule, size) = (form.read(RULE, str::parse)?, form.read(SIZE, str::parse)?);
    editor.density = form.read(DENSITY, percentage)?;
    set_rule(rule, cx);
    set_size(size, Context::send, cx);
    Ok(())
}

/// An empty world with this one's size, edges and rule.
fn emptied(life: &Life, seed: u64) -> Recording<Life> {
    Recording::of(
        seed,
        [Command::Size(life.size()), Command::Edges(life.edges()), Command::Rule(life.rule())],
    )
}

pub fn clear(editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let life = cx.moment.model;
    editor.cut = None;
    if life.population() > 0 || life.days() > 0 {
        cx.begin(emptied(life, cx.moment.seed));
    }
}

/// Fills the selection, the board or the view at random. A soup over the whole board leaves nothing
/// of the world before, so it begins a run.
pub fn fill(editor: &Editor, cx: &mut Context<'_, Life>) {
    let (life, lens) = (cx.moment.model, editor.lens(&cx.moment));
    let region = editor.selected().or(life.board()).unwrap_or(lens.view());
    let fill = Command::Fill(region, editor.density);
    if life.board() == Some(region) {
        // Each soup's seed follows from the one before, so `--seed` fixes them all.
        let seed = Random::new(cx.moment.seed).below(1_000_000).into();
        cx.begin(emptied(life, seed).then([fill]));
    } else {
        cx.send(fill);
    }
}

/// Whether the wheel and `-` `=` resize the board. Otherwise they zoom.
pub fn resizes(moment: &Moment<'_, Life>) -> bool {
    !moment.is_running && moment.model.board().is_some()
}
