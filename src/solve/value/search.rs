//! The depth-first search for values.

use std::hint::select_unpredictable;

use super::ValueSolver;
use crate::search::{
    Attempt, Line, Meter, PartStack, PartTable, Position, PositionRef, SplitMode, Stop, WorkerId,
};
use crate::solve::grundy::{NimberSearch, NimberTables};
use crate::stack::deeper;
use crate::value::Engine;
use crate::{Nimber, NormalPlay, Player, Result, Value};

/// Options are looked up together, so that their waits for memory overlap: this many, or as many
/// as have this many bytes of parts.
const MOST_OPTIONS: usize = 32;
const BATCH_SIZE: usize = 4096;

/// Steps of arithmetic on values that take as long as one unit of work.
const TICKS_PER_WORK: u32 = 4;

/// All that a search for values remembers.
#[derive(Default)]
pub(crate) struct ValueTables {
    pub(crate) values: PartTable<Value>,
    pub(crate) nimbers: NimberTables,
    pub(crate) stack: PartStack,
    /// A buffer for the parts of the options that are not dominated.
    kept: Vec<usize>,
    /// Parts that were not in the table: the index of each on the stack, and that of its option.
    unsolved: Vec<[usize; 2]>,
}

impl ValueTables {
    pub(crate) fn len(&self) -> usize {
        self.values.len() + self.nimbers.parts.len()
    }

    pub(crate) fn size(&self) -> usize {
        self.values.size() + self.nimbers.size() + self.stack.size()
    }

    /// Drops what a search left behind when it stopped.
    pub(crate) fn unwind(&mut self) {
        self.stack.clear();
        self.unsolved.clear();
    }

    /// The value of a part, if it takes no search.
    pub(crate) fn known_value(&self, part: PositionRef<'_>) -> Option<Value> {
        let nimber = || Some(Nimber::new(self.nimbers.parts.get(part)?.nimber()?).into());
        self.values.get(part).cloned().or_else(nimber)
    }
}

/// One thread's search.
pub(crate) struct ValueSearch<'a> {
    pub(crate) tables: &'a mut ValueTables,
    pub(crate) meter: Meter<'a>,
    pub(crate) engine: Engine<'a>,
    worker: WorkerId<'a, Value>,
    /// The engine's steps that the meter has counted.
    ticks: u32,
}

impl<'a> ValueSearch<'a> {
    pub(crate) const START: Line<'static, Position> = Line::new(ValueSolver::MAX_DEPTH);

    pub(crate) fn new(
        tables: &'a mut ValueTables,
        meter: Meter<'a>,
        mut worker: WorkerId<'a, Value>,
    ) -> ValueSearch<'a> {
        worker.exchange(&mut tables.values);
        let mut engine = Engine::new(meter.budget());
        let ticks = engine.ticks();
        ValueSearch {
            tables,
            meter,
            engine,
            worker,
            ticks,
        }
    }

    pub(crate) fn value<G: NormalPlay>(&mut self, game: &G) -> Result<Value> {
        self.sum_of(&|stack| stack.split(game, SplitMode::Components))
    }

    /// The value of the parts that `split` pushes.
    pub(super) fn sum_of(&mut self, split: &dyn Fn(&mut PartStack)) -> Result<Value> {
        self.tables.unwind();
        self.tables.stack.label = 0;
        split(&mut self.tables.stack);
        let mut sum = Vec::with_capacity(1);
        self.count_option(self.tables.stack.size())
            .and_then(|()| self.add_up_options(0, 1, Player::Left, &mut sum, Self::START))
            .map_err(Stop::into_error)?;
        Ok(sum.swap_remove(0))
    }

    /// The value of a position that is not to be decomposed, and is not in the table.
    pub(crate) fn solve(&mut self, part: Position, line: Line<'_, Position>) -> Attempt<Value> {
        let start = self.meter.work();
        let value = if NimberSearch::takes(part.get()) {
            self.nimber_search(|search| search.part_value(&part, line))?
        } else {
            let line = line.to(&part)?;
            deeper(|| self.value_from_options(&part, line))?
        };
        let work = self.meter.work() - start;
        self.tables.values.insert(part.get(), value.clone(), work);
        self.worker.share(part, &value);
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
        for player in self.worker.players() {
            let sums = lists.side(player);
            let mut options = part.get().options(player, SplitMode::Components);
            let mut count = 0;
            loop {
                self.tables.stack.label = count as u8;
                let Some(heap_size) = options.push_next(&mut self.tables.stack) else {
                    break;
                };
                count += 1;
                self.count_option(heap_size)?;
                if count == MOST_OPTIONS || self.tables.stack.size() >= full {
                    self.add_up_options(base, std::mem::take(&mut count), player, sums, line)?;
                }
            }
            self.add_up_options(base, count, player, sums, line)?;
        }
        self.meter.held -= held;
        let value = self.engine.reduce(lists)?;
        self.count_arithmetic();
        Ok(value)
    }

    #[inline(always)]
    fn count_option(&mut self, heap_size: usize) -> Attempt<()> {
        if self.meter.examine(heap_size)? {
            self.report()?;
        }
        Ok(())
    }

    /// Takes `count` options of `player` from `base` up off the stack, and adds their values to `sums`.
    fn add_up_options(
        &mut self,
        base: usize,
        count: usize,
        player: Player,
        sums: &mut Vec<Value>,
        line: Line<'_, Position>,
    ) -> Attempt<()> {
        let first = self.tables.unsolved.len();
        self.add_up_known_terms(base, count, player, sums)?;
        let unsolved = first..self.tables.unsolved.len();
        for step in 0..unsolved.len() {
            let [index, option] = self.tables.unsolved[self.worker.pick(&unsolved, step)];
            let (part, negated) = (
                self.tables.stack.get(index),
                self.tables.stack.is_negated(index),
            );
            // The search of an earlier part may have solved this one.
            let value = match self.tables.values.get(part) {
                Some(value) => value.clone(),
                None => self.solve(part.to_position(), line)?,
            };
            self.engine.accumulate(&mut sums[option], &value, negated)?;
        }
        self.tables.unsolved.truncate(first);
        self.tables.stack.truncate(base);
        Ok(())
    }

    /// Adds to `sums` the sum of the known terms of each option, and lists the other terms as
    /// unsolved. An option is left out if the stops of its terms show that it is dominated.
    #[inline(never)]
    fn add_up_known_terms(
        &mut self,
        base: usize,
        count: usize,
        player: Player,
        sums: &mut Vec<Value>,
    ) -> Result<()> {
        let ValueTables {
            values,
            stack,
            unsolved,
            kept,
            ..
        } = self.tables;
        let parts = stack.parts_from(base);
        let (mut few, mut many) = ([None; 2 * MOST_OPTIONS], Vec::new());
        let known = few.get_mut(..parts.len()).unwrap_or_else(|| {
            many.resize(parts.len(), None);
            &mut many
        });
        values.look_up_top(stack, known);

        // These loops take no branch that depends on a value, since none could be predicted.
        // Signed for `player`, the stops of an option lie between the sums of those of its terms.
        let (mut stops, is_right) = ([[0i64; 2]; MOST_OPTIONS], player == Player::Right);
        let mut add = |label: u8, term: [i64; 2]| {
            let sum = &mut stops[usize::from(label) % MOST_OPTIONS];
            *sum = [
                sum[0].saturating_add(term[0]),
                sum[1].saturating_add(term[1]),
            ];
        };
        for (part, value) in parts.iter().zip(&*known) {
            add(
                part.label,
                Value::stop_bounds(*value, part.negated != is_right),
            );
        }
        for (value, label) in &stack.values {
            add(*label, Value::stop_bounds(Some(value), is_right));
        }
        let best = stops[..count]
            .iter()
            .fold(i64::MIN, |best, stops| best.max(stops[0]));
        let (mut places, mut len) = ([0; MOST_OPTIONS], sums.len());
        for (place, stops) in places.iter_mut().zip(&stops[..count]) {
            let is_kept = stops[1] >= best;
            *place = select_unpredictable(is_kept, len, usize::MAX);
            len += usize::from(is_kept);
        }
        sums.resize_with(len, || Value::ZERO);

        let place = |label: u8| places[usize::from(label) % MOST_OPTIONS];
        for (value, label) in &stack.values {
            if let Some(sum) = sums.get_mut(place(*label)) {
                self.engine.accumulate(sum, value, false)?;
            }
        }
        kept.resize(kept.len().max(parts.len()), 0);
        let mut len = 0;
        for (index, part) in parts.iter().enumerate() {
            kept[len] = index;
            len += usize::from(place(part.label) != usize::MAX);
        }
        for &index in &kept[..len] {
            let (part, place) = (&parts[index], place(parts[index].label));
            match known[index] {
                Some(value) => self
                    .engine
                    .accumulate(&mut sums[place], value, part.negated)?,
                None => unsolved.push([base + index, place]),
            }
        }
        stack.values.clear();
        Ok(())
    }

    #[cold]
    fn report(&mut self) -> Result<()> {
        self.worker.exchange(&mut self.tables.values);
        // Every thread holds about as much as this one.
        let held = self.meter.held;
        let memory = self
            .engine
            .between_operations((self.tables.size() + held) * self.worker.count());
        self.meter.report(memory - held)
    }
}

impl Drop for ValueSearch<'_> {
    fn drop(&mut self) {
        self.worker.exchange(&mut self.tables.values);
    }
}
