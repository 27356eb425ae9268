//! What the search for who wins knows about Domineering.

mod board;
mod cache;
mod cuts;
mod leads;
mod margin;
mod patterns;
mod rank;
mod rows;
mod strips;
mod whole_board;

use std::ops::RangeInclusive;

use whole_board::WholeBoard;

use super::axis;
use crate::board::Grid;
use crate::board::cell_set::Axis;
use crate::game::Parts;
use crate::{NormalPlay, Player};

/// A board is shifted by the length of a row, which must be less than that of its double word.
const MAX_CELLS: usize = 127;

/// The free cells, rows and columns of a grid that fits a double word.
fn packed(grid: &Grid) -> Option<(u128, usize, usize)> {
    let pack = |grid: &Grid| {
        let (rows, cols) = (grid.rows(), grid.cols());
        let bits = || {
            grid.cells()
                .map(|cell| 1 << (cell.row * cols + cell.col))
                .sum()
        };
        (1..=MAX_CELLS)
            .contains(&(rows * cols))
            .then(|| (bits(), rows, cols))
    };
    // Uncropped, the positions of one game share a table.
    pack(grid).or_else(|| pack(&grid.cropped()))
}

/// Adds the grid as a whole board, and says whether it fits one.
#[inline]
pub(super) fn hand_over(grid: &Grid, parts: &mut impl Parts) -> bool {
    let Some((cells, rows, cols)) = packed(grid) else {
        return false;
    };
    match rows * cols {
        ..=64 => WholeBoard::<u64>::new(cells, rows, cols).decompose(parts),
        _ => WholeBoard::<u128>::new(cells, rows, cols).decompose(parts),
    }
    true
}

pub(super) fn bounds(grid: &Grid) -> RangeInclusive<i64> {
    let [left, right] = match packed(grid) {
        Some((cells, rows, cols)) => {
            let [vertical, horizontal] = board::Direction::both(rows, cols);
            let margin = |own, other| margin::margin(cells, own, other, false).into();
            [
                margin(&vertical, &horizontal),
                margin(&horizontal, &vertical),
            ]
        }
        None => Player::BOTH.map(|player| plain_margin(grid, axis(player))),
    };
    left..=-right
}

/// The dominoes along `own` that the opponent cannot spoil, less all that the opponent can place.
fn plain_margin(grid: &Grid, own: Axis) -> i64 {
    let most_dominoes = |mut cells: Grid, axis: Axis| {
        let mut count = 0;
        for cell in grid.cells() {
            if cells.contains(cell) && cells.contains(axis.after(cell)) {
                cells.remove(axis.after(cell));
                count += 1;
            }
        }
        count
    };
    let other = own.across();
    let theirs = grid
        .cells()
        .filter(|&cell| grid.contains(other.after(cell)));
    let protected = grid.without(theirs.flat_map(|cell| [cell, other.after(cell)]));
    most_dominoes(protected, own) - most_dominoes(grid.clone(), other)
}
