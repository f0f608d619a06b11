//! Solves king and pawn against king from the rules. `UPDATE_KING_AND_PAWN=1` writes the table that the library holds.

use chess::{PieceKind, Position, Side};

use crate::placements::place;

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/endgames/known/king_and_pawn.bin");
const PER_PAWN: usize = 2 * 64 * 64;

enum Next {
    Decided { is_won: bool },
    Numbered(usize),
}

fn numbered(number: usize) -> Option<Position> {
    let pawn = number / PER_PAWN;
    place("PKk", &[8 + pawn / 4 * 8 + pawn % 4, number / 64 % 64, number % 64], Side::ALL[number / 4096 % 2])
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

#[test]
fn the_committed_table_is_what_the_rules_give() {
    let pack = |bits: &[bool]| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
    let table: Vec<u8> = solve().chunks(8).map(pack).collect();
    if std::env::var_os("UPDATE_KING_AND_PAWN").is_some() {
        std::fs::write(TABLE, &table).unwrap();
    }
    assert!(std::fs::read(TABLE).unwrap() == table);
}
