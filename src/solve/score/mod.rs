//! Exact search of scored games.

mod erased;
mod ext;
mod proof;
mod search;
mod solver;

pub use ext::ScoredExt;
pub use solver::{Line, ScoreSolver};
