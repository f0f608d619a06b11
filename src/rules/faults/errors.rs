//! The checks that make a [`Setup`] a [`Position`].

use super::{Fault, FaultKind};
use crate::board::{Army, Bitboard, PieceKind, Role, Side, Square};
use crate::error::Result;
use crate::rules::position::check_counters;
use crate::rules::{Position, Rules, Setup, Wing};

/// Receives each error as it is found. If it returns `Err`, the checks stop.
type Report<'a> = &'a mut dyn FnMut(Fault) -> Result<()>;

/// A setup, and its pieces as a position that may not be legal.
struct Checker<'a> {
    setup: &'a Setup,
    position: &'a Position,
    report: Report<'a>,
}

impl Setup {
    /// The board, which is a legal position only if nothing was reported.
    #[inline]
    pub(in crate::rules) fn check(&self, report: Report<'_>) -> Result<Position> {
        let by_kind = self.squares_by_kind();
        let position = self.assemble(&by_kind);
        let mut checker = Checker { setup: self, position: &position, report };
        checker.check_armies()?;
        for side in Side::ALL {
            checker.check_pieces(side, &by_kind[side])?;
        }
        checker.check_hands()?;
        checker.check_castling()?;
        checker.check_en_passant()?;
        checker.check_waiting_royal()?;
        if let Err(error) = check_counters(self.halfmove_clock, self.plies) {
            checker.fault(FaultKind::Counter, self.side_to_move, Bitboard::EMPTY, format_args!("{error}"))?;
        }
        Ok(position)
    }
}

impl Checker<'_> {
    #[cold]
    #[inline(never)]
    fn fault(&mut self, kind: FaultKind, side: Side, squares: Bitboard, message: std::fmt::Arguments) -> Result<()> {
        (self.report)(Fault { kind, side, squares, message: std::fmt::format(message) })
    }

    fn check_armies(&mut self) -> Result<()> {
        for side in Side::ALL {
            if self.setup.rules != Rules::Sanki && self.setup.armies[side] != Army::Chess {
                let message = format_args!("ogi and xiongqi are played under Sanki rules only");
                self.fault(FaultKind::Army, side, Bitboard::EMPTY, message)?;
            }
        }
        Ok(())
    }

    fn check_pieces(&mut self, side: Side, by_kind: &[Bitboard; 13]) -> Result<()> {
        let (position, army) = (self.position, self.setup.armies[side]);
        // Only the army's own kinds were placed.
        let pieces = by_kind[1..].iter().fold(Bitboard::EMPTY, |pieces, &set| pieces | set);
        let foreign = pieces & !position.board.sides[side];
        if let Some(square) = foreign.first()
            && let Some(piece) = self.setup.squares[square.index()]
        {
            let (name, army) = (piece.kind.name(army), army.name());
            let message = format_args!("{side}'s {name} on {square} is not a piece of the {army} army");
            self.fault(FaultKind::ForeignPiece, side, foreign, message)?;
        }
        let royals = position.pieces(side, Role::Royal);
        if royals.is_empty() || royals.several() {
            let (name, count) = (army.kind(Role::Royal).name(army), royals.len());
            self.fault(FaultKind::Kings, side, royals, format_args!("{side} must have one {name}, and has {count}"))?;
        }
        // Only a dropped fu can stand on its own first rank.
        let barred = Bitboard::own_rank(side, 7) | Bitboard::own_rank(side, 0).when(army != Army::Ogi);
        let misplaced = position.pieces(side, Role::Foot) & barred;
        if let Some(square) = misplaced.first() {
            let name = army.kind(Role::Foot).name(army);
            let message = format_args!("{side}'s {name} on {square} is on a rank where it cannot stand");
            self.fault(FaultKind::PawnRank, side, misplaced, message)?;
        }
        Ok(())
    }

    fn check_hands(&mut self) -> Result<()> {
        let (setup, nowhere) = (self.setup, Bitboard::EMPTY);
        if setup.hands == [[0; 12]; 2] {
            return Ok(());
        }
        if setup.rules != Rules::Sanki {
            let holder = if setup.hands[Side::White] == [0; 12] { Side::Black } else { Side::White };
            return self.fault(FaultKind::Hand, holder, nowhere, format_args!("only Sanki has pieces in hand"));
        }
        let mut total = self.position.board.occupied().len();
        for side in Side::ALL {
            let army = self.position.hand_army(side);
            for (kind, held) in PieceKind::ALL.into_iter().zip(setup.hands[side]) {
                if held > 0 && !(army.has(kind) && Role::HELD.contains(&kind.role())) {
                    let name = kind.name(army);
                    let message = format_args!("no capture can put a {name} in {side}'s hand");
                    self.fault(FaultKind::Hand, side, nowhere, message)?;
                }
                total += u32::from(held);
            }
        }
        if total > 64 {
            let message = format_args!("the board and the hands hold {total} pieces, and the limit is 64");
            self.fault(FaultKind::Hand, setup.side_to_move, nowhere, message)?;
        }
        Ok(())
    }

    fn check_castling(&mut self) -> Result<()> {
        let position = self.position;
        for rook in self.setup.castling_rooks {
            let side = if rook.rank() < 4 { Side::White } else { Side::Black };
            let (royal, home) = (position.royals[side], Bitboard::own_rank(side, 0));
            let wing = Wing::of(royal, rook);
            let cause = if !(position.pieces(side, Role::Rook) & home).contains(rook) {
                "no rook stands there on its first rank"
            } else if !(position.board.sides[side] & home).contains(royal) {
                "the king has left its first rank"
            } else if position.rules != Rules::Chess960 && (royal.file() != 4 || rook != wing.corner(side)) {
                "the king or the rook is not on its starting square, and the rules are not Chess960"
            } else if position.castling_rook(side, wing) != Some(rook) {
                "another rook on that wing has the right too"
            } else {
                continue;
            };
            let message = format_args!("{side} cannot castle with {rook}: {cause}");
            self.fault(FaultKind::Castling, side, rook.bit(), message)?;
        }
        Ok(())
    }

    fn check_en_passant(&mut self) -> Result<()> {
        let position = self.position;
        let Some(square) = position.skipped else { return Ok(()) };
        let mover = !position.side;
        let vacated = square.bit() | square.offset(-mover.forward()).bit();
        let cause = if !Bitboard::own_rank(mover, 2).contains(square) {
            format!("with {} to move it must be on rank {}", position.side, [6, 3][position.side])
        } else if !position.pieces(mover, Role::Foot).contains(square.offset(mover.forward())) {
            let army = position.armies[mover];
            format!("{mover} has no {} on {}", army.kind(Role::Foot).name(army), square.offset(mover.forward()))
        } else if (position.board.occupied() & vacated).any() {
            "a double step would have left it and the square behind it empty".to_owned()
        } else {
            return Ok(());
        };
        let message = format_args!("{square} cannot be the en passant square: {cause}");
        self.fault(FaultKind::EnPassant, mover, square.bit(), message)
    }

    fn check_waiting_royal(&mut self) -> Result<()> {
        let (mover, waiting) = (self.position.side, !self.position.side);
        for royal in self.position.pieces(waiting, Role::Royal) {
            let attackers = attackers_on_any_board(self.position, royal, mover);
            if let Some(attacker) = attackers.first() {
                let message = format_args!("{waiting} is in check from {attacker}, but it is {mover}'s move");
                self.fault(FaultKind::OpponentInCheck, waiting, attackers | royal.bit(), message)?;
            }
        }
        Ok(())
    }
}

/// [`Position::attackers`] relies on each side having its royal, and no foot soldier on its last rank.
pub(super) fn attackers_on_any_board(position: &Position, square: Square, side: Side) -> Bitboard {
    let past_the_edge = position.board.foot & Bitboard::own_rank(side, 7);
    position.attackers(square, side) & position.board.sides[side] & !past_the_edge
}
