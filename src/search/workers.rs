//! One search on several threads.
//!
//! Every worker solves the whole position, taking options in its own order, with its own table.
//! They send each other their new entries, so that a lookup never waits for a lock.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Fact, PartTable, Position};
use crate::Player;

type EntryBatch<V> = Vec<(Position, V)>;

/// The batches that each worker has yet to read. There are none if one thread works alone.
pub(crate) struct Workers<V>(Vec<Mutex<Vec<Arc<EntryBatch<V>>>>>);

impl<V> Default for Workers<V> {
    fn default() -> Self {
        Workers(Vec::new())
    }
}

impl<V: Fact> Workers<V> {
    /// `count` workers, of which the first has the table `first`. Its entries are sent to the others.
    pub(crate) fn new(count: usize, first: &PartTable<V>) -> Workers<V> {
        if count <= 1 {
            return Workers::default();
        }
        let workers = Workers((0..count).map(|_| Mutex::default()).collect());
        let entries = first.entries();
        let entries = entries.map(|(position, value)| (position.to_position(), value.clone()));
        workers.id(0).send(entries.collect());
        workers
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len().max(1)
    }

    pub(crate) fn id(&self, index: usize) -> WorkerId<'_, V> {
        WorkerId {
            workers: self,
            index,
            unsent: Vec::new(),
        }
    }

    fn inbox(&self, index: usize) -> MutexGuard<'_, Vec<Arc<EntryBatch<V>>>> {
        self.0[index].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One of the [`Workers`].
pub(crate) struct WorkerId<'a, V> {
    workers: &'a Workers<V>,
    index: usize,
    unsent: EntryBatch<V>,
}

impl<V: Fact> WorkerId<'_, V> {
    pub(crate) fn count(&self) -> usize {
        self.workers.count()
    }

    /// The order in which this worker takes the players.
    #[inline]
    pub(crate) fn players(&self) -> [Player; 2] {
        Player::BOTH.map(|player| player.swapped_if(self.index % 2 == 1))
    }

    /// The item of `range` that this worker takes at `step`. Workers start in pairs from points
    /// spread over the range, and go opposite ways, so that each meets other positions first.
    #[inline]
    pub(crate) fn pick(&self, range: &Range<usize>, step: usize) -> usize {
        if self.index == 0 {
            return range.start + step;
        }
        let len = range.len();
        let step = if self.index % 2 == 1 {
            len - 1 - step
        } else {
            step
        };
        range.start + (step + len * (self.index & !1) / self.count()) % len
    }

    /// Queues a new entry for the other workers.
    #[inline]
    pub(crate) fn share(&mut self, position: Position, value: &V) {
        if self.count() > 1 {
            self.unsent.push((position, value.clone()));
        }
    }

    /// Sends what is queued, and enters in `table` what the others have sent.
    pub(crate) fn exchange(&mut self, table: &mut PartTable<V>) {
        if self.count() == 1 {
            return;
        }
        let batch = std::mem::take(&mut self.unsent);
        self.send(batch);
        let received = std::mem::take(&mut *self.workers.inbox(self.index));
        for (position, value) in received.iter().flat_map(|batch| batch.iter()) {
            table.insert(position.get(), value.clone(), 0);
        }
    }

    fn send(&self, batch: EntryBatch<V>) {
        if !batch.is_empty() {
            let batch = Arc::new(batch);
            for other in (0..self.count()).filter(|&other| other != self.index) {
                self.workers.inbox(other).push(Arc::clone(&batch));
            }
        }
    }
}
