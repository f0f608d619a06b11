use chess::game::TimeControl;
use chess::{ErrorKind, Game, Outcome, Side, Status};

use crate::support::{START, game, uci};

fn timed(start: &str, control: &str) -> Game {
    let mut game = game(start, "");
    game.set_time_control(Some(control.parse().unwrap())).unwrap();
    game
}

fn left(game: &Game) -> [u64; 2] {
    Side::ALL.map(|side| game.clock(side, 0).unwrap().remaining_ms)
}

fn play_any(game: &mut Game, spent_ms: u64) -> bool {
    let mv = game.position().legal_moves()[0];
    game.play_timed(mv, spent_ms).unwrap()
}

#[test]
fn each_kind_of_control_keeps_its_time() {
    // White takes 3, 8 and 1 seconds, and Black 2 each time.
    for (control, seconds) in [
        ("60", [48, 54]),
        ("60+5", [63, 69]),
        ("60d5", [57, 60]),
        ("60b5", [57, 60]),
        ("*60", [54, 66]),
        ("2/60", [108, 114]),
        ("1/60", [228, 234]),
        ("1/86400", [86_400, 86_400]),
        ("1/60+1:1/30:20d2", [100, 107]),
        ("0+9", [24, 30]),
    ] {
        let mut game = timed(START, control);
        assert!([3, 2, 8, 2, 1, 2].into_iter().all(|spent| play_any(&mut game, spent * 1000)), "{control}");
        assert_eq!(left(&game), seconds.map(|seconds| seconds * 1000), "{control}");
    }
}

#[test]
fn a_flag_falls_when_the_time_reaches_zero() {
    for (control, allowed_ms) in [("10", 10_000), ("10+5", 10_000), ("10b5", 10_000), ("10d5", 15_000), ("0d5", 5_000)]
    {
        let mut game = timed(START, control);
        assert!(!game.clock(Side::White, allowed_ms - 1).unwrap().has_run_out(), "{control}");
        assert!(play_any(&mut game, allowed_ms - 1) && !play_any(&mut game, allowed_ms), "{control}");
        assert_eq!((game.status(), game.outcome()), (Status::TimeoutLoss, Some(Outcome::Win(Side::White))));
        assert_eq!((game.ply(), left(&game)[Side::Black]), (1, 0));
    }
    let mut against_a_bare_king = timed("7k/8/8/8/8/8/Q7/K7 w", "1");
    assert!(!play_any(&mut against_a_bare_king, u64::MAX));
    assert_eq!(against_a_bare_king.status(), Status::TimeoutDraw);
}

#[test]
fn only_the_movers_clock_runs_and_a_delay_goes_first() {
    let game = timed(START, "40/60d5");
    let read = |side, spent| game.clock(side, spent).map(|it| (it.remaining_ms, it.delay_ms, it.moves_to_go)).unwrap();
    assert_eq!([read(Side::White, 2_000), read(Side::White, 7_000)], [(60_000, 3_000, 40), (58_000, 0, 40)]);
    assert_eq!(read(Side::Black, 7_000), (60_000, 5_000, 40));
}

#[test]
fn stages_count_from_the_start_of_the_game_whoever_begins_it() {
    for start in ["4k3/8/8/8/8/8/P7/4K3 b - - 0 39", "4k^3/8/8/8/8/8/F7/4K^3 / j/J"] {
        let mut game = timed(start, "2/10:100");
        assert!((0..3).all(|_| play_any(&mut game, 1_000)));
        assert_eq!(left(&game), [9_000, 108_000]);
        assert_eq!(Side::ALL.map(|side| game.clock(side, 0).unwrap().moves_to_go), [1, 0]);
    }
}

#[test]
fn the_clocks_go_back_and_forth_with_the_moves() {
    let mut game = timed(START, "60+1");
    assert!(play_any(&mut game, 11_000) && play_any(&mut game, 21_000));
    assert_eq!(game.play_timed(uci("a1a8"), 5_000).unwrap_err().kind(), ErrorKind::IllegalMove);
    game.undo().unwrap();
    assert_eq!(left(&game), [50_000, 60_000]);
    game.redo().unwrap();
    assert_eq!(left(&game.try_clone().unwrap()), [50_000, 40_000]);
    game.go_to(0).unwrap();
    game.play(uci("e2e4")).unwrap();
    assert_eq!(left(&game), [61_000, 60_000]);
}

#[test]
fn a_game_is_resumed_with_its_times_and_taken_off_the_clock() {
    let mut game = game(START, "e2e4 e7e5 g1f3");
    assert_eq!(game.set_time_left(Side::White, 1).unwrap_err().kind(), ErrorKind::NotFound);
    game.set_time_control(Some("2/600:60".parse().unwrap())).unwrap();
    assert_eq!(left(&game), [60_000, 600_000]);
    game.set_time_left(Side::White, u64::MAX).unwrap();
    game.set_time_left(Side::Black, 7_000).unwrap();
    assert!(play_any(&mut game, 2_000) && play_any(&mut game, 0));
    assert_eq!(left(&game), [u64::MAX, 65_000]);
    game.set_time_control(None).unwrap();
    assert!(game.clock(Side::White, 0).is_none() && play_any(&mut game, u64::MAX));
}

#[test]
fn a_tag_as_people_write_it_reads_like_the_clean_one() {
    for (written, clean) in [
        ("300+0", "300"),
        (" 180 + 2\r\n", "180+2"),
        ("\u{FEFF}10.50+.1", "10.5+0.1"),
        ("300 D5", "300d5"),
        ("40 / 7200 : 20/3600 : 900+30", "40/7200:20/3600:900+30"),
        ("1/259200", "1/259200"),
        ("40/9000:*180", "40/9000:*180"),
    ] {
        assert_eq!(TimeControl::from_tag(written).unwrap().unwrap().to_string(), clean);
    }
    assert_eq!(["-", "?", "", " \u{2013} "].map(|text| TimeControl::from_tag(text).unwrap()), [None; 4]);
}

#[test]
fn a_bad_tag_is_refused_with_its_cause() {
    for (text, rest, words) in [
        ("blitz", "blitz", "seconds"),
        ("5:00", "00", "number of moves"),
        ("40/5400:", "", "seconds"),
        ("0", "0", "no time"),
        ("0/60", "0/60", "1 to 1000"),
        ("40/60:60+-1", "60+-1", "seconds"),
        ("60+1+1", "60+1+1", "seconds"),
        ("0.0001", "0.0001", "3 decimals"),
        ("31536001", "31536001", "31536000"),
        ("99999999999999999999", "99999999999999999999", "31536000"),
    ] {
        let error = text.parse::<TimeControl>().unwrap_err();
        assert_eq!((error.kind(), &text[error.offset()..]), (ErrorKind::TimeControl, rest));
        assert!(error.to_string().contains(words), "{error}");
    }
    assert!(["1/1"; 8].join(":").parse::<TimeControl>().is_ok());
    for too_long in [["1/1"; 9].join(":"), " ".repeat(4097)] {
        assert_eq!(TimeControl::from_tag(&too_long).unwrap_err().kind(), ErrorKind::LimitExceeded);
    }
}
