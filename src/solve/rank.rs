//! The order in which the searches for outcomes and for values try options.

use crate::search::PositionRef;
use crate::{Player, Value};

/// Counting more moves than this would not order them better.
pub(super) const MOST_COUNTED: usize = 256;

/// The lead that it is worth to have one more move to choose from, or one fewer to search.
const MOVE_WORTH: f32 = 0.25;

/// What makes an option unpromising: a lead for the player to move in it, and a long search.
#[derive(Default)]
pub(super) struct Rank {
    pub(super) lead: f32,
    /// The sum of the squares of the parts' numbers of moves, which favours even splits.
    squares: f32,
}

impl Rank {
    /// Takes in a part of the option, in which `mover` is to move.
    pub(super) fn add(&mut self, position: PositionRef<'_>, mover: Player) {
        self.add_with(position, mover, || mobility(position));
    }

    /// The same for a caller that may know the part's [`mobility`] already.
    #[inline]
    pub(super) fn add_with(
        &mut self,
        position: PositionRef<'_>,
        mover: Player,
        mobility: impl FnOnce() -> [usize; 2],
    ) {
        let lead = position.heuristic().unwrap_or_else(|| {
            let [left, right] = mobility().map(|count| count as f32);
            self.squares += (left + right) * (left + right);
            (left - right) * MOVE_WORTH
        });
        self.lead += lead * mover.sign() as f32;
    }

    /// Options with a lower total are tried first.
    pub(super) fn total(&self) -> f32 {
        self.lead + self.squares.sqrt() * MOVE_WORTH
    }
}

/// The number of each player's moves, up to [`MOST_COUNTED`].
#[inline]
pub(super) fn mobility(position: PositionRef<'_>) -> [usize; 2] {
    Player::BOTH.map(|player| position.count_moves(player, MOST_COUNTED))
}

/// The mean of the stops, or near it.
pub(super) fn middle(value: &Value) -> f32 {
    const BITS: u32 = 4;
    match Player::BOTH.map(|player| value.floor_of_cut(player, BITS)) {
        [Some(left), Some(right)] => (left + right + 1) as f32 / (2 << BITS) as f32,
        _ => (value.left_stop().to_f64() + value.right_stop().to_f64()) as f32 / 2.0,
    }
}
