//! Grids and graphs: their text, components and symmetries. Nothing here knows a ruleset.

pub(crate) mod bitboard128;
pub(crate) mod bitboard64;
mod cell;
pub(crate) mod cell_moves;
pub(crate) mod cell_set;
pub(crate) mod cell_set_text;
mod color;
pub(crate) mod fields;
mod graph;
pub(crate) mod graph_text;
mod grid;
pub(crate) mod grid_text;
pub(crate) mod marked_graph;
mod polyomino;
mod stones;
pub(crate) mod stones_game;
pub(crate) mod stones_split;
mod sub_boards;
pub(crate) mod wide_word;
pub(crate) mod word;

pub use cell::Cell;
pub use color::Color;
pub use graph::Graph;
pub use grid::Grid;
pub use polyomino::*;
pub use stones::{Spot, Stones};
pub use sub_boards::{SubBoards, Symmetry};
