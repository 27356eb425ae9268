//! A solver at work: its tables, and how they share its memory.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::OutcomeSolver;
use super::answers::{SumEntry, SumKey};
use super::move_count::Boards;
use super::options::Open;
use super::part::Record;
use super::sum::Sum;
use super::threshold::Thresholds;
use super::values::LOOP_QUOTA;
use super::weights::Weights;
use crate::Result;
use crate::search::{Attempt, Meter, PartStack, PartTable, Table};
use crate::solve::value::ValueSearch;

#[derive(Default)]
pub(super) struct Tables {
    /// The answers on one part with a lead, and those on all other sums.
    pub(super) lone_parts: PartTable<Thresholds>,
    pub(super) sums: Table<SumKey, SumEntry>,
    pub(super) records: PartTable<Record>,
    pub(super) last_id: Arc<AtomicU64>,
    pub(super) weights: Weights,
    pub(super) boards: Boards,
    pub(super) positions: u64,
    /// Those of the positions that were examined only to look for loops.
    pub(super) loop_positions: u64,
}

impl Tables {
    /// Handles on the same tables, for another thread.
    pub(super) fn share(&mut self) -> Tables {
        Tables {
            lone_parts: self.lone_parts.share(),
            sums: self.sums.share(),
            records: self.records.share(),
            last_id: Arc::clone(&self.last_id),
            weights: Weights(self.weights.0.share()),
            boards: self.boards.clone(),
            ..Tables::default()
        }
    }

    fn refresh(&mut self) {
        self.lone_parts.refresh();
        self.records.refresh();
        self.weights.0.refresh();
    }

    fn clear(&mut self) {
        self.lone_parts.clear();
        self.sums.clear();
        self.records.clear();
        self.weights.0.clear();
        self.boards.clear();
    }

    fn size(&self) -> usize {
        let answers = self.lone_parts.size() + self.sums.size() + self.boards.size();
        answers + self.records.size() + self.weights.0.size()
    }
}

pub(super) struct Run<'a> {
    /// The search for the values of parts. Its meter counts the search of sums too.
    pub(super) values: ValueSearch<'a>,
    pub(super) tables: &'a mut Tables,
    /// The options of each sum on the line of play, and the parts and sums that they refer to.
    pub(super) open: Vec<Open>,
    pub(super) stack: PartStack,
    pub(super) open_sums: Vec<Sum>,
    /// A buffer for looking sums up.
    pub(super) key: SumKey,
    /// The work that is left for looking for loops in parts that cancel during the search.
    pub(super) loop_quota: u64,
    /// The work that is left in this round for bounding parts by search.
    pub(super) bounds_quota: u64,
    /// The bytes of the store of values and of its caches, at the last report.
    shared_size: usize,
    /// The bytes of the tables of the board under search.
    pub(super) board_size: usize,
}

/// How much a search holds for its line of play.
#[derive(Clone, Copy)]
pub(super) struct Height {
    pub(super) open: usize,
    pub(super) sums: usize,
    pub(super) parts: usize,
    held: usize,
}

impl<'a> Run<'a> {
    pub(super) fn new(tables: &'a mut Tables, mut values: ValueSearch<'a>) -> Run<'a> {
        values.tables.unwind();
        values.meter.request_report();
        let mut stack = PartStack::default();
        stack.budget = values.meter.budget().clone();
        Run {
            values,
            tables,
            open: Vec::new(),
            stack,
            open_sums: Vec::new(),
            key: SumKey::default(),
            loop_quota: LOOP_QUOTA,
            bounds_quota: 0,
            shared_size: 0,
            board_size: 0,
        }
    }

    #[inline]
    pub(super) fn height(&self) -> Height {
        Height {
            open: self.open.len(),
            sums: self.open_sums.len(),
            parts: self.stack.len(),
            held: self.values.meter.held,
        }
    }

    /// Drops what the line of play has gained since it had this height.
    #[inline]
    pub(super) fn return_to(&mut self, height: Height) {
        self.open.truncate(height.open);
        self.open_sums.truncate(height.sums);
        self.stack.truncate(height.parts);
        self.stack.values.clear();
        self.values.meter.held = height.held;
    }

    #[inline]
    pub(super) fn work(&self) -> u64 {
        self.values.meter.work()
    }

    /// Runs `task`, unless that takes more than `quota` work.
    pub(super) fn within<T>(
        &mut self,
        quota: u64,
        mut task: impl FnMut(&mut Self) -> Attempt<T>,
    ) -> Result<Option<T>> {
        let height = self.height();
        Meter::within(self, |run| &mut run.values.meter, quota, &mut |run| {
            let result = task(run);
            run.return_to(height);
            run.values.tables.unwind();
            result
        })
    }

    /// Runs a search for a value or a nimber, whose tables evict to keep to their share of memory.
    pub(super) fn with_values<T>(
        &mut self,
        task: impl FnOnce(&mut ValueSearch<'a>) -> Attempt<T>,
    ) -> Attempt<T> {
        let held = self.tables.size();
        // A shared table takes half as much again while it evicts.
        let room = self.room().saturating_sub(held) / 3 * 2;
        let tables = &mut *self.values.tables;
        tables.values.room = room / 2;
        tables.nimbers.parts.room = room.saturating_sub(tables.values.size());
        self.values.meter.held += held;
        let found = task(&mut self.values)?;
        self.values.meter.held -= held;
        Ok(found)
    }

    /// Counts a position, and the `work` that it takes.
    #[inline]
    pub(super) fn examine(&mut self, work: u64) -> Attempt<()> {
        self.values.meter.add_work(work - 1);
        if self.values.meter.examine(0)? {
            self.report()?;
        }
        Ok(())
    }

    /// Counts a step that examines no position.
    pub(super) fn step(&mut self) -> Attempt<()> {
        if self.values.meter.spend(1)? {
            self.report()?;
        }
        Ok(())
    }

    #[cold]
    fn report(&mut self) -> Attempt<()> {
        self.tables.refresh();
        self.values.tables.refresh();
        let mut memory = self.measure();
        if self.values.meter.budget().check_memory(memory).is_err() {
            // The line of play, or the values that the tables keep alive, need the room.
            self.tables.clear();
            self.values.tables.values.clear();
            self.values.tables.nimbers.clear();
            crate::collect();
            memory = self.measure();
        }
        self.share_room();
        self.values.meter.report(memory - self.values.meter.held)
    }

    /// All the bytes in use.
    fn measure(&mut self) -> usize {
        let own = self.size() + self.stack.size() + self.board_size + self.values.meter.held;
        let memory = self.values.engine.between_operations(own);
        self.shared_size = memory - own;
        memory
    }

    /// The bytes of all tables but those of the board under search.
    pub(super) fn size(&self) -> usize {
        self.tables.size() + self.values.tables.size()
    }

    /// Those of them that hold answers and values.
    pub(super) fn answers_size(&self) -> usize {
        self.size() - self.tables.records.size() - self.tables.weights.0.size()
    }

    /// The bytes that the tables may share.
    pub(super) fn room(&self) -> usize {
        let meter = &self.values.meter;
        match meter.budget().memory() {
            Some(limit) => limit.saturating_sub(meter.held + self.shared_size) / 4 * 3,
            None => OutcomeSolver::DEFAULT_MEMORY,
        }
    }

    /// Lets each table of answers grow into what the others leave. Each may keep a share of its own.
    fn share_room(&mut self) {
        let room = self.room().saturating_sub(self.tables.boards.size());
        let copy =
            (self.tables.lone_parts.eviction_size()).max(self.tables.records.eviction_size());
        let spare = room.saturating_sub(self.size() + copy);
        let grown = |size: usize, share: usize| (size + spare / 4).max(room / 16 * share);
        let tables = &mut *self.tables;
        tables.lone_parts.room = grown(tables.lone_parts.size(), 2);
        tables.records.room = grown(tables.records.size(), 2);
        tables.weights.0.room = room / 16;
        tables.sums.room = grown(tables.sums.size(), 2);
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        self.tables.positions = self.values.meter.positions();
    }
}
