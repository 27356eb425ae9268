//! Domineering as the search for who wins sees it: a whole board in one word.

use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use super::board::{Cells, Direction};
use super::cuts;
use super::margin::margin;
use super::patterns::Windows;
use super::rank::{best_first, preference, prospects};
use super::rows::{Rows, SIDES};
use crate::board::word::{ALL_FLIPS, least_flip};
use crate::game::Parts;
use crate::{Game, NormalPlay, Player, Value};

/// What all positions on one rectangle share.
struct Rectangle {
    rows: usize,
    cols: usize,
    directions: [Direction<u128>; 2],
    /// For each player, the [`preference`] for the domino that starts at each cell.
    preferences: [Vec<i16>; 2],
    /// With two odd sides there is no one tiling to keep to, and a finer evaluation pays.
    windows: Option<&'static Windows>,
}

impl Rectangle {
    /// Each is made once and kept: there are only a few hundred.
    fn get(rows: usize, cols: usize) -> &'static Rectangle {
        static MADE: Mutex<Vec<&'static Rectangle>> = Mutex::new(Vec::new());
        static WINDOWS: LazyLock<Windows> = LazyLock::new(Windows::new);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = made.iter().find(|it| (it.rows, it.cols) == (rows, cols)) {
            return found;
        }
        let place = |along: usize, length: usize, across: usize, width: usize| {
            let along = along.min(length.saturating_sub(2 + along));
            preference(along, across.min(width - 1 - across))
        };
        let cells = (0..rows * cols).map(|cell| (cell / cols, cell % cols));
        let preferences = [
            cells
                .clone()
                .map(|(row, col)| place(row, rows, col, cols))
                .collect(),
            cells
                .map(|(row, col)| place(col, cols, row, rows))
                .collect(),
        ];
        let directions = Direction::both(rows, cols);
        let rectangle = Box::leak(Box::new(Rectangle {
            rows,
            cols,
            directions,
            preferences,
            windows: (rows * cols % 2 == 1).then(|| &*WINDOWS),
        }));
        made.push(rectangle);
        rectangle
    }

    #[inline]
    fn has_strips(&self) -> bool {
        SIDES.contains(&self.rows) && SIDES.contains(&self.cols)
    }
}

#[derive(Clone, Copy)]
pub(super) struct WholeBoard<W> {
    cells: W,
    rectangle: &'static Rectangle,
}

impl<W: Cells> WholeBoard<W> {
    pub(super) fn new(cells: u128, rows: usize, cols: usize) -> WholeBoard<W> {
        WholeBoard {
            cells: W::truncated(cells),
            rectangle: Rectangle::get(rows, cols),
        }
    }

    /// The direction of `player`, and that of the opponent.
    #[inline]
    fn directions(&self, player: Player) -> [Direction<W>; 2] {
        let direction = |player: Player| self.rectangle.directions[player.index()].truncated();
        [direction(player), direction(player.opponent())]
    }

    /// Some cells, turned so that `player` plays vertically, if strips serve this rectangle.
    #[inline]
    fn rows_for(&self, player: Player, cells: W) -> Option<Rows> {
        let Rectangle { rows, cols, .. } = *self.rectangle;
        (self.rectangle.has_strips())
            .then(|| Rows::new(cells.into(), rows, cols).turned_for(player))
    }

    /// The first cells of the dominoes of `player` that are worth trying.
    #[inline]
    fn undominated(&self, player: Player) -> W {
        let [own, other] = self.directions(player);
        own.undominated(self.cells, &other)
    }

    #[inline]
    fn in_order(&self, player: Player, moves: W) -> impl Iterator<Item = usize> {
        let Rectangle {
            cols,
            preferences,
            windows,
            ..
        } = self.rectangle;
        let has_choice = !moves.without_first().is_empty();
        let around = windows
            .filter(|_| has_choice)
            .and_then(|windows| Some((windows, self.rows_for(player.opponent(), self.cells)?)));
        // The patterns were fitted beside a double weight on the most moves.
        let weight = 1 + i16::from(around.is_some());
        let preference = move |first: usize| {
            let gain = around.as_ref().map_or(0, |(windows, board)| match player {
                Player::Left => windows.gain(board, first % cols, first / cols),
                Player::Right => windows.gain(board, first / cols, first % cols),
            });
            preferences[player.index()][first] + gain
        };
        best_first(
            self.cells,
            moves,
            &self.directions(player),
            weight,
            preference,
        )
    }

    /// The `moves` of `player` that strips do not refute, if strips serve this rectangle.
    #[inline]
    fn unrefuted(&self, player: Player, moves: W, lead: i16) -> Option<W> {
        if !self.rectangle.has_strips() {
            return None;
        }
        // A player who seems a move ahead has few moves that strips refute.
        if self.heuristic()? * player.sign() as f32 + f32::from(lead) >= 1.0 {
            return Some(moves);
        }
        let opponent = player.opponent();
        let board = self.rows_for(opponent, self.cells)?;
        let moves = cuts::unrefuted(&board, self.rows_for(opponent, moves)?, -lead);
        Some(W::truncated(moves.turned_for(opponent).cells()))
    }

    /// Takes out the cells that nobody can use, and the dominoes that are worth exactly one move.
    /// Gives what is left, and the worth of the rest to Left.
    #[inline]
    fn simplified(&self) -> (W, i16) {
        let (mut cells, mut lead) = (self.cells, 0);
        let [vertical, horizontal] = &self.directions(Player::Left);
        for (own, other, sign) in [(vertical, horizontal, 1), (horizontal, vertical, -1)] {
            // Two protected cells at the end of a run, if the next is protected or missing.
            let exposed = other.paired(cells);
            loop {
                let protected = cells & !exposed;
                let pairs = protected & own.previous(protected);
                if pairs.is_empty() {
                    break;
                }
                let after = |cells: W| own.previous(own.previous(cells));
                let mut spare = pairs & !own.next(cells) & !after(exposed);
                if spare.is_empty() {
                    spare = pairs & !after(cells) & !own.next(exposed);
                }
                if spare.is_empty() {
                    break;
                }
                lead += sign * spare.count() as i16;
                cells &= !own.cover(spare);
            }
        }
        (vertical.paired(cells) | horizontal.paired(cells), lead)
    }
}

impl<W: Cells> Game for WholeBoard<W> {
    type Move = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        let [own, _] = self.directions(player);
        (self.cells & own.previous(self.cells)).ones()
    }

    #[inline]
    fn play(&self, player: Player, &first: &usize) -> Self {
        let [own, _] = self.directions(player);
        let cells = self.cells & !own.cover(W::bit(first));
        WholeBoard { cells, ..*self }
    }
}

impl<W: Cells> NormalPlay for WholeBoard<W> {
    #[inline]
    fn decompose(&self, parts: &mut impl Parts) {
        let (cells, lead) = self.simplified();
        if lead != 0 {
            parts.value(Value::integer_star(lead, false));
        }
        if !cells.is_empty() {
            let cells = least_flip(cells, self.rectangle.rows, self.rectangle.cols, ALL_FLIPS);
            parts.add(WholeBoard { cells, ..*self });
        }
    }

    #[inline]
    fn candidates(&self, player: Player) -> impl Iterator<Item = usize> {
        self.in_order(player, self.undominated(player))
    }

    fn candidates_with_lead(
        &self,
        player: Player,
        lead: i64,
    ) -> Option<impl Iterator<Item = usize>> {
        // No board has so many moves, so a larger lead refutes no more and no less.
        let lead = lead.clamp(-256, 256) as i16;
        let moves = self.unrefuted(player, self.undominated(player), lead)?;
        Some(self.in_order(player, moves))
    }

    fn winning_margin(&self, player: Player, first: Player) -> Option<i64> {
        // Where strips serve, the count of areas adds too little to pay for its time.
        Some(match self.rows_for(player, self.cells) {
            Some(board) => cuts::margin(&board, player == first).into(),
            None => {
                let [own, other] = self.directions(player);
                margin(self.cells, &own, &other, player == first).into()
            }
        })
    }

    fn heuristic(&self) -> Option<f32> {
        let [left, right] = &self.directions(Player::Left);
        let lead = prospects(self.cells, left, right) - prospects(self.cells, right, left);
        Some(lead as f32 / 2.0)
    }
}

impl<W: Cells> PartialEq for WholeBoard<W> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells && std::ptr::eq(self.rectangle, other.rectangle)
    }
}

impl<W: Cells> Eq for WholeBoard<W> {}

impl<W: Cells> Hash for WholeBoard<W> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells.hash(state);
    }
}

impl<W: Cells> Debug for WholeBoard<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cells, Rectangle { rows, cols, .. }): (u128, _) = (self.cells.into(), self.rectangle);
        write!(f, "the cells {cells:#b} of Domineering {rows}x{cols}")
    }
}
