use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use super::ambiguity::ALPHABETS;
use super::cell_moves::bad_cell;
use super::grid_text::Syntax;
use super::stones_game::StoneBoard;
use super::{Cell, Grid, grid_text};
use crate::{Error, Player, Result};

const SYNTAX: Syntax<'_> = Syntax::new("`x`, `o`, `.` or `#`", ALPHABETS);

/// What a cell of [`Stones`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    /// Nothing.
    Empty,
    /// The cell is out of play.
    Blocked,
    /// A piece of this player's.
    Stone(Player),
}

/// A rectangular board with the pieces of two players.
///
/// In its text `x` is Left's, `o` is Right's, `.` is empty, `#` is blocked, and `|`, `/`, `;` or a
/// new line ends a row. The pieces may instead be `l` and `r`, `b` and `w`, or `b` and `r`, in either
/// case, but a board keeps to one pair. `{:#}` prints a line for each row.
///
/// ```
/// use partizan::Player;
/// use partizan::board::{Cell, Spot, Stones};
///
/// let board: Stones = "B.#|.W.".parse()?;
/// assert_eq!(board.get(Cell::new(1, 1)), Spot::Stone(Player::Right));
/// assert_eq!(board.to_string(), "x.#|.o.");
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stones {
    rows: u32,
    cols: u32,
    spots: SmallVec<[Spot; 32]>,
}

impl Spot {
    /// This spot with the players' roles swapped, if `swap`.
    #[inline]
    pub(crate) fn swapped_if(self, swap: bool) -> Spot {
        match self {
            Spot::Stone(player) => Spot::Stone(player.swapped_if(swap)),
            other => other,
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Spot> {
        match letter.to_ascii_lowercase() {
            '.' => Some(Spot::Empty),
            '#' => Some(Spot::Blocked),
            'x' | 'l' | 'b' => Some(Spot::Stone(Player::Left)),
            'o' | 'r' | 'w' => Some(Spot::Stone(Player::Right)),
            _ => None,
        }
    }

    /// Its place among Left, Right, empty and blocked.
    #[inline]
    pub(super) fn index(self) -> usize {
        match self {
            Spot::Stone(player) => player.index(),
            Spot::Empty => 2,
            Spot::Blocked => 3,
        }
    }
}

impl Stones {
    /// A board whose cells hold what `spot` says. With no rows or no columns it is the 0 by 0 board.
    ///
    /// # Errors
    /// If it has more than [`Grid::MAX_CELLS`] cells.
    pub fn from_fn(rows: usize, cols: usize, spot: impl FnMut(Cell) -> Spot) -> Result<Stones> {
        let frame = Grid::rectangle(rows, cols)?;
        Ok(Stones::build(frame.rows(), frame.cols(), spot))
    }

    /// A board of a size known to be within the limit.
    pub(crate) fn build(rows: usize, cols: usize, mut spot: impl FnMut(Cell) -> Spot) -> Stones {
        let mut spots = SmallVec::with_capacity(rows * cols);
        (0..rows).for_each(|row| spots.extend((0..cols).map(|col| spot(Cell::new(row, col)))));
        Stones {
            rows: rows as u32,
            cols: cols as u32,
            spots,
        }
    }

    /// A full board on which the colours alternate, with Left's stone at the top left.
    pub(crate) fn checkered(rows: usize, cols: usize) -> Result<Stones> {
        Stones::from_fn(rows, cols, |cell| {
            Spot::Stone(Player::BOTH[(cell.row + cell.col) % 2])
        })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols as usize
    }

    /// What a cell holds. A cell that is off the board is blocked.
    #[inline]
    pub fn get(&self, cell: Cell) -> Spot {
        match cell.row < self.rows() && cell.col < self.cols() {
            true => self.spots[cell.row * self.cols() + cell.col],
            false => Spot::Blocked,
        }
    }

    /// Each cell and what it holds, row by row.
    pub fn spots(&self) -> impl Iterator<Item = (Cell, Spot)> + '_ {
        let (mut next, cols) = (Cell::new(0, 0), self.cols());
        self.spots.iter().map(move |&spot| {
            let cell = next;
            next = match cell.col + 1 {
                col if col < cols => Cell::new(cell.row, col),
                _ => Cell::new(cell.row + 1, 0),
            };
            (cell, spot)
        })
    }

    /// Checks that a cell that a move names holds `spot`.
    pub(crate) fn expect(&self, cell: Cell, spot: Spot) -> Result<()> {
        let fault = match spot {
            _ if self.get(cell) == spot => return Ok(()),
            Spot::Stone(player) => format!("holds no piece of {player}'s"),
            _ => "is not empty".to_owned(),
        };
        Err(self.bad_cell(cell, &fault))
    }

    pub(crate) fn bad_cell(&self, cell: Cell, fault: &str) -> Error {
        bad_cell(cell, (self.rows(), self.cols()), fault)
    }

    /// Reads the board of a game whose moves need empty cells, so that `x o` may be meant as `x.o`.
    pub(crate) fn parse_with_room(text: &str) -> Result<Stones> {
        Stones::parse(text, SYNTAX, Spot::from_letter)
    }

    /// Reads a board with other letters.
    pub(crate) fn parse(
        text: &str,
        syntax: Syntax<'_>,
        read: fn(char) -> Option<Spot>,
    ) -> Result<Stones> {
        let board = syntax.parse(text, read)?;
        Ok(Stones::build(board.rows, board.cols, |cell| {
            board.get(cell)
        }))
    }

    /// Writes the board with these letters for Left's and Right's pieces.
    pub(crate) fn write(
        &self,
        f: &mut fmt::Formatter<'_>,
        [left, right]: [char; 2],
    ) -> fmt::Result {
        grid_text::write(f, self.rows(), self.cols(), |cell| {
            [left, right, '.', '#'][self.get(cell).index()]
        })
    }
}

impl StoneBoard for Stones {
    #[inline]
    fn at(&self, cell: Cell) -> Spot {
        self.get(cell)
    }

    #[inline]
    fn set(&mut self, cell: Cell, spot: Spot) {
        let index = cell.row * self.cols() + cell.col;
        self.spots[index] = spot;
    }

    fn cells(&self, wanted: Spot) -> impl Iterator<Item = Cell> {
        self.spots()
            .filter_map(move |(cell, spot)| (spot == wanted).then_some(cell))
    }

    fn heap_size(&self) -> usize {
        usize::from(self.spots.spilled()) * self.spots.len()
    }
}

impl std::hash::Hash for Stones {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u32(self.cols);
        for chunk in self.spots.chunks(32) {
            state.write_u64(
                chunk
                    .iter()
                    .fold(1, |word, spot| word << 2 | spot.index() as u64),
            );
        }
    }
}

impl FromStr for Stones {
    type Err = Error;

    fn from_str(text: &str) -> Result<Stones> {
        let syntax = Syntax {
            may_be_full: true,
            ..SYNTAX
        };
        Stones::parse(text, syntax, Spot::from_letter)
    }
}

impl fmt::Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, ['x', 'o'])
    }
}

impl fmt::Debug for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stones({:?})", self.to_string())
    }
}
