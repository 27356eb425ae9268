//! Solvers. None of them knows a ruleset.

mod analysis;
mod any_game;
mod census;
mod equivalence;
mod grundy;
#[cfg(feature = "loopy")]
mod loopy;
#[cfg(feature = "misere")]
mod misere;
mod normal_ext;
mod outcome;
mod rank;
mod score;
mod strategy;
mod sum_types;
mod value;

pub use crate::search::{DynGame, DynMove};
pub use any_game::AnyGame;
pub use census::*;
pub use equivalence::Distinction;
pub use grundy::*;
#[cfg(feature = "loopy")]
pub use loopy::*;
#[cfg(feature = "misere")]
pub use misere::*;
pub use normal_ext::NormalPlayExt;
pub use outcome::*;
pub use score::*;
pub use strategy::*;
pub use sum_types::{SumOutcome, sum_outcomes};
#[cfg(feature = "eval")]
pub(crate) use value::Autosave;
pub(crate) use value::Known;
pub use value::ValueSolver;
