//! Turns labelled chess positions and self-play games into samples.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chess::internals::classical::parameters::{Group, HANGING, THREAT};
use chess::internals::classical::{self, Tally};
use chess::{Piece, PieceKind, Position, Setup, Side, Square};
use libchess_tools::labelled::Record;
use libchess_tools::self_play::{self, Scored, expected_points, fitted_scale};

use crate::model::{Samples, Target};

/// One in this many games and labelled positions is kept out of the fit, to judge it.
const HELD_OUT: usize = 10;
/// The [`Target::scale`] for labels. It is wide, so that a lead of a piece still says something of the piece's worth.
const LABEL_SCALE: f64 = 250.0;
/// Stockfish prints less than 100 for a pawn. This brings its scores to the scale of the start values.
const LABEL_STRETCH: f64 = 1.25;
/// The [`Target::weight`] of a label.
const LABEL_WEIGHT: f64 = 30.0;

#[derive(Default)]
pub struct Data {
    pub training: Samples,
    pub held_out: Samples,
}

impl Data {
    fn part(&mut self, index: usize) -> &mut Samples {
        if index % HELD_OUT == HELD_OUT - 1 { &mut self.held_out } else { &mut self.training }
    }

    /// Adds at most `wanted` records, spread evenly over the file, since neighbours come from one game.
    pub fn add_labels(&mut self, path: &Path, wanted: u64) -> Result<()> {
        let file = File::open(path)?;
        let stored = file.metadata()?.len() / size_of::<Record>() as u64;
        let stride = (stored / wanted.max(1)).max(1);
        let mut reader = BufReader::new(file);
        let mut record = Record([0; 32]);
        for index in 0..stored.min(wanted) {
            reader.read_exact(&mut record.0)?;
            reader.seek_relative((stride as i64 - 1) * size_of::<Record>() as i64)?;
            let position = record.position().with_context(|| format!("in record {}", index * stride))?;
            if can_win_material(&position) {
                continue;
            }
            let points = expected_points(f64::from(record.scaled_score()) * LABEL_STRETCH, LABEL_SCALE);
            let target = Target { points, scale: LABEL_SCALE, weight: LABEL_WEIGHT };
            // Runs of records go together, so that few games lie on both sides.
            self.part(index as usize / 100).add(&with_likely_castling(&position)?, target);
        }
        Ok(())
    }

    /// Adds the games' quiet positions, with a blend of the result and the score as the target.
    pub fn add_games(&mut self, paths: &[PathBuf], result_share: f64, weight: f64) -> Result<()> {
        let mut games = Vec::new();
        for path in paths {
            for game in self_play::read(path)? {
                games.push(game.quiet_positions().with_context(|| path.display().to_string())?);
            }
        }
        let scale = fitted_scale(&games);
        for (index, game) in games.iter().enumerate() {
            for &Scored { position, score, result } in game {
                let by_score = expected_points(score.into(), scale);
                let points = by_score + result_share * (f64::from(result) - by_score);
                self.part(index).add(&position, Target { points, scale, weight });
            }
        }
        println!("{} games, in which {scale} centipawns multiply the odds by e", games.len());
        Ok(())
    }
}

/// Whether the mover attacks an officer that is undefended or worth more than its attacker. A search would play on.
fn can_win_material(position: &Position) -> bool {
    struct Threatens(bool);
    impl Tally for Threatens {
        fn add(&mut self, group: Group, index: usize, count: i32) {
            self.0 |= count > 0
                && [THREAT.slot(0), THREAT.slot(1), THREAT.slot(2), HANGING.slot(1)].contains(&group.slot(index));
        }
    }
    let (mut white, mut black) = (Threatens(false), Threatens(false));
    classical::trace(position, &mut white, &mut black);
    [white.0, black.0][position.side_to_move()]
}

/// A record keeps no castling rights. A king and a rook at home nearly always have one.
fn with_likely_castling(position: &Position) -> chess::Result<Position> {
    let mut setup = Setup::from(position);
    for side in Side::ALL {
        let is_at_home = position.king_square(side) == Square::E1.relative_to(side);
        for corner in [Square::A1.relative_to(side), Square::H1.relative_to(side)] {
            if is_at_home && position.piece_at(corner) == Some(Piece::new(side, PieceKind::Rook)) {
                setup.castling_rooks |= corner.into();
            }
        }
    }
    setup.build()
}
