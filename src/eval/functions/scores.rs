//! The games that end in a score, or in a win that is not the last move.

use super::{BuiltIn, named};
use crate::Value;
use crate::eval::Object;
use crate::games::tiling::constructor::read_tiling;

pub(super) const FUNCTIONS: &[BuiltIn] = &[
    BuiltIn {
        name: "tiling_number",
        parameters: &["REGION", "REGION, first, tiles..."],
        help: "the squares left untiled when alice or bob starts; a tile is domino (the default), l_tromino, another name or a grid, and the word fixed forbids turning",
        run: |call| {
            let (first, position) = (call.player(1)?, read_tiling(call)?);
            position
                .tiling_number(first, call.scores())
                .map(Object::count)
        },
    },
    BuiltIn {
        name: "margin",
        parameters: &["G", "G, first"],
        help: "what the player to move, by default Left, gains from here on with best play",
        run: |call| {
            let (position, first) = (call.scored(0)?, call.player(1)?);
            Ok(Value::from(position.game.best_margin(first, call.scores())?).into())
        },
    },
    BuiltIn {
        name: "best_moves",
        parameters: &["G, player"],
        help: "every move that attains the margin",
        run: |call| {
            let (position, turn) = (call.scored(0)?, call.turn()?);
            let best = position
                .game
                .all_best_moves(turn.to_move(), call.scores())?;
            named(&turn, best, call.budget)
        },
    },
];
