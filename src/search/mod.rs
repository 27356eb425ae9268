//! What every solver needs: a meter, a loop detector, tables, and positions with their types hidden.
//!
//! A ruleset is compiled once, into a few small functions that [`Position`] calls through a
//! vtable. The solvers' loops are not generic, so a new ruleset adds nothing to them.

mod by_type;
mod columns;
mod concurrent;
mod dyn_game;
mod fact;
mod filter;
mod index;
mod line;
mod meter;
mod part_stack;
mod part_table;
mod position;
mod set_associative;
mod shared;
mod table;
mod workers;

pub(crate) use by_type::ByType;
pub(crate) use columns::Found;
pub use dyn_game::{DynGame, DynMove};
pub(crate) use dyn_game::{DynMoves, erase_moves};
pub(crate) use fact::{Fact, WordFact, locked_fact};
pub(crate) use index::{Index, NO_PLACE, Slot};
pub(crate) use line::{Line, too_long};
pub(crate) use meter::{Attempt, Meter, Stop};
pub(crate) use part_stack::{PartStack, SplitMode};
pub(crate) use part_table::PartTable;
pub(crate) use position::{Options, Position, PositionRef};
pub(crate) use set_associative::{Key, SetAssociative};
pub(crate) use shared::Shared;
pub(crate) use table::{Table, TableKey};
pub(crate) use workers::Workers;
