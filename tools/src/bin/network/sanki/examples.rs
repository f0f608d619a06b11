//! What the positions of self-play turned out to be worth.

use anyhow::Result;
use chess::eval::Base;
use chess::internals::sanki_network::knows;
use chess::{Position, Strength};
use libchess_tools::self_play::{PlayedGame, Scored, expected_points, fitted_scale};

pub struct Example {
    pub position: Position,
    /// The sum of the terms.
    pub classical: f32,
    /// The centipawns that multiply the odds by e in its pairing.
    pub scale: f32,
    /// The mover's points.
    pub target: f32,
}

/// The examples of each of one pairing's games.
pub fn of_pairing(games: &[PlayedGame], foresight: f32) -> Result<Vec<Vec<Example>>> {
    let games: Vec<_> = games.iter().map(PlayedGame::quiet_positions).collect::<Result<_>>()?;
    let scale = fitted_scale(&games[..games.len().min(2000)]);
    let mut strength = Strength::default();
    strength.base = Base::Classical;
    let example = |(scored, target): (&Scored, f32)| {
        let classical = chess::bot::evaluate(&scored.position, &strength)? as f32;
        Ok(Example { position: scored.position, classical, scale: scale as f32, target })
    };
    let of_game = |game: &Vec<Scored>| {
        game.iter().zip(targets(game, scale, foresight)).filter(|(one, _)| knows(&one.position)).map(example).collect()
    };
    games.iter().map(of_game).collect()
}

/// Each is its own score, blended with the next target or at last the result. So a short search gives a deep label.
fn targets(game: &[Scored], scale: f64, foresight: f32) -> Vec<f32> {
    let mut targets = vec![0.0; game.len()];
    for (index, here) in game.iter().enumerate().rev() {
        let later = match game.get(index + 1) {
            None => here.result,
            Some(next) if next.position.side_to_move() == here.position.side_to_move() => targets[index + 1],
            Some(_) => 1.0 - targets[index + 1],
        };
        targets[index] = (1.0 - foresight) * expected_points(here.score.into(), scale) as f32 + foresight * later;
    }
    targets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_fades_back_through_the_game_for_each_mover() {
        let white = Scored { position: Position::start(), score: 0, result: 1.0 };
        let black = Scored { position: white.position.pass().unwrap(), score: 0, result: 0.0 };
        assert_eq!(targets(&[white, white, black], 100.0, 0.5), [0.5625, 0.625, 0.25]);
    }
}
