//! The patterns that are built in.

/// A well-known pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Classic {
    /// What it is called.
    pub name: &'static str,
    /// Its RLE file.
    pub rle: &'static str,
}

macro_rules! classic {
    ($name:literal, $file:literal) => {
        Classic { name: $name, rle: include_str!(concat!("../../../assets/patterns/", $file)) }
    };
}

/// Spaceships, oscillators, guns, then small seeds with long lives.
pub const CLASSICS: &[Classic] = &[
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
];
