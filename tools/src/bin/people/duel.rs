//! Matches between ratings or styles, with each side's way of playing.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use chess::pgn::Record;
use chess::{Army, Game, Position, Side, Strength, Style};
use indicatif::ProgressIterator;

use crate::play::{play_out, points};
use crate::statistics::Mean;

/// The plies over which a way of playing is measured.
const MIDDLE_GAME: std::ops::Range<usize> = 10..70;

#[derive(clap::Args)]
pub struct Arguments {
    /// The first player's rating, or 0 for full strength within the default budget
    rating: u32,
    /// The second's
    opponent: u32,
    /// The first player's style
    #[arg(long, default_value = "balanced")]
    style: Style,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Play the nine Sanki pairings in turn
    #[arg(long)]
    sanki: bool,
    /// Resign and agree draws as advised
    #[arg(long)]
    manners: bool,
    /// A file to write the games to
    #[arg(long)]
    pgn: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (mut score, mut plies, mut ways) = (Mean::default(), Mean::default(), Ways::default());
    let mut pgn = arguments.pgn.map(File::create).transpose()?;
    for number in (0..arguments.games as usize).progress() {
        let (side, [white, black]) = (Side::ALL[number % 2], [2, 6].map(|period| Army::ALL[number / period % 3]));
        let mut game = Game::new(if arguments.sanki { Position::start_sanki(white, black) } else { Position::start() });
        let mut players = [Strength::rated(arguments.opponent).with_seed(2 * number as u64); 2];
        players[side as usize] =
            Strength::rated(arguments.rating).with_style(arguments.style).with_seed(2 * number as u64 + 1);
        play_out(&mut game, players, arguments.manners)?;
        score.add(points(&game, side));
        plies.add(game.ply() as f64);
        ways.add(&game, side);
        if let Some(file) = &mut pgn {
            file.write_all(&Record::from_game(&game)?.to_text()?)?;
        }
    }
    let ways = [ways.checks, ways.invasions, ways.captures, ways.retreats, ways.retakes].map(Mean::percent);
    let (rating, style, opponent) = (arguments.rating, arguments.style.name(), arguments.opponent);
    print!("{rating} {style} against {opponent}: {} in {:.0} plies; ", score.percent(), plies.value());
    let [checks, invasions, captures, retreats, retakes] = ways;
    println!("checks {checks}, near the king {invasions}, captures {captures}, retreats {retreats}, retakes {retakes}");
    Ok(())
}

/// Shares of the first player's moves.
#[derive(Default)]
struct Ways {
    checks: Mean,
    /// To within two squares of the enemy's royal.
    invasions: Mean,
    /// Other than recaptures.
    captures: Mean,
    retreats: Mean,
    /// Of the times that it can take a piece that has just taken one of its officers.
    retakes: Mean,
}

impl Ways {
    fn add(&mut self, game: &Game, side: Side) {
        for ply in MIDDLE_GAME.take_while(|&ply| ply < game.ply()).filter(|ply| ply % 2 == side as usize) {
            let [earlier, before, after] = [ply - 1, ply, ply + 1].map(|ply| &game.positions()[ply]);
            let (mv, last, royal) = (game.moves()[ply], game.moves()[ply - 1].to(), before.king_square(!side));
            self.checks.add(after.is_check());
            self.invasions.add(mv.to().file().abs_diff(royal.file()).max(mv.to().rank().abs_diff(royal.rank())) <= 2);
            self.captures.add(before.occupied_by(!side).contains(mv.to()) && mv.to() != last);
            self.retreats.add(mv.to().rank() != mv.from().rank() && (mv.to() < mv.from()) == (side == Side::White));
            let lost = -before.material_balance() - earlier.material_balance();
            if lost >= 300 && before.legal_moves().iter().any(|mv| mv.to() == last) {
                self.retakes.add(mv.to() == last);
            }
        }
    }
}
