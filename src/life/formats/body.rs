//! The part of a file that a format's reader is given.

use super::text::{life_version, untagged};
use crate::life::model::PatternBuilder;
use crate::{Line, Refusal, lines};

/// A file's lines, without what stands above its header or its first cells, comments apart.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub text: &'a str,
    /// The number of the last line that is a title or only names the format.
    pub preamble: usize,
    /// The most memory that the cells may take. The world's own limit holds too.
    pub most_bytes: usize,
}

impl<'a> Body<'a> {
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> {
        let untag = |mut line: Line<'a>| {
            line.text = untagged(line.text);
            line
        };
        lines(self.text).map(untag).filter(move |line| {
            line.number > self.preamble
                || line.text.trim_start().starts_with('#') && life_version(line.text).is_none()
        })
    }

    /// Gives `read` each line that is not blank, trimmed, and names the line that it refuses.
    pub fn read(self, mut read: impl FnMut(&'a str) -> Result<(), Refusal>) -> Result<(), Refusal> {
        self.lines().try_for_each(|line| match line.text.trim() {
            "" => Ok(()),
            text => read(text).map_err(|refusal| line.blame(refusal)),
        })
    }

    /// A builder that keeps to [`most_bytes`](Self::most_bytes).
    pub fn builder(self) -> PatternBuilder {
        PatternBuilder::within(self.most_bytes)
    }
}
