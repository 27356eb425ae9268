//! Hex and tic-tac-toe. The long solves are the ignored tests of `tests/connection`.

mod common;

use criterion::Criterion;
use partizan::games::{Hex, TicTacToe};
use partizan::prelude::*;

use common::cold;

fn hex(criterion: &mut Criterion) {
    for size in [4, 5] {
        let hex = Hex::new(size).unwrap();
        cold(
            criterion,
            &format!("hex/{size}x{size}, all openings"),
            || hex.best_moves(Player::Left).unwrap(),
        );
    }
    let hex = Hex::new(6).unwrap();
    cold(criterion, "hex/6x6, winner", || {
        hex.score(Player::Left).unwrap()
    });
}

fn tic_tac_toe(criterion: &mut Criterion) {
    let qubic = "X..O|....|....|X..O/....|....|....|..../....|....|....|..../....|....|....|....";
    for (name, position) in [
        ("3x3", TicTacToe::new(3, 2)),
        ("3x3x3", TicTacToe::new(3, 3)),
        ("Qubic after four corners", qubic.parse()),
    ] {
        let position = position.unwrap();
        cold(criterion, &format!("tic-tac-toe/{name}"), || {
            position.score(Player::Left).unwrap()
        });
    }
}

fn main() {
    common::run(|criterion| {
        hex(criterion);
        tic_tac_toe(criterion);
    });
}
