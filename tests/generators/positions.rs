//! Random positions of each ruleset agree with plain search, and read back from their text.

use std::fmt::Display;
use std::str::FromStr;

use partizan::games::*;
use partizan::prelude::*;
use partizan::testing::{Size, check_normal_play, check_scored};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRunner};

use crate::common::seeded;

fn examine<G>(check: fn(&G, &Budget) -> partizan::Result<()>) -> partizan::Result<()>
where
    G: Game + Arbitrary<Parameters = Size> + Display + FromStr<Err = partizan::Error>,
{
    let mut runner = TestRunner::new(seeded(1));
    let mut draw = |size| any_with::<G>(size).new_tree(&mut runner).unwrap().current();
    let mut small = Vec::new();
    for _ in 0..24 {
        let position = draw(Size::default());
        if !small.contains(&position) {
            assert_eq!(position.to_string().parse::<G>()?, position);
            check(&position, &Budget::unlimited())?;
            small.push(position);
        }
    }
    assert!(small.len() >= 6, "too little variety: {small:?}");
    for size in [0, 1, 2, 40, usize::MAX] {
        let position = draw(Size::new(size));
        assert_eq!(position.to_string().parse::<G>()?, position);
    }
    Ok(())
}

macro_rules! rulesets {
    ($check:ident: $($name:ident $ruleset:ty),*) => {$(
        #[test]
        fn $name() -> partizan::Result<()> {
            examine::<$ruleset>($check)
        }
    )*};
}

rulesets! { check_normal_play:
    amazons Amazons, arc_kayles ArcKayles, chomp Chomp, chop Chop, clobber Clobber, col Col,
    cram Cram, cut_cake CutCake, domineering Domineering, fission Fission,
    grundys_game GrundysGame, hackenbush Hackenbush, konane Konane, maundy_cake MaundyCake,
    nim Nim, nogo NoGo, node_kayles NodeKayles, octal Octal, pick_up_bricks PickUpBricks,
    ski_jumps SkiJumps, snort Snort, subtraction Subtraction, tiontobl Tiontobl,
    toads_and_frogs ToadsAndFrogs, toppling_dominoes TopplingDominoes, wythoff Wythoff
}

rulesets! { check_scored:
    dots_and_boxes DotsAndBoxes, hex Hex, tic_tac_toe TicTacToe, tiling Tiling
}

#[test]
fn a_false_conjecture_shrinks_to_a_small_position() {
    let result = TestRunner::new(seeded(100)).run(&any_with::<Nim>(Size::new(200)), |nim| {
        prop_assert!(nim.piles().iter().all(|&pile| pile < 7));
        Ok(())
    });
    assert!(
        matches!(&result, Err(TestError::Fail(_, nim)) if nim.piles() == [7]),
        "{result:?}"
    );
}
