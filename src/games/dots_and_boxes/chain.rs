//! Chains between joints, and how they are packed into words.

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

    /// How many coins of a long chain are given back to keep control.
    #[inline]
    pub(super) fn price_of_control(&self) -> usize {
        if self.is_loop() { 4 } else { 2 }
    }

    /// The end that is not at `joint`.
    #[inline]
    pub(super) fn far_end(&self, joint: usize) -> usize {
        self.ends[usize::from(self.ends[0] == joint)]
    }
}

/// A chain in a word. Words sort by the higher end, the lower end and then the length.
pub(super) trait Packing: Copy + Ord + Hash + Debug + Send + Sync + 'static {
    const END_BITS: usize;
    const COIN_BITS: usize;

    fn from_bits(bits: u64) -> Self;

    fn to_bits(self) -> u64;

    /// Whether every position that can follow `chains` fits.
    fn holds(chains: &[Chain]) -> bool {
        let last_end = chains
            .iter()
            .flat_map(|chain| chain.ends)
            .max()
            .unwrap_or(0);
        let coins = chains.iter().map(|chain| chain.coins).sum::<usize>() + last_end;
        last_end >> Self::END_BITS == 0 && coins >> Self::COIN_BITS == 0
    }

    #[inline]
    fn pack(Chain { ends, coins }: Chain) -> Self {
        let [a, b] = ends.map(|end| end as u64);
        Self::from_bits((a.max(b) << Self::END_BITS | a.min(b)) << Self::COIN_BITS | coins as u64)
    }

    #[inline]
    fn chain(self) -> Chain {
        let field =
            |shift: usize, width: usize| (self.to_bits() >> shift & ((1 << width) - 1)) as usize;
        let end = |at: usize| field(Self::COIN_BITS + at * Self::END_BITS, Self::END_BITS);
        Chain {
            ends: [end(0), end(1)],
            coins: field(0, Self::COIN_BITS),
        }
    }
}

macro_rules! impl_packing {
    ($($word:ty: $end_bits:expr, $coin_bits:expr);*) => {$(
        impl Packing for $word {
            const END_BITS: usize = $end_bits;
            const COIN_BITS: usize = $coin_bits;

            #[inline]
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }

            #[inline]
            fn to_bits(self) -> u64 {
                self.into()
            }
        }
    )*};
}

impl_packing!(u16: 5, 6; u64: 20, 20);
