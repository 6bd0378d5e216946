//! The name that soup searches give an object, such as `xs4_33` for the block.

use std::collections::BTreeMap;

use super::object::{Behaviour, Shape, normalize};
use crate::life::model::geometry::Cell;
use crate::life::model::rule::Rule;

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
pub fn name(behaviour: &Behaviour, orientations: &[Orientation]) -> (String, Shape) {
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
