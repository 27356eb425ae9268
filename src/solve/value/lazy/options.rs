//! Options whose largest part may stay unsolved.

use std::ops::Range;

use crate::search::{Attempt, Line, PartStack, Position, PositionRef, SplitMode};
use crate::solve::grundy::NimberSearch;
use crate::solve::rank::{MOST_COUNTED, Rank, middle, mobility};
use crate::solve::value::ValueSearch;
use crate::sort::insertion_sort_by;
use crate::{Player, Value};

/// With no more moves than this, of both players, a part is solved from all its options.
const SMALL: usize = 14;

/// Whether a part is solved only when its value is needed, and then from a few of its options.
#[inline]
pub(in crate::solve::value) fn is_lazy(part: PositionRef<'_>) -> bool {
    prefers_lazy(part) && is_lazy_size(mobility(part))
}

#[inline]
fn prefers_lazy(part: PositionRef<'_>) -> bool {
    part.prefers_lazy_values() && !NimberSearch::takes(part)
}

/// The options of a lazy part are all held at once, so they must not be too many.
#[inline]
fn is_lazy_size([left, right]: [usize; 2]) -> bool {
    left + right > SMALL && left.max(right) < MOST_COUNTED
}

/// An option, whose unsolved parts are on the stack.
pub(super) struct Listed {
    /// The sum of the terms that are solved.
    pub(super) known: Value,
    /// The index on the stack of the part that may stay unsolved.
    pub(super) largest: Option<usize>,
    /// The places of the other parts in the list of unsolved ones.
    pub(super) others: Range<usize>,
    rank: f32,
}

impl Listed {
    pub(super) fn is_solved(&self) -> bool {
        self.largest.is_none() && self.others.is_empty()
    }

    /// Takes in the unsolved `parts`, which start at `place` in their list, and ranks the option.
    fn set_unsolved(
        &mut self,
        stack: &PartStack,
        parts: &mut [[usize; 2]],
        place: usize,
        mover: Player,
    ) {
        let (mut rank, mut most) = (Rank::default(), 0);
        rank.lead = middle(&self.known) * mover.sign() as f32;
        for at in 0..parts.len() {
            let index = parts[at][0];
            let (part, mover) = (stack.get(index), mover.swapped_if(stack.is_negated(index)));
            let [left, right] = mobility(part);
            rank.add_with(part, mover, || [left, right]);
            if left + right > most && is_lazy_size([left, right]) && prefers_lazy(part) {
                (most, self.largest) = (left + right, Some(index));
                parts.swap(0, at);
            }
        }
        self.rank = rank.total();
        self.others = place + usize::from(self.largest.is_some())..place + parts.len();
    }
}

impl ValueSearch<'_> {
    /// The lengths of the stack and of the list of unsolved parts.
    pub(super) fn mark(&self) -> [usize; 2] {
        [self.tables.stack.len(), self.tables.unsolved.len()]
    }

    pub(super) fn return_to(&mut self, [parts, unsolved]: [usize; 2]) {
        self.tables.stack.truncate(parts);
        self.tables.unsolved.truncate(unsolved);
    }

    /// The options of `player`: those that the table solves, and then the most promising.
    #[inline(never)]
    pub(super) fn list(&mut self, part: &Position, player: Player) -> Attempt<Vec<Listed>> {
        let [base, mut place] = self.mark();
        let mut sums = Vec::with_capacity(32);
        let mut options = part.get().options(player, SplitMode::Components);
        while self.push_option(&mut options, &mut sums)? {}
        self.add_known_parts(base, &mut sums)?;
        let solved = |known| Listed {
            known,
            largest: None,
            others: 0..0,
            rank: f32::MIN,
        };
        let mut listed: Vec<Listed> = sums.into_iter().map(solved).collect();
        let stack = &self.tables.stack;
        for parts in self.tables.unsolved[place..].chunk_by_mut(|a, b| a[1] == b[1]) {
            listed[parts[0][1]].set_unsolved(stack, parts, place, player.opponent());
            place += parts.len();
        }
        insertion_sort_by(&mut listed, |a, b| a.rank < b.rank);
        Ok(listed)
    }

    /// Solves the parts of an option, all but the largest.
    pub(super) fn solve_others(
        &mut self,
        option: &mut Listed,
        line: Line<'_, Position>,
    ) -> Attempt<()> {
        for place in std::mem::take(&mut option.others) {
            self.add_part(self.tables.unsolved[place][0], &mut option.known, line)?;
        }
        Ok(())
    }

    pub(super) fn solve_option(
        &mut self,
        option: &mut Listed,
        line: Line<'_, Position>,
    ) -> Attempt<()> {
        self.solve_others(option, line)?;
        match option.largest.take() {
            Some(index) => self.add_part(index, &mut option.known, line),
            None => Ok(()),
        }
    }
}
