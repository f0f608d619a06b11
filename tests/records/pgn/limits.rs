//! Input at the stated limits is read on a small stack, and input past them is refused.

use chess::ErrorKind;
use chess::pgn::{self, MAX_COMMENT_LENGTH, MAX_NODES, MAX_TAG_LENGTH, MAX_TAGS, MAX_VARIATION_DEPTH};

use super::support::assert_survives_a_write;

fn assert_is_the_limit(limit: usize, game_of_size: fn(usize) -> String) {
    let check = move || {
        let text = format!("{}\n\n{}\n\n[Event \"last\"]\n\n1. d4 *\n", game_of_size(limit), game_of_size(limit + 1));
        let games: Vec<_> = pgn::read(text.as_bytes()).collect();
        let outcomes: Vec<_> = games.iter().map(|game| game.as_ref().err().map(chess::Error::kind)).collect();
        assert_eq!(outcomes, [None, Some(ErrorKind::LimitExceeded), None]);
        assert_survives_a_write(games[0].as_ref().unwrap());
    };
    std::thread::Builder::new().stack_size(256 * 1024).spawn(check).unwrap().join().unwrap();
}

#[test]
fn variation_depth() {
    assert_is_the_limit(MAX_VARIATION_DEPTH, |depth| {
        format!("[Event \"a\"]\n1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth))
    });
}

#[test]
fn game_length() {
    assert_is_the_limit(chess::MAX_GAME_PLIES, |plies| {
        format!(
            "[Event \"a\"]\n1. {} *",
            ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8\n"].into_iter().cycle().take(plies).collect::<String>()
        )
    });
}

#[test]
fn node_count() {
    assert_is_the_limit(MAX_NODES, |nodes| {
        let lines = ["Nf3 Nf6 Ng1 Ng8\n", "Nc3 Nc6 Nb1 Nb8\n", "Nh3 Nh6 Ng1 Ng8\n", "Na3 Na6 Nb1 Nb8\n"];
        let variations: String = (0..9).map(|index| format!("({})", lines[index % 4].repeat(12_500))).collect();
        let rest: String = ["Nf6 ", "Nf3 ", "Ng8 ", "Ng1\n"].into_iter().cycle().take(nodes - 450_002).collect();
        format!("[Event \"a\"]\n1. e4 {variations} {rest} *")
    });
}

#[test]
fn comment_length() {
    assert_is_the_limit(MAX_COMMENT_LENGTH, |length| format!("[Event \"a\"]\n1. e4 {{{}}} *", "x".repeat(length)));
}

#[test]
fn tag_length() {
    assert_is_the_limit(MAX_TAG_LENGTH, |length| format!("[Event \"{}\"]\n1. e4 *", "x".repeat(length - 5)));
}

#[test]
fn tag_count() {
    assert_is_the_limit(MAX_TAGS, |count| {
        let roster = ["Event", "Site", "Date", "Round", "White", "Black"].map(str::to_owned);
        let names = roster.into_iter().chain((7..count).map(|number| format!("T{number}")));
        names.map(|name| format!("[{name} \"?\"]\n")).collect::<String>() + "[Result \"*\"]\n1. e4 *"
    });
}
