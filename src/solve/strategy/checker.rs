//! Playing a strategy against every reply.

use super::plays::{Plays, Stage};
use super::{Defeat, LosingLine, Strategy, Success, Verdict};
use crate::search::Meter;
use crate::{Budget, Game, NormalPlay, Player, Result, Scored, Step};

/// Plays a [`Strategy`] against every reply, and finds either that it never fails or a
/// shortest play in which it does.
///
/// It goes by the rules alone, and uses none of a ruleset's speed-ups.
///
/// ```
/// use partizan::Player;
/// use partizan::games::Nim;
/// use partizan::solve::StrategyChecker;
/// use partizan::strategies::{self, Balancing};
/// use partizan::Game;
///
/// let checker = StrategyChecker::new(Player::Left);
/// let nim = Nim::new([3, 4, 5]);
/// assert!(checker.check(&Balancing, &nim)?.is_success());
///
/// let timid = strategies::from_fn(|nim: &Nim, player| nim.moves(player).next());
/// assert_eq!(
///     checker.check(&timid, &Nim::new([3]))?.to_string(),
///     "after Left 1 from pile 1, Right 2 from pile 1, Left cannot move"
/// );
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct StrategyChecker {
    player: Player,
    first: Player,
    budget: Budget,
}

impl StrategyChecker {
    /// The bytes that a check may use if its budget sets no limit.
    pub const DEFAULT_MEMORY: usize = 1 << 31;

    /// A checker of strategies for `player`, who moves first.
    pub fn new(player: Player) -> StrategyChecker {
        StrategyChecker {
            player,
            first: player,
            budget: Budget::unlimited(),
        }
    }

    /// Has `first` make the first move.
    #[must_use]
    pub fn started_by(self, first: Player) -> StrategyChecker {
        StrategyChecker { first, ..self }
    }

    /// Keeps each check to `budget`. A strategy that holds a solver has a budget of its own.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> StrategyChecker {
        StrategyChecker { budget, ..self }
    }

    /// Checks that the strategy wins a normal-play position.
    ///
    /// # Errors
    /// If the budget ends, if play can loop, or if the strategy returns an error.
    pub fn check<G: NormalPlay>(
        &self,
        strategy: &impl Strategy<G>,
        position: &G,
    ) -> Result<Verdict<G>> {
        let alternate = |_: &G, player: Player, _: &G::Move| Step {
            points: 0,
            next: player.opponent(),
        };
        self.explore(strategy, position, alternate, |_, to_move, _| {
            if to_move == self.player {
                Err(Defeat::OutOfMoves)
            } else {
                Ok(None)
            }
        })
    }

    /// Checks that the strategy's player scores `goal` or more in a scored position. Right's
    /// score is the negative of Left's. Where a win counts 1, a goal of 0 asks for at least a draw.
    ///
    /// # Errors
    /// If the budget ends, if play can loop, or if the strategy returns an error.
    pub fn check_score<G: Scored>(
        &self,
        strategy: &impl Strategy<G>,
        position: &G,
        goal: i32,
    ) -> Result<Verdict<G>> {
        self.explore(strategy, position, G::step, |end, to_move, points| {
            let score =
                (points + i64::from(end.final_score(to_move))) * i64::from(self.player.sign());
            if score < goal.into() {
                Err(Defeat::Score(score))
            } else {
                Ok(Some(score))
            }
        })
    }

    /// The search is breadth-first, so the first defeat that it meets is a nearest one.
    fn explore<G: Game, S: Strategy<G>>(
        &self,
        strategy: &S,
        start: &G,
        step: impl Fn(&G, Player, &G::Move) -> Step,
        judge_end: impl Fn(&G, Player, i64) -> Result<Option<i64>, Defeat<G::Move>>,
    ) -> Result<Verdict<G>> {
        let budget = self
            .budget
            .clone()
            .with_memory(self.budget.memory().unwrap_or(Self::DEFAULT_MEMORY));
        let mut plays = Plays::new(Stage {
            position: start.clone(),
            to_move: self.first,
            state: S::State::default(),
            points: 0,
        });
        let (mut meter, mut least_score) = (Meter::new(&budget, 0), None::<i64>);
        meter.request_report();
        while let Some(Stage {
            position,
            to_move,
            mut state,
            points,
        }) = plays.current().cloned()
        {
            let mut follow = |mv: G::Move, state: S::State| {
                meter.poll(position.heap_size(), || plays.bytes())?;
                let Step { points: won, next } = step(&position, to_move, &mv);
                let position = position.play(to_move, &mv);
                plays.add(
                    mv,
                    Stage {
                        position,
                        to_move: next,
                        state,
                        points: points + i64::from(won),
                    },
                )
            };
            let mut moves = position.moves(to_move).peekable();
            let mut defeat = None;
            if moves.peek().is_none() {
                match judge_end(&position, to_move, points) {
                    Ok(score) => least_score = least_score.into_iter().chain(score).min(),
                    Err(reason) => defeat = Some(reason),
                }
            } else if to_move == self.player {
                budget.check()?;
                match strategy.choose(&position, to_move, &mut state)? {
                    None => defeat = Some(Defeat::NoChoice),
                    Some(mv) => match position.check_move(to_move, &mv) {
                        Ok(()) => follow(mv, state)?,
                        Err(reason) => defeat = Some(Defeat::IllegalMove(mv, reason)),
                    },
                }
            } else {
                for mv in moves {
                    let mut state = state.clone();
                    strategy.observe(&position, to_move, &mv, &mut state);
                    follow(mv, state)?;
                }
            }
            if let Some(defeat) = defeat {
                let (start, end) = (start.clone(), position.clone());
                return Ok(Verdict::Failure(LosingLine {
                    start,
                    player: self.player,
                    moves: plays.line(),
                    end,
                    defeat,
                }));
            }
            plays.advance();
        }
        Ok(Verdict::Success(Success {
            longest_play: plays.longest()?,
            least_score,
            positions: plays.len(),
        }))
    }
}
