//! The search of a [`WholeBoard`].

use super::BoardTables;
use super::threshold::Threshold;
use super::{Choice, WholeBoard};
use crate::search::{Attempt, SetAssociative};
use crate::solve::outcome::run::Run;
use crate::stack::deeper;

pub(super) struct WholeBoardSearch<D: WholeBoard> {
    board: D,
    thresholds: SetAssociative<D::Position, Threshold>,
    /// The options of each position on the line under search.
    options: Vec<Choice<D::Position>>,
}

impl<D: WholeBoard> BoardTables for WholeBoardSearch<D> {
    type Board = D;

    fn new(board: D) -> Self {
        WholeBoardSearch {
            board,
            thresholds: SetAssociative::default(),
            options: Vec::new(),
        }
    }

    fn board(&self) -> &D {
        &self.board
    }
}

impl<D: WholeBoard> WholeBoardSearch<D> {
    /// Whether the mover wins `position + lead`.
    pub(super) fn wins(
        &mut self,
        run: &mut Run<'_>,
        position: D::Position,
        lead: i32,
    ) -> Attempt<bool> {
        self.options.clear();
        self.search(run, position, lead)
    }

    fn search(&mut self, run: &mut Run<'_>, position: D::Position, lead: i32) -> Attempt<bool> {
        run.examine(1)?;
        if self.board.is_won(position, lead) {
            return Ok(true);
        }
        let key = self.board.canonical(position);
        let known = self.thresholds.get(&key).copied().unwrap_or_default();
        if let Some(wins) = known.wins(lead) {
            return Ok(wins);
        }
        let (work, first) = (run.work(), self.options.len());
        let wins = self.board.options(key, lead, &mut self.options)
            || deeper(|| self.try_options(run, first))?;
        self.options.truncate(first);
        let (known, work) = (known.with(lead, wins), run.work() - work);
        run.board_size += self.thresholds.insert(key, known, work, run.board_room);
        Ok(wins)
    }

    fn try_options(&mut self, run: &mut Run<'_>, first: usize) -> Attempt<bool> {
        self.options[first..].sort_by_key(|option| -option.rank);
        for place in first..self.options.len() {
            let Choice { position, lead, .. } = self.options[place];
            if !self.search(run, position, lead)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
