use crate::board::{Bitboard, Move, MoveList, Role, attacks};
use crate::rules::{Filter, Position, Wing};

impl Position {
    /// Appends the SAN of a legal move.
    pub(crate) fn write_san(&self, mv: Move, text: &mut String) {
        let (from, to, effect) = (mv.from(), mv.to(), self.effect(mv));
        let letter = self.armies[self.side].kind(effect.role).letter();
        if let Some(castle) = effect.castle {
            text.push_str(if castle.wing() == Wing::King { "O-O" } else { "O-O-O" });
        } else {
            if mv.dropped().is_some() {
                text.extend([letter, '@']);
            } else if effect.role != Role::Foot {
                text.push(letter);
                self.write_origin(mv, effect.role, text);
            } else if effect.victim.is_some() || from.file() != to.file() {
                // No file sends two foot soldiers to one square, so the file also settles a soldier's sideways step.
                text.push(from.file_letter());
            }
            if effect.victim.is_some() {
                text.push('x');
            }
            text.push(to.file_letter());
            text.push(to.rank_digit());
            if let Some(kind) = mv.promotion() {
                text.extend(['=', kind.letter()]);
            }
        }
        let next = self.after(mv);
        if next.is_check() {
            text.push(if next.has_legal_move() || next.is_walled_in() { '+' } else { '#' });
        }
    }

    /// Appends the disambiguation: the file, the rank or both, if other pieces of the kind can go to the same square.
    fn write_origin(&self, mv: Move, role: Role, text: &mut String) {
        let from = mv.from();
        // An officer that can go to the square is attacked from it by its own kind.
        let reach = attacks::piece(!self.side, self.armies[self.side], role, mv.to(), self.board.occupied());
        let others = (self.pieces(self.side, role) ^ from.bit()) & reach;
        if others.is_empty() {
            return;
        }
        let mut moves = MoveList::new();
        self.list(Filter::between(others, mv.to().bit()), &mut moves);
        let rivals: Bitboard = moves.iter().map(|rival| rival.from()).collect();
        let shares_file = (rivals & Bitboard::file(from.file())).any();
        let shares_rank = (rivals & Bitboard::rank(from.rank())).any();
        if rivals.any() && (!shares_file || shares_rank) {
            text.push(from.file_letter());
        }
        if shares_file {
            text.push(from.rank_digit());
        }
    }
}
