//! The solver, on rulesets that exist only here.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use partizan::game::Analysis;
use partizan::games::{DotsAndBoxes, Tiling};
use partizan::solve::{ScoreSolver, ScoredExt};
use partizan::{Budget, ErrorKind, Game, Player, Scored, Step};
use proptest::prelude::*;

use crate::common::properties;
use crate::scored::minimax::Minimax;

/// The target, the points and whether the mover goes again.
type Arrow = (usize, i32, bool);

/// A token on a directed graph.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Walk {
    arrows: Arc<Vec<Vec<Arrow>>>,
    at: usize,
}

fn walk(arrows: Vec<Vec<Arrow>>) -> Walk {
    Walk {
        arrows: Arc::new(arrows),
        at: 0,
    }
}

impl Game for Walk {
    type Move = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.arrows[self.at].len()).filter(move |&arrow| arrow != 2 || player == Player::Left)
    }

    fn play(&self, _: Player, &arrow: &usize) -> Walk {
        Walk {
            at: self.arrows[self.at][arrow].0,
            ..self.clone()
        }
    }
}

impl Scored for Walk {
    fn step(&self, player: Player, &arrow: &usize) -> Step {
        let (_, points, again) = self.arrows[self.at][arrow];
        Step {
            points,
            next: if again { player } else { player.opponent() },
        }
    }

    fn final_score(&self, to_move: Player) -> i32 {
        self.at as i32 % 3 * to_move.sign() - 1
    }
}

/// A point for Left at each of so many forced moves. A faulty one hides its moves from the search.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Countdown<const FAULTY: bool>(usize);

impl<const FAULTY: bool> Game for Countdown<FAULTY> {
    type Move = ();

    fn moves(&self, _: Player) -> impl Iterator<Item = ()> {
        std::iter::repeat_n((), self.0.min(1))
    }

    fn play(&self, _: Player, (): &()) -> Self {
        Countdown(self.0 - 1)
    }
}

impl<const FAULTY: bool> Scored for Countdown<FAULTY> {
    fn step(&self, player: Player, (): &()) -> Step {
        Step {
            points: 1,
            next: player.opponent(),
        }
    }

    fn final_score(&self, _: Player) -> i32 {
        0
    }

    fn analyze(&self, to_move: Player, analysis: &mut Analysis<'_, ()>) {
        analysis.extend(self.moves(to_move).filter(|()| !FAULTY));
    }
}

fn acyclic_walks() -> impl Strategy<Value = Walk> {
    let arrows = prop::collection::vec((1..6usize, -9..10, any::<bool>()), 0..5);
    (
        prop::collection::vec(arrows, 1..25),
        prop_oneof![Just(1), Just(100_003)],
    )
        .prop_map(|(vertices, scale)| {
            let count = vertices.len();
            let forward = |(at, arrows): (usize, Vec<Arrow>)| {
                let arrows = arrows
                    .into_iter()
                    .map(|(stride, points, again)| (at + stride, points * scale, again));
                arrows.filter(|arrow| arrow.0 < count).collect()
            };
            walk(vertices.into_iter().enumerate().map(forward).collect())
        })
}

properties! {
    cases = 300;

    #[test]
    fn a_ruleset_with_no_hooks_is_solved(position in acyclic_walks()) {
        Minimax::new(|walk: &Walk| walk.at).check(&mut ScoreSolver::new(), &position);
    }
}

#[test]
fn the_convenience_methods_agree_with_the_solver() {
    let position = walk(vec![vec![(1, 5, false), (1, -2, false)], vec![]]);
    assert_eq!(
        (
            position.score(Player::Left).unwrap(),
            position.best_moves(Player::Left).unwrap()
        ),
        (3, vec![0])
    );
    assert_eq!(
        (
            position.margin(Player::Right).unwrap(),
            position.best_move(Player::Right).unwrap()
        ),
        (2, Some(1))
    );
    assert_eq!(
        position.optimal_line(Player::Right).unwrap().moves,
        [(Player::Right, 1)]
    );
}

#[test]
fn looping_play_is_an_error() {
    for (lead_in, period) in [(0, 1), (0, 2), (5, 7), (100, 333)] {
        let next = |at: usize| {
            if at + 1 < lead_in + period {
                at + 1
            } else {
                lead_in
            }
        };
        let position = walk(
            (0..lead_in + period)
                .map(|at| vec![(next(at), 1, false)])
                .collect(),
        );
        assert_eq!(
            ScoreSolver::new()
                .score(&position, Player::Left)
                .unwrap_err()
                .kind(),
            ErrorKind::Loop
        );
    }
}

#[test]
fn long_play_is_solved_up_to_the_limit() {
    assert_eq!(
        Countdown::<false>(50_000).score(Player::Left).unwrap(),
        50_000
    );
    let endless = ScoreSolver::new().score(&Countdown::<false>(usize::MAX), Player::Left);
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn scores_do_not_wrap() {
    let twice = |points| {
        walk(vec![
            vec![(1, points, true)],
            vec![(3, points, true)],
            vec![],
            vec![],
        ])
    };
    assert_eq!(
        twice(1_000_000_000).score(Player::Left).unwrap(),
        1_999_999_999
    );
    for (points, first) in [
        (i32::MAX, Player::Left),
        (i32::MIN, Player::Left),
        (i32::MIN, Player::Right),
    ] {
        assert_eq!(
            ScoreSolver::new()
                .score(&twice(points), first)
                .unwrap_err()
                .kind(),
            ErrorKind::Limit
        );
    }
}

#[test]
fn a_hook_that_hides_every_move_is_an_error() {
    let error = ScoreSolver::new()
        .score(&Countdown::<true>(3), Player::Left)
        .unwrap_err();
    assert!(error.message().contains("left out every move"), "{error}");
}

#[test]
fn what_was_learnt_outlives_the_budget() {
    let position = Tiling::rectangle(5, 6).unwrap();
    let mut fresh = ScoreSolver::new();
    let score = fresh.score(&position, Player::Right).unwrap();

    let flag = Arc::new(AtomicBool::new(false));
    let (raise, halfway) = (flag.clone(), fresh.positions() / 2);
    let budget = Budget::unlimited().with_cancel(flag);
    let budget = budget.with_progress(move |progress| {
        raise.store(progress.positions > halfway, Ordering::Relaxed)
    });
    let mut solver = ScoreSolver::with_budget(budget);
    assert_eq!(
        solver.score(&position, Player::Right).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
    let spent = solver.positions();
    solver.set_budget(Budget::unlimited());
    assert_eq!(solver.score(&position, Player::Right), Ok(score));
    assert!(solver.positions() - spent < fresh.positions() * 2 / 3);
}

#[test]
fn hopeless_searches_end_with_the_budget() {
    let solver =
        || ScoreSolver::with_budget(Budget::unlimited().with_timeout(Duration::from_millis(20)));
    for side in [10, 20, 200] {
        let tiling = solver().score(&Tiling::rectangle(side, side).unwrap(), Player::Right);
        let boxes = solver().score(&DotsAndBoxes::new(side, side).unwrap(), Player::Left);
        assert_eq!(
            [tiling, boxes].map(|result| result.unwrap_err().kind()),
            [ErrorKind::Timeout; 2]
        );
    }
}

#[test]
fn small_tables_evict_and_give_the_same_answers() {
    const LIMIT: usize = 200_000;
    let peak = Arc::new(AtomicUsize::new(0));
    let watched = peak.clone();
    let budget = Budget::unlimited()
        .with_memory(LIMIT)
        .with_progress(move |progress| {
            watched.fetch_max(progress.memory, Ordering::Relaxed);
        });
    let (mut small, mut large) = (ScoreSolver::with_budget(budget.clone()), ScoreSolver::new());
    let (tiling, boxes) = (
        Tiling::rectangle(5, 6).unwrap(),
        DotsAndBoxes::new(2, 4).unwrap(),
    );
    assert_eq!(
        small.score(&tiling, Player::Right),
        large.score(&tiling, Player::Right)
    );
    assert_eq!(
        small.best_moves(&boxes, Player::Left),
        large.best_moves(&boxes, Player::Left)
    );
    assert!(large.memory() > 2 * LIMIT && small.memory() <= LIMIT);
    assert!((LIMIT / 4..=LIMIT).contains(&peak.load(Ordering::Relaxed)));

    large.set_budget(budget);
    assert_eq!(large.score(&boxes, Player::Right), Ok(-2));
    assert!(large.memory() <= LIMIT);
    large.set_budget(Budget::unlimited().with_memory(0));
    assert_eq!(
        large.score(&tiling, Player::Left).unwrap_err().kind(),
        ErrorKind::OutOfMemory
    );
}
