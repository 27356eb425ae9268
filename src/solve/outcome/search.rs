//! The depth-first search of sums, which stops at the first winning move.

use super::bounds::wins_by_margin;
use super::move_count::MoveCountPart;
use super::options::{Listed, Pending, Unlisted};
use super::part::{Part, Split, cancel};
use super::run::Run;
use super::sum::{Answer, Sum, lone_fingerprint};
use super::threshold::from_lead;
use crate::Player;
use crate::search::{Attempt, Line};
use crate::solve::value::ValueSearch;
use crate::stack::search_deeper;

/// What the refutations of Left's moves in one sum have in common.
pub(super) struct Refutations {
    /// Whether each holds for larger stars.
    remote: bool,
}

impl Refutations {
    /// Takes in the answer on an option, and gives that on the sum if the move wins.
    pub(super) fn note(&mut self, reply: Answer) -> Option<Answer> {
        self.remote &= reply.remote;
        (!reply.wins).then_some(Answer {
            wins: true,
            ..reply
        })
    }
}

impl Run<'_> {
    /// The answer, if it takes no search.
    pub(super) fn look_up(&mut self, sum: &Sum) -> Attempt<Option<Answer>> {
        if let Some(answer) = sum.answer_from_bounds() {
            return Ok(Some(answer));
        }
        Ok(self
            .answer_from_weights(sum)?
            .or_else(|| self.known_answer(sum)))
    }

    pub(super) fn search(&mut self, mut sum: Sum, line: Line<'_, Sum>) -> Attempt<Answer> {
        match self.prepare(&mut sum)? {
            Some(answer) => Ok(answer),
            None => self.descend(&sum, line),
        }
    }

    /// Brings a sum up to date with the tables, and gives the answer if its options are not needed.
    #[inline(never)]
    pub(super) fn prepare(&mut self, sum: &mut Sum) -> Attempt<Option<Answer>> {
        self.simplify(sum)?;
        if let Some((part, lead)) = sum.lone_part() {
            let (position, mover) = (part.position.get(), part.mover());
            for (player, lead) in [(mover, lead), (mover.opponent(), -lead)] {
                if wins_by_margin(position, player, mover, lead) {
                    return Ok(Some(Answer::plain(player == mover)));
                }
            }
        } else {
            for index in 0..sum.parts.len() {
                let record = self.record(&sum.parts[index]);
                sum.parts[index].set_record(record);
            }
            self.cancel_parts(sum)?;
        }
        Ok(match self.look_up(sum)? {
            None if self.tighten_bounds(sum)? => sum.answer_from_bounds(),
            answer => answer,
        })
    }

    /// Replaces parts by values that were not known when the sum was made.
    fn simplify(&mut self, sum: &mut Sum) -> Attempt<()> {
        for index in (0..sum.parts.len()).rev() {
            let part = &sum.parts[index];
            if self
                .values
                .merge_value(&mut sum.value, part.position.get(), part.negated)?
            {
                sum.parts.remove(index);
            }
        }
        // The nimber of an impartial part takes little more search than its outcome,
        // and then the parts need not be searched together (Lemoine and Viennot).
        while sum.parts.len() > 1
            && let Some(index) = (0..sum.parts.len())
                .filter(|&index| sum.parts[index].is_impartial())
                .min_by_key(|&index| sum.parts[index].move_count())
        {
            let nimber = self.solve_value(&sum.parts.remove(index))?;
            let values = [nimber, std::mem::take(&mut sum.value)]
                .into_iter()
                .collect();
            let parts = std::mem::take(&mut sum.parts);
            *sum = self.add_up(Split { parts, values }, sum.star)?;
        }
        Ok(())
    }

    /// Searches a sum that is [prepared](Run::prepare), and remembers the answer.
    fn descend(&mut self, sum: &Sum, line: Line<'_, Sum>) -> Attempt<Answer> {
        let (start, height, line) = (self.work(), self.height(), line.to(sum)?);
        self.values.meter.enter(|| sum.fingerprint());
        let answer = search_deeper(|| self.solve(sum, line))?;
        self.return_to(height);
        self.remember(sum, answer, self.work() - start);
        self.values.meter.leave(true);
        Ok(answer)
    }

    fn solve(&mut self, sum: &Sum, line: Line<'_, Sum>) -> Attempt<Answer> {
        if let Some(answer) = self.search_one_part(sum)? {
            return Ok(answer);
        }
        let mut unlisted = Unlisted::of(sum);
        let remote = unlisted.is_complete();
        let mut refutations = Refutations { remote };
        // Of options that the ruleset has chosen, one after the first seldom wins.
        let in_turn = if unlisted.is_complete() {
            self.values.meter.options_in_turn()
        } else {
            1
        };
        let (mut put_off, mut tried) = (Vec::new(), 0);
        loop {
            let (height, waiting) = (self.height(), put_off.len());
            let more = match self.list_options(sum, &mut unlisted, &mut refutations)? {
                Listed::Win(answer) => return Ok(answer),
                Listed::Open { more } => more,
            };
            for index in height.open..self.open.len() {
                let option = self.open[index].option;
                tried += 1;
                if tried > in_turn && self.is_busy(option) {
                    put_off.push(option);
                } else if let Some(win) = refutations.note(self.search_option(option, line)?) {
                    return Ok(win);
                }
            }
            // An option that is put off needs its parts.
            if put_off.len() == waiting {
                self.return_to(height);
            }
            if !more {
                break;
            }
        }
        for option in put_off {
            if let Some(win) = refutations.note(self.search_option(option, line)?) {
                return Ok(win);
            }
        }
        self.try_star(sum, refutations.remote, line)
    }

    /// Whether another thread is searching an option.
    #[inline]
    fn is_busy(&self, option: Pending) -> bool {
        self.values.meter.is_busy(|| match option {
            Pending::Sum(index) => self.open_sums[index as usize].fingerprint(),
            Pending::Lone { index, mover, lead } => {
                lone_fingerprint(self.stack.get(index as usize), mover, lead.into())
            }
        })
    }

    fn search_option(&mut self, option: Pending, line: Line<'_, Sum>) -> Attempt<Answer> {
        match option {
            Pending::Sum(index) => {
                let sum = std::mem::take(&mut self.open_sums[index as usize]);
                self.search(sum, line)
            }
            Pending::Lone { index, mover, lead } => {
                let (position, lead) = (self.stack.get(index as usize), i32::from(lead));
                if let Some(wins) = self.known_win(position, mover, lead) {
                    return Ok(Answer::plain(wins));
                } else if wins_by_margin(position, mover, mover, lead) {
                    return Ok(Answer::plain(true));
                }
                let part = Part::new(position.to_position(), mover == Player::Right);
                let is_valued = self.values.tables.knows_value(position);
                let sum = Sum::of(part, from_lead(lead).into());
                if is_valued {
                    self.search(sum, line)
                } else {
                    self.descend(&sum, line)
                }
            }
        }
    }

    /// The answer from a search that is made for one part: that for nimbers, or a count of moves.
    #[inline(never)]
    fn search_one_part(&mut self, sum: &Sum) -> Attempt<Option<Answer>> {
        let [part] = &sum.parts[..] else {
            return Ok(None);
        };
        if sum.star == 0
            && part.record.is_own_negative
            && part.is_impartial()
            && let Some(nimber) = sum.value.to_nimber()
        {
            let is_lost = self.with_values(|values| {
                values.nimber_search(|search| {
                    search.part_is(&part.position, nimber.get(), ValueSearch::START)
                })
            })?;
            return Ok(Some(Answer::plain(!is_lost)));
        }
        match part.position.get().downcast::<MoveCountPart>() {
            Some(board) => board.answer(self, part.mover(), sum),
            None => Ok(None),
        }
    }

    /// Tries the moves in the star, once all others have lost.
    #[inline(never)]
    fn try_star(&mut self, sum: &Sum, remote: bool, line: Line<'_, Sum>) -> Attempt<Answer> {
        for star in 0..sum.star {
            self.step()?;
            let (mut parts, value) = (sum.negated_parts(None), -&sum.value);
            cancel(&mut parts);
            let reply = self.search(Sum { parts, value, star }, line)?;
            if !reply.wins || reply.remote {
                let wins = !reply.wins;
                let remote = remote || wins;
                return Ok(Answer { wins, remote });
            }
        }
        Ok(Answer::plain(false))
    }
}
