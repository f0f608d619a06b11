//! The two tables are frozen: they were written from the specification by another program, and must always be read.

use chess::game::MAX_GAME_PLIES;
use chess::records::{MAX_PACKED_POSITION_LENGTH, PackedMoves};
use chess::{Army, ErrorKind, Game, Position, Rules};

use crate::people;
use crate::support::{START, game, position, random_game, rows, varied_positions};

fn unhex(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

/// The bytes, and the check byte that they need.
fn sealed(bytes: &[u8]) -> Vec<u8> {
    [bytes, &[bytes.iter().fold(0u8, |sum, &byte| sum.wrapping_sub(byte))]].concat()
}

fn frozen_positions() -> impl Iterator<Item = (Position, Vec<u8>)> {
    rows(include_str!("positions-1.tsv")).into_iter().map(|[text, hex]| (position(text), unhex(hex)))
}

fn frozen_games() -> impl Iterator<Item = (Game, Vec<u8>)> {
    rows(include_str!("moves-1.tsv")).into_iter().map(|[start, moves, hex]| (game(start, moves), unhex(hex)))
}

fn assert_position_survives(position: &Position) {
    let packed = position.pack();
    assert!(packed.len() <= if position.rules() == Rules::Sanki { MAX_PACKED_POSITION_LENGTH } else { 32 });
    assert_eq!(Position::from_packed(&packed).as_ref(), Ok(position));
}

/// Gives the number of bytes.
fn assert_moves_survive(game: &Game) -> usize {
    let packed = game.pack_moves().unwrap();
    let mut replay = PackedMoves::new(*game.start(), &packed).unwrap();
    assert!(replay.by_ref().map(Result::unwrap).eq(game.moves().iter().copied()), "{game:?}");
    assert_eq!(replay.position(), game.position());
    packed.len()
}

#[test]
fn the_frozen_samples_are_read_and_written() {
    for (position, bytes) in frozen_positions() {
        assert_eq!((Position::from_packed(&bytes), position.pack()), (Ok(position), bytes));
    }
    for (game, bytes) in frozen_games() {
        assert_eq!(Game::from_packed_moves(*game.start(), &bytes).unwrap().positions(), game.positions());
        assert_eq!(game.pack_moves().unwrap(), bytes, "{:?}", game.moves());
    }
}

#[test]
fn random_games_survive_under_all_rules() {
    let chess960 = (0..960).step_by(37).map(|number| Position::start_chess960(number).unwrap());
    for (start, seed) in varied_positions().into_iter().step_by(25).chain(chess960).zip(0..) {
        let game = random_game(start, seed, 300);
        game.positions().iter().for_each(assert_position_survives);
        assert_moves_survive(&game);
    }
}

#[test]
fn a_byte_stands_for_one_legal_move_or_for_none() {
    let chess = varied_positions().into_iter().filter(|position| position.rules() != Rules::Sanki);
    let crowded =
        ["k7/pp6/8/8/8/8/6PP/QQQQQQQK w - - 1000000 1000000", "r3k2r/1P4P1/8/2pP4/8/8/8/R3K2R w KQkq c6"].map(position);
    for start in chess.chain(crowded) {
        let played = |byte| {
            let bytes = sealed(&[0x18, 1, byte]);
            let mut replay = PackedMoves::new(start, &bytes).unwrap();
            replay.next().unwrap().ok().map(|mv| (mv, *replay.position()))
        };
        assert!((0..=255).filter_map(played).all(|(mv, after)| start.play(mv) == Ok(after)), "{start:?}");
        for mv in start.legal_moves().iter() {
            let mut game = Game::new(start);
            game.play(*mv).unwrap();
            assert_moves_survive(&game);
        }
    }
}

#[test]
fn all_but_the_last_seven_bytes_are_a_key() {
    let key = |moves| {
        let packed = game(START, moves).position().pack();
        packed[..packed.len() - 7].to_vec()
    };
    assert_eq!(key("e4 e5 Nf3 Nc6"), key("Nf3 Nc6 e4 e5"));
    assert_ne!(key("e4 e6 e5 d5"), key("e4 d5 e5 e6"));
    assert_ne!(key("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6"), key("Nf3 Nf6"));
}

#[test]
fn a_position_may_be_padded_with_zeros_only() {
    let (ending, mut field) = (position("8/8/4k3/8/8/8/8/R3K3 b Q"), [0; 32]);
    field[..18].copy_from_slice(&ending.pack());
    assert_eq!(Position::from_packed(&field), Ok(ending));
    (field[30], field[31]) = (1, 255);
    for bytes in [&field[..], &[&field[..18], &[0; 47]].concat()] {
        assert_eq!(Position::from_packed(bytes).unwrap_err().kind(), ErrorKind::PackedFormat);
    }
}

/// Each shorter copy, and each copy with one bit flipped.
fn damaged(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let flipped = (0..8 * bytes.len()).map(|bit| {
        let mut copy = bytes.to_vec();
        copy[bit / 8] ^= 1 << (bit % 8);
        copy
    });
    (0..bytes.len()).map(|length| bytes[..length].to_vec()).chain(flipped)
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for bytes in frozen_positions().flat_map(|(_, bytes)| damaged(&bytes).collect::<Vec<_>>()) {
        assert_eq!(Position::from_packed(&bytes).unwrap_err().kind(), ErrorKind::PackedFormat);
    }
    for (game, bytes) in frozen_games() {
        for bytes in damaged(&bytes) {
            assert_eq!(Game::from_packed_moves(*game.start(), &bytes).unwrap_err().kind(), ErrorKind::PackedFormat);
        }
    }
}

#[test]
fn a_mix_up_is_named() {
    let (start, moves) = (Position::start(), game(START, "d4 d5 c4").pack_moves().unwrap());
    let refusal = |start, bytes: &[u8]| Game::from_packed_moves(start, bytes).unwrap_err();
    for (error, offset, cause) in [
        (Position::from_packed(&moves).unwrap_err(), 0, "they hold moves"),
        (refusal(start, &start.pack()), 0, "they hold a position"),
        (refusal(start, &sealed(&[0x28, 0])), 0, "their version is 2"),
        (refusal(Position::start_sanki(Army::Chess, Army::Chess), &moves), 0, "other rules"),
        (refusal(position("4k3/8/8/8/8/8/8/4K3 w"), &moves), 2, "began at another position"),
        (refusal(start, &sealed(&[0x18, 1, 0x9b, 0x9b])), 2, "damaged"),
        // After Nxb2 the slot of the rook on b2 moves nothing, and least of all the piece that took it.
        (refusal(position("4k3/8/8/8/n7/8/1R6/4K3 b"), &sealed(&[0x18, 2, 9, 8])), 3, "damaged"),
    ] {
        assert_eq!((error.kind(), error.offset()), (ErrorKind::PackedFormat, offset), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_longest_game_is_packed_and_a_longer_is_refused() {
    let longest = game(START, &"Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_GAME_PLIES / 4));
    assert_eq!(assert_moves_survive(&longest), MAX_GAME_PLIES + 5);
    let one_more = Game::from_packed_moves(Position::start(), &sealed(&[0x18, 0xA1, 0x8D, 0x06]));
    assert_eq!(one_more.unwrap_err().kind(), ErrorKind::LimitExceeded);
}

/// `benches/records.rs` does the same for the training games, which take too long for a test.
#[test]
#[ignore = "needs ../shared/data"]
fn people_s_games_survive_at_about_a_byte_a_move() {
    let (mut bytes, mut plies) = (0, 0);
    for (game, _) in ["test", "extra-low-2018"].into_iter().flat_map(people::games) {
        game.positions().iter().for_each(assert_position_survives);
        bytes += assert_moves_survive(&game);
        plies += game.ply();
    }
    assert!(bytes * 100 < plies * 110, "{bytes} bytes for {plies} plies");
}
