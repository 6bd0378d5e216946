//! Adds up the small turns of fine wheels and touchpads into whole notches.

use crate::ui::input::Gesture;

/// Turns are measured in parts of a notch, as Windows measures them.
pub const NOTCH: i32 = 120;

#[derive(Default)]
pub struct Wheel {
    up: Axis,
    right: Axis,
}

impl Wheel {
    pub fn turn_up(&mut self, parts: i32) -> Option<Gesture> {
        self.up.turn(parts).map(Gesture::Wheel)
    }

    pub fn turn_right(&mut self, parts: i32) -> Option<Gesture> {
        self.right.turn(parts).map(Gesture::Sideways)
    }
}

/// Holds the parts that do not yet make a notch.
#[derive(Default)]
struct Axis(i32);

impl Axis {
    fn turn(&mut self, parts: i32) -> Option<i32> {
        // What was left over in one direction must not hold back a turn in the other.
        let is_reversed = self.0.signum() == -parts.signum();
        let total = if is_reversed { parts } else { parts.saturating_add(self.0) };
        self.0 = total % NOTCH;
        Some(total / NOTCH).filter(|&notches| notches != 0)
    }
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
