//! Records that are not in UTF-8. Their bytes here are those of Python's codecs.

use chess::ErrorKind;
use chess::pgn::{self, Encoding, NodeId, ReadMode, Reader, Record};

/// An encoding; two players, a place and a comment; and their bytes. The place alone may be too short to be told.
type Sample = (&'static str, [&'static str; 4], [&'static [u8]; 4]);

const SAMPLES: [Sample; 4] = [
    (
        "windows-1252",
        ["Hübner, Robert", "Réti, Richard", "Tromsø", "Weiß steht schöner – ein “Gewinn”"],
        [b"H\xFCbner, Robert", b"R\xE9ti, Richard", b"Troms\xF8", b"Wei\xDF steht sch\xF6ner \x96 ein \x93Gewinn\x94"],
    ),
    (
        "windows-1251",
        ["Каспаров, Гарри", "Таль, Михаил", "Сочи", "Её ход, и белые выигрывают"],
        [
            b"\xCA\xE0\xF1\xEF\xE0\xF0\xEE\xE2, \xC3\xE0\xF0\xF0\xE8",
            b"\xD2\xE0\xEB\xFC, \xCC\xE8\xF5\xE0\xE8\xEB",
            b"\xD1\xEE\xF7\xE8",
            b"\xC5\xB8 \xF5\xEE\xE4, \xE8 \xE1\xE5\xEB\xFB\xE5 \xE2\xFB\xE8\xE3\xF0\xFB\xE2\xE0\xFE\xF2",
        ],
    ),
    (
        "windows-1250",
        ["Ftáčnik, Ľubomír", "Świercz, Dariusz", "Plzeň", "Černý měl hrát lépe"],
        [b"Ft\xE1\xE8nik, \xBCubom\xEDr", b"\x8Cwiercz, Dariusz", b"Plze\xF2", b"\xC8ern\xFD m\xECl hr\xE1t l\xE9pe"],
    ),
    (
        "shift_jis",
        ["羽生善治", "小島慎也", "東京", "これは良い手です"],
        [
            b"\x89H\x90\xB6\x91P\x8E\xA1",
            b"\x8F\xAC\x93\x87\x90T\x96\xE7",
            b"\x93\x8C\x8B\x9E",
            b"\x82\xB1\x82\xEA\x82\xCD\x97\xC7\x82\xA2\x8E\xE8\x82\xC5\x82\xB7",
        ],
    ),
];
const FIRST_MOVE: NodeId = NodeId(1);

fn file([white, black, site, comment]: [&[u8]; 4]) -> Vec<u8> {
    [
        b"[Site \"",
        site,
        b"\"]\n[White \"",
        white,
        b"\"]\n[Black \"",
        black,
        b"\"]\n\n1. e4 {",
        comment,
        b"} (1. d4) *\n\n",
    ]
    .concat()
}

fn record(bytes: [&[u8]; 4]) -> Record {
    Record::from_bytes(&file(bytes)).unwrap()
}

fn texts(record: &Record) -> [&[u8]; 4] {
    let [white, black, site] = ["White", "Black", "Site"].map(|name| record.tag(name).unwrap());
    [white, black, site, record.node(FIRST_MOVE).unwrap().comment()]
}

fn shown(record: &Record) -> [String; 4] {
    texts(record).map(|text| record.decode(text).to_string())
}

fn reloaded(record: &Record) -> Record {
    Record::from_bytes(&record.to_text().unwrap()).unwrap()
}

fn has(record: &Record, bytes: &[u8]) -> bool {
    record.to_text().unwrap().windows(bytes.len()).any(|window| window == bytes)
}

#[test]
fn a_record_shows_right_and_keeps_its_bytes() {
    for (name, words, bytes) in SAMPLES {
        for (name, bytes) in [(name, bytes), ("utf-8", words.map(str::as_bytes))] {
            let record = reloaded(&record(bytes));
            assert_eq!((record.encoding().to_string(), texts(&record)), (name.into(), bytes));
            assert_eq!(shown(&record), words);
            assert!(words.iter().all(|word| record.to_string().contains(word)), "{record}");
        }
    }
}

#[test]
fn a_nordic_name_is_not_taken_for_a_baltic_one() {
    let record = Record::from_bytes(b"[Site \"Troms\xF8\"] [White \"H\xFCbner\"] *").unwrap();
    assert!(record.to_string().contains("Tromsø"), "{record}");
}

#[test]
fn a_game_is_judged_by_its_whole_file_however_that_is_cut() {
    for (name, words, bytes) in SAMPLES {
        let file = [b"1. c4 *\n\n[Site \"", bytes[2], b"\"]\n1. d4 *\n\n", &file(bytes)].concat();
        for size in [1, 2, 7, file.len()] {
            let mut reader = Reader::new();
            file.chunks(size).for_each(|chunk| reader.feed(chunk).unwrap());
            reader.finish().unwrap();
            let [plain, short] = [(); 2].map(|()| reader.next_game().unwrap().unwrap());
            assert_eq!(plain.encoding().to_string(), name);
            assert_eq!(short.decode(short.tag("Site").unwrap()).to_string(), words[2]);
        }
    }
}

#[test]
fn files_that_were_joined_show_right_in_each_part() {
    let (name, words, bytes) = SAMPLES[1];
    // The second is past the words that a reader looks at.
    for count in [2, 2_000] {
        let joined = [file(words.map(str::as_bytes)).repeat(count), b"1. c4 *\n\n".to_vec(), file(bytes)].concat();
        let records: Vec<_> = pgn::read(&joined).skip(count - 1).map(Result::unwrap).collect();
        assert_eq!(Vec::from_iter(records.iter().map(|it| it.encoding().to_string())), ["utf-8", "utf-8", name]);
        assert_eq!([shown(&records[0]), shown(&records[2])], [words, words]);
    }
}

#[test]
fn a_record_that_mixes_encodings_keeps_its_bytes_and_shows_in_its_code_page() {
    let bytes = [SAMPLES[0].2[0], b"", b"", "schön, schön".as_bytes()];
    let mut record = record(bytes);
    record.set_encoding("latin1".parse().unwrap());
    assert_eq!(texts(&reloaded(&record)), bytes);
    assert_eq!(shown(&record), ["Hübner, Robert", "", "", "schÃ¶n, schÃ¶n"]);
}

/// "JÓŹWIAK" in Windows-1250, which is valid UTF-8 too.
const JOZWIAK: &[u8] = b"J\xD3\x8FWIAK";

#[test]
fn code_page_text_that_is_also_valid_utf8_shows_right() {
    let polish = record([JOZWIAK, b"\x8Cwi\xEAcicki, \xA3ukasz", b"", b""]);
    assert_eq!(shown(&polish), ["JÓŹWIAK", "Święcicki, Łukasz", "", ""]);
    let mut german = Record::from_bytes(b"1. e4 {Jetzt gewinnt Wei\xDF\x85} e5 {Sch\xF6n} *").unwrap();
    assert_eq!(german.encoding().to_string(), "windows-1252");
    german.set_tag("Site", "Köln").unwrap();
    assert!(has(&german, b"K\xF6ln") && reloaded(&german).to_string().contains("Weiß…"), "{german}");

    let (mut edited, mut named) = (polish, record([JOZWIAK, b"Smith", b"", b""]));
    edited.set_tag("Black", "Smith").unwrap();
    named.set_encoding("windows-1250".parse().unwrap());
    for record in [edited, named] {
        assert_eq!(reloaded(&record).tag("White"), Some(JOZWIAK));
        let with_figurines = record.to_text_with_letters(&"♔♕♖♗♘".parse().unwrap()).unwrap();
        assert!(record.decode(&with_figurines).to_string().contains("JÓŹWIAK"));
        for record in [reloaded(&record), record.to_string().parse().unwrap(), record] {
            assert_eq!(shown(&record), ["JÓŹWIAK", "Smith", "", ""]);
        }
    }
}

#[test]
fn a_record_that_loses_the_evidence_of_its_code_page_comes_back_right() {
    const NAME: &[u8] = b"Dvo\xF8\xE1k, Ji\xF8\xED";
    let cases: [([&[u8]; 2], Edit); 5] = [
        ([NAME, b""], |record, text| record.set_tag("Black", text)),
        ([NAME, b""], |record, _| record.remove_tag("Black")),
        ([b"", NAME], |record, text| record.set_text(FIRST_MOVE, text)),
        ([b"", NAME], |record, _| record.truncate(NodeId::ROOT)),
        ([b"", b"[%by Dvo\xF8\xE1k, Ji\xF8\xED]"], |record, _| record.remove_command(FIRST_MOVE, "by")),
    ];
    for ([black, comment], edit) in cases {
        let mut record = record([b"N\xECmec", black, b"", comment]);
        edit(&mut record, "Smith").unwrap();
        assert!(reloaded(&record).to_string().contains("Němec"), "{record}");
    }
}

#[test]
fn a_statement_in_utf8_or_ascii_says_nothing_of_other_games() {
    let ((_, words, bytes), mut czech) = (SAMPLES[1], record(SAMPLES[2].2));
    czech.set_tag("Event", "Open").unwrap();
    for stated in [&czech.to_string(), "{[%libchess_encoding 1 name=windows-1250]} 1. e4 *"] {
        assert!(stated.contains("name=windows-1250"));
        let joined = [&file(bytes), stated.as_bytes()].concat();
        let records: Vec<_> = pgn::read(&joined).map(Result::unwrap).collect();
        assert_eq!(shown(&records[0]), words);
        assert_ne!(records[1].encoding(), czech.encoding());
    }
}

type Edit = fn(&mut Record, &str) -> chess::Result<()>;

const EDITS: [Edit; 5] = [
    |record, text| record.set_tag("Event", text),
    |record, text| record.set_comment(NodeId::ROOT, text),
    |record, text| record.set_text(NodeId(2), text),
    |record, text| record.set_comment_before(NodeId(2), text),
    |record, text| record.merge(&format!("[White \"象棋\"] 1. e4 e5 {{{text}}} *").parse()?),
];

#[test]
fn new_text_is_written_in_the_encoding_of_its_record() {
    for ((name, words, bytes), edit) in SAMPLES[..3].iter().flat_map(|sample| EDITS.map(|edit| (sample, edit))) {
        let mut record = record(*bytes);
        edit(&mut record, &format!("1 {}", words[3])).unwrap();
        assert!(has(&record, &[b"1 ", bytes[3]].concat()), "{record}");
        assert_eq!((&*reloaded(&record).encoding().to_string(), texts(&record)), (*name, *bytes));
    }
}

#[test]
fn new_text_whose_bytes_are_also_valid_utf8_stays_in_the_code_page() {
    for edit in EDITS {
        let mut record = record(SAMPLES[1].2);
        edit(&mut record, "Её").unwrap();
        assert!(has(&record, SAMPLES[1].2[0]) && reloaded(&record).to_string().matches("Её").count() == 2, "{record}");
    }
}

#[test]
fn a_record_becomes_utf8_if_its_encoding_cannot_hold_new_text() {
    // The second byte of "マ" is a `}`.
    let cases = [(0, "Таль"), (1, "Hübner"), (2, "Muñoz 😀"), (3, "マ")];
    for ((sample, text), edit) in cases.into_iter().flat_map(|case| EDITS.map(|edit| (case, edit))) {
        let (_, words, bytes) = SAMPLES[sample];
        let mut record = record(bytes);
        edit(&mut record, text).unwrap();
        assert_eq!((record.encoding(), texts(&record)), (Encoding::UTF_8, words.map(str::as_bytes)));
        assert!(String::from_utf8(record.to_text().unwrap()).unwrap().contains(text));
    }
}

#[test]
fn a_merge_joins_any_two_encodings_and_a_repeat_adds_nothing() {
    let records = || {
        SAMPLES.iter().flat_map(|&(_, words, bytes)| [bytes, words.map(str::as_bytes)].map(|it| (words, record(it))))
    };
    for (our_words, ours) in records() {
        for (their_words, theirs) in records() {
            let mut merged = ours.clone();
            merged.merge(&theirs).unwrap();
            let mut again = reloaded(&merged);
            let mut expected = our_words.map(String::from);
            if their_words != our_words {
                expected[3] += &format!("\n\n{}", their_words[3]);
            }
            assert_eq!(shown(&again), expected);
            again.merge(&theirs).unwrap();
            assert_eq!(again.to_text(), merged.to_text());
        }
    }
}

#[test]
fn a_record_in_ascii_takes_the_encoding_of_what_is_added() {
    let (name, words, bytes) = SAMPLES[1];
    let [mut merged, mut edited] = [(); 2].map(|()| "1. e4 *".parse::<Record>().unwrap());
    merged.merge(&record(bytes)).unwrap();
    edited.set_comment(FIRST_MOVE, bytes[3]).unwrap();
    for mut record in [merged, edited] {
        record.set_tag("White", words[0]).unwrap();
        assert_eq!((record.encoding().to_string(), record.tag("White")), (name.into(), Some(bytes[0])));
        assert!(has(&record, bytes[3]));
    }
}

#[test]
fn a_named_encoding_replaces_the_guess() {
    for (name, words, bytes) in SAMPLES {
        let mut record = Record::from_bytes(&[b"[Site \"", bytes[2], b"\"] *"].concat()).unwrap();
        record.set_encoding(name.to_uppercase().parse().unwrap());
        assert!(has(&record, bytes[2]) && record.to_string().contains(words[2]));
    }
    for label in ["", "klingon", "utf-16", "iso-2022-jp"] {
        assert_eq!(label.parse::<Encoding>().unwrap_err().kind(), ErrorKind::InvalidArgument);
    }
}

#[test]
fn a_conversion_that_would_lose_something_changes_nothing() {
    let mut misnamed = record(SAMPLES[0].2);
    misnamed.set_encoding("windows-1255".parse().unwrap());
    let mut too_long = record(SAMPLES[0].2);
    too_long.set_tag("Long", b"a\xFC ".repeat(1_300)).unwrap();
    for (mut record, kind) in [(misnamed, ErrorKind::Encoding), (too_long, ErrorKind::LimitExceeded)] {
        let before = (record.to_text(), record.encoding());
        assert_eq!(record.convert_to_utf8().unwrap_err().kind(), kind);
        EDITS.iter().for_each(|edit| assert_eq!(edit(&mut record, "象棋").unwrap_err().kind(), kind));
        assert_eq!((record.to_text(), record.encoding()), before);
    }
    let mut record = record(SAMPLES[0].2);
    assert!(record.set_tag("no name", "象棋").is_err());
    assert_eq!(texts(&record), SAMPLES[0].2);
}

/// Alone it is taken for Windows-1250, and beside German words for 1252.
const DVORAK: &[u8] = b"[White \"Dvo\xF8\xE1k\"]\n1. e4 (1. d4) *\n\n";
const GERMAN: &str = "Weiß hätte die Dame schlagen müssen, und stünde schöner. Für Schwarz wäre das größer.";

#[test]
fn added_words_change_the_encoding_of_no_game_in_the_file() {
    for edit in EDITS {
        let mut edited = Record::from_bytes(DVORAK).unwrap();
        edit(&mut edited, GERMAN).unwrap();
        let text = edited.to_text().unwrap();
        assert_eq!(reloaded(&edited).to_text().unwrap(), text);
        assert!(reloaded(&edited).root().comment().windows(2).all(|bytes| bytes != b"[%"));
        let file = [DVORAK, &text, DVORAK].concat();
        for (size, mode) in [(1, ReadMode::All), (7, ReadMode::MainLine), (file.len(), ReadMode::Tags)] {
            let mut reader = Reader::new();
            reader.set_mode(mode);
            file.chunks(size).for_each(|chunk| reader.feed(chunk).unwrap());
            reader.finish().unwrap();
            let name = |game: Record| game.decode(game.tag("White").unwrap()).to_string();
            assert_eq!([(); 3].map(|()| name(reader.next_game().unwrap().unwrap())), ["Dvořák"; 3]);
        }
    }
}

#[test]
fn a_record_states_no_encoding_until_it_is_edited() {
    let mut record = Record::from_bytes(DVORAK).unwrap();
    record.remove_tag("Absent").unwrap();
    record.merge(&record.clone()).unwrap();
    assert!(record.set_tag("no name", "ä").is_err() && !has(&record, b"libchess"));
}

#[test]
fn a_named_encoding_is_saved_with_each_game_but_utf8_outranks_it() {
    let named = SAMPLES.map(|(name, _, bytes)| {
        let mut record = Record::from_bytes(&[b"[Site \"", bytes[2], b"\"] *"].concat()).unwrap();
        record.set_encoding(name.parse().unwrap());
        record
    });
    let file = named.each_ref().map(|record| record.to_text().unwrap()).concat();
    for (record, (name, words, _)) in pgn::read(&file).map(Result::unwrap).zip(SAMPLES) {
        assert!(record.encoding().to_string() == name && record.to_string().contains(words[2]), "{record}");
        let converted: Record = record.to_string().parse().unwrap();
        assert_eq!((converted.encoding(), converted.tag("Site")), (Encoding::UTF_8, Some(words[2].as_bytes())));
        assert!(!has(&converted, b"libchess"));
    }
}

#[test]
fn a_record_with_no_room_to_state_its_encoding_is_saved_without() {
    let mut record = Record::from_bytes(DVORAK).unwrap();
    record.set_comment(NodeId::ROOT, format!("ä{}", "a".repeat(pgn::MAX_COMMENT_LENGTH - 2))).unwrap();
    assert_eq!(reloaded(&record).root().comment(), record.root().comment());
}

#[test]
fn a_file_in_memory_is_judged_whole_however_late_its_letters_come() {
    let (name, _, bytes) = SAMPLES[1];
    let file = [b"[White \"Smith\"]\n1. e4 *\n\n".repeat(10_000), file(bytes)].concat();
    assert_eq!(pgn::read(&file).next().unwrap().unwrap().encoding().to_string(), name);
}

#[test]
fn piece_letters_outside_ascii_make_the_whole_text_utf8() {
    let (_, words, bytes) = SAMPLES[1];
    let [mut legacy, mut utf8] = [bytes, words.map(str::as_bytes)].map(record);
    for record in [&mut legacy, &mut utf8] {
        record.add_move(FIRST_MOVE, "g8f6".parse().unwrap()).unwrap();
    }
    for (letters, is_converted) in [("Кр Ф Л С К", true), ("♔♕♖♗♘", true), ("KDTLS", false)] {
        let [legacy, utf8] = [&legacy, &utf8].map(|it| it.to_text_with_letters(&letters.parse().unwrap()).unwrap());
        assert_eq!(legacy == utf8, is_converted);
    }
}

#[test]
fn piece_letters_are_read_in_the_encoding_of_their_file() {
    let mut reader = Reader::new();
    reader.set_letters(&"Кр Ф Л С К".parse().unwrap());
    let moves = b"\"]\n1. e4 \xCAf6 2. \xCA\xF0e2 e5 3. \xD4e1 \xD1c5 *";
    reader.feed(&[b"[White \"", SAMPLES[1].2[0], moves].concat()).unwrap();
    reader.finish().unwrap();
    assert!(has(&reader.next_game().unwrap().unwrap(), b"1. e4 Nf6 2. Ke2 e5 3. Qe1 Bc5 *"));
}
