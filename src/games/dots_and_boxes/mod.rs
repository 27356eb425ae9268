//! Dots and Boxes.
//!
//! [`DotsAndBoxes`] is the position that a caller sees. It is read as strings and `coins`, and
//! searched as a graph of chains, up to isomorphism, down to the `endgame`.

mod chain;
mod chain_graph;
mod choices;
mod coins;
mod diagram;
mod endgame;
mod labelling;
mod order;
mod picture;
mod position;
mod text;

pub use position::{DotsAndBoxes, DotsAndBoxesMove};

#[cfg(feature = "eval")]
use crate::{
    Player::{Left, Right},
    ruleset::scored::ScoredPosition,
};

crate::ruleset::describe! {
    DotsAndBoxes;
    ruleset: Description::scored_by("dots_and_boxes", |game: DotsAndBoxes| {
        let lead = game.boxes(Left) as i32 - game.boxes(Right) as i32;
        AnyPosition::Scored(ScoredPosition::new(game, [1 - lead, 1 + lead]))
    })
    .with_constructor(
        "dots_and_boxes",
        &["rows, cols", "TEXT"],
        "Dots and Boxes, sized in boxes; a position is like \"2x2; a1-b1 a1-a2\"",
        text_or_size(DotsAndBoxes::new),
    )
    .with_examples(&["dots_and_boxes(1,2)"])
    .with_score(|position| {
        let game: &DotsAndBoxes = position.downcast_ref()?;
        Some(format!("boxes: Left {}, Right {}", game.boxes(Left), game.boxes(Right)))
    }),
    places: picture::places,
    /// A box that has been won has its owner's colour and initial.
    picture: picture::draw,
    random: |most| {
        // A box has about three lines of its own.
        let boxes = (most.saturating_sub(1) / 3).max(1);
        valid(sides(boxes).prop_map(|(rows, cols)| DotsAndBoxes::new(rows, cols)))
    },
}

#[cfg(feature = "serde")]
crate::storage::serde::as_text!(DotsAndBoxesMove);
