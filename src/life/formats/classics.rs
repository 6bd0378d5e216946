//! The patterns that are built in.

macro_rules! classic {
    ($name:literal, $file:literal) => {
        ($name, include_str!(concat!("../../../assets/patterns/", $file)))
    };
}

/// The name and the RLE file of spaceships, oscillators, guns, small seeds with long lives, pieces to
/// build with, and then one pattern for each other family of rules.
pub const CLASSICS: &[(&str, &str)] = &[
    classic!("Glider", "glider.rle"),
    classic!("Lightweight spaceship", "lightweight-spaceship.rle"),
    classic!("Heavyweight spaceship", "heavyweight-spaceship.rle"),
    classic!("Copperhead", "copperhead.rle"),
    classic!("Beacon", "beacon.rle"),
    classic!("Pulsar", "pulsar.rle"),
    classic!("Kok's galaxy", "galaxy.rle"),
    classic!("Pentadecathlon", "pentadecathlon.rle"),
    classic!("Queen bee shuttle", "queen-bee-shuttle.rle"),
    classic!("Gosper glider gun", "gosper-gun.rle"),
    classic!("Simkin glider gun", "simkin-gun.rle"),
    classic!("R-pentomino", "r-pentomino.rle"),
    classic!("Acorn", "acorn.rle"),
    classic!("Diehard", "diehard.rle"),
    classic!("Switch engine", "switch-engine.rle"),
    classic!("Block", "block.rle"),
    classic!("Beehive", "beehive.rle"),
    classic!("Boat", "boat.rle"),
    classic!("Eater", "eater.rle"),
    classic!("Blinker", "blinker.rle"),
    classic!("Herschel", "herschel.rle"),
    classic!("T-ship (isotropic)", "t-ship.rle"),
    classic!("Snowflake (hexagonal)", "snowflake.rle"),
    classic!("Copier (von Neumann)", "copier.rle"),
    classic!("Sierpinski (MAP)", "sierpinski.rle"),
];
