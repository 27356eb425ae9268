//! Chains between joints, and the links by which a joint knows them.

use std::fmt::Debug;
use std::hash::Hash;

/// The end of a chain that leads off the board.
pub(super) const GROUND: usize = 0;

/// Both ends of a chain that is a loop.
pub(super) const LOOP: usize = 1;

/// Any other end is a joint: a coin with three or four strings.
pub(super) const FIRST_JOINT: usize = 2;

/// A maximal run of coins with two strings each, which may be a loop. With no coins it is one string.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain {
    pub(super) ends: [usize; 2],
    pub(super) coins: usize,
}

impl Chain {
    /// Whether both ends reach the edge of the board.
    #[inline]
    pub(super) fn is_independent(&self) -> bool {
        self.ends == [GROUND; 2]
    }

    #[inline]
    pub(super) fn is_loop(&self) -> bool {
        self.ends == [LOOP; 2]
    }

    /// Whether whoever opens it lets the opponent choose who moves next.
    #[inline]
    pub(super) fn is_long(&self) -> bool {
        self.coins >= 3
    }

    /// The coins at its end that may be declined once it is opened: the price of control.
    #[inline]
    pub(super) fn offer(&self) -> usize {
        match (self.is_long(), self.is_loop()) {
            (false, _) => 0,
            (true, false) => 2,
            (true, true) => 4,
        }
    }
}

/// The number of the last joint, or [`LOOP`] if there is none.
pub(super) fn last_end(chains: &[Chain]) -> usize {
    let ends = chains.iter().flat_map(|chain| chain.ends);
    ends.fold(LOOP, usize::max)
}

/// A chain as one of its ends sees it, in a word. Words sort by the far end and then the length.
pub(super) trait Link: Copy + Ord + Hash + Debug + Send + Sync + 'static {
    /// The bits that the end takes, and as many the length.
    const FIELD_BITS: usize;

    /// Stands for a string that has been cut. It sorts last.
    const CUT: Self;

    fn new(end: usize, coins: usize) -> Self;

    fn end(self) -> usize;

    fn coins(self) -> usize;

    /// Whether every position that can follow `chains` fits.
    fn holds(chains: &[Chain]) -> bool {
        chains.iter().map(|chain| chain.coins).sum::<usize>() + last_end(chains)
            < (1 << Self::FIELD_BITS) - 1
    }
}

macro_rules! impl_link {
    ($($word:ty),*) => {$(
        impl Link for $word {
            const FIELD_BITS: usize = <$word>::BITS as usize / 2;
            const CUT: $word = <$word>::MAX;

            #[inline]
            fn new(end: usize, coins: usize) -> $word {
                (end << Self::FIELD_BITS | coins) as $word
            }

            #[inline]
            fn end(self) -> usize {
                self as usize >> Self::FIELD_BITS
            }

            #[inline]
            fn coins(self) -> usize {
                self as usize & ((1 << Self::FIELD_BITS) - 1)
            }
        }
    )*};
}

impl_link!(u16, u32);

/// The links of a joint, one for each side of its box. A cycle has two.
pub(super) type Joint<L> = [L; 4];

/// The links in order, by a sorting network.
#[inline]
pub(super) fn sorted<L: Link>([a, b, c, d]: Joint<L>) -> Joint<L> {
    let (a, b, c, d) = (a.min(b), a.max(b), c.min(d), c.max(d));
    let (a, b, c, d) = (a.min(c), a.max(c), b.min(d), b.max(d));
    [a, b.min(c), b.max(c), d]
}
