//! Endings that need no table.

use chess::bot::{Chances, Limits, Strength, choose, evaluate};
use chess::endgames::{Wdl, known_wdl};
use chess::eval::Base;
use chess::{Game, Outcome, Position, Side, Status};

use crate::support::{game, position, strength};

fn search(game: &Game, nodes: u64) -> chess::Choice {
    choose(game, &Strength::default(), &Limits::nodes(nodes)).unwrap()
}

/// Whether White, with these nodes for each move, mates before any draw could be claimed.
fn is_won(start: Position, nodes: u64) -> bool {
    let mut game = Game::new(start);
    while game.status() == Status::Ongoing {
        let nodes = if game.position().side_to_move() == Side::White { nodes } else { 500 };
        game.play(search(&game, nodes).mv).unwrap();
    }
    game.outcome() == Some(Outcome::Win(Side::White))
}

/// Seeded Sanki positions of these pieces, hands and armies. White is to move, is not in check, and hangs nothing.
fn random_starts(pieces: [&str; 4], rest: &str) -> impl Iterator<Item = Position> + use<> {
    let (mut random, rest) = (fastrand::Rng::with_seed(1), rest.to_owned());
    let mut board = vec![String::from("1"); 64];
    board.iter_mut().zip(pieces).for_each(|(square, piece)| *square = piece.into());
    let attempt = move || {
        random.shuffle(&mut board);
        let ranks: Vec<String> = board.chunks(8).map(<[String]>::concat).collect();
        Position::from_feen(&format!("{} {rest}", with_runs_counted(ranks.join("/")))).ok()
    };
    let is_quiet = |start: &Position| !start.is_check() && start.hanging(Side::White).is_empty();
    std::iter::repeat_with(attempt).take(10_000).flatten().filter(is_quiet)
}

/// Whether a search wins from one start is partly luck, which changes with every change to the search. So the tests
/// assert a rate, set well below the measured one.
#[track_caller]
fn assert_wins(at_least: usize, out_of: usize, nodes: u64, starts: impl IntoIterator<Item = Position>) {
    let (won, missed): (Vec<_>, Vec<_>) = starts.into_iter().take(out_of).partition(|&start| is_won(start, nodes));
    println!("won {} of {out_of}", won.len());
    assert_eq!(won.len() + missed.len(), out_of);
    assert!(won.len() >= at_least, "not won: {missed:#?}");
}

#[test]
fn tokins_mate_a_bare_royal() {
    for (royal, rest) in [("k^", "/ J/j"), ("k^", "/ J/w"), ("g^", "/ J/c")] {
        assert_wins(26, 30, 1_500, random_starts(["K^", "T", "T", royal], rest));
    }
}

#[test]
fn every_army_mates_every_bare_royal() {
    for (enemy, their_royal) in [('w', "k^"), ('j', "k^"), ('c', "g^")] {
        for (army, royal, officer) in
            [('W', "K^", "Q"), ('W', "K^", "R"), ('J', "K^", "I"), ('J', "K^", "R"), ('C', "G^", "E")]
        {
            assert_wins(9, 10, 1_500, random_starts([royal, officer, their_royal, "1"], &format!("/ {army}/{enemy}")));
        }
    }
    assert_wins(9, 10, 1_500, random_starts(["K^", "k^", "1", "1"], "R/ J/j"));
}

/// Against a general they cannot force mate.
#[test]
fn general_and_chariot_mate_a_bare_king() {
    for rest in ["/ C/w", "/ C/j"] {
        assert_wins(22, 30, 1_500, random_starts(["G^", "R", "k^", "1"], rest));
    }
}

#[test]
fn bishop_and_knight_mate_even_from_the_wrong_corner() {
    let wrong_corner = position("k7/8/8/8/8/1N2K3/1B6/8 w - - 0 1");
    let starts = std::iter::once(wrong_corner).chain(random_starts(["K^", "B", "N", "k^"], "/ W/w"));
    assert_wins(11, 12, 10_000, starts);
}

#[test]
fn a_pawn_that_wins_is_queened() {
    for fen in ["8/8/4k3/8/4K3/8/4P3/8 w", "8/5k2/8/8/8/1P6/8/3K4 w"] {
        assert!(is_won(position(fen), 1_500), "{fen}");
    }
}

#[test]
fn known_draws_score_nothing_and_are_certain() {
    for fen in [
        "8/8/8/8/8/6k1/6P1/7K w",
        "8/8/4k3/8/8/2NN4/4K3/8 b",
        "7k/8/8/7P/8/3B4/4K3/8 w",
        "8/8/3nk3/8/8/3B4/4K3/8 w",
        "8/8/4k3/8/8/3B4/4K3/8 b",
    ] {
        let choice = search(&game(fen, ""), 300);
        assert_eq!((choice.score_cp, choice.chances.draw), (0, 1000), "{fen}");
        for base in [Base::Network, Base::Classical] {
            assert_eq!(evaluate(&position(fen), &strength(|it| it.base = base)).unwrap(), 0, "{fen}");
        }
    }
}

#[test]
fn a_known_draw_is_no_reason_to_give_a_piece_away() {
    let game = game("8/8/8/4k3/3N4/2N5/8/K7 w", "");
    for seed in 0..10 {
        let choice = choose(&game, &strength(|it| it.seed = seed), &Limits::nodes(300)).unwrap();
        let after = game.position().play(choice.mv).unwrap();
        assert!(after.legal_moves().iter().all(|mv| after.piece_at(mv.to()).is_none()), "{}", choice.mv);
    }
}

#[test]
fn a_side_that_cannot_mate_has_no_chance_to_win() {
    for text in ["8/8/4k3/8/8/8/3RK3/8 b", "8/8/4k3/8/8/3PP3/4K3/8 b", "8/8/4k^3/8/8/8/3RK^3/8 / w/J"] {
        assert!([-500, 0, 500].iter().all(|&score| Chances::of(&position(text), score).win == 0), "{text}");
    }
    let lone_knight = search(&game("8/8/4k3/4p3/8/3N4/4K3/8 w", ""), 2_000);
    assert_eq!(lone_knight.chances.win, 0);
    // Stamma's mate: Nb4+ Ka1, Kc1 a2, Nc2.
    let hemmed_in = search(&game("8/8/8/8/8/p2N4/k1K5/8 w", ""), 20_000);
    assert_eq!((hemmed_in.mate_in, hemmed_in.chances.win), (3, 1000));
}

/// The position with these letters on a1 to h8, where `1` is an empty square, if it is legal.
pub fn position_of(board: &[char; 64], mover: Side) -> Option<Position> {
    let ranks: Vec<String> = board.chunks(8).rev().map(String::from_iter).collect();
    let mover = if mover == Side::White { 'w' } else { 'b' };
    Position::from_fen(&format!("{} {mover} - -", with_runs_counted(ranks.join("/")))).ok()
}

/// Turns `111` into `3`, and so on.
fn with_runs_counted(board: String) -> String {
    (2..=8).rev().fold(board, |board, run| board.replace(&"1".repeat(run), &run.to_string()))
}

/// It takes a sample, and `ALL_KING_AND_PAWN=1` makes it take every position.
#[test]
fn king_and_pawn_positions_get_their_result_at_300_nodes() {
    let step = if std::env::var_os("ALL_KING_AND_PAWN").is_some() { 1 } else { 397 };
    let mut checked = 0;
    for number in (0..2 * 48 * 64 * 64).step_by(step) {
        let (side, pawn, king, defender) = (number % 2, 8 + number / 2 % 48, number / 96 % 64, number / 96 / 64);
        let mut board = ['1'; 64];
        (board[pawn], board[king], board[defender]) = ('P', 'K', 'k');
        let position = position_of(&board, [Side::White, Side::Black][side]);
        let Some(position) = position.filter(|it| board.contains(&'P') && it.has_legal_move()) else { continue };
        let chances = search(&Game::new(position), 300).chances;
        let chance = match known_wdl(&position).unwrap() {
            Wdl::Win => chances.win,
            Wdl::Loss => chances.loss,
            _ => chances.draw,
        };
        assert!(chance >= 950, "{:?}: {chances:?}", position.to_fen());
        checked += 1;
    }
    assert!(checked > 300_000 / step);
}
