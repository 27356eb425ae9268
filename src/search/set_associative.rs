//! A table of fixed-size entries with exact keys, which grows while there is room and then evicts.

use std::hash::Hash;

use super::Shared;
use super::shared::{Locked, Shard, shard_for};
use super::table::cost_of;
use crate::hash::fixed_hash;

/// What a table can hold in place.
pub(crate) trait Key: Copy + Eq + Hash + Default + Send + Sync + 'static {}

impl<K: Copy + Eq + Hash + Default + Send + Sync + 'static> Key for K {}

/// The entries that a key may be in.
const WAYS: usize = 4;

/// A table doubles one segment at a time, so it never needs much more than its own size.
const SEGMENTS: usize = 16;

/// The load at which a segment doubles. Threads add some entries that one thread would not, and a
/// shared table waits longer, so that those do not double its memory.
const EIGHTHS: usize = 4;
const SHARED_EIGHTHS: usize = 5;

#[derive(Clone, Copy, Default)]
struct Entry<K, V> {
    key: K,
    value: V,
}

/// The marks of a bucket lie together, so that a miss reads one cache line. A mark is a byte of
/// the hash and, above it, one more than the entry's cost; 0 marks an empty place.
#[derive(Default)]
struct Segment<K, V> {
    marks: Vec<[u16; WAYS]>,
    entries: Vec<[Entry<K, V>; WAYS]>,
    len: usize,
}

pub(crate) type SetAssociative<K, V> = Shared<Segments<K, V>>;

/// A [`SetAssociative`], or one shard of it.
#[derive(Default)]
pub(crate) struct Segments<K, V> {
    segments: [Segment<K, V>; SEGMENTS],
    size: usize,
}

fn segment_of(hash: u64) -> usize {
    (hash >> 8) as usize % SEGMENTS
}

impl<K: Key, V: Copy + Default> Segment<K, V> {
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
        let empty = Segment {
            marks: vec![[0; WAYS]; buckets],
            entries: vec![Default::default(); buckets],
            len: 0,
        };
        let old = std::mem::replace(self, empty);
        for (mark, entry) in old.entries() {
            self.put(fixed_hash(&entry.key), mark, entry);
        }
    }

    fn entries(&self) -> impl Iterator<Item = (u16, Entry<K, V>)> {
        let (marks, entries) = (self.marks.as_flattened(), self.entries.as_flattened());
        let marked = marks.iter().copied().zip(entries.iter().copied());
        marked.filter(|&(mark, _)| mark != 0)
    }
}

impl<K: Key, V: Copy + Default> Shard for Segments<K, V> {
    fn size(&self) -> usize {
        self.size
    }

    fn scatter(self, shards: &mut [Locked<Self>]) {
        for (mark, entry) in self.segments.iter().flat_map(Segment::entries) {
            let hash = fixed_hash(&entry.key);
            shard_for(shards, hash).insert(hash, mark, entry, usize::MAX, SHARED_EIGHTHS);
        }
    }
}

impl<K: Key, V: Copy + Default> Segments<K, V> {
    /// A segment grows once so many `eighths` of it are full.
    fn insert(&mut self, hash: u64, mark: u16, entry: Entry<K, V>, room: usize, eighths: usize) {
        let segment = &mut self.segments[segment_of(hash)];
        if let Some((bucket, way)) = segment.find(hash, &entry.key) {
            segment.marks[bucket][way] = mark.max(segment.marks[bucket][way]);
            segment.entries[bucket][way].value = entry.value;
            return;
        }
        let buckets = segment.marks.len();
        if segment.len * 8 >= buckets * WAYS * eighths {
            let most = room / (SEGMENTS + 1) / Segment::<K, V>::BUCKET_SIZE;
            let wanted = (buckets * 2).max(4).min(most).max(1);
            if wanted > buckets + buckets / 8 {
                segment.resize(wanted);
                self.size += (wanted - buckets) * Segment::<K, V>::BUCKET_SIZE;
            }
        }
        segment.put(hash, mark, entry);
    }
}

impl<K: Key, V: Copy + Default> SetAssociative<K, V> {
    #[inline]
    pub(crate) fn get(&self, key: &K) -> Option<V> {
        let hash = fixed_hash(key);
        self.read(hash, |table| {
            let segment = &table.segments[segment_of(hash)];
            let (bucket, way) = segment.find(hash, key)?;
            Some(segment.entries[bucket][way].value)
        })
    }

    /// Stores a value that took `work`.
    pub(crate) fn insert(&mut self, key: K, value: V, work: u64) {
        let hash = fixed_hash(&key);
        let mark = u16::from(cost_of(work) + 1) << 8 | u16::from(hash as u8);
        let eighths = if self.is_shared() {
            SHARED_EIGHTHS
        } else {
            EIGHTHS
        };
        self.write(hash, |table, room, _| {
            table.insert(hash, mark, Entry { key, value }, room, eighths)
        });
    }
}
