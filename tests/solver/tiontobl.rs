use partizan::games::{Diagonal, Tiontobl};
use partizan::prelude::*;
use proptest::prelude::*;

use crate::common::{properties, reference};
use crate::solver::{check_move_texts, check_row, plain_value, played_down};

#[test]
fn polygons_match_the_reference() {
    for row in reference("tiontobl") {
        check_row(
            &Tiontobl::new(row["n"].parse().unwrap()).unwrap(),
            &row,
            "value",
        );
    }
}

#[test]
fn the_first_player_wins_by_value() -> partizan::Result<()> {
    for n in 4..=10 {
        assert_eq!(Tiontobl::new(n)?.value()?.outcome(), Outcome::Next, "T_{n}");
    }
    Ok(())
}

fn position(open: usize) -> impl Strategy<Value = Tiontobl> {
    (3..21usize, prop::collection::vec(any::<usize>(), 30))
        .prop_map(move |(n, choices)| played_down(Tiontobl::new(n).unwrap(), &choices, open))
}

properties! {
    cases = 80;

    #[test]
    fn endgames_have_their_plain_values(game in position(10)) {
        prop_assert_eq!(game.value()?, plain_value(&game));
        prop_assert_eq!(game.to_string().parse(), Ok(game.clone()));
        check_move_texts(&game);
    }

    /// These are large enough to be solved as polygons on one side, and as graphs on the other.
    #[test]
    fn the_snortificate_has_the_same_moves_and_value(game in position(36)) {
        let snort = game.snortify();
        prop_assert_eq!(game.value()?, snort.value()?);
        for player in Player::BOTH {
            prop_assert!(game.moves(player).map(|diagonal| game.vertex_of(diagonal)).eq(snort.moves(player).map(Some)));
            prop_assert!(snort.moves(player).map(|vertex| game.diagonal_of(vertex)).eq(game.moves(player).map(Some)));
        }
    }
}

#[test]
fn an_illegal_diagonal_gets_its_reason() {
    let game: Tiontobl = "6,1-4:blue".parse().unwrap();
    for ((a, b), reason) in [
        ((2, 5), "crosses Left's 1-4"),
        ((4, 1), "already drawn"),
        ((6, 1), "a side"),
        ((2, 2), "to itself"),
        ((0, 3), "leaves the polygon"),
        ((3, usize::MAX), "leaves the polygon"),
    ] {
        let error = game
            .try_play(Player::Right, &Diagonal::new(a, b))
            .unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
    assert!(game.try_play(Player::Left, &Diagonal::new(2, 5)).is_ok());
    assert_eq!(
        "6,1-4:blue,2-5:red"
            .parse::<Tiontobl>()
            .unwrap_err()
            .column(),
        Some(12)
    );
    assert!(Tiontobl::new(2).is_err() && Tiontobl::new(Tiontobl::MAX_SIDES + 1).is_err());
}
