use chess::bot::people::{Manners, advise};
use chess::{Clock, Game, Side, Strength};

use crate::support::{FOOLS_MATE, KIWIPETE, game, strength};

fn by_seeds(game: &Game, side: Side, rating: u32, clock: Option<Clock>) -> Vec<Manners> {
    (0..100).map(|seed| advise(game, side, &Strength::rated(rating).with_seed(seed), clock).unwrap()).collect()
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

#[test]
fn only_a_lost_player_resigns_and_a_child_never_does() {
    let resigns = |game: &Game, rating| by_seeds(game, Side::Black, rating, None).iter().any(|it| it.resigns);
    let lost = game("6k1/5ppp/8/8/8/8/5PPP/2BQK1N1 b - - 0 40", "");
    assert!(resigns(&lost, 2200) && !resigns(&lost, 100));
    assert!(!resigns(&game(KIWIPETE, "O-O"), 2200));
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
