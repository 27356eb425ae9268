//! Both games by their definitions, on boards of characters. Nothing here uses the library.

use hashbrown::HashMap;
use proptest::prelude::*;

pub const EMPTY: u8 = b'.';

/// Whether the stones of `colour`, `L` or `R`, join its edges.
pub fn hex_joined(board: &[u8], cols: usize, colour: u8) -> bool {
    let (rows, cols) = ((board.len() / cols) as i32, cols as i32);
    let progress = |at: i32| if colour == b'L' { at / cols } else { at % cols };
    let goal = if colour == b'L' { rows } else { cols } - 1;
    let mut board = board.to_vec();
    let mut pending: Vec<i32> = (0..rows * cols).filter(|&at| progress(at) == 0).collect();
    while let Some(at) = pending.pop() {
        if std::mem::replace(&mut board[at as usize], EMPTY) != colour {
            continue;
        }
        if progress(at) == goal {
            return true;
        }
        for (down, across) in [(0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1)] {
            let (row, col) = (at / cols + down, at % cols + across);
            if (0..rows).contains(&row) && (0..cols).contains(&col) {
                pending.push(row * cols + col);
            }
        }
    }
    false
}

/// Every run of `side` cells in a fixed direction, each in increasing order.
pub fn lines(side: usize, dimensions: usize) -> Vec<Vec<usize>> {
    let digit = |number: usize, base: usize, axis: usize| number / base.pow(axis as u32) % base;
    let mut lines = Vec::new();
    for start in 0..side.pow(dimensions as u32) {
        for direction in 0..3usize.pow(dimensions as u32) {
            let cell = |step: usize| {
                let terms = (0..dimensions).map(|axis| {
                    let place = digit(start, side, axis) + step * digit(direction, 3, axis);
                    let place = place.checked_sub(step).filter(|&place| place < side)?;
                    Some(place * side.pow(axis as u32))
                });
                terms.sum::<Option<usize>>()
            };
            lines.extend((0..side).map(cell).collect::<Option<Vec<_>>>());
        }
    }
    lines.retain(|line| line.is_sorted_by(|one, next| one < next));
    lines.sort();
    lines.dedup();
    lines
}

/// Minimax for a game in which two colours fill cells until `has_won` holds for one.
pub struct Minimax<F> {
    has_won: F,
    known: HashMap<(Vec<u8>, u8), i32>,
}

impl<F: Fn(&[u8], u8) -> bool> Minimax<F> {
    pub fn new(has_won: F) -> Minimax<F> {
        Minimax {
            has_won,
            known: HashMap::new(),
        }
    }

    /// The result for `mover` and the cells that attain it.
    pub fn solve(&mut self, board: &[u8], mover: u8, other: u8) -> (i32, Vec<usize>) {
        let board = &mut board.to_vec();
        if (self.has_won)(board, mover) {
            return (1, Vec::new());
        }
        let best = self.result(board, mover, other);
        let mut cells = empty_cells(board);
        cells.retain(|&at| {
            !(self.has_won)(board, other) && self.after(board, at, mover, other) == best
        });
        (best, cells)
    }

    fn result(&mut self, board: &mut [u8], mover: u8, other: u8) -> i32 {
        let key = (board.to_vec(), mover);
        if let Some(&result) = self.known.get(&key) {
            return result;
        }
        if (self.has_won)(board, other) {
            return -1;
        }
        let mut best = None;
        for at in empty_cells(board) {
            best = best.max(Some(self.after(board, at, mover, other)));
            if best == Some(1) {
                break;
            }
        }
        *self.known.entry(key).or_insert(best.unwrap_or(0))
    }

    fn after(&mut self, board: &mut [u8], at: usize, mover: u8, other: u8) -> i32 {
        board[at] = mover;
        let result = -self.result(board, other, mover);
        board[at] = EMPTY;
        result
    }
}

fn empty_cells(board: &[u8]) -> Vec<usize> {
    (0..board.len()).filter(|&at| board[at] == EMPTY).collect()
}

pub fn text(board: &[u8], cols: usize) -> String {
    let rows: Vec<_> = board.chunks(cols).map(String::from_utf8_lossy).collect();
    rows.join("|")
}

/// The cells of a board in a random order, each with a random one of two colours.
pub fn scattered(cells: usize, colours: [u8; 2]) -> impl Strategy<Value = Vec<(usize, u8)>> {
    let order = Just((0..cells).collect::<Vec<_>>()).prop_shuffle();
    let colours = prop::collection::vec(prop::sample::select(colours.to_vec()), cells);
    (order, colours).prop_map(|(order, colours)| order.into_iter().zip(colours).collect())
}

/// Fills a board in the given order until `left` cells are empty. Where a colour would make it
/// `too_decided`, the other is tried, and then the cell is skipped.
pub fn fill(
    order: &[(usize, u8)],
    colours: [u8; 2],
    left: usize,
    too_decided: impl Fn(&[u8], u8) -> bool,
) -> Vec<u8> {
    let (mut board, mut empty) = (vec![EMPTY; order.len()], order.len());
    for &(at, first) in order {
        if empty <= left {
            break;
        }
        let fits = [first, first ^ colours[0] ^ colours[1]]
            .into_iter()
            .any(|colour| {
                board[at] = colour;
                !too_decided(&board, colour)
            });
        if fits {
            empty -= 1;
        } else {
            board[at] = EMPTY;
        }
    }
    board
}
