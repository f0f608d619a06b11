//! Lists a piece's moves with AVX2 and no branch: it takes all the squares that the piece could reach on an empty
//! board, and keeps those that are targets.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Avx2;
use crate::board::attacks::PATTERNS;
use crate::board::table::table;
use crate::board::{Bitboard, Move, MoveWriter, Square};

/// By square: the squares within a piece's reach in rising order, then 64, which no set holds.
type Reach<const N: usize> = [[u8; N]; 64];

pub(super) static LEAPS: Reach<8> = table!(64, [0; 8], |from| members(PATTERNS[from].knight));
pub(super) static DIAGONALS: Reach<16> = table!(64, [0; 16], |from| members(PATTERNS[from].bishop));
pub(super) static ORTHOGONALS: Reach<16> = table!(64, [0; 16], |from| members(PATTERNS[from].rook));

/// By byte: the shuffle that brings the lanes of its set bits to the front.
static PACKINGS: [[u8; 8]; 256] = table!(256, [0; 8], |byte| members(byte as u64));

const fn members<const N: usize>(mut set: u64) -> [u8; N] {
    table!(N, 0, |_slot| {
        let lowest = set.trailing_zeros() as u8;
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Writes the move from `from` to each of `targets` that is within its `reach`.
#[inline(always)]
pub(super) fn write_moves<const N: usize>(
    _: Avx2,
    writer: &mut MoveWriter<'_>,
    reach: &Reach<N>,
    from: Square,
    targets: Bitboard,
) {
    let mut squares = [0; 16];
    squares[..N].copy_from_slice(&reach[from.index()]);
    // SAFETY: the token proves that the instructions exist, any bytes are a valid vector, and a `Move` is any 32 bits.
    unsafe {
        let mut squares = transmute::<[u8; 16], __m128i>(squares);
        let ranks = _mm_and_si128(_mm_srli_epi16::<3>(squares), _mm_set1_epi8(15));
        let on_rank = _mm_shuffle_epi8(_mm_cvtsi64_si128(targets.0 as i64), ranks);
        let file = _mm_shuffle_epi8(_mm_set1_epi64x(0x8040_2010_0804_0201_u64 as i64), squares);
        let wanted = _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(on_rank, file), file));
        for &byte in &wanted.to_le_bytes()[..N / 8] {
            let packed = _mm_shuffle_epi8(squares, _mm_loadl_epi64(PACKINGS[usize::from(byte)].as_ptr().cast()));
            let to = _mm256_slli_epi32::<8>(_mm256_cvtepu8_epi32(packed));
            let moves = _mm256_or_si256(to, _mm256_set1_epi32(from.index() as i32));
            writer.push_first(transmute::<__m256i, [Move; 8]>(moves), byte.count_ones() as usize);
            squares = _mm_srli_si128::<8>(squares);
        }
    }
}
