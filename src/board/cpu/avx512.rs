//! Kernels for AVX-512 F and BW. Every processor that has them also has a fast PEXT.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{JUMPS, NIBBLE_BITS, SLIDES};
use super::{Avx2, Kernels, Pattern};
use crate::board::attacks::{BISHOP_RAYS, KING, KNIGHT, ROOK_RAYS, table};
use crate::board::{Bitboard, Move, MoveFamily, MoveWriter, Officers, Square};

/// Proof that the processor has the instructions.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        Avx2::detect()?;
        (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw")).then_some(Self(()))
    }
}

/// In the order of [`Pattern`].
static REACH: [[u64; 64]; 4] = [KNIGHT, BISHOP_RAYS, ROOK_RAYS, KING];

/// The squares of each `REACH` set, in order.
static REACH_SQUARES: [[[u8; 16]; 64]; 4] = table!(4, [[0; 16]; 64], |pattern| table!(64, [0; 16], |from| {
    let mut rest = REACH[pattern][from];
    table!(16, 0, |_slot| {
        let square = rest.trailing_zeros() as u8;
        rest &= rest.wrapping_sub(1);
        square
    })
}));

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

/// The number of set bits in each byte.
#[inline(always)]
fn bits_per_byte(_: Avx512, lanes: __m512i) -> __m512i {
    // SAFETY: the token proves that the instructions exist, and any 16 bytes are a valid vector.
    unsafe {
        let table = _mm512_broadcast_i32x4(transmute::<[u8; 16], __m128i>(NIBBLE_BITS));
        let nibble = _mm512_set1_epi8(15);
        let low = _mm512_shuffle_epi8(table, _mm512_and_si512(lanes, nibble));
        let high = _mm512_shuffle_epi8(table, _mm512_and_si512(_mm512_srli_epi64::<4>(lanes), nibble));
        _mm512_add_epi8(low, high)
    }
}

/// Writes those of sixteen moves whose bit is set in `chosen`.
#[inline(always)]
fn write_chosen(_: Avx512, writer: &mut MoveWriter<'_>, moves: __m512i, chosen: u16) {
    // SAFETY: the token proves that the instruction exists, and a `Move` is any 32 bits.
    let packed = unsafe { transmute::<__m512i, [Move; 16]>(_mm512_maskz_compress_epi32(chosen, moves)) };
    writer.push_first(packed, chosen.count_ones() as usize);
}

impl Kernels for Avx512 {
    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx2,bmi1,bmi2,lzcnt,popcnt")]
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
            let slides = bits_per_byte(self, _mm512_and_si512(slides, targets));
            let leaps = bits_per_byte(self, _mm512_and_si512(leaps, targets));
            let per_lane = _mm512_sad_epu8(_mm512_add_epi8(slides, leaps), _mm512_setzero_si512());
            _mm_cvtsi128_si32(_mm_sad_epu8(_mm512_cvtepi64_epi8(per_lane), _mm_setzero_si128())) as u32
        }
    }

    #[inline(always)]
    fn write_family(self, writer: &mut MoveWriter<'_>, family: MoveFamily, targets: Bitboard) {
        // SAFETY: `self` proves that the instructions exist, and any 64 bytes are a valid vector.
        unsafe {
            let squares = transmute::<[u32; 16], __m512i>(const { table!(16, 0, |square| square as u32) });
            let strides = _mm512_mullo_epi32(squares, _mm512_set1_epi32(family.stride as i32));
            let mut moves = _mm512_add_epi32(strides, _mm512_set1_epi32(family.base as i32));
            for quarter in 0..4 {
                write_chosen(self, writer, moves, (targets.0 >> (16 * quarter)) as u16);
                moves = _mm512_add_epi32(moves, _mm512_set1_epi32(16 * family.stride as i32));
            }
        }
    }

    #[inline(always)]
    fn write_piece(self, writer: &mut MoveWriter<'_>, pattern: Pattern, from: Square, targets: Bitboard) {
        // SAFETY: `self` proves that the instructions exist, and any 16 bytes are a valid vector.
        unsafe {
            let squares = transmute::<[u8; 16], __m128i>(REACH_SQUARES[pattern as usize][from.index()]);
            let to = _mm512_slli_epi32::<8>(_mm512_cvtepu8_epi32(squares));
            let moves = _mm512_or_si512(to, _mm512_set1_epi32(from.index() as i32));
            write_chosen(self, writer, moves, _pext_u64(targets.0, REACH[pattern as usize][from.index()]) as u16);
        }
    }
}
