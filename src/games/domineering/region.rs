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

    /// The dominoes along `axis` that the value depends on, and those of them that overlap no other
    /// domino of either player.
    ///
    /// Let a, b, c start a run, with a and c protected. As long as bc can be played, so can ab,
    /// which dominates it. So bc can be taken off the board, which often splits the region.
    #[inline(always)]
    fn needed_dominoes(&self, axis: Axis) -> (P::Bits, P::Bits) {
        let back = |cells| self.0.back(cells, axis);
        let forward = |cells| self.0.forward(cells, axis);
        let (mut links, protected) = (self.0.links(axis), self.protected(axis));
        let safe = protected & back(protected);
        links &= !(forward(links & !forward(links) & protected) & back(protected));
        links &= !(back(links & !back(links) & back(protected)) & protected);
        (links, links & !self.0.beside(links, axis) & safe)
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
        let board = &self.0;
        let (down, left) = self.needed_dominoes(Axis::Vertical);
        let (across, right) = self.needed_dominoes(Axis::Horizontal);
        let (mut lead, mut star) = (0, false);
        if !(left | right).is_empty() {
            lead = left.ones().count() as i16 - right.ones().count() as i16;
        }
        board.for_each_component([down ^ left, across ^ right], |component| {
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
                Player::BOTH.map(|player| !component.links(axis(player)).is_empty());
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

    fn prefers_lazy_values(&self) -> bool {
        true
    }

    #[inline]
    fn candidates(&self, player: Player) -> impl Iterator<Item = usize> {
        let (board, axis) = (&self.0, axis(player));
        let back = |cells| board.back(cells, axis);
        let forward = |cells| board.forward(cells, axis);
        undominated(board.bits(), self.protected(axis), back, forward).ones()
    }
}

region_part_types!(Region: Bitboard64, Bitboard128);
