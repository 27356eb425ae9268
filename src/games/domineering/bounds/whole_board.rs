//! Domineering as a [`WholeBoard`].

use super::board::{Cells, Direction};
use super::margin::{wins_first, wins_second};
use super::rank::{MOVE, penalty, prospects};
use crate::board::word::{ALL_FLIPS, least_flip};
use crate::games::domineering::dominance::undominated;
use crate::solve::{Choice, WholeBoard};

#[derive(Clone, PartialEq)]
pub(super) struct Board<W> {
    rows: usize,
    cols: usize,
    directions: [Direction<W>; 2],
    /// What counts against the domino that starts at each cell, in each direction.
    penalties: Vec<[u8; 2]>,
}

/// The free cells and, in the top bit, the index of the mover's direction.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Position(u64, u64);

impl Position {
    #[inline]
    pub(super) fn new<W: Cells>(cells: W, mover: usize) -> Position {
        let bits: u128 = cells.into();
        Position(bits as u64, (bits >> 64) as u64 | (mover as u64) << 63)
    }

    #[inline]
    fn unpacked<W: Cells>(self) -> (W, usize) {
        let bits = u128::from(self.0) | u128::from(self.1 << 1 >> 1) << 64;
        (W::truncated(bits), (self.1 >> 63) as usize)
    }
}

impl<W: Cells> Board<W> {
    pub(super) fn new(rows: usize, cols: usize) -> Board<W> {
        let place = |along: usize, length: usize, across: usize, width: usize| {
            let along = along.min(length.saturating_sub(2 + along));
            penalty(along as u32, across.min(width - 1 - across) as u32)
        };
        let both = |row, col| [place(row, rows, col, cols), place(col, cols, row, rows)];
        Board {
            penalties: (0..rows * cols)
                .map(|cell| both(cell / cols, cell % cols))
                .collect(),
            rows,
            cols,
            directions: Direction::both(rows, cols),
        }
    }

    /// Takes out the cells that nobody can use, and the dominoes that are worth exactly one move.
    /// Gives what is left, and the worth of the rest to the mover.
    #[inline]
    fn simplified(&self, mut cells: W, mover: usize) -> (W, i32) {
        let mut lead = 0;
        for (player, sign) in [(mover, 1), (1 - mover, -1)] {
            let (own, other) = (&self.directions[player], &self.directions[1 - player]);
            // Two protected cells at the end of a run, if the next is protected or missing.
            let exposed = other.paired(cells);
            loop {
                let protected = cells & !exposed;
                let pairs = protected & own.previous(protected);
                if pairs.is_empty() {
                    break;
                }
                let after = |cells: W| own.previous(own.previous(cells));
                let mut spare = pairs & !own.next(cells) & !after(exposed);
                if spare.is_empty() {
                    spare = pairs & !after(cells) & !own.next(exposed);
                }
                if spare.is_empty() {
                    break;
                }
                lead += sign * spare.count() as i32;
                cells &= !own.cover(spare);
            }
        }
        let [vertical, horizontal] = &self.directions;
        (vertical.paired(cells) | horizontal.paired(cells), lead)
    }
}

impl<W: Cells> WholeBoard for Board<W> {
    type Position = Position;

    fn canonical(&self, position: Position) -> Position {
        let (cells, mover): (W, _) = position.unpacked();
        Position::new(least_flip(cells, self.rows, self.cols, ALL_FLIPS), mover)
    }

    #[inline]
    fn is_won(&self, position: Position, lead: i32) -> bool {
        let (cells, mover): (W, _) = position.unpacked();
        wins_first(
            cells,
            lead,
            &self.directions[mover],
            &self.directions[1 - mover],
        )
    }

    fn options(&self, position: Position, lead: i32, options: &mut Vec<Choice<Position>>) -> bool {
        let (cells, mover): (W, _) = position.unpacked();
        let (own, other) = (&self.directions[mover], &self.directions[1 - mover]);
        let mut wins_at_once = |cells: W, lead: i32, penalty: i32| {
            let (cells, spare) = self.simplified(cells, mover);
            let lead = lead + spare;
            let guess = prospects(cells, own, other) - prospects(cells, other, own) + MOVE * lead;
            options.push(Choice {
                position: Position::new(cells, 1 - mover),
                lead: -lead,
                rank: guess - penalty,
            });
            // Compute the costly bound only when the heuristic leads by a move.
            guess >= MOVE && wins_second(cells, lead, own, other)
        };
        let protected = cells & !other.paired(cells);
        let (back, forward) = (|cells| own.previous(cells), |cells| own.next(cells));
        let (moves, short_runs) = undominated(cells, protected, back, forward);
        let after = |first: usize| cells & !own.cover(W::bit(first));
        // A run of two is worth one move at most, so it is as good to cover as a move in the lead.
        (moves.ones())
            .any(|first| wins_at_once(after(first), lead, self.penalties[first][mover].into()))
            || lead > 0 && short_runs.is_empty() && wins_at_once(cells, lead - 1, 64 * MOVE)
    }
}
