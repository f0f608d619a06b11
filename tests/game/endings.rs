use chess::bot::assess;
use chess::{ErrorKind, Game, Limits, Outcome, Side, Status, Strength, choose};

use crate::support::{START, game, position, rows, uci};

const SHUFFLE: &str = "b1c3 b8c6 c3b1 c6b8 ";

fn ending(game: &Game) -> (Status, Option<Outcome>) {
    (game.status(), game.outcome())
}

#[test]
fn every_case_ends_as_the_table_says() {
    let cases = rows(include_str!("../cases/endings.tsv"));
    assert_eq!(cases.len(), 22);
    for [start, moves, expected, note] in cases {
        let mut game = game(start, moves.trim_start_matches('-'));
        let mover = game.position().side_to_move();
        if expected.starts_with("timeout") {
            assert_eq!(game.status(), Status::Ongoing, "{note}");
            game.time_out(mover).unwrap();
        }
        let outcome = match expected {
            "checkmate" | "timeout_loss" => Some(Outcome::Win(!mover)),
            "ongoing" | "threefold_claimable" | "fifty_moves_claimable" => None,
            _ => Some(Outcome::Draw),
        };
        assert_eq!((game.status().name(), game.outcome()), (expected, outcome), "{note}");
        if let Some((_, key)) = note.split_once("polyglot=") {
            assert_eq!(format!("{:016x}", game.position().polyglot_key().unwrap()), key, "{note}");
        }
    }
}

#[test]
fn a_declared_ending_stops_play_and_stays_on_its_ply() {
    let mut game = game(START, "e2e4 e7e5");
    game.resign(Side::Black).unwrap();
    let resigned = (Status::Resignation, Some(Outcome::Win(Side::White)));
    assert_eq!(ending(&game), resigned);
    for refused in [game.play(uci("g1f3")), game.agree_draw(), game.claim_draw(), game.time_out(Side::White)] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::GameOver);
    }
    game.undo().unwrap();
    assert_eq!(ending(&game), (Status::Ongoing, None));
    game.redo().unwrap();
    assert_eq!(ending(&game), resigned);
    game.undo().unwrap();
    game.play(uci("e7e5")).unwrap();
    assert_eq!(ending(&game), (Status::Ongoing, None));
}

#[test]
fn resigning_to_a_side_that_cannot_mate_is_a_draw() {
    let (draw, white, black) = (Outcome::Draw, Outcome::Win(Side::White), Outcome::Win(Side::Black));
    for (start, if_white_resigns, if_black_resigns) in [
        ("7k/8/8/8/8/8/Q7/K7 w", draw, white),
        ("8/8/4bk2/8/8/8/1R6/6K1 b", draw, white),
        ("8/8/4nk2/8/8/8/P7/6K1 w", black, white),
        ("8/8/4k3/p1p1p1p1/P1P1P1P1/8/4K3/8 w", draw, draw),
        // The rule is FIDE's, and Sanki has none like it.
        ("7k^/8/8/8/8/8/Q7/K^7 / W/w", black, white),
    ] {
        for (side, outcome) in [(Side::White, if_white_resigns), (Side::Black, if_black_resigns)] {
            let mut game = game(start, "");
            game.resign(side).unwrap();
            assert_eq!(ending(&game), (Status::Resignation, Some(outcome)), "{side} in {start}");
        }
    }
}

#[test]
fn a_dead_position_ends_a_game_that_is_not_strict() {
    let mut game = game("8/8/4k3/p1p1p1p1/P1P1P3/6P1/4K3/8 w", "");
    assert_eq!(ending(&game), (Status::Ongoing, None));
    for mv in ["g3g4", "e6e7", "e2e3"] {
        game.play(uci(mv)).unwrap();
        assert_eq!(ending(&game), (Status::DeadPosition, Some(Outcome::Draw)), "{mv}");
    }
    assert_eq!(game.offer_draw(Side::White).unwrap_err().kind(), ErrorKind::GameOver);
    let assessed = assess(&game, &Strength::default(), &Limits::default(), Default::default()).unwrap();
    assert_eq!((assessed.score_cp, assessed.nodes), (0, 0));
    assert!(game.position().is_legal(choose(&game, &Strength::depth(2), &Limits::default()).unwrap().mv));
}

#[test]
fn a_side_that_cannot_mate_does_not_win_on_time() {
    for start in ["k7/Pp6/1P6/7p/8/7P/8/4K3 w", "k7/Pp6/1P6/8/4b3/8/4K3/8 w", "k7/Pp5p/1P6/8/8/8/7P/K7 b"] {
        let mut game = game(start, "");
        game.time_out(Side::White).unwrap();
        assert_eq!(ending(&game), (Status::TimeoutDraw, Some(Outcome::Draw)), "{start}");
        assert_eq!(game.resign(Side::White).unwrap_err().kind(), ErrorKind::GameOver);
    }
}

#[test]
fn a_strict_game_takes_no_declaration_in_a_dead_position() {
    let mut game = game("k7/Pp6/1P6/8/4b3/8/4K3/8 w", "");
    game.set_strict(true);
    assert_eq!(game.time_out(Side::White).unwrap_err().kind(), ErrorKind::GameOver);
    assert_eq!(ending(&game), (Status::DeadPosition, Some(Outcome::Draw)));
}

#[test]
fn statuses_results_and_games_are_text() {
    for word in ["ongoing", "checkmate", "nomove", "timeout_draw", "dead_position", "aborted", "adjudication"] {
        assert_eq!(word.parse::<Status>().unwrap().to_string(), word);
    }
    assert_eq!("0-1".parse(), Ok(Outcome::Win(Side::Black)));
    assert_eq!([Outcome::Win(Side::White), Outcome::Draw].map(|outcome| outcome.to_string()), ["1-0", "1/2-1/2"]);
    assert!("mate".parse::<Status>().is_err() && "*".parse::<Outcome>().is_err());
    assert_eq!(game("4k3/8/8/8/8/8/8/R3K3 b Q - 0 40", "e8d7 e1c1 d7c6").to_string(), "40... Kd7 41. O-O-O+ Kc6");
}

#[test]
fn a_declaration_discards_the_undone_moves_unless_it_is_refused() {
    let mut game = game(START, "e2e4 e7e5");
    game.undo().unwrap();
    assert_eq!(game.claim_draw().unwrap_err().kind(), ErrorKind::InvalidClaim);
    assert_eq!(game.undone_moves(), [uci("e7e5")]);
    game.agree_draw().unwrap();
    assert_eq!(ending(&game), (Status::Agreement, Some(Outcome::Draw)));
    assert_eq!(game.undone_moves(), []);
}

#[test]
fn a_claim_holds_only_when_the_position_allows_it() {
    assert_eq!(game(START, SHUFFLE).claim_draw().unwrap_err().kind(), ErrorKind::InvalidClaim);
    let clock_99 = "6k1/5ppp/8/8/8/8/8/1R4K1 w - - 99 90";
    for (mut game, status) in [
        (game(START, &SHUFFLE.repeat(2)), Status::ThreefoldClaimed),
        (game(clock_99, "b1b2"), Status::FiftyMovesClaimed),
    ] {
        game.claim_draw().unwrap();
        assert_eq!(ending(&game), (status, Some(Outcome::Draw)));
    }
    let mut mated = game(clock_99, "b1b8");
    assert_eq!(mated.claim_draw().unwrap_err().kind(), ErrorKind::GameOver);
    assert_eq!(mated.resign(Side::White).unwrap_err().kind(), ErrorKind::GameOver);
    assert_eq!(mated.outcome(), Some(Outcome::Win(Side::White)));
}

#[test]
fn a_sanki_game_ends_by_itself_and_has_no_claims() {
    // The cycle of captures and drops that the Sanki rules give as a repetition.
    let (start, cycle) = ("7k^/r7/8/8/8/8/R7/6K^1 F/ J/j", "F@a4 a7a4 g1f1 a4a7 f1g1 F@a5 a2a5 h8g8 a5a2 g8h8 ");
    assert_eq!(game(start, cycle).claim_draw().unwrap_err().kind(), ErrorKind::InvalidClaim);
    assert_eq!(ending(&game(start, &cycle.repeat(2))), (Status::Repetition, Some(Outcome::Draw)));
    for (clock, plies, status) in [(98, 598, Status::Ongoing), (99, 599, Status::MoveLimit), (0, 599, Status::MoveCap)]
    {
        let mut game = Game::new(position(start).with_counters(clock, plies).unwrap());
        game.play(uci("g1f1")).unwrap();
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_bare_sanki_royal_wins_on_time_only_if_it_could_mate() {
    for (feen, status) in [
        ("4k^3/8/8/8/8/8/r7/4K^3 / W/j", Status::TimeoutDraw),
        ("4k^3/8/8/8/8/8/q7/4K^3 / W/w", Status::TimeoutDraw),
        ("3g^4/8/8/8/8/8/r7/4G^3 / C/c", Status::TimeoutDraw),
        ("3k^4/8/8/8/8/8/r7/4G^3 / C/w", Status::TimeoutDraw),
        ("3k^4/8/8/8/8/8/rb6/4G^3 / C/w", Status::TimeoutLoss),
        ("3g^4/8/8/8/8/8/r7/4K^3 / W/c", Status::TimeoutLoss),
        ("4k^3/8/8/8/8/8/r7/4K^3 / J/w", Status::TimeoutLoss),
        ("4k^3/8/8/8/8/8/8/4K^3 F/ J/w", Status::TimeoutLoss),
    ] {
        let mut game = game(feen, "");
        game.time_out(Side::Black).unwrap();
        assert_eq!(game.status(), status, "{feen}");
    }
}

#[test]
fn a_bare_royal_can_mate_a_royal_of_the_other_kind() {
    assert_eq!(game("g^7/8/2K^5/8/8/8/7n/8 / W/c", "c6b7").status(), Status::Checkmate);
    assert_eq!(game("k^r6/1p6/8/8/8/8/8/1G^6 / C/w", "b1a1").status(), Status::Checkmate);
}
