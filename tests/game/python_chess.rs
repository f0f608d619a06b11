//! Comparisons with python-chess, through `oracle.py`.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use chess::{Army, Book, Piece, PieceKind, Position, Rules, Setup, Side, Square};

use crate::random_games::wild_positions;
use crate::support::{KIWIPETE, START, position, random_game, shared_data};

fn ask(arguments: &[&str], input: String) -> String {
    let mut oracle = Command::new("python3");
    oracle.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/game/oracle.py")).args(arguments);
    let mut oracle = oracle.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = oracle.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()).unwrap());
    let output = oracle.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// The same line as `describe` in `oracle.py`.
fn describe(position: &Position) -> String {
    let mut moves: Vec<String> = position.legal_moves().iter().map(ToString::to_string).collect();
    moves.sort();
    let centre = Square::from_file_rank(4, 3).unwrap();
    let by_side = Side::ALL.map(|side| {
        let mates = u8::from(position.has_mating_material(side));
        format!("{} {} {mates}", position.pinned(side).0, position.attackers(centre, side).0)
    });
    // python-chess is given our FEN, and for Chess960 says which rooks it took the flags to mean.
    let fen = if position.rules() == Rules::Chess960 { position.to_shredder_fen() } else { position.to_fen() };
    let (fen, key) = (fen.unwrap(), position.polyglot_key().unwrap());
    format!("{fen}|{key}|{}|{}", by_side.join("|"), moves.join(" "))
}

/// Boards that offer a capture en passant amid random pins and checks, whether or not a game could reach them.
fn en_passant_positions() -> impl Iterator<Item = Position> {
    use PieceKind::*;
    let mut random = fastrand::Rng::with_seed(4);
    let board = move || {
        let mut setup = Setup::empty(Rules::Fide, [Army::Chess; 2]);
        for kind in [Queen, Rook, Bishop, Knight, King] {
            setup.squares[random.usize(..64)] = Some(Piece { side: Side::Black, kind });
        }
        setup.squares[random.usize(16..56)] = Some(Piece { side: Side::White, kind: King });
        let file = random.u8(..8);
        let capturer_file = if random.bool() { file + 1 } else { file.checked_sub(1)? };
        for (side, file) in [(Side::Black, file), (Side::White, capturer_file)] {
            setup.squares[Square::from_file_rank(file, 4)?.index()] = Some(Piece { side, kind: Pawn });
        }
        setup.en_passant = Square::from_file_rank(file, 5);
        setup.build().ok()
    };
    std::iter::repeat_with(board).flatten()
}

#[test]
#[ignore = "needs python-chess and ../shared/data"]
fn positions_are_described_as_python_chess_describes_them() {
    let suite = std::fs::read_to_string(shared_data("perft/chess960.epd")).unwrap();
    let chess960 = suite.lines().map(|line| line.split_once(';').unwrap().0);
    let mut positions: Vec<_> =
        chess960.map(|fen| Position::from_fen_with_rules(fen, Rules::Chess960).unwrap()).collect();
    positions.extend(wild_positions().take(300).chain(en_passant_positions().take(2000)));
    let inner_rooks = "rr2k1rr/8/8/8/8/8/8/RR2K1RR w GBhb - 0 1";
    let endings = ["4kb2/4n3/8/8/8/8/4N3/2B1KB2 w", "q3k3/8/8/8/8/8/4N3/2B1K3 w", "r3kb2/8/8/8/8/8/8/2B1K3 w"];
    for (fen, seed) in [START, KIWIPETE, inner_rooks].into_iter().chain(endings).cycle().zip(0..36) {
        positions.extend(random_game(position(fen), seed, 300).positions().iter().step_by(3));
    }
    let line = |position: &Position| format!("{:?} {position}\n", position.rules());
    let answers = ask(&["describe"], positions.iter().map(line).collect());
    assert_eq!(answers.lines().count(), positions.len());
    for (position, answer) in positions.iter().zip(answers.lines()) {
        assert_eq!(describe(position), answer);
    }
}

/// The positions of a book. Its lines have gaps, where a move had no weight, so the search looks two plies ahead.
fn positions_in(bytes: &[u8]) -> Vec<Position> {
    let key_of = |record: &[u8]| u64::from_be_bytes(record[..8].try_into().unwrap());
    let mut missing: HashSet<u64> = bytes.chunks(16).map(key_of).collect();
    let successors =
        |position: Position| position.legal_moves().to_vec().into_iter().map(move |mv| position.play(mv).unwrap());
    let (mut found, mut pending) = (Vec::new(), vec![Position::start()]);
    while let Some(position) = pending.pop() {
        let near = successors(position).flat_map(|next| successors(next).chain([next])).chain([position]);
        for reached in near.filter(|reached| missing.remove(&reached.polyglot_key().unwrap())) {
            found.push(reached);
            pending.push(reached);
        }
    }
    found
}

#[test]
#[ignore = "needs python-chess and ../shared/data"]
fn both_books_have_the_entries_that_python_chess_finds() {
    for name in ["polyglot/lasker-trap.bin", "polyglot/openings.bin"] {
        let path = shared_data(name);
        let bytes = std::fs::read(&path).unwrap();
        let (book, positions) = (Book::from_bytes(&bytes).unwrap(), positions_in(&bytes));
        let fens = positions.iter().map(|position| position.to_fen().unwrap() + "\n").collect();
        let answers = ask(&["book", path.to_str().unwrap()], fens);
        let mut compared = 0;
        for (position, answer) in positions.iter().zip(answers.lines()) {
            let entries = book.entries(position);
            let ours: Vec<_> =
                entries.iter().map(|entry| format!("{} {} {}", entry.mv, entry.weight, entry.learn)).collect();
            assert_eq!(ours.join(","), answer, "{position:?}");
            compared += entries.len();
        }
        // A few entries lie behind a longer gap than the search crosses.
        let keys: HashSet<_> =
            positions.iter().map(|position| position.polyglot_key().unwrap().to_be_bytes()).collect();
        assert_eq!(compared, bytes.chunks(16).filter(|entry| keys.contains(&entry[..8])).count(), "{name}");
        assert!(100 * compared >= 99 * (bytes.len() / 16), "{name}");
    }
}
