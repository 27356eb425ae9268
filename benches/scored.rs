//! The tiling game and Dots and Boxes, each solved from an empty table.
//!
//! `cargo bench --bench scored` runs the short solves. The long ones are the ignored tests of
//! `tests/scored`.

mod common;

use criterion::Criterion;
use partizan::board::Grid;
use partizan::games::{DotsAndBoxes, Tiling};
use partizan::solve::{ScoreSolver, ScoredExt};
use partizan::{Player, Result};

fn tiling(criterion: &mut Criterion) {
    let cases: [(&str, Result<Grid>, &str); 7] = [
        ("1x80", Grid::rectangle(1, 80), "domino"),
        ("2x30", Grid::rectangle(2, 30), "domino"),
        ("6x6", Grid::rectangle(6, 6), "domino"),
        ("A(2,2)", Grid::annulus(2, 2), "domino"),
        ("A(2,3)", Grid::annulus(2, 3), "domino"),
        (
            "A(1,1) with 2 holes",
            Grid::annulus_with_holes(1, 1, 2),
            "domino",
        ),
        ("6x6 with l_tromino", Grid::rectangle(6, 6), "l_tromino"),
    ];

    for (name, region, tiles) in cases {
        let position = Tiling::new(region.unwrap(), tiles.parse().unwrap());
        common::cold(criterion, &format!("tiling, both starts/{name}"), || {
            let mut solver = ScoreSolver::new();
            Player::BOTH.map(|first| position.tiling_number(first, &mut solver).unwrap())
        });
    }
}

fn dots_and_boxes(criterion: &mut Criterion) {
    for (rows, cols) in [(2, 4), (3, 3), (2, 5)] {
        let position = DotsAndBoxes::new(rows, cols).unwrap();
        common::cold(criterion, &format!("dots and boxes/{rows}x{cols}"), || {
            position.margin(Player::Left).unwrap()
        });
    }
}

fn main() {
    common::run(|criterion| {
        tiling(criterion);
        dots_and_boxes(criterion);
    });
}
