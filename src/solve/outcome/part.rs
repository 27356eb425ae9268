//! The terms of the sums that the search examines.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::threshold::Thresholds;
use crate::game::negated_bounds;
use crate::search::{Options, PartStack, Position, SplitMode, locked_fact};
use crate::solve::rank::mobility;
use crate::sort::sort_by;
use crate::{Player, Result, Value};

/// What is known of a position that has been searched beside other terms.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    /// It stands for the position in the keys of sums, and is never reused. It is 0 for no record.
    pub(super) id: u64,
    /// The work that went into sums that hold the position.
    pub(super) work: u32,
    pub(super) thresholds: Thresholds,
    pub(super) is_own_negative: bool,
    pub(super) is_checked_for_loops: bool,
    pub(super) is_all_small: Option<bool>,
}

locked_fact!(Record);

/// A position or its negative. One that is known to be its own negative is never marked as negated.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) position: Position,
    pub(super) negated: bool,
    /// A copy, which may be out of date.
    pub(super) record: Record,
}

impl PartialEq for Part {
    fn eq(&self, other: &Part) -> bool {
        self.negated == other.negated && self.position == other.position
    }
}

impl Part {
    pub(super) fn new(position: Position, negated: bool) -> Part {
        let is_own_negative = position.get().is_impartial();
        Part {
            position,
            negated: negated && !is_own_negative,
            record: Record {
                is_own_negative,
                ..Record::default()
            },
        }
    }

    pub(super) fn set_record(&mut self, record: Record) {
        self.record = record;
        self.negated &= !record.is_own_negative;
    }

    pub(super) fn is_impartial(&self) -> bool {
        self.position.get().is_impartial()
    }

    pub(super) fn negate(&mut self) {
        self.negated = !self.negated && !self.record.is_own_negative;
    }

    /// Who moves in the position when Left moves in the part.
    #[inline]
    pub(super) fn mover(&self) -> Player {
        Player::Left.swapped_if(self.negated)
    }

    fn cancels(&self, other: &Part) -> bool {
        (self.negated != other.negated || self.record.is_own_negative)
            && self.position == other.position
    }

    /// The options of `player`, which are those of the position: they have yet to be negated.
    pub(super) fn options(&self, player: Player) -> Options<'_> {
        let player = player.swapped_if(self.negated);
        self.position.get().options(player, SplitMode::Components)
    }

    /// The number of both players' moves, or a few hundred if there are more.
    pub(super) fn move_count(&self) -> usize {
        mobility(self.position.get()).iter().sum()
    }

    pub(super) fn bounds(&self) -> RangeInclusive<i64> {
        let bounds = self.position.get().bounds();
        if self.negated {
            negated_bounds(bounds)
        } else {
            bounds
        }
    }

    /// Whether Right's options are the negatives of Left's. It is false if they are too many to compare.
    pub(super) fn is_symmetric(&self, stack: &mut PartStack) -> Result<bool> {
        const MOST_OPTIONS: usize = 1024;
        let (mut sides, mut held) = ([Vec::new(), Vec::new()], 0);
        let base = stack.len();
        for (player, side) in Player::BOTH.into_iter().zip(&mut sides) {
            let mut options = self.options(player);
            while options.push_next(stack).is_some() {
                let mut option = Split::take(stack, base, player == Player::Right);
                stack.budget.check()?;
                held += option.size();
                if side.len() + 1 == MOST_OPTIONS || stack.budget.check_memory(2 * held).is_err() {
                    return Ok(false);
                }
                cancel(&mut option.parts);
                side.push(option);
            }
        }
        let [left, right] = &sides;
        let covers = |these: &[Split], those: &[Split]| those.iter().all(|it| these.contains(it));
        Ok(covers(left, right) && covers(right, left))
    }
}

pub(super) type PartList = SmallVec<[Part; 2]>;

/// Sorts parts, and takes out each G + (-G). Gives each such G.
pub(super) fn cancel(parts: &mut PartList) -> Vec<Part> {
    let mut cancelled = Vec::new();
    let key = |part: &Part| (part.position.get().hash(), part.negated);
    sort_by(parts, |a, b| key(a).cmp(&key(b)));
    if parts.windows(2).any(|pair| pair[0].cancels(&pair[1])) {
        for part in std::mem::take(parts) {
            if parts.last().is_some_and(|last| last.cancels(&part)) {
                parts.pop();
                cancelled.push(part);
            } else {
                parts.push(part);
            }
        }
    }
    cancelled
}

/// What a position decomposes into.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Split {
    pub(super) parts: PartList,
    pub(super) values: SmallVec<[Value; 1]>,
}

impl Split {
    /// All that is on the stack from `base` up, or its negative.
    pub(super) fn take(stack: &mut PartStack, base: usize, negated: bool) -> Split {
        let mut split = Split::default();
        while stack.len() > base
            && let Some((position, is_negated)) = stack.pop()
        {
            split.parts.push(Part::new(position, negated != is_negated));
        }
        while let Some(value) = stack.values.pop() {
            split.values.push(value.negated_if(negated));
        }
        split
    }

    /// The bytes of the parts.
    pub(super) fn size(&self) -> usize {
        self.parts.iter().map(|part| part.position.size()).sum()
    }
}
