//! Reading typed text: its lines, and the arguments of one command.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitWhitespace};

use super::refusal::{Refusal, excerpt};
use crate::refuse;

/// The arguments of one command. Each reader takes the argument's name, for its error message.
#[derive(Clone, Debug)]
pub struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Words<'a> {
    /// Splits `line` at white space.
    pub fn new(line: &'a str) -> Self {
        Self(line.split_whitespace())
    }

    /// Reads all of `text` with `read`, as a flag or a field is read.
    pub fn whole<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut words = Self::new(text);
        let value = read(&mut words)?;
        words.finish().map(|()| value)
    }

    /// Reads a size such as `30x20` with `read`, which finds a word for each side.
    pub fn dimensions<T>(
        text: &str,
        read: impl FnOnce(&mut Words<'_>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        Words::whole(&text.replacen(['x', 'X', '×'], " ", 1), read)
    }

    /// Whether every word has been read.
    pub fn is_empty(&self) -> bool {
        self.0.clone().next().is_none()
    }

    /// The next word, as typed.
    pub fn word(&mut self, name: &str) -> Result<&'a str, Refusal> {
        match self.0.next() {
            Some(word) => Ok(word),
            None => refuse!("{name} is missing"),
        }
    }

    /// The next word as a whole number within `range`.
    pub fn integer<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, Refusal>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.word(name)?;
        match word.parse() {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => refuse!(
                "{name} must be a whole number from {} to {}, not {}",
                range.start(),
                range.end(),
                excerpt(word)
            ),
        }
    }

    /// The next word as a finite number.
    pub fn number(&mut self, name: &str) -> Result<f64, Refusal> {
        let word = self.word(name)?;
        match word.parse::<f64>() {
            Ok(value) if value.is_finite() => Ok(value),
            _ => refuse!("{name} must be a finite number, not {}", excerpt(word)),
        }
    }

    /// The one of `choices` that displays as the next word, in any letter case.
    pub fn choice<T: Copy + Display>(&mut self, name: &str, choices: &[T]) -> Result<T, Refusal> {
        let word = self.word(name)?;
        let names: Vec<String> = choices.iter().map(T::to_string).collect();
        match names.iter().position(|name| name.eq_ignore_ascii_case(word)) {
            Some(index) => Ok(choices[index]),
            None => refuse!("{name} must be one of {}, not {}", names.join(" "), excerpt(word)),
        }
    }

    /// All remaining words, joined by single spaces.
    pub fn rest(&mut self) -> String {
        self.0.by_ref().collect::<Vec<&str>>().join(" ")
    }

    /// Refuses words that are left over.
    pub fn finish(mut self) -> Result<(), Refusal> {
        match self.0.next() {
            Some(word) => refuse!("unexpected word: {}", excerpt(word)),
            None => Ok(()),
        }
    }
}

/// One line of a text, without its ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Counted from 1, as editors do.
    pub number: usize,
    /// What stands on it.
    pub text: &'a str,
}

impl Line<'_> {
    /// Puts this line's number in front of a refusal.
    pub fn blame(&self, refusal: Refusal) -> Refusal {
        refusal.at(format_args!("line {}", self.number))
    }
}

/// The lines of `text`. Unlike `str::lines`, a lone CR ends a line too.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines()
        .flat_map(|line| line.split('\r'))
        .zip(1..)
        .map(|(text, number)| Line { number, text })
}
