use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use partizan::{Dyadic, Outcome, Player, Value};
use proptest::prelude::*;

use crate::common::properties;
use crate::values::naive::{Naive, Tree, tree, tree_with_large_leaves};

fn check_pair(g: &Tree, h: &Tree) -> Result<(), TestCaseError> {
    let mut naive = Naive::default();
    let (forms, values) = ([naive.tree(g), naive.tree(h)], [g.value(), h.value()]);
    prop_assert!(naive.reduces_to(forms[0], &values[0]) && naive.reduces_to(forms[1], &values[1]));
    let (below, above) = (naive.le(forms[0], forms[1]), naive.le(forms[1], forms[0]));
    prop_assert_eq!(values[0] <= values[1], below);
    prop_assert_eq!(values[0] >= values[1], above);
    prop_assert_eq!(values[0] == values[1], below && above);
    Ok(())
}

fn check_sum(g: &Value, h: &Value) -> Result<(), TestCaseError> {
    let mut naive = Naive::default();
    let forms = [naive.copy(g), naive.copy(h)];
    let sum = naive.sum(forms[0], forms[1]);
    prop_assert!(naive.reduces_to(sum, &(g + h)));
    Ok(())
}

/// Numbers that carry a small game up to, and past, the ends of each representation.
fn far_number() -> impl Strategy<Value = Value> {
    let edge = prop::sample::select(vec![0, 1 << 14, 1 << 15, 1 << 16, 1 << 39, i64::MAX]);
    (edge, -4..=4i64, any::<bool>()).prop_map(|(edge, near, negative)| {
        (Value::from(edge) + Value::from(near)) * if negative { -1 } else { 1 }
    })
}

properties! {
    cases = 600;

    #[test]
    fn reduction_and_order_follow_the_definitions(g in tree(), h in tree()) {
        check_pair(&g, &h)?;
    }

    #[test]
    fn sums_follow_the_definition(g in tree(), h in tree()) {
        check_sum(&g.value(), &h.value())?;
    }

    #[test]
    fn values_are_an_ordered_abelian_group(g in tree(), h in tree(), k in tree()) {
        let (g, h, k) = (g.value(), h.value(), k.value());
        prop_assert_eq!(&g + &h, &h + &g);
        prop_assert_eq!((&g + &h) + &k, &g + (&h + &k));
        prop_assert_eq!(&g + &h - &h, g.clone());
        prop_assert_eq!(-(&g + &h), -&g - &h);
        prop_assert_eq!((&g + &k).partial_cmp(&(&h + &k)), g.partial_cmp(&h));
        prop_assert_eq!((&g - &h).partial_cmp(&Value::ZERO), g.partial_cmp(&h));
        prop_assert_eq!(&g * -3, -[&g, &g, &g].into_iter().sum::<Value>());
    }

    #[test]
    fn the_laws_hold_at_any_size(g in tree(), h in tree(), x in far_number(), y in far_number()) {
        let (g, h) = (g.value(), h.value());
        prop_assert_eq!((&g + &x) + (&h + &y) - &x - &y, &g + &h);
        prop_assert_eq!((&g + &x).partial_cmp(&(&h + &x)), g.partial_cmp(&h));
        let spread = Value::switch(&g + &x, &h + &y);
        prop_assert_eq!(-&spread, Value::switch(-&h - &y, -&g - &x));
        prop_assert_eq!(&spread + &g + &spread - &g - &spread, spread.clone());
        prop_assert_eq!(Value::new(spread.left_options(), spread.right_options()), spread);
    }

    #[test]
    fn a_value_is_made_again_from_its_options(g in tree(), x in far_number()) {
        let hasher = RandomState::new();
        for g in [g.value(), -g.value() + x] {
            let again = Value::new(g.left_options(), g.right_options());
            prop_assert_eq!(hasher.hash_one(&again), hasher.hash_one(&g));
            prop_assert_eq!(g.left_options().count() as u64, g.option_count(Player::Left));
            prop_assert!(g.right_options().is_sorted_by(|a, b| a.structural_cmp(b).is_lt()));
            prop_assert_eq!(again, g);
        }
    }

    #[test]
    fn stops_and_outcomes_follow_the_definitions(g in tree()) {
        fn stop(g: &Value, player: Player) -> Dyadic {
            let replies = g.options(player).map(|option| stop(&option, player.opponent()));
            g.to_number().or_else(|| if player == Player::Left { replies.max() } else { replies.min() }).unwrap()
        }
        fn all_small(g: &Value) -> bool {
            g.is_zero() || Player::BOTH.into_iter().all(|p| g.option_count(p) > 0 && g.options(p).all(|option| all_small(&option)))
        }
        let g = g.value();
        prop_assert_eq!((g.left_stop(), g.right_stop()), (stop(&g, Player::Left), stop(&g, Player::Right)));
        prop_assert_eq!(g.is_all_small(), all_small(&g));
        let outcomes = |player| g.options(player).map(|option| option.outcome());
        prop_assert_eq!(g.outcome(), Outcome::from_options(outcomes(Player::Left), outcomes(Player::Right)));
    }

    #[test]
    fn print_then_parse_gives_the_value_back(g in tree(), x in far_number()) {
        let g = g.value() + x;
        prop_assert_eq!(g.to_string().parse::<Value>(), Ok(g));
    }
}

properties! {
    cases = 40;

    #[test]
    fn large_closed_forms_compare_as_their_options_do(g in tree_with_large_leaves(), h in tree_with_large_leaves()) {
        check_pair(&g, &h)?;
    }
}

#[test]
fn large_closed_forms_add_as_their_options_do() {
    for game in [
        "{1|-1}",
        "{1|*5}",
        "{1*70|*66}",
        "{2*70|0}",
        "{^70|-1}",
        "{2|{1|0}}",
        "Tiny(1)",
        "^<2>",
        "{0,*|0,*2}",
    ]
    .map(crate::values::value)
    {
        for closed_form in ["*65", "^64*", "v65*2"].map(crate::values::value) {
            let sums = |player| {
                let moves_in_game = game.options(player).map(|option| option + &closed_form);
                moves_in_game.chain(closed_form.options(player).map(|option| option + &game))
            };
            assert_eq!(
                &game + &closed_form,
                Value::new(sums(Player::Left), sums(Player::Right)),
                "{game} + {closed_form}"
            );
        }
    }
}

/// OEIS A065401. Each day's values come from the antichains of the day before.
#[test]
fn there_are_1474_values_born_by_day_3() {
    let mut values = vec![Value::ZERO];
    for expected in [4, 22, 1474] {
        let mut antichains: Vec<Vec<Value>> = vec![Vec::new()];
        for value in &values {
            let open = antichains
                .iter()
                .filter(|chain| chain.iter().all(|other| other.is_confused_with(value)));
            let longer: Vec<_> = open
                .map(|chain| [chain.as_slice(), std::slice::from_ref(value)].concat())
                .collect();
            antichains.extend(longer);
        }
        let pairs = antichains
            .iter()
            .flat_map(|left| antichains.iter().map(move |right| (left, right)));
        let born: HashSet<Value> = pairs
            .map(|(left, right)| Value::new(left.clone(), right.clone()))
            .collect();
        assert_eq!(born.len(), expected);
        values = born.into_iter().collect();
    }
}
