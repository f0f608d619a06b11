//! How a player of each rating samples the model's moves.
//!
//! `docs/maintainers/models.md` says how the numbers were fitted.

#[derive(Clone, Copy)]
pub(super) struct Sampling {
    /// The inverse of the softmax temperature, in percent. It is under 100 because the rarest moves are cut off, and a
    /// flatter distribution over the others restores the share of errors that people make.
    pub inverse_temperature: u32,
    /// How many moves it samples, in hundredths. A search then picks the best of them.
    pub samples: u32,
    /// The extra samples in a won game, in hundredths, for each ply on the fifty-move counter.
    pub samples_per_idle_ply: u32,
    /// The node limit of that search.
    pub nodes: u32,
}

/// The rating, and then the fields in their order.
const SAMPLINGS: [(u32, [u32; 4]); 13] = [
    (100, [78, 100, 2, 600]),
    (700, [94, 100, 6, 600]),
    (1100, [94, 100, 12, 600]),
    (1300, [95, 113, 18, 600]),
    (1500, [94, 129, 25, 600]),
    (1700, [92, 150, 40, 650]),
    (1900, [90, 172, 55, 680]),
    (2100, [90, 228, 70, 800]),
    (2300, [90, 340, 90, 1_300]),
    (2500, [90, 550, 150, 2_400]),
    (2700, [88, 960, 300, 4_600]),
    (2900, [83, 1_850, 700, 9_200]),
    (3000, [80, 2_600, 1_000, 13_000]),
];

impl Sampling {
    pub fn at(rating: u32) -> Self {
        let [inverse_temperature, samples, samples_per_idle_ply, nodes] = interpolated(&SAMPLINGS, rating);
        Self { inverse_temperature, samples, samples_per_idle_ply, nodes }
    }
}

/// The numbers for a rating, interpolated linearly between the two nearest rows.
pub(in crate::bot) fn interpolated<const N: usize>(rows: &[(u32, [u32; N])], rating: u32) -> [u32; N] {
    let above = rows.partition_point(|&(own, _)| own < rating).clamp(1, rows.len() - 1);
    let ((low, lower), (high, higher)) = (rows[above - 1], rows[above]);
    let part = rating.clamp(low, high) - low;
    std::array::from_fn(|at| (lower[at] * (high - low - part) + higher[at] * part) / (high - low))
}
