//! Constants for kernels that follow one direction in each vector lane.
//!
//! All sliders advance together, by a Kogge-Stone fill. Two of them never reach the same square from the same
//! direction, so counting the squares in every lane counts their moves. The same holds for leapers.

use crate::board::attacks::LEAPS;
use crate::board::table::table;

/// Eight directions: the first four raise a square's number, and the last four are their opposites.
pub struct Directions {
    /// What a step adds to a square's number.
    pub offsets: [i64; 8],
    /// The squares on which a step can end without having crossed an edge.
    pub landings: [u64; 8],
}

/// Even lanes are orthogonal and odd lanes diagonal.
pub const SLIDES: Directions = directions([(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]);
pub const JUMPS: Directions = directions(LEAPS);

const fn directions(steps: [(i32, i32); 8]) -> Directions {
    Directions {
        offsets: table!(8, 0, |lane| (steps[lane].0 + 8 * steps[lane].1) as i64),
        landings: table!(8, 0, |lane| landings(steps[lane])),
    }
}

const fn landings((files, ranks): (i32, i32)) -> u64 {
    let mut squares = 0;
    let mut square = 0;
    while square < 64 {
        if matches!((square % 8 - files, square / 8 - ranks), (0..8, 0..8)) {
            squares |= 1 << square;
        }
        square += 1;
    }
    squares
}
