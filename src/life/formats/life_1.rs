//! Reading Life 1.05 (blocks of rows) and Life 1.06 (a list of coordinates).

use super::notes::{Notes, parse_cell, split_tag};
use super::text::{Body, add_cells, is_comment, is_prose};
use crate::life::model::{Cell, Located, Run};
use crate::{Refusal, refuse};

const DEAD: char = '.';
const ALIVE: &str = "*OoXx";

/// Life 1.05.
pub fn read_blocks(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut builder = body.builder();
    let (mut cursor, mut has_rows) = (Cell::ORIGIN, false);
    body.read(|line| {
        match line.strip_prefix('#').map(|comment| (comment, split_tag(comment))) {
            Some((_, (Some('P'), ""))) => cursor = Cell::ORIGIN,
            Some((_, (Some('P'), position))) => cursor = parse_cell(position)?,
            Some((comment, _)) => read_comment(comment, notes)?,
            None if is_comment(line) || is_prose(line) && !line.starts_with([DEAD, '*']) => {
                notes.add_line(line)
            }
            None => {
                if let Some(letter) = line.chars().find(|&c| c != DEAD && !ALIVE.contains(c)) {
                    refuse!("a row of Life 1.05 may hold only . and *, not {letter:?}");
                }
                add_cells(&mut builder, cursor, line.chars().map(|letter| letter != DEAD))?;
                cursor.y += 1;
                has_rows = true;
            }
        }
        Ok(())
    })?;
    if !has_rows {
        refuse!("this is not a whole Life 1.05 pattern: it has no rows of cells");
    }
    notes.position = Some(Cell::ORIGIN);
    builder.finish()
}

/// Life 1.06.
pub fn read_coordinates(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut builder = body.builder();
    body.read(|line| match line.strip_prefix('#') {
        Some(comment) => read_comment(comment, notes),
        None => builder.add_run(Run { start: parse_cell(line)?, length: 1 }),
    })?;
    notes.position = Some(Cell::ORIGIN);
    builder.finish()
}

fn read_comment(comment: &str, notes: &mut Notes) -> Result<(), Refusal> {
    match split_tag(comment) {
        // Alone, `#N` asks for the normal rule.
        (Some('N'), "") => notes.set_rule("Life")?,
        (Some('R'), rule) => notes.set_rule(rule)?,
        _ => notes.add_tagged(comment),
    }
    Ok(())
}
