//! The hottest Domineering positions on a board, on one thread.

mod common;

use partizan::board::{Grid, SubBoards, Symmetry};
use partizan::games::Domineering;
use partizan::solve::Census;

fn main() {
    common::run(|criterion| {
        for (rows, cols) in [(4, 4), (4, 5)] {
            let whole = Grid::rectangle(rows, cols).unwrap();
            let boards = SubBoards::new(&whole, Symmetry::Flips).unwrap();
            common::cold(criterion, &format!("census/{rows}x{cols}"), || {
                Census::new()
                    .hottest(boards.clone().map(Domineering::new))
                    .unwrap()
            });
        }
    });
}
