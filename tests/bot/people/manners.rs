use chess::bot::people::{Manners, advise};
use chess::{Clock, Game, Side, Strength};

use crate::support::{FOOLS_MATE, KIWIPETE, game, strength, varied_games};

fn by_seeds(game: &Game, side: Side, rating: u32, clock: Option<Clock>) -> Vec<Manners> {
    (0..100).map(|seed| advise(game, side, &Strength::rated(rating).with_seed(seed), clock).unwrap()).collect()
}

/// How many of 100 seeds give some advice.
fn count(game: &Game, side: Side, strength: Strength, holds: fn(&Manners) -> bool) -> usize {
    (0..100).filter(|&seed| holds(&advise(game, side, &strength.with_seed(seed), None).unwrap())).count()
}

fn mean_ms(game: &Game, remaining_ms: u64) -> u64 {
    let clock = Some(Clock { remaining_ms, ..Clock::default() });
    by_seeds(game, game.position().side_to_move(), 1500, clock).iter().map(|it| it.think_ms).sum::<u64>() / 100
}

#[test]
fn thought_follows_the_position_and_the_clock() {
    let moves = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4 Bxc4 Nd5 Bxe7";
    let (retake, open) = (game("startpos", moves), game("startpos", &format!("{moves} Qxe7 O-O")));
    assert!(mean_ms(&open, 300_000) > 3 * mean_ms(&retake, 300_000) / 2);
    assert!(mean_ms(&open, 300_000) > 3 * mean_ms(&game("startpos", ""), 300_000));
    assert!(mean_ms(&open, u64::MAX) > mean_ms(&open, 300_000) && mean_ms(&open, 1_000) <= 200);
    assert_eq!(advise(&open, Side::White, &Strength::default(), None).unwrap().think_ms, 0);
}

const QUIET_GAME: &str = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4 Bxc4 Nd5 Bxe7 Qxe7 O-O Nxc3 Rxc3 e5 \
    Qc2 exd4 exd4 Nf6 Re1 Qd8 h3 Nd5 Bxd5 Qxd5 Re5 Qd6 Rce3 Be6 a3 Rad8";

/// The expected seconds are what people rated 1400 to 2000 have left after 20 moves, in Lichess's games.
#[test]
fn it_uses_its_clock_as_people_do() {
    for (start, increment, expected) in [(60, 0, 31), (180, 0, 116), (300, 3, 191), (600, 0, 382), (2700, 45, 1689)] {
        let mut used_ms = 0;
        for seed in 1..=10 {
            let mut game = game("startpos", QUIET_GAME);
            let mut clock = Clock { remaining_ms: 1000 * start, increment_ms: 1000 * increment, moves_to_go: 0 };
            for ply in (0..game.ply()).skip(seed % 2).step_by(2) {
                game.go_to(ply).unwrap();
                let strength = Strength::rated(1700).with_seed(seed as u64);
                let think_ms = advise(&game, game.position().side_to_move(), &strength, Some(clock)).unwrap().think_ms;
                clock.remaining_ms = clock.remaining_ms - think_ms + clock.increment_ms;
                used_ms += think_ms;
            }
        }
        let percent = 100 * (used_ms / 10_000) / (start + 20 * increment - expected);
        assert!((60..=150).contains(&percent), "{start}+{increment}: {percent}% of people's time");
    }
}

#[test]
fn a_seed_that_is_slow_early_in_a_game_is_slow_later_too() {
    let mut game = game("startpos", QUIET_GAME);
    let mut halves = [[0.0; 2]; 100];
    for ply in 0..game.ply() {
        game.go_to(ply).unwrap();
        for (sums, advice) in halves.iter_mut().zip(by_seeds(&game, game.position().side_to_move(), 1500, None)) {
            sums[usize::from(ply >= 20)] += (advice.think_ms as f64).ln();
        }
    }
    halves.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let later = |seeds: &[[f64; 2]]| (seeds.iter().map(|sums| sums[1]).sum::<f64>() / (20 * seeds.len()) as f64).exp();
    let (quick, slow) = (later(&halves[..25]), later(&halves[75..]));
    assert!(slow > 1.2 * quick, "{quick} {slow}");
}

#[test]
fn every_army_gets_a_time_within_its_clock() {
    for (game, remaining_ms) in varied_games().into_iter().zip([0, 3, 60_000, u64::MAX].into_iter().cycle()) {
        let clock = Some(Clock { remaining_ms, increment_ms: remaining_ms, moves_to_go: 1 });
        let think_ms = advise(&game, game.position().side_to_move(), &Strength::default(), clock).unwrap().think_ms;
        assert!((400.min(remaining_ms / 5)..=remaining_ms / 5).contains(&think_ms), "{think_ms} of {remaining_ms}");
    }
}

#[test]
fn only_a_lost_player_resigns_and_a_child_never_does() {
    let resigns = |game: &Game, rating| by_seeds(game, Side::Black, rating, None).iter().any(|it| it.resigns);
    let lost = game("6k1/5ppp/8/8/8/8/5PPP/2BQK1N1 b - - 0 40", "");
    assert!(resigns(&lost, 2200) && !resigns(&lost, 100));
    assert!(!resigns(&game(KIWIPETE, "O-O"), 2200));
}

const QUEEN_ODDS: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1";
/// White has lost its queen for nothing, and is to move.
const QUEEN_LOST: &str = "e4 e5 Qh5 Nf6 Nc3 Nxh5";

#[test]
fn whoever_gave_odds_neither_resigns_nor_takes_a_draw_until_it_loses_more() {
    let master = Strength::rated(2400);
    // The second line ends in the middle of an exchange, and the third is past the tenth move.
    let long = "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 O-O O-O h3 h6 a3 a6 Be3 Bxe3 fxe3 Be6 Bxe6 fxe6";
    for moves in ["", "e4 d6 Nf3 Bg4 Be2 Bxf3", long] {
        assert_eq!(
            count(&game(QUEEN_ODDS, moves), Side::White, master, |it| it.resigns || it.accepts_draw),
            0,
            "{moves}"
        );
    }
    let worse = game(QUEEN_ODDS, "e4 e5 Ba6 Nxa6 Nh3 d5 Ng5 Qxg5");
    assert!(count(&worse, Side::White, master, |it| it.resigns) > 20);
    assert_eq!(count(&worse, Side::White, master, |it| it.accepts_draw), 100);
}

#[test]
fn an_ending_that_is_set_up_for_practice_is_played_out() {
    let drill = game("8/8/8/3k4/8/8/8/Q3K3 w - - 0 1", "Qa4");
    assert_eq!(count(&drill, Side::Black, Strength::rated(2400), |it| it.resigns), 0);
}

#[test]
fn it_holds_on_longer_against_a_weaker_player_and_lets_a_beginner_mate() {
    let lost = game("startpos", QUEEN_LOST);
    let against = |other| count(&lost, Side::White, Strength::rated(2200).with_opponent_rating(other), |it| it.resigns);
    assert!((40..80).contains(&against(0)) && against(u32::MAX) == against(0), "{}", against(0));
    assert!((10..against(0) - 10).contains(&against(1100)), "{}", against(1100));
    assert_eq!(against(999), 0);
}

#[test]
fn a_seed_that_would_resign_still_does_a_move_later() {
    let resigning = |moves: &str| by_seeds(&game("startpos", moves), Side::White, 2000, None);
    let (first, later) = (resigning(QUEEN_LOST), resigning(&format!("{QUEEN_LOST} Ba6 Nxa6")));
    assert!(first.iter().any(|it| it.resigns) && later.iter().any(|it| !it.resigns));
    assert!(first.iter().zip(later).all(|(first, later)| !first.resigns || later.resigns));
}

#[test]
fn a_level_game_is_drawn_with_a_far_stronger_player_but_not_in_the_opening() {
    let accepts = |moves, other| {
        let strength = Strength::rated(1500).with_opponent_rating(other);
        advise(&game("startpos", moves), Side::White, &strength, None).unwrap().accepts_draw
    };
    let level = "e4 e6 d4 d5 exd5 exd5 Nf3 Nf6 Bd3 Bd6 O-O O-O Bg5 Bg4 Nbd2 Nbd7 c3 c6 Qc2 Qc7";
    assert!(accepts(level, 2100) && !accepts(level, 1500) && !accepts(level, 0));
    assert!(!accepts("e4", 3000) && !accepts("g4 d5 f3 e5", 3000));
    assert!(accepts(QUEEN_LOST, 1500) && !accepts(&format!("{level} h3 Be6 a3 Bh2+ Nxh2 Bxh3 gxh3"), 3000));
}

#[test]
fn it_plays_on_two_pawns_down_against_a_far_weaker_player() {
    let worse = game("r5k1/pp3ppp/2n5/8/8/2N5/P4PP1/R5K1 w - - 0 25", "");
    let accepts = |other| advise(&worse, Side::White, &Strength::rated(2000).with_opponent_rating(other), None);
    assert!(accepts(2000).unwrap().accepts_draw && !accepts(700).unwrap().accepts_draw);
}

#[test]
fn a_draw_is_offered_now_and_then_in_a_dead_ending_and_never_taken_by_the_winner() {
    let dull = game("8/5pk1/6p1/r7/8/6P1/1R3PK1/8 w - - 30 60", "");
    let advice = by_seeds(&dull, Side::White, 1500, None);
    assert!(
        advice.iter().all(|it| it.accepts_draw) && (1..33).contains(&advice.iter().filter(|it| it.offers_draw).count())
    );
    assert!(!advise(&dull, Side::White, &strength(|it| it.weights.contempt = 100), None).unwrap().accepts_draw);
    for game in [game("startpos", ""), game("8/5pk1/6p1/8/8/6P1/1R3PK1/8 w - - 30 60", "")] {
        assert!(by_seeds(&game, Side::White, 1500, None).iter().all(|it| !it.accepts_draw && !it.offers_draw));
    }
}

#[test]
fn a_finished_game_gets_no_advice() {
    let advice = advise(&game("startpos", FOOLS_MATE), Side::White, &Strength::rated(2000), None).unwrap();
    assert!(advice.think_ms == 0 && !advice.resigns && !advice.offers_draw && !advice.accepts_draw);
}
