//! Games between two opponents.

use anyhow::Result;
use chess::bot::people::advise;
use chess::{Game, Limits, Outcome, Side, Strength, choose};

/// Plays a game to its end. With manners the players resign and agree draws as advised. A draw that can be claimed is.
pub fn play_out(game: &mut Game, players: [Strength; 2], with_manners: bool) -> Result<()> {
    while game.outcome().is_none() {
        let side = game.position().side_to_move();
        let (own, other) = (&players[side as usize], &players[!side as usize]);
        let manners = with_manners.then(|| advise(game, side, own, None)).transpose()?;
        if manners.is_some_and(|manners| manners.resigns) {
            return Ok(game.resign(side)?);
        }
        game.play(choose(game, own, &Limits::default())?.mv)?;
        if game.claim_draw().is_err()
            && manners.is_some_and(|manners| manners.offers_draw)
            && advise(game, !side, other, None)?.accepts_draw
        {
            game.agree_draw()?;
        }
    }
    Ok(())
}

/// A side's share of the point in a finished game.
pub fn points(game: &Game, side: Side) -> f64 {
    match game.outcome() {
        Some(Outcome::Win(winner)) => f64::from(winner == side),
        _ => 0.5,
    }
}
