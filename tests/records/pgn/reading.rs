//! Files as people save them.

use std::time::Duration;

use chess::pgn;
use chess::{ErrorKind, Move, Outcome, Side};

use super::support::{assert_survives_a_write, case_file, final_fen, in_chunks, record, records, tree, written};

const CLEAN: &str = "[Event \"Club night\"]\n[Result \"1/2-1/2\"]\n\n1. e4 e5 2. Nf3 {a note} Nc6 (2... d6 3. d4 $1) 3. Bc4 Bc5\n4. O-O Nf6 1/2-1/2\n\n[Event \"Second\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

#[test]
fn every_case_reads_the_same_in_chunks_of_any_size_and_survives_a_write() {
    let rows: Vec<Vec<_>> =
        include_str!("../../cases/pgn.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() >= 43);
    for (row, size) in rows.iter().flat_map(|row| [1, 2, 7, 1 << 20].map(|size| (row, size))) {
        let games = in_chunks(&std::fs::read(case_file(row[0])).unwrap(), size);
        let finals = games.iter().map(|game| match game {
            Ok(record) => final_fen(record),
            Err(error) if error.kind() == ErrorKind::IllegalMove => "ERROR:illegal".to_owned(),
            Err(error) if error.kind() == ErrorKind::PgnSyntax => "ERROR:syntax".to_owned(),
            Err(error) => error.to_string(),
        });
        assert_eq!([games.len().to_string(), finals.collect::<Vec<_>>().join("|")], row[1..], "{}", row[0]);
        games.iter().flatten().for_each(assert_survives_a_write);
    }
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let utf16 =
        |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n\n"),
        CLEAN.replace("\n\n", "\n"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace("[Event", "\u{feff}[Event"),
        format!("My games of 2026\n\n{CLEAN}"),
        CLEAN.trim_end().to_owned(),
        format!("{CLEAN}\u{1a}"),
        CLEAN.replace(". ", ".\u{a0}"),
        CLEAN.replace("O-O", "O–O").replace("6 1/2-1/2", "6 ½–½").replace("# 0-1", "# 0—1"),
        CLEAN.replace("O-O", "0‑0").replace("2... ", "2… "),
        CLEAN.replace("\"Second\"", "“Second”"),
    ];
    let latin1 = CLEAN.replace(". ", ".\u{a0}").chars().map(|character| character as u8).collect();
    let expected: Vec<_> = records(CLEAN).iter().map(written).collect();
    for bytes in
        texts.map(String::into_bytes).into_iter().chain([latin1, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        for size in [1, 3, 4096] {
            let read: Vec<_> = in_chunks(&bytes, size)
                .into_iter()
                .map(|game| game.map_or_else(|error| error.to_string(), |game| written(&game)))
                .collect();
            assert_eq!(read, expected, "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn notes_and_variations_can_be_read() {
    let record = record("{intro} 1. e4!? {[%clk 1:02:03.5] sharp} ({or} 1. d4 -- 2. c4) (1. c4) 1... e5 $14 1-0");
    let first = record.root().next().unwrap();
    assert_eq!((record.root().comment(), first.nags()), (&b"intro"[..], &[5][..]));
    assert_eq!(first.clock(), Some(Duration::from_millis(3_723_500)));
    let variation = first.alternative().unwrap();
    assert_eq!((variation.comment_before(), variation.next().unwrap().played()), (&b"or"[..], Some(Move::NONE)));
    assert_eq!(variation.alternative().unwrap().played().unwrap().to_string(), "c2c4");
    assert_eq!((record.last().nags(), record.outcome()), (&[14][..], Some(Outcome::Win(Side::White))));
    assert_survives_a_write(&record);
}

#[test]
fn a_bad_game_names_its_number_line_and_cause_and_the_next_one_loads() {
    let faults = [
        ("1. e4 e4 *", ErrorKind::IllegalMove),
        ("1. e4 e5 2. Nc3 Nc6 3. Ne2 *", ErrorKind::AmbiguousMove),
        ("1. e4 (1. d4 *", ErrorKind::PgnSyntax),
        ("1. e4 ) *", ErrorKind::PgnSyntax),
        ("1. e4 {never closed *", ErrorKind::PgnSyntax),
    ];
    for (moves, kind) in faults {
        let text = format!("[Event \"a\"]\n\n1. d4 *\n\n[Event \"b\"]\n\n{moves}\n\n[Event \"c\"]\n\n1. c4 *\n");
        let games: Vec<_> = pgn::read(text.as_bytes()).collect();
        let [Ok(_), Err(error), Ok(last)] = &games[..] else { panic!("{moves}: {games:?}") };
        assert!(error.kind() == kind && error.to_string().starts_with("game 2, line 7: "), "{moves}: {error}");
        assert_eq!(last.tag("Event"), Some(&b"c"[..]));
    }
}

#[test]
fn damaged_bytes_give_games_that_survive_a_write_or_errors() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut accepted = 0;
    for _ in 0..5_000 {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let (at, likely) = (random.usize(..bytes.len()), *random.choice(b"[]{}()\"\\;%$\n.-* ").unwrap());
            bytes[at] = if random.bool() { likely } else { random.u8(..) };
        }
        let trees = |size| {
            in_chunks(&bytes, size)
                .into_iter()
                .map(|game| game.map(|game| tree(&game)).map_err(|error| error.to_string()))
                .collect::<Vec<_>>()
        };
        assert_eq!(trees(3), trees(4096), "{}", bytes.escape_ascii());
        accepted += pgn::read(&bytes).flatten().inspect(assert_survives_a_write).count();
    }
    assert!(accepted > 3_000);
}
