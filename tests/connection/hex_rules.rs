use partizan::board::Cell;
use partizan::games::{Hex, HexMove};
use partizan::{ErrorKind, Game, Player};
use proptest::prelude::*;

use crate::common::properties;
use crate::connection::oracle::{fill, hex_joined, scattered, text};

fn shuffled_board() -> impl Strategy<Value = (usize, Vec<(usize, u8)>)> {
    (1..=Hex::MAX_SIZE, 1..=Hex::MAX_SIZE)
        .prop_flat_map(|(rows, cols)| (Just(cols), scattered(rows * cols, *b"LR")))
}

properties! {
    cases = 200;

    #[test]
    fn a_full_board_has_exactly_one_winner((cols, order) in shuffled_board()) {
        let board = fill(&order, *b"LR", 0, |_, _| false);
        let joined = [b'L', b'R'].map(|colour| hex_joined(&board, cols, colour));
        prop_assert_ne!(joined[0], joined[1]);
        let hex: Hex = text(&board, cols).parse()?;
        prop_assert_eq!(Player::BOTH.map(|player| hex.winner() == Some(player)), joined);
    }

    #[test]
    fn play_ends_with_the_first_connection((cols, order) in shuffled_board()) {
        let mut hex = Hex::rectangle(order.len() / cols, cols)?;
        let mut board = vec![b'.'; order.len()];
        for (at, colour) in order {
            let player = if colour == b'L' { Player::Left } else { Player::Right };
            hex = hex.try_play(player, &HexMove::Place(Cell::new(at / cols, at % cols)))?;
            board[at] = colour;
            if hex_joined(&board, cols, colour) {
                prop_assert_eq!(hex.winner(), Some(player));
                break;
            }
        }
        prop_assert_eq!(hex.moves(Player::Left).count(), 0);
        prop_assert_eq!(hex.to_string(), text(&board, cols));
        prop_assert_eq!(hex.to_string().parse(), Ok(hex));
    }
}

fn after(hex: Hex, moves: &[&str]) -> partizan::Result<Hex> {
    let mut turns = moves.iter().zip(Player::BOTH.into_iter().cycle());
    turns.try_fold(hex, |hex, (text, player)| {
        Ok(hex.play(player, &hex.parse_move(player, text)?))
    })
}

#[test]
fn the_swap_mirrors_the_opening_and_is_offered_once() -> partizan::Result<()> {
    let hex = Hex::new(3)?.with_swap_rule()?;
    let opened = after(hex, &["c1"])?;
    assert_eq!(opened.to_string(), "..L|...|... swap");
    assert_eq!(opened.to_string().parse(), Ok(opened));
    assert_eq!(opened.moves(Player::Right).count(), 9);
    assert_eq!(opened.moves(Player::Left).count(), 8);
    assert_eq!(after(hex, &["c1", "Swap"])?.to_string(), "...|...|R..");
    for moves in [
        &["swap"][..],
        &["c1", "swap", "swap"],
        &["c1", "a1", "swap"],
    ] {
        assert_eq!(
            after(hex, moves).unwrap_err().kind(),
            ErrorKind::IllegalMove
        );
    }
    assert!(after(Hex::new(3)?, &["c1", "swap"]).is_err());
    Ok(())
}

#[test]
fn illegal_moves_give_their_reason() -> partizan::Result<()> {
    let cases: [(&[&str], &str); 4] = [
        (&["c1"], "c1 is off the board, which runs from a1 to b2"),
        (&["a1", "a1"], "a1 is already taken by Left"),
        (&["a1", "b1", "a2", "b2"], "the game is over: Left has won"),
        (&["1a"], "expected a cell such as c3, found `1a`"),
    ];
    for (moves, reason) in cases {
        assert_eq!(after(Hex::new(2)?, moves).unwrap_err().message(), reason);
    }
    let far = Cell::new(usize::MAX, usize::MAX);
    assert!(
        Hex::new(2)?
            .try_play(Player::Left, &HexMove::Place(far))
            .is_err()
    );
    assert_eq!(Hex::new(2)?.neighbors(far).count(), 0);
    Ok(())
}

#[test]
fn malformed_boards_are_refused() {
    for (text, kind, cause) in [
        ("", ErrorKind::InvalidInput, "at least one row"),
        ("..|.", ErrorKind::Parse, "rows differ in length"),
        (
            "..|.é",
            ErrorKind::Parse,
            "column 5: expected `.`, `L` or `R`",
        ),
        (&".".repeat(20), ErrorKind::Limit, "at most 19 by 19"),
        ("LR|.. swap", ErrorKind::InvalidInput, "second stone"),
        ("...|... swap", ErrorKind::InvalidInput, "square board"),
    ] {
        let error = text.parse::<Hex>().unwrap_err();
        assert_eq!(error.kind(), kind, "{text}");
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(Hex::new(usize::MAX).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn the_drawing_slants() {
    let hex: Hex = ".L.|R..|..L".parse().unwrap();
    assert_eq!(
        format!("{hex:#}"),
        "   a b c\n 1 . L .\n  2 R . .\n   3 . . L"
    );
}
