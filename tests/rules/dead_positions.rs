//! Whether a side may mate, against a search of every position that cozy-chess can reach.

use std::collections::HashSet;

use chess::{Game, Piece, Position, Rules, Setup, Side, Square, Status};
use cozy_chess::{Board, Color};
use fastrand::Rng;

use crate::support::{mating_suite, position, random_game};

/// Positions, the sides that can mate in them, and why the others cannot.
const EXAMPLES: [(&str, &[Side], &str); 10] = [
    ("k7/Pp6/1P6/7p/8/7P/8/4K3 w", &[], "stalemate follows at once"),
    ("k7/Pp6/1P6/8/4b3/8/4K3/8 w", &[], "a king is boxed in, and the bishop can do nothing"),
    ("k7/Pp6/1P6/8/8/7p/7P/4K3 w", &[], "every move stalemates"),
    ("k7/Pp5p/1P6/8/8/8/7P/K7 b", &[], "Black runs out of moves before any pawn gets through"),
    ("1b1bkb2/8/8/p1p1p1p1/P1P1P1P1/8/8/1B1BKB2 w", &[], "no bishop crosses the wall"),
    ("4k3/p1p1p1p1/8/p1p1p1p1/P1P1P1P1/8/P1P1P1P1/4K3 w", &[], "the spare pawns only queue"),
    ("k1b5/1p1p4/1P1P4/8/8/2B1B3/1B1B4/6K1 w", &[], "the only capture stalemates"),
    ("6rk/6Q1/8/8/8/8/8/K7 b", &[Side::Black], "the queen must be taken"),
    ("5rkr/5B1B/6K1/8/8/8/8/8 b", &[Side::White], "it is mate, though no move could have given it"),
    ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/5KR1 w G", &[Side::White, Side::Black], "the rook gets out"),
];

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

/// One of the positions with a few pieces moved, added or removed, which often spoils its proof in a small way.
fn near_miss(random: &mut Rng, positions: &[Position]) -> Option<Position> {
    let mut setup = random.choice(positions)?.to_setup();
    for _ in 0..random.usize(1..4) {
        let occupied: Vec<usize> = (0..64).filter(|&square| setup.squares[square].is_some()).collect();
        let square = random.choice(occupied)?;
        let neighbour = (square + random.choice([1, 7, 8, 9, 55, 56, 57, 63])?) % 64;
        match random.u8(..4) {
            0 => setup.squares[square] = None,
            1 => setup.squares.swap(square, neighbour),
            2 => setup.squares.swap(square, random.usize(..64)),
            _ => setup.squares[neighbour] = Piece::from_letter(char::from(*random.choice(b"PPPpppBBbbNnRrQq")?)),
        }
    }
    setup.side_to_move = Side::ALL[random.usize(..2)];
    // The first rook that stands on its king's home rank may castle.
    let castling = Square::all().filter(|square| [0, 7].contains(&square.rank())).find_map(|rook| {
        let mut setup = setup.clone();
        (setup.rules, setup.castling_rooks) = (Rules::Chess960, rook.into());
        setup.build().ok()
    });
    castling.or_else(|| setup.build().ok())
}

fn seeded(seed: u64, mut make: impl FnMut(&mut Rng) -> Option<Position>) -> impl Iterator<Item = Position> {
    let mut random = Rng::with_seed(seed);
    std::iter::repeat_with(move || make(&mut random)).flatten()
}

fn examples() -> Vec<Position> {
    EXAMPLES.iter().map(|(fen, ..)| position(fen)).collect()
}

/// As `helpmate_exists`. It is `None` too for the few boards that cozy-chess refuses, which no game reaches.
fn walk(position: &Position, side: Side, budget: usize) -> Option<bool> {
    let colour = if side == Side::White { Color::White } else { Color::Black };
    position.to_string().parse().ok().and_then(|board| helpmate_exists(&board, colour, budget))
}

/// Searches the positions where a side with mating material is said to have no mate, and returns how many were proved.
fn check_verdicts(positions: impl Iterator<Item = Position>, count: usize, budget: usize) -> usize {
    let verdicts = positions.flat_map(|position| Side::ALL.map(|side| (position, side)));
    let hopeless = verdicts.filter(|(position, side)| position.has_mating_material(*side) && !position.may_mate(*side));
    let mut proved = 0;
    for (position, side) in hopeless.take(count) {
        let found = walk(&position, side, budget);
        assert_ne!(found, Some(true), "{side} can mate in {position}");
        proved += usize::from(found.is_some());
    }
    proved
}

#[test]
fn no_helpmate_exists_where_none_is_said_to() {
    assert!(check_verdicts(seeded(1, locked_position), 150, 20_000) >= 120);
}

#[test]
fn no_helpmate_exists_where_a_proof_is_said_to_survive_an_edit() {
    let examples = examples();
    let proved = check_verdicts(seeded(1, |random| near_miss(random, &examples)), 200, 20_000);
    assert!(proved >= 80, "{proved}");
}

/// `DEAD_POSITIONS` sets how many to search.
#[test]
fn no_helpmate_exists_in_many_more_positions() {
    let count = std::env::var("DEAD_POSITIONS").map_or(400, |count| count.parse().unwrap());
    let proved = check_verdicts(seeded(2, locked_position), count, 1_000_000);
    println!("{proved} of {count} searched to the end");
    assert!(proved >= count * 9 / 10);
}

#[test]
#[ignore = "needs ../shared/data"]
fn no_helpmate_exists_where_a_hard_proof_is_said_to_survive_an_edit() {
    let hard: Vec<Position> = mating_suite("hard.txt").into_iter().map(|(position, _)| position).collect();
    let proved = check_verdicts(seeded(3, |random| near_miss(random, &hard)), 400, 100_000);
    assert!(proved >= 200, "{proved}");
}

/// How many of a suite's sides that cannot mate are proved not to, and how many there are.
fn proved_in(suite: &str) -> (usize, usize) {
    let (mut proved, mut hopeless) = (0, 0);
    for (position, can_mate) in mating_suite(suite) {
        for (side, can_mate) in Side::ALL.into_iter().zip(can_mate) {
            let may_mate = position.may_mate(side);
            assert!(may_mate || !can_mate, "{side} can mate in {position}");
            proved += usize::from(!may_mate);
            hopeless += usize::from(!can_mate);
        }
    }
    println!("{suite}: {proved} of {hopeless}");
    (proved, hopeless)
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_side_that_cannot_mate_in_a_real_game_is_found() {
    assert_eq!(proved_in("lichess.txt.zst"), (2410, 2410));
}

#[test]
#[ignore = "needs ../shared/data"]
fn nearly_every_side_that_cannot_mate_in_a_composed_position_is_found() {
    let (proved, hopeless) = proved_in("hard.txt");
    assert!(hopeless == 2877 && proved * 100 >= hopeless * 99);
}

#[test]
fn each_kind_of_proof_finds_the_sides_that_cannot_mate() {
    for (fen, winners, reason) in EXAMPLES {
        for position in [position(fen), position(fen).flipped()] {
            let is_flipped = position.side_to_move() != self::position(fen).side_to_move();
            for side in Side::ALL {
                let can_mate = winners.contains(&if is_flipped { !side } else { side });
                assert_eq!(position.may_mate(side), can_mate, "{side} in {position}: {reason}");
                assert_ne!(walk(&position, side, 30_000), Some(!can_mate), "{side} in {position}: {reason}");
            }
        }
    }
}

#[test]
fn a_dead_game_never_comes_back_to_life() {
    let examples = examples();
    let is_dead = |position: &Position| Game::new(*position).status() == Status::DeadPosition;
    let edited = seeded(4, |random| near_miss(random, &examples)).filter(is_dead).take(150);
    for (seed, start) in (0..).zip(seeded(4, locked_position).filter(is_dead).take(150).chain(edited)) {
        for later in random_game(start, seed, 40).positions() {
            assert!(Game::new(*later).status().is_over(), "{start} led to {later}");
        }
    }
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
