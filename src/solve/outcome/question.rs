//! Questions from outside the search. Each is attacked in rounds of doubling length, by the
//! search and by the values of its parts in turn, until one of the two answers it.

use std::ops::RangeInclusive;

use super::OutcomeSolver;
use super::move_count::MoveCountPart;
use super::part::{Part, Split, cancel};
use super::run::Run;
use super::sum::{Answer, Sum};
use super::values::LOOP_QUOTA;
use crate::search::{Attempt, Line, PartStack, SplitMode};
use crate::{Nimber, Player, Result, Value};

const FIRST_QUOTA: u64 = 2048;

/// A round that solves no position, as on a very long line of play, is all repeated by the
/// next. So that one is this many times as long.
const GROWTH_AFTER_NOTHING: u64 = 32;

/// The search gets this many times the work that values get.
const SEARCH_SHARE: u64 = 4;

/// From this quota on, a position in one piece, or that has handed over, gives less work to values.
const LATE_QUOTA: u64 = 1 << 18;

/// Stars from this size up are not added to other values.
pub(super) const LARGE_STAR: u64 = 64;

/// Whether Left, moving first, wins a position.
#[derive(Clone)]
pub(super) struct Question {
    /// The position in components.
    fine: Terms,
    /// What it [hands over](crate::game::Parts::wants_outcome). Left out if that is the same, or if
    /// components cancel that a search of it would have to examine.
    whole: Option<Terms>,
}

impl Question {
    /// Whether `player`, moving first, wins the sum of the parts that `split` pushes.
    pub(super) fn new(
        split: &dyn Fn(&mut PartStack, SplitMode),
        player: Player,
        stack: &mut PartStack,
    ) -> Result<Question> {
        let mut take = |mode| -> Result<Split> {
            stack.push_root(&|stack| split(stack, mode))?;
            Ok(Split::take(stack, 0, player == Player::Right))
        };
        let (fine, whole) = (take(SplitMode::Components)?, take(SplitMode::Outcome)?);
        let moves = |terms: &Terms| {
            terms
                .split
                .parts
                .iter()
                .map(Part::move_count)
                .sum::<usize>()
        };
        let whole = (whole != fine).then(|| Terms::new(whole));
        let mut fine = Terms::new(fine);
        fine.cancel_symmetric(stack)?;
        let whole = whole.filter(|whole| 2 * moves(whole) < 3 * moves(&fine));
        Ok(Question { fine, whole })
    }

    /// Whether the position is plainly the same to both players.
    pub(super) fn is_own_negative(&self, stack: &mut PartStack) -> Result<bool> {
        let Split { parts, values } = &self.fine.split;
        let mut is_same = values.iter().all(|value| *value == -value);
        for part in parts {
            is_same = is_same && (part.is_impartial() || part.is_symmetric(stack)?);
        }
        Ok(is_same)
    }

    /// The bytes of its parts.
    pub(super) fn size(&self) -> usize {
        let whole = self.whole.as_ref();
        self.fine.split.size() + whole.map_or(0, |whole| whole.split.size())
    }
}

/// A sum whose values have not been added up.
#[derive(Clone)]
struct Terms {
    split: Split,
    star: u64,
    /// The parts that were taken out with their negatives.
    cancelled: Vec<Part>,
}

impl Terms {
    fn new(mut split: Split) -> Terms {
        let cancelled = cancel(&mut split.parts);
        let mut terms = Terms {
            split,
            star: 0,
            cancelled,
        };
        terms.set_aside_stars(LARGE_STAR);
        terms
    }

    /// Removes each G + G in which Right's options are the negatives of Left's, so that G = -G.
    fn cancel_symmetric(&mut self, stack: &mut PartStack) -> Result<()> {
        let mut kept = Vec::new();
        for run in self.split.parts.chunk_by(PartialEq::eq) {
            let cancels = run.len() > 1 && run[0].is_symmetric(stack)?;
            self.cancelled.extend(cancels.then(|| run[0].clone()));
            kept.extend_from_slice(if cancels { &run[..run.len() % 2] } else { run });
        }
        self.split.parts = kept.into();
        Ok(())
    }

    /// Moves the stars of size `least` or more out of the values.
    fn set_aside_stars(&mut self, least: u64) {
        for value in &mut self.split.values {
            if let Some((number, ups, star)) = value.to_number_up_star()
                && star.get() >= least
                && let Ok(starless) = Value::number_up_star(number, ups, Nimber::new(0))
            {
                *value = starless;
                self.star ^= star.get();
            }
        }
    }
}

impl Run<'_> {
    pub(super) fn answer(&mut self, question: &Question) -> Result<Answer> {
        let answer = self.answer_in_rounds(question, 0..=u64::MAX)?;
        Ok(answer.expect("the rounds have no end"))
    }

    /// The answer, if it comes in the rounds that have these quotas.
    pub(super) fn answer_in_rounds(
        &mut self,
        question: &Question,
        quotas: RangeInclusive<u64>,
    ) -> Result<Option<Answer>> {
        let mut quota = *quotas.start();
        while quotas.contains(&quota) {
            let size = self.answers_size();
            if let Some(answer) = self.attempt(question, quota)? {
                return Ok(Some(answer));
            }
            quota = match quota > 0 && self.answers_size() == size {
                true => quota.saturating_mul(GROWTH_AFTER_NOTHING),
                false => next_quota(quota),
            };
        }
        Ok(None)
    }

    /// The index of a question to which the answer is no. They share the work, so that one
    /// that is easy or already settled is found before the others are solved.
    pub(super) fn find_loss(&mut self, questions: &[Question]) -> Result<Option<usize>> {
        let mut open: Vec<usize> = (0..questions.len()).collect();
        let mut quota = 0;
        while !open.is_empty() {
            for index in std::mem::take(&mut open) {
                match self.attempt(&questions[index], quota)? {
                    Some(answer) if answer.wins => {}
                    Some(_) => return Ok(Some(index)),
                    None => open.push(index),
                }
            }
            quota = next_quota(quota);
        }
        Ok(None)
    }

    /// All `*n` for which the mover loses G + `*n`; `None` if there are infinitely many.
    pub(super) fn losing_changes(&mut self, mut question: Question) -> Result<Option<Vec<Nimber>>> {
        question.whole = None;
        question.fine.set_aside_stars(1);
        let own = std::mem::take(&mut question.fine.star);
        let mut changes = Vec::new();
        loop {
            let answer = self.answer(&question)?;
            if answer.remote {
                return Ok(answer.wins.then_some(changes));
            }
            if !answer.wins {
                changes.push(Nimber::new(own ^ question.fine.star));
            }
            question.fine.star += 1;
        }
    }

    /// One round. With no quota it only looks at what is known.
    fn attempt(&mut self, question: &Question, quota: u64) -> Result<Option<Answer>> {
        if quota == 0 {
            for part in &question.fine.cancelled {
                self.look_for_loops(part, LOOP_QUOTA)?;
            }
        } else {
            self.study_parts(question, quota)?;
        }
        let mut sums = Vec::new();
        for terms in [&question.fine].into_iter().chain(&question.whole) {
            let found = self.within(quota.max(1), |run| {
                run.step()?;
                let mut sum = run.sum_of(terms)?;
                let answer = match is_mixed(&sum) && quota > 0 {
                    true => run.prepare(&mut sum)?,
                    false => run.look_up(&sum)?,
                };
                Ok((answer, sum))
            })?;
            match found {
                Some((Some(answer), _)) => return Ok(Some(answer)),
                Some((None, sum)) if quota > 0 && !is_mixed(&sum) => sums.push(sum),
                _ => {}
            }
        }
        // Components are worth a search beside what was handed over only if they may be small.
        if sums.len() == 2 && (sums[1].parts.len() == 1 || quota > LATE_QUOTA) {
            sums.remove(0);
        }
        for sum in sums.iter().rev() {
            self.bounds_quota = quota / 4 * 3;
            let line = Line::new(OutcomeSolver::MAX_DEPTH);
            let answer = self.within(quota, |run| run.search(sum.clone(), line))?;
            self.bounds_quota = 0;
            if answer.is_some() {
                return Ok(answer);
            }
        }
        Ok(None)
    }

    /// Spends a share of a round on the values and the atomic weights of the parts.
    fn study_parts(&mut self, question: &Question, quota: u64) -> Result<()> {
        // A value that has not come soon is unlikely to beat the search.
        let is_late = quota > LATE_QUOTA
            && (question.whole.is_some() || question.fine.split.parts.len() == 1);
        let share = quota / SEARCH_SHARE / if is_late { SEARCH_SHARE } else { 1 };
        let fine = &question.fine.split.parts[..];
        let wholes = question.whole.iter().map(|whole| &whole.split.parts[..]);
        for parts in [fine]
            .into_iter()
            .chain(wholes.filter(|parts| parts.len() > 1))
        {
            for part in parts {
                self.try_value(part, share / parts.len().min(4) as u64)?;
            }
        }
        if quota > FIRST_QUOTA && !fine.iter().all(Part::is_impartial) {
            self.try_weights(fine, quota / 16, quota.saturating_mul(SEARCH_SHARE))?;
        }
        Ok(())
    }

    fn sum_of(&mut self, terms: &Terms) -> Attempt<Sum> {
        let mut terms = terms.clone();
        let parts = terms.split.parts.iter();
        // Large values are worth adding if that leaves nothing to search.
        if let Some(values) = parts
            .map(|part| self.known_value(part))
            .collect::<Option<Vec<Value>>>()
        {
            terms.split.parts.clear();
            terms.split.values.extend(values);
            if terms.star == 0 {
                terms.set_aside_stars(LARGE_STAR);
            }
        }
        self.add_up(terms.split, terms.star)
    }
}

/// Whether a part whose search counts moves has another part beside it, which that search cannot take.
fn is_mixed(sum: &Sum) -> bool {
    let counts_moves = |part: &Part| part.position.get().downcast::<MoveCountPart>().is_some();
    sum.parts.len() > 1 && sum.parts.iter().any(counts_moves)
}

fn next_quota(quota: u64) -> u64 {
    quota.saturating_mul(2).max(FIRST_QUOTA)
}
