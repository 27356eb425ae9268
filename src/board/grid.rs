use std::fmt;
use std::str::FromStr;

use smallvec::{SmallVec, smallvec};

use super::cell_moves::{SIDES, step};
use super::word::Word;
use super::{Cell, grid_text};
use crate::{Error, Result};

/// A set of free cells in a rectangle.
///
/// In its text `.` is free, `#` is blocked, and `|` or a new line ends a row. `{:#}`
/// prints a line for each row.
///
/// ```
/// use partizan::board::{Cell, Grid};
///
/// let grid: Grid = "..#.|..#.".parse()?;
/// assert_eq!((grid.rows(), grid.cols(), grid.area()), (2, 4, 6));
/// assert!(!grid.contains(Cell::new(0, 2)));
/// assert_eq!(grid.components().len(), 2);
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    rows: u32,
    cols: u32,
    /// Row by row, with no padding.
    bits: SmallVec<[u64; 2]>,
}

impl Grid {
    /// The most cells, free or blocked, that a grid may have.
    pub const MAX_CELLS: usize = 1 << 16;

    /// A rectangle with every cell free. With no rows or no columns it is the 0 by 0 grid.
    ///
    /// # Errors
    /// If it has more than [`Grid::MAX_CELLS`] cells.
    pub fn rectangle(rows: usize, cols: usize) -> Result<Grid> {
        Grid::from_fn(rows, cols, |_| true)
    }

    /// A rectangle whose free cells are those for which `is_free` holds.
    ///
    /// # Errors
    /// If it has more than [`Grid::MAX_CELLS`] cells.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut is_free: impl FnMut(Cell) -> bool,
    ) -> Result<Grid> {
        let size = rows
            .checked_mul(cols)
            .filter(|&size| size <= Grid::MAX_CELLS)
            .ok_or_else(grid_text::too_large)?;
        let cells = (0..size).map(|index| Cell::new(index / cols, index % cols));
        Ok(Grid::from_cells(
            rows,
            cols,
            cells.filter(|&cell| is_free(cell)),
        ))
    }

    /// A grid of a size known to be within the limit.
    pub(crate) fn from_cells(
        rows: usize,
        cols: usize,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Grid {
        let (rows, cols) = if rows == 0 || cols == 0 {
            (0, 0)
        } else {
            (rows, cols)
        };
        let mut grid = Grid {
            rows: rows as u32,
            cols: cols as u32,
            bits: smallvec![0; (rows * cols).div_ceil(64)],
        };
        cells.into_iter().for_each(|cell| grid.insert(cell));
        grid
    }

    /// A grid of up to 128 cells, from a bit for each, row by row.
    #[inline]
    pub(super) fn from_bits(rows: usize, cols: usize, bits: u128) -> Grid {
        let words = [bits as u64, (bits >> 64) as u64];
        Grid {
            rows: rows as u32,
            cols: cols as u32,
            bits: SmallVec::from_buf_and_len(words, (rows * cols).div_ceil(64)),
        }
    }

    /// A bit for each of the first 128 cells, row by row.
    #[inline]
    pub(super) fn first_bits(&self) -> u128 {
        let word = |at: usize| u128::from(self.bits.get(at).copied().unwrap_or(0));
        word(0) | word(1) << 64
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols as usize
    }

    /// The number of free cells.
    pub fn area(&self) -> usize {
        self.bits.iter().map(|word| word.count()).sum()
    }

    /// Whether `cell` is on the grid and free.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.index(cell)
            .is_some_and(|index| self.bits[index / 64].has(index % 64))
    }

    /// The free cells, row by row.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        Cells {
            grid: self,
            taken: 0,
            word: 0,
        }
    }

    /// The free cells that share a side with `cell`.
    pub fn neighbors(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        SIDES
            .iter()
            .map(move |&side| step(cell, side))
            .filter(|&neighbor| self.contains(neighbor))
    }

    /// This grid with `cells` blocked. Cells that are off the grid are ignored.
    #[must_use]
    pub fn without(&self, cells: impl IntoIterator<Item = Cell>) -> Grid {
        let mut grid = self.clone();
        cells.into_iter().for_each(|cell| grid.remove(cell));
        grid
    }

    /// The connected regions of free cells, each cropped to its bounding box.
    pub fn components(&self) -> Vec<Grid> {
        let mut rest = self.clone();
        let mut components = Vec::new();
        let mut found = Vec::new();
        for seed in self.cells() {
            if !rest.contains(seed) {
                continue;
            }
            rest.remove(seed);
            found.push(seed);
            let mut next = 0;
            while let Some(&cell) = found.get(next) {
                let known = found.len();
                found.extend(rest.neighbors(cell));
                found[known..]
                    .iter()
                    .for_each(|&neighbor| rest.remove(neighbor));
                next += 1;
            }
            components.push(Grid::bounding(&found));
            found.clear();
        }
        components
    }

    /// The free cells, cropped to their bounding box.
    #[must_use]
    pub fn cropped(&self) -> Grid {
        Grid::bounding(&self.cells().collect::<Vec<_>>())
    }

    /// The mirror image in which rows become columns.
    #[must_use]
    pub fn transposed(&self) -> Grid {
        Grid::from_cells(
            self.cols(),
            self.rows(),
            self.cells().map(|cell| Cell::new(cell.col, cell.row)),
        )
    }

    /// This grid, flipped left to right, flipped top to bottom, and turned half round.
    /// With those of the [transpose](Grid::transposed), these are all eight symmetries.
    pub fn flips(&self) -> [Grid; 4] {
        let (rows, cols) = (self.rows(), self.cols());
        std::array::from_fn(|flip| {
            let cells = self.cells().map(|cell| cell.image(rows, cols, flip));
            Grid::from_cells(rows, cols, cells)
        })
    }

    /// The bytes that this grid holds on the heap.
    pub(crate) fn heap_size(&self) -> usize {
        if self.bits.spilled() {
            size_of_val(self.bits.as_slice())
        } else {
            0
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) {
        if let Some(index) = self.index(cell) {
            self.bits[index / 64] |= u64::bit(index % 64);
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) {
        if let Some(index) = self.index(cell) {
            self.bits[index / 64] &= !u64::bit(index % 64);
        }
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows() && cell.col < self.cols())
            .then(|| cell.row * self.cols() + cell.col)
    }

    fn bounding(cells: &[Cell]) -> Grid {
        let span = |coordinate: fn(&Cell) -> usize| {
            let places = || cells.iter().map(coordinate);
            let least = places().min().unwrap_or(0);
            (least, places().max().map_or(0, |most| most + 1 - least))
        };
        let ((top, rows), (left, cols)) = (span(|cell| cell.row), span(|cell| cell.col));
        Grid::from_cells(
            rows,
            cols,
            cells
                .iter()
                .map(|cell| Cell::new(cell.row - top, cell.col - left)),
        )
    }
}

impl Clone for Grid {
    #[inline]
    fn clone(&self) -> Grid {
        // A `SmallVec` clones its items one at a time.
        let bits = SmallVec::from_slice(&self.bits);
        Grid { bits, ..*self }
    }
}

/// The free cells of a grid. It compiles to far less than a `flat_map`, in every function that uses it.
struct Cells<'a> {
    grid: &'a Grid,
    /// The number of words that have been taken, and what is left of the last.
    taken: usize,
    word: u64,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.word == 0 {
            self.word = *self.grid.bits.get(self.taken)?;
            self.taken += 1;
        }
        let index = (self.taken as u32 - 1) * 64 + self.word.trailing_zeros();
        self.word = self.word.without_first();
        let cols = self.grid.cols;
        Some(Cell::new((index / cols) as usize, (index % cols) as usize))
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Grid> {
        let board = grid_text::parse(text, "`.` or `#`", |symbol| match symbol {
            '.' => Some(true),
            '#' => Some(false),
            _ => None,
        })?;
        Grid::from_fn(board.rows, board.cols, |cell| board.get(cell))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid_text::write(f, self.rows(), self.cols(), |cell| {
            if self.contains(cell) { '.' } else { '#' }
        })
    }
}

crate::board::debug_as_text!(Grid);
