//! The games that end in a score, or in a win that is not the last move.

use super::{functions, named};
use crate::Value;
use crate::eval::Object;
use crate::games::tiling::constructor::read_tiling;

functions! {
    /// the squares left untiled when alice or bob starts; a tile is domino (the default), l_tromino, another name or a grid, and the word fixed forbids turning
    tiling_number("REGION", "REGION, first, tiles...") => |call| {
        let (first, position) = (call.player(1)?, read_tiling(call)?);
        position
            .tiling_number(first, call.scores())
            .map(Object::count)
    },

    /// what the player to move, by default Left, gains from here on with best play
    margin("G", "G, first") => |call| {
        let (position, first) = (call.scored(0)?, call.player(1)?);
        Ok(Value::from(position.game.best_margin(first, call.scores())?).into())
    },

    /// every move that attains the margin
    best_moves("G, player") => |call| {
        let (position, turn) = (call.scored(0)?, call.turn()?);
        let best = position
            .game
            .all_best_moves(turn.to_move(), call.scores())?;
        named(&turn, best, call.budget)
    },
}
