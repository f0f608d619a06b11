//! The `fit` command.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chess::Army;
use chess::internals::Role;
use chess::internals::classical::parameters::*;
use libchess_tools::workers;

use crate::data::Data;
use crate::values::Values;
use crate::{solve, source, start};

const STEPS: u64 = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for chess.rs, ogi.rs and xiongqi.rs
    #[arg(long, value_name = "FOLDER", default_value = "src/eval/classical/values")]
    output: PathBuf,
    /// Files of chess positions with scores, from `network label`
    #[arg(long, num_args = 1.., value_name = "FILE")]
    labels: Vec<PathBuf>,
    /// The most positions to take from each of those files
    #[arg(long, value_name = "COUNT", default_value_t = 400_000)]
    labels_per_file: u64,
    /// Files of games, from `tune play`
    #[arg(long, num_args = 1.., value_name = "FILE")]
    games: Vec<PathBuf>,
    /// The share of a game's result in the target, from 0 to 1. The rest is the search's score
    #[arg(long, value_name = "SHARE", default_value_t = 0.3)]
    result_share: f64,
    /// How much a position from a game counts against the start values
    #[arg(long, value_name = "WEIGHT", default_value_t = 4.0)]
    game_weight: f64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    ensure!((0.0..=1.0).contains(&arguments.result_share), "--result-share is from 0 to 1");
    ensure!((0.0..=1e6).contains(&arguments.game_weight), "--game-weight is from 0 to 1,000,000");
    ensure!(arguments.output.is_dir(), "{} is not a folder", arguments.output.display());
    let mut data = Data::default();
    for path in &arguments.labels {
        data.add_labels(path, arguments.labels_per_file).with_context(|| format!("cannot read {}", path.display()))?;
    }
    if !arguments.games.is_empty() {
        data.add_games(&arguments.games, arguments.result_share, arguments.game_weight)?;
    }

    let start = Values::from_fn(start::value);
    let mut values = start.clone();
    let progress = workers::progress_bar(STEPS)?;
    for _ in progress.wrap_iter(0..STEPS) {
        solve::step(&data.training, &start, &mut values);
    }
    progress.finish_and_clear();
    print_errors(&data, &start, &values);

    for army in Army::ALL {
        let text = source::render(army, |armies, group, index| shipped_value(&values, armies, group, index))?;
        let path = arguments.output.join(army.name()).with_extension("rs");
        std::fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn shipped_value(fitted: &Values, armies: [Army; 2], group: Group, index: usize) -> [i32; 2] {
    let only_ogi = match group {
        HELD | FIRST_HELD | FU_FILES | DROP_CHECK | DROP_PRESSURE | TOKIN_PSQT => true,
        PIECE => index == Role::Tokin as usize,
        ZONE_ATTACK => index == group.len - 1,
        _ => false,
    };
    if only_ogi && armies[0] != Army::Ogi {
        [0, 0]
    } else if group == TEMPO {
        // In the fit it soaks up the mover's tactical chances. A search finds those by itself, and with so large a
        // tempo it would rather stand still than win a pawn.
        start::value(armies, group, index)
    } else {
        fitted.rounded(armies, group, index)
    }
}

fn print_errors(data: &Data, start: &Values, fitted: &Values) {
    println!("Root mean squared error on the held-out positions, in points");
    println!("{:18}{:>10}{:>9}{:>9}", "Armies", "Positions", "Start", "Fitted");
    for (armies, meeting) in &data.held_out.0 {
        let [start, fitted] = [start, fitted].map(|values| meeting.error(values));
        println!("{:18}{:10}{start:9.4}{fitted:9.4}", armies.join(", "), meeting.samples.len());
    }
}
