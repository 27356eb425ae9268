//! The entries of a [`PartTable`](super::PartTable) that threads share. A lookup takes no lock.
//!
//! Each thread fills a chunk of entries and then publishes it, after which only its facts change.
//! An entry is in the index from the start, but other threads miss it until it is published. An
//! index that grows, or a table that evicts, is replaced by a copy. A thread that still has the old
//! one misses the newest entries, and loses those that it adds there.

use std::any::Any;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use prefetch_index::prefetch_index;

use super::index::NO_PLACE;
use super::part_stack::{Part, Run};
use super::position::{List, is_impartial_version};
use super::table::{CostlierHalf, SHARDS, shard_of};
use super::{ByType, Fact, PositionRef};
use crate::Result;

const CHUNK_LEN: usize = 256;

/// The place of an entry is the number of its chunk, from 1, and then its index in the chunk.
const CHUNK_BITS: usize = 24;

/// An entry of this cost is published at once, since another thread may be waiting for it.
const URGENT_COST: u8 = 12;

/// A thread reserves up to this many slots of a shard at a time, and then fills them with no lock.
const MOST_RESERVED: usize = 32;

/// The slots of one shard, with linear probing. Each is 0, or the low half of a hash and then a place.
type Slots = Arc<[AtomicU64]>;

struct Chunk<V: Fact> {
    positions: Box<dyn List>,
    /// The cost of each, and whether its impartial version is meant.
    marks: Vec<(u8, bool)>,
    cells: Vec<V::Cell>,
}

type Segment<V> = Box<[OnceLock<Chunk<V>>]>;

/// The table between two evictions.
struct Generation<V: Fact> {
    /// The latest slots of each shard, and how many are in use or reserved.
    shards: [Mutex<(Slots, usize)>; SHARDS],
    /// Segment `k` has the chunks from `2^k` on.
    chunks: [OnceLock<Segment<V>>; CHUNK_BITS],
    chunk_count: AtomicUsize,
    /// Goes up whenever slots, or the whole generation, are replaced.
    version: AtomicUsize,
    is_evicting: AtomicBool,
    size: AtomicUsize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn empty_slots(count: usize) -> Slots {
    (0..count).map(|_| AtomicU64::new(0)).collect()
}

/// Offers `claim` the empty slots for an entry, until it has filled one.
#[inline]
fn put(slots: &[AtomicU64], entry: u64, claim: impl Fn(&AtomicU64) -> bool) {
    let mut at = (entry >> 32) as usize;
    loop {
        let slot = &slots[at & (slots.len() - 1)];
        if slot.load(Relaxed) == 0 && claim(slot) {
            return;
        }
        at = at.wrapping_add(1);
    }
}

impl<V: Fact> Generation<V> {
    fn new() -> Arc<Generation<V>> {
        Arc::new(Generation {
            shards: std::array::from_fn(|_| Mutex::new((empty_slots(2), 0))),
            chunks: [const { OnceLock::new() }; CHUNK_BITS],
            chunk_count: AtomicUsize::new(0),
            version: AtomicUsize::new(0),
            is_evicting: AtomicBool::new(false),
            size: AtomicUsize::new(0),
        })
    }

    #[inline]
    fn chunk(&self, number: usize) -> Option<&Chunk<V>> {
        let segment = (number | 1).ilog2() as usize;
        self.chunks[segment].get()?[number - (1 << segment)].get()
    }

    fn publish(&self, number: usize, mut chunk: Chunk<V>) {
        chunk.positions.shrink();
        chunk.marks.shrink_to_fit();
        chunk.cells.shrink_to_fit();
        let segment = number.ilog2() as usize;
        let chunks = self.chunks[segment]
            .get_or_init(|| (0..1 << segment).map(|_| OnceLock::new()).collect());
        chunks[number - (1 << segment)].get_or_init(|| chunk);
    }

    /// The latest slots of a shard, and how many of them the caller may fill.
    fn reserve(&self, shard: usize) -> (Slots, usize) {
        let (slots, reserved) = &mut *lock(&self.shards[shard]);
        let count = (slots.len() / 32).clamp(1, MOST_RESERVED);
        *reserved += count;
        if 4 * *reserved > 3 * slots.len() {
            let grown = empty_slots(2 * slots.len());
            for entry in slots
                .iter()
                .map(|slot| slot.load(Relaxed))
                .filter(|&entry| entry != 0)
            {
                put(&grown, entry, |slot| {
                    slot.store(entry, Relaxed);
                    true
                });
            }
            self.size.fetch_add(size_of_val(&slots[..]), Relaxed);
            *slots = grown;
            self.version.fetch_add(1, Relaxed);
        }
        (Arc::clone(slots), count)
    }
}

/// One thread's handle.
pub(super) struct Concurrent<V: Fact> {
    latest: Arc<Mutex<Arc<Generation<V>>>>,
    /// What this thread last saw of it.
    generation: Arc<Generation<V>>,
    version: usize,
    slots: [Slots; SHARDS],
    /// The slots of each shard that this thread may still fill.
    reserved: [usize; SHARDS],
    /// The chunk that this thread is filling for each type, with its number.
    open: ByType<Option<(usize, Chunk<V>)>>,
    /// The bytes in them.
    open_size: usize,
}

impl<V: Fact> Concurrent<V> {
    pub(super) fn new() -> Concurrent<V> {
        Concurrent::on(Arc::new(Mutex::new(Generation::new())))
    }

    fn on(latest: Arc<Mutex<Arc<Generation<V>>>>) -> Concurrent<V> {
        let generation = Arc::clone(&lock(&latest));
        Concurrent {
            latest,
            version: generation.version.load(Relaxed),
            slots: generation
                .shards
                .each_ref()
                .map(|shard| Arc::clone(&lock(shard).0)),
            generation,
            reserved: [0; SHARDS],
            open: ByType::default(),
            open_size: 0,
        }
    }

    pub(super) fn share(&mut self) -> Concurrent<V> {
        self.publish();
        self.refresh();
        Concurrent::on(Arc::clone(&self.latest))
    }

    /// Catches up with the slots and the generation that have replaced this thread's.
    pub(super) fn refresh(&mut self) {
        let version = self.generation.version.load(Relaxed);
        if version == self.version {
            return;
        } else if !Arc::ptr_eq(&lock(&self.latest), &self.generation) {
            *self = Concurrent::on(Arc::clone(&self.latest));
            return;
        }
        self.version = version;
        self.slots = (self.generation.shards.each_ref()).map(|shard| Arc::clone(&lock(shard).0));
    }

    fn publish(&mut self) {
        for (number, chunk) in self.open.iter_mut().filter_map(Option::take) {
            self.generation.publish(number, chunk);
        }
        self.generation
            .size
            .fetch_add(std::mem::take(&mut self.open_size), Relaxed);
    }

    pub(super) fn len(&self) -> usize {
        self.chunks().map(|chunk| chunk.cells.len()).sum()
    }

    #[inline]
    pub(super) fn size(&self) -> usize {
        self.generation.size.load(Relaxed) + self.open_size
    }

    #[inline]
    fn chunk(&self, number: usize) -> Option<&Chunk<V>> {
        self.generation.chunk(number).or_else(|| {
            let mut open = self.open.iter().flatten();
            open.find(|open| open.0 == number).map(|open| &open.1)
        })
    }

    fn chunks(&self) -> impl Iterator<Item = &Chunk<V>> {
        (1..=self.generation.chunk_count.load(Relaxed)).filter_map(|number| self.chunk(number))
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (PositionRef<'_>, &V::Cell, u8)> {
        self.chunks().flat_map(|chunk| {
            let entries = chunk.marks.iter().zip(&chunk.cells).enumerate();
            entries.map(|(at, (&(cost, is_version), cell))| {
                (
                    PositionRef::stored(chunk.positions.at(at), is_version),
                    cell,
                    cost,
                )
            })
        })
    }

    /// What `pick` first gives for a place that has this hash.
    #[inline]
    fn find<T>(&self, hash: u64, pick: impl Fn(u32) -> Option<T>) -> Option<T> {
        let (slots, mut at) = (&self.slots[shard_of(hash)][..], hash as usize);
        loop {
            let entry = slots[at & (slots.len() - 1)].load(Relaxed);
            if entry == 0 {
                return None;
            } else if (entry >> 32) as u32 == hash as u32
                && let Some(found) = pick(entry as u32)
            {
                return Some(found);
            }
            at = at.wrapping_add(1);
        }
    }

    /// The chunk of a place, and the index there, unless another thread has yet to publish it.
    #[inline]
    fn locate(&self, place: u32) -> Option<(&Chunk<V>, usize)> {
        let place = place as usize;
        Some((self.chunk(place / CHUNK_LEN)?, place % CHUNK_LEN))
    }

    /// The fact at a place, if it is that of `position`.
    #[inline]
    fn cell_of(&self, place: u32, position: &dyn Any) -> Option<&V::Cell> {
        let (chunk, at) = self.locate(place)?;
        prefetch_index(&chunk.cells, at);
        chunk
            .positions
            .holds(at, position)
            .then(|| &chunk.cells[at])
    }

    #[inline]
    pub(super) fn get(&self, position: PositionRef<'_>) -> Option<&V::Cell> {
        self.find(position.hash, |place| self.cell_of(place, position.rules))
    }

    /// As [`PartTable::has`](super::PartTable::has).
    #[inline]
    pub(super) fn has(&self, position: PositionRef<'_>, test: impl Fn(&V) -> bool) -> bool {
        let found = self.find(position.hash, |place| self.locate(place));
        found.is_some_and(|(chunk, at)| {
            V::read(&chunk.cells[at], test) && chunk.positions.holds(at, position.rules)
        })
    }

    #[inline]
    pub(super) fn prefetch(&self, run: &Run<'_>) {
        for part in run.parts {
            let slots = &self.slots[shard_of(part.hash)];
            prefetch_index(slots, part.hash as u32 as usize & (slots.len() - 1));
        }
    }

    /// The places are found first, in a tight loop, so that the waits for memory overlap.
    #[inline]
    pub(super) fn look_up_all(
        &self,
        run: &Run<'_>,
        places: &mut Vec<u32>,
        mut visit: impl FnMut(&Part, Option<&V>) -> Result<()>,
    ) -> Result<()> {
        self.prefetch(run);
        places.clear();
        let place_of = |part: &Part| self.find(part.hash, Some).unwrap_or(NO_PLACE);
        places.extend(run.parts.iter().map(place_of));
        for (part, &place) in run.parts.iter().zip(&*places) {
            match self.cell_of(place, run.list.at(part.slot as usize)) {
                Some(cell) => V::read(cell, |fact| visit(part, Some(fact)))?,
                None => visit(part, None)?,
            }
        }
        Ok(())
    }

    pub(super) fn update(
        &mut self,
        position: PositionRef<'_>,
        cost: u8,
        make: &mut dyn FnMut(Option<&V>) -> V,
        room: usize,
    ) {
        self.refresh();
        match self.get(position) {
            Some(cell) => {
                let old = V::read(cell, V::clone);
                let fact = make(Some(&old));
                let growth = fact.heap_size().saturating_sub(old.heap_size());
                fact.store(cell);
                self.open_size += growth;
            }
            None => self.add(position, make(None), cost),
        }
        if cost >= URGENT_COST {
            self.publish();
        }
        // Half the numbers are left for the chunks that other threads start meanwhile.
        while (self.size() > room
            || self.generation.chunk_count.load(Relaxed) >> (CHUNK_BITS - 1) > 0)
            && !self.generation.is_evicting.swap(true, Relaxed)
        {
            self.evict();
        }
    }

    /// Adds a position that is not in the table.
    pub(super) fn add(&mut self, position: PositionRef<'_>, fact: V, cost: u8) {
        let index = self.open.index_of(position.type_id, &|| None);
        let (number, chunk) = self.open[index].get_or_insert_with(|| {
            let chunk = Chunk {
                positions: position.rules.new_list(),
                marks: Vec::new(),
                cells: Vec::new(),
            };
            self.open_size += 2 * size_of_val(&chunk);
            (self.generation.chunk_count.fetch_add(1, Relaxed) + 1, chunk)
        });
        let place = *number * CHUNK_LEN + chunk.cells.len();
        self.open_size += position.size() + size_of::<V::Cell>() + 2 + fact.heap_size();
        chunk.positions.push_copy(position.rules);
        chunk
            .marks
            .push((cost, is_impartial_version(position.hash)));
        chunk.cells.push(fact.into_cell());
        if chunk.cells.len() == CHUNK_LEN {
            self.publish();
        }
        self.index(position.hash, place);
    }

    fn index(&mut self, hash: u64, place: usize) {
        let (shard, entry) = (shard_of(hash), hash << 32 | place as u64);
        if self.reserved[shard] == 0 {
            (self.slots[shard], self.reserved[shard]) = self.generation.reserve(shard);
        }
        self.reserved[shard] -= 1;
        put(&self.slots[shard], entry, |slot| {
            slot.compare_exchange(0, entry, Relaxed, Relaxed).is_ok()
        });
    }

    /// Copies the costlier half, while the other threads go on with the old generation.
    #[cold]
    fn evict(&mut self) {
        let mut half = CostlierHalf::of(&mut self.entries().map(|(_, _, cost)| cost));
        let mut kept = Concurrent::<V>::new();
        for (position, cell, cost) in self.entries() {
            if half.keeps(cost) {
                kept.add(position, V::read(cell, V::clone), cost);
            }
        }
        kept.publish();
        self.replace(Arc::clone(&kept.generation));
    }

    pub(super) fn clear(&mut self) {
        self.replace(Generation::new());
    }

    fn replace(&mut self, generation: Arc<Generation<V>>) {
        let old = std::mem::replace(&mut *lock(&self.latest), generation);
        old.version.fetch_add(1, Relaxed);
        *self = Concurrent::on(Arc::clone(&self.latest));
    }
}

impl<V: Fact> Drop for Concurrent<V> {
    fn drop(&mut self) {
        self.publish();
    }
}
