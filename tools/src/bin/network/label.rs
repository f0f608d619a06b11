//! Plays quick games with a UCI engine, and stores the quiet positions that it scores on the way.
//!
//! One search of depth 1 with several lines labels the end of each line, which is many times cheaper than a search
//! for each position.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chess::{Move, Position};
use fastrand::Rng;
use indicatif::ProgressBar;
use libchess_tools::labelled::Record;
use libchess_tools::oracle::{self, Oracle};

const LINES: u32 = 12;
const MAX_SCORE: i32 = 3000;
/// A game that stays beyond this score for `DECIDED_PLIES` teaches no more.
const DECIDED_SCORE: i32 = 800;
const DECIDED_PLIES: u32 = 8;
const MAX_IDLE_PLIES: u32 = 24;
const MAX_PLIES: u32 = 300;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file of records, which is continued if it exists
    output: PathBuf,
    /// The UCI engine whose printed scores are the labels
    #[arg(long, default_value = "stockfish")]
    engine: PathBuf,
    /// Stop when the file holds this many
    #[arg(long, default_value_t = 50_000_000)]
    positions: u64,
    /// Give each file a seed of its own
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let name = arguments.output.display();
    let file = File::options().append(true).create(true).open(&arguments.output);
    let mut file = file.with_context(|| format!("cannot open {name}"))?;
    let mut stored = file.metadata()?.len() / size_of::<Record>() as u64;
    file.set_len(stored * size_of::<Record>() as u64)?;
    let mut teacher = Oracle::start(&arguments.engine, LINES)?;
    let progress = ProgressBar::new(arguments.positions);
    while stored < arguments.positions {
        let records = play_game(&mut teacher, &mut Rng::with_seed(arguments.seed << 40 ^ stored).fork())?;
        ensure!(!records.is_empty(), "the engine scored no position of a whole game");
        file.write_all(&records.iter().flat_map(|record| record.0).collect::<Vec<u8>>())?;
        stored += records.len() as u64;
        progress.set_position(stored);
    }
    Ok(())
}

fn play_game(teacher: &mut Oracle, rng: &mut Rng) -> Result<Vec<Record>> {
    let mut position = opening(rng)?;
    let (mut records, mut seen, mut decided) = (Vec::new(), HashSet::new(), 0);
    while position.plies() < MAX_PLIES && position.halfmove_clock() < MAX_IDLE_PLIES && decided < DECIDED_PLIES {
        let lines = teacher.search(&position, 1, |info| parse_line(&position, info))?;
        for Line { end, score, .. } in &lines {
            let quiet = !end.is_check() && end.has_legal_move();
            if quiet && score.abs() <= MAX_SCORE && seen.insert(end.key()) {
                let sign = if end.side_to_move() == position.side_to_move() { 1 } else { -1 };
                records.push(Record::from_position(end, (score * sign) as i16));
            }
        }
        let Some(line) = pick(&lines, rng) else { break };
        decided = if line.score.abs() > DECIDED_SCORE { decided + 1 } else { 0 };
        position = position.play(line.first)?;
        if position.is_insufficient_material() {
            break;
        }
    }
    Ok(records)
}

/// A few random moves from the standard array, or sometimes from a shuffled one that cannot castle.
fn opening(rng: &mut Rng) -> Result<Position> {
    loop {
        let mut position = Position::start();
        if rng.u32(..10) == 0 {
            let fen = Position::start_chess960(rng.u32(..960))?.to_fen()?;
            position = Position::from_fen(&format!("{} w - - 0 1", fen.split(' ').next().unwrap_or_default()))?;
        }
        for _ in 0..rng.u32(1..=8) {
            if let Some(&mv) = rng.choice(&position.legal_moves()[..]) {
                position = position.play(mv)?;
            }
        }
        if position.legal_moves().len() > 10 && !position.is_check() {
            return Ok(position);
        }
    }
}

/// Nearly the best line. A leader sometimes gives its lead back, so that games reach close endings.
fn pick<'a>(lines: &'a [Line], rng: &mut Rng) -> Option<&'a Line> {
    if lines.iter().any(|line| line.score > 200) && rng.u32(..4) == 0 {
        return lines.iter().min_by_key(|line| (line.score - 50).abs());
    }
    lines.iter().max_by_key(|line| line.score + rng.i32(0..=20))
}

struct Line {
    first: Move,
    end: Position,
    /// From the side that plays `first`.
    score: i32,
}

/// A line that is not a mate.
fn parse_line(position: &Position, info: &str) -> Option<Line> {
    let score = oracle::score(info, "cp")?;
    let mut moves = info.rsplit_once(" pv ")?.1.split_ascii_whitespace().map(|text| text.parse::<Move>().ok());
    let first = moves.next()??;
    let end = moves.try_fold(position.play(first).ok()?, |position, mv| position.play(mv?).ok())?;
    Some(Line { first, end, score })
}
