//! Domineering.

mod bounds;
mod dominance;
mod region;

use std::ops::RangeInclusive;

use crate::board::cell_moves::{check_free, pair_text, parse_pair};
use crate::board::cell_set::{Axis, CellSet};
use crate::board::{Cell, Grid};
use crate::game::Parts;
use crate::{Error, Game, NormalPlay, Player, Result};

/// Domineering: Left places vertical dominoes on free cells, and Right horizontal ones.
///
/// Its text is that of its [`Grid`]. A move is the upper or left cell of the domino, and the
/// text of a move names both cells, as in `a1-a2`.
///
/// ```
/// use partizan::games::Domineering;
/// use partizan::prelude::*;
///
/// assert_eq!(Domineering::rectangle(2, 3)?.value()?.to_string(), "{2|-1/2}");
/// assert_eq!(".#|..".parse::<Domineering>()?.value()?, Value::STAR);
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Domineering(Grid);

fn axis(player: Player) -> Axis {
    match player {
        Player::Left => Axis::Vertical,
        Player::Right => Axis::Horizontal,
    }
}

impl Domineering {
    /// The game on the free cells of `grid`.
    pub fn new(grid: Grid) -> Domineering {
        Domineering(grid)
    }

    /// The game on an empty board.
    ///
    /// # Errors
    /// If it has more than [`Grid::MAX_CELLS`] cells.
    pub fn rectangle(rows: usize, cols: usize) -> Result<Domineering> {
        Grid::rectangle(rows, cols).map(Domineering)
    }

    /// The free cells.
    pub fn grid(&self) -> &Grid {
        &self.0
    }
}

impl Game for Domineering {
    type Move = Cell;

    fn moves(&self, player: Player) -> impl Iterator<Item = Cell> {
        self.0.pairs(axis(player))
    }

    fn play(&self, player: Player, cell: &Cell) -> Domineering {
        Domineering(self.0.without_pair(*cell, axis(player)))
    }

    fn check_move(&self, player: Player, &first: &Cell) -> Result<()> {
        check_free(&self.0, [first, axis(player).after(first)])
    }

    fn move_text(&self, player: Player, &cell: &Cell) -> String {
        pair_text(&(cell, axis(player).after(cell)))
    }

    /// Reads both cells in either order, or the upper or left one alone.
    fn parse_move(&self, player: Player, text: &str) -> Result<Cell> {
        let first = match text.contains('-') {
            false => text.parse()?,
            true => {
                let (a, b) = parse_pair(text)?;
                if axis(player).after(a.min(b)) != a.max(b) {
                    let lie = if player == Player::Left {
                        "one above the other"
                    } else {
                        "side by side"
                    };
                    return Err(Error::illegal_move(format!(
                        "{player}'s domino covers two cells {lie}, which {a} and {b} are not"
                    )));
                }
                a.min(b)
            }
        };
        self.check_move(player, &first).map(|()| first)
    }

    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }
}

impl NormalPlay for Domineering {
    fn bounds(&self) -> RangeInclusive<i64> {
        bounds::bounds(&self.0)
    }

    fn decompose(&self, parts: &mut impl Parts) {
        if !(parts.wants_outcome() && bounds::hand_over(&self.0, parts)) {
            region::decompose(&self.0, false, parts);
        }
    }

    fn prefers_lazy_values(&self) -> bool {
        true
    }

    fn decompose_exactly(&self, parts: &mut impl Parts) {
        region::decompose(&self.0, true, parts);
    }
}

crate::game::storable!(Domineering, region::part_types);

crate::ruleset::describe! {
    Domineering;
    from: Grid,
    read: |text| text.parse().map(Domineering),
    write: |game, f| game.0.fmt(f),
    ruleset: Description::normal_play(
        "domineering",
        &["rows, cols", "REGION"],
        "Domineering, in which Left places vertical dominoes",
        region_or_size,
    )
    .with_examples(&["domineering(3,3)", r#"domineering("..#.|....")"#])
    .with_rulers()
    // Transposing swaps the players.
    .with_region_census(Symmetry::Flips, Domineering::new),
    places: |game, player| {
        places::dominoes(game.grid(), match player {
            Player::Left => "Click two free squares, one above the other.",
            Player::Right => "Click two free squares side by side.",
        })
    },
    editing: Editing::region("....|....|...."),
    picture: |game| game.grid().draw(),
    random: |most| grid(most).prop_map(Domineering::new),
}
