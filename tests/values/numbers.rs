//! Dyadic rationals, against `num-rational`.

use num_bigint::BigInt;
use num_rational::{BigRational, Ratio};
use partizan::{Dyadic, Nimber, Value};
use proptest::prelude::*;

use crate::common::properties;

/// Numbers on both sides of each edge of the word form.
fn dyadic() -> impl Strategy<Value = Dyadic> {
    (
        -40..40i64,
        prop::sample::select(vec![0u32, 1, 15, 38, 39, 40, 62, 63, 64, 90]),
        -3..3i64,
        0..70u32,
    )
        .prop_map(|(high, shift, low, exponent)| {
            Dyadic::new((BigInt::from(high) << shift) + low, exponent)
        })
}

/// Walks down the tree of numbers until it is between the two.
fn simplest_by_walking(low: &Dyadic, high: &Dyadic) -> Dyadic {
    let (mut number, mut step) = (Dyadic::ZERO, Dyadic::ONE);
    if !low.is_negative() {
        number = low.floor() + Dyadic::ONE;
    } else if !high.is_positive() {
        number = high.ceil() - Dyadic::ONE;
    }
    while number <= *low || number >= *high {
        step = step.half();
        number = if number <= *low {
            number + &step
        } else {
            number - &step
        };
    }
    number
}

properties! {
    cases = 2000;

    #[test]
    fn arithmetic_agrees_with_rationals(a in dyadic(), b in dyadic()) {
        let (x, y) = (BigRational::from(&a), BigRational::from(&b));
        for (ours, theirs) in [
            (&a + &b, &x + &y),
            (&a - &b, &x - &y),
            (&a * &b, &x * &y),
            (a.half(), &x / BigInt::from(2)),
            (a.floor(), x.floor()),
            (a.ceil(), x.ceil()),
        ] {
            prop_assert_eq!(ours.to_string(), theirs.to_string());
            prop_assert_eq!(Dyadic::try_from(theirs), Ok(ours));
        }
        prop_assert_eq!(a.cmp(&b), x.cmp(&y));
        prop_assert_eq!(a.to_string().parse(), Ok(a));
    }

    #[test]
    fn a_game_between_two_numbers_is_the_simplest(low in dyadic(), gap in 1..9i64, exponent in 0..30u32) {
        let high = &low + Dyadic::new(gap, exponent);
        prop_assert_eq!(Value::switch(low.clone(), high.clone()).to_number(), Some(simplest_by_walking(&low, &high)));
    }

    #[test]
    fn the_simplest_number_is_found_among_small_ones(low in -300..300i64, gap in 1..9i64, exponent in 0..14u32) {
        let (low, high) = (Dyadic::new(low, exponent), Dyadic::new(low + gap, exponent));
        prop_assert_eq!(Value::switch(low.clone(), high.clone()).to_number(), Some(simplest_by_walking(&low, &high)));
    }
}

#[test]
fn only_dyadic_ratios_convert() {
    assert_eq!(
        Dyadic::try_from(Ratio::new_raw(9, -12)),
        Ok(Dyadic::new(-3, 2))
    );
    assert_eq!(
        Ratio::<i64>::try_from(&Dyadic::new(-3, 2)),
        Ok(Ratio::new(-3, 4))
    );
    assert!(Dyadic::try_from(Ratio::new_raw(1, 3)).is_err());
    assert!(Dyadic::try_from(Ratio::new_raw(1, 0)).is_err());
    assert!(Ratio::<i64>::try_from(&Dyadic::new(1, 63)).is_err());
    for bad in ["", "-", "1/", "1/0", "0.1", "1/-2", "+-1", "1_0", "."] {
        assert!(bad.parse::<Dyadic>().is_err(), "{bad}");
    }
    assert_eq!("-0.75".parse(), Ok(Dyadic::new(-3, 2)));
}

#[test]
fn nimbers_read_what_they_print() {
    for nimber in [0, 1, 2, u64::MAX].map(Nimber::new) {
        assert_eq!(nimber.to_string().parse(), Ok(nimber));
    }
    assert!("*18446744073709551616".parse::<Nimber>().is_err());
}
