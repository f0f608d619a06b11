//! Whether pieces that keep to their ranges can be placed so as to mate.

use super::ranges::{Ranges, union};
use crate::board::flood::king_steps;
use crate::board::{Bitboard, Side, Square, attacks};
use crate::rules::Position;

impl Ranges<'_> {
    /// Whether the other king can be checked on some square with every flight covered, or blocked by a piece of its own.
    pub fn allow_mate_by(&self, winner: Side) -> bool {
        self.allow_later_mate_by(winner) || mates_at_once(self.position, winner)
    }

    /// The same, for a mate that comes after a move of the loser.
    fn allow_later_mate_by(&self, winner: Side) -> bool {
        let position = self.position;
        let (king, enemy_king) = (position.royals[winner], position.royals[!winner]);
        let obstacles = self.fixed - enemy_king.bit();
        let attackers = position.occupied_by(winner) - king.bit() - self.scope.doomed;
        let mut reach = [Bitboard::EMPTY; 64];
        for piece in attackers {
            reach[piece.index()] = union(self.range(piece).iter().map(|from| self.attacks(piece, from, obstacles)));
        }
        let reach_of = |pieces: Bitboard| union(pieces.iter().map(|piece| reach[piece.index()]));
        let (refuges, covered_at_best) = (self.range(enemy_king), reach_of(attackers) | king_steps(self.range(king)));
        (refuges & reach_of(attackers)).iter().any(|mated| {
            let flights = attacks::king(mated) & refuges;
            let mates = |checker: Square| {
                let left = flights - reach_of(attackers - checker.bit());
                self.checking_squares(checker, mated, obstacles)
                    .iter()
                    .any(|from| self.can_close(winner, mated, left - self.attacks(checker, from, obstacles), from))
            };
            self.can_block(!winner, flights - covered_at_best)
                && attackers.iter().any(|checker| reach[checker.index()].contains(mated) && mates(checker))
        })
    }

    /// Where a piece can stand to give a new check.
    fn checking_squares(&self, checker: Square, mated: Square, obstacles: Bitboard) -> Bitboard {
        let mut range = self.range(checker);
        // A pawn checks by moving, and never comes back.
        range -= checker.bit() & self.position.board.foot;
        range.iter().filter(|&from| self.attacks(checker, from, obstacles).contains(mated)).collect()
    }

    /// Whether the winner's king and the loser's pieces can take the last flights away.
    fn can_close(&self, winner: Side, mated: Square, flights: Bitboard, checker: Square) -> bool {
        let closes = |left: Bitboard| !left.contains(checker) && self.can_block(!winner, left);
        let posts = (self.range(self.position.royals[winner]) & king_steps(flights))
            - (attacks::king(mated) | mated.bit() | checker.bit());
        let mates_from =
            |post: Square| closes(flights - attacks::king(post)) && self.allow_last_moves(winner, mated, checker, post);
        closes(flights) || posts.iter().any(mates_from)
    }

    /// Whether the winner's king can be on `post` at the mate. A loser that moves only its king has just come from a
    /// neighbouring square, which must be clear of `post`, unless the mating move brings the king there.
    fn allow_last_moves(&self, winner: Side, mated: Square, checker: Square, post: Square) -> bool {
        let [own_range, enemy_range] = [winner, !winner].map(|side| self.range(self.position.royals[side]));
        let may_discover_check = (attacks::between(checker, mated) & attacks::king(post) & own_range).any();
        !self.moves_only_its_king(!winner)
            || ((attacks::king(mated) & enemy_range) - attacks::king(post)).any()
            || may_discover_check
            || self.position.castling_rooks(winner).any()
    }

    /// Whether `side` has a different piece for each of the squares. By Hall's theorem it has, if every subset of them
    /// is in the range of as many pieces as it has squares.
    fn can_block(&self, side: Side, squares: Bitboard) -> bool {
        let blockers =
            self.position.occupied_by(side) - self.position.royals[side].bit() - self.fixed - self.scope.doomed;
        let mut subset = squares;
        while subset.any() {
            if blockers.iter().filter(|&piece| (self.range(piece) & subset).any()).count() < subset.len() as usize {
                return false;
            }
            subset = Bitboard(subset.0 - 1) & squares;
        }
        true
    }
}

fn mates_at_once(position: &Position, winner: Side) -> bool {
    position.side == winner && position.legal_moves().iter().any(|&mv| position.after(mv).is_checkmate())
}
