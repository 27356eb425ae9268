//! Each operation against the oracle.

use std::ops::RangeBounds;

use hashbrown::{HashMap, HashSet};
use partizan::{Dyadic, Nimber, Value};
use proptest::prelude::*;

use crate::common::properties;
use crate::theory::oracle;
use crate::theory::samples::{all_small, any_value, quarters, simple_values, value};

properties! {
    cases = 200;

    #[test]
    fn structure(g in prop_oneof![any_value(), all_small()]) {
        prop_assert_eq!(g.birthday(), oracle::birthday(&g).into());
        prop_assert_eq!(g.temper(), oracle::temper(&g));
        let followers = g.followers()?;
        prop_assert_eq!(g.node_count()?, followers.len().into());
        prop_assert!(followers.is_sorted_by(|a, b| a.structural_cmp(b).is_lt()));
        prop_assert_eq!(followers.into_iter().collect::<HashSet<_>>(), oracle::followers(&g));
    }

    #[test]
    fn cooling(g in any_value(), t in quarters(-3..12)) {
        let mut cooler = oracle::Cooler::default();
        let (mean, temperature) = cooler.mean_and_temperature(&g);
        prop_assert_eq!(g.cool(t.clone())?, cooler.cool(&g, &t));
        prop_assert_eq!(g.chill()?, cooler.cool(&g, &Dyadic::ONE));
        if !g.is_integer() {
            prop_assert_eq!(g.freeze()?, cooler.cool(&g, &temperature));
        }
        prop_assert_eq!((g.mean(), g.temperature()), (mean, temperature));
    }

    #[test]
    fn heating(g in any_value(), t in prop::sample::select(simple_values())) {
        prop_assert_eq!(g.heat(&t)?, oracle::heat(&g, &t));
    }

    #[test]
    fn confusion_interval(g in any_value(), x in quarters(-12..13)) {
        for x in [x, g.left_stop(), g.right_stop()] {
            let inside = g.confusion_interval().is_some_and(|interval| interval.contains(&x));
            prop_assert_eq!(inside, g.is_confused_with(&x.into()));
        }
    }

    #[test]
    fn incentives(g in any_value()) {
        let all = oracle::incentives(&g);
        let maximal: HashSet<&Value> = all.iter().filter(|&a| !all.iter().any(|b| b > a)).collect();
        let found = g.incentives()?;
        prop_assert_eq!(found.len(), maximal.len());
        prop_assert!(found.iter().all(|incentive| maximal.contains(incentive)));
    }

    #[test]
    fn infinitesimals(g in prop_oneof![any_value(), all_small()]) {
        prop_assert_eq!(g.companion()?, oracle::companion(&g));
        prop_assert_eq!(g.cmp_remote_star()?, g.partial_cmp(&oracle::remote_star()));
        match g.atomic_weight() {
            Ok(weight) => prop_assert!(oracle::has_atomic_weight(&g, &weight)),
            Err(_) => prop_assert!(!g.is_all_small()),
        }
    }
}

#[test]
fn products_of_simple_values() {
    let values = simple_values();
    let mut products = HashMap::new();
    for (g, h) in values
        .iter()
        .flat_map(|g| values.iter().map(move |h| (g, h)))
    {
        assert_eq!(
            g.ordinal_sum(h).unwrap(),
            oracle::ordinal_sum(g, h),
            "{g}:{h}"
        );
        if oracle::birthday(g) + oracle::birthday(h) <= 7 {
            assert_eq!(
                g.norton_product(h).unwrap(),
                oracle::norton_product(g, h),
                "{g}, {h}"
            );
            assert_eq!(
                g.overheat(h, 1).unwrap(),
                oracle::overheat(g, h, &[1.into()]),
                "{g}, {h}"
            );
        }
        if oracle::birthday(g) * oracle::birthday(h) <= 6 {
            assert_eq!(
                g.conway_product(h).unwrap(),
                oracle::conway_product(g, h, &mut products),
                "{g}, {h}"
            );
        }
    }
}

#[test]
fn norton_products_far_from_zero() {
    for (g, unit) in [
        ("{71|139/2}", "^"),
        ("-70*", "1*"),
        ("281/4", "{2|1}"),
        ("141/2", "*"),
        ("70^", "-1"),
    ] {
        let (g, unit) = (value(g), value(unit));
        assert_eq!(
            g.norton_product(&unit).unwrap(),
            oracle::norton_product(&g, &unit),
            "{g}, {unit}"
        );
    }
}

#[test]
fn nim_products_follow_the_mex_rule() {
    const SIZE: usize = 40;
    let mut table = [[Nimber::ZERO; SIZE]; SIZE];
    for (a, b) in (0..SIZE).flat_map(|a| (0..SIZE).map(move |b| (a, b))) {
        let smaller = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
        table[a][b] = Nimber::mex(smaller.map(|(x, y)| table[x][b] + table[a][y] + table[x][y]));
        assert_eq!(Nimber::new(a as u64) * Nimber::new(b as u64), table[a][b]);
    }
}

#[test]
fn powers_of_up() {
    let mut sum = Value::ZERO;
    for n in 1..=8 {
        let power = Value::switch(0, Value::STAR - &sum);
        sum += &power;
        assert_eq!(Value::up_power(n).unwrap(), power);
        assert_eq!(Value::up_power_sum(n).unwrap(), sum);
        assert_eq!(value(&format!("^<{n}>")), power);
    }
}
