//! Values of small parts.
//!
//! Nothing says beforehand which parts are small. So the work that goes into a part's value is
//! kept in proportion to the work that the search has spent on sums that hold the part.

use super::part::{Grain, Part, Position, Split};
use super::run::{Attempt, Line, Run};
use super::sum::batches;
use crate::stack::deeper;
use crate::{ErrorKind, Player, Result, Value};

/// A value with more options, and options of options, is slower to add than to search.
const WIDEST_SUMMAND: u64 = 96;

/// The least work that is worth an attempt at a value.
const LEAST_ATTEMPT: u64 = 32;

/// Steps of arithmetic on values that take as long as one unit of work.
const TICKS_PER_WORK: u32 = 4;

pub(super) enum Knowledge {
    /// The work that went into sums with this part.
    Interest(u64),
    Small(Value),
    Large(Value),
}

impl Knowledge {
    pub(super) fn of(value: Value) -> Knowledge {
        match is_small(&value) {
            true => Knowledge::Small(value),
            false => Knowledge::Large(value),
        }
    }
}

fn is_small(value: &Value) -> bool {
    let width = |value: &Value| match value.is_number_up_star() {
        true => 0,
        false => value.option_count(Player::Left) + value.option_count(Player::Right),
    };
    let below = |player| value.unordered_options(player).map(|g| 1 + width(&g));
    value.is_number_up_star()
        || Player::BOTH.into_iter().flat_map(below).sum::<u64>() <= WIDEST_SUMMAND
}

impl Run<'_> {
    /// The value of `part`, if it is known and cheap to add.
    pub(super) fn small_value(&self, part: &Part) -> Option<Value> {
        match self.tables.values.get(&part.position)? {
            Knowledge::Small(value) => Some(value.clone().negated_if(part.negated)),
            _ => None,
        }
    }

    pub(super) fn known_value(&self, part: &Part) -> Option<Value> {
        match self.tables.values.get(&part.position)? {
            Knowledge::Small(value) | Knowledge::Large(value) => {
                Some(value.clone().negated_if(part.negated))
            }
            Knowledge::Interest(_) => None,
        }
    }

    pub(super) fn learn(&mut self, position: &Position, knowledge: Knowledge, work: u64) {
        self.tables.values.fit(self.memo_room());
        let values = &mut self.tables.values;
        values.insert(position.clone(), knowledge, work, position.size());
    }

    /// Notes `work` on a sum that holds `part`, and tries for its value each time the total doubles.
    pub(super) fn take_interest(&mut self, part: &Part, work: u64) -> Result<()> {
        let before = match self.tables.values.get(&part.position) {
            None => 0,
            Some(Knowledge::Interest(before)) => *before,
            Some(_) => return Ok(()),
        };
        let after = before + work;
        self.learn(&part.position, Knowledge::Interest(after), 0);
        if before > 0 && after >= LEAST_ATTEMPT && before.ilog2() < after.ilog2() {
            self.try_value(part, after)?;
        }
        Ok(())
    }

    /// Spends up to `quota` on the value of `part`.
    pub(super) fn try_value(&mut self, part: &Part, quota: u64) -> Result<()> {
        self.value_if_heaps(&part.position)?;
        match self.within(quota, |run| run.value(part, Line::START)) {
            // The search can do without the value.
            Err(error) if matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::Limit) => {
                Ok(())
            }
            result => result.map(drop),
        }
    }

    fn value(&mut self, part: &Part, line: Line<'_, Position>) -> Attempt<Value> {
        if let Some(value) = self.known_value(part) {
            return Ok(value);
        }
        let (start, line) = (self.work, line.to(&part.position)?);
        let value = deeper(|| self.value_from_options(part, line))?;
        let upright = value.clone().negated_if(part.negated);
        self.learn(&part.position, Knowledge::of(upright), self.work - start);
        Ok(value)
    }

    fn value_from_options(&mut self, part: &Part, line: Line<'_, Position>) -> Attempt<Value> {
        let mut lists = self.engine.option_lists();
        for player in Player::BOTH {
            if player == Player::Right && part.position.is_impartial() {
                *lists.side(player) = lists.side(Player::Left).clone();
                break;
            }
            for batch in batches(part) {
                let options = part.options(player, batch.clone(), Grain::Fine);
                let held = self.hold(part, options.capacity(), options.len())?;
                for option in &options {
                    let value = self.value_of_split(option, line)?;
                    lists.side(player).push(value);
                }
                self.path_size -= held;
                if options.len() < batch.len() {
                    break;
                }
            }
        }
        self.calculate(|run| run.engine.reduce(lists))
    }

    fn value_of_split(&mut self, split: &Split, line: Line<'_, Position>) -> Attempt<Value> {
        let mut sum = Value::ZERO;
        for value in &split.values {
            sum = self.calculate(|run| run.engine.add(&sum, value))?;
        }
        for part in &split.parts {
            let value = self.value(part, line)?;
            sum = self.calculate(|run| run.engine.add(&sum, &value))?;
        }
        Ok(sum)
    }

    /// Does arithmetic on values, and counts it as work.
    pub(super) fn calculate<T>(&mut self, task: impl FnOnce(&mut Self) -> Result<T>) -> Attempt<T> {
        let before = self.engine.ticks();
        let result = task(self)?;
        self.work += u64::from(self.engine.ticks().wrapping_sub(before) / TICKS_PER_WORK);
        Ok(result)
    }
}
