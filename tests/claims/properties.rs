//! The general claims on random positions, beyond the cases that `verify` lists.

use partizan::Outcome::{Left, Next, Previous, Right};
use partizan::games::{Domineering, Nim, Snort, Tiontobl};
use partizan::prelude::*;
use partizan::solve::{StrategyChecker, ValueSolver, sum_outcomes};
use partizan::strategies::{PerfectPlay, SameComponent};
use partizan::testing::{Plain, Size, values_born_by};
use proptest::prelude::*;

use crate::common::properties;

/// The type by search of the whole position, so that nothing rests on the theory under test.
fn type_of(position: &impl NormalPlay) -> Outcome {
    fn wins_first<G: NormalPlay>(
        position: &G,
        player: Player,
        known: &mut std::collections::HashMap<(G, Player), bool>,
    ) -> bool {
        let turn = (position.clone(), player);
        known.get(&turn).copied().unwrap_or_else(|| {
            let wins = position
                .moves(player)
                .any(|mv| !wins_first(&position.play(player, &mv), player.opponent(), known));
            *known.entry(turn).or_insert(wins)
        })
    }
    let [left, right] =
        Player::BOTH.map(|player| wins_first(position, player, &mut Default::default()));
    Outcome::from_first_mover(left, right)
}

properties! {
    cases = 64;

    #[test]
    fn a_position_and_its_snortificate_have_the_same_moves_and_value(position in any_with::<Tiontobl>(Size::new(27))) {
        let snort = position.snortify();
        for player in Player::BOTH {
            prop_assert!(position.moves(player).map(|mv| position.vertex_of(mv)).eq(snort.moves(player).map(Some)));
        }
        prop_assert_eq!(position.value()?, snort.value()?);
    }

    #[test]
    fn a_switch_has_the_type_that_its_option_gives(option in values_born_by(6)) {
        let claimed = if option >= Value::ZERO { Next } else { Previous };
        prop_assert_eq!(type_of(&Value::switch(&option, -&option)), claimed);
    }

    #[test]
    fn a_type_follows_from_those_of_the_options(snort in any::<Snort>()) {
        let [left, right] = Player::BOTH.map(|player| snort.moves(player).map(|mv| type_of(&snort.play(player, &mv))).collect::<Vec<_>>());
        prop_assert_eq!(Outcome::from_options(left, right), snort.value()?.outcome());
    }

    #[test]
    fn a_sum_has_a_type_from_the_table(g in any::<Domineering>(), h in values_born_by(4)) {
        let (possible, found) = (sum_outcomes(type_of(&g), type_of(&h)), type_of(&g.plus(h)));
        prop_assert!(possible.iter().any(|sum| sum.outcome == found));
    }

    #[test]
    fn a_position_is_equivalent_to_its_value(g in any::<Domineering>(), third in values_born_by(4)) {
        prop_assert_eq!(type_of(&g.value()?.plus(third.clone())), type_of(&g.plus(third)));
    }

    #[test]
    fn a_third_game_tells_others_apart(g in any::<Domineering>(), h in any::<Tiontobl>()) {
        match ValueSolver::new().distinguish(&g, &h)? {
            Some(found) => prop_assert_ne!(type_of(&g.plus(found.third.clone())), type_of(&h.plus(found.third))),
            None => prop_assert_eq!(type_of(&g.plus(h.negated())), Previous),
        }
    }

    #[test]
    fn answering_in_a_p_position_keeps_the_win(g in any::<Domineering>(), h in values_born_by(3), first in prop::sample::select(&Player::BOTH[..])) {
        let checker = StrategyChecker::new(type_of(&g).winner(first)).started_by(first);
        let strategy = SameComponent(PerfectPlay::new(), PerfectPlay::new());
        prop_assert!(checker.check(&strategy, &g.plus(h.clone().plus(-h)))?.is_success());
    }

    #[test]
    fn nim_is_p_exactly_when_balanced(nim in any_with::<Nim>(Size::new(20))) {
        let found = Plain(nim.clone()).value()?.outcome();
        prop_assert!(!matches!(found, Left | Right));
        prop_assert_eq!(found == Previous, nim.is_balanced());
        prop_assert_eq!(found == Next, nim.balancing_moves().next().is_some());
    }
}
