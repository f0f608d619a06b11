use chess::records::PackedMoves;
use chess::{Game, Position};

use super::accepted;
use super::position::varied_positions;

pub fn packed(bytes: &[u8]) {
    position(bytes);
    for start in varied_positions() {
        moves(start, bytes);
        // No mutation would guess a check byte, so the same input is also read as edits and as moves that have theirs.
        let mut edited = start.pack();
        edited.pop();
        for &[at, flips] in bytes.as_chunks().0.iter().take(2) {
            let at = usize::from(at) % edited.len();
            edited[at] ^= flips;
            position(&sealed(&edited));
        }
        let tag = Game::new(start).pack_moves().unwrap()[0];
        for length in 1..bytes.len().min(7) {
            for count in length.div_ceil(3)..=length {
                moves(start, &sealed(&[&[tag, count as u8], &bytes[..length]].concat()));
            }
        }
    }
}

fn sealed(bytes: &[u8]) -> Vec<u8> {
    [bytes, &[bytes.iter().fold(0u8, |sum, &byte| sum.wrapping_sub(byte))]].concat()
}

fn position(bytes: &[u8]) {
    let Some(position) = accepted(Position::from_packed(bytes), bytes.len()) else { return };
    assert!(bytes.starts_with(&position.pack()));
    for &mv in position.legal_moves().iter() {
        let mut game = Game::new(position);
        game.play(mv).unwrap();
        assert_eq!(Game::from_packed_moves(position, &game.pack_moves().unwrap()).unwrap().moves(), [mv]);
        assert_eq!(Position::from_packed(&game.position().pack()).as_ref(), Ok(game.position()));
    }
}

fn moves(start: Position, bytes: &[u8]) {
    let Some(replay) = accepted(PackedMoves::new(start, bytes), bytes.len()) else { return };
    let mut game = Game::new(start);
    replay.filter_map(|mv| accepted(mv, bytes.len())).for_each(|mv| game.play(mv).unwrap());
    assert_eq!(Game::from_packed_moves(start, &game.pack_moves().unwrap()).unwrap().moves(), game.moves());
}
