//! Regions on machine words as the text of their grids, for stored tables.

use super::bitboard64::Bitboard64;
use super::bitboard128::Bitboard128;
use super::cell_set::Bitboard;
use super::word::Word;
use super::{Cell, Grid};
use crate::{Error, Result};

pub(crate) trait CellSetText: Sized {
    /// The name of the type in a stored table.
    const NAME: &'static str;

    fn to_grid(&self) -> Grid;

    fn fit(grid: Grid) -> Option<Self>;

    fn read(text: &str) -> Result<Self> {
        Self::fit(text.parse()?).ok_or_else(|| {
            Error::limit(format!("the grid is too large for the type {}", Self::NAME))
        })
    }
}

/// The cells of a word with `stride` bits to a row, in a grid that is at least `cols` wide.
fn unpack(bits: impl Word, stride: usize, cols: usize) -> Grid {
    let cells = || {
        bits.ones()
            .map(|index| Cell::new(index / stride, index % stride))
    };
    let (rows, cols) = cells().fold((0, cols), |(rows, cols), cell| {
        (rows.max(cell.row + 1), cols.max(cell.col + 1))
    });
    Grid::from_cells(rows, cols, cells())
}

impl CellSetText for Bitboard64 {
    const NAME: &'static str = "8x8";

    fn to_grid(&self) -> Grid {
        unpack(self.0, 8, 0)
    }

    fn fit(grid: Grid) -> Option<Bitboard64> {
        Bitboard64::from_grid(&grid)
    }
}

impl CellSetText for Bitboard128 {
    const NAME: &'static str = "128-cells";

    fn to_grid(&self) -> Grid {
        unpack(self.bits(), self.cols(), self.cols())
    }

    fn fit(grid: Grid) -> Option<Bitboard128> {
        Bitboard128::from_grid(&grid)
    }
}

impl CellSetText for Grid {
    const NAME: &'static str = "grid";

    fn to_grid(&self) -> Grid {
        self.clone()
    }

    fn fit(grid: Grid) -> Option<Grid> {
        Some(grid)
    }
}

/// Defines `part_types` for a tuple struct that wraps each of these cell sets.
macro_rules! region_part_types {
    ($region:ident: $($cells:ty),+) => {
        pub(super) fn part_types(types: &mut impl $crate::game::PartTypes) {
            use $crate::board::cell_set_text::CellSetText;
            $(types.add::<$region<$cells>>(
                <$cells>::NAME,
                |part| part.0.to_grid().to_string(),
                |text| <$cells>::read(text).map($region),
            );)+
        }
    };
}

pub(crate) use region_part_types;
