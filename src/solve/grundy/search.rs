//! The search for nim values.
//!
//! A position is `*n` exactly when no option is `*n` and each smaller nimber is an option.
//! So one option of value `*n` refutes `*n`, and the others need never be solved.

use std::ops::Range;

use super::heaps::Sequences;
use super::knowledge::Knowledge;
use crate::game::Heaps;
use crate::search::{
    Attempt, Found, Line, Meter, Options, PartStack, PartTable, Position, PositionRef, SplitMode,
};
use crate::stack::search_deeper;
use crate::{Nimber, Player, Value};

/// Each nimber that is tried costs a pass over the options, so from this one on a mex is cheaper.
const MEX_FROM_NIMBER: u64 = 16;

/// Positions with this many moves, such as heaps, tend to need all their followers anyway.
const MEX_FROM_MOVES: usize = 128;

/// Whether a position is 0 is asked of this many bytes of options at a time: there may be billions.
const OPEN_SIZE: usize = 1 << 16;

/// The options that are looked up together while one of them may make the rest needless.
const FEW_OPTIONS: usize = 6;

/// The most bytes of options that are looked up together.
pub(super) const BATCH_SIZE: usize = 4096;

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

    /// A handle on the same table of parts, for another thread.
    pub(crate) fn share(&mut self) -> NimberTables {
        NimberTables {
            parts: self.parts.share(),
            sequences: Sequences::default(),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.parts.clear();
        self.sequences = Sequences::default();
    }
}

pub(crate) struct NimberSearch<'s, 'a> {
    pub(super) tables: &'s mut NimberTables,
    pub(super) stack: &'s mut PartStack,
    pub(super) meter: &'s mut Meter<'a>,
    /// The options of each position on the line of play.
    open: Vec<Open>,
    /// For each mex on that line, the nim sum of each option's solved terms; and for each other
    /// term, its index on the stack and that of its option.
    pub(super) sums: Vec<u64>,
    pub(super) unsolved: Vec<[usize; 2]>,
    pub(super) found: Found<Knowledge>,
}

/// An option, with what the table knew of it when it was listed.
#[derive(Clone)]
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
    difficulty: f32,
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
            open: Vec::new(),
            sums: Vec::new(),
            unsolved: Vec::new(),
            found: Found::default(),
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
            None => {
                let nimber = self.part_nimber(part, self.known(part.get()), line)?;
                Ok(Nimber::new(nimber).into())
            }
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

    /// The nim sum of all the parts on the stack.
    pub(super) fn stack_sum(&mut self, line: Line<'_, Position>) -> Attempt<u64> {
        self.sum_of(0..self.stack.len(), line)
    }

    #[inline]
    fn sum_of(&mut self, parts: Range<usize>, line: Line<'_, Position>) -> Attempt<u64> {
        let mut sum = 0;
        for index in parts {
            sum ^= self.nimber_at(index, line)?;
        }
        Ok(sum)
    }

    /// Whether all the parts on the stack have this nim sum.
    pub(super) fn stack_is(&mut self, nimber: u64, line: Line<'_, Position>) -> Attempt<bool> {
        self.sum_is(0..self.stack.len(), nimber, line)
    }

    /// Whether these parts of the stack have this nim sum. Only the largest may stay unsolved.
    fn sum_is(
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
            || nimber > 0 && wants_mex(part.get())
        {
            return Ok(self.part_nimber(part, known, line)? == nimber);
        }
        let known = self.descend(part, line, &|search, line| {
            search.narrow(part, known, Some(nimber), line)
        })?;
        Ok(!known.rules_out(nimber))
    }

    #[inline]
    fn known(&self, part: PositionRef<'_>) -> Knowledge {
        self.tables.parts.get(part).unwrap_or_default()
    }

    fn heaps_value(&mut self, heaps: &Heaps) -> Attempt<Value> {
        let held = self.tables.parts.size() + self.stack.size();
        self.tables.sequences.value(heaps, self.meter, held)
    }

    #[inline]
    pub(super) fn nimber_at(&mut self, index: usize, line: Line<'_, Position>) -> Attempt<u64> {
        let part = self.stack.get(index);
        let known = self.known(part);
        match known.nimber() {
            Some(nimber) => Ok(nimber),
            None => self.part_nimber(&part.to_position(), known, line),
        }
    }

    fn part_nimber(
        &mut self,
        part: &Position,
        mut known: Knowledge,
        line: Line<'_, Position>,
    ) -> Attempt<u64> {
        if let Some(heaps) = part.get().downcast() {
            return Ok(nimber_of(&self.heaps_value(heaps)?));
        }
        if known.nimber().is_none() && !wants_mex(part.get()) {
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
        self.meter.enter(|| part.get().hash());
        let listed = self.open.len();
        let known = search_deeper(|| examine(self, line))?;
        self.meter.held = held;
        self.open.truncate(listed);
        self.stack.truncate(base);
        let merged = &mut |old: Option<&Knowledge>| old.map_or(known, |old| old.and(known));
        (self.tables.parts).update(part.get(), self.meter.work() - start, merged);
        self.meter.leave(true);
        Ok(known)
    }

    /// Lists a few options, with what the table knows of them. It says whether any are left.
    fn list(&mut self, options: &mut Options<'_>) -> Attempt<bool> {
        let (base, first) = (self.stack.len(), self.open.len());
        let full = self.stack.size() + BATCH_SIZE;
        let has_more = loop {
            let start = self.stack.len();
            if self.open.len() - first == FEW_OPTIONS || self.stack.size() >= full {
                break true;
            }
            self.stack.label = self.open.len() as u32;
            let Some(heap_size) = options.push_next(self.stack) else {
                break false;
            };
            let constant = take_nimbers(self.stack);
            if self.meter.examine(heap_size)? {
                self.report()?;
            }
            self.open.push(Open {
                parts: start..self.stack.len(),
                constant,
                solved: constant,
                unsolved: 0,
                rest: Knowledge::default(),
                difficulty: 0.0,
            });
        };
        self.tables
            .parts
            .look_up_all(self.stack, base, &mut self.found, |part, _, known| {
                let (option, known) = (
                    &mut self.open[part.label as usize],
                    known.copied().unwrap_or_default(),
                );
                if let Some(nimber) = known.nimber() {
                    option.solved ^= nimber;
                } else {
                    option.unsolved += 1;
                    option.rest = if option.unsolved == 1 {
                        known
                    } else {
                        Knowledge::default()
                    };
                }
                Ok(())
            })?;
        Ok(has_more)
    }

    #[cold]
    pub(super) fn report(&mut self) -> Attempt<()> {
        self.tables.parts.refresh();
        let lists = size_of_val(&self.open[..])
            + size_of_val(&self.sums[..])
            + size_of_val(&self.unsolved[..]);
        self.meter
            .report(self.tables.size() + self.stack.size() + lists)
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
        let (base, first, full) = (
            self.stack.len(),
            self.open.len(),
            self.stack.size() + OPEN_SIZE,
        );
        let mut options = part.get().options(Player::Left, SplitMode::Impartial);
        let mut has_more = true;
        // The table alone often holds an option that settles the matter.
        while has_more {
            let listed = self.open.len();
            has_more = self.list(&mut options)?;
            let mut kept = listed;
            for index in listed..self.open.len() {
                if self.open[index].unsolved > 0 {
                    self.open.swap(kept, index);
                    kept += 1;
                } else {
                    known.rule_out(self.open[index].solved);
                }
            }
            self.open.truncate(kept);
            if target == Some(0) && !is_done(known) && self.stack.size() >= full {
                self.sort_easiest_first(first);
                if self.has_option(first, 0, line)? {
                    known.rule_out(0);
                }
                self.open.truncate(first);
                self.stack.truncate(base);
            }
            if is_done(known) {
                return Ok(known);
            }
        }
        drop(options);
        self.sort_easiest_first(first);
        // Most targets are refuted, and an option of that value does it without the smaller ones.
        if let Some(target) = target
            && self.has_option(first, target, line)?
        {
            known.rule_out(target);
        }
        while !is_done(known) {
            let least = known.least();
            if target == Some(least) || !self.has_option(first, least, line)? {
                return Ok(Knowledge::exactly(least));
            }
            known.rule_out(least);
        }
        Ok(known)
    }

    /// Puts first the options whose unsolved parts look easiest. One that has been
    /// searched before is easier than it looks, since many of its followers are in the table.
    #[inline(never)]
    fn sort_easiest_first(&mut self, first: usize) {
        for index in first..self.open.len() {
            let option = &self.open[index];
            let parts = option.parts.clone().map(|index| self.stack.get(index));
            let all_unsolved = option.unsolved == option.parts.len();
            let unsolved =
                parts.filter(|&part| all_unsolved || self.known(part).nimber().is_none());
            let moves: f32 = unsolved.map(difficulty).sum();
            self.open[index].difficulty = moves - 3.0 * option.rest.count_ruled_out() as f32;
        }
        self.open[first..].sort_unstable_by(|a, b| {
            (a.difficulty.total_cmp(&b.difficulty)).then(a.parts.start.cmp(&b.parts.start))
        });
    }

    /// Whether one of the options from `first` on has this value. If so, it is listed no longer.
    fn has_option(&mut self, first: usize, nimber: u64, line: Line<'_, Position>) -> Attempt<bool> {
        let (mut put_off, mut may_wait) = (Vec::new(), false);
        for index in first..self.open.len() {
            let option = &self.open[index];
            let is_busy = |index| self.meter.is_busy(|| self.stack.get(index).hash());
            if option.rest.rules_out(nimber ^ option.solved) {
                continue;
            } else if may_wait && option.parts.clone().any(is_busy) {
                put_off.push(index);
            } else if self.take_if(index, nimber, line)? {
                return Ok(true);
            }
            may_wait = true;
        }
        for index in put_off {
            if self.take_if(index, nimber, line)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a listed option has this value. If so, it is taken off the list.
    fn take_if(&mut self, index: usize, nimber: u64, line: Line<'_, Position>) -> Attempt<bool> {
        let Open {
            parts, constant, ..
        } = self.open[index].clone();
        let has_it = self.sum_is(parts, nimber ^ constant, line)?;
        if has_it {
            self.open.remove(index);
        }
        Ok(has_it)
    }
}

fn wants_mex(part: PositionRef<'_>) -> bool {
    part.prefers_mex() || move_count(part) >= MEX_FROM_MOVES
}

/// The number of moves, up to that from which it no longer matters.
#[inline]
fn move_count(part: PositionRef<'_>) -> usize {
    part.count_options(Player::Left, MEX_FROM_MOVES)
}

#[inline]
fn difficulty(part: PositionRef<'_>) -> f32 {
    part.difficulty().unwrap_or_else(|| move_count(part) as f32)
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
