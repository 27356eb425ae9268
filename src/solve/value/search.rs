//! The depth-first search for values.

use super::ValueSolver;
use super::lazy::{Comparisons, is_lazy};
use crate::search::{
    Attempt, Found, Line, Meter, Options, PartStack, PartTable, Position, PositionRef, SplitMode,
};
use crate::solve::grundy::{NimberSearch, NimberTables};
use crate::stack::search_deeper;
use crate::value::Engine;
use crate::{Nimber, NormalPlay, Player, Result, Value};

/// The bytes of parts that are looked up together, so that their waits for memory overlap.
const BATCH_SIZE: usize = 4096;

/// Steps of arithmetic on values that take as long as one unit of work.
const TICKS_PER_WORK: u32 = 4;

/// All that a search for values remembers.
#[derive(Default)]
pub(crate) struct ValueTables {
    pub(crate) values: PartTable<Value>,
    pub(crate) nimbers: NimberTables,
    pub(crate) stack: PartStack,
    pub(super) comparisons: PartTable<Comparisons>,
    found: Found<Value>,
    /// Parts that were not in the table: the index of each on the stack, and that of its option.
    pub(super) unsolved: Vec<[usize; 2]>,
}

impl ValueTables {
    pub(crate) fn len(&self) -> usize {
        self.values.len() + self.nimbers.parts.len()
    }

    pub(crate) fn size(&self) -> usize {
        self.values.size() + self.nimbers.size() + self.comparisons.size() + self.stack.size()
    }

    /// Handles on the same tables, for another thread.
    pub(crate) fn share(&mut self) -> ValueTables {
        ValueTables {
            values: self.values.share(),
            nimbers: self.nimbers.share(),
            comparisons: self.comparisons.share(),
            ..ValueTables::default()
        }
    }

    /// Takes in what the other threads have added.
    pub(crate) fn refresh(&mut self) {
        self.values.refresh();
        self.comparisons.refresh();
        self.nimbers.parts.refresh();
    }

    /// Drops what a search left behind when it stopped.
    pub(crate) fn unwind(&mut self) {
        self.stack.clear();
        self.unsolved.clear();
    }

    /// Whether [`ValueTables::known_value`] may have a value for a part.
    #[inline]
    pub(crate) fn knows_value(&self, part: PositionRef<'_>) -> bool {
        self.values.has(part, |_| true) || self.nimbers.parts.has(part, |_| true)
    }

    /// The value of a part, if it takes no search.
    pub(crate) fn known_value(&self, part: PositionRef<'_>) -> Option<Value> {
        let nimber = || Some(Nimber::new(self.nimbers.parts.get(part)?.nimber()?).into());
        self.values.get(part).or_else(nimber)
    }
}

/// One thread's search.
pub(crate) struct ValueSearch<'a> {
    pub(crate) tables: &'a mut ValueTables,
    pub(crate) meter: Meter<'a>,
    pub(crate) engine: Engine<'a>,
    /// The engine's steps that the meter has counted.
    ticks: u32,
    may_be_lazy: bool,
}

impl<'a> ValueSearch<'a> {
    pub(crate) const START: Line<'static, Position> = Line::new(ValueSolver::MAX_DEPTH);

    pub(crate) fn new(tables: &'a mut ValueTables, meter: Meter<'a>) -> ValueSearch<'a> {
        tables.stack.budget = meter.budget().clone();
        let mut engine = Engine::new(meter.budget());
        let ticks = engine.ticks();
        ValueSearch {
            tables,
            meter,
            engine,
            ticks,
            may_be_lazy: false,
        }
    }

    /// This search, but heeding [`NormalPlay::prefers_lazy_values`]. A caller that will ask for the
    /// values of most followers is better off without that.
    pub(in crate::solve) fn lazy(mut self) -> ValueSearch<'a> {
        self.may_be_lazy = true;
        self
    }

    pub(crate) fn value<G: NormalPlay>(&mut self, game: &G) -> Result<Value> {
        self.sum_of(&|stack| stack.split(game, SplitMode::Components))
    }

    /// The value of the parts that `split` pushes.
    pub(crate) fn sum_of(&mut self, split: &dyn Fn(&mut PartStack)) -> Result<Value> {
        let value = self.sum_within(split, u64::MAX)?;
        Ok(value.expect("there is no quota"))
    }

    /// That value, unless it takes more than `quota` work.
    pub(super) fn sum_within(
        &mut self,
        split: &dyn Fn(&mut PartStack),
        quota: u64,
    ) -> Result<Option<Value>> {
        Meter::within(self, |search| &mut search.meter, quota, &mut |search| {
            search.tables.unwind();
            search.tables.stack.push_root(split)?;
            let mut sum = Value::ZERO;
            search.start_option(search.tables.stack.size(), &mut sum)?;
            for index in 0..search.tables.stack.len() {
                search.add_part(index, &mut sum, Self::START)?;
            }
            Ok(sum)
        })
    }

    /// The value of a position that is not to be decomposed, and is not in the table.
    pub(crate) fn solve(&mut self, part: Position, line: Line<'_, Position>) -> Attempt<Value> {
        let start = self.meter.work();
        let value = if NimberSearch::takes(part.get()) {
            self.nimber_search(|search| search.part_value(&part, line))?
        } else if self.may_be_lazy && is_lazy(part.get()) {
            return self.solve_lazily(&part, line);
        } else {
            let line = line.to(&part)?;
            search_deeper(|| self.value_from_options(&part, line))?
        };
        let work = self.meter.work() - start;
        self.tables.values.insert(part.get(), value.clone(), work);
        Ok(value)
    }

    /// Runs a search for nimbers that shares this one's meter and stack.
    pub(crate) fn nimber_search<T>(
        &mut self,
        task: impl FnOnce(&mut NimberSearch<'_, 'a>) -> Attempt<T>,
    ) -> Attempt<T> {
        let ValueTables {
            values,
            nimbers,
            stack,
            ..
        } = self.tables;
        self.meter.held += values.size();
        let found = task(&mut NimberSearch::new(nimbers, stack, &mut self.meter))?;
        self.meter.held -= values.size();
        Ok(found)
    }

    /// Counts the arithmetic since the last call as work.
    pub(crate) fn count_arithmetic(&mut self) {
        let steps = self.engine.ticks().wrapping_sub(self.ticks);
        self.ticks = self.ticks.wrapping_add(steps - steps % TICKS_PER_WORK);
        self.meter.add_work((steps / TICKS_PER_WORK).into());
    }

    #[inline(never)]
    fn value_from_options(&mut self, part: &Position, line: Line<'_, Position>) -> Attempt<Value> {
        let (base, held) = (self.tables.stack.len(), part.get().heap_size());
        let full = self.tables.stack.size() + BATCH_SIZE;
        self.meter.held += held;
        let mut lists = self.engine.option_lists();
        for step in 0..2 {
            let player = Player::BOTH[self.meter.pick(&(0..2), step)];
            let sums = lists.side(player);
            let mut options = part.get().options(player, SplitMode::Components);
            while self.push_option(&mut options, sums)? {
                if self.tables.stack.size() >= full {
                    self.add_parts(base, sums, line)?;
                }
            }
            self.add_parts(base, sums, line)?;
        }
        self.meter.held -= held;
        let value = self.engine.reduce(lists)?;
        self.count_arithmetic();
        Ok(value)
    }

    /// Pushes the parts of the next option, if there is one, and starts its sum at the end of `sums`.
    #[inline(always)]
    pub(super) fn push_option(
        &mut self,
        options: &mut Options<'_>,
        sums: &mut Vec<Value>,
    ) -> Attempt<bool> {
        let index = sums.len();
        self.tables.stack.label = index as u32;
        let Some(heap_size) = options.push_next(&mut self.tables.stack) else {
            return Ok(false);
        };
        sums.push(Value::ZERO);
        self.start_option(heap_size, &mut sums[index])?;
        Ok(true)
    }

    /// Counts the option just pushed, and adds the terms that came as values to `sum`.
    #[inline(always)]
    fn start_option(&mut self, heap_size: usize, sum: &mut Value) -> Attempt<()> {
        while let Some(value) = self.tables.stack.values.pop() {
            self.engine.accumulate(sum, &value, false)?;
        }
        if self.meter.examine(heap_size)? {
            self.report()?;
        }
        Ok(())
    }

    /// Adds each part from `base` up to its option if the table has it, and else lists it as unsolved.
    /// Inlined, its buffers would triple the stack that each move of a line of play takes.
    #[inline(never)]
    pub(super) fn add_known_parts(&mut self, base: usize, sums: &mut [Value]) -> Result<()> {
        let ValueTables {
            values,
            stack,
            found,
            unsolved,
            ..
        } = self.tables;
        values.look_up_all(stack, base, found, |part, index, value| {
            let option = part.label as usize;
            let Some(value) = value else {
                unsolved.push([index, option]);
                return Ok(());
            };
            self.engine
                .accumulate(&mut sums[option], value, part.negated)
        })
    }

    /// Takes the parts from `base` up off the stack, and adds the value of each to its option.
    #[inline(never)]
    fn add_parts(
        &mut self,
        base: usize,
        sums: &mut [Value],
        line: Line<'_, Position>,
    ) -> Attempt<()> {
        let first = self.tables.unsolved.len();
        self.add_known_parts(base, sums)?;
        let unsolved = first..self.tables.unsolved.len();
        for step in 0..unsolved.len() {
            let [index, option] = self.tables.unsolved[self.meter.pick(&unsolved, step)];
            self.add_part(index, &mut sums[option], line)?;
        }
        self.tables.unsolved.truncate(first);
        self.tables.stack.truncate(base);
        Ok(())
    }

    /// Adds the value of one part of the stack to `sum`.
    pub(super) fn add_part(
        &mut self,
        index: usize,
        sum: &mut Value,
        line: Line<'_, Position>,
    ) -> Attempt<()> {
        let (part, negated) = (
            self.tables.stack.get(index),
            self.tables.stack.is_negated(index),
        );
        if let Some(value) = self.tables.values.get(part) {
            return Ok(self.engine.accumulate(sum, &value, negated)?);
        }
        let value = self.solve(part.to_position(), line)?;
        Ok(self.engine.accumulate(sum, &value, negated)?)
    }

    #[cold]
    fn report(&mut self) -> Attempt<()> {
        let held = self.meter.held;
        let memory = self.engine.between_operations(self.tables.size() + held);
        self.meter.report(memory - held)
    }
}
