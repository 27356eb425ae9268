//! The theorems, as properties.

use num_rational::BigRational;
use partizan::theory::{Family, Uptimal};
use partizan::{Dyadic, Nimber, Player, Value};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::properties;
use crate::theory::oracle;
use crate::theory::samples::{all_small, any_value, quarters, value};

properties! {
    cases = 200;

    #[test]
    fn means_add_and_a_sum_is_no_hotter_than_its_parts(g in any_value(), h in any_value()) {
        let sum = &g + &h;
        prop_assert_eq!(sum.mean(), g.mean() + h.mean());
        prop_assert!(sum.temperature() <= g.temperature().max(h.temperature()));
    }

    #[test]
    fn cooling_is_linear_and_keeps_order(g in any_value(), h in any_value(), t in quarters(0..10)) {
        let cool = |g: &Value| g.cool(t.clone()).unwrap();
        prop_assert_eq!(cool(&(&g - &h)), cool(&g) - cool(&h));
        let (low, high) = if g <= h { (&g, &h) } else { (&h, &g) };
        if low <= high {
            prop_assert!(cool(low) <= cool(high));
        }
    }

    #[test]
    fn the_walls_are_the_stops_of_the_cooled_game(g in any_value(), sixteenths in -15..50) {
        let thermograph = g.thermograph();
        prop_assert_eq!((thermograph.mean(), thermograph.temperature()), (g.mean(), g.temperature()));
        for player in Player::BOTH {
            let wall = thermograph.wall(player);
            let corners = wall.corners().skip(1).map(|(t, _)| t);
            for t in corners.chain([Dyadic::new(sixteenths, 4)]) {
                let stop = g.cool(t.clone())?.stop(player);
                prop_assert_eq!(wall.at_rational(&(&t).into()), Some((&stop).into()));
                prop_assert_eq!(wall.at(t), Some(stop));
            }
        }
    }

    #[test]
    fn atomic_weights_add_and_two_ahead_wins(g in all_small(), h in all_small()) {
        let weight = (&g + &h).atomic_weight()?;
        prop_assert_eq!(&weight, &(g.atomic_weight()? + h.atomic_weight()?));
        if weight >= Value::from(2) {
            prop_assert!(&g + &h > Value::ZERO);
        }
    }

    #[test]
    fn the_reduced_form_is_reduced_and_infinitesimally_close(g in any_value(), h in any_value(), small in all_small()) {
        let sum = &g + &h;
        let reduced = sum.reduced();
        prop_assert!((&sum - &reduced).is_infinitesimal());
        prop_assert!(oracle::is_reduced(&reduced));
        prop_assert!(g.is_infinitesimally_close(&(&g + small)));
        prop_assert_eq!(g.is_infinitesimally_close(&h), (&g - &h).is_infinitesimal());
    }

    #[test]
    fn an_uptimal_has_one_expansion(x in quarters(-4..5), digits in vec(-2..3i64, 0..5), star in 0..6u64) {
        let uptimal = Uptimal::new(x, digits, Nimber::new(star));
        prop_assert_eq!(uptimal.value()?.uptimal()?, Some(uptimal));
    }

    #[test]
    fn nimbers_form_a_field(a in any::<u64>(), b in any::<u64>(), c in any::<u64>()) {
        let [a, b, c] = [a, b, c].map(Nimber::new);
        prop_assert_eq!(a * b, b * a);
        prop_assert_eq!(a * (b * c), (a * b) * c);
        prop_assert_eq!(a * (b + c), a * b + a * c);
        prop_assert_eq!((0..64).fold(a, |power, _| power * power), a);
    }
}

properties! {
    cases = 30;

    #[test]
    fn the_norton_product_is_linear(g in any_value(), x in quarters(-4..5)) {
        let times = |g: Value| g.norton_product(value("1*")).unwrap();
        prop_assert_eq!(times(&g + Value::from(x.clone())), times(g) + times(x.into()));
    }
}

#[test]
fn a_multiple_of_up_weighs_its_multiplier() {
    for weight in Family::All.born_by_day(2).unwrap() {
        let multiple = weight.norton_product(Value::UP).unwrap();
        assert_eq!(multiple.atomic_weight().unwrap(), weight);
    }
}

#[test]
fn the_uptimals_born_by_day_three_are_found() {
    let mut uptimals = Vec::new();
    for code in 0..5 * 5 * 5 * 4 {
        let digits = [code % 5 - 2, code / 5 % 5 - 2, code / 25 % 5 - 2];
        let uptimal = Uptimal::new(0, digits, Nimber::new(code as u64 / 125));
        uptimals.push((uptimal.value().unwrap(), uptimal));
    }
    for g in Family::AllSmall.born_by_day(3).unwrap() {
        let expected = uptimals
            .iter()
            .find(|(sum, _)| *sum == g)
            .map(|(_, uptimal)| uptimal.clone());
        assert_eq!(g.uptimal().unwrap(), expected, "{g}");
    }
    assert_eq!(value("Tiny(1)").uptimal().unwrap(), None);
    assert_eq!(value("+-1").uptimal().unwrap(), None);
}

#[test]
fn a_wall_can_be_read_at_a_third() {
    let third = |n: i32| BigRational::new(n.into(), 3.into());
    let thermograph = value("{2|-1}").thermograph();
    assert_eq!(
        thermograph.left_wall().at_rational(&third(1)),
        Some(third(5))
    );
    assert_eq!(
        thermograph.right_wall().at_rational(&third(1)),
        Some(third(-2))
    );
    assert_eq!(thermograph.right_wall().at_rational(&third(-4)), None);
    assert_eq!(thermograph.left_wall().at(-2), None);
}
