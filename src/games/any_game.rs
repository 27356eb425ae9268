//! The picture of a position whose ruleset is chosen at run time.

use std::any::Any;

use super::draw_built_in;
use crate::draw::{Draw, Svg};
use crate::game::{Form, Negated, Plus, SumOf};
use crate::solve::{AnyGame, DynGame};
use crate::stack::deeper;
use crate::{Result, Value};

impl Draw for AnyGame {
    /// The picture of the position inside.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidInput`](crate::ErrorKind::InvalidInput) unless it is of one of this
    /// crate's rulesets that have a picture, or a sum or a negative of such `AnyGame`s.
    fn draw(&self) -> Result<Svg> {
        fn cast<G: Draw + 'static>(position: &dyn Any) -> Option<&dyn Draw> {
            Some(position.downcast_ref::<G>()?)
        }
        let game = DynGame::from(self.clone());
        let position = game.as_any();
        let compound = cast::<Value>(position)
            .or_else(|| cast::<Form>(position))
            .or_else(|| cast::<SumOf<AnyGame>>(position))
            .or_else(|| cast::<Negated<AnyGame>>(position))
            .or_else(|| cast::<Plus<AnyGame, AnyGame>>(position));
        match compound {
            Some(game) => deeper(|| game.draw()),
            None => draw_built_in(position),
        }
    }
}
