//! Kernels for AVX2 with BMI and POPCNT. None uses PEXT, which is slow on AMD processors before Zen 3.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{Directions, JUMPS, SLIDES};
use super::{Avx2, Kernels, sieve};
use crate::board::{Bitboard, MoveFamily, MoveWriter, Officers, attacks};

/// The squares attacked in four sliding and four leaping directions: those that raise a square's number if `UP`.
#[inline(always)]
fn attacks_by_direction<const UP: bool>(_: Avx2, officers: Officers, occupied: Bitboard) -> [__m256i; 2] {
    // SAFETY: the token proves that the instructions exist, and any 32 bytes are a valid vector.
    unsafe {
        let splat = |set: Bitboard| _mm256_set1_epi64x(set.0 as i64);
        let shift = |sets, by| if UP { _mm256_sllv_epi64(sets, by) } else { _mm256_srlv_epi64(sets, by) };
        let half = |directions: Directions| {
            let distances = transmute::<[i64; 8], [__m256i; 2]>(directions.offsets)[0];
            (distances, transmute::<[u64; 8], [__m256i; 2]>(directions.landings)[usize::from(!UP)])
        };
        let (step, landings) = half(SLIDES);
        let mut reached = _mm256_blend_epi32::<0xCC>(splat(officers.orthogonals), splat(officers.diagonals));
        let mut open = _mm256_andnot_si256(splat(occupied), landings);
        let mut stride = step;
        for _ in 0..3 {
            reached = _mm256_or_si256(reached, _mm256_and_si256(open, shift(reached, stride)));
            open = _mm256_and_si256(open, shift(open, stride));
            stride = _mm256_add_epi64(stride, stride);
        }
        let (leap, leap_landings) = half(JUMPS);
        [
            _mm256_and_si256(shift(reached, step), landings),
            _mm256_and_si256(shift(splat(officers.leapers), leap), leap_landings),
        ]
    }
}

#[inline(always)]
fn all_attacks(avx2: Avx2, officers: Officers, occupied: Bitboard) -> [__m256i; 4] {
    let [a, b] = attacks_by_direction::<true>(avx2, officers, occupied);
    let [c, d] = attacks_by_direction::<false>(avx2, officers, occupied);
    [a, b, c, d]
}

impl Kernels for Avx2 {
    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the instructions exist.
        unsafe { run(work) }
    }

    #[inline(always)]
    fn attacked(self, officers: Officers, occupied: Bitboard) -> Bitboard {
        let [a, b, c, d] = all_attacks(self, officers, occupied);
        // SAFETY: `self` proves that the instructions exist.
        unsafe {
            let four = _mm256_or_si256(_mm256_or_si256(a, b), _mm256_or_si256(c, d));
            let two = _mm_or_si128(_mm256_castsi256_si128(four), _mm256_extracti128_si256::<1>(four));
            Bitboard(_mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64)
        }
    }

    #[inline(always)]
    fn count_moves(self, officers: Officers, occupied: Bitboard, targets: Bitboard) -> u32 {
        let [up, _, down, _] = all_attacks(self, officers, occupied);
        // SAFETY: `self` proves that the instructions exist, and a vector is four words.
        let rays = unsafe {
            let targets = _mm256_set1_epi64x(targets.0 as i64);
            transmute::<[__m256i; 2], [u64; 8]>([_mm256_and_si256(up, targets), _mm256_and_si256(down, targets)])
        };
        let mut count = 0;
        for ray in &rays {
            // SAFETY: it is a reference. Counting from memory takes fewer instructions than from the vectors' lanes,
            // which is what the compiler would make of a plain read.
            count += unsafe { std::ptr::read_volatile(ray) }.count_ones();
        }
        for from in officers.leapers {
            count += (attacks::knight(from) & targets).len();
        }
        count
    }

    #[inline(always)]
    fn write_officers(self, writer: &mut MoveWriter<'_>, officers: Officers, occupied: Bitboard, targets: Bitboard) {
        for from in officers.leapers {
            sieve::write_moves(self, writer, &sieve::LEAPS, from, targets);
        }
        for from in officers.diagonals {
            sieve::write_moves(self, writer, &sieve::DIAGONALS, from, attacks::bishop(from, occupied) & targets);
        }
        for from in officers.orthogonals {
            sieve::write_moves(self, writer, &sieve::ORTHOGONALS, from, attacks::rook(from, occupied) & targets);
        }
    }

    #[inline(always)]
    fn write_family(self, writer: &mut MoveWriter<'_>, family: MoveFamily, targets: Bitboard) {
        // Most sets fit in one batch, so the loop's branch is predictable.
        const BATCH: usize = 4;
        let mut rest = targets.0;
        loop {
            let count = rest.count_ones() as usize;
            let mut batch = [family.member(0); BATCH];
            for slot in &mut batch {
                *slot = family.member(rest.trailing_zeros());
                rest &= rest.wrapping_sub(1);
            }
            writer.push_first(batch, count);
            if rest == 0 {
                break;
            }
        }
    }
}
