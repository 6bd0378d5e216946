//! Adds up the small turns of fine wheels and touchpads into whole notches.

use crate::ui::input::Gesture;

/// Turns are measured in parts of a notch, as Windows measures them.
pub const NOTCH: i32 = 120;

/// Holds the parts that do not yet make a notch, for each direction.
#[derive(Default)]
pub struct Wheel {
    up: i32,
    right: i32,
}

impl Wheel {
    pub fn turn_up(&mut self, parts: i32) -> Option<Gesture> {
        turn(&mut self.up, parts).map(Gesture::Wheel)
    }

    pub fn turn_right(&mut self, parts: i32) -> Option<Gesture> {
        turn(&mut self.right, parts).map(Gesture::Sideways)
    }
}

fn turn(left_over: &mut i32, parts: i32) -> Option<i32> {
    // What was left over in one direction must not hold back a turn in the other.
    let is_reversed = left_over.signum() == -parts.signum();
    let total = if is_reversed { parts } else { parts.saturating_add(*left_over) };
    *left_over = total % NOTCH;
    (total / NOTCH != 0).then_some(total / NOTCH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_turns_add_up_and_a_reversal_starts_afresh() {
        let mut wheel = Wheel::default();
        let gestures = [50, 0, 50, 50, -120, 360].map(|parts| wheel.turn_up(parts));
        let notches = [None, None, None, Some(1), Some(-1), Some(3)];
        assert_eq!(gestures, notches.map(|notches| notches.map(Gesture::Wheel)));

        assert_eq!(wheel.turn_up(100), None);
        assert_eq!(wheel.turn_right(100), None);
        assert_eq!(wheel.turn_right(20), Some(Gesture::Sideways(1)));
    }
}
