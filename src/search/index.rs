//! The index of a table: hashes and places, with linear probing.
//!
//! Unlike a general hash table, it can start to load an entry without waiting for it.

use std::ops::Range;

use prefetch_index::prefetch_index;

/// A place that no entry has.
pub(crate) const NO_PLACE: u32 = u32::MAX;

const MIN_SLOTS: usize = 4;

/// An index of this many slots is at most half full. That shortens its probes, and wastes few bytes
/// beside what a table of its size may have.
const SPARSE: Range<usize> = 1 << 8..1 << 13;

/// The low half of an entry's hash, its place in a list, and what is kept beside them.
#[derive(Clone, Copy)]
pub(crate) struct Slot<T> {
    pub(crate) hash: u32,
    pub(crate) place: u32,
    pub(crate) inline: T,
}

pub(crate) struct Index<T> {
    /// None, or a power of two.
    slots: Vec<Slot<T>>,
    len: usize,
}

impl<T: Copy + Default> Index<T> {
    pub(crate) const fn new() -> Index<T> {
        let slots = Vec::new();
        Index { slots, len: 0 }
    }

    pub(crate) fn size(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    #[inline]
    fn wrapped(&self, at: usize) -> usize {
        at & self.slots.len().wrapping_sub(1)
    }

    /// Starts to bring the slots for a hash into the processor's cache.
    #[inline]
    pub(super) fn prefetch(&self, hash: u32) {
        prefetch_index(&self.slots, self.wrapped(hash as usize));
    }

    /// The first slot that has this hash, and whose place passes `test`.
    #[inline]
    pub(crate) fn find(
        &self,
        hash: u32,
        test: impl Fn(usize) -> bool,
    ) -> Option<(usize, &Slot<T>)> {
        let mut at = hash as usize;
        loop {
            at = self.wrapped(at);
            let slot = self.slots.get(at).filter(|slot| slot.place != NO_PLACE)?;
            if slot.hash == hash && test(slot.place as usize) {
                return Some((at, slot));
            }
            at += 1;
        }
    }

    /// A slot that has this hash. It is most often one of the first two, and the choice between those
    /// takes no branch, since that would be hard to predict.
    #[inline]
    pub(super) fn find_hash(&self, hash: u32) -> Option<&Slot<T>> {
        let at = self.wrapped(hash as usize);
        let at = self.wrapped(at + usize::from(self.slots.get(at)?.hash != hash));
        match &self.slots[at] {
            slot if slot.hash == hash && slot.place != NO_PLACE => Some(slot),
            _ => Some(self.find(hash, |_| true)?.1),
        }
    }

    pub(super) fn set_inline(&mut self, at: usize, inline: T) {
        self.slots[at].inline = inline;
    }

    pub(super) fn set_place(&mut self, at: usize, place: u32) {
        self.slots[at].place = place;
    }

    /// The bytes that the next insertion adds.
    #[inline]
    pub(super) fn growth(&self) -> usize {
        let quarters = if SPARSE.contains(&self.slots.len()) {
            2
        } else {
            3
        };
        match 4 * (self.len + 1) > quarters * self.slots.len() {
            true => self.size().max(MIN_SLOTS * size_of::<Slot<T>>()),
            false => 0,
        }
    }

    pub(crate) fn insert(&mut self, slot: Slot<T>) {
        if self.growth() > 0 {
            self.resize((2 * self.slots.len()).max(MIN_SLOTS));
        }
        self.len += 1;
        self.put(slot);
    }

    /// Empties a slot, and moves back each later one whose probe would stop at the gap.
    pub(super) fn remove(&mut self, mut gap: usize) {
        let mut at = self.wrapped(gap + 1);
        while self.slots[at].place != NO_PLACE {
            let distance = |from: usize| self.wrapped(at.wrapping_sub(from));
            if distance(self.slots[at].hash as usize) >= distance(gap) {
                self.slots[gap] = self.slots[at];
                gap = at;
            }
            at = self.wrapped(at + 1);
        }
        self.slots[gap].place = NO_PLACE;
        self.len -= 1;
    }

    /// Gives each entry the place that `places` has for its old one. [`NO_PLACE`] drops it.
    pub(super) fn renumber(&mut self, places: &[u32], shrinks: bool) {
        for slot in self.slots.iter_mut().filter(|slot| slot.place != NO_PLACE) {
            slot.place = places[slot.place as usize];
        }
        self.len = self.iter().count();
        self.resize(match self.len {
            _ if !shrinks => self.slots.len(),
            0 => 0,
            len => (2 * len).next_power_of_two().min(self.slots.len()),
        });
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Slot<T>> {
        self.slots.iter().filter(|slot| slot.place != NO_PLACE)
    }

    #[inline]
    fn put(&mut self, slot: Slot<T>) {
        let mut at = self.wrapped(slot.hash as usize);
        while self.slots[at].place != NO_PLACE {
            at = self.wrapped(at + 1);
        }
        self.slots[at] = slot;
    }

    #[cold]
    fn resize(&mut self, count: usize) {
        let empty = Slot {
            hash: 0,
            place: NO_PLACE,
            inline: T::default(),
        };
        let slots = vec![empty; count];
        for slot in std::mem::replace(&mut self.slots, slots) {
            if slot.place != NO_PLACE {
                self.put(slot);
            }
        }
    }
}
