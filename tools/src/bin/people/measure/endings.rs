//! How surely people and the opponents finish an ending in which the other side has no officer, and is a rook behind.

use anyhow::Result;
use chess::{Game, PieceKind, Position, Strength};

use super::{BANDS, is_in};
use crate::play::{play_out, points};
use crate::statistics::Mean;
use libchess_tools::rated_games::RatedGame;

fn is_won(position: &Position) -> bool {
    let enemies = position.occupied_by(!position.side_to_move()).into_iter().filter_map(|at| position.piece_at(at));
    enemies.filter(|piece| piece.kind != PieceKind::Pawn).count() == 1 && position.material_balance() >= 500
}

pub fn run(games: &[RatedGame], most: usize) -> Result<()> {
    println!("| From | Endings | Won | Plies to mate |");
    for band in BANDS {
        let (mut won, mut plies) = ([Mean::default(); 2], [Mean::default(); 2]);
        for (rated, seed) in games.iter().filter(|rated| !rated.ended_on_time).zip(1..) {
            let theirs = rated.replay()?;
            let Some(ply) = theirs.positions().iter().position(is_won) else { continue };
            let (mut ours, side) = (Game::new(theirs.positions()[ply]), theirs.positions()[ply].side_to_move());
            // A resignation there would say nothing about the winner's skill.
            let was_played_out = theirs.position().is_checkmate() || rated.result == 1;
            if !is_in(band, rated.ratings[ply % 2]) || rated.is_hurried(ply) || !was_played_out || won[0].count == most
            {
                continue;
            }
            play_out(&mut ours, rated.ratings.map(|rating| Strength::rated(rating.min(3000)).with_seed(seed)), false)?;
            won[0].add(rated.result == [2, 0][ply % 2]);
            won[1].add(points(&ours, side) == 1.0);
            for (mean, (game, start)) in plies.iter_mut().zip([(&theirs, ply), (&ours, 0)]) {
                if game.position().is_checkmate() {
                    mean.add((game.ply() - start) as f64);
                }
            }
        }
        let lengths = plies.map(|mean| format!("{:.0}", mean.value())).join(" / ");
        println!("| {band} | {} | {} | {lengths} |", won[0].count, won.map(Mean::percent).join(" / "));
    }
    Ok(())
}
