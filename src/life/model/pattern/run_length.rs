//! The body of an RLE file, such as `bo$2bo$3o!`. Commands carry their cells in it too.

use std::fmt::{self, Write};

use super::read::Run;
use super::{Pattern, PatternBuilder};
use crate::life::model::geometry::Cell;
use crate::life::model::tile::{SIDE, within_tile};
use crate::{Refusal, refuse};

/// Writes the cells of `pattern`, from its own top left, in lines of at most `line_length`.
pub fn encode(pattern: &Pattern, line_length: usize, out: &mut dyn Write) -> fmt::Result {
    let top_left = pattern.top_left();
    let mut room = line_length;
    let mut put = |count: i64, letter: char| {
        let Some(more_digits) = count.checked_ilog10() else { return Ok(()) };
        let length = if count == 1 { 1 } else { more_digits as usize + 2 };
        if length > room {
            out.write_char('\n')?;
            room = line_length;
        }
        room -= length;
        if count == 1 { out.write_char(letter) } else { write!(out, "{count}{letter}") }
    };
    let mut cursor = top_left;
    pattern.try_for_each_run(|run| {
        if run.start.y > cursor.y {
            put(run.start.y - cursor.y, '$')?;
            cursor.x = top_left.x;
        }
        put(run.start.x - cursor.x, 'b')?;
        cursor = run.end();
        put(run.length, 'o')
    })?;
    put(1, '!')
}

/// Which letters a body may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum States {
    #[default]
    Two,
    /// LifeHistory and LifeSuper, whose odd states are alive and whose even ones are marks.
    Marked,
}

/// What one byte does to a row. `3o` moves on by two columns for the count and one for the letter.
#[derive(Clone, Copy)]
struct Effect {
    columns: u8,
    is_count: u8,
    is_alive: u8,
}

/// The effect of each byte. Any byte other than `1` to `9`, `b` and `o` moves past the end of the
/// word.
const EFFECTS: [Effect; 256] = {
    let mut effects = [Effect { columns: SIDE as u8, is_count: 0, is_alive: 0 }; 256];
    effects[b'b' as usize] = Effect { columns: 1, is_count: 0, is_alive: 0 };
    effects[b'o' as usize] = Effect { columns: 1, is_count: 0, is_alive: 1 };
    let mut columns = 0;
    while columns < 9 {
        effects[(b'1' + columns) as usize] = Effect { columns, is_count: 1, is_alive: 0 };
        columns += 1;
    }
    effects
};

/// Reads a body piece by piece. A piece may end anywhere, even inside a count.
#[derive(Default)]
pub struct Decoder {
    states: States,
    builder: PatternBuilder,
    cursor: Cell,
    /// The live cells so far of the tile row that the cursor is in.
    word: u64,
    count: Option<i64>,
    /// The first of a marked state's two letters.
    prefix: Option<char>,
    has_ended: bool,
}

impl Decoder {
    pub fn new(states: States, builder: PatternBuilder) -> Self {
        Self { states, builder, ..Self::default() }
    }

    /// Whether the closing `!` has been read.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// How many rows have been begun. A last `$` begins none.
    pub fn rows(&self) -> i64 {
        self.cursor.y.saturating_add((self.cursor.x > 0).into())
    }

    pub fn feed(&mut self, text: &str) -> Result<(), Refusal> {
        let mut rest = text;
        while !self.has_ended {
            let mut letters = rest[self.read_short_runs(rest.as_bytes())..].chars();
            match letters.next() {
                Some(letter) if letter.is_whitespace() => {}
                Some(letter) => self.read(letter)?,
                None => break,
            }
            rest = letters.as_str();
        }
        Ok(())
    }

    /// Reads as much of `bytes` as is runs of `b` and `o` within the current word, and returns
    /// how much that was. It does what `read` would, but with no branch on which letter comes next,
    /// which in a soup no processor can guess.
    fn read_short_runs(&mut self, bytes: &[u8]) -> usize {
        if self.prefix.is_some() || self.count.is_some() {
            return 0;
        }
        let first_column = within_tile(self.cursor.x);
        let (mut column, mut word, mut read) = (first_column, self.word, 0);
        // The cells whose letter has been read, and whether the last byte was a count.
        let (mut settled, mut was_count) = ((1 << column) - 1, 0);
        for &byte in bytes {
            let Effect { columns, is_count, is_alive } = EFFECTS[usize::from(byte)];
            // A count of two digits ends the loop too.
            column += usize::from(columns) + SIDE * usize::from(is_count & was_count);
            if column >= SIDE {
                break;
            }
            let run = ((1 << column) - 1) & !settled;
            word |= run & u64::from(is_alive).wrapping_neg();
            settled |= run & u64::from(is_count).wrapping_sub(1);
            (was_count, read) = (is_count, read + 1);
        }
        self.cursor.x =
            self.cursor.x.saturating_add(settled.trailing_ones() as i64 - first_column as i64);
        self.word = word;
        read - usize::from(was_count)
    }

    pub fn finish(mut self) -> Result<Pattern, Refusal> {
        if !self.has_ended {
            self.read('!')?;
        }
        Ok(self.builder.finish())
    }

    fn read(&mut self, letter: char) -> Result<(), Refusal> {
        let is_marked = self.states == States::Marked;
        match (self.prefix.take(), letter) {
            (None, _) => {}
            // A prefix adds a multiple of 24, so the second letter alone says odd or even.
            (Some(_), 'A'..='X') => return self.advance(is_odd_state(letter)),
            (Some('x' | 'y'), _) => self.advance(true)?,
            (Some(prefix), _) => refuse!("unknown letter in RLE: {prefix}"),
        }
        match letter {
            '0'..='9' => {
                let digit = i64::from(letter as u8 - b'0');
                self.count = Some(self.count.unwrap_or(0).saturating_mul(10).saturating_add(digit));
            }
            'p'..='y' if is_marked => self.prefix = Some(letter),
            'b' | '.' => self.advance(false)?,
            'o' | 'A' | 'x' | 'y' | 'z' => self.advance(true)?,
            'F' if is_marked => {
                refuse!("state 6 (F), which kills its neighbours, is not supported")
            }
            'B'..='X' if is_marked => self.advance(is_odd_state(letter))?,
            'B'..='X' => refuse!("the letter {letter} is a state that a two-state rule lacks"),
            '$' => {
                let rows = self.take_count()?;
                self.flush()?;
                self.cursor = Cell { x: 0, y: self.cursor.y.saturating_add(rows) };
            }
            '!' if self.count.is_some() => refuse!("the RLE ends with a count but no cell"),
            '!' => {
                self.flush()?;
                self.has_ended = true;
            }
            _ => refuse!("unknown letter in RLE: {letter}"),
        }
        Ok(())
    }

    fn take_count(&mut self) -> Result<i64, Refusal> {
        match self.count.take() {
            Some(0) => refuse!("a run count in RLE must not be 0"),
            count => Ok(count.unwrap_or(1)),
        }
    }

    fn advance(&mut self, is_alive: bool) -> Result<(), Refusal> {
        let run = Run { start: self.cursor, length: self.take_count()? };
        let column = within_tile(run.start.x);
        if run.length < SIDE as i64 {
            let cells =
                u128::from((u64::from(is_alive) << run.length) - u64::from(is_alive)) << column;
            self.word |= cells as u64;
            if column + run.length as usize >= SIDE {
                self.flush()?;
                self.word = (cells >> SIDE) as u64;
            }
        } else {
            self.flush()?;
            if is_alive {
                self.builder.add_run(run)?;
            }
        }
        self.cursor = run.end();
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Refusal> {
        let first = self.cursor - Cell { x: within_tile(self.cursor.x) as i64, y: 0 };
        self.builder.add_word(first, std::mem::take(&mut self.word))
    }
}

/// `A` is state 1.
fn is_odd_state(letter: char) -> bool {
    (letter as u8 - b'A').is_multiple_of(2)
}
