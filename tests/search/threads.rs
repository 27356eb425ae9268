//! Threads that share tables give the answers of one.

use std::time::Duration;

use partizan::ErrorKind;
use partizan::games::{
    Chomp, Clobber, Cram, Domineering, DotsAndBoxes, Hex, NoGo, Tiling, Tiontobl,
};
use partizan::prelude::*;
use partizan::solve::{DynGame, NimberSolver, OutcomeSolver, ScoreSolver, ValueSolver};

/// Runs `answers` on one thread and on three.
fn check<T: PartialEq + std::fmt::Debug + Send>(answers: fn(usize) -> partizan::Result<T>) {
    let expected = answers(1).unwrap();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(3)
        .build()
        .unwrap();
    assert_eq!(pool.install(|| answers(3)).unwrap(), expected);
}

#[test]
fn who_wins() {
    check(|threads| {
        let mut solver = OutcomeSolver::new();
        solver.set_threads(threads);
        let games = [
            DynGame::new(Domineering::rectangle(6, 7)?.plus(Value::from(-1))),
            DynGame::new(Clobber::rectangle(1, 44)?),
            DynGame::new(Clobber::rectangle(3, 6)?),
            DynGame::new(NoGo::rectangle(1, 21)?),
            DynGame::new(Tiontobl::new(17)?),
        ];
        let outcomes: Vec<_> = games.iter().map(|game| solver.outcome(game)).collect();
        Ok((
            outcomes,
            solver.winning_moves(&Domineering::rectangle(7, 6)?, Player::Right)?,
        ))
    });
}

#[test]
fn lazy_values() {
    check(|threads| {
        let mut solver = ValueSolver::new();
        solver.set_threads(threads);
        let board = solver.value(&Domineering::rectangle(4, 7)?)?;
        Ok([board, solver.value(&Tiontobl::new(10)?)?])
    });
}

#[test]
fn nimbers() {
    check(|threads| {
        let mut solver = NimberSolver::new();
        solver.set_threads(threads);
        let (cram, chomp) = (Cram::rectangle(4, 7)?, Chomp::rectangle(7, 8)?);
        Ok((
            solver.has_nimber(&cram, Nimber::new(2))?,
            solver.nimber(&cram)?,
            solver.nimber(&chomp)?,
        ))
    });
}

#[test]
fn scores() {
    check(|threads| {
        let mut solver = ScoreSolver::new();
        solver.set_threads(threads);
        Ok((
            solver.margin(&Tiling::rectangle(5, 6)?, Player::Left)?,
            solver.best_moves(&DotsAndBoxes::new(3, 3)?, Player::Left)?,
            solver.best_moves(&Hex::rectangle(5, 5)?, Player::Left)?,
        ))
    });
}

#[test]
fn an_ended_budget_stops_every_thread() {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(3)
        .build()
        .unwrap();
    pool.install(|| {
        let mut solver = OutcomeSolver::with_budget(
            Budget::unlimited().with_timeout(Duration::from_millis(200)),
        );
        solver.set_threads(3);
        let error = solver
            .outcome(&Domineering::rectangle(11, 11).unwrap())
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Timeout);
        solver.set_budget(Budget::unlimited());
        assert_eq!(
            solver.outcome(&Domineering::rectangle(7, 7).unwrap()),
            Ok(Outcome::Next)
        );
    });
}
