//! What the search for who wins knows about Domineering.

mod board;
mod margin;
mod rank;
mod whole_board;

use std::ops::RangeInclusive;

use whole_board::{Board, Position};

use super::axis;
use crate::Player;
use crate::board::Grid;
use crate::board::cell_set::Axis;
use crate::game::BoardSearch;

/// A position keeps one bit of its double word for the player to move.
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

#[inline]
pub(super) fn board_search(grid: &Grid, mover: Player) -> Option<BoardSearch> {
    let (cells, rows, cols) = packed(grid)?;
    // A position that is its own transpose is the same to both players.
    let mover = if grid.transposed() == *grid {
        0
    } else {
        mover.index()
    };
    let position = Position::new(cells, mover);
    Some(match rows * cols {
        ..=64 => BoardSearch::whole(Board::<u64>::new(rows, cols), position),
        _ => BoardSearch::whole(Board::<u128>::new(rows, cols), position),
    })
}

pub(super) fn bounds(grid: &Grid) -> RangeInclusive<i64> {
    let [left, right] = match packed(grid) {
        Some((cells, rows, cols)) => {
            let [vertical, horizontal] = board::Direction::both(rows, cols);
            let margin = |own, other| margin::margin(cells, own, other).into();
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
