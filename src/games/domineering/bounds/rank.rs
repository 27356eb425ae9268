//! The heuristic evaluation by which moves are ordered.

use smallvec::SmallVec;

use super::board::{Cells, Direction};
use crate::sort::insertion_sort;

/// A gain of 1 in [`prospects`], in the units of a [`preference`].
const GAIN: i16 = 64;

/// The sum of the most moves and the safe moves of the player whose direction is `own`.
#[inline]
pub(super) fn prospects<W: Cells>(cells: W, own: &Direction<W>, other: &Direction<W>) -> i32 {
    let most = |cells: W| own.pack(cells & own.previous(cells)).count() as i32;
    most(cells) + most(cells & !other.paired(cells))
}

/// How much a domino is preferred for its place alone: `along` cells from an end of its line, and
/// `across` lines from the edge. Keeping to one tiling, from the corners inward, makes many
/// transpositions.
pub(super) fn preference(along: usize, across: usize) -> i16 {
    -((2 * along + 7 * across + 4 * (along % 2) + 8 * (1 - across % 2)) as i16)
}

/// The dominoes that start at `moves`, best first: by what each does to both players' [`prospects`],
/// in which the most moves count `weight` times, and by the `preference` for its first cell.
#[inline]
pub(super) fn best_first<W: Cells, F: Fn(usize) -> i16>(
    cells: W,
    moves: W,
    [own, other]: &[Direction<W>; 2],
    weight: i16,
    preference: F,
) -> impl Iterator<Item = usize> + use<W, F> {
    // The cells without which fewer dominoes fit, and the first cells of dominoes that waste none.
    let packings = |cells: W, along: &Direction<W>| {
        let firsts = cells & along.previous(cells);
        let (early, late) = (along.pack(firsts), along.pack_back(firsts));
        (along.next(early) | late, early | late)
    };
    let (needed, _) = packings(cells, other);
    let (_, thrifty) = packings(cells, own);
    let protected = cells & !other.paired(cells);
    let (safe, _) = packings(protected, own);
    let spare = protected & !safe;
    // Covering the neighbour of a cell at the end of the opponent's run protects that cell.
    let makes_safe = |ends: W| {
        ends & (own.previous(ends) | own.next(spare)) | own.previous(ends & own.previous(spare))
    };
    let terms = [
        (needed, weight * GAIN),
        (own.previous(needed), weight * GAIN),
        (thrifty, weight * GAIN),
        (other.next(makes_safe(cells & !other.next(cells))), GAIN),
        (
            other.previous(makes_safe(cells & !other.previous(cells))),
            GAIN,
        ),
        (safe | own.previous(safe), -GAIN),
        // A domino at an end of its run overlaps fewer others.
        (own.next(cells), -GAIN / 16),
        (own.previous(own.previous(cells)), -GAIN / 16),
    ];
    let mut ranked = SmallVec::<[i32; 64]>::new();
    for first in moves.ones() {
        let bit = W::bit(first);
        let gains = terms
            .iter()
            .map(|&(set, weight)| i16::from(!(set & bit).is_empty()) * weight);
        let score = preference(first) + gains.sum::<i16>();
        // Ties go to the later cell. In a least flip, that is on the side where play has been.
        ranked.push(-i32::from(score) << 8 | i32::from(!(first as u8)));
    }
    insertion_sort(&mut ranked);
    ranked.into_iter().map(|key| usize::from(!(key as u8)))
}
