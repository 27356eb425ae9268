//! What the tables of parts hold.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Value;

/// What a [`PartTable`](super::PartTable) holds for a position.
///
/// A small fact is `Inline`, beside its hash, which saves a wait for memory. A large one is
/// `Listed`, which keeps the index small and recent entries together. The other type is `()`.
pub(crate) trait Fact: Clone {
    type Inline: Copy + Default;
    type Listed;

    /// The fact in a table that threads share. If two change it at once, one change may be lost.
    type Cell: Send + Sync;

    fn split(self) -> (Self::Inline, Self::Listed);

    fn join<'a>(inline: &'a Self::Inline, listed: &'a Self::Listed) -> &'a Self;

    fn into_cell(self) -> Self::Cell;

    fn read<R>(cell: &Self::Cell, read: impl FnOnce(&Self) -> R) -> R;

    fn store(self, cell: &Self::Cell);

    fn heap_size(&self) -> usize {
        0
    }

    /// Starts to bring a listed fact into the processor's cache.
    #[inline]
    fn prefetch(_: &Self::Listed) {}
}

/// A fact that fits a word.
pub(crate) trait WordFact: Copy + Default {
    fn to_word(self) -> u64;

    fn from_word(word: u64) -> Self;
}

impl<W: WordFact> Fact for W {
    type Inline = W;
    type Listed = ();
    type Cell = AtomicU64;

    fn split(self) -> (W, ()) {
        (self, ())
    }

    fn join<'a>(fact: &'a W, (): &'a ()) -> &'a W {
        fact
    }

    fn into_cell(self) -> AtomicU64 {
        AtomicU64::new(self.to_word())
    }

    #[inline]
    fn read<R>(cell: &AtomicU64, read: impl FnOnce(&W) -> R) -> R {
        read(&W::from_word(cell.load(Relaxed)))
    }

    fn store(self, cell: &AtomicU64) {
        cell.store(self.to_word(), Relaxed);
    }
}

impl Fact for Value {
    type Inline = ();
    type Listed = Value;
    type Cell = Value;

    fn split(self) -> ((), Value) {
        ((), self)
    }

    fn join<'a>((): &'a (), value: &'a Value) -> &'a Value {
        value
    }

    fn into_cell(self) -> Value {
        self
    }

    #[inline]
    fn read<R>(value: &Value, read: impl FnOnce(&Value) -> R) -> R {
        read(value)
    }

    /// A position has only one value.
    fn store(self, _: &Value) {}

    fn heap_size(&self) -> usize {
        Value::heap_size(self)
    }

    #[inline]
    fn prefetch(value: &Value) {
        value.prefetch();
    }
}

/// Makes a type a listed [`Fact`] that threads read and change under a lock of its own. Any further
/// items go into the implementation.
macro_rules! locked_fact {
    ($fact:ty $(, $item:item)*) => {
        const _: () = {
            use std::sync::{Mutex, PoisonError};

            impl $crate::search::Fact for $fact {
                type Inline = ();
                type Listed = Self;
                type Cell = Mutex<Self>;

                fn split(self) -> ((), Self) {
                    ((), self)
                }

                fn join<'a>((): &'a (), fact: &'a Self) -> &'a Self {
                    fact
                }

                fn into_cell(self) -> Mutex<Self> {
                    Mutex::new(self)
                }

                fn read<R>(cell: &Mutex<Self>, read: impl FnOnce(&Self) -> R) -> R {
                    read(&cell.lock().unwrap_or_else(PoisonError::into_inner))
                }

                fn store(self, cell: &Mutex<Self>) {
                    *cell.lock().unwrap_or_else(PoisonError::into_inner) = self;
                }

                $($item)*
            }
        };
    };
}

pub(crate) use locked_fact;
