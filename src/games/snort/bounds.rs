//! What the search for who wins knows about Snort.

use std::ops::RangeInclusive;

use super::Snort;
use super::arena::Arena;
use crate::game::BoardSearch;
use crate::{Game, Player};

#[inline]
pub(super) fn board_search(game: &Snort, mover: Player) -> Option<BoardSearch> {
    let open = || [mover, mover.opponent()].map(|player| game.moves(player).collect());
    match game.vertices().len() {
        ..=64 => Some(arena::<1>(game).search(open())),
        65..=256 => Some(arena::<4>(game).search(open())),
        _ => None,
    }
}

fn arena<const N: usize>(game: &Snort) -> Arena<(), N> {
    let closed = |vertex| game.graph().neighbors(vertex).chain([vertex]).collect();
    Arena {
        closed: (0..game.vertices().len()).map(closed).collect(),
        symmetry: (),
    }
}

/// A player is sure of the vertices with no neighbour that the opponent can take.
pub(super) fn bounds(game: &Snort) -> RangeInclusive<i64> {
    let [left, right] = Player::BOTH.map(|player| {
        let is_theirs = |vertex: usize| game.vertices()[vertex].is_open_to(player.opponent());
        let is_safe = |&vertex: &usize| {
            !game
                .graph()
                .neighbors(vertex)
                .chain([vertex])
                .any(is_theirs)
        };
        game.moves(player).filter(is_safe).count() as i64
            - game.moves(player.opponent()).count() as i64
    });
    left..=-right
}
