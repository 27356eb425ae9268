//! Hex: its rules, and what can be deduced about a position without search.

mod analysis;
mod circuit;
mod connections;
mod graphs;
mod position;
mod text;

pub use position::{Hex, HexMove};
