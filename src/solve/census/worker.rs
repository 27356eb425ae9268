//! A batch of positions, solved by one thread or by several.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::{Census, Filter};
use crate::search::{PartStack, SplitMode};
use crate::solve::ValueSolver;
use crate::sort::sort_by;
use crate::theory::Thermographs;
use crate::{Budget, Dyadic, Error, ErrorKind, NormalPlay, Result, Value, collect, store_size};

/// A thread whose last claim took less than this claims twice as many positions next.
const QUICK_CLAIM: Duration = Duration::from_micros(100);
const MAX_CLAIM: usize = 128;

/// What one thread has learnt.
#[derive(Default)]
pub(super) struct Worker {
    solver: ValueSolver,
    thermographs: Thermographs,
}

/// A position that passed the filters.
pub(super) struct Finding {
    /// Its place in the batch.
    pub(super) at: usize,
    pub(super) value: Value,
    pub(super) temperature: Dyadic,
}

/// What came of the first `solved` positions of a batch.
pub(super) struct Report {
    pub(super) solved: usize,
    pub(super) findings: Vec<Finding>,
    /// Why the next position could not be solved.
    pub(super) failure: Option<Error>,
}

/// Pushes the parts of the position at an index. With it, a batch is compiled once for all rulesets.
type Split<'a> = dyn Fn(usize, &mut PartStack) + Sync + 'a;

/// Threads claim positions from the front, and finish those they have claimed.
struct Batch<'a> {
    len: usize,
    split: &'a Split<'a>,
    filter: &'a Filter,
    budget: &'a Budget,
    threads: usize,
    deadline: Instant,
    claimed: AtomicUsize,
    failed: AtomicBool,
}

impl Census {
    /// Solves positions from the front, at least one, and starts no more after `deadline`.
    pub(super) fn solve<G: NormalPlay>(
        &mut self,
        positions: &[(u64, G)],
        deadline: Instant,
    ) -> Report {
        let split = |at: usize, stack: &mut PartStack| {
            stack.split(&positions[at].1, SplitMode::Components);
        };
        self.solve_batch(positions.len(), &split, deadline)
    }

    fn solve_batch(&mut self, len: usize, split: &Split<'_>, deadline: Instant) -> Report {
        let batch = Batch {
            len,
            split,
            filter: &self.filter,
            budget: &self.budget,
            threads: self.workers.len(),
            deadline,
            claimed: AtomicUsize::new(0),
            failed: AtomicBool::new(false),
        };
        let mut reports = match &mut self.workers[..] {
            #[cfg(feature = "rayon")]
            workers @ [_, _, ..] => {
                use rayon::prelude::*;
                let workers = workers.par_iter_mut().with_max_len(1);
                workers.map(|worker| worker.work(&batch)).collect()
            }
            workers => vec![workers[0].work(&batch)],
        };
        let (solved, failure) = reports
            .iter_mut()
            .filter_map(|report| Some((report.solved, Some(report.failure.take()?))))
            .min_by_key(|&(solved, _)| solved)
            .unwrap_or((batch.claimed.into_inner().min(len), None));
        let mut findings = reports.swap_remove(0).findings;
        findings.extend(reports.into_iter().flat_map(|report| report.findings));
        findings.retain(|finding| finding.at < solved);
        sort_by(&mut findings, |a, b| a.at.cmp(&b.at));
        Report {
            solved,
            findings,
            failure,
        }
    }
}

impl Worker {
    /// This thread's findings. Only if it fails does `solved` mean anything: where it did.
    fn work(&mut self, batch: &Batch<'_>) -> Report {
        let (mut claim, mut findings) = (0..0, Vec::new());
        let mut forgot_at = None;
        let failure = loop {
            match self.work_on(batch, &mut claim, &mut findings) {
                Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                    if forgot_at.replace(claim.start) == Some(claim.start) {
                        // The caller knows the whole limit, and not this thread's share.
                        break batch.budget.check_memory(usize::MAX).err().or(Some(error));
                    }
                    *self = Worker::default();
                    collect();
                }
                result => break result.err(),
            }
        };
        batch.failed.fetch_or(failure.is_some(), Relaxed);
        Report {
            solved: claim.start,
            findings,
            failure,
        }
    }

    /// Finishes `claim` and claims more. After an error, `claim` starts at the position that failed.
    fn work_on(
        &mut self,
        batch: &Batch<'_>,
        claim: &mut Range<usize>,
        findings: &mut Vec<Finding>,
    ) -> Result<()> {
        let mut budget = batch.budget.clone();
        if let Some(limit) = budget.memory() {
            // All threads count the one store of values.
            let store = store_size().min(limit);
            let share = (limit - store) / batch.threads;
            budget = budget.with_memory(store + share.saturating_sub(self.thermographs.size()));
        }
        self.solver.set_budget(budget);
        let mut search = self.solver.search();
        let (mut size, mut start) = (1, Instant::now());
        loop {
            if Range::is_empty(claim) {
                let first = batch.claimed.fetch_add(size, Relaxed);
                if first >= batch.len {
                    return Ok(());
                }
                *claim = first..batch.len.min(first + size);
            }
            batch.budget.check()?;
            for at in claim.clone() {
                let value = search.sum_of(&|stack| (batch.split)(at, stack))?;
                if batch.filter.admits_value(&value) {
                    let temperature = self.thermographs.temperature(&value, batch.budget)?;
                    if batch.filter.admits_temperature(&temperature) {
                        findings.push(Finding {
                            at,
                            value,
                            temperature,
                        });
                    }
                }
                claim.start += 1;
            }
            let now = Instant::now();
            if now >= batch.deadline || batch.failed.load(Relaxed) {
                return Ok(());
            }
            size = match now - start < QUICK_CLAIM {
                true => MAX_CLAIM.min(2 * size),
                false => size.div_ceil(4),
            };
            start = now;
        }
    }
}
