//! The comments of a pattern file, which travel with its cells and are written out again.

use std::fmt::{self, Display, Write};

use crate::{Refusal, excerpt, refuse};

/// What a comment is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Name,
    Author,
    Remark,
}

/// For each topic, the letter that follows `#` in an RLE file.
const LETTERS: [(Topic, &str); 3] =
    [(Topic::Name, "N"), (Topic::Author, "O"), (Topic::Remark, "C")];

/// One line of comment. It displays as one word without `#`, such as `N:Gosper_gun`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub(crate) topic: Topic,
    text: String,
}

impl Comment {
    /// Whatever might end a line becomes a space, so that no comment can turn into cells.
    pub(crate) fn new(topic: Topic, text: &str) -> Self {
        let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        Self { topic, text: text.replace(breaks_line, " ").trim_end().to_owned() }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Reads what [`Display`] wrote.
    pub(super) fn parse(word: &str) -> Result<Self, Refusal> {
        let comment = word.split_once(':').and_then(|(letter, escaped)| {
            let (topic, _) = LETTERS.into_iter().find(|it| it.1.eq_ignore_ascii_case(letter))?;
            Some(Self::new(topic, &unescape(escaped)?))
        });
        match comment {
            Some(comment) => Ok(comment),
            None => refuse!("a comment must look like C:some_text, not {}", excerpt(word)),
        }
    }
}

impl Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", LETTERS[self.topic as usize].1)?;
        self.text.chars().try_for_each(|c| match c {
            ' ' => f.write_char('_'),
            _ if c.is_whitespace() || "_#%".contains(c) => write!(f, "%{:X};", u32::from(c)),
            _ => f.write_char(c),
        })
    }
}

/// `_` is a space, and `%23;` is the character with that hexadecimal number.
fn unescape(escaped: &str) -> Option<String> {
    let spaced = escaped.replace('_', " ");
    let mut pieces = spaced.split('%');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (number, rest) = piece.split_once(';')?;
        text.push(char::from_u32(u32::from_str_radix(number, 16).ok()?)?);
        text.push_str(rest);
    }
    Some(text)
}
