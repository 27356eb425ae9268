//! The text of positions and moves.

use std::fmt;
use std::str::FromStr;

use super::{DotsAndBoxes, DotsAndBoxesMove};
use crate::board::Cell;
use crate::board::fields::{column_name, expected, fields, within};
use crate::{Error, Player, Result};

impl fmt::Display for DotsAndBoxesMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [start, end] = self.dots();
        f.pad(&format!("{start}-{end}"))
    }
}

impl FromStr for DotsAndBoxesMove {
    type Err = Error;

    /// Reads two adjacent dots, in either order.
    fn from_str(text: &str) -> Result<DotsAndBoxesMove> {
        let dots = text.split_once('-').or_else(|| text.trim().split_once(' '));
        let (a, b) = dots.ok_or_else(|| expected("a line such as a1-b1", text))?;
        let (a, b) = (
            within(text, a, Cell::from_str)?,
            within(text, b, Cell::from_str)?,
        );
        [
            DotsAndBoxesMove::horizontal(a.min(b)),
            DotsAndBoxesMove::vertical(a.min(b)),
        ]
        .into_iter()
        .find(|line| a != b && line.dots()[1] == a.max(b))
        .ok_or_else(|| Error::illegal_move(format!("the dots {a} and {b} are not adjacent")))
    }
}

impl FromStr for DotsAndBoxes {
    type Err = Error;

    fn from_str(text: &str) -> Result<DotsAndBoxes> {
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        if text.trim_start_matches(is_blank).starts_with('+') {
            return read_picture(text);
        }
        let mut fields = fields(text, ';');
        let mut position = within(text, fields.next().unwrap_or(text), read_size)?;
        for field in fields {
            let mut words = field
                .split(|c| c == ',' || is_blank(c))
                .filter(|word| !word.is_empty())
                .peekable();
            let player = words.peek().and_then(|word| word.parse::<Player>().ok());
            for word in words.skip(player.iter().len()) {
                within(text, word, |word| match player {
                    Some(player) => position.award(player, word.parse()?),
                    None => position.draw(word.parse()?),
                })?;
            }
        }
        Ok(position)
    }
}

fn read_size(text: &str) -> Result<DotsAndBoxes> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| rows.trim().parse().ok().zip(cols.trim().parse().ok()));
    let (rows, cols) =
        size.ok_or_else(|| expected("a size such as 2x3 or a picture that starts with `+`", text))?;
    DotsAndBoxes::new(rows, cols)
}

/// Reads rows of dots (`+`) and lines (`-`), and between them rows of lines (`|`) and owners.
fn read_picture(text: &str) -> Result<DotsAndBoxes> {
    let mut rows = text
        .trim_start_matches('\u{feff}')
        .trim_end()
        .split(['\n', '/'])
        .map(str::trim_end)
        .collect::<Vec<_>>();
    rows.drain(..rows.iter().take_while(|row| row.is_empty()).count());
    let width = rows[0].trim_start().chars().count();
    let indent = rows[0].chars().count() - width;
    if rows.len() % 2 == 0 {
        return Err(Error::parse("a picture must end with a row of dots")
            .at_offset(text, text.trim_end().len()));
    }
    let mut position = DotsAndBoxes::new(rows.len() / 2, width / 2)?;
    let mut owners = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let ending = std::iter::repeat((row.len(), ' '));
        let length = row.chars().count().max(indent + (width | 1));
        for (x, (offset, symbol)) in row.char_indices().chain(ending).take(length).enumerate() {
            let x = x.checked_sub(indent).filter(|&x| x < width | 1);
            let cell = Cell::new(y / 2, x.unwrap_or(0) / 2);
            let fault = |what: &str| {
                let error = expected(&format!("{what} in a picture"), &symbol.to_string());
                within(text, &row[offset..], |_| Err(error))
            };
            match (x.map(|x| (y % 2, x % 2)), symbol) {
                (Some((0, 0)), '+') => {}
                (Some((0, 0)), _) => fault("`+`")?,
                (_, blank) if blank.is_whitespace() => {}
                (Some((0, _)), '-') => position.draw(DotsAndBoxesMove::horizontal(cell))?,
                (Some((0, _)), _) => fault("`-` or a space")?,
                (Some((_, 0)), '|') => position.draw(DotsAndBoxesMove::vertical(cell))?,
                (Some((_, 0)), _) => fault("`|` or a space")?,
                (Some(_), 'L') => owners.push((Player::Left, cell)),
                (Some(_), 'R') => owners.push((Player::Right, cell)),
                (Some(_), _) => fault("`L`, `R` or a space")?,
                (None, _) => fault("nothing beside the board")?,
            }
        }
    }
    owners
        .into_iter()
        .try_for_each(|(player, cell)| position.award(player, cell))?;
    Ok(position)
}

impl fmt::Display for DotsAndBoxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return draw(self, f);
        }
        write!(f, "{}x{}", self.rows(), self.cols())?;
        for (at, line) in self.lines().enumerate() {
            write!(f, "{} {line}", if at == 0 { ";" } else { "" })?;
        }
        for player in Player::BOTH
            .into_iter()
            .filter(|&player| self.boxes(player) > 0)
        {
            write!(f, "; {player}")?;
            self.won(player)
                .cells()
                .try_for_each(|cell| write!(f, " {cell}"))?;
        }
        Ok(())
    }
}

fn draw(position: &DotsAndBoxes, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let margin = (position.rows() + 1).to_string().len();
    let mut write_row = |label: String, piece: &dyn Fn(usize) -> String, end: &str| {
        let pieces: String = (0..=position.cols()).map(piece).collect();
        write!(
            f,
            "{}{end}",
            format!("{label:>margin$} {pieces}").trim_end()
        )
    };
    write_row(
        String::new(),
        &|col| format!("{:4}", column_name(col)),
        "\n",
    )?;
    for row in 0..=position.rows() {
        let dot = |col| {
            let is_drawn = position.is_drawn(DotsAndBoxesMove::horizontal(Cell::new(row, col)));
            String::from(if is_drawn { "+---" } else { "+   " })
        };
        let inside = |col| {
            let cell = Cell::new(row, col);
            let wall = if position.is_drawn(DotsAndBoxesMove::vertical(cell)) {
                '|'
            } else {
                ' '
            };
            format!(
                "{wall} {} ",
                position
                    .owner(cell)
                    .map_or(' ', |player| ['L', 'R'][player.index()])
            )
        };
        if row == position.rows() {
            return write_row((row + 1).to_string(), &dot, "");
        }
        write_row((row + 1).to_string(), &dot, "\n")?;
        write_row(String::new(), &inside, "\n")?;
    }
    Ok(())
}
