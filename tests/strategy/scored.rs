//! The checker on scored games.

use partizan::Step;
use partizan::prelude::*;
use partizan::solve::{Defeat, StrategyChecker};
use partizan::strategies::{PerfectScore, from_fn};
use proptest::prelude::*;

use crate::common::properties;

/// A player keeps the coin at one end of a row, and moves again if it is a multiple of 3.
/// Whoever is left with no move pays 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Coins(Vec<i32>);

impl Game for Coins {
    type Move = usize;

    fn moves(&self, _: Player) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&at| at == 0 || at + 1 == self.0.len())
    }

    fn play(&self, _: Player, &at: &usize) -> Coins {
        Coins([&self.0[..at], &self.0[at + 1..]].concat())
    }
}

impl Scored for Coins {
    fn step(&self, player: Player, &at: &usize) -> Step {
        Step {
            points: player.sign() * self.0[at],
            next: if self.0[at] % 3 == 0 {
                player
            } else {
                player.opponent()
            },
        }
    }

    fn final_score(&self, to_move: Player) -> i32 {
        -to_move.sign()
    }
}

properties! {
    cases = 100;

    #[test]
    fn perfect_play_attains_the_score_and_no_more(coins in prop::collection::vec(-9..9, 0..9)) {
        let (row, strategy) = (Coins(coins), PerfectScore::new());
        for (player, first) in Player::BOTH.into_iter().flat_map(|player| Player::BOTH.map(|first| (player, first))) {
            let (checker, score) = (StrategyChecker::new(player).started_by(first), row.score(first).unwrap() * player.sign());
            let success = checker.check_score(&strategy, &row, score - 5)?.success();
            prop_assert_eq!(success.map(|all| (all.least_score, all.longest_play)), Some((Some(score.into()), row.0.len())));
            prop_assert!(checker.check_score(&strategy, &row, score)?.is_success());
            let verdict = checker.check_score(&strategy, &row, score + 1)?;
            prop_assert_eq!(verdict.losing_line().map(|line| &line.defeat), Some(&Defeat::Score(score.into())));
        }
    }
}

#[test]
fn a_losing_line_shows_extra_moves() -> partizan::Result<()> {
    let verdict = StrategyChecker::new(Player::Left).check_score(
        &from_fn(|_, _| Some(0)),
        &Coins(vec![1, 9, 2]),
        0,
    )?;
    assert_eq!(
        verdict.to_string(),
        "after Left 0, Right 0, Right 0, the game ends and Left scores -11"
    );
    Ok(())
}
