//! The rules of the game on a chain graph, and the bounds on its score.
//!
//! A move opens a whole chain, and the captures that follow are part of it. That loses nothing
//! (Berlekamp): a short chain is best opened so that it cannot be declined, and however a long one
//! is opened, the opponent takes all of it or all but the price of control.

use smallvec::SmallVec;

use super::chain::{Chain, FIRST_JOINT, Link};
use super::chain_graph::ChainGraph;
use super::endgame::controller_margin;
use super::order::Joints;
use crate::game::{Analysis, Equivalent};
use crate::sort::sort_by_cached_key;
use crate::{Game, Player, Scored, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Choice {
    /// Opens the chain of the link at this place.
    Open(usize),
    Take,
    Decline,
}

impl<L: Link> Game for ChainGraph<L> {
    type Move = Choice;

    fn moves(&self, _: Player) -> impl Iterator<Item = Choice> {
        let answers = if self.offer > 0 { 2 } else { 0 };
        let chains = self.chains().filter(|_| self.offer == 0);
        [Choice::Take, Choice::Decline]
            .into_iter()
            .take(answers)
            .chain(chains.map(|(at, _)| Choice::Open(at)))
    }

    #[inline]
    fn play(&self, _: Player, choice: &Choice) -> ChainGraph<L> {
        match *choice {
            Choice::Open(at) => self.opened(at),
            Choice::Take | Choice::Decline => self.without_offer(),
        }
    }

    fn heap_size(&self) -> usize {
        self.spilled_size()
    }
}

impl<L: Link> Scored for ChainGraph<L> {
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
        if let Some(margin) = controller_margin(self.chains().map(|(_, chain)| chain)) {
            return analysis.exactly(-margin);
        }
        analysis.at_least(-coins);
        analysis.at_most(coins);
        let mut others = SmallVec::<[Choice; 32]>::new();
        let mut previous: Option<Chain> = None;
        for (at, chain) in self.chains() {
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
            } else if chain.ends[0] >= FIRST_JOINT {
                analysis.consider(Choice::Open(at));
            } else {
                others.push(Choice::Open(at));
            }
        }
        // The table less often knows what the chains that leave the board lead to.
        analysis.extend(others);
    }

    fn sort_moves(&self, _: Player, moves: &mut [Choice]) {
        let Some(joints) =
            Joints::new(self.chains().map(|(_, chain)| chain)).filter(|_| self.offer == 0)
        else {
            return;
        };
        let rank = |&choice: &Choice| match choice {
            Choice::Open(at) => joints.rank(self.chain(at)),
            _ => 0,
        };
        sort_by_cached_key(moves, rank);
    }

    #[inline]
    fn representative(self, _: Player) -> Equivalent<ChainGraph<L>> {
        Equivalent::new(self, Player::Left)
    }
}
