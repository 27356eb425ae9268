//! The searches that rulesets hand a [whole board](crate::NormalPlay::board_search) to. Each tells
//! who wins one position plus an integer.

mod move_count;
mod threshold;
mod traits;
mod walls;
mod whole_board;

use std::any::Any;

use move_count::MoveCountSearch;
pub(crate) use traits::{Choice, MAX_LEAD, MoveCount, WholeBoard};
use whole_board::WholeBoardSearch;

use super::run::Run;
use crate::game::BoardSearch;
use crate::search::Attempt;

/// The most boards whose tables are kept.
const MOST_BOARDS: usize = 4;

/// What a [`BoardSearch`] holds.
type WinsWithLead = Box<dyn Fn(&mut Run<'_>, i32) -> Attempt<bool>>;

impl BoardSearch {
    fn new(wins: WinsWithLead) -> BoardSearch {
        BoardSearch(Box::new(wins))
    }

    /// The search of a position as one piece.
    pub(crate) fn whole<B: WholeBoard>(board: B, position: B::Position) -> BoardSearch {
        BoardSearch::new(Box::new(move |run, lead| {
            run.on_board(&board, |search: &mut WholeBoardSearch<B>, run| {
                search.wins(run, position, lead)
            })
        }))
    }

    /// The search of the sum of whatever `whole` splits into. Its owner is to move.
    pub(crate) fn move_count<B: MoveCount>(board: B, whole: B::Part) -> BoardSearch {
        BoardSearch::new(Box::new(move |run, lead| {
            run.on_board(&board, |search: &mut MoveCountSearch<B>, run| {
                search.wins(run, &whole, lead)
            })
        }))
    }

    /// Whether the mover wins after `lead` is added.
    pub(super) fn wins(&self, run: &mut Run<'_>, lead: i32) -> Attempt<bool> {
        let wins: &WinsWithLead = self.0.downcast_ref().expect("made by `BoardSearch::new`");
        wins(run, lead)
    }
}

/// The tables of the positions on one board.
trait BoardTables: Any + Send + Sync {
    type Board: Clone + PartialEq;

    fn new(board: Self::Board) -> Self;

    fn board(&self) -> &Self::Board;
}

/// The searches that are not running, each with its size, the latest last.
#[derive(Default)]
pub(super) struct Boards(Vec<(Box<dyn Any + Send + Sync>, usize)>);

impl Boards {
    pub(super) fn size(&self) -> usize {
        self.0.iter().map(|(_, size)| size).sum()
    }
}

impl Run<'_> {
    fn on_board<S: BoardTables>(
        &mut self,
        board: &S::Board,
        task: impl FnOnce(&mut S, &mut Self) -> Attempt<bool>,
    ) -> Attempt<bool> {
        let room = self.room();
        let boards = &mut self.tables.boards;
        let found = boards.0.iter().position(|(search, size)| {
            *size <= room
                && search
                    .downcast_ref::<S>()
                    .is_some_and(|search| search.board() == board)
        });
        let found = found.map(|index| boards.0.remove(index));
        let (mut search, size) = found
            .and_then(|(search, size)| Some((search.downcast::<S>().ok()?, size)))
            .unwrap_or_else(|| (Box::new(S::new(board.clone())), 0));
        while boards.0.len() >= MOST_BOARDS || boards.size() > (room - size).min(room / 4) {
            boards.0.remove(0);
        }
        self.board_size = size;
        self.board_room = room.saturating_sub(self.size()).min(room / 8 * 7);
        let result = task(&mut search, self);
        let size = std::mem::take(&mut self.board_size);
        self.tables.boards.0.push((search, size));
        result
    }
}
