//! Signs that no game can reach a board. Each is a proof, so none shows in a position that was played.

use super::errors::attackers_on_any_board;
use super::last_move::can_have_given_check;
use super::{Fault, FaultKind};
use crate::board::{Army, Bitboard, Piece, PieceKind, Role, Side, Square, attacks};
use crate::rules::{Position, Rules, Setup};

/// How many of each officer a side starts with.
const OFFICERS: [(Role, u32); 4] = [(Role::Knight, 2), (Role::Bishop, 2), (Role::Rook, 2), (Role::Chief, 1)];

/// The squares of a warning, and its sentence.
type Finding = Option<(Bitboard, String)>;

impl Setup {
    pub(super) fn add_warnings(&self, board: &Position, faults: &mut Vec<Fault>) {
        for side in Side::ALL {
            let is_ogi = board.armies[side] == Army::Ogi;
            let findings = [
                (FaultKind::TooManyPawns, if is_ogi { None } else { too_many_pawns(board, side) }),
                (
                    FaultKind::TooManyPieces,
                    if is_ogi { too_many_for_ogi(board, side) } else { too_many_promoted(board, side) },
                ),
                (FaultKind::PawnFiles, if is_ogi { doubled_fu(board, side) } else { too_few_captures(board, side) }),
                (FaultKind::StrandedBishop, self.stranded_bishop(side)),
                (FaultKind::ImpossibleCheck, impossible_check(board, side)),
            ];
            for (kind, finding) in findings {
                faults.extend(finding.map(|(squares, message)| Fault { kind, side, squares, message }));
            }
        }
    }

    /// The bishops on `side`'s first rank, off the c- and f-files, whose every way there is closed by its own pawns.
    pub(crate) fn stranded_bishops(&self, side: Side) -> Bitboard {
        let pawns = self.squares_of(Piece { side, kind: PieceKind::Pawn });
        let bishops = self.squares_of(Piece { side, kind: PieceKind::Bishop });
        let is_shut_in = |bishop: &Square| (attacks::foot(side, Army::Chess, bishop.bit()) & !pawns).is_empty();
        let misplaced = bishops & Bitboard::own_rank(side, 0) & !(Bitboard::file(2) | Bitboard::file(5));
        misplaced.into_iter().filter(is_shut_in).collect()
    }

    fn stranded_bishop(&self, side: Side) -> Finding {
        let bishops = self.stranded_bishops(side).when(self.rules != Rules::Chess960);
        Some((bishops, format!("{side}'s bishop cannot have reached {} past its own pawns", bishops.first()?)))
    }
}

fn foot_name(board: &Position, side: Side) -> &'static str {
    board.armies[side].kind(Role::Foot).name(board.armies[side])
}

fn too_many_pawns(board: &Position, side: Side) -> Finding {
    let pawns = board.pieces(side, Role::Foot);
    (pawns.len() > 8)
        .then(|| (pawns, format!("{side} has {} {}s, and starts with 8", pawns.len(), foot_name(board, side))))
}

fn too_many_promoted(board: &Position, side: Side) -> Finding {
    let [knights, bishops, rooks, chiefs] = OFFICERS.map(|(role, _)| board.pieces(side, role));
    let groups = [(knights, 2), (bishops & Bitboard::DARK, 1), (bishops & !Bitboard::DARK, 1), (rooks, 2), (chiefs, 1)];
    let (mut promoted, mut squares) = (0, Bitboard::EMPTY);
    for (pieces, at_start) in groups {
        promoted += pieces.len().saturating_sub(at_start);
        squares |= pieces.when(pieces.len() > at_start);
    }
    let (missing, name) = (8_u32.saturating_sub(board.pieces(side, Role::Foot).len()), foot_name(board, side));
    (promoted > missing).then(|| {
        (squares, format!("{side} has {promoted} more pieces than at the start, but only {missing} of its {name}s can have promoted"))
    })
}

/// Ōgi promotes to tokins alone. It takes officers from another ōgi army, and from the others only fu.
fn too_many_for_ogi(board: &Position, side: Side) -> Finding {
    let is_shared = board.armies[!side] == Army::Ogi;
    let owned = |side: Side, role: Role| board.pieces(side, role).len() + u32::from(board.hands[side][role as usize]);
    let in_play = |role| owned(side, role) + if is_shared { owned(!side, role) } else { 0 };
    for (role, at_start) in OFFICERS {
        let (count, most) = (in_play(role), if is_shared { 2 * at_start } else { at_start });
        if count > most && owned(side, role) > at_start {
            let name = Army::Ogi.kind(role).name(Army::Ogi);
            return Some((board.pieces(side, role), format!("{side} has a {name} too many: the game has only {most}")));
        }
    }
    let captures = 16_u32.saturating_sub(board.occupied_by(!side).len());
    let (count, most) = (in_play(Role::Foot) + in_play(Role::Tokin), if is_shared { 16 } else { 8 + captures });
    (count > most && owned(side, Role::Foot) + owned(side, Role::Tokin) > 8).then(|| {
        let squares = board.pieces(side, Role::Foot) | board.pieces(side, Role::Tokin);
        (squares, format!("{side} has a fu or tokin too many: the game can have only {most}"))
    })
}

fn sharing_a_file(pawns: Bitboard) -> Bitboard {
    pawns.into_iter().filter(|pawn| (pawns & Bitboard::file(pawn.file())).several()).collect()
}

fn doubled_fu(board: &Position, side: Side) -> Finding {
    let doubled = sharing_a_file(board.pieces(side, Role::Foot));
    Some((doubled, format!("{side} has more than one fu on the {}-file", doubled.first()?.file_letter())))
}

/// A pawn changes its file only by a capture. A soldier needs none.
fn too_few_captures(board: &Position, side: Side) -> Finding {
    let pawns = board.pieces(side, Role::Foot) & !(Bitboard::rank(0) | Bitboard::rank(7));
    if board.armies[side] != Army::Chess || pawns.len() > 8 {
        return None;
    }
    // Ōgi puts what it captures back on the board, so its losses cannot be counted.
    let lost =
        if board.armies[!side] == Army::Ogi { u32::MAX } else { 16_u32.saturating_sub(board.occupied_by(!side).len()) };
    let message = match fewest_captures(pawns, side) {
        None => format!("{side}'s pawns cannot all have come from different files"),
        Some(needed) if needed > lost => {
            format!("{side}'s pawns took at least {needed} pieces to reach their files, but {} has lost {lost}", !side)
        }
        Some(_) => return None,
    };
    Some((sharing_a_file(pawns), message))
}

/// The fewest captures that bring the pawns where they are, each from a file of its own.
fn fewest_captures(pawns: Bitboard, side: Side) -> Option<u32> {
    // By the set of the files that the pawns so far came from.
    let mut fewest = [None; 256];
    fewest[0] = Some(0);
    for pawn in pawns {
        let steps = pawn.relative_to(side).rank() - 1;
        let origins = || (0..8).filter(|&file| pawn.file().abs_diff(file) <= steps);
        fewest = std::array::from_fn(|files| {
            let from = |file: u8| Some(fewest[files ^ 1 << file]? + u32::from(pawn.file().abs_diff(file)));
            origins().filter(|file| files >> file & 1 == 1).filter_map(from).min()
        });
    }
    fewest.into_iter().flatten().min()
}

fn impossible_check(board: &Position, side: Side) -> Finding {
    let royals = board.pieces(side, Role::Royal);
    if side != board.side || royals.len() != 1 {
        return None;
    }
    let checkers = attackers_on_any_board(board, board.royals[side], !side);
    (checkers.any() && !can_have_given_check(board, checkers)).then(|| {
        let squares: Vec<String> = checkers.into_iter().map(|square| square.to_string()).collect();
        (checkers | royals, format!("no last move can have put {side} in check from {}", squares.join(" and ")))
    })
}
