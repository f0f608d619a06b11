//! A proof that the pawns of a chess position are locked for ever, and what can still happen behind them.
//!
//! Each set of squares here is at least as large as the truth: pieces pass through each other, and may stay anywhere.
//! So what the sets rule out cannot happen, whatever the order of moves.

use super::Position;
use crate::board::{Army, Bitboard, Role, Side, Square, attacks};

/// Where each side can ever be, in a position where no pawn can ever capture, be captured or promote.
pub(super) struct Blockade([Range; 2]);

/// All that one side can ever do.
struct Range {
    /// Where its king can stand.
    king: Bitboard,
    /// Where its pawns can stand.
    pawns: Bitboard,
    /// Where its other pieces can stand.
    officers: Bitboard,
    /// What its pawns and other pieces can attack.
    attacks: Bitboard,
    /// How many of those can move, and so get in their king's way.
    movers: u32,
}

impl Blockade {
    pub fn of(position: &Position) -> Option<Self> {
        let walls = walls(position);
        if walls.is_empty() || position.legal_en_passant_square().is_some() {
            return None;
        }
        let ranges = Side::ALL.map(|side| Range::of(position, side, walls));
        let holds = |side: Side| {
            let (own, enemy) = (&ranges[side], &ranges[!side]);
            let promotes = (own.pawns & Bitboard::own_rank(side, 7)).any();
            // A pawn's range includes the square that a double step skips, which covers captures en passant.
            let pawn_captures = (pawn_attacks(side, own.pawns) & (enemy.pawns | enemy.officers)).any();
            let takes_a_pawn = ((own.attacks | own.king) & enemy.pawns).any();
            !(promotes || pawn_captures || takes_a_pawn)
        };
        Side::ALL.into_iter().all(holds).then_some(Self(ranges))
    }

    /// Whether the other king can be checked on some square with every way out covered or blocked.
    pub fn allows_mate_by(&self, side: Side) -> bool {
        let (own, enemy) = (&self.0[side], &self.0[!side]);
        let covered = own.attacks | attacked_from(own.king, attacks::king);
        (enemy.king & own.attacks).into_iter().any(|square| {
            let flights = attacks::king(square) & enemy.king & !covered;
            (flights & !(enemy.pawns | enemy.officers)).is_empty() && flights.len() <= enemy.movers
        })
    }
}

impl Range {
    fn of(position: &Position, side: Side, walls: Bitboard) -> Self {
        let (own, foot) = (position.occupied_by(side), position.board.foot);
        let enemy_pawns = foot & !own;
        let ahead = |square: Square| square.offset(side.forward()).bit() & !Bitboard::own_rank(side, 0);
        let pawns = flood(foot & own, !(walls | enemy_pawns), ahead);
        // The king's range takes in an enemy pawn that it can capture.
        let barred = walls & own | pawn_attacks(!side, walls & !own);
        let king = flood(position.royals[side].bit(), !barred, attacks::king);
        let (mut officers, mut attacked) = (Bitboard::EMPTY, pawn_attacks(side, pawns));
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Chief] {
            let targets = |square| attacks::piece(side, Army::Chess, role, square, walls);
            let range = flood(position.pieces(side, role), !walls, targets);
            officers |= range;
            attacked |= attacked_from(range, targets);
        }
        Self { king, pawns, officers, attacks: attacked, movers: (own & !walls).len() - 1 }
    }
}

/// The pawns that cannot advance: those that face an enemy pawn, and those that queue behind them.
fn walls(position: &Position) -> Bitboard {
    let stuck = |side: Side| {
        let (pawns, back) = (position.pieces(side, Role::Foot), -side.forward());
        let facing = pawns & position.pieces(!side, Role::Foot).shifted(back);
        flood(facing, pawns, |square| square.offset(back).bit())
    };
    stuck(Side::White) | stuck(Side::Black)
}

fn pawn_attacks(side: Side, pawns: Bitboard) -> Bitboard {
    attacks::foot(side, Army::Chess, pawns & !Bitboard::own_rank(side, 7))
}

fn attacked_from(squares: Bitboard, targets: impl Fn(Square) -> Bitboard) -> Bitboard {
    squares.into_iter().fold(Bitboard::EMPTY, |attacked, square| attacked | targets(square))
}

/// `start`, and every square that steps over `open` squares lead to.
fn flood(start: Bitboard, open: Bitboard, steps: impl Fn(Square) -> Bitboard) -> Bitboard {
    let (mut reached, mut newest) = (start, start);
    while newest.any() {
        newest = attacked_from(newest, &steps) & open & !reached;
        reached |= newest;
    }
    reached
}
