//! What is done to the whole world: changing its size, edges and rule, clearing or filling it, and
//! finding its fate. A change that would do nothing is not sent, so that every undo does something.

use crate::life::command_line::percentage;
use crate::life::editor::{CENSUS, DENSITY, Editor, RULE, SIZE, Survey, placing};
use crate::life::{Command, Edges, Life, Region, Rule, Size};
use crate::ui::Form;
use crate::{Context, Key, Moment, Random, Recording, Refusal};

/// What a controller is given, and sends its requests to.
pub type Cx<'a> = Context<'a, Life>;

const SMALLEST_SIDE: u32 = 3;
/// Up to here a side changes by one, and beyond by about a tenth.
const LAST_SINGLE_STEP: u32 = 50;

/// Whether the wheel and `-` `=` may resize the board. Otherwise they zoom.
pub fn can_resize(moment: &Moment<'_, Life>) -> bool {
    !moment.is_running && moment.model.board().is_some()
}

pub fn resize(steps: i32, editor: &mut Editor, cx: &mut Cx<'_>) {
    // A step down undoes a step up.
    let step = |side: u32, _| match side {
        ..LAST_SINGLE_STEP if steps > 0 => side + 1,
        _ if steps > 0 => (side + side / 10).min(Size::MAX_SIDE),
        ..=SMALLEST_SIDE => side,
        _ if side <= LAST_SINGLE_STEP => side - 1,
        _ => (side - side / 11).max(LAST_SINGLE_STEP),
    };
    let Size { width, height } = cx.moment.model.size();
    let [width, height] = [width, height].map(|side| (0..steps.abs()).fold(side, step));
    set_size(Size { width, height }, Context::adjust, editor, cx);
}

type Sender<'a> = fn(&mut Cx<'a>, Command);

/// Keeps the cells that no longer fit, and puts back those that fit again.
fn set_size<'a>(size: Size, send: Sender<'a>, editor: &mut Editor, cx: &mut Cx<'a>) {
    let (life, board) = (cx.moment.model, size.centered());
    if size == life.size() {
        return;
    }
    let cropped = editor.cropped.get_or_insert_default();
    send(cx, Command::Size(size));
    placing(&cropped.cropped(board)).into_iter().for_each(|command| send(cx, command));
    if life.board().and(life.bounds()).is_some_and(|bounds| !board.encloses(bounds)) {
        cx.say(format!("Some cells no longer fit. {} brings them back", Key::Ctrl('z')));
        cx.check(cropped.add(&life.cells()));
    } else if cropped.bounds().is_some_and(|bounds| board.encloses(bounds)) {
        cx.say("All cells fit again");
    }
    cropped.clear(board);
}

pub fn set_rule(rule: Rule, cx: &mut Cx<'_>) {
    if rule != cx.moment.model.rule() {
        cx.send(Command::Rule(rule));
    }
}

/// A board that replaces the open plane is made large enough to lose no cell.
pub fn set_edges(edges: Edges, editor: &mut Editor, cx: &mut Cx<'_>) {
    let life = cx.moment.model;
    if edges == life.edges() {
        return;
    }
    editor.cropped = None;
    if let (Edges::Open, Some(bounds)) = (life.edges(), life.bounds()) {
        let too_large = || Refusal::new("live cells lie outside even the largest board");
        let Some(needed) = cx.check(Size::holding(bounds).ok_or_else(too_large)) else { return };
        set_size(needed.at_least(life.size()), Context::send, editor, cx);
    }
    cx.send(Command::Edges(edges));
    cx.say(match edges {
        Edges::Dead => "Nothing lives beyond the board's edges",
        Edges::Wrap => "What leaves one side of the board enters at the other",
        Edges::Open => "The world has no edges",
    });
}

pub fn type_in(field: usize, editor: &mut Editor, cx: &mut Cx<'_>) {
    let (life, density) = (cx.moment.model, format!("{}%", editor.settings.density));
    editor.settings.shows_more = true;
    cx.edit(field, &[life.rule().to_string(), life.size().to_string(), density]);
}

pub fn submit(form: &mut Form, editor: &mut Editor, cx: &mut Cx<'_>) -> Result<(), Refusal> {
    let (rule, size) = (form.read(RULE, str::parse)?, form.read(SIZE, str::parse)?);
    editor.settings.density = form.read(DENSITY, percentage)?;
    set_rule(rule, cx);
    set_size(size, Context::send, editor, cx);
    Ok(())
}

/// An empty world with this one's size, edges and rule.
fn emptied(life: &Life, seed: u64) -> Recording<Life> {
    let edges = Command::Edges(life.edges());
    Recording::of(seed, [Command::Size(life.size()), edges, Command::Rule(life.rule())])
}

pub fn clear(editor: &mut Editor, cx: &mut Cx<'_>) {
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
pub fn fill(editor: &Editor, cx: &mut Cx<'_>) {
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

/// Runs until there is a verdict. A gun never gets one, so steady growth stops the run too.
pub fn identify(editor: &mut Editor, cx: &mut Cx<'_>) {
    let life = cx.moment.model;
    if cx.moment.is_seeking {
        cx.say("It is still on its way. Esc stops it");
    } else if life.verdict().is_some() {
        open_census(editor, cx);
    } else if life.population() == 0 {
        cx.say("Nothing is alive yet");
    } else if let Some(growth) = life.steady_growth() {
        cx.say(growth.to_string());
    } else {
        editor.awaits_verdict = true;
        cx.run_until(|life| life.verdict().is_some() || life.steady_growth().is_some());
    }
}

pub fn open_census(editor: &mut Editor, cx: &mut Cx<'_>) {
    editor.survey = editor.survey.take().or_else(|| Survey::of(cx.moment.model));
    if editor.survey.is_some() {
        // Each new day would need a new count.
        cx.set_running(false);
        cx.open_dialog(CENSUS);
    }
}

/// Shows the first object in a row of the census, or the next if that row was clicked before.
pub fn find(row: usize, editor: &mut Editor, cx: &mut Cx<'_>) {
    let Some(survey) = &mut editor.survey else { return };
    survey.clicks = if survey.row.replace(row) == Some(row) { survey.clicks + 1 } else { 0 };
    if let Some(place) = editor.found().map(|(species, index)| species.places[index]) {
        editor.camera.reveal(place, &cx.moment);
    }
}
