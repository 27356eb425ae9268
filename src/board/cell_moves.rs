//! The text and the checks of moves that name cells.

use super::fields::expected;
use super::{Cell, Grid};
use crate::{Error, Result};

pub(crate) fn pair_text((first, second): &(Cell, Cell)) -> String {
    format!("{first}-{second}")
}

pub(crate) fn parse_pair(text: &str) -> Result<(Cell, Cell)> {
    match text.split_once('-') {
        Some((first, second)) => Ok((first.parse()?, second.parse()?)),
        None => Err(expected("two cells, as in a1-a2", text)),
    }
}

/// Says that `cell` is off a board of this size or, if it is on it, has this `fault`.
pub(crate) fn bad_cell(cell: Cell, (rows, cols): (usize, usize), fault: &str) -> Error {
    let on_board = cell.row < rows && cell.col < cols;
    Error::illegal_move(format!(
        "{cell} {}",
        if on_board { fault } else { "is off the board" }
    ))
}

/// Checks that a domino may cover these cells.
pub(crate) fn check_free(grid: &Grid, cells: [Cell; 2]) -> Result<()> {
    match cells.into_iter().find(|&cell| !grid.contains(cell)) {
        None => Ok(()),
        Some(cell) => Err(bad_cell(cell, (grid.rows(), grid.cols()), "is not free")),
    }
}

/// A step, as rows down and columns to the right.
pub(crate) type Direction = (isize, isize);

/// The four steps along rows and columns, then the four diagonal ones.
pub(crate) const DIRECTIONS: [Direction; 8] = [
    (-1, 0),
    (0, -1),
    (0, 1),
    (1, 0),
    (-1, -1),
    (-1, 1),
    (1, -1),
    (1, 1),
];

pub(crate) const SIDES: &[Direction] = DIRECTIONS.split_at(4).0;

/// The next cell. A step over the top or left edge wraps round to a cell that no board has.
#[inline]
pub(crate) fn step(cell: Cell, (down, right): Direction) -> Cell {
    Cell::new(
        cell.row.wrapping_add_signed(down),
        cell.col.wrapping_add_signed(right),
    )
}

/// The step that leads from one cell toward another, if they differ and share a line or a diagonal.
pub(crate) fn heading(from: Cell, to: Cell) -> Option<Direction> {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let in_line = from != to && (rows == 0 || cols == 0 || rows == cols);
    in_line.then(|| {
        (
            to.row.cmp(&from.row) as isize,
            to.col.cmp(&from.col) as isize,
        )
    })
}
