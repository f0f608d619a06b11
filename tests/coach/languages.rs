//! A review for a learner, in a language, and in a record of any encoding.

use chess::coach::{Catalogue, Learner, Message, Verdict};
use chess::pgn::Record;
use chess::{ErrorKind, Limits, Review, Side, Strength};

use crate::support::{START, game, uci};

const GAME: &str = "1. e4 e5 2. Nf3 Qh4 3. Nc3 Nc6 4. Nxh4 *";

fn read_back(record: &Record, language: &str) -> Review {
    let mut review = Review::from_record(record, &Strength::default(), &Limits::nodes(3_000)).unwrap();
    review.set_catalogue(&Catalogue::new(language).unwrap());
    review
}

fn reviewed(record: &Record, language: &str) -> Review {
    let mut review = read_back(record, language);
    while !review.step().unwrap() {}
    review
}

/// The record as it is read again after it has been annotated and saved.
fn saved(review: &Review, record: &Record) -> Record {
    let mut record = record.clone();
    review.annotate(&mut record).unwrap();
    Record::from_bytes(&record.to_text().unwrap()).unwrap()
}

fn messages(review: &Review) -> Vec<Vec<Message>> {
    review.verdicts().iter().map(Verdict::messages).chain([review.story_messages()]).collect()
}

fn words_at(record: &Record, ply: usize) -> String {
    record.decode(&record.main_line().nth(ply).unwrap().text()).to_string()
}

#[test]
fn only_the_learner_is_you() {
    let record: Record = GAME.parse().unwrap();
    let mut review = reviewed(&record, "en");
    for (side, allowed, missed) in [
        (None, "White can win", "White could have won"),
        (Some(Side::White), "You can win", "You could have won"),
        (Some(Side::Black), "White can win", "White could have won"),
    ] {
        review.set_learner(Learner { side, ..Learner::default() });
        let saved = saved(&review, &record);
        let (blunder, miss) = (words_at(&saved, 3), words_at(&saved, 4));
        assert!(blunder.contains(allowed) && miss.contains(missed), "{blunder} {miss}");
        assert_eq!(saved.to_string().to_lowercase().contains("you"), side.is_some());
    }
}

#[test]
fn a_review_of_one_move_is_the_single_verdict_and_speaks_to_the_mover() {
    let (game, mv, limits) = (game(START, "e4 e5 Nf3 Qh4"), uci("b1c3"), Limits::nodes(3_000));
    let mut review = Review::from_move(&game, mv, &Strength::default(), &limits).unwrap();
    while !review.step().unwrap() {}
    assert_eq!(review.verdicts(), [chess::review_move(&game, mv, &Strength::default(), &limits).unwrap()]);
    assert_eq!((review.learner_side(), review.accuracy(Side::Black)), (Some(Side::White), None));
    let illegal = Review::from_move(&game, uci("b1b3"), &Strength::default(), &limits);
    assert_eq!(illegal.unwrap_err().kind(), ErrorKind::IllegalMove);
}

#[test]
fn a_saved_review_gives_the_same_messages_and_another_language_replaces_the_first() {
    let sanki = game("7k^/6ff/8/2r5/8/8/FF6/K^2I4 R/ J/j", "d1c3 c5c3 b2b3 h7h6");
    for record in [GAME.parse().unwrap(), Record::from_game(&sanki).unwrap()] {
        let (russian, german) = (reviewed(&record, "ru"), reviewed(&record, "de"));
        let in_russian = saved(&russian, &record);
        let translated = read_back(&in_russian, "de");
        assert!(in_russian.to_string().contains("шибка"));
        assert_eq!((messages(&translated), translated.nodes()), (messages(&russian), 0));
        assert_eq!(saved(&translated, &in_russian).to_string(), saved(&german, &record).to_string());
    }
}

#[test]
fn a_later_releases_message_or_reason_does_not_lose_the_verdict() {
    let record: Record = GAME.parse().unwrap();
    let review = reviewed(&record, "en");
    let text = saved(&review, &record).to_string();
    let later = text.replace("why=", "why=reason-added-later:w:Qz9,").replace("advice=", "advice=unknown,");
    assert_ne!(later, text);
    assert_eq!(messages(&read_back(&later.parse().unwrap(), "en")), messages(&review));

    let later = read_back(&text.replace("reason=", "reason=later_").parse().unwrap(), "en");
    assert_eq!(messages(&later)[..7], messages(&review)[..7]);
}

#[test]
fn a_record_in_latin_1_stays_in_latin_1() {
    let record = Record::from_bytes(&[b"[White \"H\xFCbner\"]\n", GAME.as_bytes()].concat()).unwrap();
    let mut spanish = saved(&reviewed(&record, "es"), &record);
    let bytes = spanish.to_text().unwrap();
    assert!(bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()));
    let in_utf8: Record = record.to_string().parse().unwrap();
    let in_utf8 = saved(&reviewed(&in_utf8, "es"), &in_utf8);
    assert!(!in_utf8.root().text().is_ascii());
    assert_eq!(spanish.decode(&spanish.root().text()).to_string().as_bytes(), in_utf8.root().text());

    // Latin-1 has no Russian, and a review stays ours when its record is converted.
    let (russian, mut converted) = (saved(&read_back(&spanish, "ru"), &spanish), spanish.clone());
    assert_eq!(russian.to_text(), saved(&read_back(&in_utf8, "ru"), &in_utf8).to_text());
    converted.convert_to_utf8().unwrap();
    assert_eq!(converted.to_text(), in_utf8.to_text());

    spanish.remove_review().unwrap();
    assert_eq!(spanish.to_text().unwrap(), record.to_text().unwrap());
}

#[test]
fn a_record_in_windows_1251_gets_russian_in_that() {
    let record =
        Record::from_bytes(&[b"[White \"\xCA\xE0\xF1\xEF\xE0\xF0\xEE\xE2\"]\n", GAME.as_bytes()].concat()).unwrap();
    let russian = saved(&reviewed(&record, "ru"), &record);
    assert_eq!((russian.encoding(), russian.tag("White")), (record.encoding(), record.tag("White")));
    let in_utf8: Record = record.to_string().parse().unwrap();
    let in_utf8 = saved(&reviewed(&in_utf8, "ru"), &in_utf8);
    assert!(words_at(&russian, 3).contains("ферз"), "{russian}");
    assert_eq!(words_at(&russian, 3), words_at(&in_utf8, 3));
}

#[test]
fn a_review_in_a_code_page_keeps_the_names_and_stays_ours_as_text() {
    let names: [(&[u8], _, _); 3] = [
        (b"Dvo\xF8\xE1k", "Dvořák", "de"),
        (b"H\xFCbner", "Hübner", "es"),
        (b"\xCA\xE0\xF1\xEF\xE0\xF0\xEE\xE2", "Каспаров", "ru"),
    ];
    for (bytes, name, language) in names {
        let record = Record::from_bytes(&[b"[White \"", bytes, b"\"]\n", GAME.as_bytes()].concat()).unwrap();
        let once = saved(&reviewed(&record, language), &record);
        assert!(once.tag("White") == Some(bytes) && once.to_string().contains(name), "{once}");
        assert_eq!(saved(&read_back(&once, language), &once).to_text(), once.to_text());

        let mut corrected = once.clone();
        corrected.set_encoding("koi8-r".parse().unwrap());
        for copy in [once, corrected] {
            let mut as_text: Record = copy.to_string().parse().unwrap();
            as_text.remove_review().unwrap();
            assert!(!as_text.to_string().contains('{'), "{as_text}");
        }
    }
}

#[test]
fn a_hosts_words_stay_words_in_a_record() {
    let (record, mut catalogue): (Record, _) = (GAME.parse().unwrap(), Catalogue::default());
    catalogue.add("en", &format!("verdict-blunder = {}[%clk 0:00:01] {{ \"}}\" }} 1-0", "Oh no. ".repeat(40))).unwrap();
    let mut review = reviewed(&record, "en");
    review.set_catalogue(&catalogue);
    let mut saved = saved(&review, &record);
    assert!(words_at(&saved, 3).contains("0:00:01") && saved.main_line().all(|node| node.clock().is_none()));
    saved.remove_review().unwrap();
    assert_eq!(saved.to_string(), record.to_string());
}
