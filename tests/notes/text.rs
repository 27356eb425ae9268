//! The text of positions and moves.

use std::fmt::Display;
use std::str::FromStr;

use partizan::games::{Chop, CutCake, Nim, PickUpBricks};
use partizan::{Error, Game, Player};
use proptest::prelude::*;

use crate::common::properties;

fn reads_back<G: Game + Display + FromStr<Err = Error>>(position: G) {
    assert_eq!(position.to_string().parse(), Ok(position));
}

fn refusal<G: Game + FromStr<Err = Error>>(text: &str) -> String {
    text.parse::<G>().unwrap_err().to_string()
}

fn move_refusal<G: Game + FromStr<Err = Error>>(position: &str, text: &str) -> String {
    let position: G = position.parse().unwrap();
    position
        .parse_move(Player::Right, text)
        .unwrap_err()
        .message()
        .to_owned()
}

#[test]
fn bad_positions_name_the_cause_and_the_place() {
    assert_eq!(
        refusal::<Nim>("3, -4"),
        "column 4: expected a whole number, found `-4`"
    );
    assert_eq!(refusal::<Nim>("3,,4"), "column 3: expected a whole number");
    assert_eq!(
        refusal::<PickUpBricks>("18446744073709551616"),
        "column 1: `18446744073709551616` is more than 18446744073709551615"
    );
    assert_eq!(
        refusal::<Chop>("46"),
        "column 1: expected a size such as `3x8`, found `46`"
    );
    assert_eq!(
        refusal::<CutCake>("2x2 + 0x3"),
        "column 7: a rectangle needs a row and a column, which 0x3 lacks"
    );
}

#[test]
fn illegal_moves_give_their_reason() {
    assert_eq!(
        move_refusal::<Nim>("3,4", "5 from 2"),
        "cannot take 5 from pile 2, which has 4"
    );
    assert_eq!(
        move_refusal::<Nim>("3,4", "1 from pile 3"),
        "there is no pile 3 among the 2"
    );
    assert_eq!(
        move_refusal::<Nim>("3,4", "0 from 1"),
        "a move takes at least one counter"
    );
    assert_eq!(move_refusal::<Nim>("3,4", "1 from 0"), "piles count from 1");
    assert_eq!(
        move_refusal::<PickUpBricks>("7", "3"),
        "a move takes 1 or 2 bricks, not 3"
    );
    assert_eq!(
        move_refusal::<PickUpBricks>("1", "2"),
        "cannot take 2 from a pile of 1"
    );
    assert_eq!(
        move_refusal::<Chop>("4x6", "3x5"),
        "a cut shortens one side and keeps the other, so 4x6 cannot become 3x5"
    );
    assert_eq!(
        move_refusal::<CutCake>("3x8 + 2x2", "1:3"),
        "Right cuts between rows, and 3x8 has no such cut after row 3"
    );
}

properties! {
    cases = 200;

    #[test]
    fn positions_read_back(sizes in prop::collection::vec((1..=u64::MAX, 1..=u64::MAX), 0..4)) {
        reads_back(Nim::new(sizes.iter().map(|size| size.0)));
        reads_back(CutCake::new(sizes.iter().copied())?);
        for (rows, cols) in sizes {
            reads_back(Chop::rectangle(rows, cols)?);
            reads_back(PickUpBricks::new(rows));
        }
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[0-9x×+,: \n\u{feff}-]{0,8}(from|pile|é)?[0-9 ]{0,3}") {
        text.parse().into_iter().for_each(reads_back::<Nim>);
        text.parse().into_iter().for_each(reads_back::<CutCake>);
        text.parse().into_iter().for_each(reads_back::<Chop>);
        let nim = Nim::new([3, 40]);
        if let Ok(mv) = nim.parse_move(Player::Left, &text) {
            prop_assert!(nim.moves(Player::Left).any(|legal| legal == mv));
        }
    }
}
