//! Games between two opponents.

use anyhow::Result;
use chess::bot::people::advise;
use chess::{Clock, Game, Limits, Outcome, Side, Strength, choose};

/// Plays a game to its end. With manners the players resign, agree draws and use any clock as advised. A draw that can
/// be claimed is.
pub fn play_out(game: &mut Game, players: [Strength; 2], with_manners: bool) -> Result<()> {
    while game.outcome().is_none() {
        let side = game.position().side_to_move();
        let (own, other) = (&players[side as usize], &players[!side as usize]);
        let clock = game.clock(side, 0).map(|it| Clock {
            remaining_ms: it.remaining_ms,
            increment_ms: it.increment_ms,
            moves_to_go: it.moves_to_go,
        });
        let manners = with_manners.then(|| advise(game, side, own, clock)).transpose()?;
        if manners.is_some_and(|manners| manners.resigns) {
            return Ok(game.resign(side)?);
        }
        let mv = choose(game, own, &clock.map_or(Limits::default(), |clock| Limits::default().with_clock(clock)))?.mv;
        match manners.filter(|_| clock.is_some()) {
            Some(manners) => _ = game.play_timed(mv, manners.think_ms)?,
            None => game.play(mv)?,
        }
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
