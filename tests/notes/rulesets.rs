//! Cut-Cake, Chop, Pick-Up-Bricks and Nim.

use partizan::games::{Chop, CutCake, Nim, NimMove, PickUpBricks};
use partizan::prelude::*;
use partizan::testing::check_normal_play;
use proptest::prelude::*;

use crate::common::properties;

const BILLION: u64 = 1_000_000_000;

#[test]
fn formulas_agree_with_plain_search() -> partizan::Result<()> {
    let budget = Budget::unlimited();
    check_normal_play(&PickUpBricks::new(300), &budget)?;
    check_normal_play(&Chop::rectangle(17, 20)?, &budget)?;
    check_normal_play(&Nim::new([4, 7, 9]), &budget)?;
    check_normal_play(&CutCake::rectangle(3, 4)?, &budget)?;
    check_normal_play(&CutCake::new([(2, 4), (3, 1)])?, &budget)
}

/// The formula holds by induction if each value is the one that its options give.
#[test]
fn cut_cake_values_follow_from_their_options() -> partizan::Result<()> {
    for (rows, cols) in (1..=40).flat_map(|rows| (1..=40).map(move |cols| (rows, cols))) {
        let cake = CutCake::rectangle(rows, cols)?;
        let options = |player| {
            let values = cake.moves(player).map(|mv| cake.play(player, &mv).value());
            values.collect::<partizan::Result<Vec<_>>>()
        };
        assert_eq!(
            cake.value()?,
            Value::new(options(Player::Left)?, options(Player::Right)?),
            "{cake}"
        );
    }
    Ok(())
}

#[test]
fn huge_positions_have_values() -> partizan::Result<()> {
    let star = |n| Value::from(Nimber::new(n));
    assert_eq!(Nim::new([BILLION, BILLION + 1, 4]).value()?, star(5));
    assert_eq!(Nim::new([u64::MAX, 1]).value()?, star(u64::MAX - 1));
    assert_eq!(Chop::rectangle(1, BILLION + 1)?.value()?, star(BILLION));
    assert_eq!(PickUpBricks::new(u64::MAX).value()?, Value::ZERO);
    assert_eq!(
        CutCake::rectangle(3, BILLION)?.value()?,
        Value::from(499_999_999)
    );
    assert_eq!(
        CutCake::new([(u64::MAX, 1); 2])?.value()?.to_string(),
        "-36893488147419103228"
    );
    Ok(())
}

#[test]
fn huge_positions_have_winning_moves() -> partizan::Result<()> {
    let take = NimMove {
        pile: 0,
        take: BILLION - 1,
    };
    assert_eq!(Nim::new([BILLION, 1]).winning_moves(Player::Left)?, [take]);
    assert_eq!(
        Chop::rectangle(7, BILLION)?.winning_moves(Player::Right)?,
        [(7, 7)]
    );
    assert_eq!(PickUpBricks::new(BILLION).winning_moves(Player::Left)?, [1]);
    assert_eq!(
        CutCake::rectangle(3, BILLION)?.winning_moves(Player::Right)?,
        []
    );
    let close = CutCake::new([(3, 2 * BILLION), (BILLION, 1)])?;
    assert_eq!(
        close
            .winning_cuts(Player::Left)
            .chain(close.winning_cuts(Player::Right))
            .next(),
        None
    );
    let cake = CutCake::rectangle(u64::MAX, 1 << 62)?;
    assert_eq!(cake.winning_cuts(Player::Right).next(), Some((0, 1 << 61)));
    Ok(())
}

#[test]
fn nim_shows_its_sub_piles() {
    let nim = Nim::new([13, 0, 8]);
    assert_eq!(nim.sub_piles(), [vec![8, 4, 1], vec![], vec![8]]);
    assert_eq!(
        format!("{:#}", Nim::new([5, 0, 1 << 59])),
        "pile 1: 5 ||||| = 4 + 1\npile 2: 0\npile 3: 576460752303423488"
    );
    assert!(Nim::new([BILLION, 1]).balancing_moves().eq([NimMove {
        pile: 0,
        take: BILLION - 1
    }]));
}

properties! {
    cases = 200;

    #[test]
    fn winning_cuts_are_those_that_win(pieces in prop::collection::vec((1..40u64, 1..40u64), 0..4)) {
        let cake = CutCake::new(pieces)?;
        for player in Player::BOTH {
            let wins = |cut: &_| cake.play(player, cut).value().unwrap().outcome().winner(player.opponent()) == player;
            prop_assert!(cake.winning_cuts(player).eq(cake.moves(player).filter(wins)));
        }
    }

    #[test]
    fn balancing_moves_are_those_that_balance(piles in prop::collection::vec(0..40u64, 0..6)) {
        let nim = Nim::new(piles);
        let balancing = nim.moves(Player::Left).filter(|mv| nim.play(Player::Left, mv).is_balanced());
        prop_assert!(nim.balancing_moves().eq(balancing));
    }
}
