//! A rectangle of up to 127 cells in one word, row by row.

use crate::board::word::Bits;
use crate::games::domineering::dominance::undominated;

pub(super) trait Cells: Bits + Into<u128> {
    fn truncated(bits: u128) -> Self;
}

impl Cells for u64 {
    #[inline]
    fn truncated(bits: u128) -> u64 {
        bits as u64
    }
}

impl Cells for u128 {
    #[inline]
    fn truncated(bits: u128) -> u128 {
        bits
    }
}

/// The direction of one player's dominoes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Direction<W> {
    step: usize,
    /// The cells that have one before them.
    inner: W,
    /// Every other line across the direction.
    pub(super) stripes: W,
}

/// What [`Direction::both`] gives for a [strip](super::strips::Strip).
pub(super) const IN_STRIP: [Direction<u64>; 2] = [
    Direction {
        step: 16,
        inner: !0xffff,
        stripes: 0x0000_ffff_0000_ffff,
    },
    Direction {
        step: 1,
        inner: !0x0001_0001_0001_0001,
        stripes: 0x5555_5555_5555_5555,
    },
];

impl<W: Cells> Direction<W> {
    /// The vertical direction and the horizontal one.
    pub(super) fn both(rows: usize, cols: usize) -> [Direction<W>; 2] {
        let direction = |step: usize, place: &dyn Fn(usize) -> usize| {
            let select = |test: &dyn Fn(usize) -> bool| {
                let chosen = (0..rows * cols).filter(|&cell| test(place(cell)));
                chosen.fold(W::EMPTY, |cells, cell| cells | W::bit(cell))
            };
            Direction {
                step: step % W::BITS,
                inner: select(&|place| place > 0),
                stripes: select(&|place| place % 2 == 0),
            }
        };
        [
            direction(cols, &|cell| cell / cols),
            direction(1, &|cell| cell % cols),
        ]
    }

    /// The same direction on a board that fits a shorter word.
    #[inline]
    pub(super) fn truncated<V: Cells>(&self) -> Direction<V> {
        Direction {
            step: self.step % V::BITS,
            inner: V::truncated(self.inner.into()),
            stripes: V::truncated(self.stripes.into()),
        }
    }

    #[inline]
    pub(super) fn next(&self, cells: W) -> W {
        cells << self.step & self.inner
    }

    #[inline]
    pub(super) fn previous(&self, cells: W) -> W {
        (cells & self.inner) >> self.step
    }

    /// The cells that have a neighbour in this direction.
    #[inline]
    pub(super) fn paired(&self, cells: W) -> W {
        cells & (self.next(cells) | self.previous(cells))
    }

    /// The first cells of the dominoes that are worth trying against an opponent who plays along `other`.
    #[inline]
    pub(super) fn undominated(&self, cells: W, other: &Direction<W>) -> W {
        let protected = cells & !other.paired(cells);
        let (back, forward) = (|cells| self.previous(cells), |cells| self.next(cells));
        undominated(cells, protected, back, forward)
    }

    /// The cells of the dominoes that start at `firsts`.
    #[inline]
    pub(super) fn cover(&self, firsts: W) -> W {
        firsts | firsts << self.step
    }

    /// A largest disjoint set of the dominoes that start at `firsts`, greedily from the start of each run.
    #[inline]
    pub(super) fn pack(&self, mut firsts: W) -> W {
        let mut packed = W::EMPTY;
        while !firsts.is_empty() {
            let leading = firsts & !(firsts << self.step);
            packed |= leading;
            firsts &= !self.cover(leading);
        }
        packed
    }

    /// As [`pack`](Direction::pack), from the end of each run.
    #[inline]
    pub(super) fn pack_back(&self, mut firsts: W) -> W {
        let mut packed = W::EMPTY;
        while !firsts.is_empty() {
            let trailing = firsts & !(firsts >> self.step);
            packed |= trailing;
            firsts &= !(trailing | trailing >> self.step);
        }
        packed
    }
}
