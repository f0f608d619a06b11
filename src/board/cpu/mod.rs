//! Picks the processor's fast instructions at run time, and holds the kernels that use them.
//!
//! Every path gives the same results in the same order. Code that is generic over [`Kernels`] must be inlined into
//! [`Kernels::enable`] to be compiled with the instructions, hence `#[inline(always)]` all over the generator.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod lanes;
#[cfg(target_arch = "x86_64")]
mod sieve;

#[cfg(target_arch = "x86_64")]
pub use {avx2::Avx2, avx512::Avx512};

use super::{Bitboard, MoveFamily, MoveWriter, Officers, Square, attacks};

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
pub(crate) use {dispatch, enabled};

/// The inner loops of the generator. The default methods are the plain path, and define what the others must do.
pub(crate) trait Kernels: Copy {
    /// Runs `work` in a function that may use these instructions.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    /// Every square that some officer attacks.
    #[inline(always)]
    fn attacked(self, officers: Officers, occupied: Bitboard) -> Bitboard {
        let mut attacked = Bitboard::EMPTY;
        each_officer(officers, occupied, |_, attacks| attacked |= attacks);
        attacked
    }

    /// The number of moves that the officers have to `targets`.
    #[inline(always)]
    fn count_moves(self, officers: Officers, occupied: Bitboard, targets: Bitboard) -> u32 {
        let mut count = 0;
        each_officer(officers, occupied, |_, attacks| count += (attacks & targets).len());
        count
    }

    /// Writes every move of the officers to `targets`.
    #[inline(always)]
    fn write_officers(self, writer: &mut MoveWriter<'_>, officers: Officers, occupied: Bitboard, targets: Bitboard) {
        each_officer(
            officers,
            occupied,
            #[inline(always)]
            |from, attacks| self.write_family(writer, MoveFamily::from_square(from), attacks & targets),
        );
    }

    /// Writes the family's move to each of `targets`.
    #[inline(always)]
    fn write_family(self, writer: &mut MoveWriter<'_>, family: MoveFamily, targets: Bitboard) {
        for to in targets {
            writer.push(family.member(to.index() as u32));
        }
    }
}

/// Visits each officer with its attacks, once for each way that it moves.
#[inline(always)]
pub(crate) fn each_officer(officers: Officers, occupied: Bitboard, mut visit: impl FnMut(Square, Bitboard)) {
    for from in officers.leapers {
        visit(from, attacks::knight(from));
    }
    for from in officers.diagonals {
        visit(from, attacks::bishop(from, occupied));
    }
    for from in officers.orthogonals {
        visit(from, attacks::rook(from, occupied));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl Kernels for Plain {
    #[inline(never)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
