//! Turns clicks and keys into moves, and starts new games.

use std::time::Duration;

use serde::Serialize;

use super::action::{Action, BINDINGS, BOARD, MAIN_KEYS, SCORES, SEED_FIELD, SIZE_FIELD};
use super::animation::moved_row;
use super::board::{Hue, Size, Spot, letter};
use super::command::Command;
use super::launch::{self, new_game};
use super::model::Game;
use super::search::Guide;
use super::settings::{Mode, Settings};
use super::view_state::{Geometry, PlayState, ViewState};
use super::{daily, ladder, puzzle, view};
use crate::gfx::{DrawList, Rect};
use crate::ui::{Form, MainKey, Ui, grouped};
use crate::{
    Arguments, Binding, Context, Flag, Gesture, Key, Moment, MouseButton, Opening, Pointer,
    Refusal, Scene, Standing, Wins, Words, fresh_seed,
};

/// The result card's buttons wait until nobody has clicked for this long, so that they do not
/// catch a click that was meant for a cell.
const QUIET_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct ClearCellScene {
    state: ViewState,
    /// The game as of the last `settle`. What has changed since then is animated.
    seen: Option<Game>,
    guide: Guide,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report {
    score: u64,
    over: bool,
    ended: bool,
    rows: Vec<String>,
    board_px: [i32; 4],
    ticks: u64,
    seed: u64,
    mode: String,
    assisted: bool,
    level: Option<u64>,
    clicks_left: Option<usize>,
    next_row: Option<String>,
    par: Option<usize>,
    clicks: Option<usize>,
    won: Option<bool>,
}

impl Scene for ClearCellScene {
    type Model = Game;
    type Action = Action;

    const TITLE: &'static str = "Clear Cell";
    const BLURB: &'static str = "Clear cells by colour, and empty whole rows.";
    const RULES: &'static [&'static str] = &[
        "A click clears a cell and the cells of its colour that touch it, for a point each. \
        An emptied row vanishes, and those beneath move up.",
        "In Par, empty the board in no more clicks than its par.",
        "In the other games, new rows push in from the top. The game is over when one has no room.",
    ];
    const MAIN_KEYS: &'static [MainKey] = MAIN_KEYS;
    const HELP: &'static str = "Hints, undo, the time controls and the X-ray keep a game off the \
        best scores. In Par they are free.";
    const FLAGS: &'static [Flag] = launch::FLAGS;
    const IS_CONTEST: bool = true;
    const BINDINGS: &'static [Binding<Action>] = BINDINGS;

    fn openings_after(wins: &Wins) -> Vec<Opening<Game>> {
        launch::openings(wins)
    }

    fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Game>, Refusal> {
        launch::launch(arguments)
    }

    fn standing(game: &Game) -> Option<Standing> {
        if game.is_par() {
            let name = ladder::win_name(game.size(), game.seed);
            return Some(Standing::challenge(name, game.score(), game.is_won()));
        }
        Some(Standing::new(game.settings.score_list(), game.score(), game.has_ended()))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::Set(..) | Command::Pace(_))
    }

    fn bare_rect(&self, moment: &Moment<'_, Game>) -> Rect {
        Geometry::new(moment).board
    }

    fn picture(list: &mut DrawList, rect: Rect) {
        view::draw_launcher_picture(list, rect);
    }

    fn draw(&self, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
        view::draw(&self.state, moment, ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, Game>) {
        let (game, settings) = (cx.moment.model, cx.moment.model.settings);
        let (play, is_daily) = (PlayState::of(&cx.moment), daily::date(game.seed).is_some());
        self.state.shows_cursor |= matches!(action, Action::Cursor(_) | Action::Clear);
        match action {
            Action::Cursor(_) | Action::Clear if play.is_stopped() => cx.set_running(true),
            Action::Clear if play == PlayState::Ended => {
                if !self.delay_buttons(&cx.moment) {
                    self.act(view::result_actions(game)[0].1, cx);
                }
            }
            // `settle` keeps the cursor on the board.
            Action::Cursor(key) => {
                let (step, cursor) = (key.direction().unwrap_or_default(), &mut self.state.cursor);
                cursor.row = cursor.row.saturating_add_signed(step.y as isize);
                cursor.column = cursor.column.saturating_add_signed(step.x as isize);
            }
            Action::Clear => click(self.state.cursor, cx),
            Action::Hint => self.show_hint(cx),
            Action::TakeBack if game.is_par() => cx.step_back(),
            Action::TakeBack => {}
            Action::Finish if play == PlayState::Ended || cx.moment.is_replay || game.is_par() => {}
            Action::Finish if game.score() == 0 => cx.say("There is no score to keep yet"),
            Action::Finish => {
                // A command that is sent during a pause would mark the game as assisted.
                cx.set_running(true);
                cx.send(Command::Finish);
            }
            Action::NewGame => restart(settings, fresh_seed(), cx),
            Action::Retry => restart(settings, cx.moment.seed, cx),
            Action::Daily => {
                restart(Settings::default_for(settings.mode), daily::todays_seed(), cx)
            }
            // A daily board is no step on the ladder, so the player goes on from their own place.
            Action::NextBoard if is_daily => self.act(Action::Mode(Mode::Par), cx),
            Action::NextBoard => start_par(ladder::larger(settings.size), cx),
            Action::Mode(Mode::Par) => start_par(ladder::size_reached(cx.moment.wins), cx),
            Action::Mode(mode) => {
                let size =
                    if game.is_par() { Settings::default_for(mode).size } else { settings.size };
                restart(Settings { mode, size, pace: None, ..settings }, fresh_seed(), cx)
            }
            Action::NextMode => self.act(Action::Mode(settings.mode.next()), cx),
            Action::Type(field) => {
                cx.open_dialog(BOARD);
                cx.edit(field, &[settings.size.to_string(), cx.moment.seed.to_string()]);
                cx.set_running(false);
            }
            Action::Toggle(SCORES) if game.is_par() => cx.say("Par keeps no scores"),
            Action::Toggle(dialog) if cx.moment.dialog == Some(dialog) => {}
            Action::Toggle(dialog) => {
                cx.open_dialog(dialog);
                cx.set_running(false);
            }
            Action::Watch(place) => cx.watch(place),
        }
    }

    /// Any letter that has no binding starts a waiting game.
    fn intercept(&mut self, key: Key, cx: &mut Context<'_, Game>) -> bool {
        let starts = matches!(key, Key::Char(typed) if typed.is_alphabetic())
            && Binding::of(BINDINGS, key).is_none()
            && PlayState::of(&cx.moment) == PlayState::Waiting
            && cx.moment.dialog.is_none();
        if starts {
            cx.set_running(true);
        }
        starts
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Game>) {
        let is_click = pointer.gesture == Gesture::Press(MouseButton::Left);
        if is_click || pointer.gesture == Gesture::Move {
            self.state.shows_cursor = false;
        }
        if !is_click {
            return;
        }
        let Moment { model: game, shown_at, .. } = cx.moment;
        match PlayState::of(&cx.moment) {
            PlayState::Waiting | PlayState::Hidden => cx.set_running(true),
            PlayState::Ended => _ = self.delay_buttons(&cx.moment),
            // Where clicks are counted, a double click must not also take the cell that the first
            // click has moved under the mouse.
            PlayState::Playing if pointer.is_double && !game.settings.mode.is_timed() => {}
            // A click clears the cell that the player sees, even if a row has entered since that frame.
            PlayState::Playing => {
                if let Some(spot) = self.state.spot_at(pointer.pos, shown_at, &cx.moment) {
                    click(spot, cx);
                }
            }
        }
    }

    fn submit(&mut self, form: &mut Form, cx: &mut Context<'_, Game>) -> Result<(), Refusal> {
        let size = form.read(SIZE_FIELD, |text| Words::dimensions(text, Size::read))?;
        let seed = form.read(SEED_FIELD, |text| {
            Words::whole(text, |words| words.integer("the seed", 0..=u64::MAX))
        })?;
        restart(Settings { size, ..cx.moment.model.settings }, seed, cx);
        Ok(())
    }

    fn jumped(&mut self, game: &Game) {
        let ViewState { mut cursor, shows_cursor, .. } = self.state;
        cursor.row = cursor.row.min(game.board.depth().saturating_sub(1));
        self.state = ViewState { cursor, shows_cursor, ..ViewState::default() };
        self.seen = Some(game.clone());
    }

    fn settle(&mut self, cx: &mut Context<'_, Game>) {
        let (game, Settings { size, mode, .. }) = (cx.moment.model, cx.moment.model.settings);
        if let Some(before) = self.seen.replace(game.clone()) {
            self.show_change(&before, cx);
        }
        // Somebody who steps wants to see the exact state.
        if !cx.moment.is_running && mode.is_timed() {
            self.state.animation.stop_sliding();
        }
        self.state.cursor.row = self.state.cursor.row.min(size.rows - 1);
        self.state.cursor.column = self.state.cursor.column.min(size.columns - 1);
    }

    fn score_line(game: &Game) -> Option<String> {
        Some(match game.par() {
            Some(par) => format!("{} of {par} clicks", game.clicks()),
            None => format!("Score {}", grouped(game.score())),
        })
    }

    fn report(&self, moment: &Moment<'_, Game>) -> impl Serialize {
        let game = moment.model;
        let spell = |row: &[Option<Hue>]| row.iter().copied().map(letter).collect();
        Report {
            score: game.score(),
            over: game.is_over(),
            ended: game.has_ended(),
            rows: game.board.rows().map(spell).collect(),
            board_px: Geometry::new(moment).board.to_array(),
            ticks: moment.tick,
            seed: moment.seed,
            mode: game.settings.mode.to_string(),
            assisted: moment.is_assisted,
            level: game.level(),
            clicks_left: game.clicks_left(),
            next_row: game.next_row().map(|row| row.into_iter().map(Some).map(letter).collect()),
            par: game.par(),
            clicks: game.is_par().then(|| game.clicks()),
            won: game.is_par().then(|| game.is_won()),
        }
    }
}

impl ClearCellScene {
    fn show_hint(&mut self, cx: &mut Context<'_, Game>) {
        let game = cx.moment.model;
        if game.has_ended() || game.board.depth() == 0 {
            return cx.say("There is nothing to clear");
        }
        self.state.hint = self.guide.hint(game);
        match self.state.hint {
            Some(spot) => {
                // Enter then takes the hint.
                self.state.cursor = spot;
                cx.assist();
            }
            None => cx.say("No way to win is known from here. Undo a click, and ask again"),
        }
    }

    /// If the result card's buttons are still waiting for quiet, starts that wait again, and says so.
    fn delay_buttons(&mut self, moment: &Moment<'_, Game>) -> bool {
        let is_waiting = moment.shown_at < self.state.buttons_enabled_at;
        if is_waiting {
            self.state.buttons_enabled_at = moment.now + QUIET_TIME;
        }
        is_waiting
    }

    /// Starts the animations for what has happened since `before`, and announces a new level.
    fn show_change(&mut self, before: &Game, cx: &mut Context<'_, Game>) {
        let (Moment { model: game, now, shown_at, .. }, state) = (&cx.moment, &mut self.state);
        let has_clicked = game.clicks() != before.clicks();
        if has_clicked {
            state.hint = None;
        }
        if game.board != before.board {
            state.animation.start(&before.board, &game.board, *shown_at, *now);
            // The cursor and the hint stay with their cells.
            let cursor = state.shows_cursor.then_some(&mut state.cursor);
            for spot in cursor.into_iter().chain(&mut state.hint) {
                spot.row = moved_row(spot.row, &before.board, &game.board);
            }
        }
        if game.has_ended() && !before.has_ended() {
            (state.ended_at, state.buttons_enabled_at) = (Some(*now), *now + QUIET_TIME);
        }
        if has_clicked && game.clicks_per_row().is_some() && game.level() != before.level() {
            cx.say(puzzle::describe_level(game.size(), game.rows_dealt));
        }
    }
}

/// A click that would clear nothing is no move.
fn click(spot: Spot, cx: &mut Context<'_, Game>) {
    if cx.moment.model.is_move(spot) {
        cx.send(Command::Click(spot));
    }
}

/// Begins a game that waits for the player.
fn restart(settings: Settings, seed: u64, cx: &mut Context<'_, Game>) {
    cx.begin(new_game(settings, seed));
    cx.set_running(false);
}

/// Begins a board of Par: the lesson of that size if there is one, or else a fresh board.
fn start_par(size: Size, cx: &mut Context<'_, Game>) {
    let seed = ladder::lesson_seed(size).unwrap_or_else(fresh_seed);
    restart(Settings { size, ..Settings::default_for(Mode::Par) }, seed, cx);
}
