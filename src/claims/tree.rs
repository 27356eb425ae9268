//! Game trees, as they stand before any simplification.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::hash::mix;
use crate::{Game, NormalPlay, Player};

/// A small game given by its options. Unlike [`Form`](crate::game::Form), it never turns into a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tree {
    digest: u64,
    options: Arc<[Vec<Tree>; 2]>,
}

impl Tree {
    /// The tree whose options are those of `pool` that two sets of bits pick.
    pub(super) fn choosing(pool: &[Tree], left: usize, right: usize) -> Tree {
        let pick = |bits: usize| {
            (0..pool.len())
                .filter(|at| bits >> at & 1 == 1)
                .map(|at| pool[at].clone())
                .collect::<Vec<_>>()
        };
        let options = [pick(left), pick(right)];
        let [left, right] = options.each_ref().map(|side| {
            side.iter()
                .fold(0, |digest, option| mix(digest, option.digest))
        });
        Tree {
            digest: mix(left, right),
            options: Arc::new(options),
        }
    }
}

/// Up to `count` of the 256 trees born by day 2. Those of day 1 come first, and the rest in a
/// scattered order, so that any few of them are varied.
pub(super) fn day_two(count: usize) -> Vec<Tree> {
    let zero = [Tree::choosing(&[], 0, 0)];
    let day_one = [0, 1, 2, 3].map(|code| Tree::choosing(&zero, code & 1, code >> 1));
    let early = [0x00, 0x01, 0x10, 0x11];
    let later = (0..256)
        .map(|step| step * 167 % 256)
        .filter(|code| !early.contains(code));
    early
        .into_iter()
        .chain(later)
        .take(count)
        .map(|code| Tree::choosing(&day_one, code & 15, code >> 4))
        .collect()
}

impl Hash for Tree {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest);
    }
}

impl Game for Tree {
    type Move = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        0..self.options[player.index()].len()
    }

    fn play(&self, player: Player, &option: &usize) -> Tree {
        self.options[player.index()][option].clone()
    }
}

impl NormalPlay for Tree {}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = self.options.each_ref().map(|side| {
            side.iter()
                .map(Tree::to_string)
                .collect::<Vec<_>>()
                .join(",")
        });
        if left.is_empty() && right.is_empty() {
            f.write_str("0")
        } else {
            write!(f, "{{{left}|{right}}}")
        }
    }
}
