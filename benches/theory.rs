//! Temperature theory, infinitesimals and products, each from a cold store.

mod common;

use criterion::Criterion;
use partizan::board::Graph;
use partizan::games::Snort;
use partizan::prelude::*;
use partizan::theory::{Family, Uptimal};

use common::cold;

fn snort_on_a_path(criterion: &mut Criterion) {
    let g = Snort::new(Graph::path(20).unwrap()).value().unwrap();
    cold(criterion, "thermograph of Snort on a 20-path", || {
        g.thermograph()
    });
    cold(criterion, "temperature of Snort on a 20-path", || {
        g.temperature()
    });
    cold(criterion, "chill Snort on a 20-path", || g.chill().unwrap());
    cold(criterion, "reduced form of Snort on a 20-path", || {
        g.reduced()
    });
    cold(criterion, "birthday of Snort on a 20-path", || g.birthday());
}

fn infinitesimals(criterion: &mut Criterion) {
    let star = |n| Value::from(Nimber::new(n));
    cold(criterion, "heat *14 by 1", || star(14).heat(1).unwrap());
    cold(criterion, "Norton product of *6 and up", || {
        star(6).norton_product(Value::UP).unwrap()
    });
    cold(criterion, "Conway product of up and *3", || {
        star(3).conway_product(Value::UP).unwrap()
    });
    let uptimal = Uptimal::new(0, [2, -1, 3, 0, -2, 1], Nimber::new(1))
        .value()
        .unwrap();
    cold(criterion, "atomic weight of a six-digit uptimal", || {
        uptimal.atomic_weight().unwrap()
    });
    cold(criterion, "expansion of a six-digit uptimal", || {
        uptimal.uptimal().unwrap()
    });
    cold(criterion, "values born by day 3", || {
        Family::All.born_by_day(3).unwrap()
    });
}

fn main() {
    common::run(|criterion| {
        snort_on_a_path(criterion);
        infinitesimals(criterion);
    });
}
