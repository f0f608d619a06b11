//! A record's result while its main line is edited.

use chess::pgn::{NodeId, Record};
use chess::{ErrorKind, Outcome, Side, Status};

use super::support::{movetext, record, written};
use crate::support::{START, game, uci};

const WHITE_WINS: Option<Outcome> = Some(Outcome::Win(Side::White));
const BLACK_WINS: Option<Outcome> = Some(Outcome::Win(Side::Black));

fn status(record: &Record) -> Status {
    record.to_game(record.last().id()).unwrap().status()
}

#[test]
fn a_main_line_that_ends_in_mate_has_that_result_until_it_gives_way_again() {
    let original = record("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxe5+ (4. Qxf7#) Nxe5 0-1");
    let mut edited = original.clone();
    edited.make_main_line(NodeId(8)).unwrap();
    assert_eq!((edited.outcome(), edited.tag("Result")), (WHITE_WINS, Some(&b"1-0"[..])));
    assert!(movetext(&edited).ends_with(") 1-0"));
    let mut loaded = record(written(&edited));
    loaded.demote_node(loaded.last().id()).unwrap();
    assert_eq!(written(&loaded), written(&original));
}

#[test]
fn an_ending_does_not_move_to_another_last_move() {
    let mut resigned = game(START, "e4 e5 Nf3");
    resigned.resign(Side::Black).unwrap();
    let repeated = game(START, &"Nf3 Nf6 Ng1 Ng8 ".repeat(4));
    for ended in [resigned, game(START, "f3 e5 g4 Qh4"), repeated] {
        let saved = record(written(&Record::from_game(&ended).unwrap()));
        type Edit = fn(&mut Record) -> chess::Result<()>;
        let edits: [Edit; 2] = [|it| it.truncate(NodeId(2)), |it| it.remove_node(NodeId(3))];
        for edit in edits {
            let mut cut = saved.clone();
            edit(&mut cut).unwrap();
            assert_eq!((cut.outcome(), status(&cut), cut.tag("Termination")), (None, Status::Ongoing, None));
            assert!(movetext(&cut).ends_with(" *"));
        }
    }
}

#[test]
fn an_ending_waits_at_its_move_while_the_main_line_goes_on() {
    let mut resigned = game(START, "e4");
    resigned.resign(Side::White).unwrap();
    let mut study = Record::from_game(&resigned).unwrap();
    study.add_move(NodeId(1), uci("e7e5")).unwrap();
    assert_eq!(movetext(&study), "1. e4 { [%libchess_ending 1 winner=black status=resignation] } 1... e5 *");
    let mut study = record(written(&study));
    study.truncate(NodeId(1)).unwrap();
    assert_eq!(written(&study), written(&Record::from_game(&resigned).unwrap()));
}

#[test]
fn another_programs_result_outlasts_a_corrected_score() {
    for result in ["0-1", "+:-"] {
        let mut study = record(format!("[Result \"{result}\"] 1. e4 e5 2. Nf3 *"));
        study.truncate(NodeId(1)).unwrap();
        study.add_move(NodeId(1), uci("c7c5")).unwrap();
        assert_eq!(study.tag("Result"), Some(result.as_bytes()));
    }
}

#[test]
fn a_result_that_contradicts_the_board_is_neither_set_nor_believed() {
    let mut mated = record("1. f3 e5 2. g4 Qh4# 1-0");
    assert_eq!((mated.outcome(), mated.tag("Result")), (BLACK_WINS, Some(&b"1-0"[..])));
    for refused in [mated.set_outcome(Some(Outcome::Draw)), mated.set_tag("result", "1-0")] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::InvalidArgument);
    }
    assert_eq!([mated.set_outcome(BLACK_WINS), mated.set_outcome(None)], [Ok(()), Ok(())]);
}

#[test]
fn nobody_wins_in_a_dead_position() {
    let mut study = record("[FEN \"8/8/4k3/p1p1p1p1/P1P1P3/6P1/4K3/8 w - - 0 1\"] 1. Kd2 (1. g4) 1-0");
    study.make_main_line(NodeId(2)).unwrap();
    assert_eq!(study.tag("Result"), Some(&b"1/2-1/2"[..]));
    assert_eq!(study.set_outcome(WHITE_WINS).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn an_ending_comes_along_in_a_merge_and_outlasts_one() {
    let mut resigned = game(START, "e4 e5 Nf3 Nc6");
    resigned.resign(Side::White).unwrap();
    let finished = Record::from_game(&resigned).unwrap();
    for earlier in ["e4 e5", "e4 e5 Nf3 Nc6"] {
        let mut merged = Record::from_game(&game(START, earlier)).unwrap();
        (0..2).for_each(|_| merged.merge(&finished).unwrap());
        assert_eq!(written(&merged), written(&finished));
    }
    let mut analysed = finished.clone();
    (0..2).for_each(|_| analysed.merge(&record("1. e4 e5 2. Nf3 Nc6 3. Bb5 *")).unwrap());
    assert_eq!(movetext(&analysed), "1. e4 e5 2. Nf3 Nc6 (2... Nc6 3. Bb5) 0-1");
    assert_eq!(status(&analysed), Status::Resignation);
}

#[test]
fn analysis_past_a_finished_game_is_a_variation_and_comes_back_once() {
    let (mut finished, mut analysis) = (record("1. e4 e5 1-0"), record("1. e4 e5 2. Nf3 {good} *"));
    finished.merge(&analysis).unwrap();
    analysis.merge(&finished).unwrap();
    assert_eq!(
        [&finished, &analysis].map(movetext),
        ["1. e4 e5 (1... e5 2. Nf3 { good }) 1-0", "1. e4 e5 2. Nf3 { good } *"]
    );
    let mut cut_short = record("1. e4 e5 1-0");
    cut_short.merge(&record("1. e4 e5 2. Nf3 1-0")).unwrap();
    assert_eq!(movetext(&cut_short), "1. e4 e5 2. Nf3 1-0");
}

#[test]
fn a_corrected_result_overrules_an_ending_that_cannot_have_it() {
    type End = fn(&mut chess::Game) -> chess::Result<()>;
    let corrections: [(End, _, _); 5] = [
        (|game| game.time_out(Side::Black), Some(Outcome::Draw), Status::Adjudication),
        (chess::Game::agree_draw, WHITE_WINS, Status::Adjudication),
        (|game| game.resign(Side::Black), Some(Outcome::Draw), Status::Adjudication),
        (|game| game.resign(Side::Black), BLACK_WINS, Status::Resignation),
        (|game| game.resign(Side::Black), None, Status::Ongoing),
    ];
    for (end, outcome, expected) in corrections {
        let mut ended = game(START, "e4 e5");
        end(&mut ended).unwrap();
        let mut saved = Record::from_game(&ended).unwrap();
        saved.set_outcome(outcome).unwrap();
        assert_eq!((saved.outcome(), status(&saved)), (outcome, expected));
        assert_eq!(saved.tag("Ending"), outcome.map(|_| expected.name().as_bytes()));
    }
}

#[test]
fn a_second_result_that_differs_is_kept_as_a_comment() {
    assert_eq!(movetext(&record("[Result \"1-0\"] 1. e4 0-1")), "1. e4 { 0-1 } 1-0");
}
