//! Chomp as the solvers see it: the edge of the bar, in one word.

use super::Chomp;
use crate::board::word::{Bits, Word};
use crate::game::{PartTypes, Parts};
use crate::{Error, Game, NormalPlay, Player};

/// The steps from the bottom left corner of a bar to its top right one, lowest bit first: 0 is a
/// step to the right, and 1 a step up. Each square is a step right with a later step up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Staircase(u64);

impl Staircase {
    /// The lesser of a bar and its transpose, if its rows and columns are at most 63 in all.
    pub(super) fn new(bar: &Chomp) -> Option<Staircase> {
        let ups = bar
            .0
            .iter()
            .rev()
            .zip(0..)
            .map(|(&length, below)| length as usize + below);
        (bar.0.len() + (bar.0[0] as usize) < 64).then(|| Staircase(u64::from_indices(ups)).least())
    }

    fn to_bar(self) -> Chomp {
        let lengths = self.0.ones().zip(0..).map(|(up, below)| up as u32 - below);
        let mut bar = Chomp(lengths.collect());
        bar.0.reverse();
        bar
    }

    #[inline]
    fn least(self) -> Staircase {
        Staircase(self.0.min(!self.0.reverse_bits() >> self.0.leading_zeros()))
    }
}

impl Game for Staircase {
    /// The two steps of a square.
    type Move = (usize, usize);

    #[inline]
    fn moves(&self, _: Player) -> impl Iterator<Item = (usize, usize)> {
        let steps = self.0;
        steps.ones().flat_map(move |up| {
            let poisoned = u64::from(up == steps.last());
            let rights = !steps & (u64::bit(up) - 1) & !poisoned;
            rights.ones().map(move |right| (right, up))
        })
    }

    /// Between the two steps, the edge now goes up first. Rows that are gone are dropped.
    #[inline]
    fn play(&self, _: Player, &(right, up): &(usize, usize)) -> Staircase {
        let between = u64::bit(up + 1) - u64::bit(right);
        let ups = (self.0 & between).count();
        let steps = self.0 & !between | (u64::bit(ups) - 1) << right;
        Staircase(steps >> steps.trailing_ones())
    }
}

impl NormalPlay for Staircase {
    #[inline]
    fn decompose(&self, parts: &mut impl Parts) {
        parts.add(self.least());
    }

    fn prefers_mex(&self) -> bool {
        true
    }

    fn splits_exactly(&self) -> bool {
        true
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        true
    }
}

/// A staircase is stored as the bar that it stands for.
pub(super) fn part_types(types: &mut impl PartTypes) {
    let write = |part: &Staircase| part.to_bar().to_string();
    types.add("position", write, |text| {
        Staircase::new(&text.parse()?).ok_or_else(|| Error::limit("the bar does not fit a word"))
    });
}
