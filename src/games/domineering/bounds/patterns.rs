//! What the shapes around a domino add to the heuristic evaluation.

use std::array;

use super::rows::Rows;

/// Windows of three rows and columns, and what each is worth to Left, in the units of a
/// [`preference`](super::rank::preference). `.` is free, `#` is blocked and `?` is either. Each
/// mirror image is worth as much, and each transpose as much to Right.
///
/// They are a least-squares fit to mean values that were learnt from play on random boards.
const PATTERNS: [(&str, i16); 6] = [
    ("#.#|#.#|?.?", 5),
    ("#.#|#.#|?#?", 10),
    ("??.|#..|#??", 3),
    ("?##|.?.|#??", 2),
    (".?.|.?#|#??", -3),
    (".?#|...|?#?", -3),
];

/// The worth of each window, which has a bit for each free cell, row by row.
pub(super) struct Windows([i16; 1 << 9]);

impl Windows {
    pub(super) fn new() -> Windows {
        let mut worths = [0; 1 << 9];
        for (picture, worth) in PATTERNS {
            // A bit for each of the two mirrors, and one for the transpose.
            for symmetry in 0..8 {
                let (mut given, mut free) = (0, 0);
                for (at, cell) in picture.chars().filter(|&cell| cell != '|').enumerate() {
                    let mirror = |index, axis| {
                        if symmetry & axis == 0 {
                            index
                        } else {
                            2 - index
                        }
                    };
                    let (row, col) = (mirror(at / 3, 1), mirror(at % 3, 2));
                    let (row, col) = if symmetry < 4 { (row, col) } else { (col, row) };
                    let bit = 3 * row + col;
                    given |= usize::from(cell != '?') << bit;
                    free |= usize::from(cell == '.') << bit;
                }
                for (window, total) in worths.iter_mut().enumerate() {
                    if window & given == free {
                        *total += if symmetry < 4 { worth } else { -worth };
                    }
                }
            }
        }
        Windows(worths)
    }

    /// What Right gains by the domino that starts at a cell.
    pub(super) fn gain(&self, board: &Rows, row: usize, col: usize) -> i16 {
        // The cells from two rows and columns before the domino.
        let before: [usize; 5] = array::from_fn(|at| match row + at {
            from @ 2..18 => usize::from(board.row(from - 2)) << 2 >> col,
            _ => 0,
        });
        let mut after = before;
        after[2] ^= 0b1100;
        let mut gain = 0;
        for top in 0..3 {
            for left in 0..4 {
                let worth = |rows: &[usize; 5]| {
                    let cells = |row: usize| (rows[top + row] >> left & 7) << (3 * row);
                    self.0[cells(0) | cells(1) | cells(2)]
                };
                gain += worth(&before) - worth(&after);
            }
        }
        gain
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::mix;

    #[test]
    fn a_gain_is_the_change_in_the_worth_of_all_windows() {
        let (windows, rows, cols) = (Windows::new(), 7, 15);
        let total = |cells: u128| {
            let mut total = 0;
            for corner in 0..(rows + 2) * (cols + 2) {
                let mut window = 0;
                for at in 0..9 {
                    let (row, col) = (
                        corner / (cols + 2) + at / 3 - 2,
                        corner % (cols + 2) + at % 3 - 2,
                    );
                    let is_inside = (0..rows).contains(&row) && (0..cols).contains(&col);
                    window |= usize::from(is_inside && cells >> (row * cols + col) & 1 == 1) << at;
                }
                total += windows.0[window];
            }
            total
        };
        for first in (0..rows * cols).filter(|first| first % cols < cols - 1) {
            let [low, high] = [0, 1].map(|half| u128::from(mix(first as u64, half)));
            let cells = high << 64 | low | 3 << first;
            let board = Rows::new(cells, rows as usize, cols as usize);
            let gain = windows.gain(&board, (first / cols) as usize, (first % cols) as usize);
            assert_eq!(gain, total(cells) - total(cells ^ 3 << first), "{first}");
        }
    }
}
