//! What can be done to a tank, as values and as lines of text.

use std::fmt;
use std::ops::RangeInclusive;

use super::collisions::BodySize;
use super::geometry::{MAX_MAGNITUDE, Point};
use crate::{Refusal, Words, excerpt, refuse};

/// The largest crowd.
pub const MAX_CROWD: u32 = 250_000;

const MAX_ID_CHARACTERS: usize = 64;

/// One thing done to a [`Tank`](super::Tank). It displays as its line in a recording.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// `agent TYPE ID X Y` adds something that moves.
    Agent {
        /// Its type name, in any letter case.
        kind: String,
        /// A name that no other object has.
        id: String,
        /// Where it starts.
        location: Point,
    },
    /// `structure TYPE ID X Y` adds something that stays put.
    Structure {
        /// Its type name, in any letter case.
        kind: String,
        /// A name that no other object has.
        id: String,
        /// Where it stands.
        location: Point,
    },
    /// `move ID X Y SPEED` orders an agent somewhere.
    Move {
        /// The agent.
        id: String,
        /// Where to go.
        destination: Point,
        /// Units a tick.
        speed: f64,
    },
    /// `remove ID` takes an object out.
    Remove {
        /// The agent or structure.
        id: String,
    },
    /// `collisions on|off` says whether objects meet and keep out of each other.
    Collisions(bool),
    /// `crowd N` adds wandering lobsters `w1` to `wN`, sizes the home area for them and turns
    /// collisions on.
    Crowd(u32),
    /// `swarm N` adds wandering lobsters on free spots, under the first free names like `w1`. The
    /// home area grows until there is room for everyone.
    Swarm(u32),
    /// `bodies WIDTH` makes every body that wide, from 64 to 256. With collisions on, no agent then
    /// jumps over anything, however fast it is.
    Bodies(u32),
    /// `put ID X Y` picks an object up and sets it down.
    Put {
        /// The agent or structure.
        id: String,
        /// Its new place.
        location: Point,
    },
    /// `feed X Y` drops food.
    Feed(Point),
    /// `lagoon` gives the tank a lagoon's larger home area, and starts to keep its history.
    Lagoon,
}

impl Command {
    pub(super) fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Self, Refusal> {
        Ok(match keyword {
            "agent" | "structure" => {
                let (kind, id) = (words.word("type")?.to_owned(), read_id(words)?);
                match keyword {
                    "agent" => Self::Agent { kind, id, location: read_point(words)? },
                    _ => Self::Structure { kind, id, location: read_point(words)? },
                }
            }
            "move" => Self::Move {
                id: read_id(words)?,
                destination: read_point(words)?,
                speed: words.number("speed")?,
            },
            "remove" => Self::Remove { id: read_id(words)? },
            "collisions" => Self::Collisions(words.choice("collisions", &["on", "off"])? == "on"),
            "crowd" => Self::Crowd(words.integer("crowd", 1..=MAX_CROWD)?),
            "swarm" => Self::Swarm(words.integer("swarm", 1..=MAX_CROWD)?),
            "bodies" => Self::Bodies(words.integer("the width", BodySize::WIDTHS)?),
            "put" => Self::Put { id: read_id(words)?, location: read_point(words)? },
            "feed" => Self::Feed(read_point(words)?),
            "lagoon" => Self::Lagoon,
            _ => return Err(Refusal::unknown_command(keyword)),
        })
    }

    /// Refuses values that no tank accepts. This is not part of parsing, because controllers
    /// build commands without any text.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        match *self {
            Self::Agent { ref id, location, .. } | Self::Structure { ref id, location, .. } => {
                check_id(id).and(check_point(location))
            }
            Self::Move { destination, speed, .. } => {
                check_point(destination).and(check_speed("speed", speed).map(drop))
            }
            Self::Put { location, .. } | Self::Feed(location) => check_point(location),
            Self::Crowd(size) => check_within("crowd", size, 1..=MAX_CROWD),
            Self::Swarm(size) => check_within("swarm", size, 1..=MAX_CROWD),
            Self::Bodies(width) => check_within("the width", width, BodySize::WIDTHS),
            Self::Remove { .. } | Self::Collisions(_) | Self::Lagoon => Ok(()),
        }
    }
}

// A float displays as the shortest text that reads back as the same float.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agent { kind, id, location: Point { x, y } } => {
                write!(f, "agent {kind} {id} {x} {y}")
            }
            Self::Structure { kind, id, location: Point { x, y } } => {
                write!(f, "structure {kind} {id} {x} {y}")
            }
            Self::Move { id, destination: Point { x, y }, speed } => {
                write!(f, "move {id} {x} {y} {speed}")
            }
            Self::Remove { id } => write!(f, "remove {id}"),
            Self::Collisions(on) => write!(f, "collisions {}", if *on { "on" } else { "off" }),
            Self::Crowd(size) => write!(f, "crowd {size}"),
            Self::Swarm(size) => write!(f, "swarm {size}"),
            Self::Bodies(width) => write!(f, "bodies {width}"),
            Self::Put { id, location: Point { x, y } } => write!(f, "put {id} {x} {y}"),
            Self::Feed(Point { x, y }) => write!(f, "feed {x} {y}"),
            Self::Lagoon => write!(f, "lagoon"),
        }
    }
}

fn read_id(words: &mut Words<'_>) -> Result<String, Refusal> {
    words.word("ID").map(str::to_owned)
}

fn read_point(words: &mut Words<'_>) -> Result<Point, Refusal> {
    Ok(Point::new(words.number("x")?, words.number("y")?))
}

/// An ID must come back from a recording as the same single word.
pub(super) fn check_id(id: &str) -> Result<(), Refusal> {
    if !(1..=MAX_ID_CHARACTERS).contains(&id.chars().count()) {
        refuse!("an ID must have 1 to {MAX_ID_CHARACTERS} characters: {}", excerpt(id));
    }
    if id.contains(|c: char| c.is_whitespace() || c.is_control() || c == '#') {
        refuse!("an ID cannot hold white space, control characters or #: {id}");
    }
    Ok(())
}

fn check_within(name: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), Refusal> {
    if !range.contains(&value) {
        refuse!("{name} must be from {} to {}, not {value}", range.start(), range.end());
    }
    Ok(())
}

fn check_point(point: Point) -> Result<(), Refusal> {
    check_coordinate("x", point.x).and(check_coordinate("y", point.y)).map(drop)
}

pub fn check_coordinate(name: &str, value: f64) -> Result<f64, Refusal> {
    if !(-MAX_MAGNITUDE..=MAX_MAGNITUDE).contains(&value) {
        refuse!("{name} must be from -{MAX_MAGNITUDE} to {MAX_MAGNITUDE}, not {value:?}");
    }
    Ok(value)
}

pub fn check_speed(name: &str, value: f64) -> Result<f64, Refusal> {
    if !(value > 0.0 && value <= MAX_MAGNITUDE) {
        refuse!("{name} must be positive and at most {MAX_MAGNITUDE}, not {value:?}");
    }
    Ok(value)
}
