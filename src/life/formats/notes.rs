//! What a file says beside its cells: rule, board, position, day and comments.

use super::text::after;
use crate::life::model::run_length::States;
use crate::life::model::{Cell, Comment, Edges, MAX_COORDINATE, MAX_DAY, Rule, Size, Topic};
use crate::{Refusal, Words, excerpt, refuse};

/// Comments past this much are dropped, as every recording of the scene would carry them.
const MAX_COMMENT_BYTES: usize = 1 << 20;

/// A board that a rule's suffix asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    pub edges: Edges,
}

#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub rule: Option<Rule>,
    pub states: States,
    pub board: Option<Board>,
    /// Where the file's first cell is, if it says so.
    pub position: Option<Cell>,
    /// The size that the file claims, which serves only to centre it on a board.
    pub claimed_size: Option<Size>,
    pub day: u64,
    pub comments: Vec<Comment>,
    /// What is amiss with a file that can be read all the same.
    pub warning: Option<String>,
    comment_bytes: usize,
}

impl Notes {
    /// Keeps the text of a comment. `Name:` and `Author:` are how plaintext marks those.
    pub fn add_remark(&mut self, text: &str) {
        match (after(text.trim_start(), "Name:"), after(text.trim_start(), "Author:")) {
            (Some(name), _) => self.add_comment(Topic::Name, name),
            (_, Some(author)) => self.add_comment(Topic::Author, author),
            _ => self.add_comment(Topic::Remark, text),
        }
    }

    /// Keeps a comment line, given without its `#`.
    pub fn add_tagged(&mut self, line: &str) {
        match split_tag(line) {
            (Some('N'), name) => self.add_comment(Topic::Name, name),
            (Some('O'), author) => self.add_comment(Topic::Author, author),
            (Some('C' | 'D'), text) => self.add_remark(text),
            _ => self.add_remark(line),
        }
    }

    fn add_comment(&mut self, topic: Topic, text: &str) {
        self.comment_bytes += size_of::<Comment>() + text.len();
        if self.comment_bytes <= MAX_COMMENT_BYTES {
            self.comments.push(Comment::new(topic, text.strip_prefix(' ').unwrap_or(text)));
        }
    }

    pub fn set_day(&mut self, text: &str) -> Result<(), Refusal> {
        let digits = text.replace(',', "");
        self.day = Words::new(&digits).integer("the generation", 0..=MAX_DAY)?;
        Ok(())
    }

    /// Reads a rule as Golly writes it, such as `B3/S23:T8,6` or `LifeHistory`.
    pub fn set_rule(&mut self, text: &str) -> Result<(), Refusal> {
        let (rule, suffix) = text.split_once(':').unwrap_or((text, ""));
        let unmarked = ["History", "Super"].into_iter().find_map(|mark| {
            let rule = rule.trim_end();
            let (start, end) = rule.split_at_checked(rule.len().checked_sub(mark.len())?)?;
            end.eq_ignore_ascii_case(mark).then(|| start.parse().ok())?
        });
        self.states = if unmarked.is_some() { States::Marked } else { States::Two };
        self.rule = Some(unmarked.map_or_else(|| rule.parse(), Ok)?);
        self.board = match suffix.trim() {
            "" => None,
            suffix => Some(board(suffix).map_err(|e| e.at(format!("grid :{}", excerpt(suffix))))?),
        };
        Ok(())
    }
}

/// Splits `R 23/3` into its letter, in upper case, and the rest. A longer word is no tag.
pub fn split_tag(line: &str) -> (Option<char>, &str) {
    let mut rest = line.chars();
    match rest.next() {
        Some(tag) if !rest.as_str().starts_with(char::is_alphabetic) => {
            (Some(tag.to_ascii_uppercase()), rest.as_str())
        }
        _ => (None, line),
    }
}

/// Reads two coordinates and nothing more.
pub fn parse_cell(text: &str) -> Result<Cell, Refusal> {
    let mut words = Words::new(text);
    let mut coordinate = |name| words.integer(name, -MAX_COORDINATE..=MAX_COORDINATE);
    let cell = Cell { x: coordinate("x")?, y: coordinate("y")? };
    words.finish().map(|()| cell)
}

fn board(suffix: &str) -> Result<Board, Refusal> {
    let mut sides = suffix.chars();
    let edges = match sides.next().map(|letter| letter.to_ascii_uppercase()) {
        Some('P') => Edges::Dead,
        Some('T') => Edges::Wrap,
        Some('K') => refuse!("Klein bottles are not supported"),
        Some('C') => refuse!("cross-surfaces are not supported"),
        Some('S') => refuse!("spheres are not supported"),
        _ => refuse!("not a grid like :P30,20 or :T30,20"),
    };
    let sides = sides.as_str();
    if sides.contains(['+', '-']) {
        refuse!("shifted tori are not supported");
    }
    let side = |name, text: &str| {
        if text.trim().parse() == Ok(0) {
            refuse!("a size of 0, which leaves one axis open (a tube or strip), is not supported");
        }
        let mut words = Words::new(text);
        let side = words.integer(name, 1..=Size::MAX_SIDE)?;
        words.finish().map(|()| side)
    };
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    let size = Size { width: side("the width", width)?, height: side("the height", height)? };
    Ok(Board { size, edges })
}
