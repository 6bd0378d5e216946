//! Reading Life 1.05 (blocks of rows) and Life 1.06 (a list of coordinates).

use super::notes::{Notes, parse_cell};
use super::text::{Body, add_cells, is_comment, is_prose, tag};
use crate::life::model::{Cell, Located, Run};
use crate::{Refusal, refuse};

const DEAD: char = '.';
const ALIVE: &str = "*OoXx";

/// Life 1.05.
pub fn read_blocks(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut builder = body.builder();
    let (mut cursor, mut has_rows) = (Cell::ORIGIN, false);
    body.read(|line| {
        match tag(line) {
            Some(('P', "")) => cursor = Cell::ORIGIN,
            Some(('P', position)) => cursor = parse_cell(position)?,
            _ if is_comment(line) || is_prose(line) && !line.starts_with([DEAD, '*']) => {
                read_comment(line, notes)?
            }
            _ => {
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
    body.read(|line| match line.starts_with('#') {
        true => read_comment(line, notes),
        false => builder.add_run(Run { start: parse_cell(line)?, length: 1 }),
    })?;
    notes.position = Some(Cell::ORIGIN);
    builder.finish()
}

fn read_comment(line: &str, notes: &mut Notes) -> Result<(), Refusal> {
    match tag(line) {
        // Alone, `#N` asks for the normal rule.
        Some(('N', "")) => notes.set_rule("Life")?,
        Some(('R', rule)) => notes.set_rule(rule)?,
        _ => notes.add_comment(line),
    }
    Ok(())
}
