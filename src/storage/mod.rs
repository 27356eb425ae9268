//! Stored formats. `docs/storage.md` describes each.

mod checksum;
mod graph;
#[cfg(feature = "serde")]
pub(crate) mod serde;
mod table;

use crate::{Error, ErrorKind};

fn damaged(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidData, message)
}
