use std::ops::Range;

use super::workers::Worker;
use crate::{Budget, Error, ErrorKind, Result};

/// Work between two reports.
const WORK_PER_REPORT: u64 = 1024;

/// Each time this many bytes of a position count as one more unit of work.
const BYTES_PER_WORK: usize = 256;

/// Why a search ended early.
pub(crate) enum Stop {
    /// It has used its quota of work, or another thread has solved a position on its line of play.
    /// What it finished is in the tables.
    Quota,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

impl Stop {
    /// The error of a search that had no quota.
    pub(crate) fn into_error(self) -> Error {
        match self {
            Stop::Failed(error) => error,
            Stop::Quota => unreachable!("the caller that sets a quota handles its end"),
        }
    }
}

pub(crate) type Attempt<T> = Result<T, Stop>;

/// Counts the work and memory of a search, and of those that it calls, against a budget.
///
/// A unit of work is about one option of a small position.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    positions: u64,
    work: u64,
    quota_end: u64,
    next_report: u64,
    /// The bytes outside the tables of the innermost search: the line of play, and what its
    /// callers hold. Whoever adds to it takes the same off again, unless the search stops.
    pub(crate) held: usize,
    /// `None` if the search has one thread.
    worker: Option<Worker<'a>>,
}

impl<'a> Meter<'a> {
    /// A meter that has counted `positions` so far.
    pub(crate) fn new(budget: &'a Budget, positions: u64) -> Meter<'a> {
        Meter {
            budget,
            positions,
            work: 0,
            quota_end: u64::MAX,
            // Many short searches that go on counting still report now and then.
            next_report: WORK_PER_REPORT - positions % WORK_PER_REPORT,
            held: 0,
            worker: None,
        }
    }

    pub(super) fn of_worker(budget: &'a Budget, worker: Worker<'a>) -> Meter<'a> {
        let mut meter = Meter::new(budget, 0);
        meter.worker = Some(worker);
        meter
    }

    pub(crate) fn budget(&self) -> &'a Budget {
        self.budget
    }

    pub(crate) fn positions(&self) -> u64 {
        self.positions
    }

    #[inline]
    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    /// Counts work, and leaves the checks to the next call that makes them.
    #[inline]
    pub(crate) fn add_work(&mut self, work: u64) {
        self.work += work;
    }

    /// Counts work, and says whether a [report](Meter::report) is due.
    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> Attempt<bool> {
        self.work += work;
        if self.work > self.quota_end {
            return Err(Stop::Quota);
        }
        Ok(self.work >= self.next_report)
    }

    /// Counts a position that holds `heap_size` bytes, and says whether a [report](Meter::report)
    /// is due. A large position may be slow to play, so one is due after each.
    #[inline]
    pub(crate) fn examine(&mut self, heap_size: usize) -> Attempt<bool> {
        self.examine_many(1, heap_size)
    }

    /// The same for `count` positions that hold `heap_size` bytes together.
    #[inline]
    pub(crate) fn examine_many(&mut self, count: usize, heap_size: usize) -> Attempt<bool> {
        let is_due = self.spend((count + heap_size / BYTES_PER_WORK) as u64)?;
        self.positions += count as u64;
        Ok(is_due || heap_size > count * BYTES_PER_WORK)
    }

    /// Counts a position for a search that has no quota, and reports if that is due.
    pub(crate) fn poll(&mut self, heap_size: usize, tables: impl FnOnce() -> usize) -> Result<()> {
        match self.examine(heap_size).map_err(Stop::into_error)? {
            true => self.report(tables()).map_err(Stop::into_error),
            false => Ok(()),
        }
    }

    /// Makes a report due at once.
    pub(crate) fn request_report(&mut self) {
        self.next_report = 0;
    }

    /// Reports progress and checks the budget. `tables` is the bytes in use besides those `held`.
    #[cold]
    pub(crate) fn report(&mut self, tables: usize) -> Attempt<()> {
        self.next_report = self.work + WORK_PER_REPORT;
        let Some(worker) = &mut self.worker else {
            return Ok(self.budget.report(self.positions, tables + self.held)?);
        };
        let memory = tables + self.held;
        self.budget.report(worker.total(self.positions), memory)?;
        if worker.is_done() {
            return Err(Error::new(ErrorKind::Cancelled, "another thread has the result").into());
        }
        if worker.is_overtaken() {
            Err(Stop::Quota)
        } else {
            Ok(())
        }
    }

    /// Has the search stop once its work passes `end`, until [`Meter::end_quota`].
    fn start_quota(&mut self, end: u64) -> Place {
        let outer = self.place();
        self.quota_end = end;
        outer
    }

    /// Runs `task` on `search`, whose meter `meter` gives, unless that takes more than `quota` work.
    /// It starts again each time that another thread stops it.
    pub(crate) fn within<S, T>(
        search: &mut S,
        meter: for<'s> fn(&'s mut S) -> &'s mut Meter<'a>,
        quota: u64,
        task: &mut dyn FnMut(&mut S) -> Attempt<T>,
    ) -> Result<Option<T>> {
        let end = meter(search).work.saturating_add(quota);
        loop {
            let outer = meter(search).start_quota(end);
            let result = task(search);
            let meter = meter(search);
            let found = meter.end_quota(outer, result)?;
            // If a position above the task is solved, it is for a caller to start again.
            if found.is_some()
                || meter.work > end
                || meter.worker.as_ref().is_none_or(Worker::is_overtaken)
            {
                return Ok(found);
            }
        }
    }

    /// Puts the outer quota back, and gives the result, or `None` if the quota ran out.
    fn end_quota<T>(&mut self, outer: Place, result: Attempt<T>) -> Result<Option<T>> {
        self.go_back(outer);
        match result {
            Ok(found) => Ok(Some(found)),
            Err(Stop::Quota) => Ok(None),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

/// The work of several threads. With one, these do nothing.
impl Meter<'_> {
    pub(crate) fn threads(&self) -> usize {
        self.worker.as_ref().map_or(1, Worker::count)
    }

    /// The item of `range` that this thread takes at `step`, where all items are needed.
    #[inline]
    pub(crate) fn pick(&self, range: &Range<usize>, step: usize) -> usize {
        let worker = self.worker.as_ref();
        worker.map_or(range.start + step, |worker| worker.pick(range, step))
    }

    /// How many options of the latest position this thread searches before it puts any off. If one
    /// that is put off wins, the work on later ones is wasted, and near the root that is much work.
    #[inline]
    pub(crate) fn options_in_turn(&self) -> usize {
        let depth = self.worker.as_ref().map_or(0, Worker::depth);
        4 - (depth / 4).min(3)
    }

    /// Whether a thread is searching the position with this hash.
    #[inline]
    pub(crate) fn is_busy(&self, hash: impl FnOnce() -> u64) -> bool {
        (self.worker.as_ref()).is_some_and(|worker| worker.is_busy(hash()))
    }

    /// Marks a position as busy, until [`Meter::leave`] or the end of the quota.
    #[inline]
    pub(crate) fn enter(&mut self, hash: impl FnOnce() -> u64) {
        if let Some(worker) = &mut self.worker {
            worker.enter(hash());
        }
    }

    /// If the position `is_solved`, the other threads in it stop, and start again higher up.
    #[inline]
    pub(crate) fn leave(&mut self, is_solved: bool) {
        if let Some(worker) = &mut self.worker {
            worker.leave(is_solved);
        }
    }

    /// The place on the line of play, for [`Meter::resume`].
    #[inline]
    pub(crate) fn place(&self) -> Place {
        let depth = self.worker.as_ref().map_or(0, Worker::depth);
        Place(self.quota_end, self.held, depth)
    }

    /// Goes back to a place after a [`Stop::Quota`], and says whether the search may go on from
    /// there: whether it stopped only because another thread had solved a later position.
    #[cold]
    pub(crate) fn resume(&mut self, place: Place) -> bool {
        self.go_back(place);
        self.work <= self.quota_end && self.worker.as_ref().is_some_and(|it| !it.is_overtaken())
    }

    fn go_back(&mut self, Place(quota_end, held, depth): Place) {
        (self.quota_end, self.held) = (quota_end, held);
        self.return_to(depth);
    }

    fn return_to(&mut self, depth: usize) {
        while let Some(worker) = self.worker.as_mut().filter(|worker| worker.depth() > depth) {
            worker.leave(false);
        }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.return_to(0);
        if let Some(worker) = &mut self.worker {
            worker.total(self.positions);
        }
    }
}

/// The end of the quota, the bytes held and the depth of the line, at some place in a search.
pub(crate) struct Place(u64, usize, usize);
