//! Plays a match between two engines, and says which is stronger and how sure that is.

mod contestant;
mod engines;
mod pgn;
mod play;
mod record;
mod referee;
mod report;
mod settings;
mod statistics;

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use clap::Parser;
use libchess_tools::journal::Journal;
use libchess_tools::workers;

use record::PairRecord;
use report::Report;
use settings::{Arguments, Settings};

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let settings = Settings::new(&arguments)?;
    // An engine that cannot start is found before any file is written.
    for contestant in &settings.contestants {
        engines::launch(contestant)?.new_game(&settings.opening(0)?.0, 1)?;
    }
    let folder = &arguments.output;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (mut journal, earlier) = Journal::open::<PairRecord>(&folder.join("pairs.jsonl"), &settings)?;

    let mut report = Report::new(&settings, arguments.sprt);
    let mut games = fs::File::create(folder.join("games.pgn"))?;
    let pairs = arguments.games.div_ceil(2);
    let progress = workers::progress_bar(2 * pairs)?;
    let mut publish = |pair: &PairRecord| -> Result<ControlFlow<()>> {
        report.add(pair)?;
        games.write_all(&pgn::write(pair, &settings)?)?;
        fs::write(folder.join("summary.txt"), report.to_string())?;
        progress.set_message(report.headline());
        progress.inc(2);
        Ok(if report.is_decided() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    };
    let mut flow = ControlFlow::Continue(());
    for pair in &earlier {
        flow = publish(pair)?;
    }
    progress.reset_eta();

    let done: HashSet<u64> = earlier.iter().map(|pair| pair.index).collect();
    let tasks: Vec<u64> = (0..pairs).filter(|index| flow.is_continue() && !done.contains(index)).collect();
    let outcome = workers::run(
        &tasks,
        arguments.concurrency,
        |table: &mut play::Table, index| table.play_pair(&settings, index),
        |pair| journal.append(&pair).and_then(|()| publish(&pair)),
    );
    progress.finish_and_clear();
    print!("{report}");
    outcome
}
