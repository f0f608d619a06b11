//! A game's figures and its story.

use chess::coach::{Learner, Phase};
use chess::pgn::Record;
use chess::{Limits, Review, Side, Strength};

use crate::review::reviewed;
use crate::support::game;

/// White hangs a bishop, the queen, a knight and a rook, and is mated.
const ROUT: &str = "e4 d5 Ba6 Nxa6 Qg4 Bxg4 Nf3 dxe4 a4 exf3 Ra3 e5 h3 Bxa3 h4 Nf6 h5 O-O h6 fxg2 c3 gxh1=Q#";
/// The main line of the closed Ruy Lopez.
const THEORY: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7";

fn reviewed_record(text: &str) -> Review {
    let record: Record = text.parse().unwrap();
    let mut review = Review::from_record(&record, &Strength::default(), &Limits::nodes(5_000)).unwrap();
    while !review.step().unwrap() {}
    review
}

fn ratings(review: &Review) -> [u32; 2] {
    Side::ALL.map(|side| review.rating(side).unwrap().rating)
}

fn assert_tells(review: &Review, sentences: &[&str]) {
    let story = review.story();
    assert!(sentences.iter().all(|sentence| story.contains(sentence)), "{sentences:?} in {story}");
}

#[test]
fn the_moves_of_a_lost_position_do_not_flatter_the_loser() {
    let (rout, theory) = (reviewed(&game("startpos", ROUT)), reviewed(&game("startpos", THEORY)));
    let [loser, winner] = Side::ALL.map(|side| rout.accuracy(side).unwrap());
    assert!(loser < 600 && winner > loser + 150, "{loser} {winner}");
    assert!(Side::ALL.iter().all(|&side| theory.accuracy(side) > Some(900)));
    let [loser, winner] = ratings(&rout);
    assert!(loser + 200 < winner && loser + 500 < ratings(&theory)[0], "{loser} {winner}");
}

#[test]
fn the_loser_never_played_like_the_stronger_player() {
    // Black is a queen up when its flag falls.
    let moves = ROUT.strip_suffix(" c3 gxh1=Q#").unwrap();
    let on_time = reviewed_record(&format!("[Result \"1-0\"]\n[Termination \"Time forfeit\"]\n\n{moves} 1-0"));
    let [white, black] = ratings(&on_time);
    assert!(white == black && on_time.accuracy(Side::White) < on_time.accuracy(Side::Black));
    assert_tells(&on_time, &["White won on time."]);
}

#[test]
fn too_few_moves_give_no_figure() {
    let short = reviewed(&game("startpos", "e4 e5"));
    assert_eq!((short.rating(Side::White), short.phase_accuracy(Side::White, Phase::Opening)), (None, None));
    assert_eq!(short.story(), "Opening: King's Pawn Game (C20).");
    let nine = reviewed(&game("startpos", THEORY.strip_suffix(" Bc2 c5 d4 Qc7").unwrap()));
    assert!(nine.rating(Side::White).is_none() && !nine.story().contains("rated"));
    assert_tells(&nine, &["White's accuracy was"]);
}

#[test]
fn the_story_gives_the_opening_the_result_and_the_lesson() {
    let mut rout = reviewed(&game("startpos", ROUT));
    let sentences = [
        "Opening: Scandinavian Defense (B01).",
        "White left the named opening lines at move 2, with Ba6.",
        "The game turned at move 2, when White played Ba6.",
        "Black won by checkmate.",
        "The lesson for White: before each move, check what the opponent could then capture.",
    ];
    assert_tells(&rout, &sentences);
    rout.set_learner(Learner { side: Some(Side::Black), ..Learner::default() });
    assert!(!rout.story().contains("lesson for White"));
    assert_tells(&reviewed(&game("startpos", THEORY)), &["made no serious mistake."]);
}

#[test]
fn the_story_tells_of_the_stalemate_that_ended_a_won_game() {
    let review = reviewed(&game("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7"));
    assert_tells(
        &review,
        &["ended in stalemate", "The lesson for White: when far ahead, leave the opponent a legal move."],
    );
}

#[test]
fn a_combination_gives_one_puzzle() {
    let plies = |start, moves| {
        let mut review = Review::new(&game(start, moves), &Strength::default(), &Limits::nodes(15_000)).unwrap();
        while !review.step_puzzles().unwrap() {}
        review.puzzles().iter().enumerate().filter_map(|(ply, puzzle)| puzzle.map(|_| ply)).collect::<Vec<_>>()
    };
    let fork = "r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w";
    assert_eq!(plies(fork, "Nc7+ Kd7 Nxa8"), [0], "the game follows it");
    assert_eq!(plies(fork, "g3 g6 g4 g5"), [0], "it is missed, and stays on the board");
    assert_eq!(plies("startpos", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#").last(), Some(&10));
}
