//! The search for nim values.
//!
//! A position is `*n` exactly when no option is `*n` and each smaller nimber is an option.
//! So one option of value `*n` refutes `*n`, and the others need never be solved.

use std::ops::Range;

use super::heaps::Sequences;
use super::knowledge::Knowledge;
use crate::game::Heaps;
use crate::search::{
    Attempt, Line, Meter, Options, PartStack, PartTable, Position, PositionRef, SplitMode,
};
use crate::stack::deeper;
use crate::{Nimber, Player, Value};

/// Each nimber that is tried costs a pass over the options, so from this one on a mex is cheaper.
const MEX_FROM_NIMBER: u64 = 16;

/// Positions with this many moves, such as heaps, tend to need all their followers anyway.
const MEX_FROM_MOVES: usize = 128;

/// Whether a position is 0 is asked of this many bytes of options at a time: there may be billions.
const OPEN_SIZE: usize = 1 << 16;

/// A guess at the stack that one level of the search holds.
const BYTES_PER_LEVEL: usize = 1024;

/// All that a search for nimbers remembers.
#[derive(Default)]
pub(crate) struct NimberTables {
    pub(crate) parts: PartTable<Knowledge>,
    sequences: Sequences,
}

impl NimberTables {
    pub(crate) fn size(&self) -> usize {
        self.parts.size() + self.sequences.size()
    }
}

pub(crate) struct NimberSearch<'s, 'a> {
    tables: &'s mut NimberTables,
    stack: &'s mut PartStack,
    meter: &'s mut Meter<'a>,
}

/// An option whose value is not known.
struct Open {
    /// Its places on the stack.
    parts: Range<usize>,
    /// The nim sum of its terms that came as values.
    constant: u64,
    /// The nim sum of all its terms that are solved.
    solved: u64,
    /// The number of the other parts, and what is known of their sum.
    unsolved: usize,
    rest: Knowledge,
    difficulty: i64,
}

impl<'s, 'a> NimberSearch<'s, 'a> {
    pub(crate) fn new(
        tables: &'s mut NimberTables,
        stack: &'s mut PartStack,
        meter: &'s mut Meter<'a>,
    ) -> NimberSearch<'s, 'a> {
        NimberSearch {
            tables,
            stack,
            meter,
        }
    }

    /// Whether [`NimberSearch::part_value`] takes this part.
    #[inline]
    pub(crate) fn takes(part: PositionRef<'_>) -> bool {
        part.is_impartial() || part.downcast::<Heaps>().is_some()
    }

    /// The value of a heap, or of an impartial position that is not to be decomposed.
    pub(crate) fn part_value(
        &mut self,
        part: &Position,
        line: Line<'_, Position>,
    ) -> Attempt<Value> {
        match part.get().downcast() {
            Some(heaps) => self.heaps_value(heaps),
            None => Ok(Nimber::new(self.part_nimber(part, line)?).into()),
        }
    }

    /// Whether an impartial position that is not to be decomposed has this nim value.
    pub(crate) fn part_is(
        &mut self,
        part: &Position,
        nimber: u64,
        line: Line<'_, Position>,
    ) -> Attempt<bool> {
        let known = self.known(part.get());
        known
            .decides(nimber)
            .map_or_else(|| self.search_is(part, known, nimber, line), Ok)
    }

    /// Takes the parts from `base` up off the stack, and gives their nim sum.
    pub(super) fn sum_from(&mut self, base: usize, line: Line<'_, Position>) -> Attempt<u64> {
        let mut sum = 0;
        for index in base..self.stack.len() {
            sum ^= self.nimber_at(index, line)?;
        }
        self.stack.truncate(base);
        Ok(sum)
    }

    /// Whether these parts of the stack have this nim sum. Only the largest may stay unsolved.
    pub(super) fn sum_is(
        &mut self,
        parts: Range<usize>,
        mut nimber: u64,
        line: Line<'_, Position>,
    ) -> Attempt<bool> {
        let mut largest: Option<usize> = None;
        for index in parts.clone() {
            let part = self.stack.get(index);
            if parts.len() > 1
                && let Some(solved) = self.known(part).nimber()
            {
                nimber ^= solved;
            } else if let Some(other) = largest.replace(index) {
                let mut smaller = other;
                if move_count(part) < move_count(self.stack.get(other)) {
                    (smaller, largest) = (index, Some(other));
                }
                nimber ^= self.nimber_at(smaller, line)?;
            }
        }
        let Some(part) = largest.map(|index| self.stack.get(index)) else {
            return Ok(nimber == 0);
        };
        let known = self.known(part);
        match known.decides(nimber) {
            Some(answer) => Ok(answer),
            None => self.search_is(&part.to_position(), known, nimber, line),
        }
    }

    /// Whether a part has a nim value that is neither `known` to be its own nor ruled out.
    fn search_is(
        &mut self,
        part: &Position,
        known: Knowledge,
        nimber: u64,
        line: Line<'_, Position>,
    ) -> Attempt<bool> {
        if nimber >= MEX_FROM_NIMBER
            || part.get().downcast::<Heaps>().is_some()
            || nimber > 0 && move_count(part.get()) >= MEX_FROM_MOVES
        {
            return Ok(self.part_nimber(part, line)? == nimber);
        }
        let known = self.descend(part, line, &|search, line| {
            search.narrow(part, known, Some(nimber), line)
        })?;
        Ok(!known.rules_out(nimber))
    }

    #[inline]
    fn known(&self, part: PositionRef<'_>) -> Knowledge {
        self.tables.parts.get(part).copied().unwrap_or_default()
    }

    fn heaps_value(&mut self, heaps: &Heaps) -> Attempt<Value> {
        let held = self.tables.parts.size() + self.stack.size();
        self.tables.sequences.value(heaps, self.meter, held)
    }

    #[inline]
    fn nimber_at(&mut self, index: usize, line: Line<'_, Position>) -> Attempt<u64> {
        let part = self.stack.get(index);
        match self.known(part).nimber() {
            Some(nimber) => Ok(nimber),
            None => self.part_nimber(&part.to_position(), line),
        }
    }

    fn part_nimber(&mut self, part: &Position, line: Line<'_, Position>) -> Attempt<u64> {
        if let Some(heaps) = part.get().downcast() {
            return Ok(nimber_of(&self.heaps_value(heaps)?));
        }
        let mut known = self.known(part.get());
        if known.nimber().is_none() && move_count(part.get()) < MEX_FROM_MOVES {
            known = self.descend(part, line, &|search, line| {
                search.narrow(part, known, None, line)
            })?;
        }
        if known.nimber().is_none() {
            known = self.descend(part, line, &|search, line| search.mex(part, line))?;
        }
        Ok(known.nimber().expect("a mex is exact"))
    }

    /// Examines the options of `part`, one level deeper, and remembers what comes of it.
    fn descend(
        &mut self,
        part: &Position,
        line: Line<'_, Position>,
        examine: &dyn Fn(&mut Self, Line<'_, Position>) -> Attempt<Knowledge>,
    ) -> Attempt<Knowledge> {
        let line = line.to(part)?;
        let (start, held, base) = (self.meter.work(), self.meter.held, self.stack.len());
        self.meter.held += BYTES_PER_LEVEL + part.get().heap_size();
        let known = deeper(|| examine(self, line))?;
        self.meter.held = held;
        self.stack.truncate(base);
        self.tables
            .parts
            .insert(part.get(), known, self.meter.work() - start);
        Ok(known)
    }

    /// Pushes the parts of the next option, and gives the nim sum of its other terms.
    #[inline(always)]
    fn push_next(&mut self, options: &mut Options<'_>) -> Attempt<Option<u64>> {
        let Some(heap_size) = options.push_next(self.stack) else {
            return Ok(None);
        };
        let constant = take_nimbers(self.stack);
        if self.meter.examine(heap_size)? {
            self.meter.report(self.tables.size() + self.stack.size())?;
        }
        Ok(Some(constant))
    }

    fn mex(&mut self, part: &Position, line: Line<'_, Position>) -> Attempt<Knowledge> {
        let (base, mut nimbers) = (self.stack.len(), Vec::new());
        let mut options = part.get().options(Player::Left, SplitMode::Impartial);
        while let Some(constant) = self.push_next(&mut options)? {
            nimbers.push(Nimber::new(constant ^ self.sum_from(base, line)?));
            self.meter.held += size_of::<Nimber>();
        }
        Ok(Knowledge::exactly(Nimber::mex(nimbers).get()))
    }

    /// Rules nimbers out until the value is found, or `target` is ruled out, or with no target
    /// it is time for a mex.
    fn narrow(
        &mut self,
        part: &Position,
        mut known: Knowledge,
        target: Option<u64>,
        line: Line<'_, Position>,
    ) -> Attempt<Knowledge> {
        let is_done = |known: Knowledge| match target {
            Some(target) => known.rules_out(target),
            None => known.least() >= MEX_FROM_NIMBER,
        };
        let (base, full) = (self.stack.len(), self.stack.size() + OPEN_SIZE);
        let mut options = part.get().options(Player::Left, SplitMode::Impartial);
        let mut open = Vec::new();
        // The table alone often holds an option that settles the matter.
        loop {
            let start = self.stack.len();
            let Some(constant) = self.push_next(&mut options)? else {
                break;
            };
            let option = self.look_up(start, constant);
            if option.unsolved > 0 {
                open.push(option);
            } else {
                known.rule_out(option.solved);
                self.stack.truncate(start);
            }
            if target == Some(0) && !is_done(known) && self.stack.size() >= full {
                self.sort_easiest_first(&mut open);
                if self.has_option(&mut open, 0, line)? {
                    known.rule_out(0);
                }
                open.clear();
                self.stack.truncate(base);
            }
            if is_done(known) {
                return Ok(known);
            }
        }
        drop(options);
        self.sort_easiest_first(&mut open);
        self.meter.held += open.capacity() * size_of::<Open>();
        // Most targets are refuted, and an option of that value does it without the smaller ones.
        if let Some(target) = target
            && self.has_option(&mut open, target, line)?
        {
            known.rule_out(target);
        }
        while !is_done(known) {
            let least = known.least();
            if target == Some(least) || !self.has_option(&mut open, least, line)? {
                return Ok(Knowledge::exactly(least));
            }
            known.rule_out(least);
        }
        Ok(known)
    }

    /// What the table knows of the option whose parts begin at `start`.
    #[inline]
    fn look_up(&self, start: usize, constant: u64) -> Open {
        let parts = start..self.stack.len();
        let (mut solved, mut unsolved, mut rest) = (constant, 0, Knowledge::default());
        for index in parts.clone() {
            let known = self.known(self.stack.get(index));
            if let Some(nimber) = known.nimber() {
                solved ^= nimber;
            } else {
                unsolved += 1;
                rest = if unsolved == 1 {
                    known
                } else {
                    Knowledge::default()
                };
            }
        }
        Open {
            parts,
            constant,
            solved,
            unsolved,
            rest,
            difficulty: 0,
        }
    }

    /// Puts first the options with the fewest moves in their unsolved parts. One that has been
    /// searched before is easier than it looks, since many of its followers are in the table.
    #[inline(never)]
    fn sort_easiest_first(&self, open: &mut [Open]) {
        for option in open.iter_mut() {
            let parts = option.parts.clone().map(|index| self.stack.get(index));
            let all_unsolved = option.unsolved == option.parts.len();
            let unsolved =
                parts.filter(|&part| all_unsolved || self.known(part).nimber().is_none());
            let moves: usize = unsolved.map(move_count).sum();
            option.difficulty = moves as i64 - 2 * i64::from(option.rest.count_ruled_out());
        }
        open.sort_unstable_by_key(|option| (option.difficulty, option.parts.start));
    }

    /// Whether one of the open options has this value. If so, it is open no longer.
    fn has_option(
        &mut self,
        open: &mut Vec<Open>,
        nimber: u64,
        line: Line<'_, Position>,
    ) -> Attempt<bool> {
        for (index, option) in open.iter().enumerate() {
            if !option.rest.rules_out(nimber ^ option.solved)
                && self.sum_is(option.parts.clone(), nimber ^ option.constant, line)?
            {
                open.remove(index);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The number of moves, up to that from which it no longer matters.
#[inline]
fn move_count(part: PositionRef<'_>) -> usize {
    part.count_options(Player::Left, MEX_FROM_MOVES)
}

fn nimber_of(value: &Value) -> u64 {
    value
        .to_nimber()
        .expect("an impartial game is a nimber")
        .get()
}

/// Takes the values of an impartial position off the stack, and gives their nim sum.
#[inline]
pub(super) fn take_nimbers(stack: &mut PartStack) -> u64 {
    let mut sum = 0;
    while let Some(value) = stack.values.pop() {
        sum ^= nimber_of(&value);
    }
    sum
}
