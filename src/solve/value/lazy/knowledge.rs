//! What comparisons have shown of a part that is not solved.

use smallvec::SmallVec;

use crate::search::{PartTable, PositionRef, locked_fact};
use crate::solve::Known;
use crate::value::Engine;
use crate::{Player, Result, Value};

/// Whether `player` likes the part at least as much as `bound`.
#[derive(Clone)]
struct Comparison {
    player: Player,
    bound: Value,
    holds: bool,
}

/// Most parts are compared only once.
#[derive(Clone, Default)]
pub(in crate::solve::value) struct Comparisons(SmallVec<[Comparison; 1]>);

impl Comparisons {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(in crate::solve::value) fn iter(&self) -> impl Iterator<Item = Known<&Value>> {
        self.0.iter().map(|it| Known::Comparison {
            player: it.player,
            bound: &it.bound,
            holds: it.holds,
        })
    }

    /// Whether `player` likes the part at least as much as `bound`, if that follows.
    pub(super) fn recall(
        &self,
        engine: &mut Engine<'_>,
        player: Player,
        bound: &Value,
    ) -> Result<Option<bool>> {
        for known in &self.0 {
            let mut prefers = |a, b| engine.prefers(player, a, b);
            let answer = match (known.player == player, known.holds) {
                (true, true) => prefers(&known.bound, bound)?.then_some(true),
                (true, false) => prefers(bound, &known.bound)?.then_some(false),
                (false, true) => (!prefers(&known.bound, bound)?).then_some(false),
                (false, false) => None,
            };
            if answer.is_some() {
                return Ok(answer);
            }
        }
        Ok(None)
    }
}

impl PartTable<Comparisons> {
    /// Notes whether `player` likes `part` at least as much as `bound`, which took `work` to find.
    pub(in crate::solve::value) fn add(
        &mut self,
        part: PositionRef<'_>,
        player: Player,
        bound: &Value,
        holds: bool,
        work: u64,
    ) {
        self.update(part, work, &mut |old| {
            let (mut known, bound) = (old.cloned().unwrap_or_default(), bound.clone());
            known.0.reserve_exact(1);
            known.0.push(Comparison {
                player,
                bound,
                holds,
            });
            known
        });
    }
}

locked_fact!(
    Comparisons,
    fn heap_size(&self) -> usize {
        let list = usize::from(self.0.spilled()) * size_of_val(&self.0[..]);
        list + self.0.iter().map(|it| it.bound.heap_size()).sum::<usize>()
    }
);
