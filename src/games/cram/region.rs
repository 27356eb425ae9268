//! Cram as the solvers see it: connected regions, simplified, up to symmetry.

use super::AXES;
use crate::board::bitboard64::Bitboard64;
use crate::board::bitboard128::Bitboard128;
use crate::board::cell_set::{AnyCellSet, Axis, Bitboard, CellSet};
use crate::board::cell_set_text::region_part_types;
use crate::board::word::Word;
use crate::board::{Cell, Grid};
use crate::game::Parts;
use crate::{Game, NormalPlay, Player};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Region<P>(P);

pub(super) trait Cells: CellSet {
    /// A subset of the cells that has the same value.
    fn simplified(&self) -> Self;

    /// Whether a half turn maps a cropped region to itself, and each domino to one that it does
    /// not overlap. The second player then wins by answering each domino with its image.
    fn is_mirrored(&self) -> bool;

    /// See [`NormalPlay::difficulty`].
    fn difficulty(&self) -> Option<f32> {
        None
    }

    /// The dominoes, those that leave the fewest moves first: the table most often knows these.
    fn ordered_pairs(&self) -> impl Iterator<Item = (Self::Index, Axis)> {
        let [upright, lying] = AXES.map(|axis| self.pairs(axis).map(move |index| (index, axis)));
        upright.chain(lying)
    }
}

#[inline]
pub(super) fn decompose(cells: &impl Cells, parts: &mut impl Parts) {
    #[inline]
    fn add(cells: impl Cells, parts: &mut impl Parts) {
        if !cells.is_mirrored() {
            parts.add(Region(cells));
        }
    }
    cells
        .simplified()
        .for_each_shape(|shape| match shape.cells {
            AnyCellSet::Bitboard64(cells) => add(cells, parts),
            AnyCellSet::Bitboard128(cells) => add(cells, parts),
            AnyCellSet::Grid(cells) => add(cells, parts),
        });
}

/// Whether no domino overlaps its image under a half turn, in a region that the turn keeps.
#[inline]
fn no_domino_meets_its_image(
    rows: usize,
    cols: usize,
    is_free: impl Fn(usize, usize) -> bool,
) -> bool {
    (rows | cols) & 1 == 0 || !is_free(rows / 2, cols / 2)
}

/// Keeps one of the leaves (cells with one neighbour) that share a neighbour, since play can
/// cover only one of them. Any other cell whose neighbours all have leaves goes too: a domino on it
/// does the same as one on a leaf.
#[inline]
fn without_spare_cells<B: Bitboard>(board: &B) -> B {
    let step = |cells, side: usize| match side {
        0 => board.back(cells, Axis::Vertical),
        1 => board.back(cells, Axis::Horizontal),
        2 => board.forward(cells, Axis::Horizontal),
        _ => board.forward(cells, Axis::Vertical),
    };
    let cells = board.bits();
    let joined = [0, 1, 2, 3].map(|side| cells & step(cells, 3 - side));
    let [up, left, right, down] = joined;
    let leaves = (up ^ left ^ right ^ down) & !(up & left | right & down);
    let (mut stems, mut twins) = (B::Bits::EMPTY, B::Bits::EMPTY);
    for (side, joined) in joined.into_iter().enumerate() {
        let reached = step(leaves & joined, side);
        twins |= step(reached & stems, 3 - side);
        stems |= reached;
    }
    let beside =
        |cells| board.beside(cells, Axis::Vertical) | board.beside(cells, Axis::Horizontal);
    board.with_bits(cells & !twins & (leaves | stems | beside(cells & !stems)))
}

/// The weights were fitted to make the search of random regions short. They favour compact regions
/// with no holes.
#[inline]
fn difficulty<B: Bitboard>(board: &B) -> f32 {
    let (cells, [down, across]) = (board.bits(), AXES.map(|axis| board.links(axis)));
    let (up, back) = (
        board.forward(down, Axis::Vertical),
        board.forward(across, Axis::Horizontal),
    );
    let forks = up & down & (back | across) | back & across & (up | down);
    let leaves = (up ^ down ^ back ^ across) & !forks;
    let stems = board.beside(leaves, Axis::Vertical) | board.beside(leaves, Axis::Horizontal);
    let blocks = across & board.back(across, Axis::Vertical);
    let counts = [
        (down, 10),
        (across, 10),
        (cells, -8),
        (blocks, -16),
        (leaves, 5),
        (forks, 5),
        (up & down & back & across, 8),
        (stems & forks, -8),
    ];
    let total: i32 = counts
        .iter()
        .map(|(set, weight)| set.count() as i32 * weight)
        .sum();
    total as f32 * 0.15
}

impl Cells for Bitboard64 {
    #[inline]
    fn difficulty(&self) -> Option<f32> {
        Some(difficulty(self))
    }

    #[inline]
    fn ordered_pairs(&self) -> impl Iterator<Item = (usize, Axis)> {
        let (cells, [down, across]) = (self.0, AXES.map(|axis| self.links(axis)));
        let (up, back) = (down << 8, across << 1);
        let forks = cells & (up & down & (back | across) | back & across & (up | down));
        let between_forks = [down & forks & forks >> 8, across & forks & forks >> 1];
        let pairs = |[down, across]: [u64; 2]| {
            let along = |firsts: u64, axis| firsts.ones().map(move |index| (index, axis));
            along(down, Axis::Vertical).chain(along(across, Axis::Horizontal))
        };
        pairs(between_forks).chain(pairs([down ^ between_forks[0], across ^ between_forks[1]]))
    }

    #[inline]
    fn simplified(&self) -> Bitboard64 {
        without_spare_cells(self)
    }

    #[inline]
    fn is_mirrored(&self) -> bool {
        let columns = self.0.to_le_bytes().iter().fold(0, |all, row| all | row);
        let (rows, cols) = (
            self.0.ilog2() as usize / 8 + 1,
            columns.ilog2() as usize + 1,
        );
        self.0.reverse_bits() >> (72 - 8 * rows - cols) == self.0
            && no_domino_meets_its_image(rows, cols, |row, col| self.0.has(row * 8 + col))
    }
}

impl Cells for Bitboard128 {
    #[inline]
    fn difficulty(&self) -> Option<f32> {
        Some(difficulty(self))
    }

    #[inline]
    fn simplified(&self) -> Bitboard128 {
        without_spare_cells(self)
    }

    #[inline]
    fn is_mirrored(&self) -> bool {
        let (bits, cols) = (self.bits(), self.cols());
        let rows = bits.ilog2() as usize / cols + 1;
        bits.reverse_bits() >> (128 - rows * cols) == bits
            && no_domino_meets_its_image(rows, cols, |row, col| bits.has(row * cols + col))
    }
}

impl Cells for Grid {
    fn simplified(&self) -> Grid {
        self.clone()
    }

    fn is_mirrored(&self) -> bool {
        let (rows, cols) = (self.rows(), self.cols());
        let is_free = |row, col| self.contains(Cell::new(row, col));
        self.cells()
            .all(|cell| is_free(rows - 1 - cell.row, cols - 1 - cell.col))
            && no_domino_meets_its_image(rows, cols, is_free)
    }
}

impl<P: Cells> Game for Region<P> {
    type Move = (P::Index, Axis);

    #[inline]
    fn moves(&self, _: Player) -> impl Iterator<Item = Self::Move> {
        self.0.ordered_pairs()
    }

    #[inline]
    fn play(&self, _: Player, &(index, axis): &Self::Move) -> Self {
        Region(self.0.without_pair(index, axis))
    }

    fn heap_size(&self) -> usize {
        CellSet::heap_size(&self.0)
    }
}

impl<P: Cells> NormalPlay for Region<P> {
    #[inline]
    fn decompose(&self, parts: &mut impl Parts) {
        decompose(&self.0, parts);
    }

    #[inline]
    fn difficulty(&self) -> Option<f32> {
        self.0.difficulty()
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        true
    }
}

region_part_types!(Region: Bitboard64, Bitboard128, Grid);
