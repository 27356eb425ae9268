use partizan::{Dyadic, Nimber, Value};
use proptest::prelude::*;

use crate::common::{properties, reference};
use crate::notation::{assert_round_trips, value};

fn values() -> impl Strategy<Value = Value> {
    let closed_form =
        (-4..5, 0..2u32, -2..3i64, 0..3u64).prop_map(|(numerator, exponent, ups, star)| {
            Value::number_up_star(Dyadic::new(numerator, exponent), ups, Nimber::new(star)).unwrap()
        });
    let small = prop::sample::select(vec![Value::ZERO, Value::STAR, Value::UP, Value::DOWN]);
    prop_oneof![closed_form, small].prop_recursive(4, 24, 3, |inner| {
        let side = || prop::collection::vec(inner.clone(), 1..3);
        prop_oneof![
            3 => (side(), side()).prop_map(|(left, right)| Value::new(left, right)),
            1 => side().prop_map(|left| Value::new(left.clone(), left.iter().map(|option| -option))),
            1 => (inner.clone(), -1..2).prop_map(|(threat, number)| Value::tiny(threat) + Value::from(number)),
        ]
    })
}

properties! {
    cases = 1000;

    #[test]
    fn every_style_reads_back(value in values()) {
        assert_round_trips(&value);
        assert_round_trips(&-value);
    }
}

#[test]
fn the_reference_values_read_back() {
    for row in reference("values") {
        assert_round_trips(&value(&row["canonical_explicit"]));
    }
}
