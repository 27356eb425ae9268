//! A sum keeps its terms, values included.

use partizan::eval::{Calculator, Object, Turn};
use partizan::prelude::*;

use crate::common::on_a_small_stack;
use crate::eval::{FREE, assert_gives, execute};

#[test]
fn values_stay_separate_terms() {
    assert_gives(
        &mut Calculator::new(),
        &[
            ("hottest_component({3|1} + {5|0})", "2"),
            ("hottest_component(1 + {5|0} + nim(1))", "2"),
            ("hottest_component(nim(1) + (* - {5|0}))", "3"),
            ("g = {3|1} + {5|0}", "{8|6||3|1}"),
            ("moves(g, left)", "1:3, 2:5"),
            ("moves(-g, left)", "1:-1, 2:0"),
            ("winning_moves(g - 4, left)", "2:5"),
            ("sensible_moves(g, left)", "2:5"),
            ("best_line(*2 + *3, left)", "2:*2, 1:0, 2:0"),
            (r#"after(g, left, "1:3")"#, "{8|3}"),
            ("moves(value(g), left)", "{8|6}"),
        ],
    );
}

#[test]
fn elsewhere_a_sum_of_values_is_its_value() {
    assert_gives(
        &mut Calculator::new(),
        &[
            (r#"after({3|1} + {5|0}, left, "{8|6}")"#, "{8|6}"),
            ("impartial(1/2 + 1/2)", "*"),
            ("ordinal_sum(* + *, 1)", "1"),
            ("options(1 + 1, left)", "1"),
            ("nim(1 + 2)", "*3"),
        ],
    );
}

/// The sum of `^1000000` and `g` is out of reach.
#[test]
fn values_that_have_cancelled_are_not_added_again() {
    let mut calculator = Calculator::new();
    let budget = Budget::unlimited().with_timeout(std::time::Duration::from_secs(20));
    execute(&mut calculator, "g = {*2,*3|0}");
    for (line, expected) in [
        ("g - g + ^1000000 + nim(1)", "^1000000*"),
        ("-(nim(1) + (g - g + ^1000000))", "v1000000*"),
        ("outcome(^1000000 + v1000000 + g + domineering(2,2))", "N"),
    ] {
        assert_eq!(
            calculator.execute(line, &budget).unwrap().to_string(),
            expected
        );
    }
}

#[test]
fn a_sum_of_values_can_double_without_end() {
    let mut calculator = Calculator::new();
    execute(&mut calculator, "x = 1");
    for _ in 0..40 {
        execute(&mut calculator, "x = x + x");
    }
    assert_gives(&mut calculator, &[("x + nim(1)", "1099511627776*")]);
}

#[test]
fn a_long_sum_is_built_and_dropped_on_a_small_stack() {
    on_a_small_stack(|| {
        let mut calculator = Calculator::new();
        execute(&mut calculator, "g = nim(1)");
        for _ in 0..20_000 {
            execute(&mut calculator, "g = nim(1) - g");
        }
        assert_gives(&mut calculator, &[("g", "*")]);
    });
}

#[test]
fn moves_have_the_text_that_their_game_gives_them() {
    let text = r#"^* - form("{0,{0,1|}|*}") - impartial({2|1} - domineering(1,2)) + nim(1)"#;
    let position = Calculator::new().evaluate(text, FREE).unwrap();
    let Object::Position(sum) = &position else {
        panic!("{position:?}");
    };
    for (player, game) in Player::BOTH.map(|player| (player, sum.game())) {
        let turn = Turn::new(position.clone(), player).unwrap();
        let expected: Vec<_> = game
            .moves(player)
            .map(|mv| game.move_text(player, &mv))
            .collect();
        assert_eq!(
            turn.moves().map(|mv| mv.to_string()).collect::<Vec<_>>(),
            expected
        );
    }
}
