use chess::{ErrorKind, Notation, Position};

use crate::support::{feen, pmn};

const CHESS: &str = "1n2k^3/P7/8/3P-f3/8/8/8/4K^2+R / W/j";
const OGI: &str = "3g^4/F7/8/8/8/8/8/4K^2+R F/ J/c";

fn read(position: &str, text: &str) -> Result<String, ErrorKind> {
    feen(position).parse_move(text).map(|mv| mv.to_string()).map_err(|error| error.kind())
}

#[test]
fn arrays_are_read_as_json() {
    for text in [r#"["h1","h5",null]"#, " [ \"h1\" ,\n\t\"h5\", null ]\r\n", r#"["\u00681","h\u0035",null]"#] {
        assert_eq!(read(CHESS, text).as_deref(), Ok("h1h5"), "{text}");
    }
    assert_eq!(read(CHESS, r#"["e1","g1","king"]"#).as_deref(), Ok("e1g1"));
}

#[test]
fn a_bad_array_is_refused_with_its_cause() {
    use ErrorKind::*;
    for (position, text, kind) in [
        (CHESS, r#"["h1","h5"]"#, MoveSyntax),
        (CHESS, r#"["h1","h5",null,null]"#, MoveSyntax),
        (CHESS, r#"["h1","h5",null"#, MoveSyntax),
        (CHESS, r#"["h1","h1",null]"#, MoveSyntax),
        (CHESS, r#"["h1","h9",null]"#, MoveSyntax),
        (CHESS, r#"["h1",null,null]"#, MoveSyntax),
        (CHESS, r#"["h1","\u00é",null]"#, MoveSyntax),
        (CHESS, r#"["a7","a8","Queen"]"#, MoveSyntax),
        (CHESS, r#"["a7","a8",null]"#, PromotionRequired),
        (CHESS, r#"["a7","a8","chariot"]"#, IllegalMove),
        (CHESS, r#"["a7","a8","king"]"#, IllegalMove),
        (CHESS, r#"["h1","h5","rook"]"#, IllegalMove),
        (CHESS, r#"["h1","g2",null]"#, IllegalMove),
        (CHESS, r#"[null,"e4","pawn"]"#, IllegalMove),
        (OGI, r#"[null,"e4",null]"#, MoveSyntax),
        (OGI, r#"[null,"e4","rook"]"#, IllegalMove),
        (OGI, r#"[null,"a4","fu"]"#, IllegalMove),
        (OGI, r#"["a7","a8","tokin"]"#, IllegalMove),
    ] {
        assert_eq!(read(position, text), Err(kind), "{text}");
    }
    assert_eq!(read(CHESS, &format!(r#"["h1",{}"h5",null]"#, " ".repeat(256))), Err(LimitExceeded));
}

#[test]
fn pmn_that_misdescribes_a_move_is_refused() {
    for text in ["h1+h5", "h1~h5", "d5+e6", "a7+b8=Q/n", "a7+b8=q", "F*e4"] {
        assert_eq!(read(CHESS, text), Err(ErrorKind::IllegalMove), "{text}");
    }
    assert_eq!(read(CHESS, "a7+b8"), Err(ErrorKind::PromotionRequired));
}

#[test]
fn fide_and_chess960_moves_have_both_notations() {
    for (fen, uci, text, array) in [
        ("4k3/8/8/3Pp3/8/8/8/4K2R w K e6", "d5e6", "d5~e6", r#"["d5","e6",null]"#),
        ("4k3/8/8/3Pp3/8/8/8/4K2R w K e6", "e1g1", "e1~g1", r#"["e1","g1",null]"#),
        ("4k3/8/8/8/8/8/p7/1N2K3 b", "a2b1n", "a2+b1=n", r#"["a2","b1","knight"]"#),
        ("4k3/8/8/8/8/8/8/6KR w H", "g1h1", "g1~h1", r#"["g1","h1",null]"#),
    ] {
        let (position, mv) = (Position::from_fen(fen).unwrap(), uci.parse().unwrap());
        assert_eq!([pmn(&position, mv), position.format_move(mv, Notation::SankiArray).unwrap()], [text, array]);
        assert_eq!((position.parse_move(text), position.parse_move(array)), (Ok(mv), Ok(mv)));
    }
}
