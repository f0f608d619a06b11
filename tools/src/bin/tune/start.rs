//! The values that a fit starts from and is drawn back to: round numbers from the common lore of the games.

use chess::Army;
use chess::internals::classical::parameters::*;

/// The opening value and the ending value of one parameter.
pub fn value([army, enemy]: [Army; 2], group: Group, index: usize) -> [i32; 2] {
    let n = index as i32;
    let by_army = |values: [[i32; 2]; 3]| values[army as usize];
    let square = |by_rank: [i32; 8], per_file: [i32; 2]| per_file.map(|step| by_rank[index / 4] + step * (n % 4 - 2));
    match group {
        PIECE => piece(army, index),
        BISHOP_PAIR => [25, 45],
        HELD if army == Army::Ogi => [[60, 90], [320, 320], [320, 320], [480, 520], [800, 800]][index],
        FIRST_HELD if army == Army::Ogi => [15, 15],
        FU_FILES if army == Army::Ogi => [[-15, -15], [0, 0], [5, 5], [10, 10]][index],
        TEMPO => by_army([[15, 10], [25, 15], [15, 10]]),
        FOOT_PSQT => foot_square(army, n / 4, n % 4),
        ROYAL_PSQT => royal_square(n / 4, n % 4),
        KNIGHT_PSQT => square([-20, -8, 0, 8, 14, 14, 0, -20], [8, 8]),
        BISHOP_PSQT => square([-10, 0, 4, 5, 5, 5, -3, -10], [3, 3]),
        ROOK_PSQT => square([0, -5, -5, -2, 2, 5, 15, 8], [4, 0]),
        CHIEF_PSQT => square([0; 8], [0, 5]),
        TOKIN_PSQT => square([-10, -5, 0, 5, 10, 15, 5, -15], [6, 6]),
        ROOK_FILE => [[25, 5], [10, 8]][index],
        OUTPOST => [[20, 12], [12, 6]][index],
        BAD_BISHOP => [-2, -4],
        MOP_UP => [[200, 20, 12, 16, 12, 20, 400][index]; 2],
        SHELTER if enemy == Army::Ogi => [[17, 0], [6, 0], [-17, 0], [9, 2], [-13, -4]][index],
        SHELTER => [[12, 0], [6, 0], [-12, 0], [3, 0], [-5, 0]][index],
        FLIGHTS => [[-15, -15], [-5, -5], [0, 0], [0, 0]][index],
        CASTLING_RIGHT => [12, 0],
        ZONE_ATTACK => [[3, 0], [2, 0], [2, 0], [2, 1], [4, 2]][index],
        WEAK_SQUARES => [12 * n, 0],
        SAFE_CHECK => [[35, 5], [20, 10], [35, 10]][index],
        DROP_CHECK if army == Army::Ogi => [30, 20],
        DROP_PRESSURE if army == Army::Ogi => [[4, 2], [15, 10]][index],
        ISOLATED => by_army([[-8, -10], [0, 0], [-2, -4]]),
        DOUBLED => by_army([[-8, -18], [0, 0], [-4, -8]]),
        DEFENDED => [10, 8],
        BACKWARD => [-3, -4],
        PHALANX if army == Army::Chess => [[4, 2], [20, 25]][index],
        PASSER => promising(army, [[0, 0], [0, 5], [0, 8], [5, 20], [15, 35], [35, 65], [70, 110]][index]),
        FREE_PASSER => promising(army, [[0, 0], [0, 0], [0, 3], [0, 10], [5, 20], [15, 45], [40, 90]][index]),
        PASSER_DISTANCE => promising(army, [[0, -4], [0, 6]][index]),
        UNSTOPPABLE_PASSER => by_army([[0, 350], [0, 60], [0, 350]]),
        KNIGHT_MOBILITY => freedom(n, 4, [6, 6]),
        BISHOP_MOBILITY => freedom(n, 5, [5, 6]),
        ROOK_MOBILITY => freedom(n, 6, [3, 5]),
        CHIEF_MOBILITY => freedom(n, 5, [4, 6]),
        THREAT => [[45, 35], [35, 25], [35, 20]][index],
        HANGING => [[5, 20], [20, 20]][index],
        PUSH_THREAT => [12, 10],
        _ => [0, 0],
    }
}

fn piece(army: Army, role: usize) -> [i32; 2] {
    let (foot, chief, tokin) = match army {
        Army::Chess => ([80, 110], [950, 1000], [0, 0]),
        Army::Ogi => ([60, 90], [800, 820], [280, 280]),
        Army::Xiongqi => ([70, 115], [880, 930], [0, 0]),
    };
    [foot, [320, 310], [325, 325], [450, 550], chief, [0, 0], tokin][role]
}

fn foot_square(army: Army, rank: i32, file: i32) -> [i32; 2] {
    let advance = (rank - 1).max(0);
    let across_river = if army == Army::Xiongqi && rank >= 4 { 25 } else { 0 };
    [advance.min(2) * (3 * file - 2) + across_river, advance * advance + across_river]
}

fn royal_square(rank: i32, file: i32) -> [i32; 2] {
    [[20, 30, 5, -10][file as usize] - 20 * rank.min(4), 10 * (file + rank.min(7 - rank)) - 30]
}

/// A fu becomes only a tokin, so its promise is worth half.
fn promising(army: Army, value: [i32; 2]) -> [i32; 2] {
    if army == Army::Ogi { value.map(|part| part / 2) } else { value }
}

/// A move fewer than usual costs twice what a move more gains.
fn freedom(moves: i32, usual: i32, per_move: [i32; 2]) -> [i32; 2] {
    let extra = moves - usual;
    per_move.map(|step| if extra > 0 { step * extra / 2 } else { step * extra })
}
