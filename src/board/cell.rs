use std::fmt;
use std::str::FromStr;

use super::fields::expected;
use crate::Error;

/// A square of a grid. Its text is the column letter and the row number: `a1` is top left.
///
/// ```
/// use partizan::board::Cell;
///
/// assert_eq!(Cell::new(2, 27).to_string(), "ab3");
/// assert_eq!("c1".parse(), Ok(Cell::new(0, 2)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub col: usize,
}

impl Cell {
    /// The cell in `row` and `col`, both counted from 0.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Cell {
        Cell { row, col }
    }

    /// This cell's image under a symmetry of its rectangle. The three lowest bits of `symmetry` say
    /// whether to flip the columns, to flip the rows and then to transpose.
    #[inline]
    pub(super) fn image(self, rows: usize, cols: usize, symmetry: usize) -> Cell {
        let flip = |bit, at, len: usize| match symmetry & bit {
            0 => at,
            _ => len - 1 - at,
        };
        let (row, col) = (flip(2, self.row, rows), flip(1, self.col, cols));
        match symmetry & 4 {
            0 => Cell::new(row, col),
            _ => Cell::new(col, row),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = String::new();
        let mut rest = Some(self.col);
        while let Some(col) = rest {
            letters.insert(0, char::from(b'a' + (col % 26) as u8));
            rest = (col / 26).checked_sub(1);
        }
        f.pad(&format!("{letters}{}", self.row as u128 + 1))
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Cell, Error> {
        let name = text.trim().to_ascii_lowercase();
        let digits = name.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let col = name[..name.len() - digits.len()]
            .bytes()
            .try_fold(0usize, |col, letter| {
                col.checked_mul(26)?
                    .checked_add(usize::from(letter - b'a') + 1)
            });
        let row = digits
            .parse::<usize>()
            .ok()
            .filter(|_| !digits.starts_with('+'));
        match (row, col) {
            (Some(row @ 1..), Some(col @ 1..)) => Ok(Cell::new(row - 1, col - 1)),
            _ => Err(expected("a cell such as c3", text)),
        }
    }
}
