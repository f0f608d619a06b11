//! Has Stockfish 17.1 score positions.
//!
//! One search of depth 1 with several lines labels the end of each line, which is many times cheaper than a search
//! for each position.

use std::io::BufRead;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use chess::{Move, Position};
use libchess_tools::labelled::Record;
use libchess_tools::uci::{Info, Reply, Request, Score, run_batch};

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
    let options = [("Hash", 1), ("MultiPV", LINES)];
    let mut requests = Vec::from(options.map(|(name, value)| Request::SetOption { name, value: value.to_string() }));
    for (index, Question { position, moves }) in questions.iter().enumerate() {
        if index % QUESTIONS_PER_MEMORY == 0 {
            requests.push(Request::NewGame);
        }
        let limits = moves.iter().fold(String::from("depth 1 searchmoves"), |limits, mv| format!("{limits} {mv}"));
        requests.push(Request::Search { fen: position.to_fen()?, moves: &[], limits });
    }
    read_answers(run_batch(&mut Command::new(program), requests)?, &questions)
}

fn read_answers(answers: impl BufRead, questions: &[Question]) -> Result<Vec<Record>> {
    let (mut records, mut answered, mut family) = (Vec::new(), 0, 0);
    for text in answers.lines() {
        match (Reply::parse(&text?), questions.get(answered)) {
            (Some(Reply::BestMove(_)), _) => (answered, family) = (answered + 1, records.len()),
            (Some(Reply::Info(info)), Some(asked)) => {
                let Some(mut record) = end_of_line(&asked.position, &info) else { continue };
                if records.len() > family {
                    record.mark_as_sibling();
                }
                records.push(record);
            }
            _ => {}
        }
    }
    ensure!(answered == questions.len(), "the engine answered {answered} of {} searches", questions.len());
    Ok(records)
}

/// The position at the end of a line of `info`, if it is quiet and no mate is in sight.
fn end_of_line(start: &Position, info: &Info<'_>) -> Option<Record> {
    let (Score::Centipawns(score), [_, ..]) = (info.score?, &info.pv[..]) else { return None };
    let end = info.pv.iter().try_fold(*start, |position, text| position.play(text.parse().ok()?).ok())?;
    let score = score + pessimism(&end);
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
