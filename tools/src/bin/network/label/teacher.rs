//! Has Stockfish 17.1 score positions.
//!
//! One search of depth 1 with several lines labels the end of each line, which is many times cheaper than a search
//! for each position. Commands and answers go through files, since a pipe would switch processes at every line.

use std::io::{BufRead, BufReader, BufWriter, Seek, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use chess::{Move, Position};
use libchess_tools::labelled::Record;
use libchess_tools::oracle;

use super::player::best_capture;

pub const LINES: usize = 8;
/// After so many the teacher forgets what it has learnt, which would shift its scores by 20 centipawns.
const QUESTIONS_PER_MEMORY: usize = 1000;
const MAX_SCORE: i32 = 3000;
/// A line that the teacher cut short may end where the mover wins more pawns than this outright.
const MAX_LOOSE_MATERIAL: i32 = 1;

/// A position with no castling, en passant or counters, and the moves whose lines are to be scored.
pub struct Question {
    pub position: Position,
    pub moves: Vec<Move>,
}

/// The quiet ends of the questions' lines, as a family for each question.
pub fn label(program: &Path, mut questions: Vec<Question>) -> Result<Vec<Record>> {
    // From the poor lines the teacher learns to distrust the mover's positions. Most lines end in the other side's.
    questions.sort_by_key(|question| question.position.side_to_move() as u8);
    let (mut commands, mut answers) = (BufWriter::new(tempfile::tempfile()?), tempfile::tempfile()?);
    writeln!(commands, "setoption name Hash value 1\nsetoption name MultiPV value {LINES}")?;
    for (index, Question { position, moves }) in questions.iter().enumerate() {
        if index % QUESTIONS_PER_MEMORY == 0 {
            writeln!(commands, "ucinewgame")?;
        }
        write!(commands, "position fen {}\ngo depth 1 searchmoves", position.to_fen()?)?;
        moves.iter().try_for_each(|mv| write!(commands, " {mv}"))?;
        writeln!(commands)?;
    }
    // It waits for the last search, which `quit` would stop.
    writeln!(commands, "ucinewgame\nquit")?;
    let mut commands = commands.into_inner()?;
    commands.rewind()?;
    let status = Command::new(program).stdin(commands).stdout(answers.try_clone()?).status();
    ensure!(status.with_context(|| format!("cannot start {}", program.display()))?.success(), "the engine has failed");
    answers.rewind()?;
    read_answers(BufReader::new(answers), &questions)
}

fn read_answers(answers: impl BufRead, questions: &[Question]) -> Result<Vec<Record>> {
    let (mut records, mut answered, mut family) = (Vec::new(), 0, 0);
    for text in answers.lines() {
        let text = text?;
        if text.starts_with("bestmove") {
            (answered, family) = (answered + 1, records.len());
        } else if let Some(mut record) = questions.get(answered).and_then(|asked| end_of_line(&asked.position, &text)) {
            if records.len() > family {
                record.mark_as_sibling();
            }
            records.push(record);
        }
    }
    ensure!(answered == questions.len(), "the engine answered {answered} of {} searches", questions.len());
    Ok(records)
}

/// The position at the end of a line of `info`, if it is quiet and no mate is in sight.
fn end_of_line(start: &Position, info: &str) -> Option<Record> {
    let mut moves = info.rsplit_once(" pv ")?.1.split_ascii_whitespace();
    let end = moves.try_fold(*start, |position, text| position.play(text.parse().ok()?).ok())?;
    let score = oracle::score(info, "cp")? + pessimism(&end);
    let score = if end.side_to_move() == start.side_to_move() { score } else { -score };
    (score.abs() <= MAX_SCORE && is_quiet(&end)).then(|| Record::from_position(&end, score as i16))
}

/// By how much, at the median, a score of depth 1 lies under what the teacher's `eval` prints for the line's end.
fn pessimism(end: &Position) -> i32 {
    let pieces = end.occupied_by(chess::Side::White) | end.occupied_by(chess::Side::Black);
    3 + pieces.len() as i32 * 2 / 3
}

fn is_quiet(position: &Position) -> bool {
    !position.is_check()
        && position.has_legal_move()
        && best_capture(position).is_none_or(|(gain, _)| gain <= MAX_LOOSE_MATERIAL)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quiet_ends_of_lines_are_scored_for_their_mover() {
        let position = Position::from_fen("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1").unwrap();
        let questions = [0, 1].map(|_| Question { position, moves: Vec::new() });
        let answers = "info string ready\n\
            info depth 1 multipv 1 score cp 300 nodes 5 pv e1e2\n\
            info depth 1 multipv 2 score cp -400 nodes 5 pv d1d5 e6d5\n\
            info depth 1 multipv 3 score cp -400 nodes 5 pv d1d5\n\
            bestmove e1e2\n\
            info depth 1 multipv 1 score mate 9 nodes 5 pv e1f2\n\
            info depth 1 multipv 2 score cp 250 nodes 5 pv d1a1\n\
            bestmove e1f2\n";
        let records = read_answers(answers.as_bytes(), &questions).unwrap();
        let found: Vec<_> = records.iter().map(|record| (record.score(), record.is_sibling())).collect();
        assert_eq!(found, [(-306, false), (-395, true), (-256, false)]);
        let error = read_answers("bestmove e1e2\n".as_bytes(), &questions).unwrap_err();
        assert_eq!(error.to_string(), "the engine answered 1 of 2 searches");
    }
}
