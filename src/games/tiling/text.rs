//! The text of positions and moves.

use std::fmt;
use std::str::FromStr;

use super::{TileSet, Tiling, TilingMove};
use crate::board::fields::{expected, fields, within};
use crate::board::grid_text::with_rulers;
use crate::board::{Cell, Grid};
use crate::{Error, Game, Player, Result};

impl fmt::Display for TilingMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            &self
                .cells()
                .iter()
                .map(Cell::to_string)
                .collect::<Vec<_>>()
                .join("-"),
        )
    }
}

impl FromStr for TilingMove {
    type Err = Error;

    /// Reads squares in any order, split by `-`, commas or spaces.
    fn from_str(text: &str) -> Result<TilingMove> {
        let names = text
            .split(|c: char| c == '-' || c == ',' || c.is_whitespace())
            .filter(|name| !name.is_empty());
        let cells = names
            .map(|name| within(text, name, Cell::from_str))
            .collect::<Result<Vec<_>>>()?;
        if cells.is_empty() {
            return Err(expected("the squares of a tile, such as a1-b1", text));
        }
        Ok(TilingMove::new(cells))
    }
}

impl FromStr for Tiling {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tiling> {
        let mut fields = fields(text, ';');
        let region = within(text, fields.next().unwrap_or(text), Grid::from_str)?;
        let tiles = fields.next().map_or_else(
            || Ok(TileSet::domino()),
            |field| within(text, field, str::parse),
        )?;
        let mut position = Tiling::new(region, tiles);
        for field in fields {
            let (name, tile) = field
                .split_once(char::is_whitespace)
                .unwrap_or((field, &field[field.len()..]));
            let player = within(text, name, |name| {
                match name.to_ascii_lowercase().as_str() {
                    "alice" => Ok(Player::Left),
                    "bob" => Ok(Player::Right),
                    _ => name.parse(),
                }
            })?;
            let tile = within(text, tile, |tile| position.parse_move(player, tile))?;
            position.place(player, tile);
        }
        Ok(position)
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return draw(self, f);
        }
        write!(f, "{}; {}", self.region(), self.tiles())?;
        self.placed()
            .try_for_each(|(player, tile)| write!(f, "; {player} {tile}"))
    }
}

/// Each tile is a letter: a capital for Alice's, a small one for Bob's.
fn draw(position: &Tiling, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let region = position.region();
    let (rows, cols) = (region.rows(), region.cols());
    let mut symbols = vec!['#'; rows * cols];
    region
        .cells()
        .for_each(|cell| symbols[cell.row * cols + cell.col] = '.');
    for ((player, tile), letter) in position.placed().zip(('a'..='z').cycle()) {
        let letter = if player == Player::Left {
            letter.to_ascii_uppercase()
        } else {
            letter
        };
        tile.cells()
            .iter()
            .for_each(|cell| symbols[cell.row * cols + cell.col] = letter);
    }
    let lines: Vec<_> = symbols.chunks(cols.max(1)).map(String::from_iter).collect();
    f.write_str(&with_rulers(&lines.join("\n")))
}
