//! Every subset of the free cells of a grid, up to symmetry.

use std::array;
use std::iter::FusedIterator;

use super::word::Word;
use super::{Cell, Grid};
use crate::{Error, Result};

/// Which images of a board count as the same board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// None: every board stands for itself alone.
    None,
    /// Its [flips](Grid::flips), in which rows stay rows. This suits Domineering, where
    /// transposing swaps the players.
    Flips,
    /// Its flips and, on a square, their transposes. This suits Cram.
    FlipsAndTransposes,
}

/// The order of the largest group. A smaller one is repeated to fill as many places.
const ORDER: usize = 8;

/// The images of a subset, itself first, each with a bit for each free cell of the whole board.
type Images = [u64; ORDER];

/// An iterator over the boards that are left when any cells of a grid are blocked: one board for
/// each class under the symmetries that map the grid onto itself.
///
/// Read the free cells of a board, row by row, as the digits of a binary number, lowest first.
/// The least board stands for its class, and the boards come in rising order.
///
/// ```
/// use partizan::board::{Grid, SubBoards, Symmetry};
///
/// let boards = SubBoards::new(&Grid::rectangle(2, 2)?, Symmetry::FlipsAndTransposes)?;
/// let classes: Vec<String> = boards
///     .clone()
///     .map(|board| format!("{} of {board}", boards.class_size(&board)))
///     .collect();
/// assert_eq!(
///     classes,
///     ["1 of ##|##", "4 of .#|##", "4 of ..|##", "2 of #.|.#", "4 of ..|.#", "1 of ..|.."]
/// );
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SubBoards {
    whole: Grid,
    /// For each free cell, its images and its bit in a grid.
    cells: Vec<(Images, u128)>,
    /// The prefix sums of `cells`: what is toggled when a binary counter carries through them.
    carries: Vec<(Images, u128)>,
    /// The subset to look at next, if there is one.
    next: Option<(Images, u128)>,
}

impl SubBoards {
    /// The most free cells that the whole board may have.
    pub const MAX_AREA: usize = 56;

    /// The most cells, free or blocked, that the whole board may have.
    pub const MAX_CELLS: usize = 128;

    /// The sub-boards of `whole`, from the one with no free cell to `whole` itself.
    ///
    /// # Errors
    /// Past [`SubBoards::MAX_AREA`] or [`SubBoards::MAX_CELLS`].
    pub fn new(whole: &Grid, symmetry: Symmetry) -> Result<SubBoards> {
        SubBoards::with_labels(whole, symmetry, |_| ())
    }

    /// The sub-boards of a board whose cells differ, as when some hold pieces. A symmetry counts
    /// only if it takes each free cell to one with an equal label.
    ///
    /// # Errors
    /// Past [`SubBoards::MAX_AREA`] or [`SubBoards::MAX_CELLS`].
    pub fn with_labels<L: PartialEq>(
        whole: &Grid,
        symmetry: Symmetry,
        label: impl Fn(Cell) -> L,
    ) -> Result<SubBoards> {
        check_size(whole)?;
        let free: Vec<Cell> = whole.cells().collect();
        let candidates = match symmetry {
            Symmetry::None => 1,
            Symmetry::FlipsAndTransposes if whole.rows() == whole.cols() => ORDER,
            Symmetry::Flips | Symmetry::FlipsAndTransposes => 4,
        };
        let permutation = |which: usize| -> Option<Vec<usize>> {
            let place = |&cell: &Cell| {
                let image = cell.image(whole.rows(), whole.cols(), which);
                free.iter()
                    .position(|&other| other == image && label(other) == label(cell))
            };
            free.iter().map(place).collect()
        };
        let mut group = vec![(0..free.len()).collect()];
        group.extend((1..candidates).filter_map(permutation));
        let cells: Vec<(Images, u128)> = (0..free.len())
            .map(|at| {
                let images = array::from_fn(|which| u64::bit(group[which % group.len()][at]));
                let bit = u128::bit(free[at].row * whole.cols() + free[at].col);
                (images, bit)
            })
            .collect();
        let carries = cells.iter().scan(EMPTY, |sum, cell| {
            *sum = toggled(sum, cell);
            Some(*sum)
        });
        Ok(SubBoards {
            whole: whole.clone(),
            carries: carries.collect(),
            cells,
            next: Some(EMPTY),
        })
    }

    /// The number of classes: of the boards that the iterator gives from start to end.
    pub fn class_count(&self) -> u64 {
        // Burnside's lemma: the mean number of subsets that a symmetry fixes.
        let fixed = |which: usize| {
            let (mut unseen, mut cycles) = (u64::bit(self.cells.len()) - 1, 0);
            while unseen != 0 {
                let mut at = unseen.first();
                while unseen.has(at) {
                    unseen ^= u64::bit(at);
                    at = self.cells[at].0[which].first();
                }
                cycles += 1;
            }
            u64::bit(cycles)
        };
        (0..ORDER).map(fixed).sum::<u64>() / ORDER as u64
    }

    /// How many sub-boards are images of `board`, itself included. It is 0 if `board` is no
    /// sub-board.
    pub fn class_size(&self, board: &Grid) -> usize {
        let (whole, bits) = (&self.whole, board.first_bits());
        let all = whole.first_bits();
        if (board.rows(), board.cols()) != (whole.rows(), whole.cols()) || bits & !all != 0 {
            return 0;
        }
        let (images, _) = all
            .ones()
            .zip(&self.cells)
            .filter(|&(index, _)| bits.has(index))
            .fold(EMPTY, |sum, (_, cell)| toggled(&sum, cell));
        // The orbit-stabiliser theorem.
        ORDER / images.iter().filter(|&&image| image == images[0]).count()
    }
}

const EMPTY: (Images, u128) = ([0; ORDER], 0);

#[inline]
fn toggled(a: &(Images, u128), b: &(Images, u128)) -> (Images, u128) {
    (array::from_fn(|which| a.0[which] ^ b.0[which]), a.1 ^ b.1)
}

fn check_size(whole: &Grid) -> Result<()> {
    let sizes = [
        ("free cells", whole.area(), SubBoards::MAX_AREA),
        ("cells", whole.rows() * whole.cols(), SubBoards::MAX_CELLS),
    ];
    match sizes.into_iter().find(|(_, count, limit)| count > limit) {
        Some((what, count, limit)) => Err(Error::limit(format!(
            "the board has {count} {what}, and the limit for listing its sub-boards is {limit}"
        ))),
        None => Ok(()),
    }
}

impl Iterator for SubBoards {
    type Item = Grid;

    #[inline]
    fn next(&mut self) -> Option<Grid> {
        loop {
            let subset @ (images, bits) = self.next?;
            let carry = self.carries.get(images[0].trailing_ones() as usize);
            self.next = carry.map(|carry| toggled(&subset, carry));
            if images.iter().all(|&image| image >= images[0]) {
                return Some(Grid::from_bits(self.whole.rows(), self.whole.cols(), bits));
            }
        }
    }
}

impl FusedIterator for SubBoards {}
