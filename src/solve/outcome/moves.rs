//! The winning moves of a position, whose type is hidden so that this is compiled once.

use hashbrown::HashSet;

use super::OutcomeSolver;
use super::question::Question;
use crate::search::{DynMove, PartStack, SplitMode, erase_moves};
use crate::{Error, Nimber, NormalPlay, Player, Result};

/// A player with more moves than this may have a huge Nim heap.
const MANY_MOVES: usize = 1024;

type Moves<'a> = Box<dyn Iterator<Item = DynMove> + 'a>;

/// The position whose moves are asked for.
pub(super) trait Root {
    /// The moves that may add `change` to the value, or else all.
    fn list_moves(&self, player: Player, change: Option<Nimber>) -> Moves<'_>;

    /// Pushes the parts of the position, or of its option after a move.
    fn push(&self, mv: Option<(Player, &DynMove)>, stack: &mut PartStack, mode: SplitMode);
}

impl<G: NormalPlay> Root for G {
    fn list_moves(&self, player: Player, change: Option<Nimber>) -> Moves<'_> {
        match change {
            Some(change) => erase_moves(self.moves_changing_nimber(player, change)),
            None => erase_moves(self.moves(player)),
        }
    }

    fn push(&self, mv: Option<(Player, &DynMove)>, stack: &mut PartStack, mode: SplitMode) {
        let option = mv.map(|(player, mv)| self.play(player, &typed(mv)));
        stack.split(option.as_ref().unwrap_or(self), mode);
    }
}

/// A move of a [`Root`], with its type back.
pub(super) fn typed<M: Clone + 'static>(mv: &DynMove) -> M {
    mv.downcast_ref::<M>()
        .expect("a move of the same position")
        .clone()
}

impl OutcomeSolver {
    pub(super) fn all_winning_moves(
        &mut self,
        root: &dyn Root,
        player: Player,
    ) -> Result<Vec<DynMove>> {
        let mut winning = Vec::new();
        if !self.wins(&|stack, mode| root.push(None, stack, mode), player)? {
            return Ok(winning);
        }
        let shortlist = self.shortlist(root, player)?;
        if shortlist.is_none() && root.list_moves(player, None).nth(Self::MAX_MOVES).is_some() {
            return Err(too_many_moves(player));
        }
        for mv in shortlist.unwrap_or_else(|| root.list_moves(player, None)) {
            let reply = self.reply(root, player, Some(&mv));
            if !self.run().answer(&reply)?.wins {
                winning.push(mv);
            }
        }
        Ok(winning)
    }

    pub(super) fn one_winning_move(
        &mut self,
        root: &dyn Root,
        player: Player,
    ) -> Result<Option<DynMove>> {
        if !self.wins(&|stack, mode| root.push(None, stack, mode), player)? {
            return Ok(None);
        }
        let mut moves = self
            .shortlist(root, player)?
            .unwrap_or_else(|| root.list_moves(player, None));
        for _ in 0..Self::MAX_MOVES / MANY_MOVES {
            let (mut batch, mut replies) = (Vec::new(), Vec::new());
            for mv in moves.by_ref().take(MANY_MOVES) {
                self.budget.check()?;
                replies.push(self.reply(root, player, Some(&mv)));
                batch.push(mv);
            }
            if batch.is_empty() {
                return Err(Error::invalid(format!(
                    "the ruleset's speed-ups say that {player} wins, but none of its moves does"
                )));
            }
            if let Some(index) = self.run().find_loss(&replies)? {
                return Ok(Some(batch.swap_remove(index)));
            }
        }
        Err(too_many_moves(player))
    }

    /// The moves that can win, if there are very many moves and the ruleset can tell which.
    fn shortlist(&mut self, root: &dyn Root, player: Player) -> Result<Option<Moves<'static>>> {
        let is_many = |change| root.list_moves(player, change).nth(MANY_MOVES).is_some();
        // No move leaves a nimber as it is, so the moves listed for 0 are those never ruled out.
        if !is_many(None) || is_many(Some(Nimber::ZERO)) {
            return Ok(None);
        }
        let reply = self.reply(root, player, None);
        let Some(changes) = self.run().losing_changes(reply)? else {
            return Ok(None);
        };
        let (mut seen, mut moves) = (HashSet::new(), Vec::new());
        for change in changes.into_iter().chain([Nimber::ZERO]) {
            for mv in root.list_moves(player, Some(change)) {
                if moves.len() == Self::MAX_MOVES {
                    return Err(too_many_moves(player));
                }
                if seen.insert(mv.clone()) {
                    moves.push(mv);
                }
            }
        }
        Ok(Some(Box::new(moves.into_iter())))
    }

    /// Whether the opponent wins after `player` makes this move, or passes.
    fn reply(&mut self, root: &dyn Root, player: Player, mv: Option<&DynMove>) -> Question {
        let split = |stack: &mut PartStack, mode| root.push(mv.map(|mv| (player, mv)), stack, mode);
        Question::new(&split, player.opponent(), &mut self.values.stack)
    }
}

fn too_many_moves(player: Player) -> Error {
    let most = OutcomeSolver::MAX_MOVES;
    Error::limit(format!("{player} has more than {most} moves to examine"))
}
