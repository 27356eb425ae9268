//! What a thread remembers of comparisons and sums. No entry keeps a node alive.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use hashbrown::HashMap;

use super::node::{Node, Sign};
use super::option_lists::OptionLists;
use super::repr::{Repr, ShapeKey, Value};
use super::store::store_size;
use super::view::FIRST_NODE_ID;
use crate::Dyadic;
use crate::hash::mix;

/// A direct-mapped cache, keyed by two values up to translation.
pub(super) struct DirectMapped<V> {
    slots: Box<[([u64; 2], V)]>,
    /// Insertions since the cache last changed size.
    since_resize: usize,
    /// Insertions during the current operation.
    recent: usize,
}

/// The key of an empty slot: that of two numbers, which never reach a cache.
const VACANT: [u64; 2] = [0, 0];
const MIN_SLOTS: usize = 1 << 8;
const MAX_SLOTS: usize = 1 << 24;

impl<V: Default> DirectMapped<V> {
    fn with_slots(count: usize) -> DirectMapped<V> {
        DirectMapped {
            slots: (0..count).map(|_| (VACANT, V::default())).collect(),
            since_resize: 0,
            recent: 0,
        }
    }

    #[inline]
    fn place(&self, key: [u64; 2]) -> usize {
        mix(key[0], key[1]) as usize & (self.slots.len() - 1)
    }

    #[inline]
    pub(super) fn get(&self, key: [u64; 2]) -> Option<&V> {
        let (found, value) = &self.slots[self.place(key)];
        (*found == key).then_some(value)
    }

    /// The entry for `key`, which starts as the default and evicts what was in its place.
    #[inline]
    pub(super) fn entry(&mut self, key: [u64; 2]) -> &mut V {
        let slot = &mut self.slots[self.place(key)];
        if slot.0 != key {
            *slot = (key, V::default());
            self.since_resize += 1;
            self.recent += 1;
        }
        &mut slot.1
    }

    fn size(&self) -> usize {
        size_of_val(&*self.slots)
    }

    /// Doubles a busy cache within `room` bytes, as far as the store or the current
    /// operation justifies. So unrelated small jobs never add up to a large cache.
    fn grow_if_busy(&mut self, room: usize) {
        let slots = self.slots.len();
        let justified = self.size() < self.size_for_store() || self.recent > slots / 2;
        if self.since_resize > slots / 2
            && justified
            && slots < MAX_SLOTS
            && 2 * self.size() <= room
        {
            let old = std::mem::replace(&mut self.slots, DirectMapped::with_slots(2 * slots).slots);
            for (key, value) in old.into_iter().filter(|(key, _)| *key != VACANT) {
                self.slots[self.place(key)] = (key, value);
            }
            self.since_resize = 0;
        }
    }

    fn size_for_store(&self) -> usize {
        (store_size() / 4).max(1 << 18)
    }

    /// Shrinks a cache that is far larger than the last operation needed.
    #[inline]
    fn shrink_if_idle(&mut self) {
        if self.recent < self.slots.len() / 1024 && self.size() > 16 * self.size_for_store() {
            *self = DirectMapped::with_slots(MIN_SLOTS);
        }
        self.recent = 0;
    }
}

/// What is known of `G <= H + d`, which holds for all `d` past some threshold.
pub(super) struct Threshold {
    pub(super) fails_to: i32,
    pub(super) holds_from: i32,
}

impl Default for Threshold {
    fn default() -> Threshold {
        Threshold {
            fails_to: i32::MIN,
            holds_from: i32::MAX,
        }
    }
}

/// A narrow value that does not keep its node alive: its cuts, and its shape.
#[derive(Default)]
pub(super) struct WeakValue([i32; 2], WeakRepr);

#[derive(Default)]
enum WeakRepr {
    #[default]
    Absent,
    UpStar(i8, u8),
    Node(Weak<Node>, Sign),
}

impl WeakValue {
    #[inline]
    pub(super) fn new(value: &Value) -> WeakValue {
        let repr = match value.repr {
            Repr::UpStar { ups, star } => WeakRepr::UpStar(ups, star),
            Repr::Node { ref node, sign } => WeakRepr::Node(Arc::downgrade(node), sign),
            Repr::Wide(_) => WeakRepr::Absent,
        };
        WeakValue([value.left, value.right], repr)
    }

    #[inline]
    pub(super) fn upgrade(&self) -> Option<Value> {
        let repr = match self.1 {
            WeakRepr::Absent => return None,
            WeakRepr::UpStar(ups, star) => Repr::UpStar { ups, star },
            WeakRepr::Node(ref node, sign) => Repr::Node {
                node: node.upgrade()?,
                sign,
            },
        };
        let [left, right] = self.0;
        Some(Value { left, right, repr })
    }
}

pub(super) struct Caches {
    pub(super) order: DirectMapped<Threshold>,
    pub(super) sums: DirectMapped<WeakValue>,
    /// Comparisons of wide values, by their shapes and the distance between them.
    pub(super) wide_order: HashMap<(ShapeKey, ShapeKey, Dyadic), bool>,
    /// The current operation's sums that involve wide values, with both left stops at 0.
    pub(super) wide_sums: HashMap<(ShapeKey, ShapeKey), Value>,
    /// The current operation's sums, which another thread's sweep must not undo.
    pub(super) pinned: Vec<Value>,
    /// Spare buffers, so that a reduction allocates only its node.
    pub(super) spare_lists: Vec<OptionLists>,
    pub(super) ticks: u32,
    ids: Range<u64>,
}

thread_local! {
    /// The caches not in use. There can be several, since a ruleset may compute with values while
/// its solver holds one.
    #[expect(clippy::vec_box, reason = "each operation moves one in and out")]
    static IDLE: RefCell<Vec<Box<Caches>>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn release_idle() {
    // This fails only while the thread is ending, when the caches are gone anyway.
    let _ = IDLE.try_with(RefCell::take);
}

/// Buffers above this many items are freed when an operation ends.
const MAX_KEPT_ITEMS: usize = 1 << 16;

impl Caches {
    #[inline]
    pub(super) fn borrow() -> Box<Caches> {
        IDLE.try_with(|idle| idle.borrow_mut().pop())
            .ok()
            .flatten()
            .unwrap_or_else(Caches::new)
    }

    #[inline]
    pub(super) fn give_back(self: Box<Caches>) {
        let _ = IDLE.try_with(|idle| idle.borrow_mut().push(self));
    }

    #[cold]
    fn new() -> Box<Caches> {
        Box::new(Caches {
            order: DirectMapped::with_slots(MIN_SLOTS),
            sums: DirectMapped::with_slots(MIN_SLOTS),
            wide_order: HashMap::new(),
            wide_sums: HashMap::new(),
            pinned: Vec::new(),
            spare_lists: Vec::new(),
            ticks: 0,
            ids: 0..0,
        })
    }

    pub(super) fn fresh_id(&mut self) -> u64 {
        const BLOCK: u64 = 1 << 10;
        static NEXT: AtomicU64 = AtomicU64::new(FIRST_NODE_ID);
        self.ids.next().unwrap_or_else(|| {
            let first = NEXT.fetch_add(BLOCK, Ordering::Relaxed);
            self.ids = first + 1..first + BLOCK;
            first
        })
    }

    pub(super) fn size(&self) -> usize {
        self.order.size()
            + self.sums.size()
            + self.wide_order.allocation_size()
            + self.wide_sums.allocation_size()
            + self.pinned.capacity() * size_of::<Value>()
    }

    pub(super) fn grow_if_busy(&mut self, room: usize) {
        self.order.grow_if_busy(room / 2);
        self.sums.grow_if_busy(room / 2);
    }

    /// Frees what was kept only for the operation that has just ended.
    #[inline]
    pub(super) fn end_operation(&mut self) {
        self.order.shrink_if_idle();
        self.sums.shrink_if_idle();
        self.pinned.clear();
        self.pinned.shrink_to(MAX_KEPT_ITEMS);
        self.spare_lists.truncate(256);
        if !self.wide_sums.is_empty() {
            self.wide_sums = HashMap::new();
        }
        if self.wide_order.len() > MAX_KEPT_ITEMS {
            self.wide_order = HashMap::new();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_keeps_entries_and_needs_room() {
        let mut cache = DirectMapped::<u64>::with_slots(MIN_SLOTS);
        (1..=1000).for_each(|key| *cache.entry([key, 1]) = key);
        let held = |cache: &DirectMapped<u64>| {
            (1..=1000)
                .map(|key| cache.get([key, 1]).copied())
                .collect::<Vec<_>>()
        };
        let before = held(&cache);
        assert_eq!(before.last(), Some(&Some(1000)));
        assert!(
            before
                .iter()
                .zip(1..)
                .all(|(found, key)| found.is_none_or(|found| found == key))
        );
        for (room, slots) in [(cache.size(), MIN_SLOTS), (usize::MAX, 2 * MIN_SLOTS)] {
            cache.grow_if_busy(room);
            assert_eq!((cache.slots.len(), &held(&cache)), (slots, &before));
        }
    }
}
