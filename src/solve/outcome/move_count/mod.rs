//! The search for who makes more moves, on a board where no move does its player harm. It tells
//! who wins one position plus an integer.

mod board;
mod part;
mod search;
mod walls;

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use board::MoveCount;
pub(crate) use part::{BoardSearch, MoveCountPart};
use search::MoveCountSearch;

use super::run::Run;
use crate::search::Attempt;

/// The most boards whose tables are kept.
const MOST_BOARDS: usize = 4;

struct Kept {
    search: Box<dyn Any + Send + Sync>,
    /// The bytes of its tables.
    size: usize,
    /// The threads that are searching with those tables. Each counts them as its own.
    users: usize,
}

/// The searches that are kept for their tables, the latest last.
#[derive(Clone, Default)]
pub(super) struct Boards(Arc<Mutex<Vec<Kept>>>);

fn total_size(boards: &[Kept]) -> usize {
    let unused = boards.iter().filter(|kept| kept.users == 0);
    unused.map(|kept| kept.size).sum()
}

impl Boards {
    fn lock(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn size(&self) -> usize {
        total_size(&self.lock())
    }

    pub(super) fn clear(&mut self) {
        self.lock().clear();
    }
}

/// Takes the search of a board out of the list, with the number of its users.
fn take<B: MoveCount>(
    boards: &mut Vec<Kept>,
    board: &B,
) -> Option<(Box<MoveCountSearch<B>>, usize)> {
    let is_it = |kept: &Kept| {
        let search = kept.search.downcast_ref::<MoveCountSearch<B>>();
        search.is_some_and(|search| search.board == *board)
    };
    let kept = boards.remove(boards.iter().position(is_it)?);
    Some((kept.search.downcast().ok()?, kept.users))
}

impl Run<'_> {
    fn on_board<B: MoveCount>(&mut self, board: &B, whole: &B::Part, lead: i32) -> Attempt<bool> {
        let room = self.room();
        let mut boards = self.tables.boards.lock();
        let (mut search, users) = take(&mut boards, board)
            .filter(|(search, _)| search.size() <= room)
            .unwrap_or_else(|| (Box::new(MoveCountSearch::new(board.clone())), 0));
        let others = room.saturating_sub(search.size()).min(room / 4);
        while boards.len() >= MOST_BOARDS || total_size(&boards) > others {
            boards.remove(0);
        }
        // The other threads find it there.
        if self.values.meter.threads() > 1 {
            boards.push(Kept {
                search: Box::new(search.share()),
                size: search.size(),
                users: users + 1,
            });
        }
        drop(boards);
        search.set_room(room.saturating_sub(self.size()).min(room / 8 * 7));
        self.board_size = search.size();
        let result = search.wins(self, whole, lead);
        let mut boards = self.tables.boards.lock();
        let users = take(&mut boards, board).map_or(0, |(_, users)| users.saturating_sub(1));
        let size = std::mem::take(&mut self.board_size);
        boards.push(Kept {
            search,
            size,
            users,
        });
        result
    }
}
