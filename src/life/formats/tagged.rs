//! Reading the formats whose `#` lines carry the settings: Life 1.05, Life 1.06, macrocell and MCell.

use super::notes::{Board, Notes, parse_cell};
use super::text::{Body, add_cells, is_comment, is_prose, tag};
use crate::life::model::run_length::{Decoder, States};
use crate::life::model::{Cell, Edges, NodeListReader, Pattern, Run, Size};
use crate::{Refusal, excerpt, refuse};

/// Where a macrocell's root has its centre. Golly's rows run upwards, which leaves it one row down.
pub const MACROCELL_CENTER: Cell = Cell { x: 0, y: 1 };

/// Life 1.05 has blocks of rows, each below a `#P` line with its position.
pub fn read_life_105(body: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    let (mut builder, mut cursor, mut has_rows) = (body.builder(), Cell::ORIGIN, false);
    body.read(|line| {
        let is_text = is_comment(line) || is_prose(line) && !line.starts_with(['.', '*']);
        match (tag(line), line.chars().find(|&letter| !".*OoXx".contains(letter))) {
            (Some(('P', "")), _) => cursor = Cell::ORIGIN,
            (Some(('P', position)), _) => cursor = parse_cell(position)?,
            _ if is_text => read_comment(line, notes)?,
            (_, Some(letter)) => {
                refuse!("a row of Life 1.05 may hold only . and *, not {letter:?}")
            }
            (_, None) => {
                add_cells(&mut builder, cursor, line.chars().map(|letter| letter != '.'))?;
                (cursor.y, has_rows) = (cursor.y + 1, true);
            }
        }
        Ok(())
    })?;
    if !has_rows {
        refuse!("this is not a whole Life 1.05 pattern: it has no rows of cells");
    }
    notes.position = Some(Cell::ORIGIN);
    Ok(builder.finish())
}

/// Life 1.06 has a line for each live cell.
pub fn read_life_106(body: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    let mut builder = body.builder();
    body.read(|line| match line.starts_with('#') {
        true => read_comment(line, notes),
        false => builder.add_run(Run { start: parse_cell(line)?, length: 1 }),
    })?;
    notes.position = Some(Cell::ORIGIN);
    Ok(builder.finish())
}

/// A macrocell file lists a quadtree's distinct squares, so a few lines may hold billions of cells.
pub fn read_macrocell(body: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    let mut reader = NodeListReader::within(body.most_bytes);
    body.read(|line| match tag(line) {
        Some(('G', day)) => notes.set_day(day),
        Some(('N', "")) => Ok(()),
        _ if line.starts_with("#FRAME") => refuse!("macrocell timelines are not supported"),
        _ if line.starts_with('#') => read_comment(line, notes),
        _ => reader.read_line(line),
    })?;
    notes.position = Some(MACROCELL_CENTER);
    reader.finish()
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

/// In MCell every line starts with a keyword, and `#L` lines hold RLE.
pub fn read_mcell(body: Body<'_>, notes: &mut Notes) -> Result<Pattern, Refusal> {
    let mut decoder = Decoder::new(States::Two, body.builder());
    let (mut size, mut edges) = (None::<Size>, Edges::Dead);
    body.read(|line| {
        let (keyword, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let value = value.trim_start();
        match keyword.to_ascii_uppercase().as_str() {
            "#GAME" if value.eq_ignore_ascii_case("Life") => {}
            "#GAME" => refuse!("MCell's {} rules are not supported", excerpt(value)),
            "#RULE" | "#GOLLY" => notes.set_rule(value)?,
            "#BOARD" => size = Some(value.parse()?),
            "#WRAP" => edges = if value == "0" { Edges::Dead } else { Edges::Wrap },
            "#D" | "#N" => notes.add_comment(line),
            "#L" => decoder.feed(value)?,
            // The others set colours and the speed.
            _ if keyword.starts_with('#') => {}
            _ if line.contains('$') => refuse!("cells in an MCell file must follow #L"),
            _ => notes.add_comment(line),
        }
        Ok(())
    })?;
    let found = decoder.finish()?;
    if found.is_empty() {
        refuse!("this is not a whole MCell pattern: it has no live cells");
    } else if let Some(size) = size {
        notes.board = Some(Board { size, edges });
        // In the middle, rounded as Golly does.
        let margin = |side: u32, length: i64| (i64::from(side) - length + 1) / 2;
        let x = margin(size.width, found.width());
        let y = margin(size.height, found.height());
        notes.position = Some(size.centered().top_left() + Cell { x, y });
    }
    Ok(found)
}
