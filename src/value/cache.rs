//! What a thread remembers of comparisons and sums. No entry keeps a node alive.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use hashbrown::HashMap;

use super::node::{Facing, Node};
use super::reduce::OptionLists;
use super::repr::{CoreKey, Shape, Value};
use super::store::store_size;
use super::term::FIRST_NODE_ID;
use crate::Dyadic;
use crate::hash::mix;

/// A direct-mapped cache, keyed by two terms up to translation.
pub(super) struct Lossy<V> {
    slots: Box<[([u64; 2], V)]>,
    /// Insertions since the cache last changed size.
    churn: usize,
    /// Insertions during the current operation.
    recent: usize,
}

/// The key of an empty slot: that of two numbers, which never reach a cache.
const VACANT: [u64; 2] = [0, 0];
const LEAST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 24;

impl<V: Default> Lossy<V> {
    fn with_slots(count: usize) -> Lossy<V> {
        Lossy {
            slots: (0..count).map(|_| (VACANT, V::default())).collect(),
            churn: 0,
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
            self.churn += 1;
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
        if self.churn > slots / 2 && justified && slots < MOST_SLOTS && 2 * self.size() <= room {
            let old = std::mem::replace(&mut self.slots, Lossy::with_slots(2 * slots).slots);
            for (key, value) in old.into_iter().filter(|(key, _)| *key != VACANT) {
                self.slots[self.place(key)] = (key, value);
            }
            self.churn = 0;
        }
    }

    fn size_for_store(&self) -> usize {
        (store_size() / 4).max(1 << 18)
    }

    #[inline]
    fn rest(&mut self) {
        if self.recent < self.slots.len() / 1024 && self.size() > 16 * self.size_for_store() {
            *self = Lossy::with_slots(LEAST_SLOTS);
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

/// A narrow value that the store may sweep.
#[derive(Default)]
pub(super) enum WeakValue {
    #[default]
    Gone,
    Nus {
        left: i32,
        right: i32,
        ups: i8,
        star: u8,
    },
    Node {
        left: i32,
        right: i32,
        node: Weak<Node>,
        facing: Facing,
    },
}

impl WeakValue {
    #[inline]
    pub(super) fn new(value: &Value) -> WeakValue {
        let Value { left, right, .. } = *value;
        match value.shape {
            Shape::Nus { ups, star } => WeakValue::Nus {
                left,
                right,
                ups,
                star,
            },
            Shape::Node { ref node, facing } => WeakValue::Node {
                left,
                right,
                node: Arc::downgrade(node),
                facing,
            },
            Shape::Wide(_) => WeakValue::Gone,
        }
    }

    #[inline]
    pub(super) fn upgrade(&self) -> Option<Value> {
        match *self {
            WeakValue::Gone => None,
            WeakValue::Nus {
                left,
                right,
                ups,
                star,
            } => Some(Value {
                left,
                right,
                shape: Shape::Nus { ups, star },
            }),
            WeakValue::Node {
                left,
                right,
                ref node,
                facing,
            } => Some(Value {
                left,
                right,
                shape: Shape::Node {
                    node: node.upgrade()?,
                    facing,
                },
            }),
        }
    }
}

pub(super) struct Caches {
    pub(super) order: Lossy<Threshold>,
    pub(super) sums: Lossy<WeakValue>,
    /// Comparisons of wide values, by their cores and the distance between them.
    pub(super) wide_order: HashMap<(CoreKey, CoreKey, Dyadic), bool>,
    /// The current operation's sums that involve wide values, with both left stops at 0.
    pub(super) wide_sums: HashMap<(CoreKey, CoreKey), Value>,
    /// The current operation's sums, which another thread's sweep must not undo.
    pub(super) pinned: Vec<Value>,
    /// Spare buffers, so that a reduction allocates only its node.
    pub(super) spare_lists: Vec<OptionLists>,
    pub(super) ticks: u32,
    ids: Range<u64>,
}

thread_local! {
    /// More than one, because a solver's ruleset may compute with values too.
    #[expect(clippy::vec_box, reason = "each operation moves one in and out")]
    static IDLE: RefCell<Vec<Box<Caches>>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn release_idle() {
    // This fails only while the thread is ending, when the caches are gone anyway.
    let _ = IDLE.try_with(RefCell::take);
}

/// Buffers above this many items are freed when an operation ends.
const KEPT: usize = 1 << 16;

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
            order: Lossy::with_slots(LEAST_SLOTS),
            sums: Lossy::with_slots(LEAST_SLOTS),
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

    /// Lets go of what only the operation that has just ended needed.
    #[inline]
    pub(super) fn rest(&mut self) {
        self.order.rest();
        self.sums.rest();
        self.pinned.clear();
        self.pinned.shrink_to(KEPT);
        self.spare_lists.truncate(256);
        if !self.wide_sums.is_empty() {
            self.wide_sums = HashMap::new();
        }
        if self.wide_order.len() > KEPT {
            self.wide_order = HashMap::new();
        }
    }
}
