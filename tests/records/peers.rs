//! Books and EPD, against python-chess and real files.

use std::io::Write;
use std::process::{Command, Stdio};

use chess::records::{BookBuilder, Epd};
use chess::{Book, Outcome, Position, Rules, Side};

use crate::people;
use crate::support::{random_game, shared_data};

fn python_chess(command: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let oracle = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records/oracle.py");
    let mut python = Command::new("python3");
    python.args([oracle, command]).env("PYTHONUTF8", "1").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = python.spawn().unwrap();
    child.stdin.take().unwrap().write_all(Vec::from_iter(lines).join("\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn shared_records(name: &str) -> Vec<Epd> {
    std::fs::read_to_string(shared_data(name)).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
#[ignore = "needs python-chess and ../shared/data"]
fn python_chess_finds_its_own_count_of_the_games_in_our_book() {
    let (mut builder, mut games) = (BookBuilder::default(), Vec::new());
    for (game, outcome) in people::games("extra-low-2018").take(150) {
        builder.add_game(&game, Some(outcome)).unwrap();
        let score = [Outcome::Win(Side::Black), Outcome::Draw].iter().position(|&it| it == outcome).unwrap_or(2);
        games.push(game.moves().iter().take(40).fold(score.to_string(), |line, mv| format!("{line} {mv}")));
    }
    let bytes = builder.to_bytes().unwrap();
    let hex = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(python_chess("read_book", [hex].into_iter().chain(games)), [format!("{0} {0}", bytes.len() / 16)]);
}

#[test]
#[ignore = "needs python-chess and ../shared/data"]
fn a_book_of_polyglot_s_reads_as_python_chess_reads_it() {
    let path = shared_data("polyglot/openings.bin");
    let book = Book::from_bytes(&std::fs::read(&path).unwrap()).unwrap();
    let line = |seed| {
        std::iter::successors(Some(Position::start()), {
            let book = &book;
            move |position| position.play(book.pick(position, seed)?).ok()
        })
    };
    let positions: Vec<Position> = (0..50).flat_map(|seed| line(seed).take(20)).collect();
    let listed =
        |position| Vec::from_iter(book.entries(position).iter().map(|it| format!("{}:{}", it.mv, it.weight))).join(" ");
    let asked = [path.display().to_string()].into_iter().chain(positions.iter().map(|it| it.to_fen().unwrap()));
    assert!(positions.len() > 300);
    assert_eq!(python_chess("list_book", asked), Vec::from_iter(positions.iter().map(listed)));
}

#[test]
#[ignore = "needs python-chess and ../shared/data"]
fn python_chess_reads_our_epd_and_we_read_its_own() {
    let mut records = shared_records("tactics/wac.epd");
    for seed in 0..100 {
        let game = random_game(Position::start(), seed, 120);
        let ply = game.ply() - 4;
        let mut epd = Epd::new(game.positions()[ply]);
        epd.set_moves("pv", &game.moves()[ply..]).unwrap();
        epd.set_moves("am", &epd.position().legal_moves()).unwrap();
        epd.set_moves("sm", &game.moves()[ply..=ply]).unwrap();
        for (opcode, text) in [("ce", "-35"), ("acs", "1.5"), ("resign", ""), ("id", "12"), ("c0", "é; \"x\"\t\\n\r\n")]
        {
            epd.set_operand(opcode, text).unwrap();
        }
        records.push(epd);
    }
    let rewritten = python_chess("rewrite_epd", records.iter().map(Epd::to_string));
    assert_eq!(rewritten.len(), 400);
    for (ours, line) in records.iter().zip(rewritten) {
        let theirs: Epd = line.parse().unwrap();
        assert!(ours.position() == theirs.position() && ours.opcodes().eq(theirs.opcodes()), "{line}");
        for opcode in ours.opcodes() {
            // python-chess sorts alternatives.
            let moves = |epd: &Epd| std::collections::HashSet::<_>::from_iter(epd.moves(opcode).unwrap());
            assert!(ours.operand(opcode) == theirs.operand(opcode) || moves(ours) == moves(&theirs), "{line}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_suites_are_read_and_written_whole() {
    for name in ["tactics/wac", "tactics/mates"] {
        let text = std::fs::read_to_string(shared_data(&format!("{name}.epd"))).unwrap();
        assert!(shared_records(&format!("{name}.epd")).iter().map(Epd::to_string).eq(text.lines()), "{name}");
    }
    assert_eq!(shared_records("openings/balanced-8moves.epd").len(), 4_000);
    for epd in shared_records("perft/chess960.epd") {
        assert_eq!(epd.operand("D1"), Some(epd.position().legal_moves().len().to_string()));
        assert!(epd.position().rules() == Rules::Fide || epd.to_string().parse() == Ok(epd));
    }
}
