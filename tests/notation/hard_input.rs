use std::time::Duration;

use partizan::notation::{self, MAX_NESTING, MAX_UP_ORDER};
use partizan::{Budget, Dyadic, ErrorKind, Value};
use proptest::prelude::*;

use crate::common::properties;
use crate::notation::value;

fn nest(open: &str, middle: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + middle + &close.repeat(depth)
}

#[test]
fn nesting_to_the_limit_gives_the_value() {
    assert_eq!(
        value(&nest("{", "0", "|}", MAX_NESTING)),
        Value::from(MAX_NESTING as i64)
    );
    assert_eq!(value(&nest("(", "*", ")", MAX_NESTING)), Value::STAR);
    let deep = value(&nest("{1|", "{0|-1}", "}", 20_000));
    assert_eq!(value(&deep.to_string()), deep);
}

#[test]
fn input_past_a_limit_is_refused() {
    let depth = MAX_NESTING + 1;
    for text in [
        nest("{", "0", "|}", depth),
        nest("Tiny(", "1", ")", depth),
        nest("f(", "1", ")", depth),
        nest("-", "*", "", depth),
        nest("+-", "*", "", depth),
        "9".repeat(Dyadic::MAX_DIGITS + 1),
        "*18446744073709551616".into(),
        "v9223372036854775808".into(),
        "^9223372036854775807 + ^".into(),
        format!("^<{}>", MAX_UP_ORDER + 1),
    ] {
        let error = text.parse::<Value>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
        assert!(error.column().is_some(), "{error}");
    }
}

#[test]
fn the_highest_order_of_up_is_in_reach() {
    assert!(value(&format!("^<{MAX_UP_ORDER}>")) > Value::ZERO);
    assert!(value(&format!("^[{MAX_UP_ORDER}]")) < value("^^"));
}

#[test]
fn a_budget_stops_the_parser() {
    let ended = Budget::unlimited().with_timeout(Duration::ZERO);
    let error = notation::parse(&nest("1+", "1", "", 1000), &ended).unwrap_err();
    assert_eq!((error.kind(), error.column()), (ErrorKind::Timeout, None));
}

fn tokens() -> impl Strategy<Value = String> {
    let tokens = r#"{ { } } | | || , ( ) + - +- * ^ v 0 1 2 10 / . < > [ ] Tiny( miny( x " ↑ ⇓ ∗ − ± \{ \} \mid {\ast} {\uparrow} ^{ \frac{ }{ {+}_{"#;
    let tokens: Vec<&str> = tokens.split(' ').chain([" ", "\n"]).collect();
    prop::collection::vec(prop::sample::select(tokens), 0..12).prop_map(|tokens| tokens.concat())
}

properties! {
    cases = 20_000;

    #[test]
    fn any_text_gives_a_value_or_a_placed_error(text in prop_oneof![9 => tokens(), 1 => ".*"]) {
        match text.parse::<Value>() {
            Ok(parsed) => prop_assert_eq!(value(&parsed.to_string()), parsed),
            Err(error) => {
                let columns = 1..=text.chars().count() + 1;
                prop_assert!(error.column().is_some_and(|column| columns.contains(&column)), "{}", error);
            }
        }
    }
}
