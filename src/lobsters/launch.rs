//! How a tank starts from flags.

use super::model::MAX_CROWD;
use super::tanks::BuiltInTank;
use super::{Command, Tank};
use crate::{Arguments, Flag, Opening, Recording, Refusal};

const TANK: Flag = Flag::new(
    "tank",
    "classic|reef",
    "The tank to start with [default: classic, or none for a crowd]",
);
const CROWD: Flag = Flag::new("crowd", "N", "Add this many wandering lobsters, with collisions on");

pub const FLAGS: &[Flag] = &[TANK, CROWD];

pub fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Tank>, Refusal> {
    let crowd = arguments.integer(CROWD, 1..=MAX_CROWD)?;
    let tank = arguments.choice(TANK, &BuiltInTank::ALL)?;
    let tank = tank.or(crowd.is_none().then_some(BuiltInTank::Classic));
    Ok(Opening::recorded("", move |seed| {
        let recording = tank.map_or(Recording::of(seed, []), BuiltInTank::recording);
        Ok(recording.then(crowd.map(Command::Crowd)))
    }))
}
