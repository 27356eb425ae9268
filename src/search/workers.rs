//! One search on several threads.
//!
//! Every worker searches the whole position, and they share their tables. Each marks the positions
//! on its line of play as busy, and puts off an option in which another is busy, unless it is among
//! the first (Weill's ABDADA).

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use super::Meter;
use crate::{Budget, Result};

/// A search that takes less work is not worth more threads.
const LEAST_WORK: u64 = 1 << 12;

/// The positions of a line that are marked. Those further down are too small to matter.
const MARKED_DEPTH: usize = 64;

const SLOTS: usize = 1 << 12;

/// A slot holds the high bits of a hash, a flag that the position has been solved, and a count of
/// the workers in it.
const SOLVED: u64 = 1 << 15;
const COUNT: u64 = SOLVED - 1;
const TAG: u64 = !(SOLVED | COUNT);

/// How many threads a solver may use.
#[derive(Clone, Copy, Default)]
pub(crate) struct Workers {
    helpers: usize,
}

impl Workers {
    /// The caller's thread, and others from rayon's current pool, as far as that has any.
    #[cfg(feature = "rayon")]
    pub(crate) fn new(threads: usize) -> Workers {
        let helpers = threads.min(rayon::current_num_threads()).saturating_sub(1);
        Workers { helpers }
    }

    /// The work after which the caller's thread is to get help.
    pub(crate) fn quota_alone(self) -> u64 {
        if self.helpers > 0 {
            LEAST_WORK
        } else {
            u64::MAX
        }
    }

    /// Runs `task` on the caller's `tables`, and on other threads with the handles that `share`
    /// makes, until one of them has the result. Their errors are ignored. `positions` counts for all.
    pub(crate) fn race<S: Send, R: Send>(
        self,
        (tables, share): (&mut S, fn(&mut S) -> S),
        (budget, positions): (&Budget, &mut u64),
        task: &(dyn Fn(&mut S, Meter<'_>) -> Result<R> + Sync),
    ) -> Result<R> {
        let handles: Vec<S> = (0..self.helpers).map(|_| share(tables)).collect();
        let state = Mutex::new((handles, None));
        let lock = || state.lock().unwrap_or_else(PoisonError::into_inner);
        let help = |meter: Meter<'_>| {
            let handle = lock().0.pop();
            let found = handle.and_then(|mut tables| task(&mut tables, meter).ok());
            found.map(|found| lock().1 = Some(found)).is_some()
        };
        let mut result = None;
        *positions = self.run(budget, *positions, &help, &mut |meter| {
            result = Some(task(tables, meter));
        });
        let result = result.expect("the caller's thread has run");
        result.or_else(|error| lock().1.take().ok_or(error))
    }

    /// Not generic, so that it is compiled once. `help` says whether it has the result.
    fn run(
        self,
        budget: &Budget,
        positions: u64,
        help: &(dyn Fn(Meter<'_>) -> bool + Sync),
        own: &mut dyn FnMut(Meter<'_>),
    ) -> u64 {
        /// Stops the other threads, even if the ruleset panics.
        struct EndOnDrop<'c>(&'c Common);

        impl Drop for EndOnDrop<'_> {
            fn drop(&mut self) {
                self.0.is_done.store(true, Relaxed);
            }
        }

        let common = &Common {
            slots: (0..SLOTS).map(|_| AtomicU64::new(0)).collect(),
            is_done: Arc::default(),
            positions: AtomicU64::new(positions),
            count: self.helpers + 1,
        };
        let until_done = &Budget::unlimited().with_cancel(Arc::clone(&common.is_done));
        let limited = budget
            .memory()
            .map(|bytes| until_done.clone().with_memory(bytes));
        let worker = |index| Worker {
            common,
            index,
            line: Vec::new(),
            counted: 0,
        };
        let help = &|index| {
            if help(Meter::of_worker(
                limited.as_ref().unwrap_or(until_done),
                worker(index),
            )) {
                common.is_done.store(true, Relaxed);
            }
        };
        beside(self.helpers, help, &mut || {
            let _end = EndOnDrop(common);
            own(Meter::of_worker(budget, worker(0)));
        });
        common.positions.load(Relaxed)
    }
}

/// Runs `own` on this thread, and `help` for 1 to `helpers` on others.
#[cfg(feature = "rayon")]
fn beside(helpers: usize, help: &(dyn Fn(usize) + Sync), own: &mut dyn FnMut()) {
    rayon::in_place_scope(|scope| {
        (1..=helpers).for_each(|index| scope.spawn(move |_| help(index)));
        own();
    });
}

#[cfg(not(feature = "rayon"))]
fn beside(_: usize, _: &(dyn Fn(usize) + Sync), own: &mut dyn FnMut()) {
    own();
}

/// What the workers of one search have in common, apart from their tables.
struct Common {
    slots: Vec<AtomicU64>,
    is_done: Arc<AtomicBool>,
    positions: AtomicU64,
    count: usize,
}

/// One thread's part in a search.
pub(super) struct Worker<'a> {
    common: &'a Common,
    index: usize,
    /// The hash of each position on the line of play, or 0 for one that is not marked.
    line: Vec<u64>,
    /// The positions that it has added to the common count.
    counted: u64,
}

impl Worker<'_> {
    pub(super) fn count(&self) -> usize {
        self.common.count
    }

    pub(super) fn is_done(&self) -> bool {
        self.common.is_done.load(Relaxed)
    }

    /// Takes in this worker's count of positions, and gives that of all.
    pub(super) fn total(&mut self, positions: u64) -> u64 {
        let new = positions - std::mem::replace(&mut self.counted, positions);
        self.common.positions.fetch_add(new, Relaxed) + new
    }

    /// The item of `range` that this worker takes at `step`, if all are needed. Workers start in
    /// pairs from points spread over the range, and go opposite ways.
    pub(super) fn pick(&self, range: &Range<usize>, step: usize) -> usize {
        let len = range.len();
        let step = if self.index % 2 == 1 {
            len - 1 - step
        } else {
            step
        };
        range.start + (step + len * (self.index & !1) / self.count()) % len
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.common.slots[hash as usize % SLOTS]
    }

    pub(super) fn is_busy(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) & TAG == hash & TAG
    }

    pub(super) fn depth(&self) -> usize {
        self.line.len()
    }

    pub(super) fn enter(&mut self, hash: u64) {
        let join =
            |slot: u64| (slot == 0 || slot & TAG == hash & TAG).then(|| (slot | hash & TAG) + 1);
        let is_marked = hash != 0
            && self.depth() < MARKED_DEPTH
            && self.slot(hash).fetch_update(Relaxed, Relaxed, join).is_ok();
        self.line.push(if is_marked { hash } else { 0 });
    }

    pub(super) fn leave(&mut self, is_solved: bool) {
        if let Some(hash) = self.line.pop().filter(|&hash| hash != 0) {
            let flag = if is_solved { SOLVED } else { 0 };
            let left = |slot: u64| {
                Some(if slot & COUNT == 1 {
                    0
                } else {
                    (slot - 1) | flag
                })
            };
            // It cannot fail, since `left` always gives a value.
            let _ = self.slot(hash).fetch_update(Relaxed, Relaxed, left);
        }
    }

    /// Whether another worker has solved a position on this one's line.
    pub(super) fn is_overtaken(&self) -> bool {
        let mut marked = self
            .line
            .iter()
            .take(MARKED_DEPTH)
            .filter(|&&hash| hash != 0);
        marked.any(|&hash| self.slot(hash).load(Relaxed) & SOLVED != 0)
    }
}
