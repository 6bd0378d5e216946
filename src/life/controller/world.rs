//! Changes to the whole world: its size, edges and rule, and clearing or filling it. Changes that
//! would do nothing are not sent, so that there is never an undo which seems to do nothing.

use crate::life::editor::{DENSITY, Editor, RULE, SIZE, placing};
use crate::life::launch::percentage;
use crate::life::{Command, Edges, Life, Region, Rule, Size};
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

/// Whether the wheel and `-` `=` may resize the board. Otherwise they zoom.
pub fn can_resize(moment: &Moment<'_, Life>) -> bool {
    !moment.is_running && moment.model.board().is_some()
}

/// Keeps the cells that no longer fit, and puts back those that fit again.
pub fn resize(steps: i32, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let (life, step) = (cx.moment.model, if steps > 0 { larger } else { smaller });
    let stepped = |side: u32| (0..steps.abs()).fold(side, |side, _| step(side));
    let size = Size { width: stepped(life.size().width), height: stepped(life.size().height) };
    if size == life.size() {
        return;
    }
    cx.adjust(Command::Size(size));
    let cropped = editor.cropped.get_or_insert_default();
    if let Some(command) = placing(&cropped.cropped(size.centered())) {
        cx.adjust(command);
    }
    if warn_of_cropping(size, cx) {
        cx.check(cropped.add(&life.cells()));
    }
    cropped.clear(size.centered());
}

/// Tells the user if a board of `size` would lose cells, and returns whether it would.
fn warn_of_cropping(size: Size, cx: &mut Context<'_, Life>) -> bool {
    let life = cx.moment.model;
    let crops = life.board().and(life.bounds()).is_some_and(|it| !size.centered().encloses(it));
    if crops {
        cx.say(format!("Some cells no longer fit. {} brings them back", Key::Ctrl('z')));
    }
    crops
}

pub fn set_rule(rule: Rule, cx: &mut Context<'_, Life>) {
    if rule != cx.moment.model.rule() {
        cx.send(Command::Rule(rule));
    }
}

fn set_size(size: Size, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    if size != cx.moment.model.size() {
        cx.send(Command::Size(size));
        warn_of_cropping(size, cx);
        editor.cropped = None;
    }
}

/// A board that replaces the open plane is made large enough to lose no cell.
pub fn set_edges(edges: Edges, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let life = cx.moment.model;
    if edges == life.edges() {
        return;
    }
    if let (Edges::Open, Some(bounds)) = (life.edges(), life.bounds()) {
        let too_large = || Refusal::new("live cells lie outside even the largest board");
        let Some(needed) = cx.check(Size::holding(bounds).ok_or_else(too_large)) else { return };
        set_size(needed.at_least(life.size()), editor, cx);
    }
    cx.send(Command::Edges(edges));
    cx.say(match edges {
        Edges::Dead => "Nothing lives beyond the board's edges",
        Edges::Wrap => "What leaves one side of the board enters at the other",
        Edges::Open => "The world has no edges",
    });
}

pub fn type_in(field: usize, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let (life, density) = (cx.moment.model, format!("{}%", editor.settings.density));
    editor.settings.shows_more = true;
    cx.edit(field, &[life.rule().to_string(), life.size().to_string(), density]);
}

pub fn submit(
    form: &mut Form,
    editor: &mut Editor,
    cx: &mut Context<'_, Life>,
) -> Result<(), Refusal> {
    let (rule, size) = (form.read(RULE, str::parse)?, form.read(SIZE, str::parse)?);
    editor.settings.density = form.read(DENSITY, percentage)?;
    set_rule(rule, cx);
    set_size(size, editor, cx);
    Ok(())
}

/// An empty world with this one's size, edges and rule.
fn emptied(life: &Life, seed: u64) -> Recording<Life> {
    let edges = Command::Edges(life.edges());
    Recording::of(seed, [Command::Size(life.size()), edges, Command::Rule(life.rule())])
}

pub fn clear(editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let life = cx.moment.model;
    editor.cut = None;
    if life.population() > 0 || life.days() > 0 {
        cx.begin(emptied(life, cx.moment.seed));
    }
}

/// What a random fill covers: the selection, the board or the view.
pub fn filled_region(editor: &Editor, moment: &Moment<'_, Life>) -> Region {
    editor.selected().or(moment.model.board()).unwrap_or(editor.lens(moment).view())
}

/// A fill of the whole board leaves nothing of the world before, so it begins a run.
pub fn fill(editor: &Editor, cx: &mut Context<'_, Life>) {
    let (life, region) = (cx.moment.model, filled_region(editor, &cx.moment));
    let fill = Command::Fill(region, editor.settings.density);
    if life.board() == Some(region) {
        // Each soup's seed follows from the one before, so `--seed` fixes them all.
        let seed = Random::new(cx.moment.seed).below(1_000_000).into();
        cx.begin(emptied(life, seed).then([fill]));
    } else {
        cx.send(fill);
    }
}
