//! The entries of a [`PartTable`](super::PartTable) that belongs to one thread.

use super::index::{Index, NO_PLACE, Slot};
use super::part_stack::{Part, Run};
use super::position::{List, is_impartial_version};
use super::table::{CostlierHalf, SHARDS, shard_of};
use super::{ByType, Fact, PositionRef};
use crate::Result;

/// A smaller table is likely to be in the processor's caches.
const CACHED_SIZE: usize = 1 << 20;

/// The entries of one type, in the order in which they came. The index grows without looking at a
/// position, so its code is the same for every type.
struct Column<V: Fact> {
    index: [Index<V::Inline>; SHARDS],
    positions: Box<dyn List>,
    listed: Vec<V::Listed>,
    costs: Vec<u8>,
}

impl<V: Fact> Column<V> {
    /// The first slot that has this hash, and whose place passes `test`.
    #[inline]
    fn slot(&self, hash: u64, test: impl Fn(usize) -> bool) -> Option<&Slot<V::Inline>> {
        Some(self.index[shard_of(hash)].find(hash as u32, test)?.1)
    }

    #[inline]
    fn prefetch(&self, parts: &[Part]) {
        for part in parts {
            self.index[shard_of(part.hash)].prefetch(part.hash as u32);
        }
    }

    #[inline]
    fn fact<'a>(&'a self, slot: &'a Slot<V::Inline>) -> &'a V {
        V::join(&slot.inline, &self.listed[slot.place as usize])
    }

    fn entries(&self) -> impl Iterator<Item = (PositionRef<'_>, &V, u8)> {
        self.index.iter().flat_map(Index::iter).map(|slot| {
            let rules = self.positions.at(slot.place as usize);
            let position = PositionRef::stored(rules, is_impartial_version(slot.hash.into()));
            (position, self.fact(slot), self.costs[slot.place as usize])
        })
    }

    fn evict(&mut self, half: &mut CostlierHalf) {
        let (mut places, mut kept) = (vec![NO_PLACE; self.costs.len()], 0);
        for (old, place) in places.iter_mut().enumerate() {
            if half.keeps(self.costs[old]) {
                self.positions.exchange(kept, old);
                self.listed.swap(kept, old);
                self.costs[kept] = self.costs[old];
                (*place, kept) = (kept as u32, kept + 1);
            }
        }
        self.positions.shorten(kept);
        self.positions.shrink();
        self.listed.truncate(kept);
        self.listed.shrink_to_fit();
        self.costs.truncate(kept);
        for index in &mut self.index {
            index.renumber(&places, true);
        }
    }
}

/// The bytes of an entry, besides its slot. The spare capacity of a large list is never touched,
/// so it takes no memory.
fn entry_size<V: Fact>(position: PositionRef<'_>, fact: &V) -> usize {
    position.size() + size_of::<V::Listed>() + fact.heap_size() + 1
}

pub(super) struct Columns<V: Fact> {
    columns: ByType<Column<V>>,
    pub(super) len: usize,
    pub(super) size: usize,
}

/// A buffer for looking many parts up: the place of each, and what is inline there.
pub(crate) struct Found<V: Fact> {
    pub(super) places: Vec<u32>,
    inline: Vec<V::Inline>,
}

impl<V: Fact> Default for Found<V> {
    fn default() -> Self {
        let (places, inline) = Default::default();
        Found { places, inline }
    }
}

impl<V: Fact> Default for Columns<V> {
    fn default() -> Self {
        Columns {
            columns: ByType::default(),
            len: 0,
            size: 0,
        }
    }
}

impl<V: Fact> Columns<V> {
    #[inline]
    pub(super) fn get(&self, position: PositionRef<'_>) -> Option<&V> {
        let column = self.columns.get(position.type_id)?;
        let is_it = |place| column.positions.holds(place, position.rules);
        Some(column.fact(column.slot(position.hash, is_it)?))
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (PositionRef<'_>, &V, u8)> {
        self.columns.iter().flat_map(Column::entries)
    }

    pub(super) fn put(
        &mut self,
        position: PositionRef<'_>,
        cost: u8,
        make: &mut dyn FnMut(Option<&V>) -> V,
    ) {
        let column = self.columns.index_of(position.type_id, &|| Column {
            index: [const { Index::new() }; SHARDS],
            positions: position.rules.new_list(),
            listed: Vec::new(),
            costs: Vec::new(),
        });
        let column = &mut self.columns[column];
        let (index, hash) = (
            &mut column.index[shard_of(position.hash)],
            position.hash as u32,
        );
        let is_it = |place| column.positions.holds(place, position.rules);
        if let Some((at, slot)) = index.find(hash, is_it) {
            let place = slot.place as usize;
            let old = V::join(&slot.inline, &column.listed[place]);
            let fact = make(Some(old));
            self.size = self.size + fact.heap_size() - old.heap_size();
            let (inline, listed) = fact.split();
            index.set_inline(at, inline);
            column.listed[place] = listed;
            column.costs[place] = cost.max(column.costs[place]);
            return;
        }
        let (fact, place) = (make(None), column.costs.len() as u32);
        self.size += entry_size(position, &fact);
        let (inline, listed) = fact.split();
        self.size -= index.size();
        index.insert(Slot {
            hash,
            place,
            inline,
        });
        self.size += index.size();
        self.len += 1;
        column.positions.push_copy(position.rules);
        column.listed.push(listed);
        column.costs.push(cost);
        debug_assert!(self.get(position).is_some(), "a position equals its copy");
    }

    /// Drops the cheaper half in place, since a copy would take the table far past its room.
    #[cold]
    pub(super) fn evict(&mut self) {
        let columns = self.columns.iter();
        let mut half = CostlierHalf::of(&mut columns.flat_map(|column| &column.costs).copied());
        (self.len, self.size) = (0, 0);
        for column in self.columns.iter_mut() {
            column.evict(&mut half);
            self.len += column.costs.len();
            self.size += column.index.iter().map(Index::size).sum::<usize>();
            for (position, fact, _) in column.entries() {
                self.size += entry_size(position, fact);
            }
        }
    }

    #[inline]
    pub(super) fn has(&self, position: PositionRef<'_>, test: impl Fn(&V) -> bool) -> bool {
        self.columns.get(position.type_id).is_some_and(|column| {
            let is_it =
                |slot: &Slot<_>| column.positions.holds(slot.place as usize, position.rules);
            let slot = column.slot(position.hash, |_| true);
            slot.is_some_and(|slot| test(column.fact(slot)) && is_it(slot))
        })
    }

    #[inline]
    pub(super) fn prefetch(&self, run: &Run<'_>) {
        if let Some(column) = self
            .columns
            .get(run.type_id)
            .filter(|_| self.size > CACHED_SIZE)
        {
            column.prefetch(run.parts);
        }
    }

    /// Each step is done for all the parts in a tight loop, so that the waits for memory overlap.
    #[inline]
    pub(super) fn look_up_all(
        &self,
        run: &Run<'_>,
        Found { places, inline }: &mut Found<V>,
        mut visit: impl FnMut(&Part, Option<&V>) -> Result<()>,
    ) -> Result<()> {
        places.clear();
        places.resize(run.parts.len(), NO_PLACE);
        inline.resize(run.parts.len(), Default::default());
        let mut listed = &[][..];
        if let Some(column) = self.columns.get(run.type_id) {
            listed = &column.listed;
            self.prefetch(run);
            for (part, found) in run.parts.iter().zip(places.iter_mut().zip(&mut *inline)) {
                if let Some(slot) = column.index[shard_of(part.hash)].find_hash(part.hash as u32) {
                    (*found.0, *found.1) = (slot.place, slot.inline);
                }
            }
            if self.size > CACHED_SIZE {
                let facts = places
                    .iter()
                    .filter_map(|&place| listed.get(place as usize));
                facts.for_each(V::prefetch);
            }
            column
                .positions
                .confirm(places, run.list, run.parts[0].slot as usize);
        }
        for (part, (&place, inline)) in run.parts.iter().zip(places.iter().zip(&*inline)) {
            visit(
                part,
                listed
                    .get(place as usize)
                    .map(|listed| V::join(inline, listed)),
            )?;
        }
        Ok(())
    }
}
