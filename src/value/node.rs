//! The shared part of a value that has no closed form.

use super::repr::Value;
use crate::Player;

/// Whether a value is a translate of a node or of the node's negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sign(pub(super) i8);

impl Sign {
    pub(super) const PLUS: Sign = Sign(1);
    pub(super) const MINUS: Sign = Sign(-1);
    /// The node's negative is a translate of the node.
    pub(super) const SYMMETRIC: Sign = Sign(0);

    /// Multiplies by 1 or -1, as for a count of ups, so that negating a value needs no branch.
    #[inline]
    pub(super) fn times(self, factor: i8) -> Sign {
        Sign(self.0 * factor)
    }

    #[inline]
    pub(super) fn negated(self) -> Sign {
        self.times(-1)
    }

    #[inline]
    pub(super) fn is_negated(self) -> bool {
        self.0 < 0
    }

    /// The player whose stop, in a value with this sign, is the number that the node is translated by.
    #[inline]
    pub(super) fn anchor(self) -> Player {
        Player::Left.swapped_if(self.is_negated())
    }
}

/// A game that is not a number, translated so that its left stop is 0.
pub(super) struct Node {
    /// Never reused, so a cache may name a node without keeping it alive.
    pub(super) id: u64,
    /// Left's options, then Right's, each side in the order of `best_first`.
    pub(super) options: Box<[Value]>,
    pub(super) hashes: Hashes,
    pub(super) left_count: u32,
    /// The longest path down to a closed form.
    pub(super) height: u32,
    /// Whether every option is narrow.
    pub(super) narrow: bool,
    /// Whether every follower has both stops at 0.
    pub(super) all_small: bool,
    pub(super) symmetric: bool,
}

/// The structural hashes of a game and of its negative, up to translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hashes(pub(super) [u64; 2]);

impl Hashes {
    #[inline]
    pub(super) fn of(self, sign: Sign) -> u64 {
        self.0[usize::from(sign.is_negated())]
    }

    /// The hash under which the store files a game, which is the same for its negative.
    pub(super) fn unsigned(self) -> u64 {
        self.0[0].wrapping_add(self.0[1]).rotate_right(1)
    }
}

impl Node {
    #[inline]
    pub(super) fn options(&self, player: Player) -> &[Value] {
        let (left, right) = self.options.split_at(self.left_count as usize);
        if player == Player::Left { left } else { right }
    }

    /// The sign under which a value is a translate of the node itself.
    pub(super) fn own_sign(&self) -> Sign {
        if self.symmetric {
            Sign::SYMMETRIC
        } else {
            Sign::PLUS
        }
    }

    /// An estimate of the bytes that the node costs, its slot in the store included.
    pub(super) fn size(&self) -> usize {
        const OVERHEAD: usize = 80;
        let wide: usize = if self.narrow {
            0
        } else {
            self.options.iter().map(Value::heap_size).sum()
        };
        OVERHEAD + size_of::<Node>() + size_of_val(&*self.options) + wide
    }
}
