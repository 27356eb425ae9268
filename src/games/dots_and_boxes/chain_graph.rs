//! A position as the search sees it: joints and the chains between them, up to isomorphism.

use smallvec::{SmallVec, smallvec};

use super::chain::{Chain, FIRST_JOINT, GROUND, Joint, LOOP, Link, last_end, sorted};
use super::labelling::relabel;
use crate::sort::insertion_sort;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ChainGraph<L> {
    /// The sorted links of each [`Joint`], and then those of the loops and independent chains, one each.
    links: SmallVec<[L; 32]>,
    joints: u16,
    /// The last coins of an opened chain, which the player to move must take or decline.
    pub(super) offer: u8,
}

impl<L: Link> ChainGraph<L> {
    pub(super) fn new(chains: &[Chain], offer: usize) -> ChainGraph<L> {
        let joints = last_end(chains) - LOOP;
        let mut graph = ChainGraph {
            links: smallvec![L::CUT; 4 * joints],
            joints: joints as u16,
            offer: offer as u8,
        };
        for &Chain { ends, coins } in chains {
            graph.tie(ends, coins, [L::CUT; 2]);
        }
        graph.normalized(joints)
    }

    /// Makes most graphs that score alike equal. Only `left` of the joints still have links.
    #[inline]
    fn normalized(&self, left: usize) -> ChainGraph<L> {
        let joints = &self.links[..4 * usize::from(self.joints)];
        // The copy makes room for the joints, which are then overwritten.
        let mut links = SmallVec::from_slice(&self.links[joints.len() - 4 * left..]);
        let (relabelled, rest) = links.split_at_mut(4 * left);
        relabel(joints.as_chunks().0, relabelled.as_chunks_mut().0);
        insertion_sort(rest);
        // Two equal short chains cancel: whoever gains by that answers one with the other.
        let mut at = 4 * left;
        while let Some(&[a, b]) = links.get(at..at + 2)
            && a < L::new(GROUND, 3)
        {
            if a == b {
                links.drain(at..at + 2);
            } else {
                at += 1;
            }
        }
        links.shrink_to_fit();
        ChainGraph {
            links,
            joints: left as u16,
            offer: self.offer,
        }
    }

    #[inline]
    fn joint(&mut self, end: usize) -> &mut Joint<L> {
        &mut self.links.as_chunks_mut().0[end - FIRST_JOINT]
    }

    /// The chain of the link at `at`, with the far end first.
    #[inline]
    pub(super) fn chain(&self, at: usize) -> Chain {
        let link = self.links[at];
        let near = match at / 4 < self.joints.into() {
            true => FIRST_JOINT + at / 4,
            false => link.end(),
        };
        Chain {
            ends: [link.end(), near],
            coins: link.coins(),
        }
    }

    /// Each chain once, and each cycle twice, with the place of its link at its higher end.
    #[inline]
    pub(super) fn chains(&self) -> impl Iterator<Item = (usize, Chain)> {
        (0..self.links.len())
            .map(|at| (at, self.chain(at)))
            .filter(|(_, chain)| chain.ends[0] <= chain.ends[1])
    }

    /// The link that is captured along with the chain at `at`, if that is a cycle that hangs from it.
    #[inline]
    fn tail(&self, at: usize) -> Option<L> {
        let [a, b] = self.chain(at).ends;
        if a != b || a < FIRST_JOINT {
            return None;
        }
        let [first, _, third, last] = self.links.as_chunks().0[at / 4];
        (last == L::CUT).then_some(if first.end() == a { third } else { first })
    }

    /// How many coins the opponent is sure to get when the chain at `at` is opened.
    #[inline]
    pub(super) fn sacrifice(&self, at: usize) -> i32 {
        let chain = self.chain(at);
        let tail = self.tail(at).map_or(0, |tail| 1 + tail.coins());
        (chain.coins + tail - chain.offer()) as i32
    }

    #[inline]
    pub(super) fn without_offer(&self) -> ChainGraph<L> {
        ChainGraph {
            links: SmallVec::from_slice(&self.links),
            joints: self.joints,
            offer: 0,
        }
    }

    /// The graph after the chain at `at` is opened, and its coins are captured up to the offer.
    #[inline]
    pub(super) fn opened(&self, at: usize) -> ChainGraph<L> {
        let (mut next, chain) = (self.without_offer(), self.chain(at));
        let [mut far, near] = chain.ends;
        next.offer = chain.offer() as u8;
        if near < FIRST_JOINT {
            // The joints keep their numbers.
            next.links.remove(at);
            return next;
        }
        let (mut left, mut last) = (usize::from(self.joints), self.links[at]);
        next.links[at] = L::CUT;
        if let Some(tail) = self.tail(at) {
            *next.joint(near) = [L::CUT; 4];
            (left, last, far) = (left - 1, tail, tail.end());
        }
        next.replace(far, L::new(near, last.coins()), L::CUT);
        left -= usize::from(next.merge_at(near));
        left -= usize::from(next.merge_at(far));
        next.normalized(left)
    }

    /// Replaces one link of `end`, if that is a joint.
    #[inline]
    fn replace(&mut self, end: usize, old: L, new: L) {
        if end >= FIRST_JOINT {
            let joint = self.joint(end);
            // The first side that has it, with no branch to mispredict.
            let is_old = |side: usize| u32::from(joint[side] == old) << side;
            joint[(is_old(0) | is_old(1) | is_old(2) | 8).trailing_zeros() as usize % 4] = new;
        }
    }

    /// Adds a chain, in the place of an `old` link at each end that is a joint.
    #[inline]
    fn tie(&mut self, [a, b]: [usize; 2], coins: usize, old: [L; 2]) {
        if a.max(b) < FIRST_JOINT {
            return self.links.push(L::new(a, coins));
        }
        self.replace(a, old[0], L::new(b, coins));
        self.replace(b, old[1], L::new(a, coins));
    }

    /// Merges the chains at `end`, if it is a joint with only two strings left, and says whether it was.
    #[inline]
    fn merge_at(&mut self, end: usize) -> bool {
        if end < FIRST_JOINT {
            return false;
        }
        let joint = self.joint(end);
        let [first, second, third, _] = sorted(*joint);
        if second == L::CUT || third != L::CUT {
            return false;
        }
        *joint = [L::CUT; 4];
        if first.end() == end {
            self.links.push(L::new(LOOP, first.coins() + 1));
        } else {
            let old = [L::new(end, first.coins()), L::new(end, second.coins())];
            self.tie(
                [first.end(), second.end()],
                first.coins() + 1 + second.coins(),
                old,
            );
        }
        true
    }

    /// The number of coins: those of the chains, and the joints.
    pub(super) fn coins(&self) -> i32 {
        let mut halves = 0;
        for (at, &link) in self.links.iter().enumerate() {
            // A chain between joints has two links.
            let is_twice = at / 4 < self.joints.into() && link.end() != GROUND;
            let coins = if link == L::CUT { 0 } else { link.coins() };
            halves += if is_twice { coins } else { 2 * coins };
        }
        (halves / 2) as i32 + i32::from(self.joints)
    }

    /// The bytes on the heap.
    #[inline]
    pub(super) fn spilled_size(&self) -> usize {
        usize::from(self.links.spilled()) * self.links.capacity() * size_of::<L>()
    }
}
