//! Games on [`Stones`]: the rules are written once, and run on machine words where a region fits.

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

use super::stones_words::StoneWords;
use super::{Cell, Spot, Stones};
use crate::game::Parts;
use crate::{Game, NormalPlay, Player, Result};

/// A board of stones: [`Stones`], or a small region packed into machine words.
pub(crate) trait StoneBoard: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// What a cell holds. A cell that is off the board is blocked.
    fn at(&self, cell: Cell) -> Spot;

    /// Changes a cell that is on the board.
    fn set(&mut self, cell: Cell, spot: Spot);

    /// The cells that hold `spot`, which is not [`Spot::Blocked`], row by row.
    fn cells(&self, spot: Spot) -> impl Iterator<Item = Cell>;

    fn heap_size(&self) -> usize;
}

/// The rules of a game whose moves look the same from all sides of the board.
pub(crate) trait StoneRules: Game {
    /// Whether pieces act across corners too. If so, any two kinds of spot that are in play interact.
    const DIAGONAL: bool = false;

    /// Whether the players differ in their directions rather than in their pieces, so that it is
    /// transposing the board, and not swapping the colours, that negates the game.
    const ORIENTED: bool = false;

    /// Whether every move jumps over stones and captures them, so that no stone gets far.
    const JUMPS: bool = false;

    /// Whether regions wider than 8 cells get a type on machine words too, at a cost in build time.
    const WIDE: bool = false;

    /// Whether adjacent stones of one colour act as one, and matter only for the empty cells beside them.
    const GROUPS: bool = false;

    /// Whether regions of up to 8 by 8 cells [prefer lazy values](NormalPlay::prefers_lazy_values).
    const LAZY: bool = false;

    /// Whether two adjacent cells that are not blocked can matter to each other.
    #[inline]
    fn links(_: Spot, _: Spot) -> bool {
        true
    }

    /// Whether a region may have a move, given which kinds of spot it `has`.
    #[inline]
    fn is_alive(has: impl Fn(Spot) -> bool) -> bool {
        has(Spot::Empty)
    }

    fn moves_on(board: &impl StoneBoard, player: Player) -> impl Iterator<Item = Self::Move>;

    /// The same moves in any order, for a ruleset that can find them all at once.
    #[inline]
    fn moves_on_words(board: &impl StoneWords, player: Player) -> impl Iterator<Item = Self::Move> {
        Self::moves_on(board, player)
    }

    /// See [`NormalPlay::heuristic`].
    #[inline]
    fn heuristic_on(_: &impl StoneWords) -> Option<f32> {
        None
    }

    fn play_on(board: &mut impl StoneBoard, player: Player, mv: &Self::Move);

    fn check(board: &Stones, player: Player, mv: &Self::Move) -> Result<()>;
}

/// A board that splits into regions, each added as its canonical image under symmetry.
pub(crate) trait Split: StoneBoard {
    fn split<R: StoneRules>(&self, parts: &mut impl Parts);

    fn moves<R: StoneRules>(&self, player: Player) -> impl Iterator<Item = R::Move>;

    fn heuristic<R: StoneRules>(&self) -> Option<f32> {
        None
    }

    fn prefers_lazy_values<R: StoneRules>() -> bool {
        false
    }
}

/// A region as the solvers see it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Region<R, F>(pub(super) F, pub(super) PhantomData<R>);

impl<R: StoneRules, F: Split> Game for Region<R, F> {
    type Move = R::Move;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = R::Move> {
        self.0.moves::<R>(player)
    }

    #[inline]
    fn play(&self, player: Player, mv: &R::Move) -> Self {
        let mut next = self.clone();
        R::play_on(&mut next.0, player, mv);
        next
    }

    #[inline]
    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }
}

impl<R: StoneRules, F: Split> NormalPlay for Region<R, F> {
    #[inline]
    fn decompose(&self, parts: &mut impl Parts) {
        self.0.split::<R>(parts);
    }

    #[inline]
    fn heuristic(&self) -> Option<f32> {
        self.0.heuristic::<R>()
    }

    fn prefers_lazy_values(&self) -> bool {
        F::prefers_lazy_values::<R>()
    }

    fn splits_exactly(&self) -> bool {
        true
    }
}

/// Makes a ruleset of a tuple struct around [`Stones`] that implements [`StoneRules`], given
/// the type of its moves and the functions that write and read one.
macro_rules! stone_ruleset {
    ($name:ident, $move:ty, $write:path, $read:path) => {
        const _: () = {
            use $crate::board::stones_game::{Split, StoneBoard, StoneRules};
            use $crate::{Game, NormalPlay, Player, Result};

            impl $name {
                /// The board.
                pub fn stones(&self) -> &$crate::board::Stones {
                    &self.0
                }
            }

            impl Game for $name {
                type Move = $move;

                fn moves(&self, player: Player) -> impl Iterator<Item = $move> {
                    $name::moves_on(&self.0, player)
                }

                fn play(&self, player: Player, mv: &$move) -> $name {
                    let mut next = self.clone();
                    $name::play_on(&mut next.0, player, mv);
                    next
                }

                fn check_move(&self, player: Player, mv: &$move) -> Result<()> {
                    $name::check(&self.0, player, mv)
                }

                fn move_text(&self, _: Player, mv: &$move) -> String {
                    $write(mv)
                }

                fn parse_move(&self, player: Player, text: &str) -> Result<$move> {
                    let mv: $move = $read(text)?;
                    self.check_move(player, &mv).map(|()| mv)
                }

                fn heap_size(&self) -> usize {
                    StoneBoard::heap_size(&self.0)
                }
            }

            impl NormalPlay for $name {
                fn decompose(&self, parts: &mut impl $crate::game::Parts) {
                    self.0.split::<$name>(parts);
                }

                fn splits_exactly(&self) -> bool {
                    true
                }
            }

            $crate::game::storable!($name, $crate::board::stones_split::part_types::<$name>);

            impl std::fmt::Display for $name {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    self.0.fmt(f)
                }
            }
        };
    };
}

pub(crate) use stone_ruleset;
