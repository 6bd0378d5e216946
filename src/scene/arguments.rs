//! A scene's flags, and what the user gave for them.

use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::model::words::Words;
use crate::model::{Refusal, excerpt};

/// One flag of a scene's subcommand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag {
    pub(crate) name: &'static str,
    pub(crate) value_name: Option<&'static str>,
    pub(crate) help: &'static str,
}

impl Flag {
    /// `--name VALUE_NAME`.
    pub const fn new(name: &'static str, value_name: &'static str, help: &'static str) -> Self {
        Self { name, value_name: Some(value_name), help }
    }

    /// `--name`, which takes no value.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value_name: None, help }
    }
}

/// What a scene is launched with.
#[derive(Default)]
pub struct Arguments<'a> {
    pub(crate) given: Vec<(Flag, String)>,
    pub(crate) file: Option<&'a mut dyn Read>,
    pub(crate) most_bytes: Option<usize>,
    pub(crate) is_headless: bool,
    /// Whether a flag's value was refused, which has an exit status of its own.
    pub(crate) is_misused: bool,
}

impl<'a> Arguments<'a> {
    /// The file to open, if there is one.
    pub fn file(&mut self) -> Option<&'a mut dyn Read> {
        self.file.take()
    }

    /// For a preview: a file that would take more memory than this should be refused at once.
    pub fn most_bytes(&self) -> Option<usize> {
        self.most_bytes
    }

    /// Whether there will be no window.
    pub fn is_headless(&self) -> bool {
        self.is_headless
    }

    /// Whether `flag` was given.
    pub fn has(&self, flag: Flag) -> bool {
        self.given.iter().any(|(given, _)| *given == flag)
    }

    /// The value of `flag` as `parse` reads it, if it was given.
    pub fn value<T>(
        &mut self,
        flag: Flag,
        parse: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Refusal> {
        let Some((_, text)) = self.given.iter().find(|(given, _)| *given == flag) else {
            return Ok(None);
        };
        parse(text).map(Some).map_err(|refusal| {
            self.is_misused = true;
            let (name, value_name) = (flag.name, flag.value_name.unwrap_or_default());
            refusal
                .at(format_args!("invalid value '{}' for '--{name} <{value_name}>'", excerpt(text)))
        })
    }

    /// The value of `flag` as a whole number within `range`.
    pub fn integer<T>(&mut self, flag: Flag, range: RangeInclusive<T>) -> Result<Option<T>, Refusal>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.value(flag, |text| Words::whole(text, |words| words.integer("it", range)))
    }

    /// The one of `choices` that `flag` names.
    pub fn choice<T: Copy + Display>(
        &mut self,
        flag: Flag,
        choices: &[T],
    ) -> Result<Option<T>, Refusal> {
        self.value(flag, |text| Words::whole(text, |words| words.choice("it", choices)))
    }
}
