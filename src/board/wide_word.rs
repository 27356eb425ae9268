//! A word of several limbs, for boards that no machine word holds.

use std::array;
use std::cmp::Ordering;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

use super::word::{Bits, Word};

/// `N` limbs of 64 bits, the lowest first. It is ordered as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WideWord<const N: usize>(pub(crate) [u64; N]);

impl<const N: usize> WideWord<N> {
    /// Limb `at`, or 0 past either end.
    #[inline]
    fn limb(&self, at: usize) -> u64 {
        self.0.get(at).copied().unwrap_or(0)
    }
}

impl<const N: usize> Word for WideWord<N> {
    const BITS: usize = 64 * N;
    const EMPTY: Self = WideWord([0; N]);

    #[inline]
    fn bit(index: usize) -> Self {
        Self::from_iter([index])
    }

    #[inline]
    fn count(self) -> usize {
        self.0.into_iter().map(Word::count).sum()
    }

    #[inline]
    fn first(self) -> usize {
        let at = self.0.iter().position(|&limb| limb != 0);
        at.map_or(Self::BITS, |at| 64 * at + self.0[at].first())
    }

    #[inline]
    fn without_first(mut self) -> Self {
        if let Some(limb) = self.0.iter_mut().find(|limb| **limb != 0) {
            *limb = limb.without_first();
        }
        self
    }

    #[inline]
    fn has(self, index: usize) -> bool {
        self.0[index / 64].has(index % 64)
    }
}

impl<const N: usize> Bits for WideWord<N> {
    fn last(self) -> usize {
        let at = self.0.iter().rposition(|&limb| limb != 0);
        at.map_or(0, |at| 64 * at + self.0[at].last())
    }

    fn reversed(self) -> Self {
        WideWord(array::from_fn(|at| self.0[N - 1 - at].reverse_bits()))
    }

    fn low_word(self) -> u64 {
        self.0[0]
    }
}

impl<const N: usize> From<u64> for WideWord<N> {
    fn from(word: u64) -> Self {
        WideWord(array::from_fn(|at| if at == 0 { word } else { 0 }))
    }
}

impl<const N: usize> FromIterator<usize> for WideWord<N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::EMPTY;
        for index in indices {
            set.0[index / 64] |= u64::bit(index % 64);
        }
        set
    }
}

impl<const N: usize> Ord for WideWord<N> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }
}

impl<const N: usize> PartialOrd for WideWord<N> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<const N: usize> Shl<usize> for WideWord<N> {
    type Output = Self;

    fn shl(self, by: usize) -> Self {
        let (limbs, bits) = (by / 64, by as u32 % 64);
        let source = |at: usize, extra| self.limb(at.wrapping_sub(limbs + extra));
        WideWord(array::from_fn(|at| {
            source(at, 0) << bits | source(at, 1).unbounded_shr(64 - bits)
        }))
    }
}

impl<const N: usize> Shr<usize> for WideWord<N> {
    type Output = Self;

    fn shr(self, by: usize) -> Self {
        let (limbs, bits) = (by / 64, by as u32 % 64);
        WideWord(array::from_fn(|at| {
            self.limb(at + limbs) >> bits | self.limb(at + limbs + 1).unbounded_shl(64 - bits)
        }))
    }
}

impl<const N: usize> Not for WideWord<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        WideWord(self.0.map(u64::not))
    }
}

macro_rules! impl_operator {
    ($operator:ident $method:ident $(, $assign:ident $assign_method:ident)?) => {
        impl<const N: usize> $operator for WideWord<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                WideWord(array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }

        $(impl<const N: usize> $assign for WideWord<N> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

impl_operator!(BitAnd bitand, BitAndAssign bitand_assign);
impl_operator!(BitOr bitor, BitOrAssign bitor_assign);
impl_operator!(BitXor bitxor);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_limbs_act_as_a_u128() {
        let wide = |word: u128| word.ones().collect::<WideWord<2>>();
        let words = [1, 1 << 63, 1 << 64, u128::MAX / 7, u128::MAX - 1];
        for a in words {
            assert!(wide(a).ones().eq(a.ones()));
            assert_eq!(
                (wide(a).last(), wide(a).reversed()),
                (a.last(), wide(a.reversed()))
            );
            for by in 0..128 {
                assert_eq!(
                    (wide(a) << by, wide(a) >> by),
                    (wide(a << by), wide(a >> by))
                );
            }
            assert!(words.iter().all(|&b| wide(a).cmp(&wide(b)) == a.cmp(&b)));
        }
    }
}
