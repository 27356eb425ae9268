//! Tiontobl.

mod corners;
mod diagonal;
mod picture;
mod polygon;
mod text;
mod who_wins;

use std::ops::RangeInclusive;

pub use diagonal::Diagonal;

use super::{Snort, SnortVertex};
use crate::board::{Graph, all_pairs};
use crate::error::within_limits;
use crate::game::Parts;
use crate::solve::MoveCountPart;
use crate::{Error, Game, NormalPlay, Player, Result};

/// Tiontobl: the players draw diagonals of a convex polygon, Left in blue and Right in red, and
/// diagonals of different colours may not cross.
///
/// Its text is the number of sides, then any drawn diagonals: `6,1-4:blue,4-6:red`.
///
/// ```
/// use partizan::games::{Diagonal, Tiontobl};
/// use partizan::prelude::*;
///
/// let hexagon = Tiontobl::new(6)?;
/// assert_eq!(hexagon.value()?, "{2|1 || -1|-2}".parse()?);
///
/// let after = hexagon.try_play(Player::Left, &Diagonal::new(1, 4))?;
/// assert!(after.try_play(Player::Right, &Diagonal::new(2, 5)).is_err());
/// assert_eq!(after.snortify().value()?, after.value()?);
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Tiontobl {
    sides: usize,
    /// In the order of their diagonals.
    drawn: Vec<(Diagonal, Player)>,
}

impl Tiontobl {
    /// The most sides that the polygon may have.
    pub const MAX_SIDES: usize = 64;

    /// The starting position T_n, on a polygon of `sides` sides.
    ///
    /// # Errors
    /// Unless `sides` is from 3 to [`Tiontobl::MAX_SIDES`].
    pub fn new(sides: usize) -> Result<Tiontobl> {
        match sides {
            ..3 => Err(Error::invalid(format!(
                "a polygon has at least 3 sides, not {sides}"
            ))),
            3..=Tiontobl::MAX_SIDES => Ok(Tiontobl {
                sides,
                drawn: Vec::new(),
            }),
            _ => Err(Error::limit(format!(
                "the polygon may have at most {} sides",
                Tiontobl::MAX_SIDES
            ))),
        }
    }

    /// The number of sides, and of vertices.
    pub fn sides(&self) -> usize {
        self.sides
    }

    /// Every diagonal of the polygon, drawn or not, in increasing order.
    pub fn diagonals(&self) -> impl Iterator<Item = Diagonal> + use<> {
        let (sides, mut a, mut b) = (self.sides, 1, 2);
        std::iter::from_fn(move || {
            b += 1;
            // The last corner is next to the first.
            if b > sides - usize::from(a == 1) {
                (a, b) = (a + 1, a + 3);
            }
            (b <= sides).then(|| Diagonal::new(a, b))
        })
    }

    /// The diagonals drawn so far, in increasing order, and who drew each.
    pub fn drawn(&self) -> impl Iterator<Item = (Diagonal, Player)> + '_ {
        self.drawn.iter().copied()
    }

    /// The Snortificate: a vertex for each diagonal and an edge for each crossing, with the colours
    /// carried over. Moves correspond one to one, by [`vertex_of`](Tiontobl::vertex_of) and
    /// [`diagonal_of`](Tiontobl::diagonal_of).
    pub fn snortify(&self) -> Snort {
        let diagonals: Vec<Diagonal> = self.diagonals().collect();
        let pairs = all_pairs(diagonals.len());
        let graph = Graph::new(
            diagonals.len(),
            pairs.filter(|&(a, b)| diagonals[a].crosses(diagonals[b])),
        );
        let vertices = diagonals.iter().map(|&diagonal| {
            self.owner(diagonal)
                .map_or(SnortVertex::Free, SnortVertex::Colored)
        });
        within_limits(graph.and_then(|graph| Snort::with_vertices(graph, vertices.collect())))
    }

    /// The vertex of the Snortificate that stands for a diagonal of the polygon.
    pub fn vertex_of(&self, diagonal: Diagonal) -> Option<usize> {
        self.diagonals().position(|other| other == diagonal)
    }

    /// The diagonal that a vertex of the Snortificate stands for.
    pub fn diagonal_of(&self, vertex: usize) -> Option<Diagonal> {
        self.diagonals().nth(vertex)
    }

    fn owner(&self, diagonal: Diagonal) -> Option<Player> {
        self.drawn
            .binary_search_by_key(&diagonal, |&(drawn, _)| drawn)
            .ok()
            .map(|index| self.drawn[index].1)
    }

    /// One of the opponent's diagonals that crosses this one.
    fn obstacle(&self, player: Player, diagonal: Diagonal) -> Option<Diagonal> {
        self.drawn()
            .find(|&(drawn, owner)| owner != player && drawn.crosses(diagonal))
            .map(|(drawn, _)| drawn)
    }
}

impl Game for Tiontobl {
    type Move = Diagonal;

    fn moves(&self, player: Player) -> impl Iterator<Item = Diagonal> {
        self.diagonals().filter(move |&diagonal| {
            self.owner(diagonal).is_none() && self.obstacle(player, diagonal).is_none()
        })
    }

    fn play(&self, player: Player, &diagonal: &Diagonal) -> Tiontobl {
        let (before, after) = self
            .drawn
            .split_at(self.drawn.partition_point(|&(drawn, _)| drawn < diagonal));
        Tiontobl {
            sides: self.sides,
            drawn: [before, &[(diagonal, player)], after].concat(),
        }
    }

    fn check_move(&self, player: Player, &diagonal: &Diagonal) -> Result<()> {
        let (low, high) = diagonal.ends();
        let reason = if low == 0 || high > self.sides {
            format!("leaves the polygon, whose vertices are 1 to {}", self.sides)
        } else if low == high {
            "joins a vertex to itself".to_owned()
        } else if high - low == 1 || high - low == self.sides - 1 {
            "is a side, not a diagonal".to_owned()
        } else if self.owner(diagonal).is_some() {
            "is already drawn".to_owned()
        } else if let Some(obstacle) = self.obstacle(player, diagonal) {
            format!("crosses {}'s {obstacle}", player.opponent())
        } else {
            return Ok(());
        };
        Err(Error::illegal_move(format!("{diagonal} {reason}")))
    }

    fn parse_move(&self, player: Player, text: &str) -> Result<Diagonal> {
        let diagonal = text.parse()?;
        self.check_move(player, &diagonal).map(|()| diagonal)
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.drawn.as_slice())
    }
}

impl NormalPlay for Tiontobl {
    fn bounds(&self) -> RangeInclusive<i64> {
        let [left, right] = Player::BOTH.map(|player| self.moves(player).count() as i64);
        -right..=left
    }

    fn decompose(&self, parts: &mut impl Parts) {
        if parts.wants_outcome() {
            return parts.add(MoveCountPart::new(self.clone(), who_wins::board_search));
        }
        if self.sides <= polygon::MAX_CORNERS {
            polygon::decompose(self, parts);
        } else {
            self.snortify().decompose(parts);
        }
    }

    fn decompose_exactly(&self, parts: &mut impl Parts) {
        self.snortify().decompose_exactly(parts);
    }
}

crate::ruleset::describe! {
    Tiontobl;
    ruleset: Description::normal_play(
        "tiontobl",
        &["sides", "TEXT"],
        "Tiontobl on a polygon; a position is like \"6,1-4:blue,4-6:red\"",
        text_or(|arguments| Tiontobl::new(arguments.size(0)?)),
    )
    .with_examples(&["tiontobl(5)", r#"tiontobl("6,1-4:blue,4-6:red")"#]),
    places: picture::places,
    /// The polygon beside its Snortificate, whose vertices are named for their diagonals. A
    /// Snortificate with more than [`MAX_EDGES`](crate::draw::MAX_EDGES) is left out.
    picture: picture::draw,
    random: |most| {
        let fits = |sides: &usize| sides * (sides - 3) / 2 <= most;
        let sides: Vec<usize> = (3..=Tiontobl::MAX_SIDES).filter(fits).collect();
        let sides = proptest::sample::select(sides);
        // The larger of two draws, since the smallest polygons have few positions.
        valid((sides.clone(), sides).prop_map(|(a, b)| Tiontobl::new(a.max(b))))
    },
}

#[cfg(feature = "serde")]
crate::storage::serde::as_text!(Diagonal);
