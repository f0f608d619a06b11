//! From a gesture to a move: where a piece may be put down, now or as a premove, and which move that is.

use crate::board::{Bitboard, Move, MoveList, PieceKind, Square};
use crate::error::Result;
use crate::rules::{Castle, Filter, Position, Wing};

impl Position {
    /// The legal moves of the piece on `from`, in the order of [`Self::legal_moves`].
    pub fn legal_moves_from(&self, from: Square) -> MoveList {
        let mut moves = MoveList::new();
        self.list(Filter::between(from.bit(), Bitboard::FULL), &mut moves);
        moves
    }

    /// The squares to which the piece on `from` can be dragged. A castling gives the king's landing square and the
    /// rook's square.
    pub fn drag_targets(&self, from: Square) -> Bitboard {
        let mut targets = self.legal_targets(Filter::between(from.bit(), Bitboard::FULL));
        for castle in Wing::ALL.into_iter().filter_map(|wing| self.castle(self.side, wing)) {
            if self.can_castle(castle) {
                let means_it = |&to: &Square| self.dragged_castle(from, to) == Some(castle);
                targets |= [castle.royal_to, castle.rook_from].into_iter().filter(means_it).collect();
            }
        }
        targets
    }

    /// The squares on which the side to move can drop a `kind` from its hand.
    pub fn drop_targets(&self, kind: PieceKind) -> Bitboard {
        let mut drops = MoveList::new();
        self.list(Filter::drops_on(Bitboard::FULL), &mut drops);
        drops.iter().filter(|mv| mv.dropped() == Some(kind)).map(|mv| mv.to()).collect()
    }

    /// The squares to which the waiting side's piece on `from` could be dragged after at least one legal move.
    pub fn premove_targets(&self, from: Square) -> Bitboard {
        self.after_any_move(|next| next.drag_targets(from)).when(self.occupied_by(!self.side).contains(from))
    }

    /// The squares on which the waiting side could drop a `kind` after at least one legal move.
    pub fn premove_drop_targets(&self, kind: PieceKind) -> Bitboard {
        self.after_any_move(|next| next.drop_targets(kind))
    }

    /// The pieces among which the player must choose for this drag, the strongest first.
    ///
    /// It is empty unless the drag is a legal promotion with a choice. A fu has none: it always becomes a tokin.
    pub fn promotion_choices(&self, from: Square, to: Square) -> &'static [PieceKind] {
        let kinds = self.army(self.side).promotions();
        if kinds.len() > 1 && self.is_legal(Move::promoting(from, to, kinds[0])) { kinds } else { &[] }
    }

    /// The legal move for a drag, or an error that tells a learner why there is none.
    ///
    /// The king castles when it is put on its rook, or on its landing square from two or more squares away.
    /// `promotion` is used only where there is a choice, so a host that always queens may always pass it.
    pub fn drag_move(&self, from: Square, to: Square, promotion: Option<PieceKind>) -> Result<Move> {
        let promotion = match self.army(self.side).promotions() {
            _ if !self.reaches_promotion(from, to) => None,
            &[only] => Some(only),
            _ => promotion,
        };
        let mv = self.dragged_move(from, to, promotion);
        self.diagnose_move(mv).map_or(Ok(mv), |illegality| Err(illegality.into()))
    }

    /// The move that two squares and a promotion stand for, legal or not. A legal castling gets this position's form.
    pub(crate) fn dragged_move(&self, from: Square, to: Square, promotion: Option<PieceKind>) -> Move {
        match (promotion, self.dragged_castle(from, to)) {
            (Some(kind), _) => Move::promoting(from, to, kind),
            (None, Some(castle)) if self.can_castle(castle) => castle.to_move(self.rules),
            (None, _) => Move::new(from, to),
        }
    }

    fn can_castle(&self, castle: Castle) -> bool {
        // A general's capture on its landing square is written as the castling is.
        let mv = castle.to_move(self.rules);
        self.is_legal(mv) && self.effect(mv).castle.is_some()
    }

    /// The castling that a drag asks for, among those that the mover has the right to.
    pub(crate) fn dragged_castle(&self, from: Square, to: Square) -> Option<Castle> {
        if from != self.king_square(self.side) {
            return None;
        }
        if self.castling_rooks(self.side).contains(to) {
            return Some(Castle::new(from, to));
        }
        // One step is always the king's own move, and a general that lands on an enemy captures it.
        let leaps = from.distance(to) > 1 && !self.reach(from).contains(to);
        self.castle(self.side, Wing::of(from, to)).filter(|castle| leaps && castle.royal_to == to)
    }

    pub(crate) fn reaches_promotion(&self, from: Square, to: Square) -> bool {
        self.board.foot.contains(from) && Bitboard::own_rank(self.side, 7).contains(to)
    }

    fn after_any_move(&self, targets: impl Fn(&Self) -> Bitboard) -> Bitboard {
        self.legal_moves().iter().fold(Bitboard::EMPTY, |union, &mv| union | targets(&self.after(mv)))
    }
}
