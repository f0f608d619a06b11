//! How surely people and the opponents finish a won ending.

use anyhow::Result;
use chess::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use chess::{Game, Position, Side, Status};

use crate::play::{play_out, points};
use crate::statistics::Mean;
use libchess_tools::rated_games::RatedGame;

/// The lowest rating of each band.
const BOUNDS: [u32; 4] = [0, 1100, 1500, 1900];
/// A shorter game hardly ever comes to such an ending.
const LEAST_PLIES: usize = 70;

type Ending = fn(&Position) -> bool;
const ENDINGS: [(&str, Ending); 5] = [
    ("A rook ahead of pawns", |it| {
        men(it, !it.side_to_move()).all(|kind| kind == Pawn) && it.material_balance() >= 500
    }),
    ("Queen", |it| has_only(it, &[Queen])),
    ("Rook", |it| has_only(it, &[Rook])),
    ("Two bishops", |it| has_only(it, &[Bishop, Bishop])),
    ("Bishop and knight", |it| has_only(it, &[Bishop, Knight]) || has_only(it, &[Knight, Bishop])),
];

/// A side's pieces, but for its king.
fn men(position: &Position, side: Side) -> impl Iterator<Item = PieceKind> {
    let pieces = position.occupied_by(side).into_iter().filter_map(|at| position.piece_at(at));
    pieces.map(|piece| piece.kind).filter(|&kind| kind != King)
}

/// Whether the mover has just these pieces against a bare king.
fn has_only(position: &Position, kinds: &[PieceKind]) -> bool {
    let side = position.side_to_move();
    men(position, !side).next().is_none() && men(position, side).eq(kinds.iter().copied())
}

/// The people's games of one ending and band, each with the ply at which the ending began.
type Found<'a> = Vec<(&'a RatedGame, usize)>;

fn find(games: &[RatedGame], most: usize) -> Result<[[Found<'_>; BOUNDS.len()]; ENDINGS.len()]> {
    let mut found: [[Found<'_>; BOUNDS.len()]; ENDINGS.len()] = Default::default();
    // A resignation would say nothing about the winner's skill.
    let was_played_out = |rated: &&RatedGame| !rated.ended_on_time && (rated.ends_in_mate() || rated.result == 1);
    for rated in games.iter().filter(was_played_out).filter(|rated| rated.plies() >= LEAST_PLIES) {
        let mut game = rated.replay()?;
        // Nor would a draw that was agreed, or that came of a fallen flag.
        if game.outcome().is_none() && game.claim_draw().is_err() {
            continue;
        }
        for ((_, is_ending), bands) in ENDINGS.iter().zip(&mut found) {
            let Some(ply) = game.positions()[..game.ply()].iter().position(is_ending) else { continue };
            let band = &mut bands[BOUNDS.partition_point(|&bound| bound <= rated.ratings[ply % 2]) - 1];
            if !rated.is_hurried(ply) && band.len() < most {
                band.push((rated, ply));
            }
        }
    }
    Ok(found)
}

pub fn run(games: &[RatedGame], most: usize) -> Result<()> {
    /// The opponents play a rare ending from each start several times, to make up this many games.
    const LEAST_GAMES: usize = 40;
    println!("| Ending | From | Mean rating | People's games | Won | Stalemates | Plies to mate |");
    for ((name, _), bands) in ENDINGS.iter().zip(find(games, most)?) {
        for (from, found) in BOUNDS.into_iter().zip(bands).filter(|(_, found)| !found.is_empty()) {
            let (mut rating, [mut won, mut stalemates, mut plies]) = (Mean::default(), [[Mean::default(); 2]; 3]);
            for (number, &(rated, ply)) in found.iter().cycle().take(found.len().max(LEAST_GAMES)).enumerate() {
                let theirs = rated.replay()?;
                let (mut ours, side) = (Game::new(theirs.positions()[ply]), Side::ALL[ply % 2]);
                play_out(&mut ours, [0, 1].map(|ply| rated.opponent(ply, number as u64)), false)?;
                let both = [(1, &ours, 0), (0, &theirs, ply)];
                for (who, game, start) in both.into_iter().filter(|&(who, ..)| who == 1 || number < found.len()) {
                    won[who].add(points(game, side) == 1.0);
                    stalemates[who].add(game.status() == Status::Stalemate);
                    if points(game, side) == 1.0 {
                        plies[who].add((game.ply() - start) as f64);
                    }
                }
                rating.add(rated.ratings[ply % 2]);
            }
            let [won, stalemates] = [won, stalemates].map(|pair| pair.map(Mean::percent).join(" / "));
            let plies = plies.map(|mean| format!("{:.0}", mean.value())).join(" / ");
            println!("| {name} | {from} | {:.0} | {} | {won} | {stalemates} | {plies} |", rating.value(), found.len());
        }
    }
    Ok(())
}
