//! Whether a side may mate, against a search of every position that cozy-chess can reach.

use std::collections::HashSet;

use chess::{Piece, Position, Setup, Side};
use cozy_chess::{Board, Color};
use fastrand::Rng;

use crate::support::position;

/// Whether any series of legal moves ends with `winner` giving mate, or `None` if that takes more than `budget` positions.
fn helpmate_exists(start: &Board, winner: Color, budget: usize) -> Option<bool> {
    let (mut seen, mut pending) = (HashSet::from([start.hash()]), vec![start.clone()]);
    while let Some(mut board) = pending.pop() {
        board.set_halfmove_clock(0);
        let mut can_move = false;
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                can_move = true;
                if seen.insert(next.hash()) {
                    pending.push(next);
                }
            }
            false
        });
        if !can_move && !board.checkers().is_empty() && board.side_to_move() != winner {
            return Some(true);
        }
        if seen.len() > budget {
            return None;
        }
    }
    Some(false)
}

/// A wall of pawns that often has a flaw, with kings, spare pawns and a few pieces on either side of it.
fn locked_position(random: &mut Rng) -> Option<Position> {
    let mut setup = Setup::default();
    setup.side_to_move = Side::ALL[random.usize(..2)];
    let (mut file, mut rank) = (random.usize(..2), random.usize(1..6));
    while file < 8 {
        setup.squares[rank * 8 + file] = Piece::from_letter('P');
        setup.squares[rank * 8 + file + 8] = Piece::from_letter('p');
        let step = [1, 2, 2, 2, 2, 3, 3][random.usize(..7)];
        if step == 1 || random.u8(..5) == 0 {
            rank = (rank + 2 * random.usize(..2) - 1).clamp(1, 5);
        }
        file += step;
    }
    let extras = (0..random.usize(..4)).map(|_| char::from(*random.choice(b"PPPpppBBBbbbNnRrQq").unwrap()));
    for letter in extras.collect::<Vec<_>>().into_iter().chain(['K', 'k']) {
        let at_home = letter.is_ascii_uppercase() == (random.u8(..8) > 0);
        let square = if at_home { random.usize(..32) } else { random.usize(32..64) };
        setup.squares[square] = Piece::from_letter(letter);
    }
    let start = setup.build().ok()?;
    // A move brings checks by pawns, and captures en passant.
    random.choice(start.legal_moves().to_vec()).map_or(Some(start), |mv| start.play(mv).ok())
}

/// Searches the positions where a side with mating material is said to have no mate, and returns how many were proved.
fn check_verdicts(seed: u64, count: usize, budget: usize) -> usize {
    let mut random = Rng::with_seed(seed);
    let positions = std::iter::repeat_with(|| locked_position(&mut random)).flatten();
    let verdicts =
        positions.flat_map(|position| [(position, Side::White, Color::White), (position, Side::Black, Color::Black)]);
    let hopeless =
        verdicts.filter(|(position, side, _)| position.has_mating_material(*side) && !position.may_mate(*side));
    let mut proved = 0;
    for (position, side, colour) in hopeless.take(count) {
        // cozy-chess refuses a few boards that no game reaches.
        let found = position.to_string().parse().ok().and_then(|board| helpmate_exists(&board, colour, budget));
        assert_ne!(found, Some(true), "{side} can mate in {position}");
        proved += usize::from(found.is_some());
    }
    proved
}

#[test]
fn no_helpmate_exists_where_none_is_said_to() {
    assert!(check_verdicts(1, 150, 20_000) >= 120);
}

#[test]
#[ignore = "takes some seconds; DEAD_POSITIONS sets how many to search"]
fn no_helpmate_exists_in_many_more_positions() {
    let count = std::env::var("DEAD_POSITIONS").map_or(400, |count| count.parse().unwrap());
    let proved = check_verdicts(2, count, 1_000_000);
    println!("{proved} of {count} searched to the end");
    assert!(proved >= count * 9 / 10);
}

#[test]
fn plain_dead_positions_are_recognised() {
    for fen in [
        "8/8/4k3/p1p1p1p1/P1P1P1P1/8/4K3/8 w",
        "8/8/4k3/1p2p2p/1P2P2P/8/4K3/8 b",
        // Bishops that cannot cross, and pawns that have a step to spare.
        "4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w",
        "4k3/2p5/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w",
        // The only move takes the last piece, and too little material.
        "7k/6Q1/8/8/8/8/8/K7 b",
        "8/8/8/8/8/4k3/8/6NK w",
    ] {
        assert!(position(fen).is_dead(), "{fen}");
        for colour in Color::ALL {
            let board = position(fen).to_string().parse().unwrap();
            assert_ne!(helpmate_exists(&board, colour, 50_000), Some(true), "{fen}");
        }
    }
}

#[test]
fn a_wall_with_a_flaw_is_alive() {
    for (fen, flaw) in [
        ("8/8/4k3/p1p1p3/P1P1P3/8/4K3/8 w", "the kings walk round it"),
        ("8/4K3/8/p1p1p1p1/P1P1P1P1/8/4k3/8 w", "the kings are behind it"),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w", "the bishop attacks a pawn"),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K3 w", "the rook can be given to a pawn"),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/1P6/4K3 w", "a pawn can still make a break"),
        ("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - b6", "en passant"),
        ("4k^3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K^3 / W/w", "Sanki judges by material"),
    ] {
        assert!(Side::ALL.into_iter().all(|side| position(fen).may_mate(side)), "{flaw}");
    }
    assert!(position("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w").is_dead());
}

#[test]
fn bishops_mate_behind_a_wall_when_the_kings_own_pieces_hem_it_in() {
    let fen = "kb6/b7/2B5/p1p1p1p1/P1P1P1P1/8/8/K7 b - - 0 1";
    assert_eq!(helpmate_exists(&fen.parse().unwrap(), Color::White, 1), Some(true));
    let before = position("kb2B3/b7/8/p1p1p1p1/P1P1P1P1/8/8/K7 b");
    assert!(before.may_mate(Side::White) && !before.may_mate(Side::Black));
    assert!(position("k3B3/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 b").is_dead());
}
