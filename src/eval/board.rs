//! Boards as text, with the coordinates that their moves use.

use std::fmt::Display;

use super::text::text_within;
use super::{Object, Registry};
use crate::board::grid_text::with_rulers;
use crate::game::Negated;
use crate::solve::DynGame;

/// The bytes of the largest board.
const MAX_BOARD: usize = 1 << 16;

impl Registry {
    /// A position for a terminal: each term of a sum under its number, or a scored game above its
    /// score. It is `None` for any other object, and for text of over 64 KiB.
    pub fn board(&self, position: &Object) -> Option<String> {
        match position {
            Object::Position(position) => self.sum_board(&position.terms()),
            Object::Scored(scored) => {
                let score = self
                    .ruleset_of(position)
                    .and_then(|rules| rules.score?(scored));
                let score = score.map(|score| format!("\n{score}"));
                Some(plain(scored)? + &score.unwrap_or_default())
            }
            _ => None,
        }
    }

    fn sum_board(&self, terms: &[DynGame]) -> Option<String> {
        let mut page = String::new();
        for (index, term) in terms.iter().enumerate() {
            if terms.len() > 1 {
                page += &format!("{}:\n", index + 1);
            }
            let board = self.term_board(term);
            page += &board.filter(|board| page.len() + board.len() < MAX_BOARD)?;
            page.push('\n');
        }
        Some(page.trim_end().to_owned())
    }

    fn term_board(&self, game: &DynGame) -> Option<String> {
        if let Some(Negated(original)) = game.downcast_ref::<Negated<DynGame>>() {
            let board = self.term_board(original)?;
            return Some(format!("with the roles swapped:\n{board}"));
        }
        match self.ruleset_of_any(game.as_any()) {
            Some(ruleset) if ruleset.has_rulers => Some(with_rulers(&plain(game)?)),
            _ => plain(game),
        }
    }
}

fn plain(game: &dyn Display) -> Option<String> {
    let text = text_within(MAX_BOARD as u64, format_args!("{game:#}"))?;
    Some(text.trim_end().to_owned())
}
