//! Reading plaintext (`.cells`) files, whose rows are pictures such as `.O.`.

use super::body::Body;
use super::notes::Notes;
use crate::life::model::{Cell, Located, PatternBuilder, Run, Size};
use crate::{Refusal, refuse};

const DEAD: char = '.';
const ALIVE: [char; 3] = ['O', 'o', '*'];

/// Whether a trimmed line holds only cells.
pub fn is_row(line: &str) -> bool {
    stray_letter(line).is_none()
}

fn stray_letter(row: &str) -> Option<char> {
    row.chars().find(|letter| *letter != DEAD && !ALIVE.contains(letter))
}

/// Adds the live cells of a row whose first cell is `first`.
pub fn add_row(builder: &mut PatternBuilder, first: Cell, row: &str) -> Result<(), Refusal> {
    if let Some(letter) = stray_letter(row) {
        refuse!("a row of cells may hold only . O o and *, not {letter:?}");
    }
    let mut start = first;
    for alive in row.split(DEAD) {
        let run = Run { start, length: alive.len() as i64 };
        if run.length > 0 {
            builder.add_run(run)?;
        }
        start = run.end() + Cell { x: 1, y: 0 };
    }
    Ok(())
}

pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut builder = body.builder();
    let (mut y, mut width, mut height) = (0, 0, 0);
    // Rows may be indented, but all alike: elsewhere a space might be meant as a dead cell.
    let mut indent = None;
    for line in body.lines() {
        let trimmed = line.text.trim();
        if let Some(comment) = trimmed.strip_prefix(['!', '#']) {
            if trimmed.starts_with('!') {
                notes.add_remark(comment)
            } else {
                notes.add_tagged(comment)
            }
            // Blank lines above or among the opening comments are not rows.
            y = if height == 0 { 0 } else { y };
            continue;
        }
        if !trimmed.is_empty() {
            let own_indent = line.text.trim_end().strip_suffix(trimmed);
            if *indent.get_or_insert(own_indent) != own_indent {
                return Err(line.blame(Refusal::new("the rows of cells are not indented alike")));
            }
            add_row(&mut builder, Cell { x: 0, y }, trimmed).map_err(|e| line.blame(e))?;
            (width, height) = (width.max(trimmed.len() as i64), y + 1);
        }
        y += 1;
    }
    notes.claimed_size = Size::checked(width, height);
    builder.finish()
}
