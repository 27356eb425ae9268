//! Positions that are made from other positions.

use super::functions;
use crate::eval::{Arguments, Object};
use crate::games::Tiontobl;
use crate::solve::DynGame;

functions! {
    /// the Snort position with a vertex for each diagonal
    snortify("TIONTOBL") => |call| match call.game(0)?.downcast_ref::<Tiontobl>() {
        Some(polygon) => Ok(DynGame::new(polygon.snortify()).into()),
        None => Err(call.mismatch(0, "a position of Tiontobl")),
    },

    /// the position in which both players may make the moves of either
    impartial("G") => |call| call.position(0)?.merged().impartial().map(Object::Position),
}
