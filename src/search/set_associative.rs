//! A table of fixed-size entries with exact keys, which grows while there is room and then evicts.

use std::hash::Hash;

use super::table::cost_of;
use crate::hash::fixed_hash;

/// What a table can hold in place.
pub(crate) trait Key: Copy + Eq + Hash + Default + Send + Sync + 'static {}

impl<K: Copy + Eq + Hash + Default + Send + Sync + 'static> Key for K {}

/// The entries that a key may be in.
const WAYS: usize = 4;

/// A table doubles one shard at a time, so it never needs much more than its own size.
const SHARDS: usize = 16;

#[derive(Clone, Copy, Default)]
struct Entry<K, V> {
    key: K,
    value: V,
}

/// The marks of a bucket lie together, so that a miss reads one cache line. A mark is a byte of
/// the hash and, above it, one more than the entry's cost; 0 marks an empty place.
#[derive(Default)]
struct Shard<K, V> {
    marks: Vec<[u16; WAYS]>,
    entries: Vec<[Entry<K, V>; WAYS]>,
    len: usize,
}

#[derive(Default)]
pub(crate) struct SetAssociative<K, V>([Shard<K, V>; SHARDS]);

fn shard_of(hash: u64) -> usize {
    (hash >> 8) as usize % SHARDS
}

impl<K: Key, V: Copy + Default> Shard<K, V> {
    const BUCKET_SIZE: usize = WAYS * (size_of::<Entry<K, V>>() + size_of::<u16>());

    fn bucket(&self, hash: u64) -> usize {
        (((hash >> 32) * self.marks.len() as u64) >> 32) as usize
    }

    #[inline]
    fn find(&self, hash: u64, key: &K) -> Option<(usize, usize)> {
        let bucket = self.bucket(hash);
        let marks = self.marks.get(bucket)?;
        let holds = |&way: &usize| {
            marks[way] as u8 == hash as u8
                && marks[way] != 0
                && self.entries[bucket][way].key == *key
        };
        Some((bucket, (0..WAYS).find(holds)?))
    }

    /// Puts an entry in the place of the one in its bucket that took least work.
    fn put(&mut self, hash: u64, mark: u16, entry: Entry<K, V>) {
        let bucket = self.bucket(hash);
        let marks = &mut self.marks[bucket];
        let way = (0..WAYS).min_by_key(|&way| marks[way]).unwrap_or(0);
        self.len += usize::from(marks[way] == 0);
        marks[way] = mark;
        self.entries[bucket][way] = entry;
    }

    #[cold]
    fn resize(&mut self, buckets: usize) {
        let empty = Shard {
            marks: vec![[0; WAYS]; buckets],
            entries: vec![Default::default(); buckets],
            len: 0,
        };
        let old = std::mem::replace(self, empty);
        for (&mark, entry) in old.marks.iter().flatten().zip(old.entries.iter().flatten()) {
            if mark != 0 {
                self.put(fixed_hash(&entry.key), mark, *entry);
            }
        }
    }
}

impl<K: Key, V: Copy + Default> SetAssociative<K, V> {
    #[inline]
    pub(crate) fn get(&self, key: &K) -> Option<&V> {
        let hash = fixed_hash(key);
        let shard = &self.0[shard_of(hash)];
        let (bucket, way) = shard.find(hash, key)?;
        Some(&shard.entries[bucket][way].value)
    }

    /// Stores a value that took `work`, in a table that may grow to `room` bytes. Gives the bytes
    /// by which it grew.
    pub(crate) fn insert(&mut self, key: K, value: V, work: u64, room: usize) -> usize {
        let hash = fixed_hash(&key);
        let mark = u16::from(cost_of(work) + 1) << 8 | u16::from(hash as u8);
        let shard = &mut self.0[shard_of(hash)];
        if let Some((bucket, way)) = shard.find(hash, &key) {
            shard.marks[bucket][way] = mark.max(shard.marks[bucket][way]);
            shard.entries[bucket][way].value = value;
            return 0;
        }
        let buckets = shard.marks.len();
        if shard.len * 2 >= buckets * WAYS {
            let most = room / (SHARDS + 1) / Shard::<K, V>::BUCKET_SIZE;
            let wanted = (buckets * 2).max(4).min(most).max(1);
            if wanted > buckets + buckets / 8 {
                shard.resize(wanted);
            }
        }
        shard.put(hash, mark, Entry { key, value });
        (shard.marks.len() - buckets) * Shard::<K, V>::BUCKET_SIZE
    }
}
