//! Reduction to canonical form, comparison, sums and the value solver, each from a cold store.
//!
//! `cargo bench --bench values -- reduce/` runs one group. The others are `compare/`, `add/` and
//! `solve/`. To time values of your own, add a call of `cold`.

mod common;

use criterion::Criterion;
use partizan::board::Graph;
use partizan::games::{Domineering, Snort, Tiontobl};
use partizan::prelude::*;
use partizan::theory::Family;

use common::cold;

/// Numbers below `bound` that look random, and are the same in every run.
fn random(bound: usize) -> impl Iterator<Item = usize> {
    let next = |seed: &u64| Some(seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(next(&1), next).map(move |seed| (seed >> 33) as usize % bound)
}

/// The leaves of a full tree with three options a side: numbers, some with a star, that are
/// multiples of 2^-`exponent`. Each move on the way to a leaf gains its player 2.
fn leaves(depth: u32, exponent: u32, trees: usize) -> Vec<Value> {
    let leaf = |(index, pick): (usize, usize)| {
        let gain = |level| {
            if index / 6usize.pow(level) % 6 < 3 {
                2
            } else {
                -2
            }
        };
        let number = Dyadic::new(pick as i64 / 2 - (8 << exponent), exponent)
            + Dyadic::from((0..depth).map(gain).sum::<i64>());
        Value::from(number) + Value::from(Nimber::new(pick as u64 % 2))
    };
    let picks = random(32 << exponent).take(trees * 6usize.pow(depth));
    picks.enumerate().map(leaf).collect()
}

/// The canonical form of the tree with these leaves.
fn reduce_tree(leaves: &[Value]) -> Value {
    if let [leaf] = leaves {
        return leaf.clone();
    }
    let (left, right) = leaves.split_at(leaves.len() / 2);
    let [left, right] = [left, right].map(|side| side.chunks(side.len() / 3).map(reduce_tree));
    Value::new(left, right)
}

/// Nothing but `Value::new` is timed: the options are made beforehand.
fn reduce(criterion: &mut Criterion) {
    // Stops finer than 2^-12 take the slower path, which has no limit on numbers.
    for (name, exponent) in [("halves", 1), ("multiples of 2^-20", 20)] {
        let leaves = leaves(6, exponent, 1);
        let name = format!("reduce/a tree of 46,656 {name}");
        cold(criterion, &name, || reduce_tree(&leaves));
    }
    // Stops tell all-small values apart least, so their comparisons need most search.
    for (name, family) in [
        ("values", Family::All),
        ("all-small values", Family::AllSmall),
    ] {
        let pool = family.born_by_day(3).unwrap();
        let options: Vec<Value> = random(pool.len())
            .take(12_000)
            .map(|at| pool[at].clone())
            .collect();
        let name = format!("reduce/1,000 games of 6 day-3 {name} a side");
        cold(criterion, &name, || {
            let game = |options: &[Value]| Value::new(options[..6].to_vec(), options[6..].to_vec());
            options.chunks(12).map(game).collect::<Vec<_>>()
        });
    }
}

fn compare_and_add(criterion: &mut Criterion) {
    for terms in [7, 17] {
        let name = format!("add/{{k|{{0|-k}}}} for k = 1..{terms}");
        cold(criterion, &name, || {
            (1..=terms)
                .map(|k| Value::switch(k, Value::switch(0, -k)))
                .sum::<Value>()
        });
    }
    let values: Vec<Value> = leaves(4, 1, 200)
        .chunks(6usize.pow(4))
        .map(reduce_tree)
        .collect();
    cold(criterion, "add/100 pairs", || {
        values
            .chunks(2)
            .map(|pair| &pair[0] + &pair[1])
            .collect::<Vec<_>>()
    });
    cold(criterion, "compare/40,000 pairs", || {
        let above = |g| values.iter().filter(|&h| g <= h).count();
        values.iter().map(above).sum::<usize>()
    });
}

fn solve(criterion: &mut Criterion, name: &str, game: partizan::Result<impl NormalPlay>) {
    let game = game.unwrap();
    cold(criterion, &format!("solve/{name}"), || {
        game.value().unwrap()
    });
}

fn rulesets(criterion: &mut Criterion) {
    for (rows, cols) in [(5, 5), (2, 16), (5, 6)] {
        solve(
            criterion,
            &format!("Domineering {rows}x{cols}"),
            Domineering::rectangle(rows, cols),
        );
    }
    solve(
        criterion,
        "Snort, 4x4 grid",
        Graph::grid(4, 4).map(Snort::new),
    );
    for n in [20, 24] {
        solve(
            criterion,
            &format!("Snort, {n}-path"),
            Graph::path(n).map(Snort::new),
        );
    }
    for n in [8, 11] {
        solve(criterion, &format!("Tiontobl T_{n}"), Tiontobl::new(n));
    }
}

fn main() {
    common::run(|criterion| {
        reduce(criterion);
        compare_and_add(criterion);
        rulesets(criterion);
    });
}
