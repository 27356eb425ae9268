//! Positions that are made from other positions.

use super::BuiltIn;
use crate::eval::{Arguments, Object};
use crate::games::Tiontobl;
use crate::solve::DynGame;

pub(super) const FUNCTIONS: &[BuiltIn] = &[
    BuiltIn {
        name: "snortify",
        parameters: &["TIONTOBL"],
        help: "the Snort position with a vertex for each diagonal",
        run: |call| match call.game(0)?.downcast_ref::<Tiontobl>() {
            Some(polygon) => Ok(DynGame::new(polygon.snortify()).into()),
            None => Err(call.mismatch(0, "a position of Tiontobl")),
        },
    },
    BuiltIn {
        name: "impartial",
        parameters: &["G"],
        help: "the position in which both players may make the moves of either",
        run: |call| call.position(0)?.merged().impartial().map(Object::Position),
    },
];
