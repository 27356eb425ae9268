//! The geometry of a board: its cells, lines and symmetries.

use super::attack::Incidence;
use super::symmetry::Symmetries;

/// A hypercube. A cell's number has its coordinates as digits, the column being the lowest.
// Aligned so that reading it never waits for a reference count that another thread is changing.
#[repr(align(64))]
pub(super) struct Cube {
    pub(super) side: usize,
    pub(super) dimensions: usize,
    pub(super) cells: usize,
    /// The cells of one line after another.
    lines: Vec<u16>,
    /// The lines through each cell.
    through: Vec<Vec<u16>>,
    pub(super) symmetries: Symmetries,
    /// The same on machine words, if it fits.
    pub(super) incidence: Option<Box<Incidence>>,
}

impl Cube {
    /// A cube within the limits of the game, so that cells and lines can be numbered in 16 bits.
    pub(super) fn new(side: usize, dimensions: usize) -> Cube {
        // Along a line each coordinate rises, falls or stays. Grow every (first cell, stride).
        let mut rays = vec![(0, 0)];
        let last = side as isize - 1;
        for axis in 0..dimensions {
            let unit = side.pow(axis as u32) as isize;
            let ways: Vec<_> = (0..=last)
                .map(|fixed| (fixed * unit, 0))
                .chain([(0, unit), (last * unit, -unit)])
                .collect();
            rays = rays
                .iter()
                .flat_map(|&(start, stride)| {
                    ways.iter().map(move |way| (start + way.0, stride + way.1))
                })
                .collect();
        }
        rays.retain(|&(_, stride)| stride > 0);
        if side == 1 {
            rays = vec![(0, 1)];
        }
        // A first cell and a stride each fit 16 bits.
        let mut rays: Vec<u64> = rays
            .iter()
            .map(|ray| (ray.0 << 16 | ray.1) as u64)
            .collect();
        rays.sort_unstable();

        let cells = side.pow(dimensions as u32);
        let lines: Vec<u16> = rays
            .into_iter()
            .flat_map(|ray| {
                (0..side as u16).map(move |step| (ray >> 16) as u16 + step * ray as u16)
            })
            .collect();
        let mut through = vec![Vec::new(); cells];
        for (place, &cell) in lines.iter().enumerate() {
            through[usize::from(cell)].push((place / side) as u16);
        }
        let mut cube = Cube {
            side,
            dimensions,
            cells,
            lines,
            through,
            symmetries: Symmetries::new(side, dimensions),
            incidence: None,
        };
        cube.incidence = Incidence::new(&cube);
        cube
    }

    pub(super) fn line_count(&self) -> usize {
        self.lines.len() / self.side
    }

    /// The cells of a line, in increasing order.
    #[inline]
    pub(super) fn line(&self, line: usize) -> impl Iterator<Item = usize> + Clone {
        self.lines[line * self.side..][..self.side]
            .iter()
            .map(|&cell| cell.into())
    }

    #[inline]
    pub(super) fn lines_through(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.through[cell].iter().map(|&line| line.into())
    }

    pub(super) fn coordinates(&self, cell: usize) -> impl Iterator<Item = usize> {
        (0..self.dimensions).map(move |axis| cell / self.side.pow(axis as u32) % self.side)
    }
}
