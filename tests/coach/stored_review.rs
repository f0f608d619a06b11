//! A review in its record: replaced by the next, taken out again, and read back.

use chess::coach::{Motif, ReasonKind};
use chess::pgn::{Evaluation, NodeId, Record};
use chess::{Limits, Move, MoveClass, Review, Side, Strength};

const LEGALS_MATE: &str = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";
const BLUNDER: NodeId = NodeId(6);

fn read_back(record: &Record) -> Review {
    Review::from_record(record, &Strength::default(), &Limits::nodes(5_000)).unwrap()
}

/// The record as it is read after a review within these limits has been saved in it.
fn reviewed(record: &Record, limits: &Limits) -> Record {
    let (mut record, game) = (record.clone(), record.to_game(record.last().id()).unwrap());
    let mut review = Review::new(&game, &Strength::default(), limits).unwrap();
    while !review.step().unwrap() {}
    review.annotate(&mut record).unwrap();
    Record::from_bytes(&record.to_text().unwrap()).unwrap()
}

fn scholars_mate(notes: &str) -> Record {
    let record = format!("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {notes} 4. Qxf7# 1-0").parse().unwrap();
    reviewed(&record, &Limits::nodes(5_000))
}

fn moves_without_review(mut record: Record) -> String {
    record.remove_review().unwrap();
    record.to_string().split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_second_review_gives_what_it_would_alone() {
    let record: Record = LEGALS_MATE.parse().unwrap();
    let (hasty, alone) = (reviewed(&record, &Limits::nodes(1)), reviewed(&record, &Limits::default()));
    assert_ne!(hasty.to_string(), alone.to_string());
    assert_eq!(reviewed(&hasty, &Limits::default()).to_string(), alone.to_string());
    assert_eq!(alone.main_line().nth(8).unwrap().nags(), [3]);
    assert_eq!(moves_without_review(alone), LEGALS_MATE);
}

#[test]
fn the_users_evaluations_arrows_praise_and_tags_stay() {
    let notes = "$1 { [%eval 0.18,45] [%cal Od8e7,Bg7g6] H\u{fc}bner's idea }";
    let record = scholars_mate(notes);
    let node = record.node(BLUNDER).unwrap();
    assert_eq!((node.evaluation(), node.nags()), (Some(Evaluation { score_cp: 18, mate_in: 0, depth: 45 }), &[4][..]));
    assert!(node.comment().starts_with(b"[%eval 0.18,45] [%cal Od8e7,Bg7g6,G"));
    assert!(moves_without_review(record).contains(&format!("Nf6 {notes} 4. Qxf7#")));

    let mut tagged = reviewed(&"[WhiteAccuracy \"mine\"] 1. e4 e5 *".parse().unwrap(), &Limits::nodes(100));
    assert!(tagged.tag("BlackAccuracy").is_some());
    tagged.remove_review().unwrap();
    assert_eq!((tagged.tag("WhiteAccuracy"), tagged.tag("BlackAccuracy")), (Some(&b"mine"[..]), None));
}

#[test]
fn what_the_user_changes_or_continues_becomes_the_users() {
    let mut record = scholars_mate("");
    let better = record.node(BLUNDER).unwrap().alternative().unwrap();
    let (id, mv) =
        (better.id(), better.position().format_move(better.next().unwrap().played().unwrap(), chess::Notation::San));
    let words = String::from_utf8(record.node(BLUNDER).unwrap().text()).unwrap().replace("Blunder.", "Oops.");
    record.set_text(BLUNDER, &words).unwrap();
    record.set_nags(BLUNDER, &[]).unwrap();
    record.set_nags(BLUNDER, &[4]).unwrap();
    record.set_comment(id, "I like this").unwrap();
    let rest = moves_without_review(record.to_string().parse().unwrap());
    assert!(rest.contains("Nf6 $4 { Oops. } (3... "), "{rest}");
    assert!(
        rest.ends_with(" { I like this }) 4. Qxf7# 1-0") && !rest.contains(&format!("4. {}", mv.unwrap())),
        "{rest}"
    );
}

#[test]
fn words_that_are_typed_between_a_reviews_sentences_outlast_it() {
    let mut record = scholars_mate("");
    let words = String::from_utf8(record.node(BLUNDER).unwrap().text()).unwrap();
    record.set_text(BLUNDER, words.replace("Blunder.", "Blunder. I was tired.")).unwrap();
    let again = reviewed(&record, &Limits::nodes(5_000));
    assert_eq!(again.main_line().nth(5).unwrap().text(), format!("I was tired.\n\n{words}").as_bytes());
}

#[test]
fn a_reviews_line_does_not_take_the_place_of_a_move_that_is_removed() {
    let mut record = reviewed(&"1. f3 e5 2. g4 Nc6 3. e3 1-0".parse().unwrap(), &Limits::nodes(5_000));
    let missed_mate = record.main_line().nth(3).unwrap();
    assert!(missed_mate.alternative().unwrap().position().is_checkmate());
    record.remove_node(missed_mate.id()).unwrap();
    assert_eq!(moves_without_review(record), "1. f3 e5 2. g4 1-0");
}

#[test]
fn a_review_is_still_ours_after_another_program_has_wrapped_its_lines() {
    let text = scholars_mate("{mine}").to_string();
    let (tags, moves) = text.split_once("\n\n").unwrap();
    let wrapped: Record = format!("{tags}\n\n{}", moves.replace(' ', "\r\n")).parse().unwrap();
    assert_eq!(read_back(&wrapped).verdicts().len(), 7);
    assert_eq!(moves_without_review(wrapped), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 { mine } 4. Qxf7# 1-0");
}

#[test]
fn a_review_that_was_broken_off_goes_on_where_it_was() {
    let mut record: Record = LEGALS_MATE.parse().unwrap();
    let mut review = read_back(&record);
    (0..4).for_each(|_| assert!(!review.step().unwrap()));
    review.annotate(&mut record).unwrap();
    let mut resumed = read_back(&record.to_string().parse().unwrap());
    assert_eq!((resumed.verdicts().len(), resumed.length(), resumed.story()), (4, 13, review.story()));
    assert!(review.story().starts_with("The game has been reviewed only as far as move 2."));
    while !resumed.step().unwrap() {}
    assert!(!resumed.story().contains("as far as"));
    assert_eq!(resumed.verdicts()[9].class, MoveClass::Blunder);
}

#[test]
fn a_review_goes_on_past_a_null_move() {
    let mut record: Record = "1. e4 e5 2. Z0 Nf6 3. Qh5 Nxh5 *".parse().unwrap();
    let mut review = read_back(&record);
    while !review.step().unwrap() {}
    review.annotate(&mut record).unwrap();
    for review in [read_back(&record), review] {
        let verdicts = review.verdicts();
        assert_eq!((verdicts.len(), verdicts[2].played.mv, verdicts[4].class), (6, Move::NONE, MoveClass::Blunder));
        assert!(review.accuracy(Side::White) < Some(600) && review.story().contains("move 3, when White played Qh5"));
    }
}

#[test]
fn a_damaged_verdict_ends_what_is_read_back() {
    let text = scholars_mate("").to_string();
    for (sound, damaged) in
        [("played=g8f6", "played=g8h6"), ("line=g8f6,h5f7", "line=g8f6,h5a5"), ("class=blunder", "")]
    {
        assert_eq!(read_back(&text.replace(sound, damaged).parse().unwrap()).verdicts().len(), 5, "{damaged}");
    }
}

/// The sample is frozen: every later release must read it so.
#[test]
fn a_review_of_version_1_is_read_back_and_taken_out() {
    let record: Record = include_str!("saved/review-1.pgn").parse().unwrap();
    let review = read_back(&record);
    let (verdict, reason) = (&review.verdicts()[3], review.verdicts()[3].reason.as_ref().unwrap());
    assert_eq!((review.verdicts().len(), verdict.class, reason.kind), (5, MoveClass::Blunder, ReasonKind::Allows));
    assert_eq!(
        (reason.tactic.unwrap().motif, reason.victim.unwrap().square.to_string()),
        (Motif::HangingPiece, "h4".into())
    );
    let ids: Vec<&str> = verdict.messages().iter().map(|message| message.id()).collect();
    assert_eq!(ids, ["verdict-blunder", "reason-piece-not-safe", "reason-can-win", "verdict-best-move"]);
    assert!(reason.to_string().contains("the queen with Nxh4"));
    assert_eq!(moves_without_review(record), "1. e4 { mine } 1... e5 2. Nf3 Qh4 $1 3. Nc3 *");
}

/// Release 0.2 marked nothing, so all that it wrote counts as the user's.
#[test]
fn a_review_by_release_0_2_loses_none_of_its_text() {
    let old: Record = include_str!("saved/review-0.2.pgn").parse().unwrap();
    let mut record = reviewed(&old, &Limits::nodes(1_000));
    assert!(record.main_line().zip(old.main_line()).all(|(new, old)| new.text().starts_with(&old.text())));
    record.remove_review().unwrap();
    assert_eq!(record.to_string(), old.to_string());
}
