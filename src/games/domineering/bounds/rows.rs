//! A board of up to 15 rows and columns, from which strips are quickly taken.

use std::ops::{Range, RangeInclusive};

use super::strips::Strip;
use crate::Player;

/// The sides of the boards that it serves. A thinner one is itself a strip, and in a wider one no
/// spare column would keep the rows apart.
pub(super) const SIDES: RangeInclusive<usize> = 4..=15;

/// A board, as four rows in each word.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    words: [Strip; 4],
    rows: usize,
    cols: usize,
}

impl Rows {
    /// The board whose cells are given row by row.
    #[inline]
    pub(super) fn new(mut cells: u128, rows: usize, cols: usize) -> Rows {
        let mut words = [0; 4];
        for row in 0..rows {
            words[row / 4 % 4] |= (cells as u64 & ((1 << cols) - 1)) << (16 * (row % 4));
            cells >>= cols % 16;
        }
        Rows { words, rows, cols }
    }

    /// The board with `player` in Left's place. Doing it twice turns it back.
    #[inline]
    pub(super) fn turned_for(self, player: Player) -> Rows {
        match player {
            Player::Left => self,
            Player::Right => self.transposed(),
        }
    }

    /// It swaps ever smaller blocks across the diagonal.
    #[inline]
    fn transposed(self) -> Rows {
        let (mut words, rows, cols) = (self.words, self.cols, self.rows);
        for (size, mask) in [(8, 0x00ff_00ff_00ff_00ff), (4, 0x0f0f_0f0f_0f0f_0f0f)] {
            for upper in [0, 3 - size / 4] {
                let changed = (words[upper] >> size ^ words[upper + size / 4]) & mask;
                words[upper] ^= changed << size;
                words[upper + size / 4] ^= changed;
            }
        }
        for (shift, mask) in [(30, 0x0000_0000_cccc_cccc), (15, 0x0000_aaaa_0000_aaaa)] {
            for word in &mut words {
                let changed = (*word ^ *word >> shift) & mask;
                *word ^= changed | changed << shift;
            }
        }
        Rows { words, rows, cols }
    }

    #[inline]
    pub(super) fn height(&self) -> usize {
        self.rows
    }

    #[inline]
    pub(super) fn area(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub(super) fn cleared(self) -> Rows {
        Rows {
            words: [0; 4],
            ..self
        }
    }

    /// The cells of a row. Those from the height up to 15 are empty.
    #[inline]
    pub(super) fn row(&self, row: usize) -> u16 {
        (self.words[row / 4 % 4] >> (16 * (row % 4))) as u16
    }

    #[inline]
    pub(super) fn rows(&self) -> impl Iterator<Item = u16> {
        (0..self.rows).map(|row| self.row(row))
    }

    #[inline]
    pub(super) fn remove(&mut self, row: usize, col: usize) {
        self.words[row / 4 % 4] &= !(1 << (16 * (row % 4) + col));
    }

    /// Some rows, the first in the lowest bits.
    #[inline]
    pub(super) fn strip(&self, rows: Range<usize>) -> Strip {
        let word = |index: usize| u128::from(self.words[index % 4]);
        let both = word(rows.start / 4 + 1) << 64 | word(rows.start / 4);
        (both >> (16 * (rows.start % 4))) as Strip & !0 >> (64 - 16 * rows.len())
    }

    /// The cells, row by row.
    #[inline]
    pub(super) fn cells(&self) -> u128 {
        (0..self.rows).rfold(0, |cells, row| {
            cells << (self.cols % 16) | u128::from(self.row(row))
        })
    }
}
