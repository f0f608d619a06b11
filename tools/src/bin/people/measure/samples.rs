//! People's games and as many of the opponents' own, move by move, for `tools/measure/classifier.py` to tell apart.

use anyhow::{Context, Result};
use chess::Game;
use chess::bot::people::features::Observation;
use chess::bot::people::predict_moves;

use crate::play::play_out;
use libchess_tools::rated_games::RatedGame;

/// Prints a row for each move whose time is known. `timing` gives the whole seconds that were left, and that it took.
fn print(label: &str, rated: &RatedGame, mut game: Game, timing: impl Fn(usize) -> Option<(u64, u64)>) -> Result<()> {
    let (plies, is_mate) = (game.ply(), u8::from(game.position().is_checkmate()));
    let (start, _) = rated.control.context("no time control")?;
    for ply in 0..plies {
        let Some((left, seconds)) = timing(ply) else { continue };
        game.go_to(ply)?;
        let (mv, rating, observation) = (game.undone_moves()[0], rated.ratings[ply % 2], Observation::of(&game)?);
        let predictions = predict_moves(&game, rating)?;
        let rank = predictions.iter().position(|it| it.mv == mv).context("an illegal move")?;
        let score = observation.moves.iter().find(|seen| seen.mv == mv).context("an illegal move")?.score;
        let (ppm, top_ppm, best) = (predictions[rank].ppm, predictions[0].ppm, observation.best_score());
        println!(
            "{label},{plies},{is_mate},{ply},{rating},{start},{left},{seconds},{rank},{ppm},{top_ppm},{score},{best}"
        );
    }
    Ok(())
}

pub fn run(games: &[RatedGame], most: usize) -> Result<()> {
    println!("game,is_person,plies,is_mate,ply,rating,start,left,seconds,rank,ppm,top_ppm,score,best_score");
    // The opponents never lose on time, and never give up half of it.
    let is_plain = |rated: &&RatedGame| !rated.ended_on_time && !(0..2).any(|ply| rated.gave_up_half_the_time(ply));
    let games = games.iter().filter(|rated| rated.has_clocks()).filter(is_plain);
    for (rated, number) in games.take(most).zip(1..) {
        let theirs = |ply| rated.thought(ply).map(|(clock, seconds)| (clock.remaining_ms / 1000, seconds.into()));
        print(&format!("{number},1"), rated, rated.replay()?, theirs)?;

        let ((start, increment), mut game) = (rated.control.context("no time control")?, Game::default());
        game.set_time_control(Some(format!("{start}+{increment}").parse()?))?;
        play_out(&mut game, [0, 1].map(|ply| rated.opponent(ply, number)), true)?;
        let (mut replay, mut left) = (game.clone(), Vec::new());
        for ply in 0..game.ply() {
            let mover = game.positions()[ply].side_to_move();
            replay.go_to(ply + 1)?;
            left.push(replay.clock(mover, 0).context("no clock")?.remaining_ms / 1000);
        }
        let ours = |ply: usize| {
            let before = left[ply.checked_sub(2)?];
            Some((before, before + u64::from(increment) - left[ply]))
        };
        print(&format!("{number},0"), rated, game, ours)?;
    }
    Ok(())
}
