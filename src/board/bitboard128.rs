//! Up to 128 cells of any rectangle in a double word.

use super::Grid;
use super::bitboard64::Bitboard64;
use super::cell_set::{AnyCellSet, Axis, Bitboard, CanonicalShape};
use super::word::{ALL_FLIPS, Bits, Word, least_flip};

/// Row by row, with no padding; bit 0 is the top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bitboard128 {
    /// Two words, since a `u128` would pad every table entry to its alignment.
    halves: [u64; 2],
    cols: u8,
}

/// The first column, for each row length.
static FIRST_COLUMN: [u128; 129] = {
    let mut masks = [0; 129];
    let mut cols = 1;
    while cols <= 128 {
        let mut index = 0;
        while index < 128 {
            masks[cols] |= 1 << index;
            index += cols;
        }
        cols += 1;
    }
    masks
};

impl Bitboard128 {
    pub(crate) fn from_grid(grid: &Grid) -> Option<Bitboard128> {
        let cols = grid.cols().max(1);
        (grid.rows() * cols <= 128).then(|| Bitboard128::new(grid.first_bits(), cols))
    }

    #[inline]
    fn new(bits: u128, cols: usize) -> Bitboard128 {
        Bitboard128 {
            halves: [bits as u64, (bits >> 64) as u64],
            cols: cols as u8,
        }
    }

    #[inline]
    pub(crate) fn cols(&self) -> usize {
        usize::from(self.cols)
    }
}

impl Bitboard for Bitboard128 {
    type Bits = u128;

    #[inline]
    fn bits(&self) -> u128 {
        u128::from(self.halves[0]) | u128::from(self.halves[1]) << 64
    }

    #[inline]
    fn with_bits(&self, bits: u128) -> Bitboard128 {
        Bitboard128::new(bits, self.cols())
    }

    #[inline]
    fn back(&self, cells: u128, axis: Axis) -> u128 {
        match axis {
            Axis::Vertical => cells.unbounded_shr(self.cols.into()),
            Axis::Horizontal => (cells & !FIRST_COLUMN[self.cols()]) >> 1,
        }
    }

    #[inline]
    fn forward(&self, cells: u128, axis: Axis) -> u128 {
        match axis {
            Axis::Vertical => cells.unbounded_shl(self.cols.into()),
            Axis::Horizontal => cells << 1 & !FIRST_COLUMN[self.cols()],
        }
    }

    /// The result is at least as wide as it is high.
    fn shape(&self) -> CanonicalShape {
        let stride = self.cols();
        let top = self.bits().first() / stride;
        let bits = self.bits() >> (top * stride);
        let rows = bits.ilog2() as usize / stride + 1;
        let row = |index: usize| bits >> (index * stride) & u128::below(stride);
        let columns = (0..rows).fold(0, |columns, index| columns | row(index));
        let left = columns.first();
        let cols = columns.ilog2() as usize + 1 - left;
        let restrided = |stride: usize| {
            (0..rows).fold(0, |all, index| all | row(index) >> left << (index * stride))
        };
        if rows <= 8 && cols <= 8 {
            return Bitboard64(restrided(8) as u64).shape();
        }
        let turn = |index: usize| u128::bit((index % stride - left) * rows + index / stride);
        let upright = (cols >= rows).then(|| least_flip(restrided(cols), rows, cols, ALL_FLIPS));
        let transposed = || bits.ones().map(turn).sum();
        let turned = (rows >= cols).then(|| least_flip(transposed(), cols, rows, ALL_FLIPS));
        let (upright, turned) = (upright.unwrap_or(u128::MAX), turned.unwrap_or(u128::MAX));
        CanonicalShape {
            cells: AnyCellSet::Bitboard128(Bitboard128::new(upright.min(turned), rows.max(cols))),
            transposed: rows > cols || turned < upright,
        }
    }
}
