use chess::coach::{Motif, Puzzle, check_solution, puzzle_rating};
use chess::{ErrorKind, Limits, Strength};

use crate::line;
use crate::support::{game, position, uci};

fn find(start: &str, moves: &str) -> Option<Puzzle> {
    Puzzle::find(&game(start, moves), &Strength::default(), &Limits::nodes(15_000), None).unwrap()
}

#[test]
fn a_puzzle_has_one_winning_line() {
    let legal = find("startpos", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1").unwrap();
    assert_eq!((legal.solution(), legal.mate_in), (&["c4f7", "e8e7", "c3d5"].map(uci)[..], 2));
    let fork = find("r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w", "").unwrap();
    assert_eq!((fork.motifs.iter().collect(), fork.solution().len(), fork.mate_in), (vec![Motif::Fork], 3, 0));
    assert!(find("r3k^3/6f1/8/8/8/8/6F1/4K^3 N/ J/j", "").is_some_and(|it| it.motifs.contains(Motif::Fork)));
}

#[test]
fn other_positions_are_no_puzzles() {
    for (start, moves, why) in [
        ("startpos", "e4 e5", "nothing wins"),
        ("6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w", "", "everything wins"),
        ("startpos", "d4 e6 Bg5 Nc6 e3 Qxg5 Nf3 Qxe3+", "it only takes back"),
        ("startpos", "f3 e5 g4 Qh4#", "the game is over"),
    ] {
        assert_eq!(find(start, moves), None, "{why}");
    }
}

#[test]
fn any_mate_that_is_as_quick_is_right() {
    let check = |fen, solution, mv| {
        check_solution(&position(fen), &line(fen, solution), position(fen).parse_move(mv).unwrap(), &Limits::default())
            .unwrap()
    };
    assert_eq!(check("6k1/5ppp/8/8/8/8/8/RR4K1 w", "Ra8#", "Rb8#"), Some(vec![]));
    assert_eq!(check("6k1/5ppp/8/8/8/8/8/RR4K1 w", "Ra8#", "Rb7"), None);
    let (rooks, ladder) = ("7k/8/8/8/8/8/8/RR4K1 w", "Ra7 Kg8 Rb8#");
    assert_eq!(check(rooks, ladder, "Ra7"), Some(vec![uci("h8g8"), uci("b1b8")]));
    assert_eq!(check(rooks, ladder, "Rb7"), Some(vec![uci("h8g8"), uci("a1a8")]));
    assert_eq!(check(rooks, ladder, "Rb6"), None);
    // A quiet first move that puts Black in zugzwang, against a made-up solution in which Black helps.
    assert!(check("kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra2 Bh2 Rxa7#", "Ra6").is_some_and(|rest| rest.len() == 2));
    assert_eq!(check("r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Kd7 Nxa8", "Nf6+"), None);

    let refusal = |solution: &[_], mv| check_solution(&position(rooks), solution, uci(mv), &Limits::default());
    assert_eq!(refusal(&[], "a1a7").unwrap_err().kind(), ErrorKind::InvalidArgument);
    assert_eq!(refusal(&[uci("a1a7")], "a1b2").unwrap_err().kind(), ErrorKind::IllegalMove);
}

#[test]
fn moves_that_few_find_make_a_hard_puzzle() {
    let rating = |fen, solution| puzzle_rating(&game(fen, ""), &line(fen, solution)).unwrap();
    let (easy, hard) =
        (rating("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#"), rating("kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6 bxa6 b7#"));
    assert!(easy < 900 && hard > easy + 400, "{easy} {hard}");
}

#[test]
fn a_solution_that_is_unique_only_through_the_games_repetitions_is_no_puzzle() {
    // Both knights fork on c7 and win the rook. In the game, Nbc7+ would repeat a position for the third time.
    let moves = "Nac7+ Kd8 Nb5 Ke8 Nbc7+ Kd8 Nb5 Ke8";
    assert_eq!(find("r3k3/pp3ppp/N7/3N4/8/8/P4PPP/6K1 w", moves), None);
}
