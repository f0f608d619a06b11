//! Finds the one legal move that a spelling fits.

use super::spelling::{BoardMove, Letters, Spelling, file_of};
use crate::board::{Army, Bitboard, Move, MoveList, PieceKind, Role, Square, attacks};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::rules::{Filter, Position, Rules, Wing};

#[derive(Clone, Copy)]
enum Fault {
    Syntax,
    Illegal,
    Ambiguous(Square, Square),
    PromotionRequired,
}

impl Position {
    /// Reads a legal move in SAN, long algebraic or UCI. It allocates only to report a fault.
    #[inline]
    pub(crate) fn read_san(&self, text: &[u8]) -> Result<Move> {
        self.find_spelled(text).map_err(|fault| self.describe(fault, text))
    }

    fn find_spelled(&self, text: &[u8]) -> Result<Move, Fault> {
        let mv = match Spelling::of(text).ok_or(Fault::Syntax)? {
            Spelling::Board(spelled) => return self.unless_foreign(self.find_board_move(spelled)?, spelled),
            Spelling::Files(from, to, promotion) => return self.find_capture(from, to, promotion),
            Spelling::Castling(wing) => return self.legal_castling(wing).ok_or(Fault::Illegal),
            Spelling::Drop(kind, to) => Some(Move::dropping(kind.unwrap_or(self.own_kind(Role::Foot)), to)),
        };
        mv.filter(|&mv| self.is_legal(mv)).ok_or(Fault::Illegal)
    }

    /// The one move that a text could mean, legal or not, so that a refusal can say why.
    #[cold]
    pub(crate) fn meant_move(&self, text: &str) -> Option<Move> {
        match Spelling::of(text.trim().as_bytes())? {
            Spelling::Board(spelled) => {
                let origins = self.origins(spelled).0;
                let from =
                    self.only_origin(origins, spelled.to).or_else(|| self.nearest_in_line(origins, spelled.to))?;
                let promoting = |kind| Move::promoting(from, spelled.to, kind);
                Some(spelled.promotion.map_or(Move::new(from, spelled.to), promoting))
            }
            Spelling::Castling(wing) => self.meant_castling(wing),
            Spelling::Drop(kind, to) => Some(Move::dropping(kind.unwrap_or(self.own_kind(Role::Foot)), to)),
            Spelling::Files(..) => None,
        }
    }

    /// Why SAN is illegal, if it has no [`Self::meant_move`].
    #[cold]
    pub(crate) fn why_none_is_meant(&self, text: &str) -> Option<String> {
        let piece = match Spelling::of(text.trim().as_bytes())? {
            Spelling::Castling(_) => return Some(format!("{} has no right to castle on that side", self.side)),
            Spelling::Board(spelled) => self.origins(spelled).0.first().and_then(|from| self.piece_at(from)),
            _ => None,
        };
        let name = piece.map_or("piece", |piece| piece.kind.name(self.armies[self.side]));
        Some(format!("{} has no {name} that can make it", self.side))
    }

    /// Of several like officers, the nearest that could go there if nothing stood in its way.
    fn nearest_in_line(&self, origins: Bitboard, to: Square) -> Option<Square> {
        let army = self.armies[self.side];
        let reach = |from| attacks::piece(self.side, army, self.board.role_on(from), from, Bitboard::EMPTY);
        let in_line = (origins & !self.board.foot).into_iter().filter(|&from| reach(from).contains(to));
        in_line.min_by_key(|&from| from.distance(to))
    }

    /// Once the right is gone, it is the king's two steps from home, unless those would be taken for a capture.
    fn meant_castling(&self, wing: Wing) -> Option<Move> {
        if let Some(castle) = self.castle(self.side, wing) {
            return Some(castle.to_move(self.rules));
        }
        let [home, to] =
            [4, if wing == Wing::King { 6 } else { 2 }].map(|file| Square::at(file, 0).relative_to(self.side));
        let is_plain = self.rules == Rules::Fide && self.royals[self.side] == home && self.piece_at(to).is_none();
        is_plain.then(|| Move::new(home, to))
    }

    /// The castling on this wing, if it can be played.
    #[cold]
    pub(crate) fn legal_castling(&self, wing: Wing) -> Option<Move> {
        self.castling_move(wing).filter(|&mv| self.is_legal(mv))
    }

    /// The move that would castle. A general's capture on the same squares is not it.
    fn castling_move(&self, wing: Wing) -> Option<Move> {
        let castle = self.castle(self.side, wing)?;
        (castle.clearance() & self.board.occupied()).is_empty().then(|| castle.to_move(self.rules))
    }

    fn own_kind(&self, role: Role) -> PieceKind {
        self.armies[self.side].kind(role)
    }

    #[inline(always)]
    fn find_board_move(&self, spelled: BoardMove) -> Result<Move, Fault> {
        let (origins, names_square) = self.origins(spelled);
        let royal = self.royals[self.side];
        if let Some(mv) = self.only_candidate(origins, spelled).filter(|&mv| mv.from() != royal && self.is_legal(mv)) {
            return Ok(mv);
        }
        let mut moves = MoveList::new();
        self.list(Filter::between(origins, spelled.to.bit()), &mut moves);
        let Some(&first) = moves.first() else {
            let may_castle = names_square && origins.contains(royal) && spelled.promotion.is_none();
            return may_castle.then(|| self.castling_towards(spelled.to)).flatten().ok_or(Fault::Illegal);
        };
        // `Kg1` is a king's step: castling is spelled as such, or with both squares.
        if first.from() == royal && !names_square && self.effect(first).castle.is_some() {
            return Err(Fault::Illegal);
        }
        only_move(&moves, spelled.promotion)
    }

    #[cold]
    fn find_capture(&self, from: u8, to: u8, promotion: Option<PieceKind>) -> Result<Move, Fault> {
        let mut moves = MoveList::new();
        self.list(Filter::between(self.board.foot & Bitboard::file(from), Bitboard::file(to)), &mut moves);
        only_move(&moves, promotion)
    }

    /// A capital that was taken for a file may be another language's piece, as `D` is the queen in German.
    #[inline(always)]
    fn unless_foreign(&self, mv: Move, spelled: BoardMove) -> Result<Move, Fault> {
        match spelled.letters {
            Letters::One(letter @ (b'A' | b'C'..=b'H')) => match self.foreign_rival(mv, letter, spelled) {
                Some(rival) => Err(Fault::Ambiguous(mv.from(), rival)),
                None => Ok(mv),
            },
            _ => Ok(mv),
        }
    }

    #[cold]
    fn foreign_rival(&self, mv: Move, letter: u8, spelled: BoardMove) -> Option<Square> {
        let is_own_letter = PieceKind::from_letter(letter.into()).is_some_and(|kind| self.armies[self.side].has(kind));
        if is_own_letter || spelled.capitals && spelled.rank.is_some() || spelled.promotion.is_some() {
            return None;
        }
        let with_role = |role| self.board.with_role(role);
        let pieces = match letter {
            b'C' => with_role(Role::Knight),
            b'D' => with_role(Role::Chief),
            // The queen in Polish, and the knight in Hungarian.
            b'H' => with_role(Role::Chief) | with_role(Role::Knight),
            _ => with_role(Role::Bishop),
        };
        let rivals = pieces & spelled.rank.map_or(Bitboard::FULL, Bitboard::rank) & !mv.from().bit();
        let mut moves = MoveList::new();
        self.list(Filter::between(rivals, mv.to().bit()), &mut moves);
        moves.first().map(|rival| rival.from())
    }

    /// Nearly always one piece alone could be meant, and its move is checked without a list.
    #[inline(always)]
    fn only_candidate(&self, origins: Bitboard, spelled: BoardMove) -> Option<Move> {
        let from = self.only_origin(origins, spelled.to).filter(|_| spelled.promotion.is_none())?;
        Some(Move::new(from, spelled.to))
    }

    #[inline(always)]
    fn only_origin(&self, mut origins: Bitboard, to: Square) -> Option<Square> {
        if origins.several() && (origins & self.board.foot).is_empty() {
            origins &= self.attackers(to, self.side);
        }
        origins.first().filter(|_| !origins.several())
    }

    /// Castling in the other convention: king takes rook outside Chess960, or the king's own move within it.
    #[cold]
    fn castling_towards(&self, to: Square) -> Option<Move> {
        let royal = self.royals[self.side];
        let castle = self.castle(self.side, Wing::of(royal, to))?;
        let is_meant = to == castle.rook_from || to == castle.royal_to && royal.distance(to) > 1;
        self.castling_move(castle.wing()).filter(|&mv| is_meant && self.is_legal(mv))
    }

    /// The pieces that the text may mean, and whether it gives a whole square for them.
    #[inline(always)]
    fn origins(&self, spelled: BoardMove) -> (Bitboard, bool) {
        let army = self.armies[self.side];
        let of_kind = |kind: PieceKind| self.pieces(self.side, kind.role()).when(army.kind(kind.role()) == kind);
        let own = self.board.sides[self.side];
        let soldiers = own & self.board.foot;
        let (rank, has_rank) = (spelled.rank.map_or(Bitboard::FULL, Bitboard::rank), spelled.rank.is_some());
        // With no file and no capture sign, a foot soldier goes straight ahead.
        let unnamed_file = if spelled.captures { Bitboard::FULL } else { Bitboard::file(spelled.to.file()) };
        let letter = match spelled.letters {
            Letters::None => return (soldiers & unnamed_file, false),
            Letters::PieceAndFile(kind, file) => return (of_kind(kind) & Bitboard::file(file) & rank, has_rank),
            Letters::One(letter) => letter,
        };
        let by_kind = || match PieceKind::from_letter(letter.into()) {
            Some(kind) if kind.role() == Role::Foot => of_kind(kind) & rank & unnamed_file,
            Some(kind) => of_kind(kind) & rank,
            None => Bitboard::EMPTY,
        };
        let Some(file) = file_of(letter) else { return (by_kind(), false) };
        let by_file = Bitboard::file(file) & if has_rank { own & rank } else { soldiers };
        if letter.is_ascii_lowercase() {
            // `bxc3` is always a pawn's move. No pawn could be meant by `bg5` or `bb5`.
            let files_apart = file.abs_diff(spelled.to.file());
            let fits_soldier = files_apart == 1 || files_apart == 0 && army != Army::Chess;
            if has_rank || fits_soldier || letter != b'b' { (by_file, has_rank) } else { (by_kind(), false) }
        } else if spelled.capitals && has_rank {
            (by_file, true)
        } else if spelled.capitals || !PieceKind::from_letter(letter.into()).is_some_and(|kind| army.has(kind)) {
            (by_file | by_kind(), has_rank)
        } else {
            (by_kind(), false)
        }
    }

    #[cold]
    fn describe(&self, fault: Fault, text: &[u8]) -> Error {
        let shown = quoted(&String::from_utf8_lossy(text));
        let (kind, message) = match fault {
            Fault::Syntax => (ErrorKind::MoveSyntax, format!("{shown} is not a move such as Nf3, exd5, O-O or e2e4")),
            Fault::Illegal => (ErrorKind::IllegalMove, format!("{shown} is an illegal move for {}", self.side)),
            Fault::Ambiguous(one, other) => {
                (ErrorKind::AmbiguousMove, format!("{shown} is ambiguous: say whether it is from {one} or {other}"))
            }
            Fault::PromotionRequired => {
                let example = self.own_kind(Role::Chief).letter();
                (ErrorKind::PromotionRequired, format!("{shown} needs a promotion piece, such as ={example}"))
            }
        };
        Error::new(kind, message)
    }
}

/// The move among those that fit a spelling, if they differ in nothing but their promotion.
fn only_move(moves: &[Move], promotion: Option<PieceKind>) -> Result<Move, Fault> {
    let (Some(&first), Some(&last)) = (moves.first(), moves.last()) else { return Err(Fault::Illegal) };
    if first.from() != last.from() {
        return Err(Fault::Ambiguous(first.from(), last.from()));
    }
    match promotion {
        None if moves.len() == 1 => Ok(first),
        None => Err(Fault::PromotionRequired),
        kind => moves.iter().copied().find(|mv| mv.promotion() == kind).ok_or(Fault::Illegal),
    }
}
