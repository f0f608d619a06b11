use chess::{Army, Book, ErrorKind, Move, Position};

use crate::support::{KIWIPETE, START, game, position, square, uci};

/// A stored entry. `promotion` is 1 for a knight, up to 4 for a queen.
fn record(position: &Position, from: &str, to: &str, promotion: u16, weight: u16) -> Vec<u8> {
    let packed = promotion << 12 | (square(from).index() as u16) << 6 | square(to).index() as u16;
    let key = position.polyglot_key().unwrap();
    [&key.to_be_bytes()[..], &packed.to_be_bytes(), &weight.to_be_bytes(), &7u32.to_be_bytes()].concat()
}

fn book(position: &Position, entries: &[(&str, &str, u16, u16)]) -> Book {
    let records =
        entries.iter().flat_map(|&(from, to, promotion, weight)| record(position, from, to, promotion, weight));
    Book::from_bytes(&records.collect::<Vec<_>>()).unwrap()
}

fn listed(book: &Book, position: &Position) -> Vec<(Move, u32)> {
    book.entries(position).iter().map(|entry| (entry.mv, entry.weight)).collect()
}

#[test]
fn keys_are_the_examples_published_with_the_format() {
    for (moves, key) in [
        ("", 0x463b_9618_1691_fc9c),
        ("e2e4", 0x823c_9b50_fd11_4196),
        ("e2e4 d7d5", 0x0756_b944_61c5_0fb0),
        ("e2e4 d7d5 e4e5", 0x662f_afb9_65db_29d4),
        ("e2e4 d7d5 e4e5 f7f5", 0x22a4_8b5a_8e47_ff78),
        ("e2e4 d7d5 e4e5 f7f5 e1e2", 0x652a_607c_a3f2_42c1),
        ("e2e4 d7d5 e4e5 f7f5 e1e2 e8f7", 0x00fd_d303_c946_bdd9),
        ("a2a4 b7b5 h2h4 b5b4 c2c4", 0x3c81_23ea_7b06_7637),
        ("a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3", 0x5c3f_9b82_9b27_9560),
    ] {
        assert_eq!(game(START, moves).position().polyglot_key(), Ok(key), "{moves}");
    }
}

#[test]
fn other_armies_have_no_key_and_no_entries() {
    let ogi = Position::start_sanki(Army::Ogi, Army::Chess);
    assert_eq!(ogi.polyglot_key().unwrap_err().kind(), ErrorKind::Unsupported);
    let book = book(&position(START), &[("e2", "e4", 0, 1)]);
    assert_eq!((book.entries(&ogi), book.pick(&ogi, 1)), (vec![], None));
    assert_eq!(book.pick(&Position::start_sanki(Army::Chess, Army::Chess), 1), Some(uci("e2e4")));
}

#[test]
fn castling_and_promotions_are_decoded() {
    for (fen, from, to, promotion, expected) in [
        (KIWIPETE, "e1", "h1", 0, "e1g1"),
        (KIWIPETE, "e1", "a1", 0, "e1c1"),
        (KIWIPETE, "e1", "g1", 0, "e1g1"),
        ("4k3/8/8/8/8/8/8/RK5R w HA", "b1", "h1", 0, "b1h1"),
        ("3k4/8/8/8/8/8/K7/4R3 w", "e1", "h1", 0, "e1h1"),
        ("7k/P7/8/8/8/8/8/K7 w", "a7", "a8", 1, "a7a8n"),
        ("7k/P7/8/8/8/8/8/K7 w", "a7", "a8", 4, "a7a8q"),
    ] {
        let position = position(fen);
        let entries = book(&position, &[(from, to, promotion, 9)]).entries(&position);
        assert_eq!((entries[0].mv, entries[0].weight, entries[0].learn), (uci(expected), 9, 7), "{fen}");
    }
}

#[test]
fn no_stored_move_can_be_an_illegal_one() {
    for position in [KIWIPETE, "r3k2r/1P6/8/8/8/8/8/R3K2R w Kq - 0 1"].map(position) {
        let key = position.polyglot_key().unwrap().to_be_bytes();
        let every_move = (0..=u16::MAX).flat_map(|packed| [&key[..], &packed.to_be_bytes(), &[0xFF; 6]].concat());
        let entries = Book::from_bytes(&every_move.collect::<Vec<_>>()).unwrap().entries(&position);
        assert_eq!(entries.len(), position.legal_moves().len());
        assert!(entries.iter().all(|entry| position.legal_moves().contains(&entry.mv)));
    }
}

#[test]
fn picks_follow_the_weights() {
    let start = position(START);
    let stored = [("e2", "e4", 0, 2), ("a2", "a3", 0, 0), ("e2", "e5", 0, 99), ("d2", "d4", 0, 1), ("e2", "e4", 0, 1)];
    let weighted = book(&start, &stored);
    assert_eq!(listed(&weighted, &start), [(uci("e2e4"), 3), (uci("a2a3"), 0), (uci("d2d4"), 1)]);
    let count = |text| (0..4000).filter(|&seed| weighted.pick(&start, seed) == Some(uci(text))).count();
    // Four standard deviations.
    assert!(count("e2e4").abs_diff(3000) < 110);
    assert_eq!(count("e2e4") + count("d2d4"), 4000);
    assert_eq!(book(&start, &[("a2", "a3", 0, 0)]).pick(&start, 1), None);
    assert_eq!(book(&start, &[]).pick(&start, 1), None);
}

#[test]
fn a_cut_or_shuffled_book_is_refused() {
    let first = record(&position(START), "e2", "e4", 0, 1);
    let second = record(game(START, "e2e4").position(), "e7", "e5", 0, 1);
    for bytes in [[&first, &second[..15]].concat(), [second, first].concat()] {
        let error = Book::from_bytes(&bytes).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (ErrorKind::BookFormat, 16), "{error}");
    }
}

#[test]
fn a_book_with_a_few_entries_out_of_order_is_read() {
    let entries = [
        0x463b_9618_1691_fc9c_031c_0001_0000_0000_u128,
        0xffff_ffff_ffff_fff7_02db_0001_0000_0000,
        0xffff_ffff_ffff_ffff_02db_0001_0000_0000,
        0xffff_ffff_ffff_fff7_02db_0001_0000_0000,
    ];
    let (start, bytes) = (position(START), entries.map(u128::to_be_bytes).concat());
    assert_eq!(Book::from_bytes(&bytes).unwrap().pick(&start, 1), Some(uci("e2e4")));
    // What is out of order is found too, in the file's order.
    let joined = [bytes, record(&start, "a2", "a3", 0, 5), record(&start, "d2", "d4", 0, 2)].concat();
    let moves = listed(&Book::from_bytes(&joined).unwrap(), &start);
    assert_eq!(moves, [(uci("e2e4"), 1), (uci("a2a3"), 5), (uci("d2d4"), 2)]);
}

#[test]
fn other_files_are_refused_however_little_is_out_of_order() {
    let text = b"[Event \"Club\"]  [Site \"London\"] [White \"Anna\"]  1. e4 e5 2. f4 *".to_vec();
    let padded = [&text[..], &[0; 4096]].concat();
    let noise = (0..200).map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        (0..256).map(|_| random.u8(..)).collect()
    });
    for bytes in [text, padded].into_iter().chain(noise) {
        let error = Book::from_bytes(&bytes).unwrap_err();
        assert!(error.kind() == ErrorKind::BookFormat && error.to_string().contains("out of order"), "{error}");
    }
}
