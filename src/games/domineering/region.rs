//! Domineering as the solvers see it: connected regions, up to symmetry, on machine words.

use super::dominance::undominated;
use super::{Domineering, axis};
use crate::board::bitboard64::Bitboard64;
use crate::board::bitboard128::Bitboard128;
use crate::board::cell_set::{AnyCellSet, Axis, Bitboard, CanonicalShape, CellSet};
use crate::board::cell_set_text::region_part_types;
use crate::board::word::Word;
use crate::game::Parts;
use crate::{Game, NormalPlay, Player, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Region<P>(pub(super) P);

/// If `exact`, the parts keep the game tree.
#[inline(never)]
pub(super) fn decompose(cells: &impl CellSet, exact: bool, parts: &mut impl Parts) {
    cells.for_each_shape(|shape| add(shape, exact, parts));
}

/// Transposing a region swaps the players, and so negates it.
#[inline(always)]
fn add(shape: CanonicalShape, exact: bool, parts: &mut impl Parts) {
    match shape.cells {
        AnyCellSet::Bitboard64(cells) => parts.add_signed(Region(cells), shape.transposed),
        AnyCellSet::Bitboard128(cells) => parts.add_signed(Region(cells), shape.transposed),
        // Only Right can move in a row, which is how a long strip lies once it is turned.
        AnyCellSet::Grid(cells) if cells.rows() == 1 && !exact => {
            parts.value(Value::from(-(cells.cols() as i64 / 2)).negated_if(shape.transposed));
        }
        AnyCellSet::Grid(cells) => parts.add_signed(Domineering(cells), shape.transposed),
    }
}

impl<P: Bitboard> Region<P> {
    /// The cells that only dominoes along `axis` can cover.
    #[inline]
    fn protected(&self, axis: Axis) -> P::Bits {
        self.0.bits() & !self.0.beside(self.0.bits(), axis.across())
    }

    /// The safe moves along `axis`: those that the opponent cannot spoil.
    #[inline]
    fn safe(&self, axis: Axis) -> P::Bits {
        self.protected(axis) & self.0.back(self.protected(axis), axis)
    }

    /// The dominoes along `axis` that overlap no other along it.
    #[inline]
    fn lines_of_two(&self, axis: Axis) -> P::Bits {
        let dominoes = self.0.bits() & self.0.back(self.0.bits(), axis);
        dominoes & !self.0.beside(dominoes, axis)
    }
}

impl<P: Bitboard> Game for Region<P> {
    type Move = usize;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        self.0.pairs(axis(player))
    }

    #[inline]
    fn play(&self, player: Player, index: &usize) -> Self {
        Region(self.0.without_pair(*index, axis(player)))
    }
}

impl<P: Bitboard> NormalPlay for Region<P> {
    #[inline]
    fn decompose(&self, parts: &mut impl Parts) {
        // Small components are the commonest, and need no table. Lone dominoes need no flood fill.
        let (board, mut cells) = (&self.0, self.0.bits());
        let lone =
            Player::BOTH.map(|player| self.lines_of_two(axis(player)) & self.safe(axis(player)));
        let (mut lead, mut star) = (0, false);
        if !(lone[0] | lone[1]).is_empty() {
            cells &= !(lone[0]
                | lone[1]
                | board.forward(lone[0], Axis::Vertical)
                | board.forward(lone[1], Axis::Horizontal));
            lead = lone[0].ones().count() as i16 - lone[1].ones().count() as i16;
        }
        board.with_bits(cells).for_each_component(|component| {
            let bits = component.bits();
            if !bits
                .without_first()
                .without_first()
                .without_first()
                .is_empty()
            {
                return add(component.shape(), false, parts);
            }
            // Three cells allow one move, which is either player's if they bend.
            let [left, right] =
                Player::BOTH.map(|player| !(bits & board.back(bits, axis(player))).is_empty());
            lead += i16::from(left) - i16::from(right);
            star ^= left & right;
        });
        if lead != 0 || star {
            parts.value(Value::integer_star(lead, star));
        }
    }

    #[inline]
    fn decompose_exactly(&self, parts: &mut impl Parts) {
        decompose(&self.0, true, parts);
    }

    #[inline]
    fn candidates(&self, player: Player) -> impl Iterator<Item = usize> {
        let (board, axis) = (&self.0, axis(player));
        let back = |cells| board.back(cells, axis);
        let forward = |cells| board.forward(cells, axis);
        let (moves, _) = undominated(board.bits(), self.protected(axis), back, forward);
        moves.ones()
    }
}

region_part_types!(Region: Bitboard64, Bitboard128);
