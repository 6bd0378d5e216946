//! Reading macrocell files, which hold a quadtree whose equal squares are shared.

use super::notes::Notes;
use super::text::{Body, tag};
use crate::life::model::{Cell, Located, NodeListReader};
use crate::{Refusal, refuse};

/// Where the root's centre is. Golly's rows run upwards inside, which leaves it one row down.
pub const CENTER: Cell = Cell { x: 0, y: 1 };

/// The time that this takes depends on the size of the file, and not on the number of cells.
pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut reader = NodeListReader::within(body.most_bytes);
    body.read(|line| match tag(line) {
        Some(('R', rule)) => notes.set_rule(rule),
        Some(('G', day)) => notes.set_day(day),
        _ if line.starts_with("#FRAME") => refuse!("macrocell timelines are not supported"),
        _ if line.starts_with('#') => {
            notes.add_comment(line);
            Ok(())
        }
        _ => reader.read_line(line),
    })?;
    notes.position = Some(CENTER);
    Ok(reader.finish()?.located())
}
