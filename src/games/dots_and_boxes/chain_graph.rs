//! A position as the search sees it: joints and the chains between them, up to isomorphism.
//!
//! A move opens a whole chain, and the captures that follow are part of it. That loses nothing
//! (Berlekamp): a short chain is best opened so that it cannot be declined, and however a long one
//! is opened, the opponent takes all of it or all but the price of control.

use smallvec::{SmallVec, smallvec};

use super::chain::{Chain, FIRST_JOINT, LOOP, Packing};
use super::endgame::controller_margin;
use crate::game::{Analysis, Equivalent};
use crate::{Game, Player, Scored, Step};

/// A number for each joint.
type ByEnd<T> = SmallVec<[T; 32]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ChainGraph<P> {
    /// Sorted, in a representative.
    chains: SmallVec<[P; 24]>,
    /// The last coins of an opened chain, which the player to move must take or decline.
    offer: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Choice {
    Open(usize),
    Take,
    Decline,
}

impl<P: Packing> ChainGraph<P> {
    pub(super) fn new(chains: &[Chain], offer: usize) -> ChainGraph<P> {
        ChainGraph {
            chains: chains.iter().map(|&chain| P::pack(chain)).collect(),
            offer: offer as u8,
        }
    }

    fn chains(&self) -> impl Iterator<Item = Chain> + Clone {
        self.chains.iter().map(|word| word.chain())
    }

    /// The place of each chain at `joint`, once for each end that it has there.
    #[inline]
    fn meeting(&self, joint: usize) -> SmallVec<[usize; 4]> {
        let mut places = SmallVec::new();
        for (at, chain) in self.chains().enumerate() {
            chain
                .ends
                .iter()
                .filter(|&&end| end == joint)
                .for_each(|_| places.push(at));
        }
        places
    }

    /// The chain that is captured along with chain `at`, if `at` is a cycle that hangs from it.
    #[inline]
    fn tail(&self, at: usize) -> Option<usize> {
        let [a, b] = self.chains[at].chain().ends;
        let places = (a == b && a >= FIRST_JOINT).then(|| self.meeting(a))?;
        places
            .iter()
            .copied()
            .find(|&other| other != at && places.len() == 3)
    }

    /// How many coins the opponent is sure to get when chain `at` is opened.
    #[inline]
    fn sacrifice(&self, at: usize) -> i32 {
        let chain = self.chains[at].chain();
        let tail = self
            .tail(at)
            .map_or(0, |tail| 1 + self.chains[tail].chain().coins);
        (chain.coins + tail - offer(chain)) as i32
    }

    /// Merges the chains at `end`, if it is a joint with only two strings left.
    #[inline]
    fn merge_at(&mut self, end: usize) {
        if end < FIRST_JOINT {
            return;
        }
        if let [first, second] = self.meeting(end)[..] {
            let [a, b] = [first, second].map(|at| self.chains[at].chain());
            let (ends, coins) = if first == second {
                ([LOOP; 2], a.coins + 1)
            } else {
                self.chains.swap_remove(second);
                ([a.far_end(end), b.far_end(end)], a.coins + 1 + b.coins)
            };
            self.chains[first] = P::pack(Chain { ends, coins });
        }
    }

    fn degrees(&self) -> ByEnd<u32> {
        let last = self
            .chains
            .iter()
            .max()
            .map_or(0, |word| word.chain().ends[1]);
        let mut degrees = smallvec![0; last.max(LOOP) + 1];
        self.chains()
            .flat_map(|chain| chain.ends)
            .for_each(|end| degrees[end] += 1);
        degrees
    }

    /// Numbers the joints in an order that seldom depends on their old numbers, by colour
    /// refinement. Any order would give an isomorphic graph.
    fn renumber(&mut self) {
        let mut colors = self.degrees();
        let mut joints: ByEnd<u64> = (FIRST_JOINT..colors.len())
            .filter(|&end| colors[end] > 0)
            .map(|end| end as u64)
            .collect();
        for attempt in 1..=3 {
            self.refine(&mut colors);
            for joint in &mut joints {
                *joint = u64::from(colors[*joint as u32 as usize]) << 32 | u64::from(*joint as u32);
            }
            joints.sort_unstable();
            // Joints of one colour are most likely symmetric, so any may be singled out.
            match joints
                .windows(2)
                .find(|pair| pair[0] >> 32 == pair[1] >> 32)
            {
                Some(pair) => colors[pair[0] as u32 as usize] ^= attempt,
                None => break,
            }
        }
        let numbers = &mut colors[..];
        numbers[..FIRST_JOINT].copy_from_slice(&[0, 1]);
        joints
            .iter()
            .zip(FIRST_JOINT as u32..)
            .for_each(|(&joint, number)| numbers[joint as u32 as usize] = number);
        for word in &mut self.chains {
            let chain = word.chain();
            *word = P::pack(Chain {
                ends: chain.ends.map(|end| numbers[end] as usize),
                ..chain
            });
        }
    }

    /// Mixes into each joint's colour those of its chains and neighbours, a few times over.
    #[inline]
    fn refine(&self, colors: &mut [u32]) {
        let mix = |color: u32, coins: usize| {
            let product =
                u64::from(color ^ 0x9e37_79b9) * u64::from(0x85eb_ca6b + 2 * coins as u32);
            (product >> 32) as u32 ^ product as u32
        };
        let mut old: ByEnd<u32> = SmallVec::from_slice(colors);
        let old = &mut old[..];
        for _ in 0..3 {
            old.copy_from_slice(colors);
            old[..FIRST_JOINT].fill(0);
            for Chain { ends, coins } in self.chains() {
                let [a, b] = ends;
                colors[a] = colors[a].wrapping_add(mix(old[b], coins));
                colors[b] = colors[b].wrapping_add(mix(old[a], coins));
            }
        }
    }

    /// Two equal short chains cancel: whoever gains by that answers one with the other.
    fn cancel_short_chains(&mut self) {
        let mut at = 0;
        while at + 1 < self.chains.len()
            && self.chains[at].chain().is_independent()
            && !self.chains[at].chain().is_long()
        {
            if self.chains[at] == self.chains[at + 1] {
                self.chains.drain(at..at + 2);
            } else {
                at += 1;
            }
        }
    }
}

/// The coins at the end of an opened chain that the opponent may decline, to keep control.
fn offer(opened: Chain) -> usize {
    if opened.is_long() {
        opened.price_of_control()
    } else {
        0
    }
}

impl<P: Packing> Game for ChainGraph<P> {
    type Move = Choice;

    fn moves(&self, _: Player) -> impl Iterator<Item = Choice> {
        let (answers, chains) = if self.offer > 0 {
            (2, 0)
        } else {
            (0, self.chains.len())
        };
        [Choice::Take, Choice::Decline]
            .into_iter()
            .take(answers)
            .chain((0..chains).map(Choice::Open))
    }

    #[inline]
    fn play(&self, _: Player, choice: &Choice) -> ChainGraph<P> {
        let mut next = ChainGraph {
            chains: SmallVec::from_slice(&self.chains),
            offer: 0,
        };
        if let &Choice::Open(at) = choice {
            let chain = self.chains[at].chain();
            next.offer = offer(chain) as u8;
            if let Some(tail) = self.tail(at) {
                next.chains.swap_remove(at.max(tail));
                next.chains.swap_remove(at.min(tail));
                next.merge_at(self.chains[tail].chain().far_end(chain.ends[0]));
            } else {
                next.chains.swap_remove(at);
                chain.ends.into_iter().for_each(|end| next.merge_at(end));
            }
        }
        next
    }

    fn heap_size(&self) -> usize {
        if self.chains.spilled() {
            self.chains.capacity() * size_of::<P>()
        } else {
            0
        }
    }
}

impl<P: Packing> Scored for ChainGraph<P> {
    #[inline]
    fn step(&self, player: Player, choice: &Choice) -> Step {
        let (gain, next) = match *choice {
            Choice::Open(at) => (-self.sacrifice(at), player.opponent()),
            Choice::Take => (self.offer.into(), player),
            Choice::Decline => (-i32::from(self.offer), player.opponent()),
        };
        Step {
            points: gain * player.sign(),
            next,
        }
    }

    fn final_score(&self, _: Player) -> i32 {
        0
    }

    fn analyze(&self, to_move: Player, analysis: &mut Analysis<'_, Choice>) {
        let degrees = self.degrees();
        let joints = degrees[FIRST_JOINT..]
            .iter()
            .filter(|&&degree| degree > 0)
            .count();
        // Every score has the parity of this.
        let coins = (joints + self.chains().map(|chain| chain.coins).sum::<usize>()) as i32;
        if self.offer > 0 {
            // The two answers have opposite scores.
            analysis.at_least(coins % 2);
            return analysis.extend(self.moves(to_move));
        }
        if let Some(margin) = controller_margin(self.chains()) {
            return analysis.exactly(-margin);
        }
        analysis.at_least(-coins);
        analysis.at_most(coins);
        let mut ranked = SmallVec::<[u64; 64]>::new();
        let mut previous: Option<Chain> = None;
        for (at, chain) in self.chains().enumerate() {
            // Of long chains between the same ends, the shortest is the best to open.
            let is_dominated = |other: Chain| {
                other.ends == chain.ends && (other.coins == chain.coins || other.is_long())
            };
            if previous.replace(chain).is_some_and(is_dominated) {
                continue;
            }
            let sacrifice = self.sacrifice(at);
            let most = if chain.is_long() {
                -sacrifice - (coins - sacrifice) % 2
            } else {
                coins - 2 * sacrifice
            };
            if most < analysis.target() {
                analysis.rule_out(most);
            } else {
                ranked.push((rank(chain, &degrees) as u64) << 32 | at as u64);
            }
        }
        ranked.sort_unstable();
        analysis.extend(ranked.iter().map(|&key| Choice::Open(key as u32 as usize)));
    }

    #[inline]
    fn representative(mut self, _: Player) -> Equivalent<ChainGraph<P>> {
        self.renumber();
        self.chains.sort_unstable();
        self.cancel_short_chains();
        self.chains.shrink_to_fit();
        Equivalent::new(self, Player::Left)
    }
}

/// Chains of low rank are opened first: those that give least away, then those away from the
/// ground, then those that leave fewest joints.
fn rank(chain: Chain, degrees: &[u32]) -> usize {
    let end_rank = |end: usize| {
        if end < FIRST_JOINT {
            4
        } else {
            degrees[end] as usize - 3
        }
    };
    10 * chain.coins + end_rank(chain.ends[0]) + end_rank(chain.ends[1])
}
