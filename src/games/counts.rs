//! What the games whose positions are a few counts share: mostly their text.

use std::fmt;

use crate::board::fields::{expected, place};
use crate::error::quote;
use crate::{Error, Result};

/// Sides and piles longer than this are written as numbers, not drawn.
pub(super) const MAX_DRAWN: u64 = 64;

/// Reads `field`, a slice of `text`, as a count.
pub(super) fn parse_count(text: &str, field: &str) -> Result<u64> {
    let digits = field.trim_start_matches('\u{feff}').trim();
    let error = if digits.is_empty() {
        Error::parse("expected a whole number")
    } else if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        expected("a whole number", digits)
    } else if let Ok(count) = digits.parse() {
        return Ok(count);
    } else {
        Error::limit(format!("{} is more than {}", quote(digits), u64::MAX))
    };
    Err(place(error, text, digits))
}

/// Reads `field`, a slice of `text`, as rows by columns.
pub(super) fn parse_size(text: &str, field: &str) -> Result<(u64, u64)> {
    let (rows, cols) = field.split_once(['x', 'X', '×']).ok_or_else(|| {
        let error = expected("a size such as `3x8`", field.trim());
        place(error, text, field.trim())
    })?;
    let (rows, cols) = (parse_count(text, rows)?, parse_count(text, cols)?);
    check_size(rows, cols).map_err(|error| place(error, text, field.trim()))?;
    Ok((rows, cols))
}

pub(super) fn check_size(rows: u64, cols: u64) -> Result<()> {
    if rows == 0 || cols == 0 {
        return Err(Error::invalid(format!(
            "a rectangle needs a row and a column, which {rows}x{cols} lacks"
        )));
    }
    Ok(())
}

/// Writes `3x8`, and under `{:#}` draws the squares below it.
pub(super) fn write_size(f: &mut fmt::Formatter<'_>, rows: u64, cols: u64) -> fmt::Result {
    write!(f, "{rows}x{cols}")?;
    if f.alternate() && rows.max(cols) <= MAX_DRAWN {
        (0..rows).try_for_each(|_| write!(f, "\n{}", "[]".repeat(cols as usize)))?;
    }
    Ok(())
}

/// Writes a count, and under `{:#}` a mark for each counter after it.
pub(super) fn write_pile(f: &mut fmt::Formatter<'_>, size: u64) -> fmt::Result {
    write!(f, "{size}")?;
    if f.alternate() && (1..=MAX_DRAWN).contains(&size) {
        write!(f, " {}", "|".repeat(size as usize))?;
    }
    Ok(())
}

/// Implements `Game` for a tuple struct around `Pieces` whose moves are each a count.
macro_rules! cake_game {
    ($name:ident) => {
        impl Game for $name {
            type Move = (usize, u64);

            fn moves(&self, player: Player) -> impl Iterator<Item = (usize, u64)> {
                self.0.moves(player)
            }

            fn play(&self, player: Player, cut: &(usize, u64)) -> $name {
                $name(self.0.play(player, cut))
            }

            fn check_move(&self, player: Player, cut: &(usize, u64)) -> Result<()> {
                self.0.check_move(player, cut)
            }

            fn move_text(&self, player: Player, cut: &(usize, u64)) -> String {
                self.0.move_text(player, cut)
            }

            fn parse_move(&self, player: Player, text: &str) -> Result<(usize, u64)> {
                self.0.parse_move(player, text)
            }

            fn heap_size(&self) -> usize {
                self.0.heap_size()
            }
        }
    };
}

pub(super) use cake_game;
