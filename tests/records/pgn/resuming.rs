//! A live game that is saved and loaded.

use chess::pgn::{NodeId, Record};
use chess::{Game, Side, Status};

use super::support::{movetext, record, written};
use crate::support::{START, game, uci};

fn resumed(text: &str) -> Game {
    let record = record(text);
    record.to_game(record.last().id()).unwrap()
}

fn times(game: &Game) -> Option<[u64; 2]> {
    Some([game.clock(Side::White, 0)?.remaining_ms, game.clock(Side::Black, 0)?.remaining_ms])
}

fn on_the_clock(moves: &str, control: &str) -> Game {
    let mut game = game(START, moves);
    game.set_time_control(Some(control.parse().unwrap())).unwrap();
    game
}

#[test]
fn a_game_comes_back_with_its_clocks_its_offer_and_its_mode() {
    let mut game = on_the_clock("", "180+2");
    game.set_strict(true);
    game.play_timed(uci("e2e4"), 5_000).unwrap();
    game.offer_draw(Side::White).unwrap();
    let text = written(&Record::from_game(&game).unwrap());
    let mut back = resumed(&text);
    assert_eq!(
        (times(&back), back.draw_offer(), back.is_strict()),
        (Some([177_000, 180_000]), Some(Side::White), true)
    );
    assert_eq!(written(&Record::from_game(&back).unwrap()), text);
    assert_eq!((back.play_timed(uci("e7e5"), 180_000), back.status()), (Ok(false), Status::TimeoutLoss));
}

#[test]
fn a_comment_that_the_host_sets_does_not_take_the_games_state_away() {
    let mut game = on_the_clock("", "60");
    game.set_strict(true);
    game.set_time_left(Side::Black, 30_000).unwrap();
    let mut saved = Record::from_game(&game).unwrap();
    assert_eq!(saved.root().comment(), b"");
    saved.set_comment(NodeId::ROOT, "At odds").unwrap();
    let back = resumed(&written(&saved));
    assert_eq!((times(&back), back.is_strict()), (Some([60_000, 30_000]), true));
}

#[test]
fn a_move_that_was_not_timed_gets_no_clock_comment() {
    let mut game = on_the_clock("", "180+2");
    game.play(uci("e2e4")).unwrap();
    game.play_timed(uci("e7e5"), 10_000).unwrap();
    let saved = Record::from_game(&game).unwrap();
    assert_eq!(
        saved.main_line().map(|node| node.clock().map(|it| it.as_secs())).collect::<Vec<_>>(),
        [None, Some(172)]
    );
    assert_eq!(times(&resumed(&written(&saved))), times(&game));
}

#[test]
fn another_programs_record_gives_its_clocks_if_it_has_any() {
    let games = [
        ("180+2", "e4 {[%clk 0:03:00]} e5 {[%clk 0:01:30]} Nf3 {[%clk 0:02:55.5]}", Some([175_500, 90_000])),
        ("180+2", "e4 {[%emt 0:00:10]} e5 {[%emt 0:00:01]}", Some([172_000, 181_000])),
        ("*60", "e4 {[%clk 0:00:50]}", Some([50_000, 70_000])),
        ("1/259200", "e4 {[%clk 71:00:00]}", Some([259_200_000; 2])),
        ("180+2", "", Some([180_000, 180_000])),
        ("180+2", "e4 e5", None),
        ("as long as they like", "e4 {[%clk 0:03:00]}", None),
    ];
    for (control, moves, expected) in games {
        assert_eq!(times(&resumed(&format!("[TimeControl \"{control}\"]\n\n{moves} *"))), expected, "{moves}");
    }
    let flagged = record("[TimeControl \"60\"] [Termination \"Time forfeit\"] 1. e4 {[%clk 0:00:58]} 1-0");
    assert_eq!(times(&flagged.to_finished_game().unwrap()), Some([58_000, 0]));
}

/// The sample is frozen: every later release must read it so.
#[test]
fn a_live_game_of_version_1_resumes() {
    let text = include_str!("saved/live-game-1.pgn");
    let mut game = resumed(text);
    assert_eq!((game.draw_offer(), game.is_strict()), (Some(Side::Black), true));
    assert_eq!(movetext(&Record::from_game(&game).unwrap()), movetext(&record(text)));
    for expected in [[297_000, 180_500], [297_000, 62_000], [302_000, 62_000], [302_000, 60_000], [300_000, 60_000]] {
        assert_eq!(times(&game), Some(expected));
        game.undo().ok();
    }
}

#[test]
fn a_command_of_a_later_version_is_kept_and_not_obeyed() {
    let saved = record("{[%libchess_game 2 strict]} 1. e4 *");
    assert!(!saved.to_game(NodeId(1)).unwrap().is_strict());
    assert_eq!(movetext(&saved), "{ [%libchess_game 2 strict] } 1. e4 *");
}

#[test]
fn of_two_marks_the_last_counts_and_words_never_become_one() {
    let saved = record("{[%libchess_game 1 offer=black] [%libchess_game 1 [%libchess_game 1 offer=white] strict]} *");
    let game = resumed(&written(&saved));
    assert_eq!((game.draw_offer(), game.is_strict()), (Some(Side::White), false));
    assert_eq!(saved.root().text(), b"[%libchess_game 1 strict]");
}
