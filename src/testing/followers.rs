//! Plain search: a result for every follower of a position, from those of its options.
//!
//! It shares no table or loop detector with the solvers, since it is what they are held against.

use std::any::Any;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::marker::PhantomData;

use hashbrown::{HashSet, HashTable};

use crate::hash::fixed_hash;
use crate::stack::deeper;
use crate::{Budget, Error, Game, Player, Result};

/// The bytes that a search may use if its budget sets no limit.
const DEFAULT_MEMORY: usize = 1 << 31;

/// A guess at the stack and the buffers that one level of the search holds.
const BYTES_PER_LEVEL: usize = 1024;

/// The results so far, for keys of type `K`.
pub(crate) struct Followers<K, T> {
    keys: Keys,
    /// By the number of the key. `None` marks a position whose options are being searched.
    results: Vec<Option<T>>,
    key_type: PhantomData<K>,
}

/// Numbers keys in the order in which they come. It is not generic, so that it is compiled once.
struct Keys {
    numbers: HashTable<(u64, Box<dyn Any>, usize)>,
    budget: Budget,
    held: usize,
    visits: u64,
}

impl Keys {
    /// The number of the key that has this hash and passes `is_it`. If it is new, `copy` is stored.
    fn number(
        &mut self,
        hash: u64,
        is_it: &dyn Fn(&dyn Any) -> bool,
        copy: &dyn Fn() -> Box<dyn Any>,
    ) -> Result<usize> {
        let len = self.numbers.len();
        if self.visits.is_multiple_of(256) {
            self.budget
                .report(len as u64, 2 * self.numbers.allocation_size() + self.held)?;
        }
        self.visits += 1;
        let entry = self
            .numbers
            .entry(hash, |entry| is_it(entry.1.as_ref()), |entry| entry.0);
        Ok(entry.or_insert_with(|| (hash, copy(), len)).get().2)
    }
}

impl<K: Clone + Eq + Hash + Debug + 'static, T: Clone> Followers<K, T> {
    pub(crate) fn new(budget: &Budget) -> Followers<K, T> {
        let memory = budget.memory().unwrap_or(DEFAULT_MEMORY);
        let keys = Keys {
            numbers: HashTable::new(),
            budget: budget.clone().with_memory(memory),
            held: 0,
            visits: 0,
        };
        Followers {
            keys,
            results: Vec::new(),
            key_type: PhantomData,
        }
    }

    /// The result for `key`, which holds `heap_size` bytes, from `compute` if it is new.
    pub(crate) fn get(
        &mut self,
        key: &K,
        heap_size: usize,
        compute: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let is_it = |known: &dyn Any| known.downcast_ref() == Some(key);
        let number = self
            .keys
            .number(fixed_hash(key), &is_it, &|| Box::new(key.clone()))?;
        if let Some(known) = self.results.get(number) {
            return known.clone().ok_or_else(|| Error::looping(key));
        }
        self.results.push(None);
        self.keys.held += size_of::<(K, T)>() + heap_size + BYTES_PER_LEVEL;
        let result = deeper(|| compute(self))?;
        self.keys.held -= BYTES_PER_LEVEL;
        self.results[number] = Some(result.clone());
        Ok(result)
    }
}

/// Fails with a report of the fault unless `sound`.
pub(super) fn ensure<D: Display>(
    sound: bool,
    position: &impl Debug,
    fault: impl FnOnce() -> D,
) -> Result<()> {
    if sound {
        Ok(())
    } else {
        Err(Error::invalid(format!("in {position:?}, {}", fault())))
    }
}

/// Checks that the moves are distinct, pass `check_move`, and read back from their text.
pub(super) fn check_moves<G: Game>(position: &G, player: Player) -> Result<()> {
    let mut seen = HashSet::new();
    for mv in position.moves(player) {
        ensure(seen.insert(mv.clone()), position, || {
            format!("`moves` gives {player}'s move {mv:?} twice")
        })?;
        ensure(position.check_move(player, &mv).is_ok(), position, || {
            format!("`check_move` refuses {player}'s legal move {mv:?}")
        })?;
        let text = position.move_text(player, &mv);
        let read = position.parse_move(player, &text);
        ensure(read.as_ref() == Ok(&mv), position, || {
            format!("{player}'s move {mv:?} has the text `{text}`, which reads back as {read:?}")
        })?;
    }
    Ok(())
}
