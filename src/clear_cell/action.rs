//! What the game's keys and buttons ask for.

use super::settings::Mode;
use crate::ui::{Dialog, MainKey};
use crate::{Binding, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Cursor(Key),
    Clear,
    Hint,
    Finish,
    /// Takes back one click of Par.
    TakeBack,
    /// Goes on to Par's next board.
    NextBoard,
    NewGame,
    Retry,
    Daily,
    Mode(Mode),
    NextMode,
    /// Puts the caret in a field of the board's dialog.
    Type(usize),
    Toggle(Dialog),
    /// Replays the game at this place on the list.
    Watch(usize),
}

pub const GAMES: Dialog = Dialog("games");
pub const BOARD: Dialog = Dialog("board");
pub const SCORES: Dialog = Dialog("scores");

pub const SIZE_FIELD: usize = 0;
pub const SEED_FIELD: usize = 1;

const fn cursor(keys: &'static [Key]) -> Binding<Action> {
    Binding::new(keys, "Move the cursor", Action::Cursor(keys[0])).repeating()
}

pub const BINDINGS: &[Binding<Action>] = &[
    cursor(&[Key::Left]),
    cursor(&[Key::Right]),
    cursor(&[Key::Up]),
    cursor(&[Key::Down]),
    Binding::new(&[Key::Enter], "Clear at the cursor", Action::Clear),
    Binding::new(&[Key::Char('h')], "Hint", Action::Hint),
    Binding::new(&[Key::Char('u')], "Par: undo a click", Action::TakeBack).repeating(),
    Binding::new(&[Key::Char('f')], "Finish, keep the score", Action::Finish),
    Binding::new(&[Key::Char('n')], "New game", Action::NewGame),
    Binding::new(&[Key::Char('r')], "Retry the same board", Action::Retry),
    Binding::new(&[Key::Char('d')], "The daily game", Action::Daily),
    Binding::new(&[Key::Char('g')], "Other games", Action::Toggle(GAMES)),
    Binding::new(&[Key::Char('m')], "Next mode", Action::NextMode),
    Binding::new(&[Key::Char('b')], "Type a size, a seed", Action::Type(SIZE_FIELD)),
    Binding::new(&[Key::Char('t')], "Type a size, a seed", Action::Type(SEED_FIELD)),
    Binding::new(&[Key::Char('s')], "Best scores", Action::Toggle(SCORES)),
];

pub const MAIN_KEYS: &[MainKey] = &[
    MainKey::mouse("Click", "Clear cells"),
    MainKey::new(&[Key::Enter], "Clear at the cursor"),
    MainKey::new(&[Key::Char('h')], "Hint"),
    MainKey::new(&[Key::Char('n')], "New game"),
    MainKey::new(&[Key::Char('g')], "Other games"),
    MainKey::new(&[Key::Char(' ')], "Pause"),
];
