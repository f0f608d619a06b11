//! Perft: counting the leaves of the legal-move tree.

use super::generate::Counter;
use super::position::Turn;
use super::{Filter, Position, Rules};
use crate::board::cpu::{Kernels, dispatch, enabled};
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
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => dispatch!(self.cpu, |kernels| match self.rules {
                Rules::Sanki => descend::<true>(kernels, self, depth),
                _ => descend::<false>(kernels, self, depth),
            }),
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

/// The leaves below a position, for a depth of 2 or more.
#[inline(never)]
fn descend<const SANKI: bool>(kernels: impl Kernels, position: &Position, depth: u32) -> u64 {
    let mut moves = MoveList::new();
    let turn = |side| Turn { side, sanki: SANKI };
    enabled!(kernels, {
        position.list_with(kernels, turn(position.side), Filter::ALL, &mut moves);
        match (depth, position.side) {
            // A copy for each side is worth its size only in chess.
            (2, side) if SANKI => count_replies(kernels, turn(side), position, &moves),
            (2, Side::White) => count_replies(kernels, Turn { side: Side::White, sanki: SANKI }, position, &moves),
            (2, Side::Black) => count_replies(kernels, Turn { side: Side::Black, sanki: SANKI }, position, &moves),
            _ => moves.iter().map(|&mv| descend::<SANKI>(kernels, &position.after(mv), depth - 1)).sum(),
        }
    })
}

/// Bulk counting: plays each move, and counts the replies without listing them.
#[inline(always)]
fn count_replies(kernels: impl Kernels, turn: Turn, position: &Position, moves: &[Move]) -> u64 {
    let mut replies = Counter(0);
    for &mv in moves {
        let mut next = *position;
        next.apply(turn, mv);
        next.generate(kernels, Turn { side: !turn.side, ..turn }, Filter::ALL, &mut replies);
    }
    replies.0.into()
}
