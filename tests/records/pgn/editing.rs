//! Records that a host makes.

use std::collections::BTreeSet;
use std::time::Duration;

use chess::pgn::{NodeId, Record};
use chess::{Army, ErrorKind, Game, Position};

use super::support::{assert_survives_a_write, record, written};

pub const TYPED: [&str; 7] = [
    "O\"Neil \\ \"] [Result \"0-1",
    "a } b { c",
    "1-0 ; % (",
    "&#125; &amp;",
    "Ōgi 象棋",
    "[Event \"x\"]",
    "ends with \\",
];

/// A record with each typed text in a tag and in a comment.
pub fn typed_record() -> Record {
    let mut record = record("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 *");
    for (number, text) in (1..).zip(TYPED) {
        record.set_tag(&format!("Note{number}"), text).unwrap();
        record.set_comment(NodeId(number), format!("{text}\n\n%\n{text}")).unwrap();
    }
    record
}

#[test]
fn typed_text_stays_text() {
    assert_survives_a_write(&typed_record());
}

#[test]
fn the_writer_gives_export_format() {
    let mut record = Record::new(Position::start()).unwrap();
    let first = record.add_move(NodeId::ROOT, "e2e4".parse().unwrap()).unwrap();
    record.add_move(first, "e7e5".parse().unwrap()).unwrap();
    record.add_move(NodeId::ROOT, "d2d4".parse().unwrap()).unwrap();
    record.set_nags(first, &[1]).unwrap();
    record.set_clock(first, Duration::from_secs(61)).unwrap();
    record.set_tag("Annotator", "A").unwrap();
    record.set_tag("White", "W").unwrap();
    let tags = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"W\"]\n[Black \"?\"]\n[Result \"*\"]\n[Annotator \"A\"]\n";
    let (head, moves) =
        written(&record).split_once("\n\n").map(|(head, moves)| (format!("{head}\n"), moves.replace(' ', ""))).unwrap();
    assert_eq!((head.as_str(), moves.as_str()), (tags, "1.e4$1{[%clk0:01:01]}(1.d4)1...e5*\n\n"));
}

#[test]
fn a_refused_change_leaves_the_record_as_it_was() {
    let mut record = record("1. e4 e5 *");
    let before = written(&record);
    let refusals = [
        record.set_tag("Two words", "x"),
        record.set_tag("White", "a\nb"),
        record.set_tag("FEN", "k7/8/8/8/8/8/8/K7 w - - 0 1"),
        record.set_comment(NodeId(9), "x"),
        record.add_move(NodeId::ROOT, "e2e5".parse().unwrap()).map(drop),
    ];
    use ErrorKind::*;
    assert_eq!(
        refusals.map(|refusal| refusal.unwrap_err().kind()),
        [InvalidArgument, InvalidArgument, InvalidArgument, NotFound, IllegalMove]
    );
    assert_eq!(written(&record), before);
}

#[test]
fn games_of_every_variant_save_and_load() {
    let armies = [Army::Chess, Army::Ogi, Army::Xiongqi];
    let sanki = armies.into_iter().flat_map(|white| armies.map(|black| Position::start_sanki(white, black)));
    let others = [Position::start(), Position::start_chess960(518).unwrap(), Position::start_chess960(3).unwrap()];
    let mut random = fastrand::Rng::with_seed(1);
    for (start, skipped) in sanki.chain(others).flat_map(|start| [(start, 0), (start, 31)]) {
        let mut game = Game::new(start);
        while game.outcome().is_none() {
            game.play(*random.choice(game.position().legal_moves().iter()).unwrap()).unwrap();
        }
        let skipped = skipped.min(game.ply());
        let mut rest = Game::new(*game.position_at(skipped).unwrap());
        game.moves()[skipped..].iter().for_each(|&mv| rest.play(mv).unwrap());
        let loaded = record(written(&Record::from_game(&rest).unwrap()));
        let replayed = loaded.to_game(loaded.last().id()).unwrap();
        assert_eq!((replayed.positions(), loaded.outcome()), (rest.positions(), rest.outcome()));
    }
}

#[test]
fn an_edit_cannot_make_a_record_that_other_programs_misread() {
    let mut record = Record::new(Position::start_chess960(0).unwrap()).unwrap();
    let before = record.to_text();
    let edits = [record.remove_tag("SetUp"), record.set_tag("setup", "0"), record.remove_tag("Variant")];
    assert_eq!(edits.map(|edit| edit.unwrap_err().kind()), [ErrorKind::InvalidArgument; 3]);
    assert_eq!(record.to_text(), before);
}

#[test]
fn every_tag_that_is_read_can_be_copied() {
    let fen = "[FEN \"nbbqrkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBQRKRN w KQkq - 0 1\"]";
    let tags = ["[Result \"+/-\"]", "[Result \"0-0\"]", "[Result \"\"]", "[Event \"a\r\nb\"]", "[Round 3]\r\n", fen];
    for original in tags.map(record) {
        let mut copy = Record::new(*original.root().position()).unwrap();
        original.tags().for_each(|(name, value)| copy.set_tag(name, value).unwrap());
        assert_eq!(written(&copy).lines().collect::<BTreeSet<_>>(), written(&original).lines().collect());
    }
    let mut typed = record("*");
    typed.set_tag("Result", "½–½").unwrap();
    assert_eq!(typed.tag("Result"), Some(&b"1/2-1/2"[..]));
}

#[test]
fn a_variant_is_written_as_other_programs_name_it() {
    let names = [
        ("FRC", "Chess960"),
        ("960", "Chess960"),
        ("fischerandom", "fischerandom"),
        ("Orthodox", "Standard"),
        ("?", "Standard"),
    ];
    for (given, expected) in names {
        let text = written(&record(format!("[Variant \"{given}\"]\n1. e4 *")));
        assert!(text.contains(&format!("[Variant \"{expected}\"]")), "{text}");
    }
}
