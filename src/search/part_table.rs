//! What is known of parts of any types.

use hashbrown::HashTable;

use super::position::{List, is_impartial_version, tagged};
use super::table::{CostlierHalf, SHARDS, cost_of, shard_of};
use super::{ByType, PositionRef};
use crate::Value;

/// What a [`PartTable`] holds for a position.
pub(crate) trait Fact: Clone {
    /// The bytes that it holds on the heap.
    fn heap_size(&self) -> usize {
        0
    }
}

impl Fact for Value {
    fn heap_size(&self) -> usize {
        Value::heap_size(self)
    }
}

/// An entry, but for its position. The index grows without looking at positions, so its code is
/// the same for every type.
struct Slot<V> {
    /// The low half of the position's hash.
    hash: u32,
    /// The position's place in its [`Column`].
    place: u32,
    value: V,
}

/// A hash whose highest and lowest bits both come from the half that a slot keeps.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// The entries of one type.
struct Column<V> {
    index: [HashTable<Slot<V>>; SHARDS],
    positions: Box<dyn List>,
    costs: Vec<u8>,
}

impl<V> Slot<V> {
    #[inline]
    fn is(&self, position: PositionRef<'_>, positions: &dyn List) -> bool {
        self.hash == position.hash as u32 && positions.holds(self.place as usize, position.rules)
    }
}

impl<V> Column<V> {
    fn entries(&self) -> impl Iterator<Item = (PositionRef<'_>, &V, u8)> {
        self.index.iter().flatten().map(|slot| {
            let rules = self.positions.at(slot.place as usize);
            let hash = tagged(rules.hash_code(), is_impartial_version(slot.hash.into()));
            (
                PositionRef { rules, hash },
                &slot.value,
                self.costs[slot.place as usize],
            )
        })
    }
}

/// A map from positions of any types, with exact keys. It never evicts unless it is given a `room`.
pub(crate) struct PartTable<V> {
    columns: ByType<Column<V>>,
    len: usize,
    size: usize,
    /// The bytes past which the table forgets its cheaper half.
    pub(crate) room: usize,
}

impl<V> Default for PartTable<V> {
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

    #[inline(always)]
    pub(crate) fn get(&self, position: PositionRef<'_>) -> Option<&V> {
        let Column {
            index, positions, ..
        } = self.columns.get(position.type_id())?;
        let is_it = |slot: &Slot<V>| slot.is(position, positions.as_ref());
        let slot = index[shard_of(position.hash)].find(widened(position.hash as u32), is_it)?;
        Some(&slot.value)
    }

    /// Sets the value of a position, which took `work` to find.
    pub(crate) fn insert(&mut self, position: PositionRef<'_>, value: V, work: u64) {
        self.put(position, value, cost_of(work));
        // A place must fit a slot.
        while self.size > self.room || self.len == u32::MAX as usize {
            self.evict();
        }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (PositionRef<'_>, &V)> {
        let entries = self.columns.iter().flat_map(Column::entries);
        entries.map(|(position, value, _)| (position, value))
    }

    fn put(&mut self, position: PositionRef<'_>, value: V, cost: u8) {
        let column = self.columns.index_of(position.type_id(), &|| Column {
            index: [const { HashTable::new() }; SHARDS],
            positions: position.rules.new_list(),
            costs: Vec::new(),
        });
        let Column {
            index,
            positions,
            costs,
        } = &mut self.columns[column];
        let (index, hash) = (&mut index[shard_of(position.hash)], position.hash as u32);
        if let Some(slot) =
            index.find_mut(widened(hash), |slot| slot.is(position, positions.as_ref()))
        {
            slot.value = value;
            costs[slot.place as usize] = cost.max(costs[slot.place as usize]);
            return;
        }
        // The spare capacity of a large list is never touched, so it takes no memory.
        self.size += position.size() + value.heap_size() + size_of_val(&cost);
        self.len += 1;
        let slot = Slot {
            hash,
            place: costs.len() as u32,
            value,
        };
        positions.push_copy(position.rules);
        costs.push(cost);
        debug_assert!(
            slot.is(position, positions.as_ref()),
            "a position equals its copy"
        );
        self.size -= index.allocation_size();
        index.insert_unique(widened(hash), slot, |slot| widened(slot.hash));
        self.size += index.allocation_size();
    }

    #[cold]
    fn evict(&mut self) {
        let old = std::mem::take(self);
        self.room = old.room;
        let mut costs = old.columns.iter().flat_map(|column| &column.costs).copied();
        let mut half = CostlierHalf::of(&mut costs);
        for (position, value, cost) in old.columns.iter().flat_map(Column::entries) {
            if half.keeps(cost) {
                self.put(position, value.clone(), cost);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Fact for (usize, bool) {}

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
        for (index, game) in games.iter().enumerate() {
            for is_version in [false, true] {
                let work = if index % 50 == 0 { 1000 } else { 1 };
                table.insert(version(game, is_version), (index, is_version), work);
                assert!(table.size() <= table.room);
            }
        }
        assert_eq!(table.entries().count(), table.len());
        for (index, game) in games.iter().enumerate().step_by(50) {
            for is_version in [false, true] {
                assert_eq!(
                    table.get(version(game, is_version)),
                    Some(&(index, is_version))
                );
            }
        }
    }
}
