use chess::records::{MAX_OPENING_LIST_LENGTH, Openings};
use chess::{Army, ErrorKind, Game, Position};

use crate::people;
use crate::support::{START, game, random_game, rows, shared_data};

const BUILT_IN: &str = include_str!("../../src/records/openings/built_in.tsv");

fn loaded(list: impl AsRef<[u8]>) -> Openings {
    let mut openings = Openings::new();
    openings.add_list(list.as_ref()).unwrap();
    openings
}

fn line(moves: &str) -> Game {
    game(START, &moves.split(' ').filter(|word| !word.ends_with('.')).collect::<Vec<_>>().join(" "))
}

fn named(openings: &Openings, moves: &str) -> String {
    openings.of_game(&line(moves)).map_or("none".into(), |opening| format!("{opening} at {}", opening.ply))
}

fn assert_each_line_has_its_name(openings: &Openings, list: &str) {
    for [eco, name, moves] in rows(list) {
        assert_eq!(named(openings, moves), format!("{eco} {name} at {}", line(moves).ply()));
    }
}

#[test]
fn the_built_in_list_is_compiled_from_its_table() {
    let fresh = loaded(BUILT_IN).compiled();
    if std::env::var_os("UPDATE_OPENINGS").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/records/openings/built_in.bin"), fresh)
            .unwrap();
    }
    assert!(Openings::built_in().compiled() == fresh, "run `UPDATE_OPENINGS=1 cargo test --test records compiled`");
    assert_each_line_has_its_name(Openings::built_in(), BUILT_IN);
}

#[test]
fn a_game_has_the_name_of_its_latest_named_position() {
    for (moves, expected) in [
        ("", "none"),
        ("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", "B90 Sicilian Defense: Najdorf Variation at 10"),
        ("Nf3 c5 d4 cxd4 Nxd4 a6 Nc3 d6 e4 Nf6 a3 h6", "B90 Sicilian Defense: Najdorf Variation at 10"),
        ("c4 e6 Nc3 Nf6 d4 Bb4", "E20 Nimzo-Indian Defense at 6"),
        ("e3 e6 e4 e5", "C20 King's Pawn Game at 4"),
        ("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5", "C57 Italian Game: Two Knights Defense, Knight Attack at 7"),
    ] {
        assert_eq!(named(Openings::built_in(), moves), expected);
    }
    let mut undone = line("e4 e6 d4 d5 e5");
    undone.go_to(2).unwrap();
    assert_eq!(Openings::built_in().of_game(&undone).unwrap().name, "French Defense");
}

#[test]
fn every_first_move_has_a_name_but_not_for_other_armies() {
    assert!(Position::start().legal_moves().iter().all(|mv| named(Openings::built_in(), &mv.to_string()) != "none"));
    let ogi = random_game(Position::start_sanki(Army::Ogi, Army::Chess), 1, 4);
    assert_eq!(Openings::built_in().of_game(&ogi), None);
}

#[test]
fn positions_on_the_way_to_a_name_are_known() {
    let openings = loaded("C60\tRuy Lopez\t1. e4 e5 2. Nf3 Nc6 3. Bb5");
    let played = line("e4 e5 Nf3 Nc6 Bb5 a6");
    let known: Vec<bool> = played.positions().iter().map(|position| openings.contains(position)).collect();
    assert_eq!(known, [false, true, true, true, true, true, false]);
    assert_eq!(named(&openings, "e4 e5"), "none");
}

#[test]
fn a_later_name_replaces_an_earlier_and_a_longer_line_does_not() {
    let mut openings = Openings::built_in().clone();
    openings.add_list("C60\tSpanisch\te4 e5 Nf3 Nc6 Bb5\nC60\tEspañola\tNf3 Nc6 e4 e5 Bb5".as_bytes()).unwrap();
    assert_eq!(named(&openings, "e4 e5 Nf3 Nc6 Bb5"), "C60 Española at 5");
    assert_eq!(named(&openings, "e4 e5"), "C20 King's Pawn Game at 2");
    assert_eq!(named(Openings::built_in(), "e4 e5 Nf3 Nc6 Bb5"), "C60 Ruy Lopez at 5");
}

#[test]
fn a_list_is_read_as_people_save_it() {
    let clean = "eco\tname\tpgn\nD80\tGrünfeld, \"Main\"\t1. d4 Nf6 2. c4 g6 3. Nc3 d5\n";
    let utf16: Vec<u8> = "\u{FEFF}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let texts = [
        clean.to_owned(),
        clean.replace('\n', "\r"),
        format!("\u{FEFF}{}\t\t\r\n\r\n", clean.replace('\n', "\r\n")),
        format!("My openings\n\n{clean}# and again\n\u{FEFF}{clean}"),
        "PGN;uci;ECO;Name\n1.d4 1...Nf6 2.c4 g6 3.Nc3 d5 *;;d80; Grünfeld, \"Main\" ".to_owned(),
        "\"eco\",\"name\",\"pgn\"\nD80,\"Grünfeld, \"\"Main\"\"\",d4 Nf6 c4 g6 Nc3 d5".to_owned(),
    ];
    for list in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let found = named(&loaded(&list), "d4 Nf6 c4 g6 Nc3 d5");
        assert_eq!(found, "D80 Grünfeld, \"Main\" at 6", "{}", list.escape_ascii());
    }
}

#[test]
fn a_bad_list_names_its_line_and_adds_nothing() {
    use ErrorKind::*;
    let (long_name, long_row) = (format!("C20\t{}\te4", "n".repeat(256)), format!("C20\tOpen\t{}", " ".repeat(4096)));
    for (row, kind, message) in [
        (&b"F00\tOpen\te4"[..], OpeningList, "line 2: \"F00\" is not an ECO code"),
        (b"C20\t\te4", OpeningList, "line 2: the name is missing"),
        (b"C20\tOp\0en\te4", OpeningList, "line 2: the name is missing, or holds a control"),
        (b"C20\tOpen", OpeningList, "line 2: the row has no moves"),
        (b"C20\tOpen\t1. e4 e4", OpeningList, "line 2: \"e4\" is an illegal move for Black"),
        (b"D80\tGr\xFCnfeld\td4", InvalidUtf8, "line 2: the text is not UTF-8"),
        (long_name.as_bytes(), LimitExceeded, "line 2: the name is longer"),
        (long_row.as_bytes(), LimitExceeded, "line 2: the text is longer"),
    ] {
        let mut openings = Openings::new();
        let error = openings.add_list(&[b"B00\tKing\te4\n", row].concat()).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, 12), "{error}");
        assert!(error.to_string().starts_with(message), "{error}");
        assert_eq!(named(&openings, "e4"), "none");
    }
    let refusal = |list: &[u8]| Openings::new().add_list(list).unwrap_err().kind();
    assert_eq!([refusal(b""), refusal(b"[Event \"?\"]\n1. e4 *")], [OpeningList; 2]);
    assert_eq!(refusal(&vec![0; MAX_OPENING_LIST_LENGTH + 1]), LimitExceeded);
}

fn refusal(list: &str) -> String {
    let error = Openings::new().add_list(list.as_bytes()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OpeningList);
    error.to_string()
}

#[test]
fn a_bad_first_row_is_no_title() {
    for (first, cause) in [
        ("C2O\tOpen\t1. e4 e5", "\"C2O\" is not an ECO code"),
        ("\tOpen\te4 e5", "\"\" is not an ECO code"),
        ("Open,1.e4 e5", "\"Open\" is not an ECO code"),
        ("C20 Open 1. e4 e5", "the row needs a code, a name and moves"),
    ] {
        let message = refusal(&format!("Mine\n{first}\nB00\tKing\te4\n"));
        assert!(message.starts_with(&format!("line 2: {cause}")), "{message}");
    }
    for title in ["Openings, 2nd edition", "Code\tName\tMoves", "# x\ty\te4", "B00 to C99; 1. e4\neco\tname\tpgn"] {
        assert_eq!(named(&loaded(format!("{title}\nB00\tKing\te4\n")), "e4"), "B00 King at 1", "{title}");
    }
}

#[test]
fn a_list_that_is_cut_inside_a_row_is_refused() {
    let lists = [
        "eco\tname\tpgn\nC60\tRuy Lopez\t1. e4 e5 2. Nf3 Nc6 3. Bb5",
        "C20\tOpen\t1. e4 e5\nB00\tKing\t1. e4\nC20\tBongcloud\t1. e4 e5 2. Ke2",
        "pgn,eco,name\ne4 e5 Ke2,C20,\"Bongcloud, main line\"",
    ];
    for list in lists {
        loaded(list);
        for end in list.rfind('\n').unwrap() + 2..list.len() {
            let message = refusal(&list[..end]);
            assert!(message.starts_with(&format!("line {}: ", list.lines().count())), "{message}");
        }
    }
    // A line end shows that the row is whole.
    assert_eq!(named(&loaded("eco\tname\tpgn\nC60\tMine\t1. e4\n"), "e4"), "C60 Mine at 1");
}

fn full_lists() -> [String; 5] {
    ["a", "b", "c", "d", "e"]
        .map(|name| std::fs::read_to_string(shared_data(&format!("opening-names/{name}.tsv"))).unwrap())
}

/// The full list sets some variations off by a comma alone, as in "London System, with Bd3".
fn family(name: &str) -> &str {
    name.split([':', ',']).next().unwrap()
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_line_of_the_full_list_gets_its_own_name() {
    let mut over_built_in = Openings::built_in().clone();
    full_lists().iter().for_each(|list| over_built_in.add_list(list.as_bytes()).unwrap());
    for openings in [loaded(full_lists().concat()), over_built_in] {
        full_lists().iter().for_each(|list| assert_each_line_has_its_name(&openings, list));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_built_in_lines_have_the_codes_and_families_of_the_full_list() {
    let full = loaded(full_lists().concat());
    for [eco, name, moves] in rows(BUILT_IN) {
        let theirs = full.of_game(&line(moves)).unwrap();
        assert_eq!((eco, family(name)), (theirs.eco, family(theirs.name)), "{moves}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_built_in_list_gives_people_s_games_the_right_family() {
    let (full, mut agreeing, mut games) = (loaded(full_lists().concat()), 0, 0);
    for (game, _) in people::games("test") {
        let [ours, theirs] = [Openings::built_in(), &full].map(|list| family(list.of_game(&game).unwrap().name));
        agreeing += usize::from(ours == theirs);
        games += 1;
    }
    println!("{agreeing} of {games} games");
    assert!(agreeing * 100 >= games * 95, "{agreeing} of {games}");
}
