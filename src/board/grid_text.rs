//! The text of any rectangular board: rows split by `|` or new lines, one character a cell.

use std::fmt::{self, Write};

use super::fields::column_name;
use super::{Cell, Grid};
use crate::error::quote;
use crate::{Error, Result};

/// The cells of a board, row by row.
#[derive(Debug)]
pub(crate) struct Rows<T> {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) cells: Vec<T>,
}

impl<T: Copy> Rows<T> {
    pub(crate) fn get(&self, cell: Cell) -> T {
        self.cells[cell.row * self.cols + cell.col]
    }
}

/// Reads a board. `expected` names the characters that `read_cell` accepts.
///
/// Spaces, blank lines and a separator at the end of a line carry no meaning.
pub(crate) fn parse<T>(
    text: &str,
    expected: &str,
    read_cell: impl Fn(char) -> Option<T>,
) -> Result<Rows<T>> {
    let mut board = Rows {
        rows: 0,
        cols: 0,
        cells: Vec::new(),
    };
    let mut row_start = 0;
    for (offset, character) in text.char_indices().chain([(text.len(), '\n')]) {
        let length = board.cells.len() - board.rows * board.cols;
        match character {
            '|' if length == 0 => {
                return Err(Error::parse(format!("row {} is empty", board.rows + 1))
                    .at_offset(text, offset));
            }
            '|' | '\n' | '\r' if length > 0 => {
                if board.rows > 0 && length != board.cols {
                    let (row, cols) = (board.rows + 1, board.cols);
                    let message = format!(
                        "rows differ in length: row {row} has {length} cells, but row 1 has {cols}"
                    );
                    return Err(Error::parse(message).at_offset(text, row_start));
                }
                board.rows += 1;
                board.cols = length;
            }
            _ if character.is_whitespace() || character == '\u{feff}' => {}
            _ if board.cells.len() == Grid::MAX_CELLS => {
                return Err(too_large().at_offset(text, offset));
            }
            _ => {
                if length == 0 {
                    row_start = offset;
                }
                board.cells.push(read_cell(character).ok_or_else(|| {
                    let found = quote(&character.to_string());
                    Error::parse(format!("expected {expected} in a grid, found {found}"))
                        .at_offset(text, offset)
                })?);
            }
        }
    }
    Ok(board)
}

pub(super) fn too_large() -> Error {
    Error::limit(format!("a grid may have at most {} cells", Grid::MAX_CELLS))
}

/// Writes a board on one line, or under `{:#}` with a line for each row.
pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    rows: usize,
    cols: usize,
    symbol: impl Fn(Cell) -> char,
) -> fmt::Result {
    for row in 0..rows {
        if row > 0 {
            f.write_char(if f.alternate() { '\n' } else { '|' })?;
        }
        (0..cols).try_for_each(|col| f.write_char(symbol(Cell::new(row, col))))?;
    }
    Ok(())
}

/// Adds column letters and row numbers to a board with one character for each cell.
pub(crate) fn with_rulers(board: &str) -> String {
    let cols = board
        .lines()
        .map(|row| row.chars().count())
        .max()
        .unwrap_or(0);
    let letters: Vec<String> = (0..cols).map(column_name).collect();
    let (margin, width) = (
        board.lines().count().to_string().len(),
        letters.last().map_or(1, String::len),
    );
    let mut page = " ".repeat(margin);
    page.extend(letters.iter().map(|letter| format!(" {letter:>width$}")));
    for (index, row) in board.lines().enumerate() {
        page += &format!("\n{:margin$}", index + 1);
        page.extend(row.chars().map(|cell| format!(" {cell:>width$}")));
    }
    page
}
