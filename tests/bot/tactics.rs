//! What the search must find.

use chess::{Limits, Status, Strength, choose};

use crate::support::{at_depth, game, limits, play_out};

#[test]
fn a_mate_search_finds_a_quiet_sacrifice_and_claims_no_shorter_mate() {
    // Morphy's problem: 1. Ra6 bxa6 2. b7#.
    let game = game("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "");
    let [in_one, in_two] =
        [1, 2].map(|moves| choose(&game, &Strength::default(), &limits(|it| it.mate = moves)).unwrap());
    assert_eq!((in_one.mate_in, in_two.mate_in, in_two.mv.to_string().as_str()), (0, 2, "a1a6"));
}

#[test]
fn an_ordinary_search_finds_a_zugzwang() {
    for (fen, key) in [("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6"), ("r7/8/8/8/8/1p6/PP6/KBk5 b - - 0 1", "a8a3")] {
        let choice = choose(&game(fen, ""), &Strength::default(), &Limits::default()).unwrap();
        assert_eq!((choice.mv.to_string().as_str(), choice.mate_in), (key, 2));
    }
}

#[test]
fn it_promotes_to_a_rook_where_a_queen_stalemates() {
    assert_eq!(at_depth(&game("8/5P1k/5K2/8/8/8/8/8 w - - 0 1", ""), 8).mv.to_string(), "f7f8r");
}

#[test]
fn it_mates_with_a_drop() {
    let choice = at_depth(&game("7k^/6ff/8/8/8/8/8/K^7 R/ J/j", ""), 2);
    assert!(choice.mate_in == 1 && choice.mv.to_string().starts_with("R@"), "{choice:?}");
}

#[test]
fn it_mates_a_bare_king() {
    for pieces in ["Q3K3", "R3K3", "2B1KB2"] {
        let mut game = game(&format!("8/8/8/3k4/8/8/8/{pieces} w - - 0 1"), "");
        play_out(&mut game, [&Strength::default(); 2], &Limits::nodes(20_000), 100);
        assert_eq!(game.status(), Status::Checkmate, "{pieces}");
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn a_mate_search_solves_every_short_mate() {
    let suite =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/tactics/mates.epd")).unwrap();
    let mut solved = 0;
    for line in suite.lines() {
        let (fen, rest) = line.split_once(" bm #").unwrap();
        let moves: i32 = rest.split(';').next().unwrap().parse().unwrap();
        let announced = choose(&game(fen, ""), &Strength::default(), &Limits::nodes(5_000)).unwrap().mate_in;
        assert!(announced == 0 || announced * moves.signum() >= moves.abs(), "{line}: {announced}");
        if (1..=3).contains(&moves) {
            let choice = choose(&game(fen, ""), &Strength::default(), &limits(|it| it.mate = moves as u32)).unwrap();
            assert_eq!(choice.mate_in, moves, "{line}");
            solved += 1;
        }
    }
    assert!(solved > 10);
}
