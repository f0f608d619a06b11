//! People's games beside those that the opponents of their ratings play against each other.

use anyhow::Result;
use chess::{Game, Outcome, Position, Strength};

use super::{BANDS, Judge, SKIPPED_PLIES, is_counted, is_in};
use crate::play::play_out;
use crate::statistics::Mean;
use libchess_tools::rated_games::RatedGame;

#[derive(Default)]
struct Figures {
    loss: Mean,
    plies: Mean,
    draws: Mean,
    mates: Mean,
}

impl Figures {
    fn add(&mut self, game: &Game, is_draw: bool, counts: impl Fn(usize) -> bool, judge: &mut Judge) -> Result<()> {
        for (ply, &mv) in game.moves().iter().enumerate().filter(|&(ply, _)| counts(ply)) {
            self.loss.add(judge.loss(&game.positions()[ply], mv)?);
        }
        self.plies.add(game.ply() as f64);
        self.draws.add(is_draw);
        self.mates.add(game.position().is_checkmate());
        Ok(())
    }
}

pub fn run(games: &[RatedGame], most: usize, judge: &mut Judge) -> Result<()> {
    println!("| From | Games | Mean loss | Plies | Draws | Mates |");
    for band in BANDS {
        let (mut people, mut ours) = (Figures::default(), Figures::default());
        // The opponents have no clock, and so never lose on time.
        let is_member = |rated: &&RatedGame| rated.ratings.iter().all(|&it| is_in(band, it)) && !rated.ended_on_time;
        for (rated, number) in games.iter().filter(is_member).take(most).zip(1..) {
            people.add(&rated.replay()?, rated.result == 1, |ply| is_counted(rated, ply), judge)?;
            let mut game = Game::new(Position::start());
            let players = [0, 1].map(|side| Strength::rated(rated.ratings[side]).with_seed(2 * number + side as u64));
            play_out(&mut game, players, true)?;
            ours.add(&game, game.outcome() == Some(Outcome::Draw), |ply| ply >= SKIPPED_PLIES, judge)?;
        }
        let pair = |text: fn(&Figures) -> String| format!("{} / {}", text(&people), text(&ours));
        let columns = [
            pair(|it| format!("{:.1}", it.loss.value())),
            pair(|it| format!("{:.0}", it.plies.value())),
            pair(|it| it.draws.percent()),
            pair(|it| it.mates.percent()),
        ];
        println!("| {band} | {} | {} |", people.plies.count, columns.join(" | "));
    }
    Ok(())
}
