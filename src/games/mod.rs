//! The rulesets.

mod amazons;
mod arc_kayles;
mod bricks;
mod chomp;
mod chop;
mod clobber;
mod col;
mod counts;
mod cram;
mod cut_cake;
mod domineering;
mod dots_and_boxes;
mod fission;
mod grundys_game;
mod hackenbush;
mod heaps;
mod hex;
mod konane;
mod maundy_cake;
mod nim;
mod node_kayles;
mod nogo;
mod octal;
mod ski_jumps;
mod snort;
mod subtraction;
mod tic_tac_toe;
pub(crate) mod tiling;
mod tiontobl;
mod toads_and_frogs;
mod toppling_dominoes;
mod wythoff;

pub use amazons::*;
pub use arc_kayles::*;
pub use bricks::*;
pub use chomp::*;
pub use chop::*;
pub use clobber::*;
pub use col::*;
pub use cram::*;
pub use cut_cake::*;
pub use domineering::*;
pub use dots_and_boxes::*;
pub use fission::*;
pub use grundys_game::*;
pub use hackenbush::*;
pub use heaps::HeapMove;
pub use hex::*;
pub use konane::*;
pub use maundy_cake::*;
pub use nim::*;
pub use node_kayles::*;
pub use nogo::*;
pub use octal::*;
pub use ski_jumps::*;
pub use snort::*;
pub use subtraction::*;
pub use tic_tac_toe::*;
pub use tiling::*;
pub use tiontobl::*;
pub use toads_and_frogs::*;
pub use toppling_dominoes::*;
pub use wythoff::*;

use std::any::Any;

use crate::draw::{Draw, Svg, no_picture};
use crate::game::{Form, Negated, Plus, SumOf};
use crate::ruleset::BuiltIn;
use crate::solve::{AnyGame, DynGame};
use crate::stack::deeper;
use crate::{Result, Value};

macro_rules! built_in {
    ($($game:ident),* $(,)?) => {
        #[cfg(feature = "eval")]
        pub(crate) fn rulesets() -> Vec<crate::ruleset::description::Ruleset> {
            vec![$($game::description().ruleset),*]
        }

        fn draw_built_in(position: &dyn Any) -> Result<Svg> {
            $(if let (Some(game), Some(draw)) = (position.downcast_ref(), $game::PICTURE) {
                return draw(game);
            })*
            Err(no_picture())
        }
    };
}

// In the order in which `help` lists them.
built_in! {
    Tiontobl, Snort, Domineering, Nim, CutCake, Chop, PickUpBricks,
    Col, NodeKayles, ArcKayles, Hackenbush, Cram, Clobber, Amazons, Konane, NoGo, Fission, Chomp,
    ToadsAndFrogs, TopplingDominoes, SkiJumps,
    Octal, Subtraction, GrundysGame, Wythoff, MaundyCake,
    Hex, TicTacToe, DotsAndBoxes, Tiling,
}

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
