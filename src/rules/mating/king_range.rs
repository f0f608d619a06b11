//! The part of the [ranges](super::ranges) that is a king's, which may not step into check.

use super::ranges::Ranges;
use crate::board::flood::{flood, king_steps};
use crate::board::{Bitboard, Side, Square, attacks};
use crate::rules::Wing;

impl Ranges<'_> {
    pub(super) fn grow_king(&mut self, side: Side) {
        let king = self.position.royals[side];
        let open = self.open_to_king(side, self.position.occupied_by(!side));
        let (range, steps) = flood(self.range(king), open - self.stalemating_captures(side, open), king_steps);
        self.widen(side, king, range, steps & range);
        // Even a move that stalemates leaves the square.
        self.fixed -= king.bit().when((steps & open).any());
    }

    /// The squares that are not barred to a king for ever, by its own pieces or by the attacks of `guards`.
    fn open_to_king(&self, side: Side, guards: Bitboard) -> Bitboard {
        !(self.fixed & self.position.occupied_by(side) | self.always_attacked(!side, guards))
    }

    /// The squares among `open` where the king of `side` can only capture with stalemate, which opens nothing.
    fn stalemating_captures(&self, side: Side, open: Bitboard) -> Bitboard {
        let position = self.position;
        let victims = self.fixed & position.occupied_by(!side) & open;
        if victims.is_empty() || !self.moves_only_its_king(!side) {
            return Bitboard::EMPTY;
        }
        let (own, enemy_king) = (position.occupied_by(side), position.royals[!side]);
        let escapes = self.open_to_king(!side, own - position.royals[side].bit());
        let stalemates = |victim: &Square| {
            let near = attacks::king(*victim);
            (self.range(enemy_king) - near).iter().all(|square| {
                let lines = attacks::bishop(square, self.fixed).when((own & position.board.diagonals).any())
                    | attacks::rook(square, self.fixed).when((own & position.board.orthogonals).any());
                let sources = (near & (open | own)) - attacks::king(square);
                let may_discover_check = (lines & sources).any();
                !may_discover_check && ((attacks::king(square) & escapes) - near).is_empty()
            })
        };
        victims.iter().filter(stalemates).collect()
    }

    /// Whether no other piece of `side` ever has a move.
    pub(super) fn moves_only_its_king(&self, side: Side) -> bool {
        let others = self.position.occupied_by(side) - self.position.royals[side].bit();
        others.iter().all(|piece| self.range(piece) == piece.bit())
    }

    /// In Chess960 a king and a rook that have no other move may still change places.
    pub(super) fn grow_by_castling(&mut self, side: Side) {
        for castle in Wing::ALL.into_iter().filter_map(|wing| self.position.castle(side, wing)) {
            if (castle.clearance() & self.fixed).is_empty() {
                self.widen(side, castle.royal_from, castle.royal_to.bit(), Bitboard::EMPTY);
                self.widen(side, castle.rook_from, castle.rook_to.bit(), Bitboard::EMPTY);
            }
        }
    }

    /// The squares that one of the `guards` of `side` attacks from everywhere in its range, whatever stands in its way.
    fn always_attacked(&self, side: Side, guards: Bitboard) -> Bitboard {
        // The other king is no obstacle, as it cannot hide behind itself.
        let obstacles = self.targets[side] | self.targets[!side] | self.range(self.position.royals[side]);
        let common = |piece: Square, squares: Bitboard| {
            let mut common = Bitboard::FULL;
            for square in squares {
                common &= self.attacks(piece, square, obstacles);
                if common.is_empty() {
                    break;
                }
            }
            common
        };
        // Only one piece is on a last stop at a time, so of two that guard a square from everywhere else, one remains.
        let (mut always, mut mostly) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for piece in guards - self.capturable {
            let last_stops = (self.range(piece) - piece.bit()) & self.last_stops(side, piece);
            let before_stopping = common(piece, self.range(piece) - last_stops);
            always |= before_stopping & (mostly | common(piece, last_stops));
            mostly |= before_stopping;
        }
        always
    }
}
