//! A board as strings and coins: each box is a coin, and each undrawn line a string that ties
//! it to another coin or to the ground.

use smallvec::SmallVec;

use super::DotsAndBoxes;
use super::chain::{Chain, FIRST_JOINT, GROUND, LOOP};
use crate::{Game, Player};

pub(super) struct Coins {
    /// The ends of each string; `None` is the ground.
    strings: Vec<[Option<usize>; 2]>,
    is_cut: Vec<bool>,
    /// The uncut strings of each coin.
    ties: Vec<SmallVec<[usize; 4]>>,
}

impl Coins {
    pub(super) fn new(position: &DotsAndBoxes) -> Coins {
        let ends = |line| {
            position
                .beside(line)
                .map(|cell| cell.map(|cell| cell.row * position.cols() + cell.col))
        };
        let strings: Vec<_> = position.moves(Player::Left).map(ends).collect();
        let mut ties = vec![SmallVec::new(); position.rows() * position.cols()];
        for (string, ends) in strings.iter().enumerate() {
            ends.iter()
                .flatten()
                .for_each(|&coin| ties[coin].push(string));
        }
        Coins {
            is_cut: vec![false; strings.len()],
            strings,
            ties,
        }
    }

    pub(super) fn can_capture(&self) -> bool {
        self.ties.iter().any(|ties| ties.len() == 1)
    }

    /// Takes every coin that the player to move can. Returns how many they are, and how many of
    /// them could instead be left with a double-dealing move: 2, 4, or 0 if there is no such move.
    ///
    /// Best play does one or the other (Berlekamp), and to leave 2 is better than to leave 4.
    pub(super) fn capture_all(&mut self) -> (usize, usize) {
        let was_free: Vec<bool> = self.ties.iter().map(|ties| ties.len() == 1).collect();
        let mut free: Vec<usize> = (0..self.ties.len())
            .filter(|&coin| was_free[coin])
            .collect();
        let mut captured = 0;
        // The far ends of the strings that could be cut without completing a box.
        let mut anchors = Vec::new();
        while let Some(coin) = free.pop() {
            captured += 1;
            let Some(string) = self.ties[coin].pop() else {
                continue;
            };
            self.is_cut[string] = true;
            let anchor = self.far_end(string, Some(coin));
            if !was_free[coin] && anchor.is_none_or(|other| !was_free[other]) {
                anchors.push(anchor);
            }
            if let Some(other) = anchor {
                self.ties[other].retain(|tie| *tie != string);
                free.extend((self.ties[other].len() == 1).then_some(other));
            }
        }
        let offer = |anchor: Option<usize>| {
            if anchor.is_some_and(|coin| self.ties[coin].is_empty()) {
                4
            } else {
                2
            }
        };
        (captured, anchors.into_iter().map(offer).min().unwrap_or(0))
    }

    /// The strings, gathered into chains. A coin that can be captured counts as a joint.
    pub(super) fn chains(&self) -> Vec<Chain> {
        let is_joint = |coin: usize| !matches!(self.ties[coin].len(), 0 | 2);
        let joints: Vec<usize> = (0..self.ties.len())
            .filter(|&coin| is_joint(coin))
            .collect();
        let label = |end: Option<usize>| {
            end.map_or(GROUND, |coin| {
                joints
                    .binary_search(&coin)
                    .map_or(LOOP, |at| FIRST_JOINT + at)
            })
        };
        let mut is_done = self.is_cut.clone();
        let mut chains = Vec::new();
        // What is left after the chains that have ends is loops.
        for loops in [false, true] {
            for (mut string, ends) in self.strings.iter().enumerate() {
                let Some(&start) = ends.iter().find(|end| loops || end.is_none_or(is_joint)) else {
                    continue;
                };
                let (mut end, mut coins) = (start, 0);
                if is_done[string] {
                    continue;
                }
                while !std::mem::replace(&mut is_done[string], true) {
                    end = self.far_end(string, end);
                    if let Some(coin) = end.filter(|&coin| !is_joint(coin)) {
                        coins += 1;
                        string = self.ties[coin][usize::from(self.ties[coin][0] == string)];
                    }
                }
                chains.push(Chain {
                    ends: [start, end].map(label),
                    coins,
                });
            }
        }
        chains
    }

    fn far_end(&self, string: usize, near: Option<usize>) -> Option<usize> {
        let ends = self.strings[string];
        ends[usize::from(ends[0] == near)]
    }
}
