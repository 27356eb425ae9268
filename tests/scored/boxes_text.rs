//! The text of Dots and Boxes, and its errors.

use partizan::board::Cell;
use partizan::games::{DotsAndBoxes, DotsAndBoxesMove};
use partizan::{ErrorKind, Game, Player};
use proptest::prelude::*;

use crate::common::properties;
use crate::scored::tiling_text::{assert_refused, played};

#[test]
fn a_picture_is_read_and_drawn() {
    let position: DotsAndBoxes = "\u{feff}+-+ +\r\n|L|\r\n+-+-+\r\n".parse().unwrap();
    assert_eq!(
        position.to_string(),
        "1x2; a1-b1 a1-a2 b1-b2 a2-b2 b2-c2; Left a1"
    );
    assert_eq!(
        format!("{position:#}"),
        "  a   b   c\n1 +---+   +\n  | L |\n2 +---+---+"
    );
}

#[test]
fn malformed_text_is_refused() {
    assert_refused::<DotsAndBoxes>(&[
        ("", "expected a size"),
        ("2x-1", "expected a size"),
        ("0x3", "at least one row"),
        ("300x300", "at most 65536 dots"),
        ("2x2; a1", "column 6: expected a line"),
        ("2x2; a1-b2", "not adjacent"),
        ("2x2; a1-b1 b1-a1", "column 12: a1-b1 is already drawn"),
        ("2x2; c1-d1", "off the board"),
        ("2x2; Left a1", "box a1 is not complete"),
        (
            "1x1; a1-b1 a1-a2 b1-b2 a2-b2; Left a1; Right a1",
            "won twice",
        ),
        ("+-+/| |", "end with a row of dots"),
        ("+-+/|x|/+-+", "column 6: expected `L`, `R` or a space"),
        ("+-+-+\n\n+-+", "line 3, column 4: expected `+`"),
        ("+-+/| | |/+-+", "beside the board"),
        ("+-+/|L/+-+", "not complete"),
    ]);
    assert_eq!(
        DotsAndBoxes::new(usize::MAX, usize::MAX)
            .unwrap_err()
            .kind(),
        ErrorKind::Limit
    );
    let far = DotsAndBoxesMove::vertical(Cell::new(usize::MAX, 0));
    assert_eq!(
        DotsAndBoxes::new(1, 1)
            .unwrap()
            .try_play(Player::Left, &far)
            .unwrap_err()
            .kind(),
        ErrorKind::IllegalMove
    );
}

properties! {
    cases = 200;

    #[test]
    fn text_reads_back(rows in 1..4usize, cols in 1..5usize, picks in prop::collection::vec(any::<(usize, bool)>(), 0..30)) {
        let position = played(DotsAndBoxes::new(rows, cols).unwrap(), &picks);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn no_text_panics(text in "([-+|/; \nLé\u{feff}]|\\+-\\+|1x2;|a1-b1){0,9}") {
        if let Ok(position) = text.parse::<DotsAndBoxes>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
