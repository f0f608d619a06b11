//! What is usual at each rating. `usual fit` in `tools` wrote this from reviews of 226 games.

use super::sample::MEASURES;
use super::usual::Usual;

/// The rating points that the first move is worth.
pub(super) const WHITE_EDGE: i32 = 24;
/// The lead in rating that doubles a player's odds.
pub(super) const DOUBLING_POINTS: i32 = 200;

pub(super) static USUAL: [Usual; MEASURES.len()] = [
    // accuracy_lost, from 131
    Usual::new([439022, 370007, 311842, 262820, 221504, 186683, 157337], 107, 5, 11),
    // accuracy_lost_in_opening, from 75
    Usual::new([342028, 257197, 193405, 145436, 109364, 82239, 61841], 104, 10, 12),
    // accuracy_lost_in_middlegame, from 126
    Usual::new([446470, 373128, 311833, 260607, 217797, 182019, 152118], 105, 10, 11),
    // accuracy_lost_in_endgame, from 77
    Usual::new([310683, 283465, 258632, 235975, 215302, 196441, 179232], 119, 14, 13),
    // wins_let_slip, from 51
    Usual::new([276616, 235673, 200789, 171069, 145748, 124175, 105795], 128, 75, 27),
    // losses_saved, from 51
    Usual::new([273124, 233924, 200351, 171596, 146968, 125875, 107809], 128, 75, 27),
    // time_trouble, from 74
    Usual::new([163601, 176863, 191201, 206701, 223458, 241573, 261156], 124, 73, 23),
    // hurried_mistakes, from 85
    Usual::new([465411, 363261, 283532, 221302, 172730, 134819, 105228], 122, 78, 28),
    // mistakes, from 1636
    Usual::new([277157, 210389, 159705, 121232, 92027, 69857, 53028], 110, 147, 12),
    // safe_pieces, from 182
    Usual::new([39852, 26963, 18243, 12343, 8351, 5650, 3823], 116, 100, 17),
    // threats, from 124
    Usual::new([29923, 20108, 13512, 9080, 6101, 4100, 2755], 105, 107, 20),
    // forcing_replies, from 314
    Usual::new([48764, 38833, 30924, 24626, 19611, 15617, 12436], 107, 100, 14),
    // captures, from 92
    Usual::new([19593, 13351, 9097, 6199, 4224, 2878, 1961], 118, 100, 21),
    // forcing_moves, from 181
    Usual::new([27880, 22146, 17591, 13973, 11099, 8817, 7003], 109, 105, 17),
    // mates, from 45
    Usual::new([134986, 117557, 102379, 89160, 77648, 67622, 58891], 108, 106, 29),
    // forks, from 149
    Usual::new([18593, 15723, 13296, 11244, 9508, 8041, 6800], 114, 111, 18),
    // pins, from 37
    Usual::new([7376, 5169, 3623, 2539, 1779, 1247, 874], 118, 123, 31),
    // discovered_attacks, from 14
    Usual::new([3321, 2199, 1456, 964, 639, 423, 280], 113, 100, 40),
    // stalemate, from 0
    Usual::new([194, 147, 112, 85, 65, 49, 38], 110, 100, 221),
    // king_safety, from 112
    Usual::new([19888, 14806, 11022, 8205, 6109, 4548, 3385], 113, 120, 21),
    // pawns, from 25
    Usual::new([3157, 2709, 2325, 1995, 1712, 1469, 1260], 107, 107, 33),
    // activity, from 143
    Usual::new([18806, 16360, 14232, 12381, 10771, 9370, 8151], 96, 100, 18),
    // trades, from 17
    Usual::new([2504, 1988, 1579, 1254, 996, 791, 628], 116, 100, 37),
    // opening, from 12
    Usual::new([7746, 5575, 4013, 2889, 2080, 1497, 1078], 108, 130, 47),
    // endings, from 5
    Usual::new([4262, 2998, 2109, 1484, 1044, 734, 517], 114, 100, 56),
];
