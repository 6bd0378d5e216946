//! Turns clicks and keys into moves, and starts new games.

use std::time::Duration;

use serde::Serialize;

use super::animation::{Animation, Change};
use super::geometry::Geometry;
use super::{Command, Game, Mode, Settings, Size, Spot, hint, launch, new_game, view};
use crate::gfx::{DrawList, Pos, Rect};
use crate::ui::{Dialog, Form, Ui};
use crate::{
    Arguments, Binding, Context, Flag, Gesture, Key, Model, Moment, MouseButton, Opening, Pointer,
    Refusal, Scene, Standing, Words, fresh_seed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Cursor(Key),
    Clear,
    Hint,
    NewGame,
    Retry,
    Mode(Mode),
    NextMode,
    Type(usize),
    Scores,
    /// Replays the game at this place on the list.
    Watch(usize),
}

pub const SCORES: Dialog = Dialog("scores");

/// The fields of the form.
pub const BOARD: usize = 0;
pub const SEED: usize = 1;

#[derive(Default)]
pub struct ClearCellScene {
    pub(super) animation: Animation,
    /// What the model has done since `settle`, which is the first to know the time.
    changes: Vec<Change>,
    /// Shown once a key has been used, until the mouse is.
    pub(super) cursor: Spot,
    pub(super) shows_cursor: bool,
    pub(super) hint: Option<Spot>,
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
        view::picture(list, rect);
    }

    fn draw(&self, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
        view::draw(self, moment, ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, Game>) {
        let (game, settings) = (cx.moment.model, cx.moment.model.settings());
        match action {
            Action::Cursor(key) => {
                self.move_cursor(key.direction().unwrap_or_default(), settings.size)
            }
            Action::Clear => {
                self.shows_cursor = true;
                self.click(Geometry::new(&cx.moment).square(self.cursor, 0.0).center(), cx);
            }
            Action::Hint => {
                self.hint = hint::best_move(game);
                match self.hint {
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
                self.shows_cursor = false;
                self.click(pointer.pos, cx);
            }
            Gesture::Move => self.shows_cursor = false,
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
        self.hint = None;
        Ok(())
    }

    fn tick(&mut self, game: &mut Game) -> Result<(), Refusal> {
        game.tick()?;
        self.changes.extend((!game.has_ended()).then_some(Change::RowIn));
        self.hint = self.hint.map(|spot| Spot { row: spot.row + 1, ..spot });
        self.hint.take_if(|_| game.has_ended());
        Ok(())
    }

    fn jumped(&mut self, _: &Game) {
        self.animation = Animation::default();
        self.hint = None;
        self.changes.clear();
    }

    fn settle(&mut self, cx: &mut Context<'_, Game>) {
        let settings = cx.moment.model.settings();
        for change in self.changes.drain(..) {
            self.animation.start(change, settings.size.rows, cx.moment.shown_at, cx.moment.now);
        }
        // Somebody who steps wants to see the exact state.
        if !cx.moment.is_running {
            self.animation.stop_sliding();
        }
        self.cursor.row = self.cursor.row.min(settings.size.rows - 1);
        self.cursor.column = self.cursor.column.min(settings.size.columns - 1);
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
    /// The cell that was drawn at `pos` at `time`.
    pub(super) fn spot_at(
        &self,
        pos: Pos,
        time: Duration,
        moment: &Moment<'_, Game>,
    ) -> Option<Spot> {
        let Geometry { board, side, .. } = Geometry::new(moment);
        let Pos { x, y } = board.contains(pos).then(|| pos - board.corner())?;
        let height = (f64::from(y) + 0.5) / f64::from(side);
        let row = self.animation.row_at(height, moment.model.size().rows, time)?;
        Some(Spot { row, column: (x / side) as usize })
    }

    /// Clears what the player sees at `pos`, even if a row has come in since that frame was made.
    fn click(&self, pos: Pos, cx: &mut Context<'_, Game>) {
        let spot = self.spot_at(pos, cx.moment.shown_at, &cx.moment);
        if let Some(spot) = spot.filter(|&spot| cx.moment.model.group(spot).next().is_some()) {
            cx.send(Command::Click(spot));
        }
    }

    fn move_cursor(&mut self, step: Pos, size: Size) {
        let moved =
            |at: usize, by: i32, count: usize| at.saturating_add_signed(by as isize).min(count - 1);
        let Spot { row, column } = self.cursor;
        self.cursor = Spot {
            row: moved(row, step.y, size.rows),
            column: moved(column, step.x, size.columns),
        };
        self.shows_cursor = true;
    }
}

fn restart(settings: Settings, seed: u64, cx: &mut Context<'_, Game>) {
    cx.begin(new_game(settings, seed));
}
