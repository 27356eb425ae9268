//! Operations that depend on the options of a game, and not only on its value.

use partizan::ErrorKind;
use partizan::eval::Calculator;
use partizan::game::Form;
use partizan::prelude::*;

use crate::eval::{FREE, assert_gives};

const FORMS: [&str; 7] = [
    "{-1|1}",
    "{*|*}",
    "{0,1|}",
    "{0,-1|1,2}",
    "{{*|*}|{-1|}}",
    "{^,*|{1|-1}}",
    "1/2",
];

fn by_definition(sides: impl Fn(Player) -> Vec<Value>) -> Value {
    Value::new(sides(Player::Left), sides(Player::Right))
}

fn ordinal_sum(g: &Form, h: &Form) -> Value {
    by_definition(|player| {
        let in_base = g.options(player).map(|option| option.value().unwrap());
        let in_branch = h.options(player).map(|option| ordinal_sum(g, &option));
        in_base.chain(in_branch).collect()
    })
}

fn conway_product(g: &Form, h: &Form) -> Value {
    by_definition(|player| {
        let mut options = Vec::new();
        for (in_g, in_h) in [(Player::Left, player), (Player::Right, player.opponent())] {
            for (a, b) in g
                .options(in_g)
                .flat_map(|a| h.options(in_h).map(move |b| (a.clone(), b)))
            {
                options
                    .push(conway_product(&a, h) + conway_product(g, &b) - conway_product(&a, &b));
            }
        }
        options
    })
}

#[test]
fn operations_on_forms_follow_their_definitions() {
    let mut calculator = Calculator::new();
    let mut check = |name: &str, operation: fn(&Form, &Form) -> Value, g: &str, h: &str| {
        let expected = operation(&g.parse().unwrap(), &h.parse().unwrap()).to_string();
        let line = format!(r#"{name}(form("{g}"), form("{h}"))"#);
        assert_gives(&mut calculator, &[(&line, &expected)]);
    };
    for g in FORMS {
        FORMS
            .iter()
            .for_each(|h| check("ordinal_sum", ordinal_sum, g, h));
        for h in ["*", "{0,1|}", "{-1|1}"] {
            check("conway_product", conway_product, g, h);
        }
    }
}

#[test]
fn a_form_or_a_position_keeps_its_options_as_a_base() {
    assert_gives(
        &mut Calculator::new(),
        &[
            (r#"ordinal_sum(form("{-1|1}"), 1)"#, "1/2"),
            (r#"ordinal_sum(-form("{-1|1}"), -1)"#, "-1/2"),
            ("ordinal_sum({-1|1}, 1)", "1"),
            (r#"ordinal_sum(hackenbush("L+R"), 1)"#, "1/2"),
            ("ordinal_sum(nim(1,1), *)", "*2"),
            (r#"conway_product(form("{0,1|}"), *)"#, "*2"),
            ("conway_product({0,1|}, *)", "0"),
        ],
    );
}

#[test]
fn a_huge_operand_has_a_closed_form_or_meets_a_limit() {
    let mut calculator = Calculator::new();
    assert_gives(
        &mut calculator,
        &[
            ("ordinal_sum(nim(1000000000), *3)", "*1000000003"),
            (r#"ordinal_sum(hackenbush("LL"), 1000000)"#, "1000002"),
            ("conway_product(cutcake(3,8), 1000000)", "3000000"),
        ],
    );
    for function in ["ordinal_sum", "conway_product"] {
        let line = format!(r#"{function}(form("{{-1|1}}"), 1000000000)"#);
        let error = calculator.execute(&line, FREE).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
}
