//! Illegal moves and a board's faults, as messages.
//!
//! The rules find them, and have English of their own for their errors. So a program that uses only the rules links no
//! catalogue. A test holds the two wordings of an illegal move together.

use super::messages::topics::{faults, illegal};
use super::messages::{Message, NamedPiece};
use crate::board::{Army, Bitboard, Move, Piece, PieceKind, Role, Square};
use crate::game::IllegalReason;
use crate::rules::{Fault, FaultKind, Position, Rules, Setup};

/// Why a move is illegal, or `None` if it is legal. It words what [`Position::diagnose_move`] finds.
///
/// ```
/// let message = chess::coach::describe_illegal_move(&chess::Position::start(), "f1c4".parse()?);
/// assert_eq!(message.expect("it is illegal").to_string(), "The bishop is blocked by the pawn on e2.");
/// # Ok::<(), chess::Error>(())
/// ```
pub fn describe_illegal_move(position: &Position, mv: Move) -> Option<Message> {
    use IllegalReason::*;
    let illegality = position.diagnose_move(mv)?;
    let (from, to, side, army) = (mv.from(), mv.to(), position.side, position.army(position.side));
    let culprits = || illegality.culprits().into_iter().map(|square| NamedPiece::on(position, square)).collect();
    let (mover, king) = (|| NamedPiece::on(position, from), NamedPiece::on(position, position.king_square(side)));
    let own = |kind: PieceKind| NamedPiece { piece: Piece::new(side, kind), army, square: None };
    let (pawn, is_drop) = (own(army.kind(Role::Foot)), mv.dropped().is_some());
    let castle = position.dragged_castle(from, to).filter(|_| !is_drop);
    Some(match (illegality.reason(), castle) {
        (NoPiece, _) => illegal::no_piece(from),
        (WrongSide, _) => illegal::wrong_side(side, mover()),
        (Unreachable, _) if from == to => illegal::same_square(),
        (Unreachable, Some(castle)) => illegal::castling_form(from, castle.to_move(position.rules).to()),
        (Unreachable, None) => illegal::unreachable(mover(), to),
        (Blocked, Some(_)) => illegal::castling_blocked(culprits()),
        (Blocked, None) => illegal::blocked(mover(), culprits()),
        (Occupied, _) if is_drop => illegal::drop_occupied(to),
        (Occupied, _) => illegal::own_piece(NamedPiece::on(position, to)),
        (Pinned, _) if position.en_passant_victim(from, to).is_some() => illegal::en_passant_exposes(king, culprits()),
        (Pinned, _) => illegal::pinned(mover(), king, culprits()),
        (StillInCheck, _) => illegal::still_in_check(king, culprits()),
        (IntoCheck, _) => illegal::into_check(king, castle.map_or(to, |castle| castle.royal_to), culprits()),
        (NoCastlingRight, _) => illegal::castling_right(king, own(PieceKind::Rook)),
        (CastlingInCheck, _) => illegal::castling_in_check(king, culprits()),
        (CastlingThroughCheck, _) => {
            let passed = castle.map_or(Bitboard::EMPTY, |castle| castle.royal_path() & !castle.royal_to.bit());
            let square = passed.into_iter().find(|&square| position.attackers(square, !side).any());
            illegal::castling_through_check(king, square.unwrap_or(to), culprits())
        }
        (PromotionRequired | WrongPromotion, _) if position.reaches_promotion(from, to) => {
            illegal::promotion_choice(pawn, army.promotions().iter().copied().map(own).collect())
        }
        (PromotionRequired | WrongPromotion, _) => illegal::no_promotion(pawn),
        (NotInHand, _) if army != Army::Ogi => illegal::drop_army(),
        (NotInHand, _) => illegal::drop_not_in_hand(side, mv.dropped().map_or(pawn, own)),
        (DropOnLastRank, _) => illegal::drop_last_rank(),
        (Nifu, _) => illegal::nifu(side, to),
        (Uchifuzume, _) => illegal::uchifuzume(),
    })
}

/// A message for each of a board's [faults](Setup::faults), in their order.
pub fn describe_faults(setup: &Setup) -> impl Iterator<Item = Message> {
    setup.faults().into_iter().map(|fault| describe_fault(setup, &fault))
}

fn describe_fault(setup: &Setup, &Fault { kind, side, squares, .. }: &Fault) -> Message {
    let army = setup.armies[side];
    let on = |square: Square| {
        let piece = setup.squares[square.index()]?;
        Some(NamedPiece { piece, army: setup.armies[piece.side], square: Some(square) })
    };
    let own = |role| NamedPiece { piece: Piece::new(side, army.kind(role)), army, square: None };
    // Each fault that names a square or a piece marks one.
    let square = squares.first().unwrap_or(Square::A1);
    let (piece, count) = (on(square).unwrap_or(own(Role::Foot)), squares.len() as i32);
    let attackers = || squares.into_iter().filter_map(on).filter(|it| it.piece.side != side).collect();
    match kind {
        FaultKind::Army => faults::army(),
        FaultKind::ForeignPiece => faults::foreign_piece(piece),
        FaultKind::Kings => faults::kings(side, own(Role::Royal), count),
        FaultKind::PawnRank => faults::pawn_rank(piece),
        FaultKind::Hand if setup.rules != Rules::Sanki => faults::hand_rules(),
        FaultKind::Hand => faults::hand(side),
        FaultKind::Castling => faults::castling(side, square),
        FaultKind::EnPassant => faults::en_passant(square),
        FaultKind::OpponentInCheck => faults::opponent_in_check(own(Role::Royal), attackers()),
        FaultKind::Counter => faults::counter(),
        FaultKind::TooManyPawns => faults::too_many_pawns(side, own(Role::Foot), count),
        FaultKind::TooManyPieces => faults::too_many_pieces(side),
        FaultKind::PawnFiles if army == Army::Ogi => faults::doubled_fu(side, square),
        FaultKind::PawnFiles => faults::pawn_files(own(Role::Foot)),
        FaultKind::StrandedBishop => faults::stranded_bishop(piece),
        FaultKind::ImpossibleCheck => faults::impossible_check(own(Role::Royal), attackers()),
    }
}
