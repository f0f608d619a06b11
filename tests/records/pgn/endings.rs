//! How a game ended, from a game to a file and back.

use chess::pgn::{NodeId, Record};
use chess::{ErrorKind, Game, Outcome, Side, Status};

use super::support::{movetext, record, written};
use crate::support::{START, game, position, uci};

const REPEATED: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
const BARE_KING: &str = "7k/8/8/8/8/8/Q7/K7 w - - 100 80";

#[test]
fn a_declared_ending_survives_a_file() {
    type End = fn(&mut Game) -> chess::Result<()>;
    let endings: [(_, _, End, _); 11] = [
        (START, "e4", |game| game.resign(Side::White), "normal"),
        (BARE_KING, "", |game| game.resign(Side::White), "normal"),
        (START, "e4", Game::agree_draw, "normal"),
        (START, REPEATED, Game::agree_draw, "normal"),
        (START, REPEATED, Game::claim_draw, "normal"),
        (BARE_KING, "", Game::claim_draw, "normal"),
        (START, "e4", |game| game.time_out(Side::Black), "time forfeit"),
        (BARE_KING, "", |game| game.time_out(Side::White), "time forfeit"),
        ("8/8/4k3/p1p1p1p1/P1P1P1P1/8/4K3/8 w", "", |game| game.adjudicate(Outcome::Win(Side::White)), "adjudication"),
        (START, "e4", Game::abort, "abandoned"),
        (START, "e4", |game| game.adjudicate(Outcome::Win(Side::Black)), "adjudication"),
    ];
    for (start, moves, end, termination) in endings {
        let mut game = game(start, moves);
        end(&mut game).unwrap();
        let loaded = record(written(&Record::from_game(&game).unwrap()));
        assert_eq!(loaded.tag("Termination"), Some(termination.as_bytes()));
        for back in [loaded.to_game(loaded.last().id()).unwrap(), loaded.to_finished_game().unwrap()] {
            assert_eq!((back.status(), back.outcome(), back.moves()), (game.status(), game.outcome(), game.moves()));
        }
        assert!(moves.is_empty() || loaded.to_game(NodeId::ROOT).unwrap().status() == Status::Ongoing);
    }
}

#[test]
fn taking_the_result_away_reopens_the_game() {
    let mut resigned = game(START, "e4");
    resigned.resign(Side::Black).unwrap();
    let mut record = Record::from_game(&resigned).unwrap();
    record.set_outcome(None).unwrap();
    assert_eq!(record.to_game(record.last().id()).unwrap().status(), Status::Ongoing);
}

#[test]
fn another_programs_result_is_applied_only_on_request() {
    let games = [
        ("Normal", "e4 1-0", Status::Resignation),
        ("Time forfeit", "e4 0-1", Status::TimeoutLoss),
        ("Ann won on time", "e4 1-0", Status::TimeoutLoss),
        ("timeout99 won by resignation", "e4 1-0", Status::Resignation),
        ("timeout won - game abandoned", "e4 1-0", Status::Adjudication),
        ("resign4me won on time", "e4 1-0", Status::TimeoutLoss),
        ("timelord won by resignation", "e4 1-0", Status::Resignation),
        ("Game drawn by timeout vs insufficient material", "e4 1/2-1/2", Status::TimeoutDraw),
        ("Rules infraction", "e4 1-0", Status::Adjudication),
        ("Abandoned", "e4 1-0", Status::Adjudication),
        ("", "e4 1/2-1/2", Status::Agreement),
        ("Normal", &format!("{REPEATED} 1/2-1/2"), Status::ThreefoldClaimed),
        ("Normal", "f3 e5 g4 Qh4 0-1", Status::Checkmate),
        ("Unterminated", "e4 *", Status::Ongoing),
    ];
    for (termination, moves, status) in games {
        let record = record(format!("[Termination \"{termination}\"]\n{moves}"));
        let finished = record.to_finished_game().unwrap();
        assert_eq!((finished.status(), finished.outcome()), (status, record.outcome()), "{termination}");
        assert_eq!(record.to_game(record.last().id()).unwrap().status().is_over(), status == Status::Checkmate);
    }
}

#[test]
fn a_timed_game_gives_its_control_and_its_clocks() {
    let mut game = Game::default();
    game.set_time_control(Some("300+2".parse().unwrap())).unwrap();
    game.play_timed(uci("e2e4"), 1_500).unwrap();
    game.play_timed(uci("e7e5"), 62_000).unwrap();
    let record = Record::from_game(&game).unwrap();
    assert_eq!(record.tag("TimeControl"), Some(&b"300+2"[..]));
    assert_eq!(movetext(&record), "1. e4 { [%clk 0:05:00.5] } 1... e5 { [%clk 0:04:00] } *");
}

#[test]
fn a_game_for_analysis_begins_after_the_last_null_move() {
    let record = record("1. e4 -- 2. d4 -- 3. c4 e5 *");
    assert_eq!(record.to_game(NodeId(6)).unwrap_err().kind(), ErrorKind::Unsupported);
    let start = position("rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3");
    for (node, moves) in [(4, &[][..]), (6, &[uci("c2c4"), uci("e7e5")])] {
        let game = record.to_analysis_game(NodeId(node)).unwrap();
        assert_eq!((game.start(), game.moves()), (&start, moves));
    }
    assert_eq!(record.to_analysis_game(NodeId(1)).unwrap().moves(), [uci("e2e4")]);
}
