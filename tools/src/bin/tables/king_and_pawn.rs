//! Solves king and pawn against king, with White as the strong side and its pawn on files a to d.

use chess::{Army, Piece, PieceKind, Position, Rules, Setup, Side};

const PER_PAWN: usize = 2 * 64 * 64;

/// Where a move leads: out of the ending, or to another of its positions.
enum Next {
    Decided { is_won: bool },
    Numbered(usize),
}

/// The position with this index in the table, if it is legal.
fn numbered(number: usize) -> Option<Position> {
    let pawn = number / PER_PAWN;
    let mut setup = Setup::empty(Rules::Fide, [Army::Chess; 2]);
    setup.side_to_move = Side::ALL[number / 4096 % 2];
    for (letter, square) in [('P', 8 + pawn / 4 * 8 + pawn % 4), ('K', number / 64 % 64), ('k', number % 64)] {
        if setup.squares[square].replace(Piece::from_letter(letter)?).is_some() {
            return None;
        }
    }
    setup.build().ok()
}

fn classify(position: &Position) -> Next {
    let [white, black] = Side::ALL.map(|side| position.king_square(side));
    let Some(man) = position.occupied_by(Side::White).into_iter().find(|&square| square != white) else {
        return Next::Decided { is_won: false };
    };
    match position.piece_at(man).unwrap().kind {
        PieceKind::Pawn => {
            let pawn = usize::from((man.rank() - 1) * 4 + man.file());
            Next::Numbered(
                pawn * PER_PAWN + (position.side_to_move() as usize * 64 + white.index()) * 64 + black.index(),
            )
        }
        kind => {
            let is_lost = position.is_stalemate() || position.legal_moves().iter().any(|mv| mv.to() == man);
            Next::Decided { is_won: matches!(kind, PieceKind::Queen | PieceKind::Rook) && !is_lost }
        }
    }
}

fn solve() -> Vec<bool> {
    let mut wins = vec![false; 24 * PER_PAWN];
    // A pawn never goes back, so each of its squares depends only on those that are solved before it.
    for pawn in (0..24).rev() {
        let successors = |position: Position| -> Vec<Next> {
            position.legal_moves().iter().map(|&mv| classify(&position.play(mv).unwrap())).collect()
        };
        let mut open: Vec<_> = (pawn * PER_PAWN..(pawn + 1) * PER_PAWN)
            .filter_map(|number| {
                numbered(number).map(|position| (number, position.side_to_move(), successors(position)))
            })
            .collect();
        loop {
            let before = open.len();
            open.retain(|(number, side, successors)| {
                let is_won = |next: &Next| match *next {
                    Next::Decided { is_won } => is_won,
                    Next::Numbered(number) => wins[number],
                };
                wins[*number] = match side {
                    Side::White => successors.iter().any(is_won),
                    // A pawn cannot mate, so no move means stalemate.
                    Side::Black => !successors.is_empty() && successors.iter().all(is_won),
                };
                !wins[*number]
            });
            if open.len() == before {
                break;
            }
        }
    }
    wins
}

/// A bit for each position, set if White wins.
pub fn table() -> Vec<u8> {
    let pack = |bits: &[bool]| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
    solve().chunks(8).map(pack).collect()
}
