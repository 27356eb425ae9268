//! The search for nim values, on rulesets of a user's own.

use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use partizan::ErrorKind;
use partizan::game::SumOf;
use partizan::games::{Cram, Domineering, Octal};
use partizan::prelude::*;
use partizan::solve::{AnyGame, NimberSolver};
use proptest::prelude::*;

use crate::common::properties;
use crate::rulesets::support::nim_values;

/// A position whose options a function lists, each as a sum of positions.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Tokens(Rule, Vec<u32>);

/// A listed rule is too long to hash.
impl Hash for Tokens {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.1.hash(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Rule {
    Nim,
    Countdown,
    Ring(u32),
    /// Stands for a sum of games that are not impartial.
    Disguised,
    Listed(Arc<Vec<Vec<Vec<u32>>>>),
}

impl Game for Tokens {
    type Move = (usize, Vec<u32>);

    fn moves(&self, _: Player) -> impl Iterator<Item = Self::Move> {
        self.1.iter().enumerate().flat_map(|(index, &at)| {
            let (range, listed) = match &self.0 {
                Rule::Nim | Rule::Disguised => (0..at, &[][..]),
                Rule::Countdown => (at.saturating_sub(1)..at, &[][..]),
                Rule::Ring(length) => ((at + 1) % length..(at + 1) % length + 1, &[][..]),
                Rule::Listed(options) => (0..0, &options[at as usize][..]),
            };
            let options = range.rev().map(|to| vec![to]).chain(listed.iter().cloned());
            options.map(move |tokens| (index, tokens))
        })
    }

    fn play(&self, _: Player, (index, tokens): &Self::Move) -> Tokens {
        Tokens(
            self.0.clone(),
            [&self.1[..*index], tokens, &self.1[index + 1..]].concat(),
        )
    }
}

impl NormalPlay for Tokens {
    fn decompose(&self, parts: &mut impl Parts) {
        if self.0 == Rule::Disguised {
            parts.value(Value::UP);
            parts.value(Value::DOWN);
        }
        self.1
            .iter()
            .for_each(|&at| parts.add(Tokens(self.0.clone(), vec![at])));
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

properties! {
    cases = 128;

    #[test]
    fn any_order_of_questions_agrees_with_the_mex(
        seeds in proptest::collection::vec(proptest::collection::vec(proptest::collection::vec(0..999u32, 0..4), 0..50), 40),
        questions in proptest::collection::vec((0..40u32, 0..40u32, 0..20u64), 12),
    ) {
        let (mut options, mut values) = (vec![Vec::new()], vec![Nimber::ZERO]);
        for (at, moves) in (1..).zip(seeds) {
            let moves: Vec<Vec<u32>> = moves.iter().map(|tokens| tokens.iter().map(|seed| seed % at).collect()).collect();
            values.push(Nimber::mex(moves.iter().map(|tokens| tokens.iter().map(|&to| values[to as usize]).sum::<Nimber>())));
            options.push(moves);
        }
        let (rule, mut solver) = (Rule::Listed(Arc::new(options)), NimberSolver::new());
        for (a, b, guess) in questions {
            let (position, value) = (Tokens(rule.clone(), vec![a, b]), values[a as usize] + values[b as usize]);
            prop_assert_eq!(solver.has_nimber(&position, guess.into()), Ok(value.get() == guess));
            match guess % 3 {
                0 => prop_assert_eq!(solver.nimber(&position), Ok(value)),
                1 => prop_assert_eq!(solver.has_nimber(&position, value), Ok(true)),
                _ => {}
            }
        }
    }
}

#[test]
fn large_nim_values_take_quadratic_work() {
    let examined = Arc::new(AtomicU64::new(0));
    let counter = examined.clone();
    let budget = Budget::unlimited()
        .with_progress(move |progress| counter.store(progress.positions, Ordering::Relaxed));
    let nimber = NimberSolver::with_budget(budget).nimber(&Tokens(Rule::Nim, vec![600]));
    assert_eq!(nimber, Ok(Nimber::new(600)));
    assert!((100_000..600 * 600).contains(&examined.load(Ordering::Relaxed)));
}

#[test]
fn a_loss_is_looked_for_among_thousands_of_options() {
    let is_loss = |last: u32| {
        let many = std::iter::repeat_n(vec![1], 3000).chain([vec![last]]);
        let rule = Rule::Listed(Arc::new(vec![vec![], vec![vec![0]], many.collect()]));
        NimberSolver::new().has_nimber(&Tokens(rule, vec![2]), Nimber::ZERO)
    };
    assert_eq!([is_loss(0), is_loss(1)], [Ok(false), Ok(true)]);
}

#[test]
fn a_million_moves_deep_does_not_overflow_the_stack() {
    assert_eq!(
        Tokens(Rule::Countdown, vec![1_000_001]).value(),
        Ok(Value::STAR)
    );
}

#[test]
fn a_loop_is_an_error() {
    for length in [1, 2, 3, 1000] {
        let ring = Tokens(Rule::Ring(length), vec![0]);
        assert_eq!(
            NimberSolver::new().nimber(&ring).unwrap_err().kind(),
            ErrorKind::Loop
        );
        assert_eq!(ring.value().unwrap_err().kind(), ErrorKind::Loop);
    }
}

#[test]
fn partizan_parts_are_refused_unless_the_whole_is_impartial() {
    let error = NimberSolver::new().nimber(&Domineering::rectangle(2, 2).unwrap());
    assert_eq!(error.unwrap_err().kind(), ErrorKind::InvalidInput);
    assert_eq!(nim_values([Tokens(Rule::Disguised, vec![5, 3])]), [6]);
}

#[test]
fn mixed_sums_are_seen_through() {
    let games = [
        AnyGame::new(Cram::rectangle(3, 6).unwrap()),
        AnyGame::new(Octal::kayles([1_000_000_000]).negated()),
        AnyGame::new(Value::from(Nimber::new(1 << 40))),
    ];
    assert_eq!(nim_values([SumOf(games.to_vec())]), [4 ^ 1 ^ 1 << 40]);
}

#[test]
fn a_solver_outlives_its_budget() {
    let huge = Cram::rectangle(9, 9).unwrap();
    let mut solver =
        NimberSolver::with_budget(Budget::unlimited().with_timeout(Duration::from_millis(20)));
    assert_eq!(solver.nimber(&huge).unwrap_err().kind(), ErrorKind::Timeout);
    solver.set_budget(Budget::unlimited().with_memory(1 << 18));
    assert_eq!(
        solver.nimber(&huge).unwrap_err().kind(),
        ErrorKind::OutOfMemory
    );
    solver.set_budget(Budget::unlimited());
    assert_eq!(
        solver.nimber(&Cram::rectangle(4, 5).unwrap()),
        Ok(Nimber::new(2))
    );
    assert!(!solver.is_empty());
}
