//! How often people and the opponents take what is offered: a mate in one, or a queen for nothing.

use anyhow::Result;
use chess::bot::people::predict_moves;
use chess::{Game, Limits, Move, PieceKind, choose};

use super::SKIPPED_PLIES;
use crate::statistics::Mean;
use libchess_tools::rated_games::RatedGame;

/// The lowest rating of each band.
const BOUNDS: [u32; 4] = [0, 1100, 1500, 1900];

type Gift = fn(&Game, Move) -> bool;
const GIFTS: [(&str, Gift); 2] = [("A mate in one", mates), ("A free queen", wins_a_queen)];

fn mates(game: &Game, mv: Move) -> bool {
    game.position().play(mv).is_ok_and(|after| after.is_checkmate())
}

/// Whether a move takes a queen that is not guarded, and is no part of an exchange.
fn wins_a_queen(game: &Game, mv: Move) -> bool {
    let position = game.position();
    position.piece_at(mv.to()).is_some_and(|piece| piece.kind == PieceKind::Queen)
        && game.positions()[game.ply() - 1].material_balance() == -position.material_balance()
        && position.play(mv).is_ok_and(|after| after.legal_moves().iter().all(|reply| reply.to() != mv.to()))
}

#[derive(Clone, Copy, Default)]
struct Cell {
    rating: Mean,
    /// By people, by the opponents, and by the model's chances.
    taken: [Mean; 3],
}

pub fn run(games: &[RatedGame], most: usize) -> Result<()> {
    println!("| Gift | Moves | From | Mean rating | Offered | Taken by people / opponents / the model |");
    for (name, is_gift) in GIFTS {
        for (moves, plies) in [("1 to 5", 0..SKIPPED_PLIES), ("6 on", SKIPPED_PLIES..usize::MAX)] {
            let mut cells = [Cell::default(); BOUNDS.len()];
            for (rated, seed) in games.iter().zip(1..) {
                let bands = rated.ratings.map(|rating| BOUNDS.partition_point(|&bound| bound <= rating) - 1);
                let is_wanted = bands.map(|band| cells[band].rating.count < most);
                if is_wanted == [false; 2] {
                    continue;
                }
                let mut game = rated.replay_first(plies.end)?;
                for ply in (plies.start..game.ply()).filter(|&ply| is_wanted[ply % 2]) {
                    game.go_to(ply)?;
                    let is_taken = |mv| is_gift(&game, mv);
                    let is_offered = game.position().legal_moves().iter().any(|&mv| is_taken(mv));
                    if !is_offered || rated.had_to_go_on(ply) || rated.is_hurried(ply) {
                        continue;
                    }
                    let (cell, opponent) = (&mut cells[bands[ply % 2]], rated.opponent(ply, seed));
                    let predictions = predict_moves(&game, opponent.rating)?;
                    let ppm: u32 = predictions.iter().filter(|it| is_taken(it.mv)).map(|it| it.ppm).sum();
                    cell.rating.add(opponent.rating);
                    cell.taken[0].add(is_taken(game.undone_moves()[0]));
                    cell.taken[1].add(is_taken(choose(&game, &opponent, &Limits::default())?.mv));
                    cell.taken[2].add(f64::from(ppm) / 1e6);
                }
            }
            for (from, Cell { rating, taken }) in BOUNDS.into_iter().zip(cells).filter(|it| it.1.rating.count > 0) {
                let taken = taken.map(Mean::percent).join(" / ");
                println!("| {name} | {moves} | {from} | {:.0} | {} | {taken} |", rating.value(), rating.count);
            }
        }
    }
    Ok(())
}
