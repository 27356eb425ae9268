//! The one place that solvers have positions decomposed into.

use std::any::{Any, TypeId};

use super::position::{List, Rules, tagged};
use super::{ByType, DynGame, Position, PositionRef};
use crate::game::{Impartial, Parts, Sealed};
use crate::stack::deeper;
use crate::{Budget, Error, NormalPlay, Result, Value};

/// What the parts of a position must have in common with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum SplitMode {
    /// The value.
    #[default]
    Components,
    /// The value, in the types that suit the [search for who wins](Parts::wants_outcome).
    Outcome,
    /// The value, and they are impartial. An option whose parts are not stays whole.
    Impartial,
    /// The game tree.
    Exact,
    /// The game tree of its impartial version.
    ImpartialVersion,
}

impl SplitMode {
    #[inline]
    pub(super) fn keeps_tree(self) -> bool {
        matches!(self, SplitMode::Exact | SplitMode::ImpartialVersion)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(super) hash: u64,
    /// The bytes of the parts below it.
    size_below: usize,
    list: u32,
    /// Its index in its list.
    pub(super) slot: u32,
    /// The stack's [`label`](PartStack::label) when it was pushed.
    pub(crate) label: u32,
    pub(crate) negated: bool,
}

/// Parts of one type that lie together on a stack. Their slots in its list are consecutive.
pub(super) struct Run<'a> {
    pub(super) type_id: TypeId,
    pub(super) list: &'a dyn List,
    pub(super) parts: &'a [Part],
}

#[inline]
fn runs_of(mut parts: &[Part]) -> impl Iterator<Item = &[Part]> {
    std::iter::from_fn(move || {
        let (first, last) = (parts.first()?, parts.last()?);
        // Most often all are of one type, and then their slots show it.
        let is_one_run =
            first.list == last.list && (last.slot - first.slot) as usize == parts.len() - 1;
        let len = match is_one_run {
            true => parts.len(),
            false => parts
                .iter()
                .take_while(|part| part.list == first.list)
                .count(),
        };
        parts.split_off(..len)
    })
}

/// The parts that a search has yet to deal with, those of the latest option on top.
///
/// Each is kept with its own type in a list of that type, so pushing one allocates nothing.
#[derive(Default)]
pub(crate) struct PartStack {
    lists: ByType<Box<dyn List>>,
    /// The list that was last pushed to, which is tried first.
    latest: usize,
    parts: Vec<Part>,
    size: usize,
    /// The terms that came as values. A search takes them out before it goes deeper.
    pub(crate) values: Vec<Value>,
    /// Goes with each part that is pushed, to tell several options apart.
    pub(crate) label: u32,
    pub(super) mode: SplitMode,
    /// Whether the terms now being added are to be negated.
    negated: bool,
    /// Whether a term of the latest option should be impartial and is not.
    is_partizan: bool,
    /// The budget of the search, for [`PartStack::push_root`].
    pub(crate) budget: Budget,
    /// Set while a root is pushed: whether its budget has held so far.
    root: Option<Result<(), Error>>,
}

impl PartStack {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.parts.len()
    }

    /// The bytes in use.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> PositionRef<'_> {
        let part = &self.parts[index];
        let (rules, hash) = (
            self.lists[part.list as usize].at(part.slot as usize),
            part.hash,
        );
        PositionRef {
            rules,
            type_id: self.lists.type_at(part.list as usize),
            hash,
        }
    }

    /// The parts from `base` up.
    #[inline]
    pub(super) fn runs(&self, base: usize) -> impl Iterator<Item = Run<'_>> {
        runs_of(&self.parts[base..]).map(|parts| Run {
            type_id: self.lists.type_at(parts[0].list as usize),
            list: self.lists[parts[0].list as usize].as_ref(),
            parts,
        })
    }

    #[inline]
    pub(crate) fn is_negated(&self, index: usize) -> bool {
        self.parts[index].negated
    }

    /// Takes the top part off, and says whether it is negated.
    pub(crate) fn pop(&mut self) -> Option<(Position, bool)> {
        let Part {
            hash,
            size_below,
            list,
            negated,
            ..
        } = self.parts.pop()?;
        self.size = size_below;
        let rules = self.lists[list as usize].pop_arc()?;
        Some((Position { rules, hash }, negated))
    }

    /// Drops all but the lowest `len` parts.
    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        if let Some(lowest) = self.parts.get(len) {
            self.size = lowest.size_below;
        }
        for run in runs_of(&self.parts[len..]) {
            self.lists[run[0].list as usize].shorten(run[0].slot as usize);
        }
        self.parts.truncate(len);
    }

    /// Drops what a search left behind when it stopped, or when a ruleset panicked.
    pub(crate) fn clear(&mut self) {
        self.truncate(0);
        self.values.clear();
        (self.negated, self.is_partizan, self.root) = (false, false, None);
    }

    /// Empties the stack and has `split` push a position that comes from outside, which may be
    /// huge. Only such a decomposition is ever [interrupted](Parts::is_interrupted).
    pub(crate) fn push_root(&mut self, split: &dyn Fn(&mut PartStack)) -> Result<()> {
        self.clear();
        self.root = Some(Ok(()));
        split(self);
        self.root.take().unwrap_or(Ok(()))
    }

    /// Negates all that is on the stack.
    pub(crate) fn negate(&mut self) {
        self.parts.iter_mut().for_each(|part| part.negated ^= true);
        self.values.iter_mut().for_each(|value| *value = -&*value);
    }

    /// Pushes the parts of a position.
    pub(crate) fn split<G: NormalPlay>(&mut self, game: &G, mode: SplitMode) {
        self.mode = mode;
        game.decompose(self);
    }

    /// Pushes the parts that keep the game tree of a position.
    #[cfg(feature = "misere")]
    pub(crate) fn split_exactly<G: NormalPlay>(&mut self, game: &G) {
        self.mode = SplitMode::Exact;
        game.decompose_exactly(self);
    }

    /// Pushes the parts of a position, in any mode. [`PartStack::split`] compiles to less, but
    /// cannot keep the game tree.
    #[inline]
    pub(super) fn decompose<G: NormalPlay>(&mut self, game: &G) {
        match self.mode.keeps_tree() {
            true => game.decompose_exactly(self),
            false => game.decompose(self),
        }
    }

    /// Drops the latest option, whose parts begin at `start`, if they should be impartial and are
    /// not: an impartial position may equal a sum of partizan ones.
    #[inline]
    pub(crate) fn drop_if_partizan(&mut self, start: usize) -> bool {
        let is_partizan = self.is_partizan;
        if is_partizan {
            self.drop_option(start);
        }
        is_partizan
    }

    #[cold]
    fn drop_option(&mut self, start: usize) {
        self.is_partizan = false;
        self.values.clear();
        self.truncate(start);
    }

    /// Pushes a position as one part.
    #[inline]
    pub(crate) fn push<G: NormalPlay>(&mut self, part: G, negated: bool) {
        let list = self
            .lists
            .at_mut(self.latest)
            .map(|list| list.as_mut() as &mut dyn Any);
        let Some(positions) = list.and_then(<dyn Any>::downcast_mut::<Vec<G>>) else {
            self.turn_to(TypeId::of::<G>(), &|| Box::new(Vec::<G>::new()));
            return self.push(part, negated);
        };
        // An impartial game is its own impartial version, and keeps its hooks.
        let is_version = self.mode == SplitMode::ImpartialVersion && !part.is_impartial();
        self.parts.push(Part {
            hash: tagged(part.hash_code(), is_version),
            size_below: self.size,
            list: self.latest as u32,
            slot: positions.len() as u32,
            label: self.label,
            negated: negated != self.negated,
        });
        self.size += size_of::<Part>() + size_of::<G>() + part.heap_size();
        positions.push(part);
    }

    /// Makes the list for a type the latest one.
    #[inline(never)]
    fn turn_to(&mut self, id: TypeId, create: &dyn Fn() -> Box<dyn List>) {
        self.latest = self.lists.index_of(id, create);
    }

    /// Pushes the parts of the position inside `game`, or those of its impartial version.
    fn open(&mut self, game: &DynGame, negated: bool, impartial_version: bool) {
        let outer = (self.mode, self.negated);
        self.negated ^= negated;
        if impartial_version {
            self.mode = SplitMode::ImpartialVersion;
        }
        deeper(|| game.push_parts(self));
        (self.mode, self.negated) = outer;
    }
}

impl Sealed for PartStack {}

impl Parts for PartStack {
    #[inline]
    fn add_signed<G: NormalPlay>(&mut self, part: G, negated: bool) {
        // The types are known when this is compiled, so the tests cost nothing.
        let any: &dyn Any = &part;
        if let Some(game) = any.downcast_ref() {
            self.open(game, negated, false);
        } else if let Some(Impartial(game)) = any.downcast_ref() {
            self.open(game, negated, true);
        } else {
            self.is_partizan |= self.mode == SplitMode::Impartial && !part.is_impartial();
            self.push(part, negated);
        }
    }

    #[inline]
    fn value(&mut self, value: Value) {
        if self.mode == SplitMode::ImpartialVersion && !value.is_nimber() {
            self.push(value, false);
        } else if !value.is_zero() {
            self.is_partizan |= self.mode == SplitMode::Impartial && !value.is_nimber();
            self.values.push(value.negated_if(self.negated));
        }
    }

    fn is_interrupted(&mut self) -> bool {
        if let Some(held @ Ok(())) = &mut self.root {
            *held = self.budget.check_with_memory(self.size);
        }
        matches!(self.root, Some(Err(_)))
    }

    #[inline]
    fn wants_outcome(&self) -> bool {
        self.mode == SplitMode::Outcome
    }
}
