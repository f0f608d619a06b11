//! The operations that have a version for each set of instructions.

use crate::board::{Bitboard, MoveFamily, MoveWriter, Officers, Square, attacks};

/// The inner loops of the generator. The default methods are the plain path, and define what the others must do.
pub(crate) trait Kernels: Copy {
    /// Runs `work` in a function that may use these instructions.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    /// Every square that some officer attacks.
    #[inline(always)]
    fn attacked(self, officers: Officers, occupied: Bitboard) -> Bitboard {
        let mut attacked = Bitboard::EMPTY;
        each_officer(officers, occupied, |_, attacks| attacked |= attacks);
        attacked
    }

    /// The number of moves that the officers have to `targets`.
    #[inline(always)]
    fn count_moves(self, officers: Officers, occupied: Bitboard, targets: Bitboard) -> u32 {
        let mut count = 0;
        each_officer(officers, occupied, |_, attacks| count += (attacks & targets).len());
        count
    }

    /// Writes every move of the officers to `targets`.
    #[inline(always)]
    fn write_officers(self, writer: &mut MoveWriter<'_>, officers: Officers, occupied: Bitboard, targets: Bitboard) {
        each_officer(
            officers,
            occupied,
            #[inline(always)]
            |from, attacks| self.write_family(writer, MoveFamily::from_square(from), attacks & targets),
        );
    }

    /// Writes the family's move to each of `targets`.
    #[inline(always)]
    fn write_family(self, writer: &mut MoveWriter<'_>, family: MoveFamily, targets: Bitboard) {
        for to in targets {
            writer.push(family.member(to.index() as u32));
        }
    }
}

/// Visits each officer with its attacks, once for each way that it moves.
#[inline(always)]
fn each_officer(officers: Officers, occupied: Bitboard, mut visit: impl FnMut(Square, Bitboard)) {
    for from in officers.leapers {
        visit(from, attacks::knight(from));
    }
    for from in officers.diagonals {
        visit(from, attacks::bishop(from, occupied));
    }
    for from in officers.orthogonals {
        visit(from, attacks::rook(from, occupied));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl Kernels for Plain {
    #[inline(never)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
