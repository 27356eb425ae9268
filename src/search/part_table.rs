//! What is known of parts of any types.

use std::any::Any;

use hashbrown::HashTable;

use super::part_stack::Part;
use super::position::{List, is_impartial_version, tagged};
use super::table::{CostlierHalf, SHARDS, cost_of, shard_of};
use super::{ByType, PartStack, PositionRef};
use crate::{Result, Value};

/// A smaller table is likely to be in the processor's caches.
const CACHED_SIZE: usize = 1 << 20;

/// A place that no entry has.
pub(super) const NO_PLACE: u32 = u32::MAX;

/// What a [`PartTable`] holds for a position.
///
/// A small fact is `Inline`, beside its hash, which saves a wait for memory. A large one is
/// `Listed`, which keeps the index small and recent entries together. The other type is `()`.
pub(crate) trait Fact: Clone {
    type Inline;
    type Listed;

    fn split(self) -> (Self::Inline, Self::Listed);

    fn join<'a>(inline: &'a Self::Inline, listed: &'a Self::Listed) -> &'a Self;

    fn heap_size(&self) -> usize {
        0
    }
}

impl Fact for Value {
    type Inline = ();
    type Listed = Value;

    fn split(self) -> ((), Value) {
        ((), self)
    }

    fn join<'a>((): &'a (), value: &'a Value) -> &'a Value {
        value
    }

    fn heap_size(&self) -> usize {
        Value::heap_size(self)
    }
}

/// The low half of an entry's hash, and its place in a [`Column`]. The index grows without
/// looking at a position, so its code is the same for every type.
struct Slot<V: Fact> {
    hash: u32,
    place: u32,
    inline: V::Inline,
}

/// A hash whose highest and lowest bits both come from the half that a slot keeps.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// The entries of one type, in the order in which they came.
struct Column<V: Fact> {
    index: [HashTable<Slot<V>>; SHARDS],
    positions: Box<dyn List>,
    listed: Vec<V::Listed>,
    costs: Vec<u8>,
}

impl<V: Fact> Column<V> {
    /// The first slot that has this hash, and whose place passes `test`.
    #[inline]
    fn slot(&self, hash: u64, test: impl Fn(usize) -> bool) -> Option<&Slot<V>> {
        let passes = |slot: &Slot<V>| slot.hash == hash as u32 && test(slot.place as usize);
        self.index[shard_of(hash)].find(widened(hash as u32), passes)
    }

    #[inline]
    fn fact<'a>(&'a self, slot: &'a Slot<V>) -> &'a V {
        V::join(&slot.inline, &self.listed[slot.place as usize])
    }

    fn entries(&self) -> impl Iterator<Item = (PositionRef<'_>, &V, u8)> {
        self.index.iter().flatten().map(|slot| {
            let rules = self.positions.at(slot.place as usize);
            let hash = tagged(rules.hash_code(), is_impartial_version(slot.hash.into()));
            let position = PositionRef {
                rules,
                type_id: (rules as &dyn Any).type_id(),
                hash,
            };
            (position, self.fact(slot), self.costs[slot.place as usize])
        })
    }
}

/// A map from positions of any types, with exact keys. It never evicts unless it is given a `room`.
pub(crate) struct PartTable<V: Fact> {
    columns: ByType<Column<V>>,
    len: usize,
    size: usize,
    /// The bytes past which the table forgets its cheaper half.
    pub(crate) room: usize,
}

impl<V: Fact> Default for PartTable<V> {
    fn default() -> Self {
        PartTable {
            columns: ByType::default(),
            len: 0,
            size: 0,
            room: usize::MAX,
        }
    }
}

impl<V: Fact> PartTable<V> {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The bytes in use.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub(crate) fn get(&self, position: PositionRef<'_>) -> Option<&V> {
        let column = self.columns.get(position.type_id)?;
        let is_it = |place| column.positions.holds(place, position.rules);
        Some(column.fact(column.slot(position.hash, is_it)?))
    }

    /// Sets the fact for a position, which took `work` to find.
    pub(crate) fn insert(&mut self, position: PositionRef<'_>, fact: V, work: u64) {
        self.put(position, fact, cost_of(work));
        while self.size > self.room || self.len == NO_PLACE as usize {
            self.evict();
        }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (PositionRef<'_>, &V)> {
        let entries = self.columns.iter().flat_map(Column::entries);
        entries.map(|(position, fact, _)| (position, fact))
    }

    fn put(&mut self, position: PositionRef<'_>, fact: V, cost: u8) {
        let column = self.columns.index_of(position.type_id, &|| Column {
            index: [const { HashTable::new() }; SHARDS],
            positions: position.rules.new_list(),
            listed: Vec::new(),
            costs: Vec::new(),
        });
        let column = &mut self.columns[column];
        let (index, hash) = (
            &mut column.index[shard_of(position.hash)],
            position.hash as u32,
        );
        let (heap_size, (inline, listed)) = (fact.heap_size(), fact.split());
        let is_it = |slot: &Slot<V>| {
            slot.hash == hash && column.positions.holds(slot.place as usize, position.rules)
        };
        if let Some(slot) = index.find_mut(widened(hash), is_it) {
            let place = slot.place as usize;
            (slot.inline, column.listed[place]) = (inline, listed);
            column.costs[place] = cost.max(column.costs[place]);
            return;
        }
        let place = column.costs.len() as u32;
        self.size -= index.allocation_size();
        index.insert_unique(
            widened(hash),
            Slot {
                hash,
                place,
                inline,
            },
            |slot| widened(slot.hash),
        );
        // The spare capacity of a large list is never touched, so it takes no memory.
        self.size +=
            index.allocation_size() + position.size() + size_of_val(&listed) + heap_size + 1;
        self.len += 1;
        column.positions.push_copy(position.rules);
        column.listed.push(listed);
        column.costs.push(cost);
        debug_assert!(self.get(position).is_some(), "a position equals its copy");
    }

    #[cold]
    fn evict(&mut self) {
        let old = std::mem::take(self);
        self.room = old.room;
        let mut costs = old.columns.iter().flat_map(|column| &column.costs).copied();
        let mut half = CostlierHalf::of(&mut costs);
        for (position, fact, cost) in old.columns.iter().flat_map(Column::entries) {
            if half.keeps(cost) {
                self.put(position, fact.clone(), cost);
            }
        }
    }
}

impl PartTable<Value> {
    /// Calls `visit` with each part of `stack` from `base` up, its index, and its value if the table
    /// has one. It may miss a part whose hash another entry shares. `places` is a buffer.
    ///
    /// Each step is done for many parts in a tight loop, so that the waits for memory overlap.
    #[inline]
    pub(crate) fn look_up_all(
        &self,
        stack: &PartStack,
        mut base: usize,
        places: &mut Vec<u32>,
        mut visit: impl FnMut(&Part, usize, Option<&Value>) -> Result<()>,
    ) -> Result<()> {
        while base < stack.len() {
            let (id, list, run) = stack.run_of_one_type(base);
            places.clear();
            let listed = if let Some(column) = self.columns.get(id) {
                let place = |part: &Part| {
                    column
                        .slot(part.hash, |_| true)
                        .map_or(NO_PLACE, |slot| slot.place)
                };
                places.extend(run.iter().map(place));
                if self.size > CACHED_SIZE {
                    let values = places
                        .iter()
                        .filter_map(|&place| column.listed.get(place as usize));
                    values.for_each(Value::prefetch);
                }
                column.positions.confirm(places, list, run[0].slot as usize);
                &column.listed[..]
            } else {
                places.resize(run.len(), NO_PLACE);
                &[]
            };
            for (part, &place) in run.iter().zip(&*places) {
                visit(part, base, listed.get(place as usize))?;
                base += 1;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_of_a_position_stay_apart_through_eviction() {
        let mut table = PartTable {
            room: 50_000,
            ..PartTable::default()
        };
        let games: Vec<Value> = (0..5000).map(Value::from).collect();
        let version = |game, is_version| {
            let mut position = PositionRef::new::<Value>(game);
            position.hash = tagged(position.hash, is_version);
            position
        };
        let fact = |index: usize, is_version| Value::from(index as i64).negated_if(is_version);
        for (index, game) in games.iter().enumerate() {
            for is_version in [false, true] {
                let work = if index % 50 == 0 { 1000 } else { 1 };
                table.insert(version(game, is_version), fact(index, is_version), work);
                assert!(table.size() <= table.room);
            }
        }
        assert_eq!(table.entries().count(), table.len());
        for (index, game) in games.iter().enumerate().step_by(50) {
            for is_version in [false, true] {
                assert_eq!(
                    table.get(version(game, is_version)),
                    Some(&fact(index, is_version))
                );
            }
        }
    }
}
