//! Property tests. `proptest!` compiles a runner for each test, a fifth of this crate's code.

use std::any::Any;
use std::fmt::Debug;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, Reason, RngSeed, TestCaseResult, TestError, TestRunner};

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1976),
        failure_persistence: None,
        ..Config::default()
    }
}

pub trait Case: Any + Debug {}

impl<T: Any + Debug> Case for T {}

/// The tree that shrinks a case, with the type of the case hidden.
struct Erased<T>(T);

impl<T: ValueTree<Value: Any>> ValueTree for Erased<T> {
    type Value = Box<dyn Case>;

    fn current(&self) -> Box<dyn Case> {
        Box::new(self.0.current())
    }

    fn simplify(&mut self) -> bool {
        self.0.simplify()
    }

    fn complicate(&mut self) -> bool {
        self.0.complicate()
    }
}

/// The strategy for one argument of a test.
pub trait AnyStrategy {
    fn draw(&self, runner: &mut TestRunner) -> Result<Tree, Reason>;
}

type Tree = Box<dyn ValueTree<Value = Box<dyn Case>>>;

impl<S: Strategy<Value: Any, Tree: 'static>> AnyStrategy for S {
    fn draw(&self, runner: &mut TestRunner) -> Result<Tree, Reason> {
        Ok(Box::new(Erased(self.new_tree(runner)?)))
    }
}

/// Makes it a strategy again.
struct Drawn<'a>(&'a dyn AnyStrategy);

impl Debug for Drawn<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a strategy")
    }
}

impl Strategy for Drawn<'_> {
    type Tree = Tree;
    type Value = Box<dyn Case>;

    fn new_tree(&self, runner: &mut TestRunner) -> Result<Tree, Reason> {
        self.0.draw(runner)
    }
}

/// The arguments of one case.
pub struct Arguments(std::vec::IntoIter<Box<dyn Case>>);

impl Arguments {
    /// The next one, which came from `_strategy`.
    pub fn take<S: Strategy<Value: Any>>(&mut self, _strategy: &S) -> S::Value {
        *self.next_any().downcast().unwrap()
    }

    fn next_any(&mut self) -> Box<dyn Any> {
        self.0.next().unwrap()
    }
}

/// Panics with the smallest case that fails `test`.
#[track_caller]
pub fn for_all<S: Strategy<Value: Any, Tree: 'static>>(
    cases: u32,
    strategy: S,
    test: impl Fn(S::Value) -> TestCaseResult,
) {
    run_property(cases, &[&strategy], &|case| test(case.take(&strategy)));
}

#[track_caller]
pub fn run_property(
    cases: u32,
    strategies: &[&dyn AnyStrategy],
    test: &dyn Fn(&mut Arguments) -> TestCaseResult,
) {
    let strategy: Vec<_> = strategies.iter().map(|&it| Drawn(it)).collect();
    let test = |case: Vec<_>| test(&mut Arguments(case.into_iter()));
    match TestRunner::new(seeded(cases)).run(&strategy, test) {
        Err(TestError::Fail(reason, case)) => {
            let case: Vec<_> = case.iter().map(|it| format!("{it:?}")).collect();
            panic!("{reason}; minimal failing input: {}", case.join(", "))
        }
        result => result.unwrap(),
    }
}

/// Tests written as in `proptest!`, run by [`run_property`].
macro_rules! properties {
    (cases = $cases:expr; $(
        $(#[$meta:meta])*
        fn $name:ident($($argument:pat in $strategy:expr),+ $(,)?) $body:block
    )+) => {$(
        $(#[$meta])*
        fn $name() {
            $crate::common::properties!(@bind $cases, $body, [] $($argument, $strategy;)+);
        }
    )+};
    // Each step has a `strategy` of its own, since macros are hygienic.
    (@bind $cases:expr, $body:block, [$($bound:tt)*] $argument:pat, $strategy:expr; $($rest:tt)*) => {
        let strategy = $strategy;
        $crate::common::properties!(@bind $cases, $body, [$($bound)* strategy $argument,] $($rest)*);
    };
    (@bind $cases:expr, $body:block, [$($strategy:ident $argument:pat,)+]) => {
        $crate::common::run_property($cases, &[$(&$strategy),+], &|case| {
            $(let $argument = case.take(&$strategy);)+
            $body
            Ok(())
        });
    };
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
