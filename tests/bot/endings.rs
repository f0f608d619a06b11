//! Endings that need no table.

use chess::bot::{Chances, Limits, Strength, choose, evaluate};
use chess::endgames::{Wdl, known_wdl};
use chess::{Base, Game, Outcome, Position, Side, Status};

use crate::support::{game, position, strength};

fn search(game: &Game, nodes: u64) -> chess::Choice {
    choose(game, &Strength::default(), &Limits::nodes(nodes)).unwrap()
}

/// White attacks with these nodes for each move, and must mate before any draw could be claimed.
#[track_caller]
fn assert_is_won(start: &str, nodes: u64) {
    let mut game = game(start, "");
    while game.status() == Status::Ongoing {
        let nodes = if game.position().side_to_move() == Side::White { nodes } else { 500 };
        game.play(search(&game, nodes).mv).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(Side::White)), "{start}: {:?}", game.status());
}

#[test]
fn tokins_mate_a_bare_royal() {
    // At 1,500 nodes one start in fifty is not won in time.
    for board in ["K^7/8/8/8/6T1/8/1k^4T1/8", "1K^5T/8/8/7k^/8/8/T7/5T2", "TT6/8/8/8/4k^3/8/8/7K^"] {
        assert_is_won(&format!("{board} / J/j"), 6_000);
        assert_is_won(&format!("{board} / J/w"), 6_000);
    }
    assert_is_won("TT6/8/8/8/4g^3/8/8/7K^ / J/c", 6_000);
}

#[test]
fn every_army_mates_every_bare_royal() {
    for (army, royal, officers) in [('W', 'K', ["Q", "R"]), ('J', 'K', ["I", "R"]), ('C', 'G', ["E", "R"])] {
        for (enemy, their_royal) in [('w', 'k'), ('j', 'k'), ('c', 'g')] {
            // General and chariot cannot force mate on a general.
            for officer in officers.into_iter().filter(|&officer| (royal, officer, their_royal) != ('G', "R", 'g')) {
                // Against a king they can, but at 1,500 nodes only nine times in ten.
                let nodes = if (royal, officer) == ('G', "R") { 6_000 } else { 1_500 };
                assert_is_won(&format!("8/8/8/4{their_royal}^3/8/8/8/{royal}^{officer}6 / {army}/{enemy}"), nodes);
            }
        }
    }
    assert_is_won("8/8/8/4k^3/8/8/8/K^7 R/ J/j", 1_500);
}

#[test]
fn bishop_and_knight_mate_from_the_wrong_corner() {
    assert_is_won("k7/8/8/8/8/1N2K3/1B6/8 w - - 0 1", 20_000);
}

#[test]
fn a_pawn_that_wins_is_queened() {
    for fen in ["8/8/4k3/8/4K3/8/4P3/8 w", "8/5k2/8/8/8/1P6/8/3K4 w"] {
        assert_is_won(fen, 1_500);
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
    let mut fen = format!("{} {} - -", ranks.join("/"), if mover == Side::White { 'w' } else { 'b' });
    for run in (2..=8).rev() {
        fen = fen.replace(&"1".repeat(run), &run.to_string());
    }
    Position::from_fen(&fen).ok()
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
