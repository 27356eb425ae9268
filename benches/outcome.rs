//! Who wins. Given `solve` and a name such as `9x9` or `t25`, it solves that Domineering board or
//! Tiontobl polygon once: `cargo bench --bench outcome -- solve t25`.

mod common;

use std::time::Instant;

use partizan::games::{Domineering, Tiontobl};
use partizan::prelude::*;
use partizan::solve::OutcomeSolver;

/// The outcome, and the number of positions searched.
fn solve(name: &str) -> (Outcome, u64) {
    const USAGE: &str = "a name such as 8x8 or t21";
    let size = |text: &str| text.parse().expect(USAGE);
    let mut solver = OutcomeSolver::new();
    let outcome = match name.strip_prefix('t') {
        Some(sides) => solver.outcome(&Tiontobl::new(size(sides)).expect(USAGE)),
        None => {
            let (rows, cols) = name.split_once('x').expect(USAGE);
            solver.outcome(&Domineering::rectangle(size(rows), size(cols)).expect(USAGE))
        }
    };
    (outcome.expect("there is no budget"), solver.positions())
}

fn main() {
    let names: Vec<String> = (std::env::args().filter(|arg| !arg.starts_with("--")))
        .skip_while(|arg| arg != "solve")
        .collect();
    if names.is_empty() {
        common::run(|criterion| {
            for name in ["6x6", "7x7", "t17", "t19"] {
                common::cold(criterion, &format!("outcome/{name}"), || solve(name));
            }
        });
    }
    for name in names.iter().skip(1) {
        let start = Instant::now();
        let (outcome, positions) = solve(name);
        println!(
            "{name}: {outcome}, {positions} positions, {:.3?}",
            start.elapsed()
        );
    }
}
