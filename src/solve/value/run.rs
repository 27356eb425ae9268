//! The depth-first search for values.

use std::any::Any;

use smallvec::SmallVec;

use super::ValueSolver;
use super::table::{Table, Tables};
use super::team::Seat;
use crate::game::{Parts, Sealed};
use crate::solve::AnyGame;
use crate::solve::NimberSearch;
use crate::stack::deeper;
use crate::value::Engine;
use crate::{Budget, Error, ErrorKind, NormalPlay, Result, Value};

/// Options tried between two progress reports.
const OPTIONS_PER_REPORT: u64 = 1024;

/// One thread of a solver at work.
pub(crate) struct Run<'a> {
    engine: Engine<'a>,
    tables: &'a mut Tables,
    budget: &'a Budget,
    seat: Seat<'a>,
    positions: u64,
    depth: usize,
    /// The heap bytes of the positions being solved.
    path_size: usize,
}

impl<'a> Run<'a> {
    pub(super) fn new(tables: &'a mut Tables, budget: &'a Budget, seat: Seat<'a>) -> Run<'a> {
        tables.unwind();
        seat.exchange(tables);
        Run {
            engine: Engine::new(budget),
            tables,
            budget,
            seat,
            positions: 0,
            depth: 0,
            path_size: 0,
        }
    }

    /// The value of a position: the sum of those of its parts.
    #[inline]
    pub(crate) fn value<G: NormalPlay>(&mut self, game: &G) -> Result<Value> {
        self.count(game)?;
        let mut sum = Value::ZERO;
        self.add_to(&mut sum, |adder| game.decompose(adder))?;
        Ok(sum)
    }

    /// Adds to `sum`, in place, the values of the parts that `add` gives.
    #[inline]
    pub(super) fn add_to(
        &mut self,
        sum: &mut Value,
        add: impl FnOnce(&mut Adder<'_, 'a>),
    ) -> Result<()> {
        let mut adder = Adder {
            run: self,
            sum,
            status: Ok(()),
        };
        add(&mut adder);
        adder.status
    }

    #[inline]
    pub(super) fn count<G: NormalPlay>(&mut self, game: &G) -> Result<()> {
        self.positions += 1;
        // Large positions are slow to play, so they are given less time between looks at the budget.
        if self.positions.is_multiple_of(OPTIONS_PER_REPORT) || game.heap_size() > 256 {
            self.report()?;
        }
        Ok(())
    }

    #[cold]
    fn report(&mut self) -> Result<()> {
        self.seat.exchange(self.tables);
        let memory = self.engine.rest(self.size());
        self.budget.report(self.positions, memory)
    }

    /// Every thread holds about as much as this one.
    fn size(&self) -> usize {
        (self.tables.size() + self.path_size) * self.seat.threads()
    }

    #[inline]
    pub(super) fn table_and_engine<G: NormalPlay>(&mut self) -> (&Table<G>, &mut Engine<'a>) {
        (self.tables.of(), &mut self.engine)
    }

    /// Adds the value of a position that is not to be decomposed.
    #[inline]
    fn add_part<G: NormalPlay>(&mut self, part: G, negated: bool, sum: &mut Value) -> Result<()> {
        let (table, engine) = self.table_and_engine::<G>();
        match table.get(table.hash(&part), &part) {
            Some(value) => engine.accumulate(sum, value, negated),
            None => self.add_new_part(part, negated, sum),
        }
    }

    #[inline(never)]
    pub(super) fn add_new_part<G: NormalPlay>(
        &mut self,
        part: G,
        negated: bool,
        sum: &mut Value,
    ) -> Result<()> {
        let value = if NimberSearch::takes(&part) {
            self.hand_over(&part)?
        } else {
            deeper(|| self.solve(&part))?
        };
        self.engine.accumulate(sum, &value, negated)?;
        self.tables.of::<G>().insert(part, value);
        Ok(())
    }

    /// Impartial parts and heaps have a search of their own.
    fn hand_over<G: NormalPlay>(&mut self, part: &G) -> Result<Value> {
        let held = self.size() - self.tables.nimbers.size();
        let mut search =
            NimberSearch::new(&mut self.tables.nimbers, self.budget, held, self.positions);
        let value = search.part_value(part);
        self.positions = search.positions();
        value
    }

    #[inline(never)]
    fn solve<G: NormalPlay>(&mut self, part: &G) -> Result<Value> {
        if self.depth == ValueSolver::MAX_DEPTH {
            return Err(Error::limit(format!(
                "play can last more than {} moves",
                ValueSolver::MAX_DEPTH
            )));
        }
        let table = self.tables.of::<G>();
        if !table.enter(part) {
            return Err(looping(part));
        }
        let mut pending = table.spare.pop().unwrap_or_default();
        self.depth += 1;
        self.path_size += part.heap_size();
        let mut lists = self.engine.option_lists();
        let tried = self.seat.players().into_iter().try_for_each(|player| {
            // Each thread takes the moves in its own order, and so meets other positions first.
            let mut moves: SmallVec<[G::Move; 16]> = SmallVec::new();
            let mut candidates = part.candidates(player).fuse();
            if !self.seat.is_first() {
                moves.extend(candidates.by_ref().take(1 << 12));
                self.seat.reorder(&mut moves);
            }
            self.option_values(
                part,
                player,
                moves.into_iter().chain(candidates),
                lists.side(player),
                &mut pending,
            )
        });
        self.path_size -= part.heap_size();
        self.depth -= 1;
        let table = self.tables.of::<G>();
        table.leave();
        tried?;
        if table.spare.len() < 256 {
            table.spare.push(pending);
        }
        self.engine.reduce(lists)
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        self.seat.exchange(self.tables);
    }
}

#[cold]
fn looping(position: &dyn std::fmt::Debug) -> Error {
    let position = crate::error::quote(&format!("{position:?}"));
    Error::new(
        ErrorKind::Loop,
        format!("play can return to {position}, so the game is not short"),
    )
}

/// Adds up the values of the parts of a position, until one fails.
pub(crate) struct Adder<'r, 'a> {
    run: &'r mut Run<'a>,
    sum: &'r mut Value,
    status: Result<()>,
}

impl Sealed for Adder<'_, '_> {}

impl Parts for Adder<'_, '_> {
    #[inline]
    fn add_signed<G: NormalPlay>(&mut self, part: G, negated: bool) {
        if let Some(any) = (&part as &dyn Any).downcast_ref::<AnyGame>() {
            return any.add_to_value(self, negated);
        }
        if self.status.is_ok() {
            self.status = self.run.add_part(part, negated, self.sum);
        }
    }

    #[inline]
    fn value(&mut self, value: Value) {
        if self.status.is_ok() {
            self.status = self.run.engine.accumulate(self.sum, &value, false);
        }
    }
}
