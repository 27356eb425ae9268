//! The text of positions and moves.

use std::fmt;
use std::str::FromStr;

use super::{Hex, HexMove};
use crate::board::{Cell, grid_text};
use crate::{Error, Player, Result};

const SWAP: &str = "swap";

impl Hex {
    fn symbol(&self, cell: Cell) -> char {
        match self.stone(cell) {
            Some(Player::Left) => 'L',
            Some(Player::Right) => 'R',
            None => '.',
        }
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("  ")?;
        for letter in ('a'..).take(self.cols()) {
            write!(f, " {letter}")?;
        }
        for row in 0..self.rows() {
            write!(f, "\n{:>width$}", row + 1, width = row + 2)?;
            for col in 0..self.cols() {
                write!(f, " {}", self.symbol(Cell::new(row, col)))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return self.draw(f);
        }
        grid_text::write(f, self.rows(), self.cols(), |cell| self.symbol(cell))?;
        if self.has_swap_rule() {
            write!(f, " {SWAP}")?;
        }
        Ok(())
    }
}

crate::board::debug_as_text!(Hex);

impl FromStr for Hex {
    type Err = Error;

    fn from_str(text: &str) -> Result<Hex> {
        let text = text.trim_end();
        let before_swap = text
            .split_at_checked(text.len().saturating_sub(SWAP.len()))
            .and_then(|(rows, word)| word.eq_ignore_ascii_case(SWAP).then_some(rows));
        let read_stone = |symbol| match symbol {
            'L' | 'l' => Some(Some(Player::Left)),
            'R' | 'r' => Some(Some(Player::Right)),
            '.' => Some(None),
            _ => None,
        };
        let board = grid_text::parse(before_swap.unwrap_or(text), "`.`, `L` or `R`", read_stone)?;
        let mut hex = Hex::rectangle(board.rows, board.cols)?;
        for (index, stone) in board.cells.into_iter().enumerate() {
            if let Some(player) = stone {
                hex.place(player, hex.cell(index));
            }
        }
        match before_swap {
            Some(_) => hex.with_swap_rule(),
            None => Ok(hex),
        }
    }
}

impl fmt::Display for HexMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            HexMove::Place(cell) => cell.fmt(f),
            HexMove::Swap => f.pad(SWAP),
        }
    }
}

impl FromStr for HexMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<HexMove> {
        if text.trim().eq_ignore_ascii_case(SWAP) {
            Ok(HexMove::Swap)
        } else {
            text.parse().map(HexMove::Place)
        }
    }
}
