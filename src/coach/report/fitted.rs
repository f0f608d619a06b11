//! What is usual at each rating. `usual fit` in `tools` wrote this from reviews of 226 games.

use super::sample::MEASURES;
use super::usual::Usual;

/// The rating points that the first move is worth.
pub(super) const WHITE_EDGE: i32 = 24;
/// The lead in rating that doubles a player's odds.
pub(super) const DOUBLING_POINTS: i32 = 200;

pub(super) static USUAL: [Usual; MEASURES.len()] = [
    // accuracy_lost, from 131
    Usual::new([440748, 370937, 312185, 262738, 221123, 186099, 156623], 107, 5, 11),
    // accuracy_lost_in_opening, from 76
    Usual::new([344345, 258767, 194457, 146130, 109813, 82522, 62013], 104, 10, 12),
    // accuracy_lost_in_middlegame, from 126
    Usual::new([453605, 377975, 314956, 262443, 218686, 182225, 151843], 104, 10, 11),
    // accuracy_lost_in_endgame, from 76
    Usual::new([312064, 283191, 256989, 233212, 211635, 192054, 174284], 119, 14, 13),
    // wins_let_slip, from 48
    Usual::new([280929, 232647, 192663, 159551, 132130, 109422, 90616], 129, 76, 28),
    // losses_saved, from 48
    Usual::new([279539, 231968, 192493, 159736, 132553, 109996, 91277], 129, 76, 28),
    // time_trouble, from 74
    Usual::new([163601, 176863, 191201, 206701, 223458, 241573, 261156], 124, 73, 23),
    // hurried_mistakes, from 82
    Usual::new([418176, 331338, 262533, 208015, 164819, 130593, 103474], 125, 94, 31),
    // mistakes, from 1632
    Usual::new([280852, 211891, 159862, 120609, 90995, 68651, 51795], 110, 152, 12),
    // safe_pieces, from 198
    Usual::new([45965, 30312, 19990, 13182, 8693, 5733, 3781], 116, 100, 17),
    // threats, from 138
    Usual::new([33263, 22136, 14731, 9803, 6524, 4342, 2889], 108, 110, 19),
    // forcing_replies, from 267
    Usual::new([39089, 31755, 25796, 20956, 17024, 13830, 11235], 108, 100, 15),
    // captures, from 103
    Usual::new([17806, 12763, 9148, 6557, 4700, 3369, 2415], 130, 106, 21),
    // forcing_moves, from 169
    Usual::new([24998, 20210, 16339, 13210, 10679, 8634, 6980], 108, 108, 17),
    // mates, from 43
    Usual::new([142265, 117724, 97416, 80612, 66706, 55199, 45677], 110, 103, 30),
    // forks, from 147
    Usual::new([22785, 18110, 14394, 11441, 9094, 7228, 5745], 108, 117, 19),
    // pins, from 37
    Usual::new([8228, 5449, 3609, 2390, 1583, 1048, 694], 121, 123, 31),
    // discovered_attacks, from 16
    Usual::new([3674, 2463, 1650, 1106, 741, 497, 333], 114, 100, 39),
    // stalemate, from 0
    Usual::new([197, 149, 113, 85, 64, 49, 37], 110, 100, 221),
    // king_safety, from 110
    Usual::new([18867, 14004, 10395, 7716, 5727, 4251, 3155], 119, 117, 21),
    // pawns, from 22
    Usual::new([3636, 2904, 2319, 1852, 1479, 1181, 944], 99, 103, 34),
    // activity, from 147
    Usual::new([20898, 17559, 14754, 12397, 10416, 8752, 7354], 99, 103, 18),
    // trades, from 20
    Usual::new([2610, 2184, 1828, 1530, 1280, 1071, 897], 113, 115, 36),
    // opening, from 11
    Usual::new([8284, 5628, 3823, 2597, 1764, 1198, 814], 104, 115, 47),
    // endings, from 9
    Usual::new([7141, 5207, 3797, 2768, 2018, 1472, 1073], 109, 112, 47),
];
