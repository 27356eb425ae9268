//! Positions with their rulesets hidden. This is all of a search that is compiled for each ruleset.

use std::any::{Any, TypeId};
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::index::NO_PLACE;
use super::{PartStack, SplitMode};
use crate::game::UNBOUNDED;
use crate::hash::fixed_hash;
use crate::{NormalPlay, Player};

/// The bit of a position's hash that says that its [impartial version](crate::game::Impartial) is
/// meant. With it, a ruleset that is chosen at run time needs no second type for that version.
const IMPARTIAL_VERSION: u64 = 1 << 24;

/// The hash under which a position, or its impartial version, is known.
#[inline]
pub(super) fn tagged(hash: u64, impartial_version: bool) -> u64 {
    hash & !IMPARTIAL_VERSION | (u64::from(impartial_version) * IMPARTIAL_VERSION)
}

#[inline]
pub(super) fn is_impartial_version(hash: u64) -> bool {
    hash & IMPARTIAL_VERSION != 0
}

/// A ruleset as the solvers see it. The names differ from those of [`NormalPlay`], so that a call
/// is never ambiguous.
pub(super) trait Rules: Any + Debug + Send + Sync {
    /// All the moves of `player`, or else the candidates.
    fn cursor(&self, player: Player, all: bool) -> Box<dyn Cursor + '_>;

    /// The length of that list, or `most` if it is longer.
    fn count(&self, player: Player, all: bool, most: usize) -> usize;

    fn cursor_with_lead(&self, player: Player, lead: i64) -> Option<Box<dyn Cursor + '_>>;

    fn impartial(&self) -> bool;

    fn value_bounds(&self) -> RangeInclusive<i64>;

    fn margin(&self, player: Player, first: Player) -> Option<i64>;

    fn guess(&self) -> Option<f32>;

    fn hardness(&self) -> Option<f32>;

    fn wants_mex(&self) -> bool;

    fn wants_lazy_values(&self) -> bool;

    fn heap_bytes(&self) -> usize;

    fn hash_code(&self) -> u64;

    fn equals(&self, other: &dyn Any) -> bool;

    fn to_arc(&self) -> Arc<dyn Rules>;

    fn new_list(&self) -> Box<dyn List>;
}

impl<G: NormalPlay> Rules for G {
    fn cursor(&self, player: Player, all: bool) -> Box<dyn Cursor + '_> {
        match all {
            true => Box::new((self, player, self.moves(player))),
            false => Box::new((self, player, self.candidates(player))),
        }
    }

    fn count(&self, player: Player, all: bool, most: usize) -> usize {
        match all {
            true => count_up_to(self.moves(player), most),
            false => count_up_to(self.candidates(player), most),
        }
    }

    fn cursor_with_lead(&self, player: Player, lead: i64) -> Option<Box<dyn Cursor + '_>> {
        match self.candidates_with_lead(player, lead) {
            Some(moves) => Some(Box::new((self, player, moves))),
            None => None,
        }
    }

    fn impartial(&self) -> bool {
        self.is_impartial()
    }

    fn value_bounds(&self) -> RangeInclusive<i64> {
        self.bounds()
    }

    fn margin(&self, player: Player, first: Player) -> Option<i64> {
        self.winning_margin(player, first)
    }

    fn guess(&self) -> Option<f32> {
        self.heuristic()
    }

    fn hardness(&self) -> Option<f32> {
        self.difficulty()
    }

    fn wants_mex(&self) -> bool {
        self.prefers_mex()
    }

    fn wants_lazy_values(&self) -> bool {
        self.prefers_lazy_values()
    }

    fn heap_bytes(&self) -> usize {
        self.heap_size()
    }

    #[inline]
    fn hash_code(&self) -> u64 {
        fixed_hash(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn to_arc(&self) -> Arc<dyn Rules> {
        Arc::new(self.clone())
    }

    fn new_list(&self) -> Box<dyn List> {
        Box::new(Vec::<G>::new())
    }
}

fn count_up_to(mut items: impl Iterator, most: usize) -> usize {
    if let (least, Some(upper)) = items.size_hint()
        && least == upper
    {
        return least.min(most);
    }
    let mut count = 0;
    while count < most && items.next().is_some() {
        count += 1;
    }
    count
}

/// A place in a list of moves.
pub(super) trait Cursor {
    /// Pushes the parts of the next option, and gives its heap size.
    fn push_next(&mut self, stack: &mut PartStack) -> Option<usize>;
}

impl<G: NormalPlay, I: Iterator<Item = G::Move>> Cursor for (&G, Player, I) {
    fn push_next(&mut self, stack: &mut PartStack) -> Option<usize> {
        let mv = self.2.next()?;
        Some(push_option(self.0, self.1, &mv, stack))
    }
}

/// Not inlined, so that one copy serves the moves and the candidates.
#[inline(never)]
fn push_option<G: NormalPlay>(
    game: &G,
    player: Player,
    mv: &G::Move,
    stack: &mut PartStack,
) -> usize {
    let option = game.play(player, mv);
    let (start, heap_size) = (stack.len(), option.heap_size());
    stack.decompose(&option);
    if stack.drop_if_partizan(start) {
        stack.push(option, false);
    }
    heap_size
}

/// A `Vec` of positions of one type.
pub(super) trait List: Any + Send + Sync {
    fn at(&self, index: usize) -> &dyn Rules;

    fn holds(&self, index: usize, position: &dyn Any) -> bool;

    /// Compares the positions at `places` with those of `other`, a list of the same type, from
    /// `first` on. Where two differ, it sets the place to [`NO_PLACE`].
    fn confirm(&self, places: &mut [u32], other: &dyn Any, first: usize);

    /// Adds a copy of a position, which must be of the list's type.
    fn push_copy(&mut self, position: &dyn Any);

    fn pop_arc(&mut self) -> Option<Arc<dyn Rules>>;

    fn shorten(&mut self, len: usize);

    fn exchange(&mut self, one: usize, other: usize);

    /// Frees the spare capacity.
    fn shrink(&mut self);
}

impl<G: NormalPlay> List for Vec<G> {
    fn at(&self, index: usize) -> &dyn Rules {
        &self[index]
    }

    fn holds(&self, index: usize, position: &dyn Any) -> bool {
        position.downcast_ref() == Some(&self[index])
    }

    fn confirm(&self, places: &mut [u32], other: &dyn Any, first: usize) {
        let other: &Vec<G> = other.downcast_ref().expect("a list of the same type");
        for (place, position) in places.iter_mut().zip(&other[first..]) {
            if self
                .get(*place as usize)
                .is_some_and(|known| known != position)
            {
                *place = NO_PLACE;
            }
        }
    }

    fn push_copy(&mut self, position: &dyn Any) {
        let position: &G = position.downcast_ref().expect("the list for its type");
        self.push(position.clone());
    }

    fn pop_arc(&mut self) -> Option<Arc<dyn Rules>> {
        Some(Arc::new(self.pop()?))
    }

    fn shorten(&mut self, len: usize) {
        self.truncate(len);
    }

    fn exchange(&mut self, one: usize, other: usize) {
        self.swap(one, other);
    }

    fn shrink(&mut self) {
        self.shrink_to_fit();
    }
}

/// A borrowed position of any ruleset, or its impartial version.
#[derive(Clone, Copy)]
pub(crate) struct PositionRef<'a> {
    pub(super) rules: &'a dyn Rules,
    pub(super) type_id: TypeId,
    pub(super) hash: u64,
}

impl<'a> PositionRef<'a> {
    pub(crate) fn new<G: NormalPlay>(game: &'a G) -> PositionRef<'a> {
        let hash = tagged(game.hash_code(), false);
        PositionRef {
            rules: game,
            type_id: TypeId::of::<G>(),
            hash,
        }
    }

    /// A position of a table, or its impartial version.
    pub(super) fn stored(rules: &'a dyn Rules, is_version: bool) -> PositionRef<'a> {
        PositionRef {
            rules,
            type_id: (rules as &dyn Any).type_id(),
            hash: tagged(rules.hash_code(), is_version),
        }
    }

    pub(crate) fn to_position(self) -> Position {
        let (rules, hash) = (self.rules.to_arc(), self.hash);
        Position { rules, hash }
    }

    /// The ruleset's own position, unless its impartial version is meant, for which no hook holds.
    fn original(self) -> Option<&'a dyn Rules> {
        (!is_impartial_version(self.hash)).then_some(self.rules)
    }

    pub(crate) fn downcast<G: NormalPlay>(self) -> Option<&'a G> {
        (self.original()? as &dyn Any).downcast_ref()
    }

    #[inline]
    pub(crate) fn is_impartial(self) -> bool {
        self.original().is_none_or(Rules::impartial)
    }

    pub(crate) fn bounds(self) -> RangeInclusive<i64> {
        self.original().map_or(UNBOUNDED, Rules::value_bounds)
    }

    #[inline]
    pub(crate) fn winning_margin(self, player: Player, first: Player) -> Option<i64> {
        self.original()?.margin(player, first)
    }

    #[inline]
    pub(crate) fn heuristic(self) -> Option<f32> {
        self.original()?.guess()
    }

    #[inline]
    pub(crate) fn difficulty(self) -> Option<f32> {
        self.rules.hardness()
    }

    #[inline]
    pub(crate) fn prefers_mex(self) -> bool {
        self.rules.wants_mex()
    }

    #[inline]
    pub(crate) fn prefers_lazy_values(self) -> bool {
        self.original().is_some_and(Rules::wants_lazy_values)
    }

    /// A hash that is the same in every run.
    #[inline]
    pub(crate) fn hash(self) -> u64 {
        self.hash
    }

    /// The number of moves of `player`, or `most` if there are more.
    pub(crate) fn count_moves(self, player: Player, most: usize) -> usize {
        self.count(player, true, most)
    }

    /// The number of [options](PositionRef::options) of `player`, or `most` if there are more.
    #[inline]
    pub(crate) fn count_options(self, player: Player, most: usize) -> usize {
        self.count(player, false, most)
    }

    #[inline]
    fn count(self, player: Player, all: bool, most: usize) -> usize {
        if let Some(rules) = self.original() {
            return rules.count(player, all, most);
        }
        let left = self.rules.count(Player::Left, true, most);
        left + self.rules.count(Player::Right, true, most - left)
    }

    pub(crate) fn heap_size(self) -> usize {
        self.rules.heap_bytes()
    }

    /// The bytes of the position, in place and on the heap.
    pub(crate) fn size(self) -> usize {
        size_of_val(self.rules) + self.heap_size()
    }

    /// The options of `player` that matter in `mode`, each to be split in that mode.
    pub(crate) fn options(self, player: Player, mode: SplitMode) -> Options<'a> {
        let (mode, first, rights) = match self.original() {
            Some(_) => (mode, player, None),
            None => (SplitMode::ImpartialVersion, Player::Left, Some(self.rules)),
        };
        let cursor = self.rules.cursor(first, mode.keeps_tree());
        Options {
            cursor,
            rights,
            mode,
        }
    }

    /// The options with which `player` may win, given `lead` free moves, if the ruleset can tell.
    #[inline]
    pub(crate) fn options_with_lead(self, player: Player, lead: i64) -> Option<Options<'a>> {
        Some(Options {
            cursor: self.original()?.cursor_with_lead(player, lead)?,
            rights: None,
            mode: SplitMode::Components,
        })
    }
}

/// The options of a position, one at a time, since there may be billions.
pub(crate) struct Options<'a> {
    cursor: Box<dyn Cursor + 'a>,
    /// In an impartial version, the position whose moves for Right come after those for Left.
    rights: Option<&'a dyn Rules>,
    mode: SplitMode,
}

impl Options<'_> {
    /// Pushes the parts of the next option, and gives its heap size.
    #[inline]
    pub(crate) fn push_next(&mut self, stack: &mut PartStack) -> Option<usize> {
        stack.mode = self.mode;
        self.cursor.push_next(stack).or_else(|| {
            self.cursor = self.rights.take()?.cursor(Player::Right, true);
            self.cursor.push_next(stack)
        })
    }
}

/// An owned [`PositionRef`].
#[derive(Clone)]
pub(crate) struct Position {
    pub(super) rules: Arc<dyn Rules>,
    pub(super) hash: u64,
}

impl Position {
    #[inline]
    pub(crate) fn get(&self) -> PositionRef<'_> {
        let (rules, hash) = (self.rules.as_ref(), self.hash);
        PositionRef {
            rules,
            type_id: (rules as &dyn Any).type_id(),
            hash,
        }
    }

    /// The bytes of its allocations.
    pub(crate) fn size(&self) -> usize {
        self.get().size() + 32
    }
}

impl PartialEq for Position {
    #[inline]
    fn eq(&self, other: &Position) -> bool {
        self.hash == other.hash
            && (Arc::ptr_eq(&self.rules, &other.rules) || self.rules.equals(other.rules.as_ref()))
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.fmt(f)
    }
}
