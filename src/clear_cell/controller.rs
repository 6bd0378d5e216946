//! Turns clicks and keys into moves, and starts new games.

use std::time::Duration;

use serde::Serialize;

use super::action::{Action, BINDINGS, BOARD, SEED_FIELD, SIZE_FIELD};
use super::animation::{Animation, Change};
use super::board::{Size, Spot};
use super::command::Command;
use super::geometry::Geometry;
use super::launch::{self, new_game};
use super::model::Game;
use super::report::Report;
use super::settings::{Mode, Settings};
use super::view_state::{PlayState, ViewState};
use super::{daily, hint, puzzle, view};
use crate::gfx::{DrawList, Pos, Rect};
use crate::ui::{Form, Ui};
use crate::{
    Arguments, Binding, Context, Flag, Gesture, Key, Model, Moment, MouseButton, Opening, Pointer,
    Refusal, Scene, Standing, Words, fresh_seed,
};

/// The game-over card's buttons wait until nobody has clicked for this long, so that they do not
/// catch a click that was meant for a cell.
const QUIET_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct ClearCellScene {
    state: ViewState,
    /// What the model has done since the last `settle`. Their animations start in the next one,
    /// because `apply` and `tick` are not told the time.
    changes: Vec<Change>,
    /// Whether a click has brought a new level since the last `settle`.
    has_new_level: bool,
}

impl Scene for ClearCellScene {
    type Model = Game;
    type Action = Action;

    const TITLE: &'static str = "Clear Cell";
    const BLURB: &'static str = "Keep the rows off the bottom.";
    const HELP: &'static str = "A click clears a cell and the cells of its colour that touch it, \
        for a point each. An emptied row vanishes. Once the bottom row holds a cell, you have until \
        the next row to empty one. Hints, time controls and the X-ray keep a game off the list.";
    const FLAGS: &'static [Flag] = launch::FLAGS;
    const IS_CONTEST: bool = true;
    const BINDINGS: &'static [Binding<Action>] = BINDINGS;

    fn openings() -> Vec<Opening<Game>> {
        Mode::ALL.map(launch::opening).into()
    }

    fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Game>, Refusal> {
        launch::launch(arguments)
    }

    fn standing(game: &Game) -> Option<Standing> {
        Some(Standing::new(game.settings().score_list(), game.score(), game.has_ended()))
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
        let (game, settings) = (cx.moment.model, cx.moment.model.settings());
        let play = PlayState::of(&cx.moment);
        match action {
            Action::Cursor(_) | Action::Clear if play.is_stopped() => {
                self.state.shows_cursor = true;
                cx.set_running(true);
            }
            Action::Cursor(key) => {
                self.move_cursor(key.direction().unwrap_or_default(), settings.size)
            }
            Action::Clear => {
                self.state.shows_cursor = true;
                click(self.state.cursor, cx);
            }
            Action::Hint => {
                self.state.hint = hint::best_move(game);
                match self.state.hint {
                    Some(_) => cx.assist(),
                    None => cx.say("There is nothing to clear"),
                }
            }
            Action::Finish if play == PlayState::Ended || cx.moment.is_replay => {}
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
            Action::Mode(mode) => {
                restart(Settings { mode, pace: None, ..settings }, fresh_seed(), cx)
            }
            Action::NextMode => self.act(Action::Mode(settings.mode.next()), cx),
            Action::Type(field) => {
                cx.open_dialog(BOARD);
                cx.edit(field, &[settings.size.to_string(), cx.moment.seed.to_string()]);
                cx.set_running(false);
            }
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
        let Moment { now, shown_at, .. } = cx.moment;
        match PlayState::of(&cx.moment) {
            PlayState::Waiting | PlayState::Hidden => cx.set_running(true),
            PlayState::Ended if shown_at < self.state.buttons_enabled_at => {
                self.state.buttons_enabled_at = now + QUIET_TIME;
            }
            PlayState::Ended => {}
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
        restart(Settings { size, ..cx.moment.model.settings() }, seed, cx);
        Ok(())
    }

    fn apply(&mut self, game: &mut Game, command: &Command) -> Result<(), Refusal> {
        self.state.hint = None;
        let cleared = match *command {
            Command::Click(spot) => Change::of_click(game, spot),
            _ => None,
        };
        let (level, is_click) = (game.level(), cleared.is_some());
        self.note_changes(game, cleared, |game| game.apply(command))?;
        self.has_new_level |= is_click && game.level() != level;
        Ok(())
    }

    fn tick(&mut self, game: &mut Game) -> Result<(), Refusal> {
        self.note_changes(game, None, Game::tick)
    }

    fn jumped(&mut self, game: &Game) {
        self.state.cursor.row = self.state.cursor.row.min(game.board().depth().saturating_sub(1));
        self.state.animation = Animation::default();
        self.state.hint = None;
        self.changes.clear();
    }

    fn settle(&mut self, cx: &mut Context<'_, Game>) {
        let Moment { now, shown_at, .. } = cx.moment;
        let Settings { size, mode, .. } = cx.moment.model.settings();
        for change in self.changes.drain(..) {
            if matches!(change, Change::Ended) {
                self.state.buttons_enabled_at = now + QUIET_TIME;
            }
            self.state.animation.start(change, size.rows, shown_at, now);
        }
        if std::mem::take(&mut self.has_new_level)
            && let Some((level, clicks)) =
                cx.moment.model.level().zip(cx.moment.model.clicks_per_row())
        {
            cx.say(format!("Level {level}: {}", puzzle::description(level, clicks)));
        }
        // Somebody who steps wants to see the exact state.
        if !cx.moment.is_running && mode.is_timed() {
            self.state.animation.stop_sliding();
        }
        self.state.cursor.row = self.state.cursor.row.min(size.rows - 1);
        self.state.cursor.column = self.state.cursor.column.min(size.columns - 1);
    }

    fn report(&self, moment: &Moment<'_, Game>) -> impl Serialize {
        Report::of(moment)
    }
}

impl ClearCellScene {
    /// Lets `advance` change the game, and adds to `changes`: first `cleared`, then any new rows.
    fn note_changes(
        &mut self,
        game: &mut Game,
        cleared: Option<Change>,
        advance: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let (rows_dealt, had_ended) = (game.rows_dealt(), game.has_ended());
        advance(game)?;
        let first_new = self.changes.len();
        self.changes.extend(cleared);
        let entered = game.rows_dealt().saturating_sub(rows_dealt) as usize;
        for later in (0..entered).rev() {
            self.changes
                .push(Change::RowIn { pushed: game.board().depth().saturating_sub(later + 1) });
        }
        if game.has_ended() && !had_ended {
            self.changes.push(Change::Ended);
        }
        for change in &self.changes[first_new..] {
            self.state.follow(change);
        }
        Ok(())
    }

    fn move_cursor(&mut self, step: Pos, size: Size) {
        let moved =
            |at: usize, by: i32, count: usize| at.saturating_add_signed(by as isize).min(count - 1);
        let Spot { row, column } = self.state.cursor;
        self.state.cursor = Spot {
            row: moved(row, step.y, size.rows),
            column: moved(column, step.x, size.columns),
        };
        self.state.shows_cursor = true;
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
