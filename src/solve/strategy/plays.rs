//! The graph of the plays that follow a strategy, in breadth-first order.

use std::hash::{BuildHasher, Hash};

use hashbrown::DefaultHashBuilder;

use crate::search::{Index, NO_PLACE, Slot};
use crate::{Error, ErrorKind, Game, Player, Result};

/// All that the rest of a play depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Stage<G, S> {
    pub(super) position: G,
    pub(super) to_move: Player,
    pub(super) state: S,
    /// The points that Left has won so far.
    pub(super) points: i64,
}

pub(super) struct Plays<G: Game, S> {
    stages: Vec<Stage<G, S>>,
    /// The stage and the move that first led to each stage after the start.
    origins: Vec<(u32, G::Move)>,
    index: Index<()>,
    hasher: DefaultHashBuilder,
    /// The successors of all stages, end to end, and where those of each stage end.
    successors: Vec<u32>,
    ends: Vec<usize>,
    heap_size: usize,
}

impl<G: Game, S: Eq + Hash> Plays<G, S> {
    pub(super) fn new(start: Stage<G, S>) -> Plays<G, S> {
        let (mut index, hasher) = (Index::new(), DefaultHashBuilder::default());
        index.insert(Slot {
            hash: hasher.hash_one(&start) as u32,
            place: 0,
            inline: (),
        });
        Plays {
            stages: vec![start],
            origins: Vec::new(),
            index,
            hasher,
            successors: Vec::new(),
            ends: Vec::new(),
            heap_size: 0,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.stages.len()
    }

    pub(super) fn bytes(&self) -> usize {
        // Each list may be about to double, and holds both copies while it does.
        let lists = size_of_val(&self.stages[..])
            + size_of_val(&self.origins[..])
            + size_of_val(&self.successors[..])
            + size_of_val(&self.ends[..]);
        2 * lists + self.index.size() + self.heap_size
    }

    /// The first stage whose successors are not yet known.
    pub(super) fn current(&self) -> Option<&Stage<G, S>> {
        self.stages.get(self.ends.len())
    }

    /// Records that `mv` leads from the current stage to `next`.
    pub(super) fn add(&mut self, mv: G::Move, next: Stage<G, S>) -> Result<()> {
        let hash = self.hasher.hash_one(&next) as u32;
        if let Some((_, known)) = self.index.find(hash, |at| self.stages[at] == next) {
            self.successors.push(known.place);
            return Ok(());
        }
        if self.stages.len() == NO_PLACE as usize {
            return Err(Error::limit(format!(
                "the strategy reaches more than {NO_PLACE} positions"
            )));
        }
        let place = self.stages.len() as u32;
        self.heap_size += next.position.heap_size();
        self.stages.push(next);
        self.origins.push((self.ends.len() as u32, mv));
        self.successors.push(place);
        self.index.insert(Slot {
            hash,
            place,
            inline: (),
        });
        Ok(())
    }

    /// Goes on to the next stage.
    pub(super) fn advance(&mut self) {
        self.ends.push(self.successors.len());
    }

    /// A shortest way to the current stage.
    pub(super) fn line(&self) -> Vec<(Player, G::Move)> {
        let (mut line, mut at) = (Vec::new(), self.ends.len());
        while at > 0 {
            let (before, mv) = &self.origins[at - 1];
            at = *before as usize;
            line.push((self.stages[at].to_move, mv.clone()));
        }
        line.reverse();
        line
    }

    /// The moves in a longest play, found in topological order (Kahn).
    pub(super) fn longest(&self) -> Result<usize> {
        let mut waiting = vec![0usize; self.len()];
        self.successors
            .iter()
            .for_each(|&next| waiting[next as usize] += 1);
        let mut ready = if waiting[0] == 0 { vec![0] } else { Vec::new() };
        let (mut rounds, mut done) = (0, 0);
        while !ready.is_empty() {
            (rounds, done) = (rounds + 1, done + ready.len());
            for at in std::mem::take(&mut ready) {
                let start = if at == 0 { 0 } else { self.ends[at - 1] };
                for &next in &self.successors[start..self.ends[at]] {
                    waiting[next as usize] -= 1;
                    if waiting[next as usize] == 0 {
                        ready.push(next as usize);
                    }
                }
            }
        }
        if done < self.len() {
            return Err(Error::new(
                ErrorKind::Loop,
                "play against the strategy can go on for ever",
            ));
        }
        Ok(rounds - 1)
    }
}
