//! One interface to sets of cells of three sizes, so that a ruleset is written once
//! and runs on machine words whenever a component fits.

use std::fmt::Debug;
use std::hash::Hash;

use num_traits::WrappingAdd;

use super::bitboard64::Bitboard64;
use super::bitboard128::Bitboard128;
use super::word::Word;
use super::{Cell, Grid};

/// The direction in which a pair of adjacent cells lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Axis {
    Vertical,
    Horizontal,
}

/// A set of cells.
pub(crate) trait CellSet: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// A cell's address: a bit number, or a row and a column.
    type Index: Copy + Eq + Hash + Debug + Send + Sync + 'static;

    /// The upper or left cell of every pair of adjacent cells along `axis`.
    fn pairs(&self, axis: Axis) -> impl Iterator<Item = Self::Index>;

    fn without_pair(&self, index: Self::Index, axis: Axis) -> Self;

    /// Visits each component of two or more cells, in canonical form under the eight symmetries.
    fn for_each_shape(&self, visit: impl FnMut(CanonicalShape));

    fn heap_size(&self) -> usize {
        0
    }
}

/// A set of cells on one word, on which a ruleset can work by shifts.
pub(crate) trait Bitboard: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    type Bits: Word + WrappingAdd;

    fn bits(&self) -> Self::Bits;

    /// Other cells of the same rectangle.
    fn with_bits(&self, bits: Self::Bits) -> Self;

    /// Each of `cells` moved one step up or left.
    fn back(&self, cells: Self::Bits, axis: Axis) -> Self::Bits;

    /// Each of `cells` moved one step down or right.
    fn forward(&self, cells: Self::Bits, axis: Axis) -> Self::Bits;

    /// The canonical form of a set that is not empty.
    fn shape(&self) -> CanonicalShape;

    /// The cells that are next to one of `cells` along `axis`.
    #[inline]
    fn beside(&self, cells: Self::Bits, axis: Axis) -> Self::Bits {
        self.back(cells, axis) | self.forward(cells, axis)
    }

    /// The upper or left cell of every pair of adjacent cells along `axis`.
    #[inline]
    fn links(&self, axis: Axis) -> Self::Bits {
        self.bits() & self.back(self.bits(), axis)
    }

    /// Visits each set of cells that these [links](Bitboard::links) connect, where it lies.
    #[inline]
    fn for_each_component(&self, [down, across]: [Self::Bits; 2], mut visit: impl FnMut(Self)) {
        let mut rest = down
            | across
            | self.forward(down, Axis::Vertical)
            | self.forward(across, Axis::Horizontal);
        while !rest.is_empty() {
            let component = self.flood(rest ^ rest.without_first(), rest, [down, across]);
            rest = rest ^ component;
            visit(self.with_bits(component));
        }
    }

    /// The cells that the links connect to `seed`, which all lie in `within`.
    #[inline]
    fn flood(
        &self,
        seed: Self::Bits,
        within: Self::Bits,
        [down, across]: [Self::Bits; 2],
    ) -> Self::Bits {
        let mut reached = seed;
        loop {
            // A carry runs to the right end of each row of cells at once.
            let spread = reached | (across.wrapping_add(&(reached & across)) ^ across);
            reached = spread
                | self.back(spread, Axis::Horizontal) & across
                | self.back(spread, Axis::Vertical) & down
                | self.forward(spread & down, Axis::Vertical);
            if reached == within || reached == spread {
                return reached;
            }
        }
    }
}

impl<B: Bitboard> CellSet for B {
    type Index = usize;

    #[inline]
    fn pairs(&self, axis: Axis) -> impl Iterator<Item = usize> {
        self.links(axis).ones()
    }

    #[inline]
    fn without_pair(&self, index: usize, axis: Axis) -> B {
        let cell = B::Bits::bit(index);
        self.with_bits(self.bits() & !(cell | self.forward(cell, axis)))
    }

    #[inline]
    fn for_each_shape(&self, mut visit: impl FnMut(CanonicalShape)) {
        let links = [self.links(Axis::Vertical), self.links(Axis::Horizontal)];
        self.for_each_component(links, |component| visit(component.shape()));
    }
}

/// The canonical form of a region under the symmetries of the square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CanonicalShape {
    pub(crate) cells: AnyCellSet,
    /// Whether the region's rows became columns.
    pub(crate) transposed: bool,
}

/// A set of cells in the smallest type that holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnyCellSet {
    Bitboard64(Bitboard64),
    Bitboard128(Bitboard128),
    Grid(Grid),
}

impl AnyCellSet {
    pub(crate) fn new(grid: &Grid) -> AnyCellSet {
        Bitboard64::from_grid(grid)
            .map(AnyCellSet::Bitboard64)
            .or_else(|| Bitboard128::from_grid(grid).map(AnyCellSet::Bitboard128))
            .unwrap_or_else(|| AnyCellSet::Grid(grid.clone()))
    }
}

impl Axis {
    pub(crate) fn across(self) -> Axis {
        match self {
            Axis::Vertical => Axis::Horizontal,
            Axis::Horizontal => Axis::Vertical,
        }
    }

    /// The other cell of the pair whose upper or left cell is `cell`.
    pub(crate) fn after(self, cell: Cell) -> Cell {
        match self {
            Axis::Vertical => Cell::new(cell.row.saturating_add(1), cell.col),
            Axis::Horizontal => Cell::new(cell.row, cell.col.saturating_add(1)),
        }
    }
}

impl CellSet for Grid {
    type Index = Cell;

    fn pairs(&self, axis: Axis) -> impl Iterator<Item = Cell> {
        self.cells()
            .filter(move |&cell| self.contains(axis.after(cell)))
    }

    fn without_pair(&self, index: Cell, axis: Axis) -> Grid {
        self.without([index, axis.after(index)])
    }

    fn for_each_shape(&self, mut visit: impl FnMut(CanonicalShape)) {
        match AnyCellSet::new(self) {
            AnyCellSet::Bitboard64(small) => small.for_each_shape(visit),
            AnyCellSet::Bitboard128(medium) => medium.for_each_shape(visit),
            AnyCellSet::Grid(_) => {
                self.components()
                    .iter()
                    .filter(|component| component.area() > 1)
                    .for_each(|component| visit(shape(component)));
            }
        }
    }

    fn heap_size(&self) -> usize {
        Grid::heap_size(self)
    }
}

/// The canonical form of a cropped grid.
fn shape(grid: &Grid) -> CanonicalShape {
    match AnyCellSet::new(grid) {
        AnyCellSet::Bitboard64(small) => small.shape(),
        AnyCellSet::Bitboard128(medium) => medium.shape(),
        AnyCellSet::Grid(grid) => {
            let least = |grid: &Grid| {
                grid.flips()
                    .into_iter()
                    .min()
                    .unwrap_or_else(|| grid.clone())
            };
            let (upright, turned) = (least(&grid), least(&grid.transposed()));
            CanonicalShape {
                transposed: turned < upright,
                cells: AnyCellSet::Grid(upright.min(turned)),
            }
        }
    }
}
