//! The search of scored games, the tiling game, and Dots and Boxes.

mod boxes;
mod boxes_endgames;
mod boxes_graphs;
mod boxes_text;
mod minimax;
mod search;
mod sums;
mod tiling;
mod tiling_claims;
mod tiling_text;
