//! A player that takes a few microseconds for a move. A search of depth 1 would cost more than the labels do.

use chess::internals::Evaluator;
use chess::{Move, PieceKind, Position};
use fastrand::Rng;

/// It looks at the captures, at castling and at so many other moves, and at more only while all of those disappoint.
const QUIET_MOVES: usize = 8;
const DISAPPOINTMENT: i32 = 80;
const MAX_CAPTURES: usize = 6;

pub struct Player(Evaluator);

impl Player {
    pub fn new() -> chess::Result<Self> {
        Evaluator::new(MAX_CAPTURES + 2).map(Self)
    }

    /// A move and its score, unless there is none.
    pub fn choose(&mut self, position: &Position, rng: &mut Rng) -> Option<(Move, i32)> {
        let (hope, mut best) = (self.0.evaluate(position, 0) - DISAPPOINTMENT, None::<(Move, i32)>);
        let attacked = position.attacked_by(!position.side_to_move());
        let mut moves = shuffled_moves(position, rng);
        // Most moves to an attacked square lose the piece.
        moves.sort_by_cached_key(|mv| attacked.contains(mv.to()) && rng.u32(..3) != 0);
        for (index, mv) in moves.into_iter().enumerate() {
            let stands_out = is_capture(position, mv) || is_castling(position, mv);
            if index < QUIET_MOVES || stands_out || best.is_none_or(|(_, score)| score < hope) {
                let score = -self.after_captures(&position.play(mv).ok()?, 1);
                best = best.filter(|&(_, most)| most >= score).or(Some((mv, score)));
            }
        }
        best
    }

    /// The score once each side in turn has made the capture that wins the most, if one wins anything.
    fn after_captures(&mut self, position: &Position, ply: usize) -> i32 {
        let next = best_capture(position).filter(|&(gain, _)| gain > 0 && ply <= MAX_CAPTURES);
        match next.and_then(|(_, mv)| position.play(mv).ok()) {
            Some(next) => -self.after_captures(&next, ply + 1),
            None => self.0.evaluate(position, ply),
        }
    }
}

/// The capture that wins the most pawns, where a defended piece costs its capturer. It need not be legal.
pub fn best_capture(position: &Position) -> Option<(i32, Move)> {
    let (mover, mut best) = (position.side_to_move(), None::<(i32, Move)>);
    let worth = |square| position.piece_at(square).map_or(0, |piece| [0, 1, 3, 3, 5, 9, 99][piece.kind as usize]);
    let defended = position.attacked_by(!mover);
    for to in position.attacked_by(mover) & position.occupied_by(!mover) {
        let from = position.attackers(to, mover).into_iter().min_by_key(|&from| worth(from))?;
        let gain = worth(to) - if defended.contains(to) { worth(from) } else { 0 };
        let promotes = worth(from) == 1 && !(8..56).contains(&to.index());
        let mv = if promotes { Move::promoting(from, to, PieceKind::Queen) } else { Move::new(from, to) };
        best = best.filter(|&(most, _)| most >= gain).or(Some((gain, mv)));
    }
    best
}

pub fn is_safe(position: &Position, mv: Move) -> bool {
    position.exchange_value(mv).is_ok_and(|value| value >= 0)
}

pub fn shuffled_moves(position: &Position, rng: &mut Rng) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    rng.shuffle(&mut moves);
    moves
}

fn is_capture(position: &Position, mv: Move) -> bool {
    position.occupied_by(!position.side_to_move()).contains(mv.to())
}

/// In Chess960 the king takes its own rook.
fn is_castling(position: &Position, mv: Move) -> bool {
    let is_long = mv.from().index().abs_diff(mv.to().index()) == 2;
    position.occupied_by(position.side_to_move()).contains(mv.to())
        || is_long && position.piece_at(mv.from()).is_some_and(|piece| piece.kind == PieceKind::King)
}
