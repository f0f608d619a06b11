//! Solves king, dark-squared bishop and knight against king by retrograde analysis, backwards from the mates.

use chess::internals::attacks;
use chess::{Bitboard, Square};

/// The entry of a position that is not won. It is more plies than any of these mates takes.
pub const NEVER: u8 = 70;
/// The squares that the table has for the defending king: the triangle a1-h1-e4-d4.
const QUARTER: Bitboard = Bitboard(0x183c_7eff);

fn bit(square: Square) -> Bitboard {
    Bitboard(1 << square.index())
}

#[derive(Clone, Copy)]
struct Men {
    defender: Square,
    king: Square,
    knight: Square,
    bishop: Square,
}

impl Men {
    /// Every placing of the bishop that is legal with the defender to move.
    fn with_each_bishop(defender: Square, king: Square, knight: Square) -> impl Iterator<Item = Self> {
        let others = bit(defender) | bit(king) | bit(knight);
        let is_legal = others.len() == 3 && defender.distance(king) > 1;
        let squares = if is_legal { Bitboard::DARK & !others } else { Bitboard::EMPTY };
        squares.into_iter().map(move |bishop| Self { defender, king, knight, bishop })
    }

    fn index(self) -> usize {
        // Of two neighbours on a rank only one is dark.
        ((self.defender.index() * 64 + self.king.index()) * 64 + self.knight.index()) * 32 + self.bishop.index() / 2
    }

    fn attackers(self) -> Bitboard {
        bit(self.king) | bit(self.knight) | bit(self.bishop)
    }

    fn attacked(self) -> Bitboard {
        attacks::king(self.king) | attacks::knight(self.knight) | attacks::bishop(self.bishop, self.attackers())
    }

    fn is_check(self) -> bool {
        self.attacked().contains(self.defender)
    }

    fn before_attackers_move(self) -> impl Iterator<Item = Self> {
        let empty = !(self.attackers() | bit(self.defender));
        let kings = (attacks::king(self.king) & empty).into_iter().map(move |king| Self { king, ..self });
        let knights = (attacks::knight(self.knight) & empty).into_iter().map(move |knight| Self { knight, ..self });
        let bishops =
            (attacks::bishop(self.bishop, !empty) & empty).into_iter().map(move |bishop| Self { bishop, ..self });
        kings.chain(knights).chain(bishops).filter(|before| !before.is_check())
    }

    fn before_defenders_move(self) -> impl Iterator<Item = Self> {
        let origins = attacks::king(self.defender) & !(self.attackers() | attacks::king(self.king));
        origins.into_iter().map(move |defender| Self { defender, ..self })
    }
}

fn triples(defenders: Bitboard) -> impl Iterator<Item = (Square, Square, Square)> {
    let pairs = defenders.into_iter().flat_map(|defender| Square::all().map(move |king| (defender, king)));
    pairs.flat_map(|(defender, king)| Square::all().map(move |knight| (defender, king, knight)))
}

/// The plies to mate of every position with the attacker to move, or `NEVER`.
pub fn solve() -> Vec<u8> {
    let mut plies = vec![NEVER; 64 * 64 * 64 * 32];
    // For each position with the defender to move, its steps that are not yet known to lose. A capture never loses.
    let mut escapes = vec![0; plies.len()];
    let mut lost = Vec::new();
    for (defender, king, knight) in triples(Bitboard::FULL) {
        for men in Men::with_each_bishop(defender, king, knight) {
            escapes[men.index()] = (attacks::king(defender) & !men.attacked()).len() as u8;
            if escapes[men.index()] == 0 && men.is_check() {
                lost.push(men);
            }
        }
    }
    for distance in (1..NEVER).step_by(2) {
        for won in std::mem::take(&mut lost).into_iter().flat_map(Men::before_attackers_move) {
            if plies[won.index()] != NEVER {
                continue;
            }
            plies[won.index()] = distance;
            for men in won.before_defenders_move() {
                escapes[men.index()] -= 1;
                if escapes[men.index()] == 0 {
                    lost.push(men);
                }
            }
        }
    }
    plies
}

/// The library's table: for each placing of the kings and the knight, the mean over the bishop's 16 best squares.
pub fn table(plies: &[u8]) -> Vec<u8> {
    let mean = |(defender, king, knight)| {
        let all = Men::with_each_bishop(defender, king, knight).map(|men| plies[men.index()]);
        let mut won: Vec<usize> = all.filter(|&plies| plies != NEVER).map(usize::from).collect();
        won.sort_unstable();
        won.truncate(16);
        (won.iter().sum::<usize>() + won.len() / 2).checked_div(won.len()).map_or(NEVER, |mean| mean as u8)
    };
    triples(QUARTER).map(mean).collect()
}
