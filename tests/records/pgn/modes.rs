//! Reading tags or the main line alone, reading from an offset, and keeping what can be read.

use chess::pgn::{MAX_FAULTS, NodeId, ReadMode, Reader, Record};
use chess::{ErrorKind, Move, Notation, Position, Square};

use super::support::{case_file, feed, movetext, written};
use crate::support::{random_game, rows, varied_positions};

fn reader(mode: ReadMode) -> Reader {
    let mut reader = Reader::new();
    reader.set_mode(mode);
    reader
}

fn tags(record: &Record) -> Vec<(String, Vec<u8>)> {
    record.tags().map(|(name, value)| (name.to_owned(), value.to_vec())).collect()
}

/// Every mode finds the same games at the same places, and each is read again from its offset.
pub fn assert_modes_agree(bytes: &[u8], size: usize) {
    let whole = feed(&mut Reader::new(), bytes, size, |game, reader| (game, reader.offset(), reader.line()));
    let main_lines = feed(&mut reader(ReadMode::MainLine), bytes, size, |game, reader| {
        (game, reader.moves().to_vec(), reader.position().copied())
    });
    let tags_only =
        feed(&mut reader(ReadMode::Tags), bytes, size, |game, reader| (game, reader.offset(), reader.line()));
    assert_eq!([main_lines.len(), tags_only.len()], [whole.len(); 2]);
    for (index, (game, offset, line)) in whole.iter().enumerate() {
        assert_eq!(main_lines[index].0.as_ref().map(tags), game.as_ref().map(tags));
        assert_eq!(tags_only[index].1, *offset);
        let Ok(record) = game else { continue };
        let moves: Vec<_> = record.main_line().filter_map(|node| node.played()).collect();
        assert_eq!((&main_lines[index].1, main_lines[index].2), (&moves, Some(*record.last().position())));
        assert_eq!((tags_only[index].0.as_ref().map(tags), tags_only[index].2), (Ok(tags(record)), *line));
        assert!(tags_only[index].0.as_ref().unwrap().root().next().is_none());

        let (mut again, end) = (Reader::new(), whole.get(index + 1).map_or(bytes.len(), |next| next.1 as usize));
        again.seek(*offset);
        let reread =
            feed(&mut again, &bytes[*offset as usize..end], size, |game, it| (game.unwrap().to_text(), it.offset()));
        assert_eq!(reread, [(record.to_text(), *offset)]);
    }
}

#[test]
fn the_modes_agree_on_every_case() {
    for [file, _, _] in rows(include_str!("../../cases/pgn.tsv")) {
        let bytes = std::fs::read(case_file(file)).unwrap();
        [1, 50, 4096].into_iter().for_each(|size| assert_modes_agree(&bytes, size));
    }
}

#[test]
fn tags_alone_are_not_misled_by_what_is_in_the_moves() {
    let line = "1. Nf3 { [%clk 0:01:00] } Nf6 2. Ng1 { [%eval -0.1] } Ng8 3. Nf3 Nf6 4. Ng1 Ng8";
    let tails = [
        "{see\n[Event \"a\"]\n1. e4 1-0} *\n",
        "{a {b} 1-0 {c}} (4... Nc6 0-1) ; {\n*\n",
        "1 - 0 ",
        "0:1 [Event \"on the same line\"] ",
        "½-½ ",
        "1/2 ",
        "\n",
    ];
    let text: String = tails.map(|tail| format!("{line} {tail}")).concat() + line;
    assert_eq!(feed(&mut reader(ReadMode::Tags), text.as_bytes(), 4096, |_, _| ()).len(), 8);
    (1..70).chain([4096]).for_each(|size| assert_modes_agree(text.as_bytes(), size));
}

#[test]
fn offsets_count_the_bytes_of_the_file() {
    let text = "\u{feff}Title\r\n[White \"Ōgi 𝄞\"]\r\n1. e4 *\r\n\r\n[White \"B\"]\r\n1. d4 *";
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    for (bytes, expected) in
        [(text.into(), [10, 42]), (utf16(u16::to_le_bytes), [16, 74]), (utf16(u16::to_be_bytes), [16, 74])]
    {
        for size in [1, 7, 4096] {
            assert_eq!(feed(&mut Reader::new(), &bytes, size, |_, reader| reader.offset()), expected);
            assert_modes_agree(&bytes, size);
        }
    }
}

fn kept(text: &str) -> (String, Vec<(ErrorKind, u64, NodeId)>) {
    let mut reader = Reader::new();
    reader.set_keep_readable(true);
    let faults = |reader: &Reader| reader.faults().iter().map(|it| (it.error.kind(), it.line, it.node)).collect();
    let text = format!("[White \"A\"]\n{text}\n\n[White \"B\"]\n1. c4 *");
    let [(record, faults), (_, none)]: [(Record, Vec<_>); 2] =
        feed(&mut reader, text.as_bytes(), 4096, |game, reader| (game.unwrap(), faults(reader))).try_into().unwrap();
    assert!(none.is_empty() && written(&record).contains("[White \"A\"]"));
    (movetext(&record), faults)
}

#[test]
fn what_can_be_read_is_kept_on_request() {
    use ErrorKind::*;
    let games = [
        ("1. e4 e5 (1... Ke7) 2. Nf3 *", "1. e4 e5 2. Nf3 *", vec![(IllegalMove, 2, 1)]),
        (
            "1. e4 (1. d4 d5 {a} 2. Zz9 (2. c4) {b} e6)\n(1. e5) e5 *",
            "1. e4 (1. d4 d5 { a }) 1... e5 *",
            vec![(MoveSyntax, 2, 3), (IllegalMove, 3, 0)],
        ),
        ("1. e4 e5 2. Ke3 (2. d4) Nc6 3. a3 0-1", "1. e4 e5 0-1", vec![(IllegalMove, 2, 2)]),
        (
            "(1. d4 (1. c4)) 1. e4 ) $999 e5 *",
            "1. e4 e5 *",
            vec![(PgnSyntax, 2, 0), (PgnSyntax, 2, 1), (PgnSyntax, 2, 1)],
        ),
        ("1. e4\n(1. d4 d5", "1. e4 (1. d4 d5) *", vec![(PgnSyntax, 3, 1)]),
        ("1. e4 e5 {cut off", "1. e4 e5 *", vec![(PgnSyntax, 2, 2)]),
        ("1. e4 (1. d4 oops\n) e5 *", "1. e4 (1. d4) 1... e5 *", vec![(MoveSyntax, 2, 2)]),
    ];
    for (text, moves, faults) in games {
        let faults = faults.into_iter().map(|(kind, line, node)| (kind, line, NodeId(node))).collect();
        assert_eq!(kept(text), (moves.to_owned(), faults), "{text}");
    }
    assert_eq!(kept(&format!("1. e4 {} *", "(1. e5)".repeat(500))).1.len(), MAX_FAULTS);
}

/// The reader has a fast way of its own to find the usual moves.
#[test]
fn a_move_in_a_file_is_read_as_the_same_move_alone() {
    let (mut random, padding) = (fastrand::Rng::with_seed(2), " ".repeat(64));
    let games = (0..20).flat_map(|seed| random_game(Position::start(), seed, 200).positions().to_vec());
    let positions = varied_positions().into_iter().filter(|it| it.rules() != chess::Rules::Sanki).chain(games);
    let (mut text, mut expected) = (String::new(), Vec::<Option<Move>>::new());
    for position in positions.step_by(5) {
        let variant = if position.rules() == chess::Rules::Fide { "Standard" } else { "Chess960" };
        let mut words: Vec<_> =
            position.legal_moves().iter().map(|&mv| position.format_move(mv, Notation::San).unwrap()).collect();
        for _ in 0..60 {
            let prefixes =
                ["", "", "N", "B", "R", "Q", "K", "Kx", "Rx", "ex", "bx", "d", "Nb", "R1", "Rax", "Nxx", "x", "e2"];
            words.push(format!("{}{}", random.choice(prefixes).unwrap(), Square::new(random.u8(..64)).unwrap()));
        }
        let tags = format!("[Variant \"{variant}\"]\n[FEN \"{}\"]\n", position.to_fen().unwrap());
        for word in words {
            text += &format!("{tags}2. {word} *{padding}\n");
            expected.push(position.parse_move(&word).ok());
        }
    }
    let read =
        feed(&mut reader(ReadMode::MainLine), text.as_bytes(), 1 << 20, |_, reader| reader.moves().first().copied());
    assert!(read == expected && expected.len() > 50_000);
}

#[test]
fn a_nul_in_a_comment_costs_the_same_games_with_and_without_the_tree() {
    let text = b"[Date \"a\"] ;\0\n\n[Date \"b\"]\n\n1. e4 *\n\n[Event \"c\"]\n\n1. d4 *\n";
    for mode in [ReadMode::All, ReadMode::MainLine] {
        let games = feed(&mut reader(mode), text, 7, |game, _| game.map(drop).map_err(|error| error.kind()));
        assert_eq!(games, [Err(ErrorKind::Encoding), Ok(())], "{mode:?}");
    }
}

#[test]
fn wrapped_games_begin_on_the_same_lines_when_their_moves_are_passed_over() {
    let game = "1. e4 e5 2. Nf3\nNc6 3. Bb5 { one\nand two } a6\n4. Ba4 Nf6 5.\nO-O Be7 6. Re1\nb5 7. Bb3 d6\n";
    let text = game.repeat(8);
    let lines = feed(&mut reader(ReadMode::Tags), text.as_bytes(), 4096, |_, reader| reader.line());
    assert_eq!(lines, [1, 7, 13, 19, 25, 31, 37, 43]);
}
