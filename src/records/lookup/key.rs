//! The hash of a position that may be stored.

use crate::board::{Army, Role, Side};
use crate::rules::{Position, Rules};

/// The roles that can be held, in the order in which they are hashed.
const HELD_ROLES: [Role; 5] = [Role::Foot, Role::Knight, Role::Bishop, Role::Rook, Role::Chief];

/// Takes in one word after another, each through the finaliser of SplitMix64.
#[inline(always)]
pub(super) fn hash(seed: u64, words: &[u64]) -> u64 {
    words.iter().fold(seed, |state, word| {
        let state = (state ^ word).wrapping_add(0x9E37_79B9_7F4A_7C15);
        let state = (state ^ state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let state = (state ^ state >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        state ^ state >> 31
    })
}

impl Position {
    /// As [`Self::key`], but no release changes it, so it may be stored.
    ///
    /// Unlike [`Self::polyglot_key`] it serves every army, and counts an en passant square only if the capture is legal.
    ///
    /// ```
    /// use chess::Position;
    ///
    /// let early: Position = "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1".parse()?;
    /// let late: Position = "4k3/8/8/8/4P3/8/8/4K3 b - - 9 50".parse()?;
    /// assert_eq!(early.stable_key(), late.stable_key());
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn stable_key(&self) -> u64 {
        let board = &self.board;
        let en_passant = self.legal_en_passant_square().map_or(0, |square| square.index() as u64);
        let turn = 2 * en_passant + u64::from(self.side == Side::Black);
        let castling_rooks = self.castling_rooks(Side::White) | self.castling_rooks(Side::Black);
        let [white, black] = board.sides;
        let sets = [white, black, board.foot, board.leapers, board.diagonals, board.orthogonals, castling_rooks];
        let key = hash(turn, &sets.map(|set| set.0));
        if self.rules != Rules::Sanki {
            return key;
        }
        let [white, black] = Side::ALL.map(|side| self.army_and_hand(side));
        hash(key, &[board.tokins.0, (self.unmoved & board.foot).0, white, black])
    }

    /// A byte for the count of each role that can be dropped, and below them one for the army.
    fn army_and_hand(&self, side: Side) -> u64 {
        let [foot, knights, bishops, rooks, chiefs] = HELD_ROLES.map(|role| self.droppable(side)[role as usize]);
        let army = match self.armies[side] {
            Army::Chess => 0,
            Army::Ogi => 1,
            Army::Xiongqi => 2,
        };
        u64::from_le_bytes([army, foot, knights, bishops, rooks, chiefs, 0, 0])
    }
}
