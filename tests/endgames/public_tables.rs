//! The built-in results and the ranking of moves, against the public tables. Of the positions of four men, it checks a
//! sample, or all if `SYZYGY_EXHAUSTIVE` is set.

use chess::endgames::{Tablebase, Wdl, known_wdl};
use chess::{Game, Position, Side};

use crate::files::shared_tablebase;
use crate::placements::{place, random_positions, spaced_positions};
use crate::support::{position, uci};

/// Without pawns, every position is a reflection of one with White's king here.
const TRIANGLE: [usize; 10] = [0, 1, 2, 3, 9, 10, 11, 18, 19, 27];

fn positions(letters: &str, firsts: &[usize]) -> impl Iterator<Item = Position> {
    let is_exhaustive = letters.len() == 3 || std::env::var_os("SYZYGY_EXHAUSTIVE").is_some();
    spaced_positions(letters, firsts, if is_exhaustive { 1 } else { 19 })
}

/// Gives the numbers of positions and of those that are known.
fn check_known(tablebase: &Tablebase, positions: impl Iterator<Item = Position>) -> (usize, usize) {
    positions.fold((0, 0), |(all, known), position| {
        let claimed =
            known_wdl(&position).inspect(|&wdl| assert_eq!(tablebase.wdl(&position), Ok(wdl), "{position:?}"));
        (all + 1, known + usize::from(claimed.is_some()))
    })
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_position_of_three_men_and_of_two_minor_pieces_is_known_rightly() {
    let (tablebase, board) = (shared_tablebase(), Vec::from_iter(0..64));
    let with_pawns = ["KPk", "Kkp"].map(|letters| (letters, &board[..]));
    let without = ["KQk", "Kkr", "KBk", "Kkn", "KNNk", "KBkb", "KBkn", "KNkn"].map(|letters| (letters, &TRIANGLE[..]));
    for (letters, kings) in with_pawns.into_iter().chain(without) {
        let (all, known) = check_known(&tablebase, positions(letters, kings));
        assert!(all == known && all > 50_000, "{letters}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_draws_in_the_corner_are_never_wrong() {
    let tablebase = shared_tablebase();
    let corners = [0, 1, 8, 9, 6, 7, 14, 15, 48, 49, 56, 57, 54, 55, 62, 63];
    for (letters, king) in [("kKBP", &corners[8..]), ("kKPP", &corners[12..]), ("Kkbp", &corners[..4])] {
        assert!(check_known(&tablebase, positions(letters, king)).0 > 50_000, "{letters}");
    }
    // Every position with pawns on the h-file, no bishop or a light-squared one, and Black's king at h8 is known.
    let h_file: Vec<usize> = (15..56).step_by(8).collect();
    let light_squares: Vec<usize> = (0..64).filter(|square| (square / 8 + square % 8) % 2 == 1).collect();
    for (letters, partners) in [("kKPB", &light_squares), ("kKPP", &h_file)] {
        let mut fortresses = Vec::new();
        for (defender, king) in corners[12..].iter().flat_map(|&defender| (0..64).map(move |king| (defender, king))) {
            for (&pawn, &partner) in h_file.iter().flat_map(|pawn| partners.iter().map(move |it| (pawn, it))) {
                fortresses.extend(
                    Side::ALL.iter().filter_map(|&side| place(letters, &[defender, king, pawn, partner], side)),
                );
            }
        }
        let (all, known) = check_known(&tablebase, fortresses.into_iter());
        assert!(known == all && all > 5_000, "{letters}: {known} of {all}");
    }
    for letters in ["KBPPk", "Kkppp", "KBBk", "KBBkb"] {
        assert!(check_known(&tablebase, random_positions(letters, 1).take(100_000)).1 > 10, "{letters}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_first_ranked_move_mates_within_the_rules_and_the_distance() {
    let tablebase = shared_tablebase();
    for letters in ["KBNk", "Kkqr", "KQkr", "KRkn", "KPkp", "KRkp", "KRBkr", "KBNkb"] {
        let is_won = |start: &Position| tablebase.wdl(start) == Ok(Wdl::Win);
        for start in random_positions(letters, 2).filter(is_won).take(10) {
            let mut game = Game::new(start);
            while let Some(best) = tablebase.rank_moves(game.position()).unwrap().first() {
                let probe = tablebase.probe(game.position()).unwrap();
                let expected = if game.ply().is_multiple_of(2) { Wdl::Win } else { Wdl::Loss };
                assert!(best.result == expected && probe.result == expected, "{:?}", game.position());
                assert!(best.dtz.abs_diff(probe.dtz) <= 1, "{:?}", game.position());
                assert_eq!(tablebase.best_move(game.position()), Ok(*best));
                game.play(best.mv).unwrap();
                assert!(game.position().halfmove_clock() <= 100);
            }
            assert!(game.position().is_checkmate() && game.position().side_to_move() != start.side_to_move());
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn studies_have_their_solutions() {
    let tablebase = shared_tablebase();
    let keeping = |fen: &str, result| -> Vec<_> {
        let ranked = tablebase.rank_moves(&position(fen)).unwrap();
        assert_eq!(ranked[0].result, result, "{fen}");
        ranked.iter().take_while(|ranked| ranked.result == result).map(|ranked| ranked.mv).collect()
    };
    // Réti, and the last step of Saavedra's.
    assert_eq!(keeping("7K/8/k1P5/7p/8/8/8/8 w - -", Wdl::Draw), [uci("h8g7")]);
    assert_eq!(keeping("8/2P5/8/8/3r4/8/2K5/k7 w - -", Wdl::Win)[0], uci("c7c8r"));
    // Of two promotions that win at once, the better piece comes first.
    assert_eq!(keeping("8/P7/8/8/8/8/5k2/K7 w - -", Wdl::Win)[0], uci("a7a8q"));
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_fifty_move_rule_spoils_long_wins() {
    let tablebase = shared_tablebase();
    let probe = |fen| tablebase.probe(&position(fen)).unwrap();
    // Random positions never meet these. The distances are python-chess's.
    let [cursed, blessed] = ["8/1r6/8/4R3/6K1/1B6/8/5k2 w - -", "8/1r6/8/4R3/2B3K1/8/8/5k2 b - -"].map(probe);
    assert_eq!((cursed.wdl, cursed.dtz, blessed.wdl, blessed.dtz), (Wdl::CursedWin, 110, Wdl::BlessedLoss, -109));
    let late = probe("k7/8/8/8/8/1N2K3/1B6/8 w - - 90 100");
    assert_eq!((late.wdl, late.result), (Wdl::Win, Wdl::CursedWin));
}
