//! Random positions of any ruleset.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{Game, Player};

/// How large the positions from `any_with::<G>(size)` may be: their cells, vertices, diagonals or
/// lines, or the counters in a heap. The default, 9, is within reach of plain search.
///
/// ```
/// use partizan::games::{Cram, Snort};
/// use partizan::prelude::*;
/// use partizan::testing::Size;
/// use proptest::prelude::*;
///
/// proptest!(|(snort: Snort)| prop_assert!(snort.graph().vertex_count() <= 9));
/// proptest!(|(cram in any_with::<Cram>(Size::new(16)))| prop_assert!(cram.value()?.is_nimber()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(usize);

impl Size {
    /// The largest size.
    pub const MAX: usize = 256;

    /// A size of `most`, brought into the range from 1 to [`Size::MAX`].
    pub fn new(most: usize) -> Size {
        Size(most.clamp(1, Size::MAX))
    }

    pub(crate) fn get(self) -> usize {
        self.0
    }
}

impl Default for Size {
    fn default() -> Size {
        Size(9)
    }
}

/// Positions that up to `most` random moves, of either player in any order, reach from those of
/// `start`. They shrink toward fewer moves. This makes a generator for a ruleset of your own.
///
/// ```
/// use partizan::games::Domineering;
/// use partizan::testing::after_moves;
/// use proptest::prelude::*;
///
/// let empty = Just(Domineering::rectangle(4, 4)?);
/// proptest!(|(board in after_moves(empty, 3))| prop_assert!(board.grid().area() >= 10));
/// # Ok::<(), partizan::Error>(())
/// ```
pub fn after_moves<G: Game>(
    start: impl Strategy<Value = G>,
    most: usize,
) -> impl Strategy<Value = G> {
    /// A Nim heap may have too many moves to list.
    const CHOICES: usize = 1 << 12;
    (
        start,
        vec((select(&Player::BOTH[..]), any::<Index>()), 0..=most),
    )
        .prop_map(|(start, plan)| {
            plan.into_iter().fold(start, |position, (player, choice)| {
                let moves: Vec<_> = position.moves(player).take(CHOICES).collect();
                if moves.is_empty() {
                    position
                } else {
                    position.play(player, choice.get(&moves))
                }
            })
        })
}
