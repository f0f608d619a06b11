//! Spreads a job over threads, and shows its progress.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

/// Does each of `tasks` on some thread, and hands the results to `collect` as they come.
///
/// Each thread keeps a state of its own. After an error or a break, only the tasks already begun are finished.
pub fn run<State: Default, Done: Send>(
    tasks: &[u64],
    threads: NonZeroUsize,
    work: impl Fn(&mut State, u64) -> Result<Done> + Sync,
    mut collect: impl FnMut(Done) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        for sender in vec![sender; threads.get().min(tasks.len()).max(1)] {
            let (next, work) = (&next, &work);
            scope.spawn(move || {
                let mut state = State::default();
                while let Some(&task) = tasks.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let done = work(&mut state, task);
                    let failed = done.is_err();
                    if sender.send(done).is_err() || failed {
                        break;
                    }
                }
            });
        }
        let mut outcome = Ok(());
        for done in receiver {
            let flow = done.and_then(&mut collect);
            if !matches!(flow, Ok(ControlFlow::Continue(()))) {
                next.store(tasks.len(), Ordering::Relaxed);
            }
            outcome = outcome.and(flow.map(drop));
        }
        outcome
    })
}

/// A line on the terminal that counts up to `total`.
pub fn progress_bar(total: u64) -> Result<ProgressBar> {
    Ok(ProgressBar::new(total).with_style(ProgressStyle::with_template("{bar:20} {pos}/{len}, {eta} left  {msg}")?))
}
