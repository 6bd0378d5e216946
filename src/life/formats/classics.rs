//! The patterns that are built in.

macro_rules! files {
    ($($name:literal)*) => {
        &[$(include_str!(concat!("../../../assets/patterns/", $name, ".rle"))),*]
    };
}

/// Spaceships, oscillators, guns, small seeds with long lives, pieces to build with, and then one
/// pattern for each other family of rules.
const FILES: &[&str] = files! {
    "glider" "lightweight-spaceship" "heavyweight-spaceship" "copperhead"
    "beacon" "pulsar" "galaxy" "pentadecathlon" "queen-bee-shuttle"
    "gosper-gun" "simkin-gun"
    "r-pentomino" "acorn" "diehard" "switch-engine"
    "block" "beehive" "boat" "eater" "blinker" "herschel"
    "t-ship" "snowflake" "copier" "sierpinski"
};

/// The name and the RLE file of each pattern. A file's first line gives its name.
pub fn classics() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().filter_map(|&rle| Some((rle.lines().next()?.strip_prefix("#N ")?, rle)))
}
