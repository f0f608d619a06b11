//! Turns measures into small whole numbers.

/// The number with these digits, each given with its base. A digit that is too large counts as the largest.
#[inline(always)]
pub(super) fn number<const N: usize>(digits: [(usize, usize); N]) -> usize {
    digits.into_iter().fold(0, |number, (digit, base)| number * base + digit.min(base - 1))
}

/// A digit for yes or no.
#[inline(always)]
pub(super) fn flag(holds: bool) -> (usize, usize) {
    (holds.into(), 2)
}

/// A digit that counts the bounds that a value has reached.
#[inline(always)]
pub(super) fn band<const N: usize>(value: i32, bounds: [i32; N]) -> (usize, usize) {
    (bounds.into_iter().filter(|&bound| value >= bound).count(), N + 1)
}

/// As [`band`], with the same bounds below 0 too.
#[inline(always)]
pub(super) fn signed_band<const N: usize>(value: i32, bounds: [i32; N]) -> (usize, usize) {
    let steps = band(value.abs(), bounds).0;
    (if value < 0 { N - steps } else { N + steps }, 2 * N + 1)
}
