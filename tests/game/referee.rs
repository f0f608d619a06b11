use chess::{ErrorKind, Game, Outcome, Side, Status};

use crate::support::{START, game, position, uci};

const SHUFFLE: &str = "b1c3 b8c6 c3b1 c6b8 ";
const LOCKED: &str = "8/8/4k3/p1p1p1p1/P1P1P1P1/8/4K3/8 w";

fn ending(game: &Game) -> (Status, Option<Outcome>) {
    (game.status(), game.outcome())
}

#[test]
fn an_offer_outlasts_its_makers_move_and_lapses_with_the_opponents() {
    let mut game = Game::default();
    game.offer_draw(Side::White).unwrap();
    game.play_text("e4").unwrap();
    assert!(game.play(uci("e7e4")).is_err());
    assert_eq!(game.draw_offer(), Some(Side::White));
    assert_eq!(game.accept_draw(Side::White).unwrap_err().kind(), ErrorKind::InvalidClaim);
    game.play_text("e5").unwrap();
    assert_eq!(game.draw_offer(), None);
    assert_eq!(game.accept_draw(Side::Black).unwrap_err().kind(), ErrorKind::InvalidClaim);
    game.undo().unwrap();
    assert_eq!(game.draw_offer(), None);
}

#[test]
fn an_offer_ends_with_an_answer_a_takeback_or_the_game() {
    type Step = fn(&mut Game) -> chess::Result<()>;
    let steps: [(Step, Status); 6] = [
        (|game| game.accept_draw(Side::White), Status::Agreement),
        (|game| game.offer_draw(Side::White), Status::Agreement),
        (|game| game.decline_draw(Side::White), Status::Ongoing),
        (|game| game.undo().map(drop), Status::Ongoing),
        (|game| game.resign(Side::White), Status::Resignation),
        (|game| game.play(uci("d8h4")), Status::Checkmate),
    ];
    for (step, status) in steps {
        let mut game = game(START, "f3 e5 g4");
        game.offer_draw(Side::Black).unwrap();
        game.offer_draw(Side::Black).unwrap();
        step(&mut game).unwrap();
        assert_eq!((game.status(), game.draw_offer()), (status, None));
        assert!(game.accept_draw(Side::White).is_err());
    }
}

#[test]
fn a_correct_claim_plays_its_move_and_a_wrong_one_changes_nothing() {
    let mut game = game(START, &format!("{SHUFFLE} b1c3 b8c6 c3b1"));
    assert_eq!(game.claiming_moves(), [uci("c6b8")]);
    assert_eq!(game.claim_draw().unwrap_err().kind(), ErrorKind::InvalidClaim);
    assert_eq!(game.claim_draw_with_move(uci("g8f6")).unwrap_err().kind(), ErrorKind::InvalidClaim);
    assert_eq!(game.claim_draw_with_move(uci("c6c8")).unwrap_err().kind(), ErrorKind::IllegalMove);
    assert_eq!((game.ply(), game.status()), (7, Status::Ongoing));
    game.claim_draw_with_move(uci("c6b8")).unwrap();
    assert_eq!((game.ply(), ending(&game)), (8, (Status::ThreefoldClaimed, Some(Outcome::Draw))));
    assert_eq!(game.claiming_moves(), []);
}

#[test]
fn a_strict_game_is_not_drawn_by_agreement_before_each_side_has_moved() {
    let mut game = Game::default();
    game.set_strict(true);
    game.offer_draw(Side::White).unwrap();
    game.play_text("e4").unwrap();
    for refused in [game.agree_draw(), game.accept_draw(Side::Black), game.offer_draw(Side::Black)] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::InvalidClaim);
    }
    assert_eq!((game.status(), game.draw_offer()), (Status::Ongoing, Some(Side::White)));
    game.play_text("e5").unwrap();
    assert_eq!(game.agree_draw(), Ok(()));
}

#[test]
fn a_wrong_claim_with_a_move_stands_as_an_offer_in_a_strict_game() {
    let mut game = game(START, "e4 e5");
    game.set_strict(true);
    assert_eq!(game.claim_draw_with_move(uci("e1e3")).unwrap_err().kind(), ErrorKind::IllegalMove);
    assert_eq!(game.draw_offer(), None);
    assert_eq!(game.claim_draw_with_move(uci("g1f3")).unwrap_err().kind(), ErrorKind::InvalidClaim);
    game.play_text("Nf3").unwrap();
    game.accept_draw(Side::Black).unwrap();
    assert_eq!(ending(&game), (Status::Agreement, Some(Outcome::Draw)));
}

#[test]
fn a_claim_with_a_move_is_charged_its_time() {
    let mut game = game("7k/8/8/8/8/8/r7/1R2K3 w - - 99 80", "");
    game.set_time_control(Some("60".parse().unwrap())).unwrap();
    let (mut late, mut flagged) = (game.clone(), game.clone());
    assert_eq!(game.claim_draw_timed(uci("b1c1"), 59_000), Ok(true));
    assert_eq!((game.status(), game.clock(Side::White, 0).unwrap().remaining_ms), (Status::FiftyMovesClaimed, 1_000));
    assert_eq!(late.claim_draw_timed(uci("b1c1"), 60_000), Ok(false));
    assert_eq!((ending(&late), late.ply()), ((Status::TimeoutLoss, Some(Outcome::Win(Side::Black))), 0));
    flagged.set_time_left(Side::White, 0).unwrap();
    assert_eq!(flagged.claim_draw_with_move(uci("b1c1")).unwrap_err().kind(), ErrorKind::InvalidClaim);
}

#[test]
fn the_fiftieth_move_is_claimed_unless_it_mates_or_resets_the_count() {
    let claim = |clock: u32, mv| {
        let mut game = game(&format!("6k1/5ppp/8/8/8/8/P7/1R4K1 w - - {clock} 90"), "");
        game.claim_draw_with_move(uci(mv)).map(|()| game.status()).map_err(|error| error.kind())
    };
    assert_eq!(claim(99, "b1b2"), Ok(Status::FiftyMovesClaimed));
    assert_eq!(claim(149, "b1b2"), Ok(Status::SeventyFiveMoves));
    assert_eq!([claim(98, "b1b2"), claim(99, "b1b8"), claim(120, "a2a3")], [Err(ErrorKind::InvalidClaim); 3]);
    let sanki = Game::new(position("4k^3/8/8/8/8/8/8/R3K^3 / W/w").with_counters(99, 200).unwrap());
    assert_eq!(sanki.claiming_moves(), []);
}

#[test]
fn an_aborted_game_has_no_result_and_an_adjudicated_one_has_the_arbiters() {
    let (mut aborted, mut adjudicated) = (game(START, "e4"), game(LOCKED, ""));
    aborted.abort().unwrap();
    adjudicated.adjudicate(Outcome::Win(Side::Black)).unwrap();
    assert_eq!(ending(&aborted), (Status::Aborted, None));
    assert_eq!(ending(&adjudicated), (Status::Adjudication, Some(Outcome::Win(Side::Black))));
    for refused in [aborted.play(uci("e7e5")), aborted.offer_draw(Side::White), adjudicated.abort()] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::GameOver);
    }
}

#[test]
fn only_a_strict_game_refuses_a_move_after_a_draw_by_rule() {
    for (start, moves, status, next) in [
        (START, SHUFFLE.repeat(4), Status::FivefoldRepetition, "e2e4"),
        ("6k1/5ppp/8/8/8/8/8/1R4K1 w - - 149 120", "b1b2".into(), Status::SeventyFiveMoves, "h7h6"),
        ("8/8/5k2/3p4/8/2N5/8/6K1 w", "c3d5".into(), Status::InsufficientMaterial, "f6e5"),
        ("8/8/4k3/p1p1p1p1/P1P1P3/6P1/4K3/8 w", "g3g4".into(), Status::DeadPosition, "e6e7"),
        ("1n2k^3/8/8/8/8/8/8/1N2K^3 / J/j", SHUFFLE.repeat(2), Status::Repetition, "e1e2"),
    ] {
        let mut game = game(start, &moves);
        game.set_strict(true);
        assert_eq!(ending(&game), (status, Some(Outcome::Draw)));
        assert_eq!(game.play(uci(next)).unwrap_err().kind(), ErrorKind::GameOver, "{status}");
        assert_eq!(game.play_timed(uci(next), 0).unwrap_err().kind(), ErrorKind::GameOver, "{status}");
        game.set_strict(false);
        game.play(uci(next)).unwrap();
    }
    let mut claimable = game(START, &SHUFFLE.repeat(2));
    claimable.set_strict(true);
    claimable.play(uci("e2e4")).unwrap();
}

#[test]
fn a_flag_that_falls_in_a_dead_position_is_a_draw() {
    for side in Side::ALL {
        let mut game = game(LOCKED, "");
        game.time_out(side).unwrap();
        assert_eq!(ending(&game), (Status::TimeoutDraw, Some(Outcome::Draw)));
    }
}
