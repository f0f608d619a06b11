use chess::notation::MAX_TEXT_LENGTH;
use chess::{Army, ErrorKind, Position, Rules, Side};

use crate::support::feen;

const CHESS_START: &str = "-rnbqk^bn-r/+p+p+p+p+p+p+p+p/8/8/8/8/+P+P+P+P+P+P+P+P/-RNBQK^BN-R / W/w";

#[test]
fn the_nine_starts_have_their_feens() {
    let homes = [("+P", "QK", 'W'), ("+F", "IK", 'J'), ("+S", "EG", 'C')];
    let home = |army: Army| {
        let (foot, centre, style) = homes[army as usize];
        (foot.repeat(8), format!("-RNB{centre}^BN-R"), style)
    };
    for (white, black) in Army::ALL.into_iter().flat_map(|white| Army::ALL.map(|black| (white, black))) {
        let ((foot, back, style), (black_foot, black_back, black_style)) = (home(white), home(black));
        let black_ranks = format!("{black_back}/{black_foot}").to_lowercase();
        let text = format!("{black_ranks}/8/8/8/8/{foot}/{back} / {style}/{}", black_style.to_lowercase());
        assert_eq!(Position::start_sanki(white, black).to_feen().unwrap(), text);
        assert_eq!(feen(&text), Position::start_sanki(white, black));
    }
}

#[test]
fn a_typed_feen_is_made_canonical() {
    for (typed, canonical) in [
        ("\u{FEFF} 4k^3/8/8/8/8/8/8/R3K^3\t/\u{A0} W/w\r\n", "4k^3/8/8/8/8/8/8/R3K^3 / W/w"),
        ("4k3/8/8/8/8/8/8/R^3K3 / W/w", "4k^3/8/8/8/8/8/8/R3K^3 / W/w"),
        ("-k^7/8/8/8/8/8/8/r3+K^3 / W/w", "k^7/8/8/8/8/8/8/r3-K^3 / W/w"),
        ("4k^3/8/8/8/8/8/8/\u{2212}R3K^B1+R / W/w", "4k^3/8/8/8/8/8/8/+R3K^B1-R / W/w"),
        ("3g^4/8/8/8/8/8/8/+R3K^2-R / W/c", "3g^4/8/8/8/8/8/8/-R3K^2+R / W/c"),
        ("+r2k^4/8/8/8/8/8/8/+N3K^1+R1 / W/w", "r2k^4/8/8/8/8/8/8/N3K^1R1 / W/w"),
        ("4k^3/8/8/8/8/+F7/1+FF5/3+FK^3 / J/w", "4k^3/8/8/8/8/F7/1+FF5/3FK^3 / J/w"),
        ("4k^3/8/8/-p2P-p3/8/8/8/4K^3 / W/w", "4k^3/8/8/p2P-p3/8/8/8/4K^3 / W/w"),
        ("4k^3/8/8/3F-p3/8/8/8/4K^3 / J/w", "4k^3/8/8/3Fp3/8/8/8/4K^3 / J/w"),
        ("4k^3/8/8/K^2P-p2r/8/8/8/8 / W/w", "4k^3/8/8/K^2Pp2r/8/8/8/8 / W/w"),
        ("4k^3/8/4n3/3P-p3/8/8/8/4K^3 / W/w", "4k^3/8/4n3/3Pp3/8/8/8/4K^3 / W/w"),
        ("4k^3/8/8/8/8/8/8/4K^3 RF1IB2FB/0rn10f J/j", "4k^3/8/8/8/8/8/8/4K^3 3F2BIR/10fn J/j"),
    ] {
        assert_eq!(feen(typed).to_feen().unwrap(), canonical, "{typed}");
        assert_eq!(feen(typed), feen(canonical), "{typed}");
    }
}

#[test]
fn nonsense_is_refused_with_its_cause_and_place() {
    use ErrorKind::*;
    // The bar shows where the fault begins.
    for (marked, kind, words) in [
        ("|", Board, "empty"),
        ("k7/8/8/8/8/8/8/7K W/w|", FieldCount, "three fields"),
        ("k7/8/8/8/8/8/8/7K / W/w |0 1", FieldCount, "\"0\" follows"),
        ("k7/8/8/8/8/8/7K| / W/w", Board, "8 ranks, not 7"),
        ("k7/8/8/8/8/8/8/7K|/8 / W/w", Board, "more than 8 ranks"),
        ("k6|/8/8/8/8/8/8/7K / W/w", Board, "rank 8 has 7"),
        ("k7/8|p/8/8/8/8/8/7K / W/w", Board, "rank 7 has 9"),
        ("k7/|44/8/8/8/8/8/7K / W/w", Board, "rank 7 has 9"),
        ("k7/|08/8/8/8/8/8/7K / W/w", Board, "\"0\" on rank 7"),
        ("k7/8/3|x4/8/8/8/8/7K / W/w", Board, "\"x\" on rank 6"),
        ("k7/8/3|♞4/8/8/8/8/7K / W/w", Board, "\"♞\" on rank 6"),
        ("k|'7/8/8/8/8/8/8/7K / W/w", Board, "on rank 8"),
        ("k7/+|+p7/8/8/8/8/8/7K / W/w", Board, "\"+\" on rank 7"),
        ("k7/7|+/8/8/8/8/8/7K / W/w", Board, "no piece letter"),
        ("|8/8/8/8/8/8/8/7K / W/w", Kings, "Black must have one king, and has 0"),
        ("|k7/8/8/8/8/8/8/1G5G / C/w", Kings, "one general, and has 2"),
        ("|k7/8/8/8/8/8/8/1Q5K / J/w", ForeignPiece, "queen on b1"),
        ("|k7/8/8/8/8/8/8/7K / C/w", ForeignPiece, "king on h1"),
        ("|k6F/8/8/8/8/8/8/7K / J/w", PawnRank, "fu on h8"),
        ("|k7/8/8/8/8/8/8/G7 / C/w", OpponentInCheck, "from a1"),
        ("|k7/8/8/-pP-p5/8/8/8/7K / W/w", EnPassant, "a5 and c5"),
        ("k7/8/8/8/8/8/8/7K |- W/w", Hand, "needs a /"),
        ("k7/8/8/8/8/8/8/7K F/|/ J/j", Hand, "\"/\" in Black's hand"),
        ("k7/8/8/8/8/8/8/7K F|2/ J/j", Hand, "no piece letter"),
        ("k7/8/8/8/8/8/8/7K |+F/ J/j", Hand, "\"+\" in White's hand"),
        ("k7/8/8/8/8/8/8/7K |f/ J/j", Hand, "upper case"),
        ("k7/8/8/8/8/8/8/7K /|q W/w", Hand, "upper case"),
        ("k7/8/8/8/8/8/8/7K |T/ J/j", Hand, "tokin"),
        ("k7/8/8/8/8/8/8/7K |k/ W/j", Hand, "king"),
        ("k7/8/8/8/8/8/8/7K |99999999999999999999F/ J/j", Hand, "more F"),
        ("k7/8/8/8/8/8/8/7K 60F|200F/ J/j", Hand, "more F"),
        ("k7/8/8/8/8/8/8/7K |40F/23f J/j", Hand, "65 pieces"),
        ("k7/8/8/8/8/8/8/7K / |w", Style, "two letters"),
        ("k7/8/8/8/8/8/8/7K / W/|s", Style, "not W (chess)"),
        ("k7/8/8/8/8/8/8/7K / W/|J", Style, "lower case"),
    ] {
        let error = Position::from_feen(&marked.replace('|', "")).expect_err(marked);
        assert_eq!((error.kind(), Some(error.offset())), (kind, marked.find('|')), "{marked}: {error}");
        assert!(error.to_string().contains(words), "{marked}: {error}");
    }
    let long = CHESS_START.to_owned() + &" ".repeat(MAX_TEXT_LENGTH);
    assert_eq!(Position::from_feen(&long).unwrap_err().kind(), LimitExceeded);
}

#[test]
fn damaged_feens_are_refused_or_read_as_a_sound_position() {
    let mut rng = fastrand::Rng::with_seed(1);
    let alphabet: Vec<char> = "kKgGfFsSpPtTiIeErR^+-/ 0123456789WwJjCc'é\u{2212}".chars().collect();
    let mut accepted = 0;
    for _ in 0..30_000 {
        let mut text: Vec<char> = "+r3g^2-r/+s6n/8/3P-s3/8/8/+P7/+R3K^2+R 12sn/2PQ W/c".chars().collect();
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(..text.len());
            text.splice(at..at + rng.usize(..2), rng.choice(alphabet.iter().copied()).filter(|_| rng.bool()));
        }
        let text = String::from_iter(text);
        match Position::from_feen(&text) {
            Ok(position) => {
                assert_eq!(feen(&position.to_feen().unwrap()), position, "{text}");
                accepted += 1;
            }
            Err(error) => assert!(text.is_char_boundary(error.offset()), "{text}: {error}"),
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn fen_and_feen_convert_into_each_other() {
    for (fen, text) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", CHESS_START),
        ("r3k2r/8/8/8/3pP3/8/P7/R3K1NR b KQq e3 0 1", "+r3k^2r/8/8/8/3p-P3/8/+P7/+R3K^1N-R / w/W"),
        ("4k3/8/8/8/8/8/8/r3K3 w - - 0 1", "4k^3/8/8/8/8/8/8/r3-K^3 / W/w"),
    ] {
        assert_eq!(Position::from_fen(fen).unwrap().to_feen().unwrap(), text);
        assert_eq!(feen(text).to_fen().unwrap(), fen);
    }
    let uncapturable = Position::from_fen("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1").unwrap();
    assert_eq!(uncapturable.to_feen().unwrap(), "4k^3/8/8/8/4P3/8/8/4K^3 / w/W");
}

#[test]
fn what_a_notation_cannot_hold_is_unsupported() {
    assert_eq!(Position::start_chess960(0).unwrap().to_feen().unwrap_err().kind(), ErrorKind::Unsupported);
    assert_eq!(Position::start_chess960(518).unwrap().to_feen().unwrap(), CHESS_START);
    assert_eq!(Position::start_sanki(Army::Chess, Army::Ogi).to_fen().unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn from_text_tells_the_notations_apart() {
    assert_eq!(Position::from_text(" startpos\n"), Ok(Position::start()));
    assert_eq!(Position::from_text(&Position::start().to_fen().unwrap()), Ok(Position::start()));
    let sanki = Position::from_text("k7/8/8/8/8/8/8/7K F/ j/J").unwrap();
    assert_eq!((sanki.rules(), sanki.side_to_move()), (Rules::Sanki, Side::Black));
    for (text, kind) in [
        ("k^7/8/8/8/8/8/8/7K^", ErrorKind::FieldCount),
        ("k7/8/8/8/8/8/8/7K / w", ErrorKind::Style),
        ("k7/8/8/8/8/8/8/7K x", ErrorKind::Side),
        ("", ErrorKind::Board),
    ] {
        assert_eq!(Position::from_text(text).unwrap_err().kind(), kind, "{text}");
    }
}
