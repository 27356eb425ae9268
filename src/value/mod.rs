//! Canonical values: their store, order, reduction and sum.
//!
//! A value is a pair of stops and a *shape*, which it shares with its translates by
//! numbers and with its negative. `docs/architecture.md` gives the reasons.

mod cache;
mod cut;
mod dominance;
mod engine;
mod invariants;
mod kind;
mod node;
mod node_key;
pub mod notation;
mod ops;
mod option_lists;
mod options;
mod order;
mod reduce;
mod repr;
mod store;
mod sum;
mod up_powers;
mod up_star;
mod view;
mod wide_sum;

pub(crate) use engine::Engine;
#[cfg(feature = "proptest")]
pub(crate) use kind::KINDS;
pub use kind::Kind;
pub use repr::Value;
pub use store::{collect, store_size};
pub(crate) use up_powers::{UpPowers, up_power, up_power_sum};
