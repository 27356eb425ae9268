//! A hash table with exact keys that keeps to a number of bytes.

use std::hash::Hash;

use super::Shared;
use super::filter::Filter;
use super::index::{Index, NO_PLACE, Slot};
use super::shared::{Locked, Shard, shard_for};
use crate::hash::fixed_hash;

/// A table grows or evicts one shard at a time, which keeps pauses short and its peak near its size.
pub(super) const SHARDS: usize = 32;

/// A shard itself uses the low half of a hash. A [`Shared`] table has a lock for each shard, so its
/// lists are as long as on one thread. The allocator wastes more on shorter ones.
#[inline]
pub(super) fn shard_of(hash: u64) -> usize {
    (hash >> 32) as usize % SHARDS
}

/// Each shard has a section for each [kind of key](TableKey::table_hash).
const SECTIONS: usize = 2 * SHARDS;

#[inline]
fn section_of(hash: u64) -> usize {
    2 * shard_of(hash) + (hash >> 63) as usize
}

/// A key of a [`Table`].
pub(crate) trait TableKey: Eq + Hash + Sized {
    /// The top bit sorts keys into two kinds, which are kept apart. If those of one kind are few,
    /// they can stay in the processor's caches. By default there is one kind.
    #[inline]
    fn table_hash(&self) -> u64 {
        fixed_hash(self) >> 1
    }
}

impl TableKey for u64 {}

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

/// Entries in the order in which they came, so that recent ones lie together.
struct Section<K, V> {
    index: Index<()>,
    entries: Vec<Entry<K, V>>,
}

impl<K: Eq, V> Section<K, V> {
    /// The slot and the place of a key.
    #[inline]
    fn find(&self, hash: u64, key: &K) -> Option<(usize, usize)> {
        let (at, slot) = (self.index).find(hash as u32, |place| self.entries[place].key == *key)?;
        Some((at, slot.place as usize))
    }

    /// The bytes of the two lists.
    fn size(&self) -> usize {
        self.index.size() + self.entries.capacity() * size_of::<Entry<K, V>>()
    }

    /// The entries that the next insertion makes room for.
    fn step(&self) -> usize {
        let len = self.entries.len();
        usize::from(len == self.entries.capacity()) * (len / 4).max(3)
    }
}

/// Adds a hash to a filter that has `room` left, and gives its new room. Not generic, so that it is
/// compiled once.
fn add_to_filter<'t>(
    filter: &Filter,
    room: usize,
    hash: u64,
    index_of: &dyn Fn(usize) -> &'t Index<()>,
) -> usize {
    if room > 0 {
        filter.add(hash as u32);
        return room - 1;
    }
    let slots = || (0..SECTIONS).flat_map(|number| index_of(number).iter());
    filter.refill(slots().count(), &mut slots().map(|slot| slot.hash))
}

/// A map that forgets what was cheapest to learn when it runs out of room.
pub(crate) type Table<K, V> = Shared<Entries<K, V>>;

/// A [`Table`], or one shard of it.
pub(crate) struct Entries<K, V> {
    sections: [Section<K, V>; SECTIONS],
    size: usize,
    /// The keys that may be added to the filter of a shard before it is refilled.
    filter_room: usize,
}

impl<K, V> Default for Entries<K, V> {
    fn default() -> Self {
        Entries {
            sections: [const {
                Section {
                    index: Index::new(),
                    entries: Vec::new(),
                }
            }; SECTIONS],
            size: 0,
            filter_room: 0,
        }
    }
}

impl<K: TableKey, V> Shard for Entries<K, V> {
    fn size(&self) -> usize {
        self.size
    }

    fn scatter(mut self, shards: &mut [Locked<Self>]) {
        for section in &mut self.sections {
            while let Some(entry) = section.entries.pop() {
                let hash = entry.key.table_hash();
                shard_for(shards, hash).insert(hash, entry, usize::MAX);
            }
        }
    }
}

impl<K: TableKey, V> Table<K, V> {
    /// What `read` makes of the value for a key.
    #[inline]
    pub(crate) fn get<R>(&self, key: &K, read: impl FnOnce(&V) -> R) -> Option<R> {
        self.get_hashed(key.table_hash(), key, read)
    }

    /// The same for a key whose [hash](TableKey::table_hash) is known.
    #[inline]
    pub(crate) fn get_hashed<R>(
        &self,
        hash: u64,
        key: &K,
        read: impl FnOnce(&V) -> R,
    ) -> Option<R> {
        if self
            .filter(hash)
            .is_some_and(|filter| !filter.may_have(hash as u32))
        {
            return None;
        }
        self.read(hash, |table| {
            let section = &table.sections[section_of(hash)];
            Some(read(&section.entries[section.find(hash, key)?.1].value))
        })
    }

    /// Starts to bring the slots for a hash into the processor's cache, unless that takes a lock.
    #[inline]
    pub(crate) fn prefetch(&self, hash: u64) {
        self.unshared().sections[section_of(hash)]
            .index
            .prefetch(hash as u32);
    }

    /// Sets the value for a key, which took `work`, or has `merge` take it into the old one. The two
    /// hold `heap_size` bytes, and are dropped if they cannot be made to fit.
    pub(crate) fn insert(
        &mut self,
        key: K,
        value: V,
        work: u64,
        heap_size: usize,
        merge: fn(&mut V, V),
    ) {
        let (hash, cost) = (key.table_hash(), cost_of(work));
        self.write(hash, |table, room, filter| {
            let section = &mut table.sections[section_of(hash)];
            if let Some((_, place)) = section.find(hash, &key) {
                let entry = &mut section.entries[place];
                entry.cost = entry.cost.max(cost);
                return merge(&mut entry.value, value);
            }
            let heap_size = u32::try_from(heap_size).unwrap_or(u32::MAX);
            let entry = Entry {
                key,
                value,
                cost,
                heap_size,
            };
            table.insert(hash, entry, room);
            if let Some(filter) = filter {
                let indexes = &|number: usize| &table.sections[number].index;
                table.filter_room = add_to_filter(filter, table.filter_room, hash, indexes);
            }
        });
    }

    pub(crate) fn remove(&mut self, key: &K) -> Option<V> {
        let hash = key.table_hash();
        self.write(hash, |table, _, _| {
            let section = &mut table.sections[section_of(hash)];
            let (at, place) = section.find(hash, key)?;
            section.index.remove(at);
            let entry = section.entries.swap_remove(place);
            if let Some(moved) = section.entries.get(place) {
                let was_last = |place| place == section.entries.len();
                let slot = section.index.find(moved.key.table_hash() as u32, was_last);
                let (at, _) = slot.expect("every entry has a slot");
                section.index.set_place(at, place as u32);
            }
            table.size -= entry.heap_size as usize;
            Some(entry.value)
        })
    }

    /// Sets the room, and evicts until the table is within it.
    #[inline]
    pub(crate) fn fit(&mut self, room: usize) {
        self.room = room;
        if self.size() > room {
            self.write_all(&Entries::fit);
        }
    }
}

impl<K: TableKey, V> Entries<K, V> {
    fn insert(&mut self, hash: u64, entry: Entry<K, V>, room: usize) {
        self.fit(room);
        let (number, heap_size) = (section_of(hash), entry.heap_size as usize);
        let section = &self.sections[number];
        let growth = section.index.growth() + section.step() * size_of::<Entry<K, V>>();
        let len = section.entries.len();
        // The lists stop growing early, or they would take all the room that evictions free on the heap.
        let most = if growth > 0 { room - room / 8 } else { room };
        if self.size + growth + heap_size > most || len == NO_PLACE as usize {
            self.evict(number, false);
            if len == 0 || self.size + heap_size > room {
                return;
            }
        }
        let section = &mut self.sections[number];
        self.size -= section.size();
        let (hash, place) = (hash as u32, section.entries.len() as u32);
        section.index.insert(Slot {
            hash,
            place,
            inline: (),
        });
        section.entries.reserve_exact(section.step());
        section.entries.push(entry);
        self.size += section.size() + heap_size;
    }

    fn fit(&mut self, room: usize) {
        while self.size > room {
            (0..SECTIONS).for_each(|number| self.evict(number, true));
        }
    }

    /// Drops the cheaper half of a section, and if it `shrinks`, the room that they took.
    #[cold]
    fn evict(&mut self, number: usize, shrinks: bool) {
        let section = &mut self.sections[number];
        self.size -= section.size();
        let mut half = CostlierHalf::of(&mut section.entries.iter().map(|entry| entry.cost));
        let (mut places, mut kept) = (Vec::with_capacity(section.entries.len()), 0);
        section.entries.retain(|entry| {
            let keeps = half.keeps(entry.cost);
            places.push(if keeps { kept } else { NO_PLACE });
            kept += u32::from(keeps);
            self.size -= usize::from(!keeps) * entry.heap_size as usize;
            keeps
        });
        section.index.renumber(&places, shrinks);
        if shrinks {
            section.entries.shrink_to_fit();
        }
        self.size += section.size();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_keeps_to_its_room_and_keeps_the_costly_entries() {
        const ROOM: usize = 40_000;
        let mut table = Table::default();
        table.room = ROOM;
        for key in 0..20_000u64 {
            let work = if key % 200 == 0 { 1 << 20 } else { key % 7 };
            table.insert(key, !key, work, 10, |_, _| {});
            assert!(table.size() <= ROOM);
        }
        assert!(
            (0..20_000)
                .step_by(200)
                .all(|key| table.get(&key, u64::clone) == Some(!key))
        );

        let held = |section: &Section<_, _>| section.size() + 10 * section.entries.len();
        assert_eq!(table.remove(&200), Some(!200));
        assert_eq!(
            table.size(),
            table.read(0, |own| own.sections.iter().map(held).sum())
        );
        table.fit(0);
        assert_eq!((table.size(), table.get(&0, u64::clone)), (0, None));
    }

    #[test]
    fn a_table_with_room_agrees_with_a_hash_map() {
        check_against_hash_map(Table::default());
        check_against_hash_map(Table::default().share());
    }

    fn check_against_hash_map(mut table: Table<u64, u64>) {
        let mut map = std::collections::HashMap::new();
        for step in 0..50_000u64 {
            let key = fixed_hash(&step) % if step < 25_000 { 3000 } else { 100_000 };
            if step % 3 == 0 {
                assert_eq!(table.remove(&key), map.remove(&key));
            } else {
                assert_eq!(table.get(&key, u64::clone), map.insert(key, step));
                table.insert(key, step, 0, 0, |old, new| *old = new);
            }
        }
    }
}
