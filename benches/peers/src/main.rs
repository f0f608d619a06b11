//! Prints how many times as fast as a peer the library at the given path is. `benches/run` builds both.

mod cozy;
mod library;

use std::ffi::CString;
use std::fmt::Write;
use std::hint::black_box;
use std::time::Instant;

use cozy_chess::Board;
use sashite_sanki_engine::prelude::{Position as ReferencePosition, engine};

use library::{Game, Library, MAX_MOVES, Move};

const ROUNDS: usize = 5;
const POSITIONS: &str = include_str!("../../positions.tsv");

/// The best seconds of each, over rounds that alternate. Both must count the same.
fn race(mut ours: impl FnMut() -> u64, mut theirs: impl FnMut() -> u64) -> Race {
    let timed = |work: &mut dyn FnMut() -> u64| {
        let started = Instant::now();
        (black_box(work()), started.elapsed().as_secs_f64())
    };
    (0..ROUNDS).fold(Race { count: 0, ours: f64::MAX, theirs: f64::MAX }, |best, _| {
        let ((count, ours), (their_count, theirs)) = (timed(&mut ours), timed(&mut theirs));
        assert_eq!(count, their_count);
        Race { count, ours: ours.min(best.ours), theirs: theirs.min(best.theirs) }
    })
}

struct Race {
    count: u64,
    ours: f64,
    theirs: f64,
}

fn report(work: &str, races: &[Race]) {
    let mean =
        |value: fn(&Race) -> f64| (races.iter().map(|race| value(race).ln()).sum::<f64>() / races.len() as f64).exp();
    let (ours, theirs) = (mean(|race| race.count as f64 / race.ours), mean(|race| race.count as f64 / race.theirs));
    println!("{work:<34} {:>8.2}x {:>10.1} M/s against {:.1}", ours / theirs, ours / 1e6, theirs / 1e6);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let library = Library::load(&std::env::args().nth(1).ok_or("give the path of the shared library")?)?;
    println!("Against cozy-chess");
    let (mut perfts, mut walks, mut unchecked_walks) = (Vec::new(), Vec::new(), Vec::new());
    for (depth, fen) in POSITIONS.lines().filter_map(|line| line.split_once('\t')) {
        let (depth, position, board) = (depth.parse()?, library.read_fen(&CString::new(fen)?), fen.parse::<Board>()?);
        perfts.push(race(|| library.perft(position, depth), || cozy::perft(&board, depth)));
        let (game, mut ours, mut theirs) = (library.game(position), [[0; MAX_MOVES]; 4], [cozy::NO_MOVES; 4]);
        walks.push(race(|| walk(&library, game, &mut ours), || cozy::walk::<true>(&board, &mut theirs)));
        unchecked_walks.push(race(|| walk(&library, game, &mut ours), || cozy::walk::<false>(&board, &mut theirs)));
    }
    report("perft, start", &perfts[..1]);
    report("perft, Kiwipete", &perfts[1..2]);
    report("perft, all", &perfts);
    report("play, list and undo (moves listed)", &walks);
    report("  with no check on the peer's side", &unchecked_walks);
    race_on_varied_positions(&library)?;
    println!("Perft of the Sanki starts, against sashite-sanki-engine");
    race_in_sanki(&library)
}

fn walk(library: &Library, game: Game, lists: &mut [[Move; MAX_MOVES]]) -> u64 {
    let (moves, deeper) = lists.split_first_mut().expect("there is a list for each ply");
    let count = library.game_moves(game, moves);
    if deeper.is_empty() {
        return count as u64;
    }
    let visit = |&mv| {
        library.play(game, mv);
        let listed = walk(library, game, deeper);
        library.undo(game);
        listed
    };
    moves[..count].iter().map(visit).sum()
}

fn race_on_varied_positions(library: &Library) -> Result<(), Box<dyn std::error::Error>> {
    let boards = cozy::varied_boards(100_000);
    let texts: Vec<String> = boards.iter().map(Board::to_string).collect();
    let c_texts = texts.iter().map(|text| CString::new(text.as_str())).collect::<Result<Vec<_>, _>>()?;
    let positions: Vec<_> = c_texts.iter().map(|text| library.read_fen(text)).collect();

    let (mut our_moves, mut their_moves) = ([0; MAX_MOVES], cozy::NO_MOVES);
    let ours = || positions.iter().map(|&position| library.legal_moves(position, &mut our_moves) as u64).sum();
    let theirs = || boards.iter().map(|board| cozy::list(board, black_box(&mut their_moves)) as u64).sum();
    report("legal moves (moves listed)", &[race(ours, theirs)]);

    let ours = || c_texts.iter().map(|text| library.free(library.read_fen(text))).fold(0, |count, ()| count + 1);
    let theirs = || texts.iter().filter(|text| black_box(Board::from_fen(text, false)).is_ok()).count() as u64;
    report("FEN read", &[race(ours, theirs)]);

    let (mut buffer, mut text) = ([0; 256], String::new());
    let ours = || positions.iter().filter(|&&position| library.write_fen(position, &mut buffer) > 0).count() as u64;
    let mut write = |board: &Board| {
        text.clear();
        write!(text, "{board}").is_ok()
    };
    report("FEN write", &[race(ours, || boards.iter().filter(|board| write(board)).count() as u64)]);
    Ok(())
}

/// The reference is timed at a lower depth, and compared by its leaves a second.
fn race_in_sanki(library: &Library) -> Result<(), Box<dyn std::error::Error>> {
    fn reference_perft(position: &ReferencePosition, depth: u32) -> u64 {
        let moves = engine::legal_moves(position);
        let below = |mv| reference_perft(&engine::apply(position, mv).expect("the move is legal"), depth - 1);
        if depth == 1 { moves.len() as u64 } else { moves.iter().map(below).sum() }
    }
    const ARMIES: [&str; 3] = ["chess", "ōgi", "xiongqi"];
    for (white, black) in (0..3).flat_map(|white| (0..3).map(move |black| (white, black))) {
        let position = library.start_sanki(white as i32, black as i32);
        let theirs = ReferencePosition::parse(&library.feen(position))?;
        let shallow = race(|| library.perft(position, 4), || reference_perft(&theirs, 4));
        let started = Instant::now();
        let count = library.perft(position, 6);
        let (ours, theirs) = (started.elapsed().as_secs_f64(), shallow.theirs * count as f64 / shallow.count as f64);
        report(&format!("{} against {}", ARMIES[white], ARMIES[black]), &[Race { count, ours, theirs }]);
    }
    Ok(())
}
