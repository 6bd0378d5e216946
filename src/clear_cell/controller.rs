//! Turns clicks and keys into moves, and starts new games.

use serde::Serialize;

use super::action::{Action, BOARD, SCORES, SEED};
use super::animation::{Animation, Change};
use super::cell::Spot;
use super::command::Command;
use super::geometry::Geometry;
use super::launch::new_game;
use super::model::Game;
use super::settings::{Mode, Settings, Size};
use super::view_state::ViewState;
use super::{hint, launch, view};
use crate::gfx::{DrawList, Pos, Rect};
use crate::ui::{Form, Ui};
use crate::{
    Arguments, Binding, Context, Flag, Gesture, Key, Model, Moment, MouseButton, Opening, Pointer,
    Refusal, Scene, Standing, Words, fresh_seed,
};

#[derive(Default)]
pub struct ClearCellScene {
    state: ViewState,
    /// What the model has done since `settle`, which is the first to know the time.
    changes: Vec<Change>,
}

const fn cursor(keys: &'static [Key]) -> Binding<Action> {
    Binding::new(keys, "Move the cursor", Action::Cursor(keys[0])).repeating()
}

impl Scene for ClearCellScene {
    type Model = Game;
    type Action = Action;

    const TITLE: &'static str = "Clear Cell";
    const BLURB: &'static str = "Clear the rows before they reach the bottom.";
    const HELP: &'static str = "A click clears a cell and the cells of its colour that touch it, \
        for a point each. An emptied row vanishes. Once the bottom row holds a cell, you have until \
        the next row to empty one. Hints and time controls keep a game off the best scores.";
    const FLAGS: &'static [Flag] = launch::FLAGS;
    const IS_CONTEST: bool = true;
    const BINDINGS: &'static [Binding<Action>] = &[
        cursor(&[Key::Left]),
        cursor(&[Key::Right]),
        cursor(&[Key::Up]),
        cursor(&[Key::Down]),
        Binding::new(&[Key::Enter], "Clear at the cursor", Action::Clear),
        Binding::new(&[Key::Char('h')], "Hint", Action::Hint),
        Binding::new(&[Key::Char('n')], "New game", Action::NewGame),
        Binding::new(&[Key::Char('r')], "Retry the same board", Action::Retry),
        Binding::new(&[Key::Char('m')], "Next mode", Action::NextMode),
        Binding::new(&[Key::Char('b')], "Type a board size", Action::Type(BOARD)),
        Binding::new(&[Key::Char('t')], "Type a seed", Action::Type(SEED)),
        Binding::new(&[Key::Char('s')], "Best scores", Action::Scores),
    ];

    fn openings() -> Vec<Opening<Game>> {
        let opening = |mode: Mode| {
            Opening::recorded(mode.title(), move |seed| {
                Ok(new_game(Settings { mode, ..Settings::default() }, seed))
            })
        };
        [Mode::Classic, Mode::Relaxed, Mode::Rising].map(opening).into()
    }

    fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Game>, Refusal> {
        launch::launch(arguments)
    }

    fn standing(game: &Game) -> Option<Standing> {
        Some(Standing::new(game.settings().list(), game.score(), game.has_ended()))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::Set(..) | Command::Pace(_))
    }

    fn bare_rect(&self, moment: &Moment<'_, Game>) -> Rect {
        Geometry::new(moment).board
    }

    fn picture(list: &mut DrawList, rect: Rect) {
        view::tiles::picture(list, rect);
    }

    fn draw(&self, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
        view::board::draw(&self.state, moment, ui);
        view::panel::draw(moment, ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, Game>) {
        let (game, settings) = (cx.moment.model, cx.moment.model.settings());
        match action {
            Action::Cursor(key) => {
                self.move_cursor(key.direction().unwrap_or_default(), settings.size)
            }
            Action::Clear => {
                self.state.shows_cursor = true;
                self.click(Geometry::new(&cx.moment).square(self.state.cursor, 0.0).center(), cx);
            }
            Action::Hint => {
                self.state.hint = hint::best_move(game);
                match self.state.hint {
                    Some(_) => cx.assist(),
                    None => cx.say("There is nothing to clear"),
                }
            }
            Action::NewGame => restart(settings, fresh_seed(), cx),
            Action::Retry => restart(settings, cx.moment.seed, cx),
            Action::Mode(mode) => {
                restart(Settings { mode, pace: None, ..settings }, fresh_seed(), cx)
            }
            Action::NextMode => {
                let next = Mode::ALL[(settings.mode as usize + 1) % Mode::ALL.len()];
                self.act(Action::Mode(next), cx);
            }
            Action::Type(field) => {
                cx.edit(field, &[settings.size.to_string(), cx.moment.seed.to_string()]);
                cx.set_running(false);
            }
            Action::Scores if cx.moment.dialog == Some(SCORES) => {}
            Action::Scores => {
                cx.open_dialog(SCORES);
                cx.set_running(false);
            }
            Action::Watch(place) => cx.watch(place),
        }
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Game>) {
        match pointer.gesture {
            Gesture::Press(MouseButton::Left) => {
                self.state.shows_cursor = false;
                self.click(pointer.pos, cx);
            }
            Gesture::Move => self.state.shows_cursor = false,
            _ => {}
        }
    }

    fn submit(&mut self, form: &mut Form, cx: &mut Context<'_, Game>) -> Result<(), Refusal> {
        let size = form.read(BOARD, |text| Words::dimensions(text, Size::read))?;
        let seed = form.read(SEED, |text| {
            Words::whole(text, |words| words.integer("the seed", 0..=u64::MAX))
        })?;
        restart(Settings { size, ..cx.moment.model.settings() }, seed, cx);
        Ok(())
    }

    fn apply(&mut self, game: &mut Game, command: &Command) -> Result<(), Refusal> {
        let change = match *command {
            Command::Click(spot) => Change::of_click(game, spot),
            _ => None,
        };
        game.apply(command)?;
        self.changes.extend(change);
        self.state.hint = None;
        Ok(())
    }

    fn tick(&mut self, game: &mut Game) -> Result<(), Refusal> {
        game.tick()?;
        self.changes.extend((!game.has_ended()).then_some(Change::RowIn));
        self.state.hint = self.state.hint.map(|spot| Spot { row: spot.row + 1, ..spot });
        self.state.hint.take_if(|_| game.has_ended());
        Ok(())
    }

    fn jumped(&mut self, _: &Game) {
        self.state.animation = Animation::default();
        self.state.hint = None;
        self.changes.clear();
    }

    fn settle(&mut self, cx: &mut Context<'_, Game>) {
        let settings = cx.moment.model.settings();
        for change in self.changes.drain(..) {
            self.state.animation.start(
                change,
                settings.size.rows,
                cx.moment.shown_at,
                cx.moment.now,
            );
        }
        // Somebody who steps wants to see the exact state.
        if !cx.moment.is_running {
            self.state.animation.stop_sliding();
        }
        self.state.cursor.row = self.state.cursor.row.min(settings.size.rows - 1);
        self.state.cursor.column = self.state.cursor.column.min(settings.size.columns - 1);
    }

    fn report(&self, moment: &Moment<'_, Game>) -> impl Serialize {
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
        }
        let game = moment.model;
        Report {
            score: game.score(),
            over: game.is_over(),
            ended: game.has_ended(),
            rows: game.letters(),
            board_px: Geometry::new(moment).board.to_array(),
            ticks: moment.tick,
            seed: moment.seed,
            mode: game.settings().mode.to_string(),
            assisted: moment.is_assisted,
        }
    }
}

impl ClearCellScene {
    /// Clears what the player sees at `pos`, even if a row has come in since that frame was made.
    fn click(&self, pos: Pos, cx: &mut Context<'_, Game>) {
        let spot = self.state.spot_at(pos, cx.moment.shown_at, &cx.moment);
        if let Some(spot) = spot.filter(|&spot| cx.moment.model.group(spot).next().is_some()) {
            cx.send(Command::Click(spot));
        }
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

fn restart(settings: Settings, seed: u64, cx: &mut Context<'_, Game>) {
    cx.begin(new_game(settings, seed));
}
