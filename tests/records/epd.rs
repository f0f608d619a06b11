use chess::notation::MAX_TEXT_LENGTH;
use chess::records::Epd;
use chess::{ErrorKind, Position, Rules};

use crate::support::{START, game, position, uci, varied_positions};

const BOARD: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

fn read(operations: &str) -> chess::Result<Epd> {
    format!("{BOARD}{operations}").parse()
}

fn operations(epd: &Epd) -> String {
    assert_eq!(epd.to_string().parse().as_ref(), Ok(epd));
    epd.to_string().strip_prefix(BOARD).unwrap().to_owned()
}

#[test]
fn operations_are_kept_in_order_and_written_in_one_form() {
    for (typed, written) in [
        ("", ""),
        (";\r\n", ""),
        (" id \"a; b\"; bm e4 d4; noop;", " id \"a; b\"; bm e4 d4; noop;"),
        ("\tbm  e4\u{A0}d4 ;;id\"x\"\r\n", " bm e4 d4; id \"x\";"),
        (" ;D1 20 ;D2 400", " D1 20; D2 400;"),
        (" 0 1 bm #1;", " bm #1;"),
        (" 3 20 ce -12;", " hmvc 3; fmvn 20; ce -12;"),
        (" c0 “say \"hi\"”", " c0 \"say \\\"hi\\\"\";"),
        (" tcri \"a@b\" \"A B\"; c1 \"C:\\Chess\";", " tcri \"a@b\" \"A B\"; c1 \"C:\\\\Chess\";"),
    ] {
        assert_eq!(operations(&read(typed).unwrap()), written);
    }
    let epd: Epd = format!("\u{FEFF} {BOARD} c0 \"a\\n\\\"b\\\"\"; resign; acs 1.5").parse().unwrap();
    assert_eq!(epd.opcodes().collect::<Vec<_>>(), ["c0", "resign", "acs"]);
    let operands = ["c0", "resign", "acs", "C0"].map(|opcode| epd.operand(opcode));
    assert_eq!(operands.each_ref().map(Option::as_deref), [Some("a\n\"b\""), Some(""), Some("1.5"), None]);
}

#[test]
fn moves_are_a_line_for_pv_and_alternatives_otherwise() {
    let epd = read(" bm e4!, g1f3; pv 1. e4 e5 2.Nf3; am e4 e5; dm #3;").unwrap();
    assert_eq!(epd.moves("bm"), Ok(vec![uci("e2e4"), uci("g1f3")]));
    assert_eq!(epd.moves("pv").unwrap(), game(START, "e4 e5 Nf3").moves());
    assert_eq!(epd.moves("am").unwrap_err().to_string(), "am: \"e5\" is an illegal move for White");
    let refusals = ["dm", "sm"].map(|opcode| epd.moves(opcode).unwrap_err().kind());
    assert_eq!(refusals, [ErrorKind::MoveSyntax, ErrorKind::NotFound]);
}

#[test]
fn the_lines_of_public_suites_are_read_and_lose_nothing() {
    const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -";
    for (typed, written) in [
        ("bm Ra8#; 00:07;", " bm Ra8#; 00:07;"),
        ("bm Ra8#; PV: a1a8;", " bm Ra8#; PV: a1a8;"),
        ("0 1; v=-35; bm Ra8", " v=-35; bm Ra8;"),
        ("; bm Ra8 + ; id one", " bm Ra8 +; id one;"),
        ("acn 52; bm Ra8#; acn 52;", " acn 52; bm Ra8#; acn 52;"),
        ("bm Ra8#; 1-0; bm Ra8#", " bm Ra8#; 1-0; bm Ra8#;"),
        ("0 1 bm Ra8 dm 1", " bm Ra8; dm 1;"),
        ("0 1 [1.0]; 2 rooks; bm Ra8 # !", "; [1.0]; 2 rooks; bm Ra8 # !;"),
    ] {
        let epd: Epd = format!("{BACK_RANK} {typed}").parse().unwrap();
        assert_eq!((epd.moves("bm"), epd.to_string()), (Ok(vec![uci("a1a8")]), format!("{BACK_RANK}{written}")));
        assert_eq!(epd.to_string().parse(), Ok(epd));
    }
    assert_eq!(read(" 0 1; v=-35").unwrap().operand("v").as_deref(), Some("-35"));
    assert_eq!(read(" PV: e2e4 e7e5;").unwrap().moves("PV").unwrap(), game(START, "e4 e5").moves());
    let signs: Epd = "7k/P7/8/3pP3/8/8/8/K7 w - d6 bm a8 = Q + a8 = R + exd6 e.p.".parse().unwrap();
    assert_eq!(signs.moves("bm").unwrap(), ["a7a8q", "a7a8r", "e5d6"].map(uci));
}

#[test]
fn repeats_and_plain_text_stay_until_they_are_edited() {
    let mut epd = read(" c0 \"a\"; 00:07; c0 \"b\"; acn 1; acn 2;").unwrap();
    assert_eq!(epd.opcodes().collect::<Vec<_>>(), ["c0", "c0", "acn", "acn"]);
    assert_eq!((epd.operand("c0").as_deref(), epd.operand("")), (Some("b"), None));
    epd.set_operand("acn", "3").unwrap();
    assert_eq!(operations(&epd), " c0 \"a\"; 00:07; c0 \"b\"; acn 3;");
    ["c0", ""].into_iter().for_each(|opcode| epd.remove(opcode));
    assert_eq!(operations(&epd), "; 00:07; acn 3;");
}

#[test]
fn what_is_set_is_quoted_where_it_must_be() {
    let mut epd = Epd::new(Position::start());
    for (opcode, text) in
        [("ce", "9"), ("id", "7"), ("bm", "g1f3 e4"), ("noop", ""), ("Note", "e4; x \"y\"\n"), ("ce", "-3.5")]
    {
        epd.set_operand(opcode, text).unwrap();
    }
    epd.set_moves("pv", game(START, "f3 e5 g4 Qh4").moves()).unwrap();
    epd.remove("absent");
    let expected = r#" ce -3.5; id "7"; bm Nf3 e4; noop; Note "e4; x \"y\"\n"; pv f3 e5 g4 Qh4#;"#;
    assert_eq!(operations(&epd), expected);
}

#[test]
fn the_counters_follow_their_operations() {
    let mut epd = read(" fmvn 30; hmvc 7;").unwrap();
    assert_eq!(epd.position(), &position(&format!("{BOARD} 7 30")));
    epd.set_operand("hmvc", "8").unwrap();
    epd.remove("fmvn");
    assert_eq!(epd.position(), &position(&format!("{BOARD} 8 1")));
}

#[test]
fn every_position_is_read_back() {
    for position in varied_positions() {
        let line = Epd::new(position).to_string();
        let read = if position.rules() == Rules::Chess960 {
            Epd::from_text_with_rules(&line, Rules::Chess960)
        } else {
            line.parse()
        };
        assert_eq!(read.unwrap().position(), &position, "{line}");
    }
    let drop: Epd = "4k^3/r7/8/8/8/8/8/4K^3 2F/ J/w bm F@e7; Plies 9;".parse().unwrap();
    assert_eq!((drop.moves("bm"), drop.position().plies()), (Ok(vec![uci("F@e7")]), 9));
    let chess960 = Epd::from_text_with_rules("1r2k1r1/8/8/8/8/8/8/RK5R w KQkq - bm O-O;", Rules::Chess960).unwrap();
    assert_eq!(chess960.to_string(), "1r2k1r1/8/8/8/8/8/8/RK5R w HAgb - bm O-O;");
}

#[test]
fn a_bad_line_gives_its_cause_and_its_place() {
    use ErrorKind::*;
    for (typed, kind, offset, cause) in [
        (" id \"open", EpdSyntax, 4, "no closing quote"),
        (" bm e4; bm d4;", EpdSyntax, 8, "there twice"),
        (" -5 1 bm e4;", EpdSyntax, 1, "\"-5\" is not an opcode"),
        (" hmvc 1; hmvc 2;", EpdSyntax, 9, "there twice"),
        (" \"id\";", EpdSyntax, 1, "is not an opcode"),
        (" id a\0b;", EpdSyntax, 4, "control character"),
        (" bm e4;\nid x;", EpdSyntax, 7, "one line"),
        (" hmvc many;", Counter, 1, "hmvc: \"many\" is not a number"),
    ] {
        let error = read(typed).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, BOARD.len() + offset), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!("8/8/8/8/8/8/8/8 w - - bm e4;".parse::<Epd>().unwrap_err().kind(), Kings);
    assert_eq!(read(&" ".repeat(MAX_TEXT_LENGTH)).unwrap_err().kind(), LimitExceeded);
}

#[test]
fn a_refused_edit_changes_nothing() {
    use ErrorKind::*;
    let mut epd = read(" bm e4;").unwrap();
    let too_long = "x".repeat(MAX_TEXT_LENGTH - 10);
    for (opcode, text, kind) in [
        ("bm", "e5", IllegalMove),
        ("two words", "x", InvalidArgument),
        ("c0", "\u{1B}", InvalidArgument),
        ("fmvn", "-1", Counter),
        ("c0", too_long.as_str(), LimitExceeded),
    ] {
        assert_eq!(epd.set_operand(opcode, text).unwrap_err().kind(), kind, "{opcode}");
        assert_eq!(operations(&epd), " bm e4;");
    }
}
