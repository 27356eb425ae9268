//! What is known of parts of any types.

use super::columns::{Columns, Found};
use super::concurrent::Concurrent;
use super::index::NO_PLACE;
use super::part_stack::Part;
use super::table::cost_of;
use super::{Fact, PartStack, PositionRef};
use crate::Result;

/// One thread's handle on a map from positions of any types, with exact keys.
pub(crate) struct PartTable<V: Fact> {
    /// Empty once the table is `shared`.
    own: Columns<V>,
    shared: Option<Box<Concurrent<V>>>,
    /// The bytes past which the table forgets its cheaper half.
    pub(crate) room: usize,
}

impl<V: Fact> Default for PartTable<V> {
    fn default() -> Self {
        PartTable {
            own: Columns::default(),
            shared: None,
            room: usize::MAX,
        }
    }
}

impl<V: Fact> PartTable<V> {
    /// A handle for another thread.
    pub(crate) fn share(&mut self) -> PartTable<V> {
        let shared = self.shared.get_or_insert_with(|| {
            let mut shared = Box::new(Concurrent::new());
            for (position, fact, cost) in std::mem::take(&mut self.own).entries() {
                shared.add(position, fact.clone(), cost);
            }
            shared
        });
        PartTable {
            own: Columns::default(),
            shared: Some(Box::new(shared.share())),
            room: self.room,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.shared
            .as_ref()
            .map_or(self.own.len, |shared| shared.len())
    }

    /// The bytes in use.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.shared
            .as_ref()
            .map_or(self.own.size, |shared| shared.size())
    }

    /// The further bytes that an eviction takes for a while: a shared table copies what it keeps.
    pub(crate) fn eviction_size(&self) -> usize {
        self.shared.as_ref().map_or(0, |shared| shared.size() / 2)
    }

    /// Takes in what the other threads have added.
    pub(crate) fn refresh(&mut self) {
        self.shared.iter_mut().for_each(|shared| shared.refresh());
    }

    /// Forgets every entry, for all threads.
    pub(crate) fn clear(&mut self) {
        self.own = Columns::default();
        self.shared.iter_mut().for_each(|shared| shared.clear());
    }

    #[inline]
    pub(crate) fn get(&self, position: PositionRef<'_>) -> Option<V> {
        self.read(position, V::clone)
    }

    /// What `read` makes of the fact for a position.
    #[inline]
    pub(crate) fn read<R>(
        &self,
        position: PositionRef<'_>,
        read: impl FnOnce(&V) -> R,
    ) -> Option<R> {
        match &self.shared {
            None => self.own.get(position).map(read),
            Some(shared) => shared.get(position).map(|cell| V::read(cell, read)),
        }
    }

    /// Whether a position has a fact that passes `test`. It may miss one whose hash another entry
    /// shares, but it compares positions only if it must.
    #[inline]
    pub(crate) fn has(&self, position: PositionRef<'_>, test: impl Fn(&V) -> bool) -> bool {
        match &self.shared {
            None => self.own.has(position, test),
            Some(shared) => shared.has(position, test),
        }
    }

    /// Sets the fact for a position, which took `work` to find.
    pub(crate) fn insert(&mut self, position: PositionRef<'_>, fact: V, work: u64) {
        self.update(position, work, &mut |_| fact.clone());
    }

    /// Sets the fact for a position from the one that it had.
    pub(crate) fn update(
        &mut self,
        position: PositionRef<'_>,
        work: u64,
        make: &mut dyn FnMut(Option<&V>) -> V,
    ) {
        if let Some(shared) = &mut self.shared {
            return shared.update(position, cost_of(work), make, self.room);
        }
        self.own.put(position, cost_of(work), make);
        while self.own.size > self.room || self.own.len == NO_PLACE as usize {
            self.own.evict();
        }
    }

    /// Visits the entries, until `visit` fails.
    pub(crate) fn try_for_each(
        &self,
        visit: &mut dyn FnMut(PositionRef<'_>, &V) -> Result<()>,
    ) -> Result<()> {
        for (position, cell, _) in self.shared.iter().flat_map(|shared| shared.entries()) {
            V::read(cell, |fact| visit(position, fact))?;
        }
        self.own
            .entries()
            .try_for_each(|(position, fact, _)| visit(position, fact))
    }

    /// Starts to load the entries for the parts of `stack` from `base` up.
    #[inline]
    pub(crate) fn prefetch(&self, stack: &PartStack, base: usize) {
        for run in stack.runs(base) {
            match &self.shared {
                None => self.own.prefetch(&run),
                Some(shared) => shared.prefetch(&run),
            }
        }
    }

    /// Calls `visit` with each part of `stack` from `base` up, its index, and its fact if the table
    /// has one. It may miss a part whose hash another entry shares.
    #[inline]
    pub(crate) fn look_up_all(
        &self,
        stack: &PartStack,
        base: usize,
        found: &mut Found<V>,
        mut visit: impl FnMut(&Part, usize, Option<&V>) -> Result<()>,
    ) -> Result<()> {
        let mut index = base;
        let mut visit = |part: &Part, fact: Option<&V>| {
            index += 1;
            visit(part, index - 1, fact)
        };
        for run in stack.runs(base) {
            match &self.shared {
                None => self.own.look_up_all(&run, found, &mut visit)?,
                Some(shared) => shared.look_up_all(&run, &mut found.places, &mut visit)?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Value;
    use crate::search::position::tagged;

    #[test]
    fn versions_of_a_position_stay_apart_through_eviction() {
        check_eviction(PartTable::default());
        check_eviction(PartTable::default().share());
    }

    #[test]
    fn handles_that_take_turns_keep_every_entry() {
        let mut first = PartTable::<Value>::default();
        let mut handles = [first.share(), first.share(), first.share()];
        let games: Vec<Value> = (0..20_000).map(Value::from).collect();
        for (index, game) in games.iter().enumerate() {
            handles[index % 3].insert(PositionRef::new(game), -game, 1);
        }
        drop(handles);
        first.refresh();
        assert_eq!(first.len(), games.len());
        assert!(
            games
                .iter()
                .all(|game| first.get(PositionRef::new(game)) == Some(-game))
        );
    }

    fn check_eviction(mut table: PartTable<Value>) {
        table.room = 50_000;
        let games: Vec<Value> = (0..5000).map(Value::from).collect();
        let version = |game, is_version| {
            let mut position = PositionRef::new::<Value>(game);
            position.hash = tagged(position.hash, is_version);
            position
        };
        let fact = |index: usize, is_version| Value::from(index as i64).negated_if(is_version);
        for (index, game) in games.iter().enumerate() {
            for is_version in [false, true] {
                let work = if index % 50 == 0 { 1000 } else { 1 };
                table.insert(version(game, is_version), fact(index, is_version), work);
                assert!(table.size() <= table.room);
            }
        }
        let mut count = 0;
        let counted = table.try_for_each(&mut |_, _| {
            count += 1;
            Ok(())
        });
        assert_eq!((counted, count), (Ok(()), table.len()));
        for (index, game) in games.iter().enumerate().step_by(50) {
            for is_version in [false, true] {
                assert_eq!(
                    table.get(version(game, is_version)),
                    Some(fact(index, is_version))
                );
            }
        }
    }
}
