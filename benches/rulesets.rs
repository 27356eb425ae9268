//! Whole solves of the rulesets that have speed targets. `cargo bench --bench rulesets -- cram`
//! runs some of them.

mod common;

use criterion::Criterion;
use partizan::games::{Amazons, Clobber, Cram, GrundysGame, Hackenbush, Octal};
use partizan::prelude::*;

fn solve(criterion: &mut Criterion, name: &str, position: partizan::Result<impl NormalPlay>) {
    let position = position.unwrap();
    common::cold(criterion, name, || position.value().unwrap());
}

fn main() {
    common::run(|criterion| {
        for (rows, cols) in [(3, 13), (4, 9), (5, 7)] {
            let name = format!("cram/{rows}x{cols}");
            solve(criterion, &name, Cram::rectangle(rows, cols));
        }
        solve(criterion, "clobber/4x4", Clobber::rectangle(4, 4));
        let amazons = "x......|o......".parse::<Amazons>();
        solve(criterion, "amazons/2x7", amazons);
        for code in ["0.77", "0.16"] {
            let heap = Octal::new(code, [1_000_000_000]);
            solve(criterion, &format!("octal/{code}"), heap);
        }
        let heap = GrundysGame::new([100_000]);
        solve(criterion, "grundys_game/100000", Ok(heap));
        let stalk = "LRRELLRE".repeat(25).parse::<Hackenbush>();
        solve(criterion, "hackenbush/200", stalk);
    });
}
