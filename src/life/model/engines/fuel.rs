//! Work that is counted, so that a long job can be done in slices without a clock.

/// What is left of a slice, in units of roughly a nanosecond on a recent processor.
#[derive(Debug)]
pub struct Fuel(i64);

/// The slice is over. What was worked out is remembered, so the same call gets further next time.
#[derive(Clone, Copy, Debug)]
pub struct OutOfFuel;

impl Fuel {
    pub fn new(work: u64) -> Self {
        Self(work as i64)
    }

    /// Negative once more has been spent than there was.
    pub fn left(&self) -> i64 {
        self.0
    }

    pub fn spend(&mut self, work: u64) {
        self.0 -= work as i64;
    }

    /// Only finished work is paid for, so that going down again to where the last slice stopped
    /// is free, and every slice makes progress.
    pub fn check(&self) -> Result<(), OutOfFuel> {
        if self.0 > 0 { Ok(()) } else { Err(OutOfFuel) }
    }
}
