//! `MAP` strings, which spell out a rule's table in Base64.

use super::table::{CENTER, Rule, Shape, neighbourhoods};
use crate::{Refusal, refuse};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGIT_BITS: usize = 6;

/// The neighbourhoods that a string lists for `shape`, in its order.
fn listed(shape: Shape) -> Vec<u16> {
    neighbourhoods().filter(|cells| cells & !(shape.neighbours | CENTER) == 0).collect()
}

/// Reads what follows `MAP`. Its length tells the shape.
pub fn read(text: &str) -> Result<Rule, Refusal> {
    let mut digits = Vec::new();
    for letter in text.trim_end_matches('=').chars() {
        match DIGITS.iter().position(|&digit| char::from(digit) == letter) {
            Some(digit) => digits.push(digit),
            None => refuse!("{letter} is not a Base64 digit"),
        }
    }
    let fits = |&shape: &Shape| listed(shape).len().div_ceil(DIGIT_BITS) == digits.len();
    let Some(shape) = Shape::ALL.into_iter().find(fits) else {
        refuse!("a MAP has 86, 22 or 6 Base64 digits, not {}", digits.len())
    };
    let listed = listed(shape);
    Ok(Rule::from_fn(&|neighbourhood| {
        let cells = neighbourhood & (shape.neighbours | CENTER);
        let bit = listed.partition_point(|&earlier| earlier < cells);
        digits[bit / DIGIT_BITS] >> (DIGIT_BITS - 1 - bit % DIGIT_BITS) & 1 == 1
    }))
}

/// The shortest string that says `rule`, without `MAP`. Golly reads the 22 digits of a hexagonal
/// string in another order, so a string for a file has 86 in their place.
pub fn write(rule: &Rule, is_for_file: bool) -> String {
    let suffices = |shape: &Shape| {
        rule.is_unchanged_by(&|cells| cells & (shape.neighbours | CENTER))
            && !(is_for_file && *shape == Shape::HEXAGONAL)
    };
    let shape = Shape::ALL.into_iter().rfind(suffices).unwrap_or(Shape::MOORE);
    let digit = |group: &[u16]| {
        let bits = (0..DIGIT_BITS).rev().zip(group);
        let digit: usize = bits.map(|(bit, &cells)| usize::from(rule.outcome(cells)) << bit).sum();
        char::from(DIGITS[digit])
    };
    listed(shape).chunks(DIGIT_BITS).map(digit).collect()
}
