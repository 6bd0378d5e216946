//! What a file says beside its cells: rule, board, position, day and comments.

use super::text::{after, before, tag, words};
use crate::life::model::run_length::States;
use crate::life::model::{Cell, Comment, Edges, MAX_COORDINATE, MAX_DAY, Rule, Size, Topic};
use crate::{Line, Refusal, Words, excerpt, refuse};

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
    /// The width and height that the file claims, which are often wrong and so never clip.
    pub claimed_size: Option<Cell>,
    pub day: u64,
    pub comments: Vec<Comment>,
    /// What was guessed, or is amiss, in a file that can be read all the same.
    pub warnings: Vec<String>,
    /// A rule that the prose speaks of, which counts only if the file sets none.
    mentioned_rule: Option<String>,
    comment_bytes: usize,
}

impl Notes {
    /// Keeps a trimmed line that is not cells, with whatever mark of a comment it has. `Name:` and
    /// `Author:` are how plaintext marks those.
    pub fn add_comment(&mut self, line: &str) {
        let unmarked = ["#", "!", "//"].iter().find_map(|mark| line.strip_prefix(mark));
        let (letter, text) = match tag(line) {
            Some(tagged @ ('N' | 'O' | 'C' | 'D', _)) => tagged,
            _ => ('C', unmarked.unwrap_or(line)),
        };
        let labelled = |label| after(text.trim_start(), label);
        let (topic, text) = match (letter, labelled("Name:"), labelled("Author:")) {
            ('N', ..) => (Topic::Name, text),
            ('O', ..) => (Topic::Author, text),
            (_, Some(name), _) => (Topic::Name, name),
            (_, _, Some(author)) => (Topic::Author, author),
            _ => (Topic::Remark, text),
        };
        self.comment_bytes += size_of::<Comment>() + text.len();
        if self.comment_bytes <= MAX_COMMENT_BYTES {
            self.comments.push(Comment::new(topic, text.strip_prefix(' ').unwrap_or(text)));
        }
    }

    /// As [`add_comment`](Self::add_comment), for a format that has no place for a rule but its prose.
    pub fn add_prose(&mut self, line: &str) {
        self.add_comment(line);
        // Plaintext's own comments often speak of other rules, so only `!Rule:` counts there.
        if line.strip_prefix('!').is_none_or(|text| after(text.trim_start(), "rule").is_some()) {
            self.look_for_rule(line);
        }
    }

    /// Notes the rule of a line that starts like `B36/S23`, or that holds `rule: 23/36`.
    pub fn look_for_rule(&mut self, line: &str) {
        let labelled = line.match_indices(['r', 'R']).find_map(|(at, _)| {
            after(&line[at..], "rule")?.trim_start_matches(['s', '"', ' ']).strip_prefix([':', '='])
        });
        let bare = line.trim_start_matches(['#', '/', ' ']);
        let is_bare =
            bare.starts_with(['B', 'b']) && bare.split(' ').next().is_some_and(is_like_rule);
        if let Some(text) = labelled.or(is_bare.then_some(bare)) {
            self.mentioned_rule = leading_rule(text).or(self.mentioned_rule.take());
        }
    }

    /// Falls back on the rule that the prose gave, if the file sets none.
    pub fn adopt_mentioned_rule(&mut self) -> Result<(), Refusal> {
        let (None, Some(text)) = (self.rule, self.mentioned_rule.take()) else { return Ok(()) };
        if !is_like_rule(&text) && text.parse::<Rule>().is_err() {
            self.warn(format!("{} is not a known rule, and was ignored", excerpt(&text)));
            return Ok(());
        }
        self.set_rule(&text)?;
        if let Some(rule) = self.rule.filter(|&rule| rule != Rule::LIFE) {
            self.warn(format!("the rule {rule} was taken from the text beside the cells"));
        }
        Ok(())
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Only the first such line is named, as a file may have any number.
    pub fn warn_of_skipped(&mut self, line: Line<'_>) {
        const SKIPPED: &str = "was skipped, but may have been meant as cells";
        if !self.warnings.iter().any(|warning| warning.ends_with(SKIPPED)) {
            self.warn(format!("line {} {SKIPPED}", line.number));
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
        let digits = after(rule.trim(), "MAP").unwrap_or_default().trim_end_matches('=');
        if digits.len() == 22 && self.rule.is_some_and(is_swapped_in_golly) {
            self.warn("Golly's QuickLife and HashLife read this hexagonal MAP rule differently");
        }
        self.board = match suffix.trim() {
            "" => None,
            suffix => board(suffix).map_err(|e| e.at(format!("grid :{}", excerpt(suffix))))?,
        };
        Ok(())
    }
}

/// The rule that `text` starts with: one word such as `B3/S23`, or several such as `B3, S23` or
/// `Day & Night`. If none is a rule, it is the first word.
fn leading_rule(text: &str) -> Option<String> {
    const LONGEST_NAME: usize = 4;
    let text = text.replace(" /", "/").replace("/ ", "/");
    let trimmed = text.split_whitespace().map(|word| word.trim_matches(['"', ',', '.', ')']));
    let words: Vec<&str> = trimmed.take(LONGEST_NAME).collect();
    let most = if words.first()?.contains('/') { 1 } else { words.len() };
    let mut longest_first = (1..=most).rev().map(|count| words[..count].join(" "));
    Some(longest_first.find(|text| text.parse::<Rule>().is_ok()).unwrap_or(words[0].to_owned()))
}

/// Whether Golly's QuickLife takes `rule` for another, if it is given as a MAP of 22 digits. It swaps
/// the north with the north-west, and the south with the south-east.
fn is_swapped_in_golly(rule: Rule) -> bool {
    let swapped = |cells: u16| {
        cells & 0b001_111_100 | (cells & 0b100_000_010) >> 1 | (cells & 0b010_000_001) << 1
    };
    (0..512).any(|cells| rule.outcome(cells) != rule.outcome(swapped(cells)))
}

/// Reads two coordinates and nothing more, as in `3 -4`, `3,-4` or `(3, -4)`.
pub fn parse_cell(text: &str) -> Result<Cell, Refusal> {
    let mut values = words(text.trim_matches(['(', ')', '[', ']', ',', ' ']));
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
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    let side = |name, text| Words::whole(text, |words| words.integer(name, 1..=Size::MAX_SIDE));
    match [width, height].map(|side| side.trim().parse() == Ok(0)) {
        _ if sides.contains(['+', '-']) => refuse!("shifted tori are not supported"),
        [true, true] => return Ok(None),
        [false, false] => {}
        _ => refuse!("a size of 0, which leaves one axis open (a tube or strip), is not supported"),
    }
    let size = Size { width: side("the width", width)?, height: side("the height", height)? };
    Ok(Some(Board { size, edges }))
}
