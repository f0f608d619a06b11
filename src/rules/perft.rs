//! Perft: counting the leaves of the legal-move tree.

use super::generate::Counter;
use super::position::Turn;
use super::{Filter, Position, Rules};
use crate::board::cpu::{Kernels, dispatch, dispatch_to_avx2};
use crate::board::{Move, MoveList, Side};
use crate::error::{Error, ErrorKind, Result};

/// The deepest perft. It bounds the stack, at one move list for each ply.
pub const MAX_PERFT_DEPTH: u32 = 20;

impl Position {
    /// The number of move sequences of `depth` plies. No draw rule cuts them short.
    pub fn perft(&self, depth: u32) -> Result<u64> {
        check_depth(depth)?;
        Ok(self.leaves(depth))
    }

    /// Each legal move with its share of [`Self::perft`], counted as the iterator advances. The depth is at least 1.
    pub fn perft_divide(&self, depth: u32) -> Result<impl ExactSizeIterator<Item = (Move, u64)> + use<>> {
        check_depth(depth)?;
        if depth == 0 {
            return Err(Error::new(ErrorKind::InvalidArgument, "a perft of depth 0 has no moves to divide among"));
        }
        let (position, moves) = (*self, self.legal_moves().to_vec());
        Ok(moves.into_iter().map(move |mv| (mv, position.after(mv).leaves(depth - 1))))
    }

    fn leaves(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut moves = MoveList::new();
        self.list_all(&mut moves);
        match (depth, self.rules, self.side) {
            (1, ..) => moves.len() as u64,
            (2, Rules::Sanki, side) => {
                dispatch_to_avx2!(self.cpu, |kernels| count_replies(kernels, Turn::general(side), self, &moves))
            }
            // A copy for each side is worth its size only in chess.
            (2, _, Side::White) => {
                dispatch!(self.cpu, |kernels| count_replies(kernels, Turn::chess(Side::White), self, &moves))
            }
            (2, _, Side::Black) => {
                dispatch!(self.cpu, |kernels| count_replies(kernels, Turn::chess(Side::Black), self, &moves))
            }
            _ => moves.iter().map(|&mv| self.after(mv).leaves(depth - 1)).sum(),
        }
    }
}

fn check_depth(depth: u32) -> Result<()> {
    if depth > MAX_PERFT_DEPTH {
        let message = format!("perft depth {depth} is above the limit of {MAX_PERFT_DEPTH}");
        return Err(Error::new(ErrorKind::LimitExceeded, message));
    }
    Ok(())
}

/// Bulk counting: plays each move, and counts the replies without listing them.
#[inline(always)]
fn count_replies(kernels: impl Kernels, turn: Turn, position: &Position, moves: &[Move]) -> u64 {
    let mut replies = Counter(0);
    for &mv in moves {
        let mut next = *position;
        next.apply(turn, mv);
        next.generate_quickly(kernels, Turn { side: !turn.side, ..turn }, Filter::ALL, &mut replies);
    }
    replies.0.into()
}
