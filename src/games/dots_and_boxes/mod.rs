//! Dots and Boxes.
//!
//! [`DotsAndBoxes`] is the position that a caller sees. It is read as strings and `coins`, and
//! searched as a graph of chains, up to isomorphism, down to the `endgame`.

mod chain;
mod chain_graph;
mod coins;
mod endgame;
mod position;
mod text;

pub use position::{DotsAndBoxes, DotsAndBoxesMove};
