//! How a player of each rating uses the model's chances. `docs/opponents.md` says how the numbers were fitted.

#[derive(Clone, Copy)]
pub(super) struct Temperament {
    /// What the logits are multiplied by, in percent. Rare moves are never played, so the others must hold more errors.
    pub sharpness: u32,
    /// How many times it draws a move, in hundredths. A search picks among those that come up.
    pub draws: u32,
    /// How many more hundredths of a draw it makes in a won game, for each ply that passes without progress.
    pub resolve: u32,
    /// The search's nodes.
    pub nodes: u32,
}

/// The rating, and then the fields in their order.
const TEMPERAMENTS: [(u32, [u32; 4]); 13] = [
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
