//! A hash table with exact keys that keeps to a number of bytes.

use std::hash::Hash;

use hashbrown::HashTable;

use crate::hash::fixed_hash;

/// A table grows or evicts one shard at a time, which keeps pauses short and its peak near its size.
pub(super) const SHARDS: usize = 32;

/// A shard itself uses the lowest and the highest bits of a hash.
#[inline]
pub(super) fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

/// The bit length of the work that an entry took. Cheap entries are evicted first.
#[inline]
pub(super) fn cost_of(work: u64) -> u8 {
    (u64::BITS - work.leading_zeros()) as u8
}

/// Picks the costlier half of some entries, without sorting them.
pub(super) struct CostlierHalf([usize; u64::BITS as usize + 1]);

impl CostlierHalf {
    pub(super) fn of(costs: &mut dyn Iterator<Item = u8>) -> CostlierHalf {
        let mut counts = [0; u64::BITS as usize + 1];
        costs.for_each(|cost| counts[usize::from(cost)] += 1);
        let mut places = counts.iter().sum::<usize>() / 2;
        for count in counts.iter_mut().rev() {
            *count = places.min(*count);
            places -= *count;
        }
        CostlierHalf(counts)
    }

    /// Whether the next entry, which has this cost, is kept.
    pub(super) fn keeps(&mut self, cost: u8) -> bool {
        let places = &mut self.0[usize::from(cost)];
        places.checked_sub(1).map(|rest| *places = rest).is_some()
    }
}

struct Entry<K, V> {
    key: K,
    value: V,
    cost: u8,
    /// What the key and the value hold on the heap.
    heap_size: u32,
}

/// A map that forgets what was cheapest to learn when it runs out of room.
pub(crate) struct Table<K, V> {
    shards: [HashTable<Entry<K, V>>; SHARDS],
    size: usize,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Table {
            shards: [const { HashTable::new() }; SHARDS],
            size: 0,
        }
    }
}

impl<K: Eq + Hash, V> Table<K, V> {
    /// The bytes in use.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub(crate) fn get(&self, key: &K) -> Option<&V> {
        let hash = fixed_hash(key);
        let entry = self.shards[shard_of(hash)].find(hash, |entry| entry.key == *key)?;
        Some(&entry.value)
    }

    /// The value to change, after `work` more has gone into it.
    #[inline]
    pub(crate) fn get_mut(&mut self, key: &K, work: u64) -> Option<&mut V> {
        let hash = fixed_hash(key);
        let entry = self.shards[shard_of(hash)].find_mut(hash, |entry| entry.key == *key)?;
        entry.cost = entry.cost.max(cost_of(work));
        Some(&mut entry.value)
    }

    pub(crate) fn remove(&mut self, key: &K) -> Option<V> {
        let hash = fixed_hash(key);
        let found = self.shards[shard_of(hash)].find_entry(hash, |entry| entry.key == *key);
        let (entry, _) = found.ok()?.remove();
        self.size -= entry.heap_size as usize;
        Some(entry.value)
    }

    /// Adds a new key, whose value took `work`, unless it cannot be made to fit in `room` bytes.
    /// The two hold `heap_size` bytes.
    pub(crate) fn insert(&mut self, key: K, value: V, work: u64, heap_size: usize, room: usize) {
        self.fit(room);
        let hash = fixed_hash(&key);
        let shard = shard_of(hash);
        let table = &self.shards[shard];
        let (len, is_full) = (table.len(), table.len() == table.capacity());
        // A shard doubles, and starts with four slots.
        let growth =
            usize::from(is_full) * (4 * size_of::<Entry<K, V>>() + 64).max(table.allocation_size());
        if self.size + growth + heap_size > room {
            self.evict(shard, len);
            if len == 0 || self.size + heap_size > room {
                return;
            }
        } else if is_full {
            self.resize(shard, len + 1);
        }
        let heap_size = u32::try_from(heap_size).unwrap_or(u32::MAX);
        self.size += heap_size as usize;
        let cost = cost_of(work);
        self.put(
            shard,
            hash,
            Entry {
                key,
                value,
                cost,
                heap_size,
            },
        );
    }

    /// Evicts until the table is within `room` bytes.
    #[inline]
    pub(crate) fn fit(&mut self, room: usize) {
        while self.size > room {
            (0..SHARDS).for_each(|shard| self.evict(shard, 0));
        }
    }

    /// Drops the cheaper half of a shard, and leaves it room for `capacity` entries.
    #[cold]
    fn evict(&mut self, shard: usize, capacity: usize) {
        let table = &mut self.shards[shard];
        let mut half = CostlierHalf::of(&mut table.iter().map(|entry| entry.cost));
        table.retain(|entry| {
            let keeps = half.keeps(entry.cost);
            self.size -= usize::from(!keeps) * entry.heap_size as usize;
            keeps
        });
        self.resize(shard, capacity);
    }

    #[cold]
    fn resize(&mut self, shard: usize, capacity: usize) {
        let table = &mut self.shards[shard];
        let old = std::mem::replace(table, HashTable::with_capacity(capacity.max(table.len())));
        self.size = self.size + table.allocation_size() - old.allocation_size();
        for entry in old {
            self.put(shard, fixed_hash(&entry.key), entry);
        }
    }

    fn put(&mut self, shard: usize, hash: u64, entry: Entry<K, V>) {
        let table = &mut self.shards[shard];
        debug_assert!(table.len() < table.capacity(), "only `resize` allocates");
        table.insert_unique(hash, entry, |entry| fixed_hash(&entry.key));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_keeps_to_its_room_and_keeps_the_costly_entries() {
        const ROOM: usize = 40_000;
        let mut table = Table::default();
        for key in 0..20_000u64 {
            let work = if key % 200 == 0 { 1 << 20 } else { key % 7 };
            table.insert(key, !key, work, 10, ROOM);
            assert!(table.size() <= ROOM);
        }
        assert!(
            (0..20_000)
                .step_by(200)
                .all(|key| table.get(&key) == Some(&!key))
        );

        let held = |shard: &HashTable<_>| shard.allocation_size() + 10 * shard.len();
        assert_eq!(table.remove(&200), Some(!200));
        assert_eq!(table.size(), table.shards.iter().map(held).sum());
        table.fit(0);
        assert_eq!((table.size(), table.get(&0)), (0, None));
    }
}
