use std::fmt;
use std::str::FromStr;

use super::fields::{expected, offset_in};
use crate::{Error, Player, Result};

/// Who may take a piece, such as a Hackenbush edge or a standing domino.
///
/// Its text is its name or a letter, in either case: `L`, `B` or `X` for blue, `R`, `W` or `O`
/// for red, and `E`, `G` or `#` for green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Color {
    /// Left's.
    Blue,
    /// Right's.
    Red,
    /// Either player's.
    Green,
}

impl Color {
    /// Whether `player` may take a piece of this colour.
    #[inline]
    pub fn is_open_to(self, player: Player) -> bool {
        self != Color::from(player.opponent())
    }

    /// The colour with the players' roles swapped.
    pub(crate) fn swapped(self) -> Color {
        [Color::Red, Color::Blue, Color::Green][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['L', 'R', 'E'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Color> {
        match letter.to_ascii_lowercase() {
            'l' | 'b' | 'x' => Some(Color::Blue),
            'r' | 'w' | 'o' => Some(Color::Red),
            'e' | 'g' | '#' => Some(Color::Green),
            _ => None,
        }
    }

    /// Reads `row`, a slice of `text`, as a letter for each piece. Spaces carry no meaning.
    pub(crate) fn parse_row(text: &str, row: &str) -> impl Iterator<Item = Result<Color>> {
        let start = offset_in(text, row);
        let letters = row
            .char_indices()
            .filter(|&(_, c)| !c.is_whitespace() && c != '\u{feff}');
        letters.map(move |(offset, letter)| {
            Color::from_letter(letter).ok_or_else(|| {
                expected("`L` (blue), `R` (red) or `E` (green)", &letter.to_string())
                    .at_offset(text, start + offset)
            })
        })
    }
}

impl From<Player> for Color {
    #[inline]
    fn from(player: Player) -> Color {
        [Color::Blue, Color::Red][player.index()]
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["blue", "red", "green"][*self as usize])
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Color> {
        match text.trim().to_ascii_lowercase().as_str() {
            "blue" | "left" => Some(Color::Blue),
            "red" | "right" => Some(Color::Red),
            "green" | "either" => Some(Color::Green),
            other => other.parse().ok().and_then(Color::from_letter),
        }
        .ok_or_else(|| expected("blue, red or green", text))
    }
}
