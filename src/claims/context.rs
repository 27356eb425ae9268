//! The tools that the check of one claim works with.

use std::fmt::Display;

use hashbrown::HashSet;

use super::Report;
use crate::solve::{OutcomeSolver, ScoreSolver, StrategyChecker, ValueSolver};
use crate::testing::Plain;
use crate::{Budget, Game, NormalPlay, Player, Result, Value};

pub(super) struct ClaimContext {
    pub(super) budget: Budget,
    pub(super) values: ValueSolver,
    pub(super) outcomes: OutcomeSolver,
    pub(super) scores: ScoreSolver,
    pub(super) cases: u64,
    pub(super) counterexamples: Vec<String>,
}

impl ClaimContext {
    pub(super) fn new(budget: &Budget) -> ClaimContext {
        ClaimContext {
            budget: budget.clone(),
            values: ValueSolver::with_budget(budget.clone()),
            outcomes: OutcomeSolver::with_budget(budget.clone()),
            scores: ScoreSolver::with_budget(budget.clone()),
            cases: 0,
            counterexamples: Vec::new(),
        }
    }

    /// Records one case, which is a counterexample unless the claim `holds` in it.
    pub(super) fn case(&mut self, holds: bool, describe: impl FnOnce() -> String) -> Result<()> {
        self.cases += 1;
        if !holds && self.counterexamples.len() < Report::MAX_COUNTEREXAMPLES {
            self.counterexamples.push(describe());
        }
        self.budget.check()
    }

    /// Records one case, and the counterexample in it if there is one.
    pub(super) fn record(&mut self, counterexample: Option<String>) -> Result<()> {
        self.case(counterexample.is_none(), || {
            counterexample.unwrap_or_default()
        })
    }

    /// Records a case in which the claim says what `subject` is.
    pub(super) fn expect<T: PartialEq + Display>(
        &mut self,
        subject: impl Display,
        found: T,
        claimed: T,
    ) -> Result<()> {
        self.case(found == claimed, || format!("{subject} = {found}"))
    }

    /// The value, with none of the ruleset's speed-ups.
    pub(super) fn plain_value<G: NormalPlay>(&mut self, position: &G) -> Result<Value> {
        self.values.value(&Plain(position.clone()))
    }

    /// A checker of strategies for Left.
    pub(super) fn checker(&self, first: Player) -> StrategyChecker {
        StrategyChecker::new(Player::Left)
            .started_by(first)
            .with_budget(self.budget.clone())
    }

    /// Every position that moves of either player, in any order, can reach. Each comes after
    /// one that it is an option of.
    pub(super) fn followers<G: Game>(&self, start: G) -> Result<Vec<G>> {
        let (mut seen, mut found, mut next) = (HashSet::new(), vec![start], 0);
        while let Some(position) = found.get(next).cloned() {
            self.budget.report(
                next as u64,
                4 * found.len() * (size_of::<G>() + position.heap_size()),
            )?;
            for player in Player::BOTH {
                let options = position.moves(player).map(|mv| position.play(player, &mv));
                found.extend(options.filter(|option| seen.insert(option.clone())));
            }
            next += 1;
        }
        Ok(found)
    }
}
