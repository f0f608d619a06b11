//! SSE2, which every x86-64 processor has, AVX2 and AVX-512.

use std::arch::x86_64::*;

use super::Lanes;
use crate::board::cpu::{Avx2, Avx512, Plain};
use crate::eval::network::shape::INPUT_UNIT;

macro_rules! lanes {
    ($token:ty, $vector:ty, $bytes:ty: $widen:ident $splat:ident $add:ident $subtract:ident $max:ident $min:ident $multiply:ident $dot:ident $add_wide:ident $splat_wide:ident) => {
        // SAFETY: a vector is plain bytes.
        unsafe impl Lanes for $token {
            type Words = $vector;
            type Bytes = $bytes;
            type Totals = $vector;
            type Pairs = $vector;

            #[inline(always)]
            fn widen(self, bytes: $bytes) -> $vector {
                // SAFETY: `self` proves that the instructions exist.
                unsafe { $widen(bytes) }
            }

            #[inline(always)]
            fn add(self, a: $vector, b: $vector) -> $vector {
                // SAFETY: `self` proves that the instruction exists.
                unsafe { $add(a, b) }
            }

            #[inline(always)]
            fn subtract(self, a: $vector, b: $vector) -> $vector {
                // SAFETY: `self` proves that the instruction exists.
                unsafe { $subtract(a, b) }
            }

            #[inline(always)]
            fn activate(self, sums: $vector) -> $vector {
                // SAFETY: `self` proves that the instructions exist.
                unsafe {
                    let clipped = $min($max(sums, $splat(0)), $splat(INPUT_UNIT));
                    $multiply(clipped, clipped)
                }
            }

            #[inline(always)]
            fn weigh(self, totals: $vector, activations: $vector, weights: $vector) -> $vector {
                // SAFETY: `self` proves that the instructions exist.
                unsafe { $add_wide(totals, $dot(activations, weights)) }
            }

            #[inline(always)]
            fn by_pair(self, totals: $vector) -> $vector {
                totals
            }

            #[inline(always)]
            fn repeat(self, pair: i32) -> $vector {
                // SAFETY: `self` proves that the instruction exists.
                unsafe { $splat_wide(pair) }
            }
        }
    };
}

/// SSE2 has no instruction that extends a sign.
#[inline]
#[target_feature(enable = "sse2")]
fn widen_by_shifting(bytes: i64) -> __m128i {
    let bytes = _mm_cvtsi64_si128(bytes);
    _mm_srai_epi16(_mm_unpacklo_epi8(bytes, bytes), 8)
}

lanes!(Plain, __m128i, i64: widen_by_shifting _mm_set1_epi16 _mm_add_epi16 _mm_sub_epi16 _mm_max_epi16 _mm_min_epi16
    _mm_mullo_epi16 _mm_madd_epi16 _mm_add_epi32 _mm_set1_epi32);
lanes!(Avx2, __m256i, __m128i: _mm256_cvtepi8_epi16 _mm256_set1_epi16 _mm256_add_epi16 _mm256_sub_epi16 _mm256_max_epi16 _mm256_min_epi16
    _mm256_mullo_epi16 _mm256_madd_epi16 _mm256_add_epi32 _mm256_set1_epi32);
lanes!(Avx512, __m512i, __m256i: _mm512_cvtepi8_epi16 _mm512_set1_epi16 _mm512_add_epi16 _mm512_sub_epi16 _mm512_max_epi16 _mm512_min_epi16
    _mm512_mullo_epi16 _mm512_madd_epi16 _mm512_add_epi32 _mm512_set1_epi32);
