//! Plain search: a result for every follower of a position, from those of its options.
//!
//! It shares no table or loop detector with the solvers, since it is what they are held against.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use hashbrown::{HashMap, HashSet};

use crate::stack::deeper;
use crate::{Budget, Error, Game, Player, Result};

/// The bytes that a search may use if its budget sets no limit.
const DEFAULT_MEMORY: usize = 1 << 31;

/// A guess at the stack and the buffers that one level of the search holds.
const BYTES_PER_LEVEL: usize = 1024;

/// The results so far. `None` marks a position whose options are being searched.
pub(crate) struct Followers<K, T> {
    results: HashMap<K, Option<T>>,
    budget: Budget,
    held: usize,
    visits: u64,
}

impl<K: Clone + Eq + Hash + Debug, T: Clone> Followers<K, T> {
    pub(crate) fn new(budget: &Budget) -> Followers<K, T> {
        let budget = budget
            .clone()
            .with_memory(budget.memory().unwrap_or(DEFAULT_MEMORY));
        Followers {
            results: HashMap::new(),
            budget,
            held: 0,
            visits: 0,
        }
    }

    /// The result for `key`, which holds `heap_size` bytes, from `compute` if it is new.
    pub(crate) fn get(
        &mut self,
        key: &K,
        heap_size: usize,
        compute: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.visits.is_multiple_of(256) {
            self.budget.report(
                self.results.len() as u64,
                2 * self.results.allocation_size() + self.held,
            )?;
        }
        self.visits += 1;
        match self.results.get(key) {
            Some(Some(result)) => return Ok(result.clone()),
            Some(None) => return Err(Error::looping(key)),
            None => self.results.insert(key.clone(), None),
        };
        self.held += heap_size + BYTES_PER_LEVEL;
        let result = deeper(|| compute(self))?;
        self.held -= BYTES_PER_LEVEL;
        self.results.insert(key.clone(), Some(result.clone()));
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
