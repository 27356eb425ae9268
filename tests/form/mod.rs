//! Unreduced forms, and the steps to their canonical forms.

use crate::common;

use std::collections::HashSet;
use std::time::Duration;

use partizan::ErrorKind;
use partizan::game::{Form, SimplificationRule};
use partizan::prelude::*;
use proptest::collection::vec;
use proptest::prelude::*;

fn form(text: &str) -> Form {
    text.parse().unwrap()
}

fn sentences(text: &str) -> Vec<String> {
    form(text)
        .simplifications()
        .unwrap()
        .iter()
        .map(ToString::to_string)
        .collect()
}

/// Plays the form out, move by move.
fn wins_moving_first(form: &Form, player: Player) -> bool {
    form.moves(player)
        .any(|mv| !wins_moving_first(&form.play(player, &mv), player.opponent()))
}

/// Checks each step against the definition of its rule, and that the steps end in canonical forms.
fn check_steps(whole: &Form) {
    let steps = whole.simplifications().unwrap();
    assert_eq!(steps.is_empty(), whole.as_canonical().is_some());
    for (index, step) in steps.iter().enumerate() {
        let (player, sign) = (step.player(), i64::from(step.player().sign()));
        let options = |form: &Form, player| {
            let mut values: Vec<Value> = form
                .options(player)
                .map(|f| f.as_canonical().unwrap().clone())
                .collect();
            values.sort_by(Value::structural_cmp);
            values
        };
        let mut expected = options(step.before(), player);
        expected.remove(
            expected
                .iter()
                .position(|option| option == step.option())
                .unwrap(),
        );
        match step.rule() {
            SimplificationRule::DominatedBy(other) => {
                assert!(
                    expected.contains(other) && other * sign >= step.option() * sign,
                    "{step}"
                );
            }
            SimplificationRule::ReversibleThrough(reply) => {
                assert!(
                    step.option()
                        .options(player.opponent())
                        .any(|option| option == *reply)
                );
                assert!(
                    reply * sign <= step.before().value().unwrap() * sign,
                    "{step}"
                );
                expected.extend(reply.options(player));
                expected.sort_by(Value::structural_cmp);
            }
            other => panic!("unknown rule {other:?}"),
        }
        assert_eq!(options(step.after(), player), expected, "{step}");
        assert_eq!(
            options(step.after(), player.opponent()),
            options(step.before(), player.opponent())
        );
        if step.after().as_canonical().is_none() {
            assert_eq!(step.after(), steps[index + 1].before());
        }
    }
}

fn any_form() -> impl Strategy<Value = Form> {
    let leaves = prop::sample::select(
        ["0", "0", "*", "1", "-1", "1/2", "^", "*2", "+-1"]
            .map(form)
            .to_vec(),
    );
    leaves.prop_recursive(4, 24, 4, |inner| {
        (vec(inner.clone(), 0..4), vec(inner, 0..4))
            .prop_map(|(left, right)| Form::new(left, right))
    })
}

crate::common::properties! {
    cases = 300;

    #[test]
    fn a_form_plays_reads_back_and_simplifies(form in any_form()) {
        let played = Outcome::from_first_mover(wins_moving_first(&form, Player::Left), wins_moving_first(&form, Player::Right));
        prop_assert_eq!(form.value()?.outcome(), played);
        prop_assert_eq!(&form.to_string().parse::<Form>()?, &form);
        for mv in form.moves(Player::Left) {
            let read = form.parse_move(Player::Left, &form.move_text(Player::Left, &mv))?;
            prop_assert_eq!(form.play(Player::Left, &read), form.play(Player::Left, &mv));
        }
        check_steps(&form);
    }
}

#[test]
fn the_reference_inputs_reach_their_canonical_forms() {
    for row in common::reference("values") {
        let (input, expected) = (form(&row["input"]), form(&row["canonical_explicit"]));
        assert_eq!(Some(&input.value().unwrap()), expected.as_canonical());
        assert_eq!(form(&row["cgsuite_text"]), expected);
        check_steps(&input);
    }
}

#[test]
fn steps_read_as_sentences() {
    assert_eq!(
        sentences("{^,^|{0,-1|0}}"),
        [
            "In {0,-1|0}, Left's option -1 is dominated by 0, which leaves {0|0} = *.",
            "In {^,^|*}, Left's option ^ is listed twice, which leaves {^|*} = ^[2].",
        ]
    );
    assert_eq!(
        sentences("{*|*}"),
        [
            "In {*|*}, Left's option * is reversible through Right's reply 0, which leaves {|*}.",
            "In {|*}, Right's option * is reversible through Left's reply 0, which leaves {|} = 0.",
        ]
    );
    assert_eq!(
        sentences("{2,1|0}"),
        ["In {2,1|0}, Left's option 1 is dominated by 2, which leaves {2|0}."]
    );
    assert_eq!(sentences("{{1,0|},{1,0|}|}").len(), 2);
}

#[test]
fn only_braces_stay_unreduced() {
    assert_eq!(
        form("\u{feff} { 3 || 2, 1 | ({0,0|}) }\r\n").to_string(),
        "{3|{2,1|{0,0|}}}"
    );
    assert_eq!(form("{1 + {0,0|}, ±{1,0} | }").to_string(), "{2,+-1|}");
    assert_eq!(form("{|||}"), form("0"));
    assert_ne!(form("{0,1|}"), form("{1,0|}"));
    for text in ["{1|2|3}", "{1,0|", "{1}", "{1|0} x", ""] {
        assert_eq!(
            text.parse::<Form>().unwrap_err(),
            text.parse::<Value>().unwrap_err()
        );
    }
}

#[test]
fn moves_are_checked_even_in_a_huge_nimber() {
    let heap = form("*1000000000");
    let mv = heap.parse_move(Player::Left, "*999999999").unwrap();
    assert_eq!(
        heap.try_play(Player::Left, &mv).unwrap(),
        form("*999999999")
    );
    assert_eq!(
        heap.parse_move(Player::Left, "1").unwrap_err().kind(),
        ErrorKind::IllegalMove
    );
    assert_eq!(
        form("{0,0|}")
            .try_play(Player::Left, &2)
            .unwrap_err()
            .kind(),
        ErrorKind::IllegalMove
    );
}

#[test]
fn deep_and_shared_forms_fit_a_small_stack() {
    common::on_a_small_stack(|| {
        let doubling =
            || (0..50_000).fold(form("0"), |inner, _| Form::new([inner.clone(), inner], []));
        let (a, b) = (doubling(), doubling());
        assert_eq!(HashSet::from([a.clone(), b]).len(), 1);
        assert_eq!(a.value().unwrap(), Value::from(50_000));
        assert_eq!(a.simplifications().unwrap().len(), 50_000);
        assert!(format!("{a:?}").len() < 1000);
        let text = format!("{}0,0{}", "{".repeat(20_000), "|}".repeat(20_000));
        assert_eq!(form(&text).to_string(), text);
    });
}

#[test]
fn long_explanations_are_stopped() {
    let wide = Form::new((0..5000).map(|n| Value::from(n).into()), []);
    assert_eq!(wide.simplifications().unwrap_err().kind(), ErrorKind::Limit);
    let budget = Budget::unlimited().with_timeout(Duration::ZERO);
    assert_eq!(
        wide.try_simplifications(&budget).unwrap_err().kind(),
        ErrorKind::Timeout
    );
}
