//! What a file says beside its cells: rule, board, position, day and comments.

use super::text::{after, before, values};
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
    /// A rule that the prose speaks of, which counts only if the file sets none.
    mentioned_rule: Option<String>,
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

    /// Keeps a trimmed line that is not cells, with whatever mark of a comment it has.
    pub fn add_line(&mut self, line: &str) {
        match line.strip_prefix('#') {
            Some(comment) => self.add_tagged(comment),
            None => {
                self.add_remark(line.strip_prefix('!').or(line.strip_prefix("//")).unwrap_or(line))
            }
        }
    }

    /// The same for a format that has no place for a rule, where the words may give one.
    pub fn add_prose(&mut self, line: &str) {
        self.add_line(line);
        // Plaintext's own comments are only ever text.
        if !line.starts_with('!') {
            self.look_for_rule(line);
        }
    }

    /// Notes the rule of a line that is `B36/S23`, or that holds `rule: 23/36`.
    pub fn look_for_rule(&mut self, line: &str) {
        let labelled = line.match_indices(['r', 'R']).find_map(|(at, _)| {
            after(&line[at..], "rule")?.trim_start_matches(['s', '"', ' ']).strip_prefix([':', '='])
        });
        let bare = line.trim_start_matches(['#', '/', ' ']);
        let first_word = bare.split(' ').next().unwrap_or_default();
        let is_bare = bare.starts_with(['B', 'b'])
            && is_like_rule(first_word)
            && (first_word == bare || first_word.contains('/'));
        if let Some(words) = labelled.or(is_bare.then_some(bare)).filter(|it| !it.trim().is_empty())
        {
            self.mentioned_rule = Some(leading_rule(words));
        }
    }

    /// Falls back on a rule that the prose gave. Other words after `rule:` may be mere prose.
    pub fn adopt_mentioned_rule(&mut self) -> Result<(), Refusal> {
        let Some(rule) = self.mentioned_rule.take().filter(|_| self.rule.is_none()) else {
            return Ok(());
        };
        if is_like_rule(&rule) || rule.parse::<Rule>().is_ok() {
            return self.set_rule(&rule);
        }
        self.warn(format!("{} is not a rule that is known here, and was ignored", excerpt(&rule)));
        Ok(())
    }

    pub fn warn(&mut self, warning: String) {
        self.warning.get_or_insert(warning);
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
        let unmarked =
            ["History", "Super"].into_iter().find_map(|mark| match before(rule.trim(), mark)? {
                "" => Some(Rule::LIFE),
                rule => rule.parse().ok(),
            });
        self.states = if unmarked.is_some() { States::Marked } else { States::Two };
        self.rule = Some(unmarked.map_or_else(|| rule.parse(), Ok)?);
        self.board = match suffix.trim() {
            "" => None,
            suffix => board(suffix).map_err(|e| e.at(format!("grid :{}", excerpt(suffix))))?,
        };
        Ok(())
    }
}

/// The rule that `text` starts with: a name of several words, or halves such as `B3, S23`.
fn leading_rule(text: &str) -> String {
    const LONGEST_NAME: usize = 4;
    let trimmed = |text: &str| text.trim_matches(['"', ',', '.', ')']).to_owned();
    let text = text.replace(" /", "/");
    let words: Vec<&str> = text.split_whitespace().take(LONGEST_NAME).collect();
    let mut names = (2..=words.len()).rev().map(|count| trimmed(&words[..count].join(" ")));
    let is_name = |name: &String| {
        !name.contains(|c: char| c.is_ascii_digit() || c == '/') && name.parse::<Rule>().is_ok()
    };
    let is_half = |word: &str| {
        let digits = word.strip_prefix(['B', 'b', 'S', 's']).unwrap_or(word);
        digits.starts_with(|c: char| c.is_ascii_digit())
    };
    match words[..] {
        [first, second, ..] if is_half(first) && is_half(second) => {
            let first = first.trim_end_matches(',');
            match first.strip_suffix('/') {
                Some(half) => trimmed(&format!("{half}/{second}")),
                None if first.contains('/') || second.starts_with(|c: char| c.is_ascii_digit()) => {
                    trimmed(first)
                }
                None => trimmed(&format!("{first}/{second}")),
            }
        }
        _ => names.find(is_name).unwrap_or_else(|| trimmed(words.first().unwrap_or(&""))),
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

/// Reads two coordinates and nothing more, as in `3 -4`, `3,-4` or `(3, -4)`.
pub fn parse_cell(text: &str) -> Result<Cell, Refusal> {
    let mut values = values(text.trim_matches(['(', ')', '[', ']', ',', ' ']));
    let mut next = || Words::new(values.next().unwrap_or_default());
    let mut coordinate = |name| next().integer(name, -MAX_COORDINATE..=MAX_COORDINATE);
    let cell = Cell { x: coordinate("x")?, y: coordinate("y")? };
    next().finish().map(|()| cell)
}

fn is_like_rule(word: &str) -> bool {
    word.contains('/') && word.contains(|c: char| c.is_ascii_digit())
}

/// The board of a grid such as `T8,6`. One without bounds either way is the open plane.
fn board(suffix: &str) -> Result<Option<Board>, Refusal> {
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
    if [width, height].iter().all(|side| side.trim().parse() == Ok(0)) {
        return Ok(None);
    }
    let size = Size { width: side("the width", width)?, height: side("the height", height)? };
    Ok(Some(Board { size, edges }))
}
