//! The solvers that expressions share.

use crate::solve::{OutcomeSolver, ScoreSolver, ValueSolver};
use crate::{Budget, collect, store_size};

/// The most values of positions that are kept from one expression to the next.
const MAX_KEPT: usize = 1 << 20;

/// Only the solver that was used last holds tables, so one memory limit covers them all.
#[derive(Default)]
pub(super) struct Solvers {
    values: ValueSolver,
    outcomes: Option<OutcomeSolver>,
    scores: Option<ScoreSolver>,
}

impl Solvers {
    #[cfg(feature = "rayon")]
    pub(super) fn set_threads(&mut self, threads: usize) {
        self.values.set_threads(threads);
    }

    pub(super) fn values(&mut self, budget: &Budget) -> &mut ValueSolver {
        (self.outcomes, self.scores) = (None, None);
        self.values.set_budget(budget.clone());
        &mut self.values
    }

    pub(super) fn outcomes(&mut self, budget: &Budget) -> &mut OutcomeSolver {
        self.scores = None;
        self.forget_values_if_large(budget);
        let solver = self.outcomes.get_or_insert_default();
        solver.set_budget(budget.clone());
        solver
    }

    pub(super) fn scores(&mut self, budget: &Budget) -> &mut ScoreSolver {
        self.outcomes = None;
        self.forget_values_if_large(budget);
        let solver = self.scores.get_or_insert_default();
        solver.set_budget(budget.clone());
        solver
    }

    /// Frees what one expression left, so that it does not count against the next.
    pub(super) fn free_tables(&mut self, budget: &Budget) {
        (self.outcomes, self.scores) = (None, None);
        self.forget_values_if_large(budget);
        if budget
            .memory()
            .is_some_and(|limit| store_size() > limit / 8)
        {
            collect();
        }
    }

    fn forget_values_if_large(&mut self, budget: &Budget) {
        let most = if budget.memory().is_some() {
            0
        } else {
            MAX_KEPT
        };
        if self.values.len() > most {
            self.values.clear();
        }
    }
}
