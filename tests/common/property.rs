//! Property tests. `proptest!` compiles a runner for each test, a fifth of this crate's code.

use std::any::Any;
use std::fmt::Debug;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner};

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1976),
        failure_persistence: None,
        ..Config::default()
    }
}

trait Case: Any + Debug {}

impl<T: Any + Debug> Case for T {}

/// Panics with the smallest case that fails `test`.
#[track_caller]
pub fn for_all<T: Any + Debug>(
    cases: u32,
    strategy: impl Strategy<Value = T> + 'static,
    test: impl Fn(T) -> TestCaseResult,
) {
    let strategy = strategy.prop_map(|case| Box::new(case) as Box<dyn Case>);
    run(cases, strategy.boxed(), &|case| {
        test(*case.downcast().unwrap())
    });
}

#[track_caller]
fn run(
    cases: u32,
    strategy: BoxedStrategy<Box<dyn Case>>,
    test: &dyn Fn(Box<dyn Any>) -> TestCaseResult,
) {
    if let Err(failure) = TestRunner::new(seeded(cases)).run(&strategy, |case| test(case)) {
        panic!("{failure}");
    }
}

/// Tests written as in `proptest!`, run by [`for_all`].
macro_rules! properties {
    (cases = $cases:expr; $(
        $(#[$meta:meta])*
        fn $name:ident($($argument:pat in $strategy:expr),+ $(,)?) $body:block
    )+) => {$(
        $(#[$meta])*
        fn $name() {
            $crate::common::for_all($cases, ($($strategy,)+), |($($argument,)+)| {
                $body
                Ok(())
            });
        }
    )+};
}

pub(crate) use properties;

#[test]
#[should_panic(expected = "minimal failing input: 700")]
fn a_failure_is_reported_at_its_smallest_case() {
    for_all(100, 0..1000, |number| {
        prop_assert!(number < 700);
        Ok(())
    });
}
