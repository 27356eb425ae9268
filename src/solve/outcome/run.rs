//! A solver at work: its tables, and how they share its memory.

use super::OutcomeSolver;
use super::boards::Boards;
use super::sum::{Answer, Sum};
use super::values::LOOP_QUOTA;
use crate::Result;
use crate::search::{Attempt, Position, Table};
use crate::solve::value::ValueSearch;

#[derive(Default)]
pub(super) struct Tables {
    pub(super) answers: Table<Sum, Answer>,
    /// For each part whose value is not known, the work that went into sums that hold it.
    pub(super) work_on: Table<Position, u64>,
    pub(super) boards: Boards,
    pub(super) positions: u64,
    /// Those of the positions that were examined only to look for loops.
    pub(super) loop_positions: u64,
}

impl Tables {
    fn size(&self) -> usize {
        self.answers.size() + self.work_on.size() + self.boards.size()
    }
}

pub(super) struct Run<'a> {
    /// The search for the values of parts. Its meter counts the search of sums too.
    pub(super) values: ValueSearch<'a>,
    pub(super) tables: &'a mut Tables,
    /// The work that is left for looking for loops in parts that cancel during the search.
    pub(super) loop_quota: u64,
    /// The bytes of the store of values and of its caches, at the last report.
    shared_size: usize,
    /// The bytes of the tables of the board under search, and the most that they may have.
    pub(super) board_size: usize,
    pub(super) board_room: usize,
}

impl<'a> Run<'a> {
    pub(super) fn new(tables: &'a mut Tables, mut values: ValueSearch<'a>) -> Run<'a> {
        values.tables.unwind();
        values.meter.request_report();
        Run {
            values,
            tables,
            loop_quota: LOOP_QUOTA,
            shared_size: 0,
            board_size: 0,
            board_room: 0,
        }
    }

    #[inline]
    pub(super) fn work(&self) -> u64 {
        self.values.meter.work()
    }

    /// Runs `task`, unless that takes more than `quota` work.
    pub(super) fn within<T>(
        &mut self,
        quota: u64,
        task: impl FnOnce(&mut Self) -> Attempt<T>,
    ) -> Result<Option<T>> {
        let outer = self.values.meter.start_quota(quota);
        let result = task(self);
        self.values.tables.unwind();
        self.values.meter.end_quota(outer, result)
    }

    /// Runs a search for a value or a nimber, whose tables evict to keep to their share of memory.
    pub(super) fn with_values<T>(
        &mut self,
        task: impl FnOnce(&mut ValueSearch<'a>) -> Attempt<T>,
    ) -> Attempt<T> {
        let held = self.tables.size();
        // A table takes half as much again while it evicts.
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
    fn report(&mut self) -> Result<()> {
        let mut memory = self.measure();
        if self.values.meter.budget().check_memory(memory).is_err() {
            // The line of play, or the values that the tables keep alive, need the room.
            let Tables {
                answers,
                work_on,
                boards,
                ..
            } = self.tables;
            (*answers, *work_on, *boards, *self.values.tables) = Default::default();
            crate::collect();
            memory = self.measure();
        }
        self.values.meter.report(memory - self.values.meter.held)
    }

    /// All the bytes in use.
    fn measure(&mut self) -> usize {
        let own = self.size() + self.board_size + self.values.meter.held;
        let memory = self.values.engine.between_operations(own);
        self.shared_size = memory - own;
        memory
    }

    /// The bytes of all tables but those of the board under search.
    pub(super) fn size(&self) -> usize {
        self.tables.size() + self.values.tables.size()
    }

    /// The bytes that the tables may share.
    pub(super) fn room(&self) -> usize {
        let meter = &self.values.meter;
        match meter.budget().memory() {
            Some(limit) => limit.saturating_sub(meter.held + self.shared_size) / 4 * 3,
            None => OutcomeSolver::DEFAULT_MEMORY,
        }
    }

    /// A tenth of the bytes that the boards leave to the other tables.
    pub(super) fn tenth_of_room(&self) -> usize {
        self.room().saturating_sub(self.tables.boards.size()) / 10
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        self.tables.positions = self.values.meter.positions();
    }
}
