//! Vector registers. The kernels are written once over [`Lanes`], and compiled for each
//! instruction set.

mod instructions;
mod lanes;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use self::instructions::{Instructions, Kernel, prefetch};
pub use self::lanes::Lanes;
