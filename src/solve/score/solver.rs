use std::any::{Any, TypeId};
use std::fmt;

use hashbrown::HashSet;

use super::proof::OpenTable;
use super::search::{Bounds, ScoreMap, Search, Turn, faulty_hook, narrow};
use crate::game::{Equivalent, HandOver};
use crate::search::{ByType, Meter, Table, Workers, too_long};
use crate::{Budget, Error, Player, Result, Scored};

/// Finds the score and the best moves of any [`Scored`] game, by alpha-beta search.
///
/// The solver remembers what it has proved, for all rulesets, even when a budget ends.
/// When its tables fill the budget's memory, it forgets what is cheapest to prove again.
///
/// # Errors
/// Each question fails if the budget ends, if the search meets play that
/// [loops](crate::ErrorKind::Loop), or past [`MAX_DEPTH`](ScoreSolver::MAX_DEPTH) or
/// [`MAX_SCORE`](ScoreSolver::MAX_SCORE).
#[derive(Default)]
pub struct ScoreSolver {
    tables: ByType<Box<dyn AnyTable>>,
    budget: Budget,
    examined: u64,
    workers: Workers,
}

/// Best play by both players, to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<G: Scored> {
    /// Each move, with the player who makes it.
    pub moves: Vec<(Player, G::Move)>,
    /// The position after the last move.
    pub end: G,
    /// The score for Left: the points of the moves and the final score.
    pub score: i32,
}

impl ScoreSolver {
    /// The bytes that a solver may use if its budget sets no limit. Tables grow as they fill.
    pub const DEFAULT_MEMORY: usize = 1 << 31;

    /// The most moves that a game may last.
    pub const MAX_DEPTH: usize = 1 << 18;

    /// The greatest score for either player.
    pub const MAX_SCORE: i32 = i32::MAX - 1;

    /// A solver with no time limit.
    pub fn new() -> ScoreSolver {
        ScoreSolver::default()
    }

    /// A solver that keeps to `budget`.
    pub fn with_budget(budget: Budget) -> ScoreSolver {
        ScoreSolver {
            budget,
            ..ScoreSolver::default()
        }
    }

    /// Replaces the budget, and keeps what the solver has learnt.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// Has up to `threads` threads work on each question, as [`ValueSolver::set_threads`](crate::solve::ValueSolver::set_threads)
    /// does. Answers are the same for any number, but [`best_move`](ScoreSolver::best_move) and
    /// [`optimal_line`](ScoreSolver::optimal_line) may choose other best moves.
    #[cfg(feature = "rayon")]
    pub fn set_threads(&mut self, threads: usize) {
        self.workers = Workers::new(threads);
    }

    /// The budget that the solver keeps to.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        (self.tables, self.examined) = Default::default();
    }

    /// How many positions the solver has examined.
    pub fn positions(&self) -> u64 {
        self.examined
    }

    /// The bytes that the tables hold.
    pub fn memory(&self) -> usize {
        self.tables.iter().map(|table| table.size()).sum()
    }

    /// The score for Left when `to_move` starts and both play their best.
    ///
    /// # Errors
    /// See [`ScoreSolver`].
    pub fn score<G: Scored>(&mut self, position: &G, to_move: Player) -> Result<i32> {
        Ok(self.margin(position, to_move)? * to_move.sign())
    }

    /// The score for `to_move`, when that player starts and both play their best.
    ///
    /// # Errors
    /// See [`ScoreSolver`].
    pub fn margin<G: Scored>(&mut self, position: &G, to_move: Player) -> Result<i32> {
        let (mut lower, mut upper) = (i64::MIN / 4, i64::MAX / 4);
        let (mut target, mut tests) = (1, 0u32);
        while lower < upper {
            let bound = self.test(position, to_move, target)?;
            // A test next to the score is the cheapest way to finish (MTD(f)), so the
            // stride grows only once several have failed to.
            let stride = (1i64 << tests.saturating_sub(6).min(32)) - 1;
            if bound >= target {
                lower = bound;
                target = lower + 1 + stride.min((upper - lower - 1) / 2);
            } else {
                upper = bound;
                target = upper - stride.min((upper - lower - 1) / 2);
            }
            narrow(bound)?;
            tests += 1;
        }
        if lower > upper {
            return Err(faulty_hook("gave bounds that contradict each other"));
        }
        narrow(lower)
    }

    /// Whether `to_move` can force a [margin](ScoreSolver::margin) of `target` or more.
    /// This is often much quicker than finding the score.
    ///
    /// # Errors
    /// See [`ScoreSolver`].
    pub fn can_force<G: Scored>(
        &mut self,
        position: &G,
        to_move: Player,
        target: i32,
    ) -> Result<bool> {
        Ok(self.test(position, to_move, target.into())? >= target.into())
    }

    /// Every move that attains the score, in the order of [`moves`](crate::Game::moves).
    ///
    /// # Errors
    /// See [`ScoreSolver`].
    pub fn best_moves<G: Scored>(&mut self, position: &G, to_move: Player) -> Result<Vec<G::Move>> {
        let margin = self.margin(position, to_move)?.into();
        let mut best = Vec::new();
        for mv in position.moves(to_move) {
            if self.attains(position, to_move, &mv, margin, u64::MAX)? == Some(true) {
                best.push(mv);
            }
        }
        Ok(best)
    }

    /// A move that attains the score, or `None` if the game is over. Which one it is may
    /// depend on what the solver already knows.
    ///
    /// # Errors
    /// See [`ScoreSolver`].
    pub fn best_move<G: Scored>(
        &mut self,
        position: &G,
        to_move: Player,
    ) -> Result<Option<G::Move>> {
        let margin = self.margin(position, to_move)?;
        self.move_that_attains(position, to_move, margin.into())
    }

    /// One way in which the game goes when both play their best.
    ///
    /// # Errors
    /// See [`ScoreSolver`].
    pub fn optimal_line<G: Scored>(&mut self, position: &G, to_move: Player) -> Result<Line<G>> {
        let score = self.score(position, to_move)?;
        let mut line = Line {
            moves: Vec::new(),
            end: position.clone(),
            score,
        };
        let (mut player, mut rest) = (to_move, i64::from(score));
        let mut seen = HashSet::new();
        while let Some(mv) =
            self.move_that_attains(&line.end, player, rest * i64::from(player.sign()))?
        {
            let (step, next) = (line.end.step(player, &mv), line.end.play(player, &mv));
            if !seen.insert((std::mem::replace(&mut line.end, next), player)) {
                return Err(Error::looping(&line.end));
            }
            if line.moves.len() == ScoreSolver::MAX_DEPTH {
                return Err(too_long(ScoreSolver::MAX_DEPTH));
            }
            line.moves.push((player, mv));
            (player, rest) = (step.next, rest - i64::from(step.points));
        }
        Ok(line)
    }

    /// Gives every move a growing allowance in turn, since to refute a bad move can
    /// cost far more than to confirm a good one.
    fn move_that_attains<G: Scored>(
        &mut self,
        position: &G,
        to_move: Player,
        margin: i64,
    ) -> Result<Option<G::Move>> {
        let mut open: Vec<_> = position.moves(to_move).collect();
        if open.is_empty() {
            return Ok(None);
        }
        let mut allowance = 0u64;
        while !open.is_empty() {
            for mv in std::mem::take(&mut open) {
                match self.attains(position, to_move, &mv, margin, allowance)? {
                    Some(true) => return Ok(Some(mv)),
                    Some(false) => {}
                    None => open.push(mv),
                }
            }
            allowance = allowance.saturating_mul(4).max(4);
        }
        Err(faulty_hook("gave a score that no move attains"))
    }

    /// Whether a move scores `margin` or more, if `allowance` positions are enough to tell.
    fn attains<G: Scored>(
        &mut self,
        position: &G,
        to_move: Player,
        mv: &G::Move,
        margin: i64,
        allowance: u64,
    ) -> Result<Option<bool>> {
        let (next, player, map) = ScoreMap::follow(position, to_move, mv);
        let bound = self.test_within(&next, player, map.target(margin), allowance)?;
        Ok(bound.map(|bound| map.score(bound) >= margin))
    }

    fn test<G: Scored>(&mut self, position: &G, to_move: Player, target: i64) -> Result<i64> {
        loop {
            if let Some(bound) = self.test_within(position, to_move, target, u64::MAX)? {
                return Ok(bound);
            }
        }
    }

    fn test_within<G: Scored>(
        &mut self,
        position: &G,
        to_move: Player,
        target: i64,
        allowance: u64,
    ) -> Result<Option<i64>> {
        self.budget.check()?;
        position.hand_over(
            to_move,
            Test {
                solver: self,
                target,
                allowance,
            },
        )
    }
}

/// The table for positions of some type.
trait AnyTable: Any + Send + Sync {
    fn size(&self) -> usize;

    fn fit(&mut self, room: usize);
}

impl<G: Scored> AnyTable for Table<Turn<G>, Bounds> {
    fn size(&self) -> usize {
        Table::size(self)
    }

    fn fit(&mut self, room: usize) {
        Table::fit(self, room);
    }
}

/// What a search has proved, and what it has left open.
type Tables<G> = (Table<Turn<G>, Bounds>, OpenTable);

/// One null-window search, on whichever type of position the ruleset chooses.
struct Test<'a> {
    solver: &'a mut ScoreSolver,
    target: i64,
    allowance: u64,
}

impl HandOver for Test<'_> {
    type Output = Result<Option<i64>>;

    fn to<G: Scored>(self, root: Equivalent<G>) -> Result<Option<i64>> {
        let ScoreSolver {
            tables,
            budget,
            examined,
            workers,
        } = self.solver;
        let own = tables.index_of(TypeId::of::<G>(), &|| {
            Box::new(Table::<Turn<G>, Bounds>::default())
        });
        // The tables of other rulesets share half of the memory at most.
        let mut memory = budget.memory().unwrap_or(ScoreSolver::DEFAULT_MEMORY);
        let count = tables.iter().len();
        let share = memory / 2 / (count - 1).max(1);
        for other in (0..count).filter(|&index| index != own) {
            tables[other].fit(share);
            memory -= tables[other].size();
        }
        let table: &mut dyn Any = tables[own].as_mut();
        let table: &mut Table<Turn<G>, Bounds> =
            table.downcast_mut().expect("the table for its type");
        let test = |(table, open): &mut Tables<G>, meter: &mut Meter<'_>, allowance| {
            Meter::within(meter, |meter| meter, allowance, &mut |meter| {
                let moves = Vec::new();
                let search = Search {
                    table,
                    meter,
                    memory,
                    moves,
                };
                search.test(root.clone(), self.target, open)
            })
        };
        let mut tables = (std::mem::take(table), OpenTable::default());
        let mut meter = Meter::new(budget, *examined);
        let is_raced = self.allowance == u64::MAX;
        // A scored position takes far more work than one unit, and most of all where proof numbers pay.
        let alone = match (is_raced, root.position.prefers_proof_numbers()) {
            (false, _) => self.allowance,
            (true, false) => workers.quota_alone() / 64,
            (true, true) => workers.quota_alone() / 512,
        };
        let mut bound = test(&mut tables, &mut meter, alone);
        *examined = meter.positions();
        if is_raced && bound == Ok(None) {
            let share = |(table, open): &mut Tables<G>| (table.share(), open.share());
            bound = workers.race(
                (&mut tables, share),
                (budget, examined),
                &|tables, mut meter| test(tables, &mut meter, u64::MAX),
            );
        }
        *table = tables.0;
        bound
    }
}

impl fmt::Debug for ScoreSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ScoreSolver")
            .field("budget", &self.budget)
            .field("positions", &self.examined)
            .field("memory", &self.memory())
            .finish()
    }
}
