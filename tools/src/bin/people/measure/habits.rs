//! What people and the opponents of their ratings do in the same positions.

use anyhow::Result;
use chess::bot::people::predict_moves;
use chess::{Game, Limits, Move, PieceKind, Position, Strength, choose};

use super::{BANDS, Judge, each_move, is_in};
use crate::statistics::Mean;
use libchess_tools::rated_games::RatedGame;

const TWO_PAWNS: i32 = 200;
/// A move is rare if the model gives it a smaller chance.
const RARE_PPM: u32 = 5_000;

/// For people, then for the opponents.
#[derive(Default)]
struct Habits {
    centre_pawn: [Mean; 2],
    retakes: [Mean; 2],
    castles: [Mean; 2],
    loses_two_pawns: [Mean; 2],
    rare: [Mean; 2],
    agreement: Mean,
}

pub fn run(games: &[RatedGame], most: usize, judge: &mut Judge) -> Result<()> {
    println!("| From | Moves | Opens with e4 or d4 | Retakes | Castles | Loses two pawns | Rare | Same move |");
    for band in BANDS {
        let mut habits = Habits::default();
        let members = games.iter().filter(|rated| rated.ratings.iter().any(|&rating| is_in(band, rating)));
        for (rated, seed) in members.take(most).zip(1..) {
            let both = |game: &Game| -> Result<[Move; 2]> {
                let strength = Strength::rated(rated.ratings[game.ply() % 2]).with_seed(seed);
                Ok([game.undone_moves()[0], choose(game, &strength, &Limits::default())?.mv])
            };
            if is_in(band, rated.ratings[0]) {
                let mut game = rated.replay()?;
                game.go_to(0)?;
                count(&mut habits.centre_pawn, both(&game)?, |mv| ["e2e4", "d2d4"].contains(&&*mv.to_string()));
            }
            each_move(rated, |game, ply| match is_in(band, rated.ratings[ply % 2]) {
                true => habits.add(game, rated.ratings[ply % 2], both(game)?, judge),
                false => Ok(()),
            })?;
        }
        let pairs = [habits.centre_pawn, habits.retakes, habits.castles, habits.loses_two_pawns, habits.rare];
        let pairs = pairs.map(|pair| pair.map(Mean::percent).join(" / ")).join(" | ");
        println!("| {band} | {} | {pairs} | {} |", habits.agreement.count, habits.agreement.percent());
    }
    Ok(())
}

fn count(means: &mut [Mean; 2], moves: [Move; 2], holds: impl Fn(Move) -> bool) {
    means.iter_mut().zip(moves).for_each(|(mean, mv)| mean.add(holds(mv)));
}

fn is_castling(position: &Position, mv: Move) -> bool {
    mv.from() == position.king_square(position.side_to_move()) && mv.from().file().abs_diff(mv.to().file()) == 2
}

impl Habits {
    fn add(&mut self, game: &Game, rating: u32, moves: [Move; 2], judge: &mut Judge) -> Result<()> {
        let (position, legal, last) = (game.position(), game.position().legal_moves(), game.ply() - 1);
        let square = game.moves()[last].to();
        let lost_an_officer = game.positions()[last].piece_at(square).is_some_and(|it| it.kind != PieceKind::Pawn);
        if lost_an_officer && legal.iter().any(|mv| mv.to() == square) {
            count(&mut self.retakes, moves, |mv| mv.to() == square);
        }
        if legal.iter().any(|&mv| is_castling(position, mv)) {
            count(&mut self.castles, moves, |mv| is_castling(position, mv));
        }
        for (mean, mv) in self.loses_two_pawns.iter_mut().zip(moves) {
            mean.add(judge.loss(position, mv)? >= TWO_PAWNS);
        }
        let predictions = predict_moves(game, rating)?;
        count(&mut self.rare, moves, |mv| predictions.iter().any(|it| it.mv == mv && it.ppm < RARE_PPM));
        self.agreement.add(moves[0] == moves[1]);
        Ok(())
    }
}
