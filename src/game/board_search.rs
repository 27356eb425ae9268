use std::any::Any;

/// A position in a representation that has a search of its own for who wins, on machine words.
///
/// What it holds belongs to the solver, which lies in a later layer.
#[derive(Debug)]
pub struct BoardSearch(pub(crate) Box<dyn Any>);
