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
const TEMPERAMENTS: [(u32, [u32; 4]); 12] = [
    (100, [90, 100, 2, 600]),
    (700, [108, 100, 6, 600]),
    (1100, [106, 100, 12, 600]),
    (1300, [108, 112, 18, 600]),
    (1500, [108, 131, 25, 600]),
    (1700, [106, 158, 40, 650]),
    (2000, [102, 220, 70, 700]),
    (2200, [100, 340, 80, 1_050]),
    (2400, [98, 530, 100, 1_900]),
    (2600, [95, 850, 200, 3_600]),
    (2800, [89, 1_550, 400, 7_200]),
    (3000, [80, 3_400, 1_000, 15_000]),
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
