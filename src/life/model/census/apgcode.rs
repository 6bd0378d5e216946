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
