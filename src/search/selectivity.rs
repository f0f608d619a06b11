//! The rules that decide what is searched less, or not at all. Margins are in centipawns.

/// Reductions are counted in these parts of a ply.
const PLY: i32 = 1024;

/// How much a search trusts the evaluation. Trust buys depth, but hides a sacrifice whose point is a quiet move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    High,
    Low,
}

impl Trust {
    /// A long search gains little from one more ply, and can afford to doubt.
    #[inline(always)]
    pub fn after(nodes: u64) -> Self {
        if nodes < 250_000 { Self::High } else { Self::Low }
    }

    #[inline(always)]
    fn pick(self, high: i32, low: i32) -> i32 {
        if self == Self::High { high } else { low }
    }
}

/// The evaluation is so far above beta that a search this shallow would not bring it down.
pub fn is_far_ahead(depth: i32, surplus: i32, improving: bool, trust: Trust) -> bool {
    depth <= trust.pick(9, 4) && surplus >= 48 * (depth - i32::from(improving)) + 8
}

/// The evaluation is so far below alpha that only a capture could help.
pub fn is_far_behind(depth: i32, deficit: i32, follows_pass: bool, trust: Trust) -> bool {
    (!follows_pass || trust == Trust::High) && depth <= 4 && deficit > 120 + 110 * depth * depth
}

/// How much less deeply the reply to a pass is searched, if a pass is worth trying.
pub fn pass_reduction(depth: i32, surplus: i32, trust: Trust) -> Option<i32> {
    // One whole ply is enough to see a threat of mate.
    let most = trust.pick(i32::MAX, depth - 1);
    (depth >= 3 && surplus >= 0).then(|| (4 + depth / 3 + (surplus / 100).min(trust.pick(3, 1))).min(most))
}

/// A pass was good enough, but a side with few officers may have no move that is. Its moves are searched this deeply.
pub fn zugzwang_check_depth(depth: i32, officers: u32) -> Option<i32> {
    (officers <= 2 && depth >= 6).then(|| depth - 3 - depth / 3)
}

/// With no move from the table the ordering is poor, so a shallower search finds one first.
pub fn lacks_guidance(depth: i32, has_table_move: bool) -> bool {
    depth >= 4 && !has_table_move
}

/// So many moves have failed that the remaining quiet ones are not tried.
pub fn is_late(depth: i32, moves_tried: i32, improving: bool) -> bool {
    moves_tried >= (3 + depth * depth) / (2 - i32::from(improving))
}

/// A quiet move would have to gain more than quiet moves do.
pub fn is_futile(reduced_depth: i32, deficit: i32, trust: Trust) -> bool {
    reduced_depth <= trust.pick(8, 5) && deficit >= 70 + 60 * reduced_depth
}

/// Even what a capture wins would leave it far below alpha.
pub fn is_futile_capture(reduced_depth: i32, deficit: i32, gain: i32) -> bool {
    reduced_depth <= 5 && deficit >= 150 + 130 * reduced_depth + gain * 3 / 2
}

/// A quiet move that has failed again and again.
pub fn has_bad_record(depth: i32, history: i32) -> bool {
    depth <= 5 && history < -3500 * depth
}

/// The most material that a move may lose and still be searched.
pub fn affordable_loss(depth: i32, reduced_depth: i32, noisy: bool) -> i32 {
    if noisy { 95 * depth } else { 22 * reduced_depth * reduced_depth }
}

/// In quiescence, a capture that leaves the mover below alpha by this much is not tried.
pub fn is_futile_in_quiescence(deficit: i32, gain: i32) -> bool {
    deficit >= 100 + gain * 3 / 2
}

/// Whether the table's move is worth testing for being the only good one.
pub fn may_be_singular(depth: i32, table_depth: i32) -> bool {
    depth >= 6 && table_depth >= depth - 3
}

/// The score that all other moves must stay under for the table's move to be singular.
pub fn singular_bar(depth: i32, table_score: i32) -> i32 {
    table_score - (2 * depth + 2) / 3
}

/// The plies to add to a singular move, by how far the others fell below the bar.
pub fn singular_extension(shortfall: i32, principal: bool, noisy: bool) -> i32 {
    1 + i32::from(!principal && shortfall > 8) + i32::from(!principal && !noisy && shortfall > 50)
}

/// What is known of a move when its reduction is decided.
pub struct LateMove {
    pub depth: i32,
    pub number: i32,
    pub history: i32,
    pub noisy: bool,
    pub gives_check: bool,
    pub improving: bool,
    pub was_principal: bool,
    pub expects_cutoff: bool,
    pub table_move_is_noisy: bool,
}

/// The depth that a move would be searched to, by its place in the order and its history alone.
#[inline(always)]
pub fn reduced_depth(depth: i32, number: i32, history: i32) -> i32 {
    (depth - (base_reduction(depth, number) - history / 10) / PLY).max(0)
}

/// The plies by which a move that comes late in the order is searched less deeply at first.
#[inline(always)]
pub fn late_move_reduction(late: &LateMove, trust: Trust) -> i32 {
    let when = |condition, parts| if condition { parts } else { 0 };
    let parts = base_reduction(late.depth, late.number) - late.history / 10
        + when(late.expects_cutoff, 1600)
        + when(!late.improving, 600)
        + when(late.table_move_is_noisy && !late.noisy, 800)
        - when(late.was_principal, 1000)
        - when(late.gives_check, trust.pick(900, 1500))
        - when(late.noisy, 1000);
    (parts / PLY).max(0)
}

/// A reduced search beat alpha. The full one goes deeper if it beat the best move clearly, and less deep if barely.
pub fn depth_after_surprise(depth: i32, lead: i32) -> i32 {
    depth + i32::from(lead > 25 + depth) - i32::from(lead < 4)
}

#[inline(always)]
fn base_reduction(depth: i32, number: i32) -> i32 {
    const LOG2: [i32; 64] = {
        let mut table = [0; 64];
        let mut index = 1;
        while index < 64 {
            table[index] = log2_in_64ths(index as u64);
            index += 1;
        }
        table
    };
    850 + LOG2[depth.clamp(0, 63) as usize] * LOG2[number.clamp(0, 63) as usize] / 20
}

/// Each squaring of the mantissa yields one binary digit of the logarithm.
const fn log2_in_64ths(number: u64) -> i32 {
    let mut log = number.ilog2() as i32;
    let mut mantissa = number << 24 >> log;
    let mut digits = 0;
    while digits < 6 {
        mantissa = (mantissa * mantissa) >> 24;
        let digit = mantissa >> 25;
        (log, mantissa, digits) = (2 * log + digit as i32, mantissa >> digit, digits + 1);
    }
    log
}
