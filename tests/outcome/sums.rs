//! Sums of mixed rulesets and values.

use std::cmp::Ordering;

use partizan::game::{Pieces, PlusMove, SumOf};
use partizan::games::{Chop, Domineering, Nim};
use partizan::prelude::*;
use partizan::solve::{AnyGame, OutcomeSolver};
use proptest::prelude::*;

use crate::common::properties;
use crate::outcome::check_against_values;
use crate::outcome::rulesets::{Dominoes, Heap, Petals, Row};

fn star(n: u64) -> Value {
    Nimber::new(n).into()
}

pub fn values() -> impl Strategy<Value = Value> {
    let closed = (-4i64..=4, -1i64..=1, 0u64..3).prop_map(|(halves, ups, n)| {
        Value::number_up_star(Dyadic::new(halves, 1), ups, Nimber::new(n)).unwrap()
    });
    let leaves = prop_oneof![Just(Value::ZERO), closed];
    leaves.prop_recursive(2, 8, 2, |inner| {
        let side = prop::collection::vec(inner, 1..3);
        (side.clone(), side).prop_map(|(left, right)| Value::new(left, right))
    })
}

fn dominoes() -> impl Strategy<Value = Dominoes> {
    let board = Dominoes::rectangle(4, 5).0;
    any::<[u64; 2]>().prop_map(move |[a, b]| Dominoes(board & (a | b)))
}

properties! {
    cases = 60;

    #[test]
    fn mixed_sums_agree_with_values(
        board in dominoes(), heap in 0u32..9, pins in 0u32..7, hinted in any::<bool>(), value in values(),
    ) {
        let row = Pieces::from(Row(pins, hinted));
        let sum = board.plus(Heap(heap).negated()).plus(row).plus(value);
        check_against_values(&mut OutcomeSolver::new(), &sum);
    }

    #[test]
    fn comparison_agrees_with_values(g in dominoes(), h in dominoes()) {
        let expected = g.value()?.partial_cmp(&h.value()?);
        prop_assert_eq!(OutcomeSolver::new().compare(&g, &h)?, expected);
    }

    #[test]
    fn large_stars_agree_with_values(board in dominoes(), value in values(), n in 64u64..70) {
        let sum = board.plus(value).plus(star(n));
        prop_assert_eq!(sum.outcome()?, sum.value()?.outcome());
    }

    #[test]
    fn a_huge_star_is_remote(board in dominoes(), value in values()) {
        let rest = board.plus(value);
        let expected = (rest.value()? + star(16)).outcome();
        prop_assert_eq!(rest.plus(star(1_000_000_000)).outcome()?, expected);
    }
}

#[test]
fn a_position_and_its_negative_cancel_without_search() {
    let mut solver = OutcomeSolver::new();
    let board = AnyGame::new(Domineering::rectangle(20, 21).unwrap());
    let turned = AnyGame::new(Domineering::rectangle(21, 20).unwrap());
    let square = AnyGame::new(Domineering::rectangle(10, 10).unwrap());
    let sum = SumOf(vec![board.clone(), square.clone(), turned, square]);
    assert_eq!(solver.outcome(&sum), Ok(Outcome::Previous));
    assert_eq!(solver.compare(&board, &board), Ok(Some(Ordering::Equal)));
    assert_eq!(solver.positions(), 0);
}

#[test]
fn sums_of_heaps_do_not_multiply_the_work() {
    let mut solver = OutcomeSolver::new();
    let heaps = SumOf([3000, 4111, 5202, 977].map(Petals).to_vec()).plus(Petals(333).negated());
    assert_eq!(solver.outcome(&heaps), Ok(Outcome::Next));
    for hinted in [false, true] {
        let rows: Pieces<Row> = [70, 81, 93].map(|n| Row(n, hinted)).into_iter().collect();
        let expected = rows.value().unwrap().outcome();
        assert_eq!(solver.outcome(&rows), Ok(expected));
    }
    assert!(solver.positions() < 1_000_000, "{solver:?}");
}

#[test]
fn nim_and_chop_name_their_winning_moves_at_once() {
    let nim = AnyGame::new(Nim::new([1_000_000_000, 999_999_999, 5]));
    let chop = AnyGame::new(Chop::rectangle(1 << 40, 3).unwrap());
    for game in [SumOf(vec![nim.clone()]), SumOf(vec![nim, chop])] {
        let moves = game.winning_moves(Player::Left).unwrap();
        assert_eq!(moves.len(), 1);
        assert_eq!(game.play(Player::Left, &moves[0]).value(), Ok(Value::ZERO));
    }
    let small = Nim::new([700, 333, 90]).plus(Chop::rectangle(400, 77).unwrap());
    let balances = |mv: &_| small.play(Player::Left, mv).value() == Ok(Value::ZERO);
    let expected = small.moves(Player::Left).filter(balances).collect();
    assert_eq!(small.winning_moves(Player::Left), Ok(expected));
}

#[test]
fn bounds_decide_without_search() {
    let mut solver = OutcomeSolver::new();
    let sum = Petals(u64::MAX).negated().plus(Value::from(2));
    assert_eq!(solver.outcome(&sum), Ok(Outcome::Left));
    assert_eq!(solver.positions(), 0);
}

#[test]
fn huge_closed_forms_answer_at_once() {
    let mut solver = OutcomeSolver::new();
    let billion = 1_000_000_000;
    let heaps = star(billion).plus(star(billion + 1)).plus(Heap(0));
    let balancing = PlusMove::First(PlusMove::Second(star(billion)));
    assert_eq!(
        solver.winning_moves(&heaps, Player::Right),
        Ok(vec![balancing])
    );

    let hot = star(billion).plus(Value::switch(1, -1));
    let taken = PlusMove::Second(Value::from(1));
    assert_eq!(solver.winning_moves(&hot, Player::Left), Ok(vec![taken]));

    let debt = Value::from(i64::MIN).plus(Dominoes::rectangle(3, 3));
    assert_eq!(solver.outcome(&debt), Ok(Outcome::Right));
    assert!(solver.positions() < 10_000, "{solver:?}");
}

#[test]
fn shortlisted_moves_are_all_the_winning_ones() {
    for rest in [Value::ZERO, Value::UP, Value::DOWN + Value::STAR, star(5)] {
        let sum = star(1500).plus(rest).plus(Heap(1));
        for player in Player::BOTH {
            let wins = |mv: &_| {
                let value = sum.play(player, mv).value().unwrap();
                value.outcome().winner(player.opponent()) == player
            };
            let expected: Vec<_> = sum.moves(player).filter(wins).collect();
            assert_eq!(sum.winning_moves(player), Ok(expected), "{sum:?}");
        }
    }
}
