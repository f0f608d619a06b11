//! Picks the processor's fast instructions at run time, and holds the kernels that use them.
//!
//! Every path gives the same results in the same order. Code that is generic over [`Kernels`] must be inlined into
//! [`Kernels::enable`] to be compiled with the instructions, hence `#[inline(always)]` all over the generator.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod detection;
mod kernels;
#[cfg(target_arch = "x86_64")]
mod lanes;
#[cfg(target_arch = "x86_64")]
mod sieve;

#[cfg(target_arch = "x86_64")]
pub use detection::{Avx2, Avx512};
pub(crate) use kernels::Kernels;
pub use kernels::Plain;

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub enum Cpu {
    /// The target's baseline, which on 64-bit Arm includes NEON.
    Plain(Plain),
    /// AVX2, with POPCNT and BMI.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    /// AVX-512 with VBMI2 as well.
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Cpu {
    /// The fastest path that this processor has.
    pub fn detect() -> Self {
        Self::available().last().unwrap_or(Self::Plain(Plain))
    }

    /// Every path that this processor has, the slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Self::Plain(Plain)),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Self::Avx512),
        ]
        .into_iter()
        .flatten()
    }
}

/// Evaluates `$work` with `$kernels` bound to the kernels of `$cpu`, compiled once for each path.
macro_rules! dispatch {
    ($cpu:expr, |$kernels:ident| $work:expr) => {{
        use $crate::board::cpu::Cpu;
        match $cpu {
            Cpu::Plain($kernels) => $crate::board::cpu::enabled!($kernels, $work),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2($kernels) => $crate::board::cpu::enabled!($kernels, $work),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx512($kernels) => $crate::board::cpu::enabled!($kernels, $work),
        }
    }};
}

/// As `dispatch!`, but the AVX-512 path runs the code of AVX2: for work that would gain too little from a third copy.
macro_rules! dispatch_to_avx2 {
    ($cpu:expr, |$kernels:ident| $work:expr) => {{
        use $crate::board::cpu::Cpu;
        match $cpu {
            Cpu::Plain($kernels) => $crate::board::cpu::enabled!($kernels, $work),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2($kernels) | Cpu::Avx512($crate::board::cpu::Avx512 { avx2: $kernels, .. }) => {
                $crate::board::cpu::enabled!($kernels, $work)
            }
        }
    }};
}

/// Evaluates `$work` in a function of its own that may use the instructions of `$kernels`.
macro_rules! enabled {
    ($kernels:expr, $work:expr) => {
        $crate::board::cpu::Kernels::enable(
            $kernels,
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use {dispatch, dispatch_to_avx2, enabled};
