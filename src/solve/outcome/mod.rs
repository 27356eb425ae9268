//! Who wins, without the value.

mod boards;
mod part;
mod question;
mod run;
mod sum;
mod values;

use std::cmp::Ordering;
use std::fmt;

pub(crate) use boards::{Choice, MoveCount, WholeBoard};
use hashbrown::HashSet;
use question::Question;
use run::{Run, Tables};

use super::value::{ValueSearch, ValueTables};
use crate::search::{Meter, PartStack, SplitMode, Workers, too_long};
use crate::{Budget, Error, Nimber, NormalPlay, Outcome, Player, Result, Value};

/// A player with more moves than this may have a huge Nim heap.
const MANY_MOVES: usize = 1024;

/// Finds who wins a normal-play position, and how, without computing its value.
///
/// It takes any position, or any sum of positions and values. Small components are replaced by
/// their values, G + (-G) cancels, and the rest is searched. What the solver learns stays for
/// the next question; when memory is short it forgets what was cheapest to find.
///
/// Before G + (-G) cancels, G is searched for a loop through some 30,000 options. A larger G in
/// which they show none is taken to be short.
///
/// ```
/// use partizan::games::Domineering;
/// use partizan::prelude::*;
/// use partizan::solve::OutcomeSolver;
///
/// let mut solver = OutcomeSolver::new();
/// let board = Domineering::rectangle(3, 3)?;
/// assert_eq!(solver.outcome(&board)?, Outcome::Next);
///
/// let moves = solver.winning_moves(&board, Player::Left)?;
/// let texts: Vec<_> = moves.iter().map(|mv| board.move_text(Player::Left, mv)).collect();
/// assert_eq!(texts, ["b1-b2", "b2-b3"]);
///
/// assert_eq!(solver.outcome(&board.plus(Value::from(-2)))?, Outcome::Right);
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Default)]
pub struct OutcomeSolver {
    tables: Tables,
    values: ValueTables,
    workers: Workers<Value>,
    budget: Budget,
}

impl OutcomeSolver {
    /// The most moves in a line of play.
    pub const MAX_DEPTH: usize = 1 << 22;

    /// The most moves that are examined to list or choose the winning ones of a position.
    /// Those that [`NormalPlay::moves_changing_nimber`] rules out do not count.
    pub const MAX_MOVES: usize = 1 << 22;

    /// The bytes to which the tables grow if the budget does not limit memory.
    pub const DEFAULT_MEMORY: usize = 3 << 29;

    /// A solver with no limits.
    pub fn new() -> OutcomeSolver {
        OutcomeSolver::default()
    }

    /// A solver that keeps to `budget`.
    pub fn with_budget(budget: Budget) -> OutcomeSolver {
        OutcomeSolver {
            budget,
            ..OutcomeSolver::default()
        }
    }

    /// The budget that the solver keeps to.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Replaces the budget, as when the last one has ended.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// The number of positions examined since the solver was made or cleared, apart from those
    /// examined for loops before a cancellation.
    pub fn positions(&self) -> u64 {
        self.tables.positions - self.tables.loop_positions
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        (self.tables, self.values) = Default::default();
    }

    /// The outcome class of a position.
    ///
    /// # Errors
    /// Those of [`wins_moving_first`](OutcomeSolver::wins_moving_first).
    pub fn outcome<G: NormalPlay>(&mut self, game: &G) -> Result<Outcome> {
        self.outcome_of(&|stack, mode| stack.split(game, mode))
    }

    /// Whether `player` wins by moving first.
    ///
    /// # Errors
    /// If the budget ends, or if the search meets a loop or a line of play that is longer than
    /// [`OutcomeSolver::MAX_DEPTH`].
    pub fn wins_moving_first<G: NormalPlay>(&mut self, game: &G, player: Player) -> Result<bool> {
        self.wins(&|stack, mode| stack.split(game, mode), player)
    }

    /// The order of two positions of any rulesets, from the outcome of their difference.
    /// It is `None` if they are confused.
    ///
    /// # Errors
    /// Those of [`wins_moving_first`](OutcomeSolver::wins_moving_first).
    pub fn compare<G: NormalPlay, H: NormalPlay>(
        &mut self,
        g: &G,
        h: &H,
    ) -> Result<Option<Ordering>> {
        let difference = self.outcome_of(&|stack, mode| {
            stack.split(h, mode);
            stack.negate();
            stack.split(g, mode);
        })?;
        Ok(difference.partial_cmp(&Outcome::Previous))
    }

    /// Every move with which `player` wins, dominated ones included, in the order of
    /// [`Game::moves`](crate::Game::moves).
    ///
    /// # Errors
    /// Those of [`wins_moving_first`](OutcomeSolver::wins_moving_first), and if there are more
    /// than [`OutcomeSolver::MAX_MOVES`] moves to examine.
    pub fn winning_moves<G: NormalPlay>(
        &mut self,
        game: &G,
        player: Player,
    ) -> Result<Vec<G::Move>> {
        let mut winning = Vec::new();
        if !self.wins_moving_first(game, player)? {
            return Ok(winning);
        }
        let shortlist = self.shortlist(game, player)?;
        if shortlist.is_none() && game.moves(player).nth(Self::MAX_MOVES).is_some() {
            return Err(too_many_moves(player));
        }
        let all = shortlist.is_none().then(|| game.moves(player));
        for mv in (shortlist.into_iter().flatten()).chain(all.into_iter().flatten()) {
            if !self.wins_moving_first(&game.play(player, &mv), player.opponent())? {
                winning.push(mv);
            }
        }
        Ok(winning)
    }

    /// One move with which `player` wins, if there is any: the first that the solver can prove.
    ///
    /// # Errors
    /// Those of [`winning_moves`](OutcomeSolver::winning_moves).
    pub fn winning_move<G: NormalPlay>(
        &mut self,
        game: &G,
        player: Player,
    ) -> Result<Option<G::Move>> {
        if !self.wins_moving_first(game, player)? {
            return Ok(None);
        }
        let shortlist = self.shortlist(game, player)?;
        let all = shortlist.is_none().then(|| game.moves(player));
        let mut moves = (shortlist.into_iter().flatten()).chain(all.into_iter().flatten());
        for _ in 0..Self::MAX_MOVES / MANY_MOVES {
            let (mut batch, mut replies) = (Vec::new(), Vec::new());
            for mv in moves.by_ref().take(MANY_MOVES) {
                self.budget.check()?;
                replies.push(self.question(&game.play(player, &mv), player.opponent()));
                batch.push(mv);
            }
            if batch.is_empty() {
                return Err(inconsistent(player));
            }
            if let Some(index) = self.run().find_loss(&replies)? {
                return Ok(Some(batch.swap_remove(index)));
            }
        }
        Err(too_many_moves(player))
    }

    /// A whole game in which `first` starts and the winner never errs. The players alternate, so
    /// `first` wins if the line has an odd length. The loser, for whom all moves are alike,
    /// plays the first of the ruleset's [`candidates`](NormalPlay::candidates).
    ///
    /// # Errors
    /// Those of [`winning_moves`](OutcomeSolver::winning_moves).
    pub fn best_line<G: NormalPlay>(&mut self, game: &G, first: Player) -> Result<Vec<G::Move>> {
        let (mut game, mut player, mut line) = (game.clone(), first, Vec::new());
        let mut is_winner = self.wins_moving_first(&game, first)?;
        loop {
            let mv = match is_winner {
                true => self.winning_move(&game, player)?,
                false => game.candidates(player).next(),
            };
            let Some(mv) = mv else { return Ok(line) };
            if line.len() == Self::MAX_DEPTH {
                return Err(too_long(Self::MAX_DEPTH));
            }
            game = game.play(player, &mv);
            line.push(mv);
            (player, is_winner) = (player.opponent(), !is_winner);
        }
    }

    /// The moves that can win, if there are very many moves and the ruleset can tell which.
    fn shortlist<G: NormalPlay>(
        &mut self,
        game: &G,
        player: Player,
    ) -> Result<Option<Vec<G::Move>>> {
        let is_many = |moves: &mut dyn Iterator<Item = G::Move>| moves.nth(MANY_MOVES).is_some();
        // No move leaves a nimber as it is, so these are the moves that are never ruled out.
        let unknown = || game.moves_changing_nimber(player, Nimber::new(0));
        if !is_many(&mut game.moves(player)) || is_many(&mut unknown()) {
            return Ok(None);
        }
        let reply = self.question(game, player.opponent());
        let Some(changes) = self.run().losing_changes(reply)? else {
            return Ok(None);
        };
        let (mut seen, mut moves) = (HashSet::new(), Vec::new());
        for change in changes.into_iter().chain([Nimber::new(0)]) {
            for mv in game.moves_changing_nimber(player, change) {
                if moves.len() == Self::MAX_MOVES {
                    return Err(too_many_moves(player));
                }
                if seen.insert(mv.clone()) {
                    moves.push(mv);
                }
            }
        }
        Ok(Some(moves))
    }

    fn question<G: NormalPlay>(&mut self, game: &G, player: Player) -> Question {
        let split = |stack: &mut PartStack, mode| stack.split(game, mode);
        Question::new(&split, player, &mut self.values.stack)
    }

    /// The outcome of the sum of the parts that `split` pushes.
    fn outcome_of(&mut self, split: &dyn Fn(&mut PartStack, SplitMode)) -> Result<Outcome> {
        let left_wins = self.wins(split, Player::Left)?;
        Ok(Outcome::from_first_mover(
            left_wins,
            self.wins(split, Player::Right)?,
        ))
    }

    fn wins(&mut self, split: &dyn Fn(&mut PartStack, SplitMode), first: Player) -> Result<bool> {
        let question = Question::new(split, first, &mut self.values.stack);
        Ok(self.run().answer(&question)?.wins)
    }

    fn run(&mut self) -> Run<'_> {
        let meter = Meter::new(&self.budget, self.tables.positions);
        let values = ValueSearch::new(&mut self.values, meter, self.workers.id(0));
        Run::new(&mut self.tables, values)
    }
}

fn too_many_moves(player: Player) -> Error {
    let most = OutcomeSolver::MAX_MOVES;
    Error::limit(format!("{player} has more than {most} moves to examine"))
}

fn inconsistent(player: Player) -> Error {
    Error::invalid(format!(
        "the ruleset's speed-ups say that {player} wins, but none of its moves does"
    ))
}

impl fmt::Debug for OutcomeSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OutcomeSolver")
            .field("positions", &self.positions())
            .field("budget", &self.budget)
            .finish()
    }
}
