//! Canonical values of positions.

#[cfg(feature = "eval")]
mod autosave;
mod lazy;
mod search;

#[cfg(feature = "eval")]
pub(crate) use autosave::Autosave;
pub(crate) use search::{ValueSearch, ValueTables};

use super::grundy::Knowledge;
use crate::search::{Meter, PartStack, PositionRef, SplitMode, Workers};
use crate::{Budget, NormalPlay, Player, Result, Value};

/// Computes canonical values, for positions of any rulesets, and remembers them.
///
/// ```
/// use partizan::games::Domineering;
/// use partizan::solve::ValueSolver;
/// use partizan::{Budget, ErrorKind};
/// use std::time::Duration;
///
/// let mut solver = ValueSolver::with_budget(Budget::unlimited().with_timeout(Duration::from_millis(10)));
/// let error = solver.value(&Domineering::rectangle(8, 8)?).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Timeout);
///
/// // What it learnt stays.
/// solver.set_budget(Budget::unlimited());
/// assert_eq!(solver.value(&Domineering::rectangle(3, 4)?)?.to_string(), "-3/2");
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Default)]
pub struct ValueSolver {
    tables: ValueTables,
    workers: Workers,
    budget: Budget,
    #[cfg(feature = "eval")]
    pub(crate) autosave: Option<std::sync::Arc<dyn Autosave>>,
}

/// What a solver knows of a part.
pub(crate) enum Known<V> {
    Value(V),
    /// The bits of a [`Knowledge`].
    Nimber(u64),
    /// Whether `player` likes the part at least as much as `bound`.
    Comparison {
        player: Player,
        bound: V,
        holds: bool,
    },
}

impl ValueSolver {
    /// The most moves deep that a solver follows one line of play.
    pub const MAX_DEPTH: usize = 1 << 22;

    /// A solver with no limits.
    pub fn new() -> ValueSolver {
        ValueSolver::default()
    }

    /// A solver that keeps to `budget`.
    pub fn with_budget(budget: Budget) -> ValueSolver {
        ValueSolver {
            budget,
            ..ValueSolver::default()
        }
    }

    /// The budget that the solver keeps to.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Replaces the budget, as when the last one has ended.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// Has up to `threads` threads work on each value: the caller's, and others from rayon's
    /// current pool, as far as that has any. They share one table, and results are the same for any number.
    #[cfg(feature = "rayon")]
    pub fn set_threads(&mut self, threads: usize) {
        self.workers = Workers::new(threads);
    }

    /// The canonical value of a position.
    ///
    /// # Errors
    /// If the budget ends, if play can loop, or if it can last beyond [`ValueSolver::MAX_DEPTH`].
    pub fn value<G: NormalPlay>(&mut self, game: &G) -> Result<Value> {
        self.sum_of(&|stack| stack.split(game, SplitMode::Components))
    }

    /// The number of components whose values the solver remembers.
    pub fn len(&self) -> usize {
        self.tables.len()
    }

    /// Whether the solver remembers nothing.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        self.tables = ValueTables::default();
    }

    pub(crate) fn known_value(&self, part: PositionRef<'_>) -> Option<Value> {
        self.tables.known_value(part)
    }

    /// The solver at work on one thread, for a caller with many positions.
    pub(crate) fn search(&mut self) -> ValueSearch<'_> {
        let meter = Meter::new(&self.budget, 0);
        ValueSearch::new(&mut self.tables, meter)
    }

    /// The value of the parts that `split` pushes.
    pub(crate) fn sum_of(&mut self, split: &(dyn Fn(&mut PartStack) + Sync)) -> Result<Value> {
        #[cfg(feature = "eval")]
        if let Some(autosave) = self.autosave.clone() {
            return self.search_and_save(split, &autosave);
        }
        self.search_on_all_threads(split, None)
    }

    /// `budget` stands in for the solver's own.
    fn search_on_all_threads(
        &mut self,
        split: &(dyn Fn(&mut PartStack) + Sync),
        budget: Option<&Budget>,
    ) -> Result<Value> {
        let budget = budget.unwrap_or(&self.budget);
        let mut alone = ValueSearch::new(&mut self.tables, Meter::new(budget, 0)).lazy();
        if let Some(value) = alone.sum_within(split, self.workers.quota_alone())? {
            return Ok(value);
        }
        let positions = &mut alone.meter.positions();
        drop(alone);
        let tables = (&mut self.tables, ValueTables::share as _);
        let value = self
            .workers
            .race(tables, (budget, positions), &|tables, meter| {
                ValueSearch::new(tables, meter).lazy().sum_of(split)
            });
        self.tables.refresh();
        value
    }
}

/// The entries, for saving and loading.
impl ValueSolver {
    pub(crate) fn size(&self) -> usize {
        self.tables.size()
    }

    /// Visits the entries, until `visit` fails.
    pub(crate) fn try_for_each(
        &self,
        visit: &mut dyn FnMut(PositionRef<'_>, Known<&Value>) -> Result<()>,
    ) -> Result<()> {
        let ValueTables {
            values,
            nimbers,
            comparisons,
            ..
        } = &self.tables;
        values.try_for_each(&mut |part, value| visit(part, Known::Value(value)))?;
        (nimbers.parts).try_for_each(&mut |part, known| visit(part, Known::Nimber(known.0)))?;
        comparisons.try_for_each(&mut |part, known| known.iter().try_for_each(|it| visit(part, it)))
    }

    pub(crate) fn has_comparisons(&self) -> bool {
        self.tables.comparisons.len() > 0
    }

    pub(crate) fn remember(&mut self, part: PositionRef<'_>, known: Known<Value>) {
        match known {
            Known::Value(value) => self.tables.values.insert(part, value, 0),
            Known::Nimber(bits) => self.tables.nimbers.parts.insert(part, Knowledge(bits), 0),
            Known::Comparison {
                player,
                bound,
                holds,
            } => {
                self.tables.comparisons.add(part, player, &bound, holds, 0);
            }
        }
    }

    /// Takes the table of `other` in place of its own.
    #[cfg(feature = "eval")]
    pub(crate) fn take_table(&mut self, other: ValueSolver) {
        self.tables = other.tables;
    }
}

impl std::fmt::Debug for ValueSolver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ValueSolver")
            .field("len", &self.len())
            .field("budget", &self.budget)
            .finish()
    }
}
