//! A position as the search sees it: joints and the chains between them, up to isomorphism.
//!
//! A move opens a whole chain, and the captures that follow are part of it. That loses nothing
//! (Berlekamp): a short chain is best opened so that it cannot be declined, and however a long one
//! is opened, the opponent takes all of it or all but the price of control.

use smallvec::{SmallVec, smallvec};

use super::chain::{Chain, FIRST_JOINT, LOOP, Packing};
use super::endgame::controller_margin;
use super::labelling::relabel;
use super::order::Joints;
use crate::game::{Analysis, Equivalent};
use crate::sort::sort_by_cached_key;
use crate::{Game, Player, Scored, Step};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ChainGraph<P> {
    /// Sorted.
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
        let mut graph = ChainGraph {
            chains: chains.iter().map(|&chain| P::pack(chain)).collect(),
            offer: offer as u8,
        };
        graph.normalize();
        graph
    }

    /// Makes most graphs that score alike equal.
    #[inline]
    fn normalize(&mut self) {
        relabel(&mut self.chains);
        self.cancel_short_chains();
        self.chains.shrink_to_fit();
    }

    fn chains(&self) -> impl Iterator<Item = Chain> + Clone {
        self.chains.iter().map(|word| word.chain())
    }

    /// The degree of `joint`, and the places of its first three chains. A cycle is there twice.
    #[inline]
    fn meeting(&self, joint: usize) -> (usize, [usize; 3]) {
        let (mut degree, mut places) = (0, [0; 8]);
        for (at, chain) in self.chains().enumerate() {
            for end in chain.ends {
                places[degree % 8] = at;
                degree += usize::from(end == joint);
            }
        }
        (degree, [places[0], places[1], places[2]])
    }

    /// The chain that is captured along with chain `at`, if `at` is a cycle that hangs from it.
    #[inline]
    fn tail(&self, at: usize) -> Option<usize> {
        let [a, b] = self.chains[at].chain().ends;
        let (degree, places) = (a == b && a >= FIRST_JOINT).then(|| self.meeting(a))?;
        places.into_iter().find(|&other| other != at && degree == 3)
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
        if let (2, [first, second, _]) = self.meeting(end) {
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

    /// The number of coins: those of the chains, and the joints.
    fn coins(&self) -> i32 {
        let last = self.chains().map(|chain| chain.ends[1]).max().unwrap_or(0);
        let mut is_joint: SmallVec<[bool; 32]> = smallvec![false; last.max(LOOP) + 1];
        let mut coins = 0;
        for chain in self.chains() {
            chain.ends.into_iter().for_each(|end| is_joint[end] = true);
            coins += chain.coins;
        }
        (coins + is_joint[FIRST_JOINT..].iter().filter(|&&it| it).count()) as i32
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
#[inline]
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
            if chain.ends[1] < FIRST_JOINT {
                // The joints keep their numbers.
                next.chains.remove(at);
                return next;
            } else if let Some(tail) = self.tail(at) {
                next.chains.swap_remove(at.max(tail));
                next.chains.swap_remove(at.min(tail));
                next.merge_at(self.chains[tail].chain().far_end(chain.ends[0]));
            } else {
                next.chains.swap_remove(at);
                chain.ends.into_iter().for_each(|end| next.merge_at(end));
            }
            next.normalize();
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
        // Every score has the parity of this.
        let coins = self.coins();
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
        let mut open = SmallVec::<[Choice; 32]>::new();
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
                open.push(Choice::Open(at));
            }
        }
        // Chains between joints sort last, and the table more often knows what they lead to.
        analysis.extend(open.into_iter().rev());
    }

    fn sort_moves(&self, _: Player, moves: &mut [Choice]) {
        let Some(joints) = Joints::new(self.chains()).filter(|_| self.offer == 0) else {
            return;
        };
        let rank = |&choice: &Choice| match choice {
            Choice::Open(at) => joints.rank(self.chains[at].chain()),
            _ => 0,
        };
        sort_by_cached_key(moves, rank);
    }

    #[inline]
    fn representative(self, _: Player) -> Equivalent<ChainGraph<P>> {
        Equivalent::new(self, Player::Left)
    }
}
