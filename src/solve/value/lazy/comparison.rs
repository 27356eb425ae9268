//! The search that compares an unsolved part with a value, by playing their difference.

use super::options::Listed;
use crate::hash::fixed_hash;
use crate::search::{Attempt, Line, Position, Table};
use crate::solve::value::ValueSearch;
use crate::stack::search_deeper;
use crate::{Player, Result, Value};

/// A part that has been compared this often is solved instead.
const MOST_COMPARISONS: u32 = 10;

/// So is one whose bound has more options than this, as a large nimber does.
const MOST_BOUND_OPTIONS: u64 = 64;

/// Whether `player` likes `part` at least as much as `bound`.
#[derive(Hash)]
struct Question {
    part: Position,
    player: Player,
    bound: Value,
}

/// The answer to a [`Question`] about some part.
#[derive(Clone)]
pub(in crate::solve::value) struct Comparison {
    player: Player,
    bound: Value,
    holds: bool,
}

/// The comparisons of each part, numbered from 0.
pub(in crate::solve::value) type Comparisons = Table<(Position, u32), Comparison>;

enum Recalled {
    Answer(bool),
    /// This many comparisons of the part leave the question open.
    Open(u32),
}

impl ValueSearch<'_> {
    /// Whether `player` likes an option at least as much as `bound`. If it `may_wait`, there is no
    /// answer while another thread is at work on that.
    pub(super) fn test(
        &mut self,
        option: &mut Listed,
        player: Player,
        bound: &Value,
        may_wait: bool,
        line: Line<'_, Position>,
    ) -> Attempt<Option<bool>> {
        self.solve_others(option, line)?;
        if !is_quick_to_subtract(&option.known, bound) {
            self.solve_option(option, line)?;
        }
        let Some(question) = self.question(option, player, bound)? else {
            return Ok(Some(self.engine.prefers(player, &option.known, bound)?));
        };
        if may_wait && self.meter.is_busy(|| fixed_hash(&question)) {
            return Ok(None);
        }
        self.answer(&question, line).map(Some)
    }

    /// That test as a question about the largest part, with the known terms moved to the other side.
    fn question(
        &mut self,
        option: &Listed,
        player: Player,
        bound: &Value,
    ) -> Result<Option<Question>> {
        let Some(index) = option.largest else {
            return Ok(None);
        };
        let (mut bound, negated) = (bound.clone(), self.tables.stack.is_negated(index));
        self.engine.accumulate(&mut bound, &option.known, true)?;
        Ok(Some(Question {
            part: self.tables.stack.get(index).to_position(),
            player: player.swapped_if(negated),
            bound: bound.negated_if(negated),
        }))
    }

    fn answer(&mut self, question: &Question, line: Line<'_, Position>) -> Attempt<bool> {
        let Question {
            part,
            player,
            bound,
        } = question;
        if let Some(value) = self.tables.values.get(part.get()) {
            return Ok(self.engine.prefers(*player, &value, bound)?);
        }
        let count = match self.recall(question)? {
            Recalled::Answer(holds) => return Ok(holds),
            Recalled::Open(count) => count,
        };
        if count >= MOST_COMPARISONS || bound.option_count(*player) > MOST_BOUND_OPTIONS {
            let value = self.solve(part.clone(), line)?;
            return Ok(self.engine.prefers(*player, &value, bound)?);
        }
        self.meter.enter(|| fixed_hash(question));
        let holds = !search_deeper(|| self.is_refuted(question, line))?;
        self.remember(question, holds);
        self.meter.leave(true);
        Ok(holds)
    }

    /// What the earlier comparisons of the part imply.
    fn recall(
        &mut self,
        Question {
            part,
            player,
            bound,
        }: &Question,
    ) -> Result<Recalled> {
        let mut key = (part.clone(), 0);
        while let Some(known) = self.tables.comparisons.get(&key, Comparison::clone) {
            let mut prefers = |a, b| self.engine.prefers(*player, a, b);
            let answer = match (known.player == *player, known.holds) {
                (true, true) => prefers(&known.bound, bound)?.then_some(true),
                (true, false) => prefers(bound, &known.bound)?.then_some(false),
                (false, true) => (!prefers(&known.bound, bound)?).then_some(false),
                (false, false) => None,
            };
            if let Some(holds) = answer {
                return Ok(Recalled::Answer(holds));
            }
            key.1 += 1;
        }
        Ok(Recalled::Open(key.1))
    }

    fn remember(
        &mut self,
        Question {
            part,
            player,
            bound,
        }: &Question,
        holds: bool,
    ) {
        let mut key = (part.clone(), 0);
        while self.tables.comparisons.get(&key, |_| ()).is_some() {
            key.1 += 1;
        }
        let (player, size) = (*player, part.size() + bound.heap_size());
        let found = Comparison {
            player,
            bound: bound.clone(),
            holds,
        };
        self.tables
            .comparisons
            .insert(key, found, 0, size, |_, _| {});
    }

    /// Whether the opponent wins the difference by moving first, in the part or else in the bound.
    fn is_refuted(&mut self, question: &Question, line: Line<'_, Position>) -> Attempt<bool> {
        let Question {
            part,
            player,
            bound,
        } = question;
        let (mark, opponent) = (self.mark(), player.opponent());
        let wins = self.has_option_as_good(part, opponent, bound, line.to(part)?)?;
        self.return_to(mark);
        if wins {
            return Ok(true);
        }
        for bound in bound.unordered_options(*player) {
            let (part, player) = (part.clone(), opponent);
            if self.answer(
                &Question {
                    part,
                    player,
                    bound,
                },
                line,
            )? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `player` likes some option of `part` at least as much as `bound`.
    fn has_option_as_good(
        &mut self,
        part: &Position,
        player: Player,
        bound: &Value,
        line: Line<'_, Position>,
    ) -> Attempt<bool> {
        let mut options = self.list(part, player)?;
        // The tables are asked about every option before any is searched, if that takes no sum.
        for option in &options {
            if option.is_solved() {
                if self.engine.prefers(player, &option.known, bound)? {
                    return Ok(true);
                }
            } else if option.others.is_empty()
                && option.known.is_number()
                && let Some(question) = self.question(option, player, bound)?
                && let Recalled::Answer(true) = self.recall(&question)?
            {
                return Ok(true);
            }
        }
        options.retain(|option| !option.is_solved());
        let mut put_off = Vec::new();
        for (index, option) in options.iter_mut().enumerate() {
            match self.test(option, player, bound, index > 0, line)? {
                Some(true) => return Ok(true),
                Some(false) => {}
                None => put_off.push(option),
            }
        }
        for option in put_off {
            if self.test(option, player, bound, false, line)? == Some(true) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Where both values are complex, their difference can cost more than to solve the option.
fn is_quick_to_subtract(term: &Value, bound: &Value) -> bool {
    let options = || Player::BOTH.map(|player| bound.option_count(player).min(7));
    term.is_number_up_star() || term.is_switch() && options().iter().sum::<u64>() <= 6
}
