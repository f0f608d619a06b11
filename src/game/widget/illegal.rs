//! Why a move is illegal, in words fit for a learner.
//!
//! The generator alone decides that a move is illegal. This file only looks for the first thing to blame.

use std::fmt;

use self::IllegalReason::*;
use crate::board::{Army, Bitboard, Move, PieceKind, Role, Square, attacks};
use crate::error::{Error, ErrorKind};
use crate::rules::{Castle, Position};

/// The rule that a move breaks, for a host that words or translates the explanation itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalReason {
    /// There is no piece on the square.
    NoPiece,
    /// The piece belongs to the side that is not to move.
    WrongSide,
    /// The piece does not move that way.
    Unreachable,
    /// A piece stands in the way, of a move or of a castling.
    Blocked,
    /// The target holds one of the mover's own pieces, or for a drop any piece.
    Occupied,
    /// The move would uncover an attack on the king.
    Pinned,
    /// The king is in check, and still would be.
    StillInCheck,
    /// The king would land on an attacked square.
    IntoCheck,
    /// The right to castle on that wing is gone.
    NoCastlingRight,
    /// A king cannot castle while it is in check.
    CastlingInCheck,
    /// The king would pass over an attacked square.
    CastlingThroughCheck,
    /// The move promotes, and does not say to what.
    PromotionRequired,
    /// The move does not promote, or not to that piece.
    WrongPromotion,
    /// The mover has no such piece to drop.
    NotInHand,
    /// A fu cannot be dropped on the last rank.
    DropOnLastRank,
    /// A fu cannot be dropped on a file that holds a fu of its side.
    Nifu,
    /// A fu cannot be dropped to give mate.
    Uchifuzume,
}

/// Why a move is illegal. It displays as an English sentence with no capital or full stop, as an [`Error`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegality {
    reason: IllegalReason,
    culprits: Bitboard,
    message: String,
}

impl Illegality {
    fn new(reason: IllegalReason, message: impl Into<String>) -> Self {
        Self { reason, culprits: Bitboard::EMPTY, message: message.into() }
    }

    fn blaming(self, culprits: Bitboard) -> Self {
        Self { culprits, ..self }
    }

    /// The rule that the move breaks.
    pub fn reason(&self) -> IllegalReason {
        self.reason
    }

    /// The pieces to highlight: those that block the move, or that attack the king or its path. It may be empty.
    pub fn culprits(&self) -> Bitboard {
        self.culprits
    }
}

impl fmt::Display for Illegality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<Illegality> for Error {
    fn from(illegality: Illegality) -> Self {
        let needs_piece = illegality.reason == IllegalReason::PromotionRequired;
        Self::new(if needs_piece { ErrorKind::PromotionRequired } else { ErrorKind::IllegalMove }, illegality.message)
    }
}

impl Position {
    /// Why a move is illegal, or `None` if it is legal. A castling is understood in either of its forms.
    pub fn diagnose_move(&self, mv: Move) -> Option<Illegality> {
        if self.is_legal(mv) {
            return None;
        }
        let (from, to) = (mv.from(), mv.to());
        if let Some(kind) = mv.dropped() {
            return Some(self.drop_fault(kind, to));
        }
        let fault = self.mover_fault(from, to).or_else(|| match self.dragged_castle(from, to) {
            Some(castle) => self.castling_fault(castle, to),
            None => self.path_fault(from, to).or_else(|| self.safety_fault(from, to)),
        });
        Some(fault.unwrap_or_else(|| self.promotion_fault(mv)))
    }

    fn mover_fault(&self, from: Square, to: Square) -> Option<Illegality> {
        let us = self.side;
        Some(match self.piece_at(from) {
            None => Illegality::new(NoPiece, format!("there is no piece on {from}")),
            Some(piece) if piece.side != us => Illegality::new(
                WrongSide,
                format!("it is {us}'s move, and {} belongs to {}", self.named(from.bit()), !us),
            ),
            _ if from == to => Illegality::new(Unreachable, "a piece must move to another square"),
            _ => return None,
        })
    }

    fn castling_fault(&self, castle: Castle, to: Square) -> Option<Illegality> {
        let cannot = |reason, culprits, fault: String| {
            let message = format!("the {} cannot castle {fault}", self.own_name(Role::Royal));
            Some(Illegality::new(reason, message).blaming(culprits))
        };
        let (blockers, checkers) = (castle.clearance() & self.board.occupied(), self.checkers());
        if blockers.any() {
            let message = format!("castling is not possible with {} in the way", self.named(blockers));
            return Some(Illegality::new(Blocked, message).blaming(blockers));
        }
        if checkers.any() {
            return cannot(CastlingInCheck, checkers, format!("while in check from {}", self.named(checkers)));
        }
        for square in castle.royal_path() & !castle.royal_to.bit() {
            let attackers = self.attackers(square, !self.side);
            if attackers.any() {
                let fault = format!("through check: {square} is attacked by {}", self.named(attackers));
                return cannot(CastlingThroughCheck, attackers, fault);
            }
        }
        let lifted = self.board.occupied() ^ castle.royal_from.bit() ^ castle.rook_from.bit();
        let attackers = self.attackers_through(castle.royal_to, !self.side, lifted | castle.rook_to.bit());
        if attackers.any() {
            let (to, name) = (castle.royal_to, self.own_name(Role::Royal));
            let message = format!("on {to} the {name} would be in check from {}", self.named(attackers));
            return Some(Illegality::new(IntoCheck, message).blaming(attackers));
        }
        let (from, written_to) = (castle.royal_from, castle.to_move(self.rules).to());
        let message = || format!("this castling is played from {from} to {written_to}");
        (written_to != to).then(|| Illegality::new(Unreachable, message()))
    }

    /// What keeps the piece from `to`, whatever the safety of its royal.
    fn path_fault(&self, from: Square, to: Square) -> Option<Illegality> {
        if self.reach(from).contains(to) || self.en_passant_victim(from, to).is_some() {
            return None;
        }
        let (us, role) = (self.side, self.board.role_on(from));
        if self.looks_like_castling(from, to) {
            let (royal, rook) = (self.own_name(Role::Royal), self.own_name(Role::Rook));
            let message =
                format!("castling on that side is no longer possible: the {royal} or the {rook} has left its square");
            return Some(Illegality::new(NoCastlingRight, message));
        }
        if self.occupied_by(us).contains(to) {
            let name = self.own_name(self.board.role_on(to));
            let message = format!("{us}'s {name} on {to} is in the way: no side can capture its own pieces");
            return Some(Illegality::new(Occupied, message).blaming(to.bit()));
        }
        let unhindered = |kept: Bitboard| {
            let mut cleared = *self;
            cleared.board.sides = self.board.sides.map(|own| own & kept);
            cleared.reach(from).contains(to)
        };
        let (name, path) = (self.own_name(role), attacks::between(from, to));
        // A foot soldier's step is also blocked by a piece that it cannot capture on the target itself.
        let in_the_way = [path, path | to.bit()].into_iter().find(|&squares| unhindered(!squares));
        Some(match in_the_way.map(|squares| squares & self.board.occupied()) {
            Some(blockers) => {
                Illegality::new(Blocked, format!("the {name} is blocked by {}", self.named(blockers))).blaming(blockers)
            }
            None => {
                let rule = movement(self.army(us).kind(role));
                Illegality::new(Unreachable, format!("the {name} cannot go from {from} to {to}: it {rule}"))
            }
        })
    }

    fn looks_like_castling(&self, from: Square, to: Square) -> bool {
        let home = Bitboard::own_rank(self.side, 0);
        let onto_rook = self.pieces(self.side, Role::Rook).contains(to) && from.distance(to) > 1;
        let two_squares = from.file() == 4 && from.distance(to) == 2 && !self.board.occupied().contains(to);
        from == self.king_square(self.side) && home.contains(from) && home.contains(to) && (onto_rook || two_squares)
    }

    /// The piece that the move would take en passant, if the royal's safety did not count.
    pub(crate) fn en_passant_victim(&self, from: Square, to: Square) -> Option<Square> {
        let (us, army) = (self.side, self.army(self.side));
        // A soldier's step is quiet unless some capture there is legal.
        let square = if army == Army::Chess { self.en_passant_square() } else { self.legal_en_passant_square() };
        let captures = square == Some(to) && (attacks::foot_origins(us, army, to) & self.board.foot).contains(from);
        captures.then(|| to.offset(-us.forward()))
    }

    /// What would attack the royal after a move, or after a drop if the squares are equal.
    fn safety_fault(&self, from: Square, to: Square) -> Option<Illegality> {
        let (royal, name) = (self.king_square(self.side), self.own_name(Role::Royal));
        let victim = self.en_passant_victim(from, to);
        let occupied = self.board.occupied() & !from.bit() & !victim.unwrap_or(to).bit() | to.bit();
        let attackers =
            self.attackers_through(if from == royal { to } else { royal }, !self.side, occupied) & !to.bit();
        let checkers = attackers & self.checkers();
        let (reason, culprits, message) = if attackers.is_empty() {
            return None;
        } else if from == royal {
            (IntoCheck, attackers, format!("on {to} the {name} would be in check from"))
        } else if checkers.any() {
            (StillInCheck, checkers, format!("that leaves the {name} in check from"))
        } else if victim.is_some() {
            (Pinned, attackers, format!("capturing en passant would expose the {name} to"))
        } else {
            (Pinned, attackers, format!("{} is pinned: moving it would expose the {name} to", self.named(from.bit())))
        };
        Some(Illegality::new(reason, format!("{message} {}", self.named(culprits))).blaming(culprits))
    }

    fn promotion_fault(&self, mv: Move) -> Illegality {
        let (army, foot) = (self.army(self.side), self.own_name(Role::Foot));
        if !self.reaches_promotion(mv.from(), mv.to()) {
            return Illegality::new(WrongPromotion, format!("only a {foot} that reaches the last rank promotes"));
        }
        let choices = listed(army.promotions().iter().map(|kind| kind.name(army).to_owned()).collect());
        let reason = if mv.promotion().is_some() { WrongPromotion } else { PromotionRequired };
        Illegality::new(reason, format!("a {foot} on the last rank must promote. The choices are: {choices}"))
    }

    fn drop_fault(&self, kind: PieceKind, to: Square) -> Illegality {
        let (us, army) = (self.side, self.army(self.side));
        let is_fu = kind == PieceKind::Fu;
        if army != Army::Ogi {
            Illegality::new(NotInHand, "only the ogi army drops pieces")
        } else if self.hand_count(us, kind) == 0 {
            Illegality::new(NotInHand, format!("{us} has no {} in hand", kind.name(army)))
        } else if self.board.occupied().contains(to) {
            Illegality::new(Occupied, format!("a drop needs an empty square, and {to} is taken")).blaming(to.bit())
        } else if is_fu && Bitboard::own_rank(us, 7).contains(to) {
            Illegality::new(DropOnLastRank, "a fu cannot be dropped on the last rank, where it could never move")
        } else if is_fu && !self.fu_drop_zone().contains(to) {
            let message = format!("{us} already has a fu on the {}-file (nifu)", to.file_letter());
            Illegality::new(Nifu, message).blaming(self.pieces(us, Role::Foot) & Bitboard::file(to.file()))
        } else {
            self.safety_fault(to, to)
                .unwrap_or_else(|| Illegality::new(Uchifuzume, "a fu cannot be dropped to give mate (uchifuzume)"))
        }
    }

    fn own_name(&self, role: Role) -> &'static str {
        let army = self.army(self.side);
        army.kind(role).name(army)
    }

    /// "the rook on a8 and the bishop on b4". A crowd is cut short, so that the sentence fits a `ChessError`.
    fn named(&self, squares: Bitboard) -> String {
        const SHOWN: usize = 2;
        let name = |square| {
            self.piece_at(square).map(|piece| format!("the {} on {square}", piece.kind.name(self.army(piece.side))))
        };
        let mut names: Vec<String> = squares.into_iter().filter_map(name).collect();
        if names.len() > SHOWN + 1 {
            let others = names.drain(SHOWN..).len();
            names.push(format!("{others} more"));
        }
        listed(names)
    }
}

/// "a, b and c".
fn listed(items: Vec<String>) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn movement(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Pawn => "moves one square forward, or two on its first move, and captures one diagonally forward",
        PieceKind::Knight => "leaps two squares one way and one square across",
        PieceKind::Bishop => "moves along diagonals",
        PieceKind::Rook => "moves along ranks and files",
        PieceKind::Queen => "moves along ranks, files and diagonals",
        PieceKind::King => "moves one square in any direction",
        PieceKind::Fu => {
            "moves and captures one square forward, and may move two if it has stood still since the start"
        }
        PieceKind::Tokin => "moves one square in any direction but diagonally backward",
        PieceKind::Princess => "moves along diagonals, or leaps like a knight",
        PieceKind::Soldier => {
            "goes one square forward, or two on its first move, and past the middle also one sideways"
        }
        PieceKind::Empress => "moves along ranks and files, or leaps like a knight",
        PieceKind::General => "moves one square along a rank or file, and goes further along it only to capture",
    }
}
