//! How a player of each rating uses the model's chances. `docs/opponents.md` says how the numbers were fitted.

#[derive(Clone, Copy)]
pub(super) struct Temperament {
    /// What the logits are multiplied by, in percent. The model averages over many people, and one person is steadier.
    pub sharpness: u32,
    /// How many times it draws a move, in hundredths. A search picks among those that come up.
    pub draws: u32,
    /// How many more hundredths of a draw it makes in a won game, for each ply that passes without progress.
    pub resolve: u32,
    /// The search's nodes.
    pub nodes: u32,
}

/// The rating, and then the fields in their order.
const TEMPERAMENTS: [(u32, [u32; 4]); 10] = [
    (100, [90, 100, 3, 600]),
    (700, [110, 100, 10, 600]),
    (1100, [115, 110, 20, 600]),
    (1500, [120, 130, 30, 600]),
    (2000, [120, 200, 60, 700]),
    (2200, [115, 300, 80, 1_500]),
    (2400, [110, 500, 100, 3_500]),
    (2600, [100, 1_000, 200, 8_000]),
    (2800, [90, 2_500, 400, 20_000]),
    (3000, [70, 10_000, 1_000, 60_000]),
];

impl Temperament {
    pub fn at(rating: u32) -> Self {
        let [sharpness, draws, resolve, nodes] = interpolated(&TEMPERAMENTS, rating);
        Self { sharpness, draws, resolve, nodes }
    }
}

/// The numbers for a rating, in a straight line between the two nearest rows.
pub(super) fn interpolated<const N: usize>(rows: &[(u32, [u32; N])], rating: u32) -> [u32; N] {
    let above = rows.partition_point(|&(own, _)| own < rating).clamp(1, rows.len() - 1);
    let ((low, lower), (high, higher)) = (rows[above - 1], rows[above]);
    let part = rating.clamp(low, high) - low;
    std::array::from_fn(|at| (lower[at] * (high - low - part) + higher[at] * part) / (high - low))
}
