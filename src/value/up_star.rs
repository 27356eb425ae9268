//! Ups plus a star: the infinitesimals that are kept in closed form.

use crate::{Error, Player, Result};

/// `ups` times up, plus `*star`. The count of ups is never `i64::MIN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct UpStar {
    pub(super) ups: i64,
    pub(super) star: u64,
}

impl UpStar {
    pub(super) const ZERO: UpStar = UpStar::nimber(0);
    pub(super) const STAR: UpStar = UpStar::nimber(1);

    /// Small counts of ups and small stars are below this power of two.
    pub(super) const SMALL: u64 = 64;

    pub(super) const fn nimber(star: u64) -> UpStar {
        UpStar { ups: 0, star }
    }

    /// `ups` is `None` if computing it overflowed.
    #[inline]
    pub(super) fn checked(ups: Option<i64>, star: u64) -> Result<UpStar> {
        match ups {
            Some(ups) if ups != i64::MIN => Ok(UpStar { ups, star }),
            _ => Err(Error::limit(format!(
                "a value may have at most {} ups or downs",
                i64::MAX
            ))),
        }
    }

    #[inline]
    pub(super) fn plus(self, other: UpStar) -> Result<UpStar> {
        UpStar::checked(self.ups.checked_add(other.ups), self.star ^ other.star)
    }

    #[inline]
    pub(super) const fn negated(self) -> UpStar {
        UpStar {
            ups: -self.ups,
            star: self.star,
        }
    }

    /// Two ups outweigh any star, and one outweighs all but `*`.
    #[inline]
    pub(super) fn le(self, other: UpStar) -> bool {
        match other.ups.saturating_sub(self.ups) {
            ..0 => false,
            0 => self.star == other.star,
            1 => self.star ^ other.star != 1,
            2.. => true,
        }
    }

    /// Whether the left cut and the right cut lie above 0.
    #[inline]
    pub(super) fn cuts_above(self) -> (bool, bool) {
        (!self.le(UpStar::ZERO), UpStar::ZERO.le(self))
    }

    /// The number of canonical options of `player`.
    #[inline]
    pub(super) fn option_count(self, player: Player) -> u64 {
        match self.ups * i64::from(player.sign()) {
            0 => self.star,
            1 if self.star == 1 => 2,
            _ => 1,
        }
    }

    /// A canonical option. In `*n` these are the smaller nimbers. Otherwise the player whom the ups
    /// favour moves to 0 (in up-star also to `*`), and the other removes one up and adds `*`.
    #[inline]
    pub(super) fn option(self, player: Player, index: u64) -> UpStar {
        if self.ups * i64::from(player.sign()) >= 0 {
            UpStar::nimber(index)
        } else {
            UpStar {
                ups: self.ups - self.ups.signum(),
                star: self.star ^ 1,
            }
        }
    }

    /// Whether listing the options, and theirs, costs next to nothing.
    #[inline]
    pub(super) fn is_small(self) -> bool {
        self.ups.unsigned_abs() < UpStar::SMALL && self.star < UpStar::SMALL
    }
}
