//! Other spellings of the kinds in `pgn.tsv`. Each must read as its plain form does.

use chess::ErrorKind;

use super::support::{assert_survives_a_write, in_chunks, movetext, record};

/// The moves of each game as they are written back, or its fault, joined by `|`.
#[track_caller]
fn check(text: &str, expected: &str) {
    // Blank lines at the end let the reader's fast loop reach the last move.
    for (text, size) in [(text.to_owned(), 1), (text.to_owned(), 4096), (text.to_owned() + &"\n".repeat(300), 4096)] {
        let games = in_chunks(text.as_bytes(), size);
        games.iter().flatten().for_each(assert_survives_a_write);
        let read = games.iter().map(|game| game.as_ref().map_or_else(|error| format!("{:?}", error.kind()), movetext));
        assert_eq!(read.collect::<Vec<_>>().join("|"), expected, "{text:?}");
    }
}

const READY: &str = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7";

#[test]
fn signs_become_nags() {
    check(
        "1. e4!?±→ e5 □ 2. f4=/∞ exf4 ⇆ 3. Nf3 ~ g5+– *",
        "1. e4 $5 $16 $40 e5 $7 2. f4 $44 exf4 $132 3. Nf3 $13 g5 $18 *",
    );
    check("1. e4 f6 2. Qh5+!+/− g6 −+ 3. Qg4 +-- *", "1. e4 f6 2. Qh5+ $1 $16 g6 $19 3. Qg4 $20 *");
    check("1. e4!N e5 D 2. d4 TN (RR 2. f4) *", "1. e4 $1 $146 e5 $201 2. d4 $146 (2. f4 $145) *");
    check("1. e4 ↗ e5 ⊞ *", "1. e4 { ↗ } 1... e5 { ⊞ } *");
    check("1. e4. e5!. 2. d4, d5 2.… *", "1. e4 e5 $1 2. d4 d5 *");
}

#[test]
fn a_sign_never_turns_one_move_into_another() {
    for moves in ["1. N f3 *", "1. ♘ f3 *", "1. e4 △e5 *", "1. e4 - *", "1. Knight f3 *"] {
        check(moves, "MoveSyntax");
    }
}

#[test]
fn zeros_are_castling_unless_they_are_the_result() {
    check(&format!("{READY} 4. 00 00! *"), &format!("{READY} 4. O-O O-O $1 *"));
    check(
        "1. d4 d5 2. Nc3 Nc6 3. Bf4 Bf5 4. Qd2 Qd7 5 000 000. *",
        "1. d4 d5 2. Nc3 Nc6 3. Bf4 Bf5 4. Qd2 Qd7 5. O-O-O O-O-O *",
    );
    check(
        &format!("[Result \"0–0\"]\n{READY} 0—0 {{no show}}\n[Event \"b\"]\n*"),
        &format!("{READY} {{ no show }} *|*"),
    );
    check(
        &format!("[Result \"0-0\"]\n{READY} 4. 0-0 {{safe}} d6 0-0"),
        &format!("{READY} 4. O-O {{ safe }} 4... d6 *"),
    );
    check(&format!("[Result \"0-0\"]\n{READY} 4. 0-0 0-0"), &format!("{READY} 4. O-O *"));
    check(&format!("[Result \"0-0\"]\n{READY} 4. O-O"), &format!("{READY} 4. O-O *"));
    check("[Result \"+/-\"]\n1. e4 +/- e5 +/-", "1. e4 $16 e5 *");
    check("[Result \"--\"]\n\n--", "*");
}

#[test]
fn an_arbiters_result_ends_the_game_and_is_kept() {
    for result in ["1/2-0", "0–½", "0,5:0", "0-0.5", "-:+", "-:-", "-/-", "0:0", "1-1"] {
        check(&format!("1. e4 {result} 1. d4 *"), "1. e4 *|1. d4 *");
        assert_eq!(record(format!("1. e4 {result}")).tag("Result"), Some(result.as_bytes()));
    }
    check("1. e4 0.5-0.5", "1. e4 1/2-1/2");
}

#[test]
fn games_without_tags_are_kept_apart() {
    check("1 e4 e5\n1 d4 d5\r\n\r\n01.c4 c5", "1. e4 e5 *|1. d4 d5 *|1. c4 c5 *");
    check("[Event \"a\"]\n1\n[Site \"b\"]\n1. e4 e5\n1\n2. d4", "1. e4 e5 2. d4 *");
    check("1. e4\n1. d4\n1. Nf3", "1. e4 *|1. d4 *|1. Nf3 *");
    check("1. e4\n1. ... e5 2. d4 (\n1. f4) *", "1. e4 e5 2. d4 (2. f4) *");
    check("1. e4 e5 2. Ke3 Nc6\n1. d4 d5<br>1. c4", "IllegalMove|1. d4 d5 *|1. c4 *");
    check("1-0\n\n{forfeit} 0-1\n* 1. e4 *", "1-0|{ forfeit } 0-1|*|1. e4 *");
    check("* * *\n1-0 in twenty moves\nde la Bourdonnais\n2026 games\n★ best\n1. e4 1-0\n1-0\n", "1. e4 1-0");
}

#[test]
fn closing_words_become_a_comment() {
    check("1. e4 e5 2. Black lost on time 1-0", "1. e4 e5 { Black lost on time } 1-0");
    check("1. e4 (1. d4 and wins) e5 Draw agreed. ½-½", "1. e4 (1. d4 { and wins }) 1... e5 { Draw agreed } 1/2-1/2");
    check("1. e4 f6 2. Qh5 check g6 mate in 30", "1. e4 f6 2. Qh5+ { check } 2... g6 { mate in 30 } *");
    for moves in ["1. e4 Nf", "1. e4 banana *", "1. e4 Nxe e5 resigns", "1. e4 (1. Qh) *"] {
        check(moves, "MoveSyntax");
    }
}

#[test]
fn html_is_passed_over() {
    let page = "<div class=\"a b\"><P>[Event &quot;a&quot;]<BR/>1.&#160;e4 <b>e5</b>&nbsp;2. &#9816;f3 2&hellip;Nc6 &#xBD;&mdash;&#189;</P>";
    check(page, "1. e4 e5 2. Nf3 Nc6 1/2-1/2");
    assert_eq!(record(page).tag("Event"), Some(&b"a"[..]));
    check(&format!("[pgn]{READY} 4. O&ndash;O&plusmn; *[/pgn]"), &format!("{READY} 4. O-O $16 *"));
}

#[test]
fn braces_that_pair_off_are_one_comment() {
    check("1. e4 {a {b} c {d {e}}} e5 {f} *", "1. e4 { a {b&#125; c {d {e&#125;&#125; } 1... e5 { f } *");
    check("1. e4 {:-{} e5 {b} *\n\n[Event \"}\"]\n1. d4 *", "1. e4 { :-{ } 1... e5 { b } *|1. d4 *");
    check("1. e4 {:-{} e5\n[Event \"}\"]\n1. d4 *", "1. e4 { :-{ } 1... e5 *|1. d4 *");
    check("1. e4 {a} } *", "MoveSyntax");
}

#[test]
fn a_variation_may_go_on_from_the_last_move() {
    check("1. e4 ({then} 1. ... e5 2. Nf3) *", "1. e4 ({ then } 1. e4 e5 2. Nf3) *");
    check("1. e4 e5 (2. f4 exf4) 2. Nf3 *", "1. e4 e5 (1... e5 2. f4 exf4) 2. Nf3 *");
    check(&format!("{READY} 4. O-O (4... O-O) *"), &format!("{READY} 4. O-O (4. O-O O-O) *"));
    check("1. e4 (e5) *", "IllegalMove");
}

#[test]
fn a_promotion_may_be_in_parentheses() {
    let start = "[FEN \"1r5k/2P5/8/8/8/8/8/K7 w - - 0 1\"]\n";
    check(&format!("{start}1. cxb8(Q)+ (1. c8=(♖)+) (1. cbN) *"), "1. cxb8=Q+ (1. c8=R+) (1. cxb8=N) *");
}

#[test]
fn a_damaged_tag_costs_the_game_only_with_its_start() {
    let tags = [
        "[Event \"a b]",
        "[Event a b\"]",
        "[Event a b]",
        "[Event 'a b']",
        "[Event \"a b",
        "[Event \"a\r\n  b\"]",
        "[Event\n\"a b\"]",
        "Event \"a b\"]",
        "[Event \"a b\"\n]",
    ];
    for tag in tags {
        let text = format!("{tag}\n[Site \"c\"]\n\n1. e4 *\n");
        check(&text, "1. e4 *");
        assert!(record(&text).tags().eq([("Event", &b"a b"[..]), ("Site", b"c")]), "{tag}");
    }
    check("[White \"a\"]\n[White Elo \"2000\"]\n1. e4 *", "{ [White Elo \"2000\"] } 1. e4 *");
    check("[Event \"a\"]\n[1. e4 e5 *", "PgnSyntax");
    check("[Event \"a 1.Nf3 e5 *", "PgnSyntax");
    for lost in ["[FEN \"4k3/8/8/8/8/8/8/R3K3 w", "[FEN]", "[\"4k3/8/8/8/8/8/8/4K3 w\"]", "[Variant \"Chess", "[FE"] {
        let games = in_chunks(format!("[SetUp \"1\"]\n{lost}\n\n1. e4 *\n\n1. d4 *").as_bytes(), 5);
        let faults: Vec<_> = games.iter().map(|game| game.as_ref().err().map(chess::Error::kind)).collect();
        assert_eq!(faults, [Some(ErrorKind::PgnSyntax), None], "{lost}");
    }
}

#[test]
fn a_null_move_may_have_more_than_two_dashes() {
    for dashes in ["---", "----", "–––"] {
        let record = super::support::record(format!("1. e4 e5 2. Nf3 (2. {dashes} Qh4) Nc6 *"));
        assert_eq!(super::support::movetext(&record), "1. e4 e5 2. Nf3 (2. -- Qh4) 2... Nc6 *");
    }
}

#[test]
fn a_comment_under_the_result_stays_with_its_game() {
    let text = "1. e4 e5 1-0\n{Black lost on time.}\n\n{Next} 1. d4 0-1\r\n; Last words.";
    for size in [1, 4096] {
        let games = super::support::in_chunks(text.as_bytes(), size).into_iter();
        let moves: Vec<_> = games.map(|game| super::support::movetext(&game.unwrap())).collect();
        assert_eq!(moves, ["1. e4 e5 { Black lost on time. } 1-0", "{ Next } 1. d4 { Last words. } 0-1"]);
    }
}

#[test]
fn the_earlier_value_of_a_repeated_tag_becomes_a_comment() {
    let record = super::support::record("[White \"Ann\"]\n[Annotator \"Bo\"]\n[Annotator \"Cy\"]\n\n1. e4 *");
    assert_eq!((record.tag("Annotator"), record.root().comment()), (Some(&b"Cy"[..]), &b"Annotator: Bo"[..]));
}
