//! The value of a position from a few of its options.
//!
//! Let K be the value that some of the options give. By the gift horse principle, the position
//! still equals K if no other Left option is at least K, and no other Right option is at most K.
//! Each of those is a question of who wins, which takes far less search than a value. An option that
//! fails the test is solved, and gives a new K.

mod comparison;
mod knowledge;
mod options;

use std::collections::VecDeque;

pub(super) use knowledge::Comparisons;
use options::Listed;
pub(super) use options::is_lazy;

use super::ValueSearch;
use crate::search::{Attempt, Line, Position, Stop};
use crate::stack::search_deeper;
use crate::{Player, Result, Value};

impl ValueSearch<'_> {
    /// Runs a task that stores its result, marked as busy. It gives `None` if another thread finishes
    /// first. To start again from the root would repeat every comparison on the way down.
    #[inline]
    fn unless_overtaken<T>(
        &mut self,
        hash: impl FnOnce() -> u64,
        task: impl FnOnce(&mut Self) -> Attempt<T>,
    ) -> Attempt<Option<T>> {
        let (mark, place) = (self.mark(), self.meter.place());
        self.meter.enter(hash);
        match search_deeper(|| task(self)) {
            Err(Stop::Quota) if self.meter.resume(place) => {
                self.return_to(mark);
                Ok(None)
            }
            result => result.map(Some).inspect(|_| self.meter.leave(true)),
        }
    }

    /// Finds and stores the value of a part that [is lazy](is_lazy).
    #[inline(never)]
    pub(super) fn solve_lazily(
        &mut self,
        part: &Position,
        line: Line<'_, Position>,
    ) -> Attempt<Value> {
        let (start, line) = (self.meter.work(), line.to(part)?);
        loop {
            let found = self.unless_overtaken(
                || part.get().hash(),
                |search| {
                    let value = search.lazy_value(part, line)?;
                    let work = search.meter.work() - start;
                    search.tables.values.insert(part.get(), value.clone(), work);
                    Ok(value)
                },
            )?;
            if let Some(value) = found.or_else(|| self.tables.values.get(part.get())) {
                return Ok(value);
            }
        }
    }

    fn lazy_value(&mut self, part: &Position, line: Line<'_, Position>) -> Attempt<Value> {
        let mark = self.mark();
        let mut sides = [
            self.list(part, Player::Left)?,
            self.list(part, Player::Right)?,
        ];
        for step in 0..2 {
            if let Some(best) = sides[self.meter.pick(&(0..2), step)].first_mut() {
                self.solve_option(best, line)?;
            }
        }
        let mut guess = self.reduce_solved(&sides)?;
        // The players take turns, so that the best options of both are met early.
        let (mut untested, mut gift_horses) = (VecDeque::new(), Vec::new());
        for index in 1..sides[0].len().max(sides[1].len()) {
            for player in Player::BOTH {
                if sides[player.index()]
                    .get(index)
                    .is_some_and(|it| !it.is_solved())
                {
                    untested.push_back((player, index));
                }
            }
        }
        // A test that another thread holds is looked at again after each other one. If it has failed,
        // the guess is about to change, and tests against the old guess would be wasted.
        let mut busy = 0;
        while !untested.is_empty() {
            let (at, may_wait) = (busy % untested.len(), busy < untested.len());
            let (player, index) = untested[at];
            let option = &mut sides[player.index()][index];
            let Some(is_as_good) = self.test(option, player, &guess, may_wait, line)? else {
                busy += 1;
                continue;
            };
            untested.remove(at);
            busy = 0;
            if !is_as_good && !option.is_solved() {
                gift_horses.push((player, index));
                continue;
            }
            self.solve_option(option, line)?;
            let value = self.reduce_solved(&sides)?;
            if value != guess {
                guess = value;
                untested.extend(gift_horses.drain(..));
            }
        }
        self.return_to(mark);
        self.count_arithmetic();
        Ok(guess)
    }

    /// The value that the solved options give.
    fn reduce_solved(&mut self, sides: &[Vec<Listed>; 2]) -> Result<Value> {
        let mut lists = self.engine.option_lists();
        for player in Player::BOTH {
            for option in sides[player.index()].iter().filter(|it| it.is_solved()) {
                lists.side(player).push(option.known.clone());
            }
        }
        self.engine.reduce(lists)
    }
}
