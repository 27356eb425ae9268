//! What is known of parts of any types.

use std::any::Any;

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

/// The low half of an entry's hash, and its place in a [`Column`]. The index grows without
/// looking at a position, so its code is the same for every type.
#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    place: u32,
}

/// A hash whose highest and lowest bits both come from the half that a slot keeps.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// The entries of one type, in the order in which they came.
struct Column<V> {
    index: [HashTable<Slot>; SHARDS],
    positions: Box<dyn List>,
    values: Vec<V>,
    costs: Vec<u8>,
}

impl<V> Column<V> {
    #[inline]
    fn find(&self, position: PositionRef<'_>) -> Option<usize> {
        let hash = position.hash as u32;
        let slot = self.index[shard_of(position.hash)].find(widened(hash), |slot| {
            slot.hash == hash
                && self
                    .positions
                    .at(slot.place as usize)
                    .equals(position.rules)
        })?;
        Some(slot.place as usize)
    }

    fn entries(&self) -> impl Iterator<Item = (PositionRef<'_>, &V, u8)> {
        self.index.iter().flatten().map(|slot| {
            let (place, is_version) = (slot.place as usize, is_impartial_version(slot.hash.into()));
            let rules = self.positions.at(place);
            let hash = tagged(rules.hash_code(), is_version);
            (
                PositionRef { rules, hash },
                &self.values[place],
                self.costs[place],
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

    #[inline]
    pub(crate) fn get(&self, position: PositionRef<'_>) -> Option<&V> {
        let column = self.columns.get((position.rules as &dyn Any).type_id())?;
        Some(&column.values[column.find(position)?])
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
        let id = (position.rules as &dyn Any).type_id();
        let column = self.columns.index_of(id, &|| Column {
            index: [const { HashTable::new() }; SHARDS],
            positions: position.rules.new_list(),
            values: Vec::new(),
            costs: Vec::new(),
        });
        let column = &mut self.columns[column];
        if let Some(place) = column.find(position) {
            column.values[place] = value;
            column.costs[place] = cost.max(column.costs[place]);
            return;
        }
        let (hash, place) = (position.hash as u32, column.values.len() as u32);
        let index = &mut column.index[shard_of(position.hash)];
        let before = index.allocation_size();
        index.insert_unique(widened(hash), Slot { hash, place }, |slot| {
            widened(slot.hash)
        });
        // The spare capacity of a large list is never touched, so it takes no memory.
        self.size += index.allocation_size() - before + position.size() + size_of::<V>() + 1;
        self.size += value.heap_size();
        self.len += 1;
        column.positions.push_copy(position.rules);
        column.values.push(value);
        column.costs.push(cost);
        debug_assert_eq!(
            column.find(position),
            Some(place as usize),
            "a position equals its copy"
        );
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
        let mut table = PartTable::default();
        table.room = 50_000;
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
