//! A table that belongs to one thread, and takes no lock, until it is shared.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::filter::Filter;
use super::table::{SHARDS, shard_of};

/// A table that can be cut up by the hashes of its keys.
pub(crate) trait Shard: Default {
    /// The bytes in use.
    fn size(&self) -> usize;

    /// Moves each entry to the table that [`shard_for`] picks.
    fn scatter(self, shards: &mut [Locked<Self>]);
}

/// The tables themselves use other bits of a hash.
#[inline]
pub(super) fn shard_for<T>(shards: &mut [Locked<T>], hash: u64) -> &mut T {
    (shards[shard_of(hash)].0.get_mut()).unwrap_or_else(PoisonError::into_inner)
}

/// Aligned so that two locks never share a cache line.
#[repr(align(64))]
pub(crate) struct Locked<T>(Mutex<T>);

impl<T> Locked<T> {
    #[inline]
    fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Shards<T> {
    tables: Vec<Locked<T>>,
    /// One for each table, which may leave it unused.
    filters: Vec<Filter>,
    size: AtomicUsize,
}

/// One thread's handle on a table.
pub(crate) struct Shared<T> {
    /// Empty once there are `shards`.
    own: T,
    shards: Option<Arc<Shards<T>>>,
    /// The change in size that this thread has yet to add to the total, since all threads read that.
    growth: isize,
    /// The bytes past which the table evicts.
    pub(crate) room: usize,
}

impl<T: Default> Default for Shared<T> {
    fn default() -> Shared<T> {
        Shared {
            own: T::default(),
            shards: None,
            growth: 0,
            room: usize::MAX,
        }
    }
}

impl<T: Shard> Shared<T> {
    /// A handle for another thread.
    pub(crate) fn share(&mut self) -> Shared<T> {
        if self.shards.is_none() {
            // Plain loops, since this is compiled for each type of key.
            let (mut tables, mut size) = (Vec::with_capacity(SHARDS), 0);
            for _ in 0..SHARDS {
                tables.push(Locked(Mutex::default()));
            }
            std::mem::take(&mut self.own).scatter(&mut tables);
            for table in &tables {
                size += table.lock().size();
            }
            let size = AtomicUsize::new(size);
            self.shards = Some(Arc::new(Shards {
                tables,
                filters: Filter::many(SHARDS),
                size,
            }));
        }
        Shared {
            own: T::default(),
            shards: self.shards.clone(),
            growth: 0,
            room: self.room,
        }
    }

    /// The bytes in use.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        match &self.shards {
            None => self.own.size(),
            Some(shards) => (shards.size.load(Relaxed) as isize + self.growth).max(0) as usize,
        }
    }

    #[inline]
    pub(super) fn is_shared(&self) -> bool {
        self.shards.is_some()
    }

    /// The table, which is empty once it is shared.
    #[inline]
    pub(super) fn unshared(&self) -> &T {
        &self.own
    }

    /// The filter of the table that holds the keys with this hash, once that is shared.
    #[inline]
    pub(super) fn filter(&self, hash: u64) -> Option<&Filter> {
        Some(&self.shards.as_ref()?.filters[shard_of(hash)])
    }

    /// Looks at the table that holds the keys with this hash.
    #[inline]
    pub(crate) fn read<R>(&self, hash: u64, read: impl FnOnce(&T) -> R) -> R {
        let locked = (self.shards.as_ref()).map(|shards| shards.tables[shard_of(hash)].lock());
        read(locked.as_deref().unwrap_or(&self.own))
    }

    /// Changes that table, which is given with its share of the room, and its filter if it is shared.
    #[inline]
    pub(crate) fn write<R>(
        &mut self,
        hash: u64,
        write: impl FnOnce(&mut T, usize, Option<&Filter>) -> R,
    ) -> R {
        let mut locked = (self.shards.as_ref()).map(|shards| shards.tables[shard_of(hash)].lock());
        let room = self.room / if locked.is_some() { SHARDS } else { 1 };
        let table = locked.as_deref_mut().unwrap_or(&mut self.own);
        let before = table.size();
        let filter = self
            .shards
            .as_ref()
            .map(|shards| &shards.filters[shard_of(hash)]);
        let result = write(table, room, filter);
        let growth = table.size() as isize - before as isize;
        if let Some(shards) = &self.shards {
            self.growth += growth;
            if self.growth.abs() >= 1 << 14 {
                shards
                    .size
                    .fetch_add(std::mem::take(&mut self.growth) as usize, Relaxed);
            }
        }
        result
    }

    /// Changes every table, as [`Shared::write`] does one.
    pub(crate) fn write_all(&mut self, write: &dyn Fn(&mut T, usize)) {
        let count = if self.is_shared() { SHARDS } else { 1 };
        (0..count as u64)
            .for_each(|index| self.write(index << 32, |table, room, _| write(table, room)));
    }

    /// Forgets every entry, for all threads.
    pub(crate) fn clear(&mut self) {
        self.write_all(&|table, _| *table = T::default());
    }
}

impl<T> Drop for Shared<T> {
    fn drop(&mut self) {
        if let Some(shards) = &self.shards {
            shards.size.fetch_add(self.growth as usize, Relaxed);
        }
    }
}
