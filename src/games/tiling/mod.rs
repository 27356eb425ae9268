//! The tiling game.
//!
//! [`Tiling`] is the position that a caller sees. It hands the search over to a multiset of
//! `components`, each a `patch` of squares, played with `dominoes` or with any other `tiles`.

mod bounds;
mod components;
mod dominoes;
mod matching;
mod patch;
mod position;
mod regions;
mod strips;
mod text;
mod tile_set;
mod tiles;

pub use position::{Tiling, TilingMove};
pub use tile_set::TileSet;
