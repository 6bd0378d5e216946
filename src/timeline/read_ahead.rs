//! Commands need not be able to cross threads, so a recording is parsed on the loop's. A line that
//! would hold that up is read beforehand, on the thread that reads the file.

use super::format::{Tally, UNDONE_MARK};
use super::recording::{Parcels, Recording, Statement};
use crate::model::words::{Line, lines};
use crate::model::{Model, Refusal};

const LONG_LINE_BYTES: usize = 1 << 16;

/// A recording's text, of whose long commands only the keywords are left.
pub struct ReadAhead<M: Model> {
    text: String,
    parcels: Parcels<M::Command>,
}

impl<M: Model> ReadAhead<M> {
    pub fn of(whole: String) -> Self {
        let mut parcels = Parcels::new();
        if lines(&whole).all(|line| line.text.len() < LONG_LINE_BYTES) {
            return Self { text: whole, parcels };
        }
        let (mut text, mut tally, mut has_room) = (String::new(), Tally::default(), true);
        for line in lines(&whole) {
            if has_room
                && let Some((stub, command)) = read_long::<M>(line)
                && let Some(parcel) = M::parcel(&command)
            {
                // The parser will go no further than this line.
                has_room = tally.add(M::command_bytes(&command)).is_ok();
                parcels.insert(line.number, parcel);
                text.push_str(&stub);
            } else {
                text.push_str(line.text);
            }
            text.push('\n');
        }
        Self { text, parcels }
    }

    pub fn finish(self) -> Result<Recording<M>, Refusal> {
        Recording::parse_with(&self.text, self.parcels)
    }
}

/// A long line without its arguments, and its command. A faulty one is left for the parser to refuse.
fn read_long<M: Model>(line: Line<'_>) -> Option<(String, M::Command)> {
    if line.text.len() < LONG_LINE_BYTES {
        return None;
    }
    let text = line.text.strip_prefix(UNDONE_MARK).unwrap_or(line.text);
    let margin = line.text.strip_suffix(text.trim_start())?;
    let Statement { keyword, mut words, .. } = Statement::of(Line { text, ..line })?;
    let command = M::parse(&keyword, &mut words).ok()?;
    words.finish().ok()?;
    Some((format!("{margin}{keyword}"), command))
}
