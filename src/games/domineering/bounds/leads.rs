//! Lower bounds on a game that add up, for the game alone and beside the switch ±1.
//!
//! Most of Domineering is about as hot as ±1, and ±1 + ±1 = 0. So G + H is also (G + ±1) + (H + ±1),
//! whose terms are often much cooler, and so much nearer to their bounds.

use std::array;

/// One move, in the units of a bound.
const MOVE: i16 = 64;

/// Stands for a player who has no move. It is beyond every bound, and far from overflow.
const BEYOND: i16 = 1 << 13;

/// The places of the leads when Right starts, and when Left does. Each is followed by that for G + ±1.
const SECOND: usize = 0;
const FIRST: usize = 2;

/// The numbers that Left can give away and still win. They are small whole numbers of units, and so
/// exact as floats, which x86 compares four at a time.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(super) struct Leads([f32; 4]);

impl Leads {
    pub(super) const ZERO: Leads = Leads([0.0, (-MOVE - 1) as f32, -1.0, (MOVE - 1) as f32]);

    /// Below the leads of every game, and above them.
    pub(super) const NONE: Leads = Leads([-BEYOND as f32; 4]);
    pub(super) const ANY: Leads = Leads([BEYOND as f32; 4]);

    /// Those of a game, from the greatest of Left's options and the least of Right's.
    pub(super) fn of_options(left: Leads, right: Leads) -> Leads {
        let mut leads = [0; 4];
        for at in 0..2 {
            let (mut low, mut high) = (left.0[SECOND + at] as i16, right.0[FIRST + at] as i16);
            if at == 1 {
                low = low.max(leads[SECOND] + MOVE);
                high = high.min(leads[FIRST] - MOVE);
            }
            // By the simplicity theorem, the game is at least the simplest number that fits.
            (leads[SECOND + at], leads[FIRST + at]) = match low < high {
                true => (simplest(low, high), simplest(low, high) - 1),
                false => (high, low),
            };
        }
        Leads(leads.map(f32::from))
    }

    /// Those of a sum. Left answers Right in the same term, and may start in either.
    #[inline(always)]
    pub(super) fn plus(self, other: Leads) -> Leads {
        let (g, h) = (self.0, other.0);
        let sum = |from_g: [usize; 4], from_h: [usize; 4]| {
            Leads(array::from_fn(|at| g[from_g[at]] + h[from_h[at]]))
        };
        let starting_in_h = sum([0; 4], [0, 1, 2, 3]).max(sum([1; 4], [1, 0, 3, 2]));
        let starting_in_g = sum([0, 1, 2, 3], [0; 4]).max(sum([1, 0, 3, 2], [1; 4]));
        starting_in_g.max(starting_in_h)
    }

    /// All that two bounds on one game say.
    #[inline(always)]
    pub(super) fn max(self, other: Leads) -> Leads {
        self.pick(other, |a, b| a > b)
    }

    /// What holds for each of two games.
    #[inline(always)]
    pub(super) fn min(self, other: Leads) -> Leads {
        self.pick(other, |a, b| a < b)
    }

    /// Unlike `f32::max`, it spends nothing on NaN.
    #[inline(always)]
    fn pick(self, other: Leads, keeps: impl Fn(f32, f32) -> bool) -> Leads {
        let one = |a, b| if keeps(a, b) { a } else { b };
        Leads(array::from_fn(|at| one(self.0[at], other.0[at])))
    }

    /// Whether, when Left starts, it is at most an eighth of a move below `other`.
    #[inline]
    pub(super) fn nearly_reaches(self, other: Leads) -> bool {
        (FIRST..FIRST + 2).all(|at| self.0[at] + f32::from(MOVE / 8) >= other.0[at])
    }

    /// The moves that Left can give away.
    #[inline]
    pub(super) fn lead(self, moves_first: bool) -> f32 {
        self.0[if moves_first { FIRST } else { SECOND }] / f32::from(MOVE)
    }

    #[inline]
    pub(super) fn packed(self) -> [i16; 4] {
        self.0.map(|lead| lead as i16)
    }

    #[inline(always)]
    pub(super) fn unpacked(leads: &[i16; 4]) -> Leads {
        Leads(array::from_fn(|at| leads[at].into()))
    }
}

/// The simplest number that is above `low`, and at most `high`.
fn simplest(low: i16, high: i16) -> i16 {
    if high < 0 {
        return -simplest(-high - 1, -low - 1);
    } else if low < 0 {
        return 0;
    }
    let steps = (1..=MOVE.ilog2()).rev().map(|bits| 1 << bits);
    let mut above = steps.map(|step| (low / step + 1) * step);
    above.find(|&number| number <= high).unwrap_or(low + 1)
}
