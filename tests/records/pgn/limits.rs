//! Input at the stated limits is read on a small stack, and input past them is refused.

use chess::ErrorKind;
use chess::pgn::{self, MAX_COMMENT_LENGTH, MAX_NODES, MAX_TAG_LENGTH, MAX_TAGS, MAX_VARIATION_DEPTH, Record};

use super::support::{assert_survives_a_write, record, written};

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
    assert_is_the_limit(chess::game::MAX_GAME_PLIES, |plies| {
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

fn with_tags(count: usize) -> Record {
    let mut record = record("1. e4 *");
    (0..count).for_each(|number| record.set_tag(&format!("T{number}"), "x").unwrap());
    record
}

#[test]
fn a_record_full_of_tags_is_read_back() {
    for count in [MAX_TAGS - 7, MAX_TAGS - 3, MAX_TAGS] {
        assert_eq!(record(written(&with_tags(count))).tags().len(), MAX_TAGS);
        assert_survives_a_write(&with_tags(count));
    }
}

#[test]
fn a_start_tag_with_no_room_for_its_companion_changes_nothing() {
    let mut record = with_tags(MAX_TAGS - 1);
    let before = written(&record);
    let refusal = record.set_tag("FEN", record.root().position().to_fen().unwrap()).unwrap_err();
    assert_eq!((refusal.kind(), written(&record)), (ErrorKind::LimitExceeded, before));
}

#[test]
fn many_short_comments_on_one_move_count_once() {
    let record = record(format!("1. e4 {} *", "{a short note} (1. d4 {b}) ".repeat(20_000)));
    assert_eq!(record.last().comment(), ["a short note"; 20_000].join(" ").as_bytes());
}

#[test]
fn a_promotion_cannot_nest_variations_too_deep() {
    let mut record = record("1. e4 (1. d4) e5 *");
    let mut last = record.last().id();
    for index in 0..MAX_VARIATION_DEPTH {
        let [main, other] = [["b1c3", "g1f3"], ["b8c6", "g8f6"], ["b1c3", "f3g1"], ["b8c6", "f6g8"]][index % 4];
        record.add_move(last, main.parse().unwrap()).unwrap();
        last = record.add_move(last, other.parse().unwrap()).unwrap();
    }
    let (before, queen_pawn) = (written(&record), record.root().children().last().unwrap().id());
    assert_eq!(record.promote_node(queen_pawn).unwrap_err().kind(), ErrorKind::LimitExceeded);
    assert_eq!(record.make_main_line(queen_pawn).unwrap_err().kind(), ErrorKind::LimitExceeded);
    assert_eq!(written(&record), before);
    record.make_main_line(last).unwrap();
    record.promote_node(queen_pawn).unwrap();
    assert_survives_a_write(&record);
}
