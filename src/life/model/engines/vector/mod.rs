//! Vector registers. The kernels are written once over [`Lanes`] and compiled for each instruction
//! set, and the best one that the processor has is run.

mod lanes;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use self::lanes::Lanes;

#[cfg(target_arch = "aarch64")]
use self::neon::Neon as Baseline;
#[cfg(target_arch = "x86_64")]
use self::x86::{Avx2, Avx512, Sse2 as Baseline};

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
type Baseline = u64;

/// Work that can be done with any kind of register.
pub trait Kernel {
    type Output;

    /// This and all that it calls must be inlined, so that it is compiled anew for each set.
    fn run<L: Lanes>(self) -> Self::Output;
}

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    #[cfg(test)]
    Portable,
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Instructions {
    /// What every processor of this architecture has.
    pub const BASELINE: Self = Self(Set::Baseline);

    pub(crate) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
                let has_avx512 = has!("avx512f") && has!("avx512bw");
                return Self(if has_avx512 { Set::Avx512 } else { Set::Avx2 });
            }
        }
        Self::BASELINE
    }

    #[inline]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            #[cfg(test)]
            Set::Portable => kernel.run::<u64>(),
            Set::Baseline => run_with_baseline(kernel),
            // SAFETY: this set is made only once `fastest` has detected its features.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { run_with_avx2(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { run_with_avx512(kernel) },
        }
    }
}

/// Kept apart from the caller, which would otherwise pay for its stack frame on every processor.
#[inline(never)]
fn run_with_baseline<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Baseline>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run_with_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw")]
fn run_with_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

/// Starts to bring something into the cache, where the processor can be told to.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it changes no memory.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Instructions {
        /// Every set that works here.
        pub(crate) fn available() -> Vec<Self> {
            let mut sets = vec![Self(Set::Portable), Self::BASELINE, Self::fastest()];
            #[cfg(target_arch = "x86_64")]
            if Self::fastest() == Self(Set::Avx512) {
                sets.insert(2, Self(Set::Avx2));
            }
            sets.dedup();
            sets
        }
    }
}
