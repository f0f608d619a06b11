//! A pair of games as PGN.

use anyhow::Result;
use chess::pgn::{NodeId, Record};
use chess::{Outcome, Position, Side};
use libchess_tools::uci::Score;

use crate::record::{MoveRecord, PairRecord, contestant_on};
use crate::settings::Settings;

pub fn write(pair: &PairRecord, settings: &Settings) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    for (game, seat) in pair.games.iter().zip(Side::ALL) {
        let (mut record, mut node) = (Record::new(Position::from_text(&pair.start)?)?, NodeId::ROOT);
        for uci in &pair.opening {
            node = record.add_move(node, uci.parse()?)?;
        }
        for played in &game.moves {
            node = record.add_move(node, played.uci.parse()?)?;
            record.set_comment(node, comment(played))?;
        }
        record.set_tag("Round", format!("{}.{}", pair.index + 1, seat as usize + 1))?;
        for (tag, side) in [("White", Side::White), ("Black", Side::Black)] {
            record.set_tag(tag, settings.contestants[contestant_on(side, seat)].name.replace(char::is_control, " "))?;
        }
        record.set_tag("Termination", game.ending.name())?;
        let outcomes = [Outcome::Win(Side::Black), Outcome::Draw, Outcome::Win(Side::White)];
        record.set_outcome(Some(outcomes[game.half_points(Side::White)]))?;
        text.extend(record.to_text()?);
    }
    Ok(text)
}

/// The score from the mover's side, the depth and the time, as in `+0.31/12 0.084s`.
fn comment(played: &MoveRecord) -> String {
    let score = match played.thought.score {
        Some(Score::Centipawns(score)) => format!("{:+.2}", f64::from(score) / 100.0),
        Some(Score::Mate(moves)) => format!("{}M{}", if moves > 0 { '+' } else { '-' }, moves.unsigned_abs()),
        None => String::new(),
    };
    let depth = played.thought.depth.map(|depth| format!("/{depth} ")).unwrap_or_default();
    format!("{score}{depth}{:.3}s", played.microseconds as f64 / 1e6)
}
