//! `TimeControl` tags that are not standard.

use chess::ErrorKind;
use chess::game::TimeControl;

#[test]
fn a_spelling_with_one_meaning_is_read() {
    for (written, standard) in [
        ("20 min. + 10 s. per move", "1200+10"),
        ("45 mins", "2700"),
        ("5400/40+30:1800+30", "40/5400+30:1800+30"),
        ("7200/40:900/20:900+30", "40/7200:20/900:900+30"),
        ("3|2", "180+2"),
        ("0.5 | 0", "30"),
        ("1 in 3 days", "1/259200"),
        ("3 Days per move", "1/259200"),
        ("30 sec per move", "0d30"),
        ("90 minutes +30 seconds increment", "5400+30"),
        ("15 min with an increment of 10 sec", "900+10"),
        ("10 min + 5", "600+5"),
        ("90'+30\"", "5400+30"),
        ("90' + 30''", "5400+30"),
        ("1h30m+30s", "5400+30"),
        ("1.5\u{A0}hours", "5400"),
        ("5 min, 3 sec delay", "300d3"),
        ("40 moves in 2 hours, then 30 min", "40/7200:1800"),
        ("90 min / 40 moves + 30 min + 30 sec / move", "40/5400+30:1800+30"),
        ("90'/40+30\":30'+30\"", "40/5400+30:1800+30"),
        (
            "90 minutes for the first 40 moves, followed by 30 minutes for the rest of the game, with an increment of \
             30 seconds per move starting from move 1",
            "40/5400+30:1800+30",
        ),
        ("G/30;d5", "1800d5"),
        ("G/90; +30", "5400+30"),
        ("40/80, SD30; +30", "40/4800+30:1800+30"),
        // Both are right by the standard, whatever their writers meant.
        ("900/40+10", "900/40+10"),
        ("90+30", "90+30"),
    ] {
        let read = written.parse::<TimeControl>().map(|control| control.to_string());
        assert_eq!(read.as_deref(), Ok(standard), "{written}");
    }
}

#[test]
fn a_spelling_with_two_meanings_or_none_is_refused_whole() {
    for text in [
        "3 days",
        "90 min 30 s",
        "90+30s",
        "1h30",
        "1,5 h",
        "10 min + 5 min",
        "90 min/40 + 30",
        "90 min/40 + 30 min + 30 s",
        "120 min/40 + 30 min + 30 s per move from move 41",
        "5 min + 3 s + 2 s",
        "5 min each side, unrated",
        "0 moves in 5 min",
        "0 min",
        "1 in 400 days",
        "5400/4000",
    ] {
        assert_eq!(text.parse::<TimeControl>().map_err(|error| error.kind()), Err(ErrorKind::TimeControl), "{text}");
    }
    let message = "1 in 3 weeks".parse::<TimeControl>().unwrap_err().to_string();
    assert!(message.contains("\"1 in 3 weeks\" is unclear: write it in seconds"), "{message}");
}
