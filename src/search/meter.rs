use crate::{Budget, Error, Result};

/// Work between two reports.
const WORK_PER_REPORT: u64 = 1024;

/// Each time this many bytes of a position count as one more unit of work.
const BYTES_PER_WORK: usize = 256;

/// Why a search ended early.
pub(crate) enum Stop {
    /// It has used its quota of work. What it finished is in the tables.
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
        }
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
        let is_due = self.spend(1 + (heap_size / BYTES_PER_WORK) as u64)?;
        self.positions += 1;
        Ok(is_due || heap_size > BYTES_PER_WORK)
    }

    /// Counts a position for a search that has no quota, and reports if that is due.
    pub(crate) fn poll(&mut self, heap_size: usize, tables: impl FnOnce() -> usize) -> Result<()> {
        match self.examine(heap_size).map_err(Stop::into_error)? {
            true => self.report(tables()),
            false => Ok(()),
        }
    }

    /// Makes a report due at once.
    pub(crate) fn request_report(&mut self) {
        self.next_report = 0;
    }

    /// Reports progress and checks the budget. `tables` is the bytes in use besides those `held`.
    #[cold]
    pub(crate) fn report(&mut self, tables: usize) -> Result<()> {
        self.next_report = self.work + WORK_PER_REPORT;
        self.budget.report(self.positions, tables + self.held)
    }

    /// Has the search stop after `quota` more work, until [`Meter::end_quota`].
    pub(crate) fn start_quota(&mut self, quota: u64) -> Outer {
        let outer = Outer(self.quota_end, self.held);
        self.quota_end = self.work.saturating_add(quota);
        outer
    }

    /// Puts the outer quota back, and gives the result, or `None` if the quota ran out.
    pub(crate) fn end_quota<T>(&mut self, outer: Outer, result: Attempt<T>) -> Result<Option<T>> {
        Outer(self.quota_end, self.held) = outer;
        match result {
            Ok(found) => Ok(Some(found)),
            Err(Stop::Quota) => Ok(None),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

/// The end of the quota, and the bytes held, before [`Meter::start_quota`].
pub(crate) struct Outer(u64, usize);
