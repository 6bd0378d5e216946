//! Reading macrocell files, which hold a quadtree whose equal squares are shared.

use super::notes::{Notes, split_tag};
use super::text::Body;
use crate::life::model::{Cell, Located, NodeListReader};
use crate::{Refusal, refuse};

/// Where the root's centre is. Golly's rows run upwards inside, which leaves it one row down.
pub const CENTER: Cell = Cell { x: 0, y: 1 };

/// The time that this takes depends on the size of the file, and not on the number of cells.
pub fn read(body: Body<'_>, notes: &mut Notes) -> Result<Located, Refusal> {
    let mut reader = NodeListReader::within(body.most_bytes);
    body.read(|line| {
        match line.strip_prefix('#').map(|comment| (comment, split_tag(comment))) {
            Some((_, (Some('R'), rule))) => notes.set_rule(rule)?,
            Some((_, (Some('G'), day))) => notes.set_day(day)?,
            Some((comment, _)) if comment.starts_with("FRAME") => {
                refuse!("macrocell timelines are not supported")
            }
            Some((comment, _)) => notes.add_tagged(comment),
            None => reader.read_line(line)?,
        }
        Ok(())
    })?;
    notes.position = Some(CENTER);
    Ok(reader.finish()?.located())
}
