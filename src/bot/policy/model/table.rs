//! Rows of weights as they lie in the model's file.

/// Rows of `N` weights. The first `PACKED` have four bits for each weight, and the `PLAIN` ones after them have a byte.
#[repr(C)]
pub(super) struct Table<const N: usize, const HALF: usize, const PACKED: usize, const PLAIN: usize> {
    /// The low halves of the bytes are the first half of the row. Each is a number from -8 to 7.
    halves: [[i8; HALF]; PACKED],
    /// What each packed row's numbers are multiplied by: at most 16.
    scales: [u8; PACKED],
    plain: [[i8; N]; PLAIN],
}

// No sum can overflow. Wrapping arithmetic lets these loops be vectorised even in a build with overflow checks.
impl<const N: usize, const HALF: usize, const PACKED: usize, const PLAIN: usize> Table<N, HALF, PACKED, PLAIN> {
    /// The plain rows from this one on.
    #[inline(always)]
    pub fn rows_from(&self, row: usize) -> &[[i8; N]] {
        &self.plain[row - PACKED..]
    }

    /// Adds a packed row.
    #[inline(always)]
    pub fn add(&self, sums: &mut [i16; N], row: usize) {
        let (bytes, scale) = (&self.halves[row], i16::from(self.scales[row]));
        for lane in 0..HALF {
            let byte = i16::from(bytes[lane]);
            sums[lane] = sums[lane].wrapping_add((byte << 12 >> 12).wrapping_mul(scale));
            sums[HALF + lane] = sums[HALF + lane].wrapping_add((byte >> 4).wrapping_mul(scale));
        }
    }

    /// The dot product with a packed row.
    #[inline(always)]
    pub fn dot(&self, neurons: &[i16; N], row: usize) -> i32 {
        let mut weights = [0; N];
        self.add(&mut weights, row);
        dot(neurons, &weights)
    }
}

#[inline(always)]
pub(super) fn dot<const N: usize>(neurons: &[i16; N], weights: &[impl Copy + Into<i32>; N]) -> i32 {
    let mut sum = 0_i32;
    for lane in 0..N {
        sum = sum.wrapping_add(i32::from(neurons[lane]).wrapping_mul(weights[lane].into()));
    }
    sum
}
