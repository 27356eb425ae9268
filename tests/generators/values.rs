//! The generators of values give what they promise, with variety.

use std::collections::HashSet;

use partizan::testing::{all_small_values_born_by, values_born_by, values_of_kind};
use partizan::{Kind, Value};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRunner};

use crate::common::seeded;

fn sample(values: impl Strategy<Value = Value>, count: usize) -> HashSet<Value> {
    let mut runner = TestRunner::new(seeded(1));
    (0..count)
        .map(|_| values.new_tree(&mut runner).unwrap().current())
        .collect()
}

#[test]
fn values_are_born_by_their_day() {
    for (day, least) in [(0, 1), (1, 4), (2, 22), (3, 100), (6, 300)] {
        let values = sample(values_born_by(day), 3000);
        assert!(values.len() >= least, "{} on day {day}", values.len());
        assert_eq!(values.iter().map(Value::birthday).max(), Some(day.into()));
    }
    let small = sample(all_small_values_born_by(5), 500);
    assert!(small.len() >= 50, "{}", small.len());
    assert!(
        small
            .iter()
            .all(|value| value.is_all_small() && value.birthday() <= 5u32.into())
    );
}

#[test]
fn values_have_their_kind() {
    let kinds: HashSet<Kind> = sample(any::<Value>(), 400)
        .iter()
        .map(Value::kind)
        .collect();
    assert_eq!(kinds.len(), 11);
    for kind in kinds {
        let values = sample(values_of_kind(kind), 100);
        assert!(
            values.len() >= 25 && values.iter().all(|value| value.kind() == kind),
            "{kind:?}: {}",
            values.len()
        );
    }
}

#[test]
fn a_false_conjecture_shrinks_to_a_small_value() {
    let result = TestRunner::new(seeded(100)).run(&values_born_by(6), |value| {
        prop_assert!(value.is_number());
        Ok(())
    });
    assert!(
        matches!(&result, Err(TestError::Fail(_, value)) if *value == Value::STAR),
        "{result:?}"
    );
}
