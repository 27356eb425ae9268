//! Chomp as the solvers see it: the edge of the bar, in one word.

use super::Chomp;
use crate::board::word::Word;
use crate::game::PartTypes;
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
    /// The option itself: it is quicker to list the options than to make each from a square.
    /// A symmetric bar lists most of them twice.
    type Move = Staircase;

    #[inline]
    fn moves(&self, _: Player) -> impl Iterator<Item = Staircase> {
        Bites {
            steps: self.0,
            transposed: !self.0.reverse_bits(),
            ups: self.0,
            up: 0,
            rows: 0,
            rights: 0,
            eaten: 0,
        }
    }

    #[inline]
    fn play(&self, _: Player, option: &Staircase) -> Staircase {
        *option
    }
}

/// The options of a staircase, row by row from the bottom, each the lesser of a bar and its transpose.
struct Bites {
    steps: u64,
    /// The steps of the transpose, in the top bits.
    transposed: u64,
    /// The steps up that end the rows still to come, and the one that ends this row.
    ups: u64,
    up: u32,
    /// The rows so far, with this one.
    rows: u32,
    /// The steps right below the squares of this row that are still to come, and their number.
    rights: u64,
    eaten: u32,
}

impl Iterator for Bites {
    type Item = Staircase;

    #[inline]
    fn next(&mut self) -> Option<Staircase> {
        while self.rights == 0 {
            self.up = self.ups.ones().next()? as u32;
            self.ups = self.ups.without_first();
            let poisoned = u64::from(self.ups == 0);
            self.rights = !self.steps & ((1 << self.up) - 1) & !poisoned;
            self.eaten = self.up - self.rows - poisoned as u32;
            self.rows += 1;
        }
        let (right, up) = (self.rights.trailing_zeros(), self.up);
        // Between the square's two steps, the edge now goes up first and then right.
        let between = (2 << up) - (1 << right);
        let steps = self.steps & !between | between & between >> self.eaten;
        let (first, last) = (1u64 << (63 - up), 2u64 << (63 - right));
        let transposed =
            self.transposed & !last.wrapping_sub(first) | ((first << self.eaten) - first);
        (self.rights, self.eaten) = (self.rights.without_first(), self.eaten - 1);
        // Rows that are gone are dropped.
        let [steps, transposed] = [steps, transposed].map(|steps| steps >> steps.trailing_ones());
        Some(Staircase(steps.min(transposed)))
    }
}

impl NormalPlay for Staircase {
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
