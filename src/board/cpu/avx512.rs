//! Kernels for the AVX-512 of Ice Lake, Zen 4 and later, which can pack the squares of a set in one instruction.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{JUMPS, SLIDES};
use super::{Avx512, Kernels};
use crate::board::table::table;
use crate::board::{Bitboard, Move, MoveFamily, MoveWriter, Officers};

/// The squares attacked in each of the eight sliding directions, and in each of the eight leaping ones.
#[inline(always)]
fn attacks_by_direction(_: Avx512, officers: Officers, occupied: Bitboard) -> (__m512i, __m512i) {
    // SAFETY: the token proves that the instructions exist, and any 64 bytes are a valid vector.
    unsafe {
        let splat = |set: Bitboard| _mm512_set1_epi64(set.0 as i64);
        let step = transmute::<[i64; 8], __m512i>(SLIDES.offsets);
        let landings = transmute::<[u64; 8], __m512i>(SLIDES.landings);
        let mut reached = _mm512_mask_blend_epi64(0xAA, splat(officers.orthogonals), splat(officers.diagonals));
        let mut open = _mm512_andnot_si512(splat(occupied), landings);
        let mut stride = step;
        for _ in 0..3 {
            reached = _mm512_or_si512(reached, _mm512_and_si512(open, _mm512_rolv_epi64(reached, stride)));
            open = _mm512_and_si512(open, _mm512_rolv_epi64(open, stride));
            stride = _mm512_add_epi64(stride, stride);
        }
        let leaps = _mm512_rolv_epi64(splat(officers.leapers), transmute::<[i64; 8], __m512i>(JUMPS.offsets));
        (
            _mm512_and_si512(_mm512_rolv_epi64(reached, step), landings),
            _mm512_and_si512(leaps, transmute::<[u64; 8], __m512i>(JUMPS.landings)),
        )
    }
}

/// Writes the family's moves to the first sixteen of `targets`.
#[inline(always)]
fn write_sixteen(_: Avx512, writer: &mut MoveWriter<'_>, family: MoveFamily, targets: Bitboard) {
    // SAFETY: the token proves that the instructions exist, any 64 bytes are a valid vector, and a `Move` is any 32 bits.
    let moves = unsafe {
        let squares = transmute::<[u8; 64], __m512i>(const { table!(64, 0, |square| square as u8) });
        let packed = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(_mm512_maskz_compress_epi8(targets.0, squares)));
        let strides = _mm512_mullo_epi32(packed, _mm512_set1_epi32(family.stride as i32));
        transmute::<__m512i, [Move; 16]>(_mm512_add_epi32(strides, _mm512_set1_epi32(family.base as i32)))
    };
    writer.push_first(moves, targets.len() as usize);
}

impl Kernels for Avx512 {
    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512vbmi2,avx512vpopcntdq,avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the instructions exist.
        unsafe { run(work) }
    }

    #[inline(always)]
    fn attacked(self, officers: Officers, occupied: Bitboard) -> Bitboard {
        let (slides, leaps) = attacks_by_direction(self, officers, occupied);
        // SAFETY: `self` proves that the instructions exist.
        Bitboard(unsafe { _mm512_reduce_or_epi64(_mm512_or_si512(slides, leaps)) } as u64)
    }

    #[inline(always)]
    fn count_moves(self, officers: Officers, occupied: Bitboard, targets: Bitboard) -> u32 {
        let (slides, leaps) = attacks_by_direction(self, officers, occupied);
        // SAFETY: `self` proves that the instructions exist.
        unsafe {
            let targets = _mm512_set1_epi64(targets.0 as i64);
            let slides = _mm512_popcnt_epi64(_mm512_and_si512(slides, targets));
            let leaps = _mm512_popcnt_epi64(_mm512_and_si512(leaps, targets));
            let per_lane = _mm512_cvtepi64_epi8(_mm512_add_epi64(slides, leaps));
            _mm_cvtsi128_si32(_mm_sad_epu8(per_lane, _mm_setzero_si128())) as u32
        }
    }

    #[inline(always)]
    fn write_family(self, writer: &mut MoveWriter<'_>, family: MoveFamily, mut targets: Bitboard) {
        write_sixteen(self, writer, family, targets);
        while targets.len() > 16 {
            // SAFETY: `self` proves that the instruction exists.
            targets = Bitboard(unsafe { _pdep_u64(!0xFFFF, targets.0) });
            write_sixteen(self, writer, family, targets);
        }
    }
}
