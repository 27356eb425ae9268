//! The order in which chains are opened.
//!
//! Which move wins is a matter of parity and hard to guess. So the search first tries those that
//! cut the graph up, since small pieces are cheap to solve and are met again and again.

use super::chain::{Chain, FIRST_JOINT, GROUND};
use crate::board::word::Word;

/// The graph of up to 64 joints.
pub(super) struct Joints {
    neighbors: [u64; 64],
    /// The neighbours that two chains or more lead to.
    doubled: [u64; 64],
    degrees: [i8; 64],
    /// How many chains lead from each to the ground.
    grounded: [i8; 64],
}

impl Joints {
    #[inline]
    pub(super) fn new(chains: impl Iterator<Item = Chain>) -> Option<Joints> {
        let mut joints = Joints {
            neighbors: [0; 64],
            doubled: [0; 64],
            degrees: [0; 64],
            grounded: [0; 64],
        };
        for Chain { ends: [a, b], .. } in chains.filter(|chain| chain.ends[1] >= FIRST_JOINT) {
            *joints.degrees.get_mut(b)? += 1;
            if a == GROUND {
                joints.grounded[b] += 1;
            } else {
                // A cycle comes twice.
                joints.degrees[a] += i8::from(a != b);
                joints.doubled[b] |= joints.neighbors[b] & 1 << a;
                joints.neighbors[a] |= 1 << b;
                joints.neighbors[b] |= 1 << a;
            }
        }
        Some(joints)
    }

    /// Chains of low rank come first. The weights were fitted to make the search of 2x5, 2x6 and 3x4 short.
    pub(super) fn rank(
        &self,
        Chain {
            ends: [a, b],
            coins,
        }: Chain,
    ) -> i32 {
        let end = |joint: usize, grounded: i32| {
            5 * (i32::from(self.degrees[joint]) - 3) + grounded * i32::from(self.grounded[joint])
        };
        let place = match (a, b) {
            (_, ..FIRST_JOINT) => 120,
            (GROUND, _) => 28 + end(b, 5),
            _ if a == b => 0,
            _ => {
                let near = |joint: usize| {
                    self.neighbors[joint]
                        .ones()
                        .map(|other| i32::from(self.grounded[other]))
                        .sum::<i32>()
                };
                let cut = self
                    .cut_off(a, b)
                    .map_or(0, |joints| 25 + 12 * joints as i32);
                end(a, 12) + end(b, 12) - 2 * (near(a) + near(b)) - cut
            }
        };
        place - 18 * coins.min(64) as i32 + 8 * i32::from(coins > 0)
    }

    /// The joints on the smaller side of the chain between two of them, if it is a bridge.
    fn cut_off(&self, a: usize, b: usize) -> Option<usize> {
        let side = |start: usize, other: usize| {
            let mut frontier = self.neighbors[start] & !(1 << other);
            let mut seen = frontier | 1 << start;
            while !frontier.is_empty() && !seen.has(other) {
                let reached = self.neighbors[frontier.first()] & !seen;
                (seen, frontier) = (seen | reached, frontier.without_first() | reached);
            }
            (!seen.has(other)).then(|| seen.count())
        };
        if self.doubled[b].has(a) {
            return None;
        }
        Some(side(a, b)?.min(side(b, a)?))
    }
}
