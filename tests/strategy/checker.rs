//! The checker on normal-play games.

use std::time::Duration;

use partizan::ErrorKind;
use partizan::games::{Nim, NimMove, PickUpBricks};
use partizan::prelude::*;
use partizan::solve::{Defeat, StrategyChecker, Verdict};
use partizan::strategies::{Balancing, PerfectPlay, from_fn};
use proptest::prelude::*;

use crate::common::properties;

/// The lengths of the shortest lost play and of the longest play, by trying them all.
fn by_definition(
    nim: &Nim,
    to_move: Player,
    choose: &impl Fn(&Nim) -> Option<NimMove>,
) -> (Option<usize>, usize) {
    let moves: Vec<_> = match to_move {
        Player::Left => choose(nim).into_iter().collect(),
        Player::Right => nim.moves(to_move).collect(),
    };
    let after = moves
        .iter()
        .map(|mv| by_definition(&nim.play(to_move, mv), to_move.opponent(), choose));
    let lost_now = (moves.is_empty() && to_move == Player::Left).then_some(0);
    after.fold((lost_now, 0), |(shortest, longest), (loss, length)| {
        (
            shortest.into_iter().chain(loss.map(|loss| loss + 1)).min(),
            longest.max(length + 1),
        )
    })
}

properties! {
    cases = 300;

    #[test]
    fn verdicts_agree_with_trying_every_play(piles in prop::collection::vec(0..6u64, 0..4), blind_spot in 0..12u64, second in any::<bool>()) {
        let choose = |nim: &Nim| {
            let sees = nim.piles().iter().sum::<u64>() != blind_spot;
            nim.balancing_moves().filter(|_| sees).chain(nim.moves(Player::Left)).next()
        };
        let (nim, first) = (Nim::new(piles), if second { Player::Right } else { Player::Left });
        let (shortest_loss, longest) = by_definition(&nim, first, &choose);
        match StrategyChecker::new(Player::Left).started_by(first).check(&from_fn(|nim, _| choose(nim)), &nim)? {
            Verdict::Success(success) => prop_assert_eq!((None, success.longest_play), (shortest_loss, longest)),
            Verdict::Failure(line) => {
                prop_assert_eq!(Some(line.moves.len()), shortest_loss);
                let end = line.moves.iter().try_fold(nim, |nim, (player, mv)| nim.try_play(*player, mv))?;
                prop_assert_eq!((end, line.defeat), (line.end, Defeat::OutOfMoves));
            }
        }
    }
}

#[test]
fn an_illegal_or_missing_move_loses() -> partizan::Result<()> {
    let (checker, pile) = (StrategyChecker::new(Player::Right), PickUpBricks::new(4));
    assert_eq!(
        checker.check(&from_fn(|_, _| Some(2)), &pile)?.to_string(),
        "after Right 2, Left 1, the strategy's move is illegal: cannot take 2 from a pile of 1"
    );
    assert_eq!(
        checker.check(&from_fn(|_, _| None), &pile)?.to_string(),
        "at the start, the strategy gives Right no move"
    );
    Ok(())
}

#[test]
fn a_play_may_last_a_million_moves() -> partizan::Result<()> {
    let leave_threes = from_fn(|pile: &PickUpBricks, _| Some(pile.bricks() % 3));
    let verdict =
        StrategyChecker::new(Player::Left).check(&leave_threes, &PickUpBricks::new(1_500_001))?;
    assert_eq!(
        verdict.success().map(|success| success.longest_play),
        Some(1_000_001)
    );
    Ok(())
}

#[test]
fn a_budget_stops_the_check() {
    let stop = |budget| {
        let checker = StrategyChecker::new(Player::Left).with_budget(budget);
        checker
            .check(&Balancing, &Nim::new([1 << 40, 1 << 41]))
            .unwrap_err()
            .kind()
    };
    assert_eq!(
        stop(Budget::unlimited().with_memory(1 << 20)),
        ErrorKind::OutOfMemory
    );
    assert_eq!(
        stop(Budget::unlimited().with_timeout(Duration::ZERO)),
        ErrorKind::Timeout
    );

    let hurried = PerfectPlay::with_budget(Budget::unlimited().with_timeout(Duration::ZERO));
    let board = partizan::games::Domineering::rectangle(8, 8).unwrap();
    assert_eq!(
        StrategyChecker::new(Player::Left)
            .check(&hurried, &board)
            .unwrap_err()
            .kind(),
        ErrorKind::Timeout
    );
}

#[test]
fn endless_play_is_no_success() {
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    struct Pass;

    impl Game for Pass {
        type Move = ();

        fn moves(&self, _: Player) -> impl Iterator<Item = ()> {
            [()].into_iter()
        }

        fn play(&self, _: Player, (): &()) -> Pass {
            Pass
        }
    }

    impl NormalPlay for Pass {}

    let result = StrategyChecker::new(Player::Left).check(&from_fn(|_, _| Some(())), &Pass);
    assert_eq!(result.unwrap_err().kind(), ErrorKind::Loop);
}
