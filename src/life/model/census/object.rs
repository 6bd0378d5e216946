//! One object: its shapes, its own period, whether it moves, and its apgcode. That is the name that
//! soup searches give it, such as `xs4_33` for the block.

use std::collections::BTreeMap;

use super::separate::Phases;
use crate::life::model::engines::Topology;
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::rule::Rule;

/// Sorted cells whose top and left are 0.
pub type Shape = Vec<Cell>;

/// What an object does, wherever it is.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Behaviour {
    /// One for each day of its period.
    pub shapes: Vec<Shape>,
    pub moves: bool,
}

pub struct Object {
    pub behaviour: Behaviour,
    /// Where it is on the first day.
    pub place: Region,
}

impl Object {
    /// From phases that may span several of its periods, after which it has moved by `shift`.
    pub fn new(mut phases: Phases, shift: Cell, topology: Topology) -> Self {
        let place_of = |cells: &mut Vec<Cell>| {
            if topology.wraps {
                join_across_seams(cells, topology);
            }
            normalize(cells)
        };
        let places: Vec<Region> = phases.iter_mut().map(place_of).collect();
        let days = phases.len();
        let movement = |day: usize, period: usize| {
            let lap = if day + period >= days { shift } else { Cell::ORIGIN };
            topology
                .reduced(places[(day + period) % days].top_left() + lap - places[day].top_left())
        };
        let repeats_after = |&period: &usize| {
            days.is_multiple_of(period)
                && (0..days).all(|day| {
                    phases[day] == phases[(day + period) % days]
                        && movement(day, period) == movement(0, period)
                })
        };
        let period = (1..days).find(repeats_after).unwrap_or(days);
        let moves = movement(0, period) != Cell::ORIGIN;
        phases.truncate(period);
        Self { behaviour: Behaviour { shapes: phases, moves }, place: places[0] }
    }
}

/// Puts an object that lies across the seams of a torus in one piece.
fn join_across_seams(cells: &mut [Cell], torus: Topology) {
    let x = first_line(cells.iter().map(|cell| cell.x).collect(), torus.area.width());
    let y = first_line(cells.iter().map(|cell| cell.y).collect(), torus.area.height());
    for cell in cells {
        *cell = Cell { x, y } + torus.reduced(*cell - Cell { x, y });
    }
}

/// Of the lines that an object has on a circle, the one after the widest gap.
fn first_line(mut lines: Vec<i64>, circumference: i64) -> i64 {
    lines.sort_unstable();
    let (Some(&first), Some(&last)) = (lines.first(), lines.last()) else { return 0 };
    let gaps = lines.windows(2).map(|pair| (pair[1] - pair[0], pair[1]));
    let gaps = gaps.chain([(first + circumference - last, first)]);
    gaps.max_by_key(|&(gap, _)| gap).map_or(first, |(_, line)| line)
}

/// Makes a shape of cells, and returns the region that they were in.
pub fn normalize(cells: &mut [Cell]) -> Region {
    let regions = cells.iter().map(|&cell| Region::spanning(cell, cell));
    let place = regions.reduce(Region::union).unwrap_or(Region::sized(Cell::ORIGIN, 1, 1));
    for cell in cells.iter_mut() {
        *cell = *cell - place.top_left();
    }
    cells.sort_unstable();
    place
}

const STRIP_HEIGHT: i64 = 5;
/// `yz` stands for this many empty columns.
const LONGEST_GAP: i64 = 39;

/// One of the eight ways to turn or mirror a square. Its bits swap the axes, negate x and negate y.
#[derive(Clone, Copy)]
pub struct Orientation(u8);

impl Orientation {
    /// Those in which an object behaves alike: all eight, unless the rule has a direction.
    pub fn all_under(rule: Rule) -> Vec<Self> {
        let bit_of = |offset: Cell| -> u16 { 1 << (4 - 3 * offset.y - offset.x) };
        let is_symmetry = |orientation: &Self| {
            (0..512).all(|around| {
                let alive =
                    Cell::offsets().into_iter().filter(|&offset| around & bit_of(offset) != 0);
                let turned = alive.map(|offset| bit_of(orientation.apply(offset))).sum();
                rule.outcome(turned) == rule.outcome(around)
            })
        };
        (0..8).map(Self).filter(is_symmetry).collect()
    }

    fn apply(self, Cell { x, y }: Cell) -> Cell {
        let (x, y) = if self.0 & 1 == 0 { (x, y) } else { (y, x) };
        Cell { x: if self.0 & 2 == 0 { x } else { -x }, y: if self.0 & 4 == 0 { y } else { -y } }
    }
}

/// The shortest code over all phases and orientations, and the shape that it spells.
pub fn apgcode_of(behaviour: &Behaviour, orientations: &[Orientation]) -> (String, Shape) {
    let mut best: Option<(String, Shape)> = None;
    for shape in &behaviour.shapes {
        for orientation in orientations {
            let mut shape: Shape = shape.iter().map(|&cell| orientation.apply(cell)).collect();
            normalize(&mut shape);
            let code = spell(&shape);
            if best.as_ref().is_none_or(|(best, _)| (code.len(), &code) < (best.len(), best)) {
                best = Some((code, shape));
            }
        }
    }
    let (code, shape) = best.unwrap_or_default();
    let code = match behaviour.shapes.len() {
        period if behaviour.moves => format!("xq{period}_{code}"),
        1 => format!("xs{}_{code}", shape.len()),
        period => format!("xp{period}_{code}"),
    };
    (code, shape)
}

/// Each strip of five rows is spelled column by column, with the top cell as the lowest bit.
fn spell(shape: &Shape) -> String {
    let digit = |value: i64| char::from_digit(value as u32, 36).unwrap_or('?');
    let mut columns: BTreeMap<(i64, i64), i64> = BTreeMap::new();
    for cell in shape {
        *columns.entry((cell.y / STRIP_HEIGHT, cell.x)).or_default() |=
            1 << (cell.y % STRIP_HEIGHT);
    }
    let mut code = String::new();
    let (mut current_strip, mut next_x) = (0, 0);
    for ((strip, x), bits) in columns {
        for _ in current_strip..strip {
            code.push('z');
            next_x = 0;
        }
        current_strip = strip;
        while next_x < x {
            let gap = (x - next_x).min(LONGEST_GAP);
            match gap {
                1 => code.push('0'),
                2 => code.push('w'),
                3 => code.push('x'),
                _ => code.extend(['y', digit(gap - 4)]),
            }
            next_x += gap;
        }
        code.push(digit(bits));
        next_x += 1;
    }
    code
}

/// What people call the objects that soups leave most often in Conway's rule.
pub fn name_in_life(apgcode: &str) -> Option<&'static str> {
    Some(match apgcode {
        "xs4_33" => "block",
        "xp2_7" => "blinker",
        "xs6_696" => "beehive",
        "xq4_153" => "glider",
        "xs7_2596" => "loaf",
        "xs5_253" => "boat",
        "xs6_356" => "ship",
        "xs4_252" => "tub",
        "xs8_6996" => "pond",
        "xs7_25ac" => "long boat",
        "xs12_g8o653z11" => "ship-tie",
        "xp2_7e" => "toad",
        "xp2_318c" => "beacon",
        "xs6_25a4" => "barge",
        "xs14_g88m952z121" => "half-bakery",
        "xs8_69ic" => "mango",
        "xs7_178c" => "eater",
        "xq4_6frc" => "lightweight spaceship",
        "xs8_25ak8" => "long barge",
        "xs6_39c" => "aircraft carrier",
        "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401" => "pulsar",
        "xs14_69bqic" => "paperclip",
        "xq4_27dee6" => "middleweight spaceship",
        "xs8_35ac" => "long ship",
        "xs9_31ego" => "integral sign",
        "xs8_3pm" => "shillelagh",
        "xs10_g8o652z01" => "boat-tie",
        "xs6_bd" => "snake",
        "xs14_g88b96z123" => "big S",
        "xs16_g88m996z1221" => "bi-pond",
        "xq4_27deee6" => "heavyweight spaceship",
        "xp15_4r4z4r4" => "pentadecathlon",
        "xs9_4aar" => "hat",
        "xs8_178k8" => "tub with tail",
        "xp2_2a54" => "clock",
        "xs8_312ko" => "canoe",
        _ => return None,
    })
}
