//! Tic-tac-toe in any dimension: its rules, and what can be deduced about a position without search.

mod analysis;
mod cube;
mod forcing;
mod line_counts;
mod position;
mod symmetry;
mod text;

pub use position::TicTacToe;
