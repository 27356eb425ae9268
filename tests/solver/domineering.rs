use partizan::ErrorKind;
use partizan::board::{Cell, Grid};
use partizan::games::Domineering;
use partizan::prelude::*;
use proptest::prelude::*;

use crate::common::{properties, reference};
use crate::rulesets::support::board;
use crate::solver::{check_move_texts, check_row, plain_value};

#[test]
fn rectangles_match_the_reference() {
    for row in reference("domineering_rectangles") {
        let [rows, cols] = ["rows", "cols"].map(|size| row[size].parse().unwrap());
        check_row(
            &Domineering::rectangle(rows, cols).unwrap(),
            &row,
            "value_explicit",
        );
    }
}

#[test]
fn shapes_match_the_reference() {
    for row in reference("domineering_shapes") {
        check_row(
            &row["position"].parse::<Domineering>().unwrap(),
            &row,
            "value",
        );
    }
}

#[test]
fn every_position_of_3_by_4_has_its_plain_value() {
    for bits in 0..1u32 << 12 {
        let game = Domineering::new(
            Grid::from_fn(3, 4, |cell| bits >> (cell.row * 4 + cell.col) & 1 == 1).unwrap(),
        );
        assert_eq!(game.value(), Ok(plain_value(&game)), "{game}");
    }
}

/// A random walk, which is often too long or too wide for one word or for two.
fn winding_region() -> impl Strategy<Value = Grid> {
    let step = prop::sample::select(vec![(0, 1), (0, 1), (1, 0), (1, 0), (0, -1), (-1, 0)]);
    (prop::collection::vec((step, 1..4isize), 1..14), 1..24usize).prop_map(|(legs, cols)| {
        let mut cells = vec![Cell::new(0, 0)];
        for (down, right) in legs
            .into_iter()
            .flat_map(|(step, length)| (0..length).map(move |_| step))
            .take(24)
        {
            let last = cells[cells.len() - 1];
            cells.push(Cell::new(
                last.row.saturating_add_signed(down),
                last.col.saturating_add_signed(right).min(cols - 1),
            ));
        }
        Grid::from_fn(25, cols, |cell| cells.contains(&cell))
            .unwrap()
            .cropped()
    })
}

properties! {
    cases = 60;

    #[test]
    fn leaving_out_dominated_dominoes_keeps_the_value(text in board(&[(5, 5), (4, 6), (3, 9), (2, 13)], ".......###")) {
        let game: Domineering = text.parse()?;
        prop_assert_eq!(game.value()?, plain_value(&game));
    }

    #[test]
    fn winding_regions_have_their_plain_values(grid in winding_region()) {
        let game = Domineering::new(grid.clone());
        let value = plain_value(&game);
        prop_assert_eq!(game.value()?, value.clone());
        prop_assert_eq!(Domineering::new(grid.transposed()).value()?, -value);
        prop_assert_eq!(game.to_string().parse(), Ok(game.clone()));
        check_move_texts(&game);
    }
}

#[test]
fn the_largest_grids_are_solved_by_their_components() -> partizan::Result<()> {
    // 85 * 85 squares of side 2, each +-1, and in the margin a row of 254 cells.
    let free = |cell: Cell| {
        if cell.row == 255 {
            cell.col < 254
        } else {
            cell.col < 255 && cell.row % 3 < 2 && cell.col % 3 < 2
        }
    };
    assert_eq!(
        Domineering::new(Grid::from_fn(256, 256, free)?).value()?,
        Value::switch(-126, -128)
    );
    assert_eq!(
        Domineering::rectangle(65_536, 1)?.value()?,
        Value::from(32_768)
    );
    assert_eq!(Domineering::rectangle(0, 7)?.value()?, Value::ZERO);
    assert_eq!(
        Domineering::rectangle(257, 256).unwrap_err().kind(),
        ErrorKind::Limit
    );
    assert_eq!(
        Domineering::rectangle(usize::MAX, 2).unwrap_err().kind(),
        ErrorKind::Limit
    );
    Ok(())
}

#[test]
fn an_illegal_domino_gets_its_reason() {
    let game: Domineering = ".#|..".parse().unwrap();
    for (text, reason) in [
        ("b1-b2", "b1 is not free"),
        ("a2", "a3 is off the board"),
        ("a2-b2", "one above the other"),
    ] {
        let error = game.parse_move(Player::Left, text).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}
