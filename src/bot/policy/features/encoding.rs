//! Encodes facts as categorical features. Each fact is a digit, `(value, number of values)`, and a feature is the
//! mixed-radix number of several digits.

/// The number with these digits, each given with its base. A digit that is too large counts as the largest.
#[inline(always)]
pub(super) fn combine<const N: usize>(digits: [(usize, usize); N]) -> usize {
    digits.into_iter().fold(0, |number, (digit, base)| number * base + digit.min(base - 1))
}

/// A digit for yes or no.
#[inline(always)]
pub(super) fn flag(holds: bool) -> (usize, usize) {
    (holds.into(), 2)
}

/// A digit that counts the bounds that a value has reached.
#[inline(always)]
pub(super) fn bucket<const N: usize>(value: i32, bounds: [i32; N]) -> (usize, usize) {
    (bounds.into_iter().filter(|&bound| value >= bound).count(), N + 1)
}

/// As [`bucket`], with the same bounds below 0 too.
#[inline(always)]
pub(super) fn signed_bucket<const N: usize>(value: i32, bounds: [i32; N]) -> (usize, usize) {
    let steps = bucket(value.abs(), bounds).0;
    (if value < 0 { N - steps } else { N + steps }, 2 * N + 1)
}
