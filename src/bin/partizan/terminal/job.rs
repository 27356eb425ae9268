//! One computation, and the thread that shows its progress and guards its memory.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, HumanCount, ProgressBar};
use partizan::{Budget, Error, ErrorKind, Result};

use super::interrupt;

const INTERVAL: Duration = Duration::from_millis(20);

/// Work that ends sooner shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// What a thread takes up outside any budget, with room to spare: the program itself for the first,
/// and for each its caches and its share of the allocator.
const THREAD_MEMORY: usize = 16 << 20;

pub struct Job {
    budget: Budget,
    cancel: Arc<AtomicBool>,
    /// `None` unless standard error is a terminal.
    positions: Option<Arc<AtomicU64>>,
    start: Instant,
    threads: usize,
}

impl Job {
    pub(super) fn new(budget: Budget, threads: usize) -> Job {
        let cancel = interrupt::begin();
        let mut budget = budget.with_cancel(Arc::clone(&cancel));
        let positions = io::stderr().is_terminal().then(Arc::<AtomicU64>::default);
        if let Some(positions) = positions.clone() {
            budget =
                budget.with_progress(move |progress| positions.store(progress.positions, Relaxed));
        }
        Job {
            budget,
            cancel,
            positions,
            start: Instant::now(),
            threads,
        }
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Does work that prints nothing, and meanwhile shows its progress on a terminal.
    pub fn watch<T>(&self, work: impl FnOnce(&Budget) -> Result<T>) -> Result<T> {
        if self.positions.is_none() && self.budget.memory().is_none() {
            return work(&self.budget);
        }
        let (result, is_over_limit) = thread::scope(|scope| {
            let (working, done) = mpsc::channel::<()>();
            let watcher = thread::Builder::new().spawn_scoped(scope, move || self.monitor(&done));
            let result = work(&self.budget);
            drop(working);
            (
                result,
                watcher.is_ok_and(|watcher| watcher.join().unwrap_or(false)),
            )
        });
        if !is_over_limit {
            return result;
        }
        self.cancel.store(false, Relaxed);
        let mebibytes = self.budget.memory().unwrap_or(0) as f64 / f64::from(1 << 20);
        let message = format!("the memory limit of {mebibytes:.1} MiB ran out");
        result.map_err(|_| Error::new(ErrorKind::OutOfMemory, message))
    }

    /// Waits for the work to end, and is true if it had to cancel it for want of memory.
    ///
    /// A budget counts tables and values. Stacks and scratch space show only in the process's size.
    fn monitor(&self, done: &mpsc::Receiver<()>) -> bool {
        let (mut spinner, mut next_draw) = (None, PROGRESS_DELAY);
        let (mut ceiling, mut is_over_limit) = (None, false);
        while !is_over_limit && done.recv_timeout(INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout)
        {
            let memory = resident_memory().unwrap_or_else(partizan::store_size);
            if let Some(limit) = self.budget.memory() {
                // Tables overshoot while they grow, and what earlier work freed may still be resident.
                let most = limit
                    .saturating_add(limit / 2)
                    .max(memory)
                    .saturating_add(self.threads * THREAD_MEMORY);
                is_over_limit = memory > *ceiling.get_or_insert(most);
            }
            let elapsed = self.start.elapsed();
            if let Some(positions) = self.positions.as_ref().filter(|_| elapsed >= next_draw) {
                next_draw = elapsed + PROGRESS_INTERVAL;
                let (seconds, positions) = (elapsed.as_secs(), HumanCount(positions.load(Relaxed)));
                let memory = HumanBytes(memory as u64);
                let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
                spinner.set_message(format!(
                    "{seconds} s, {positions} positions, {memory} (Ctrl-C stops it)"
                ));
                spinner.tick();
            }
        }
        if let Some(spinner) = spinner {
            spinner.finish_and_clear();
        }
        self.cancel.fetch_or(is_over_limit, Relaxed);
        is_over_limit
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        interrupt::end();
    }
}

/// The bytes that the process holds, where the system tells as Linux does.
fn resident_memory() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let field = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?;
    let kibibytes: usize = field.split_whitespace().next()?.parse().ok()?;
    kibibytes.checked_mul(1024)
}
