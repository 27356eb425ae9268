//! What the benchmarks share.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BatchSize, Criterion};

/// Runs benchmarks with few samples, since one solve can take seconds. Flags such as
/// `--sample-size` and `--measurement-time` ask for more.
pub fn run(benchmarks: fn(&mut Criterion)) {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    benchmarks(&mut criterion);
    criterion.final_summary();
}

/// Times `work` with nothing left in the store or the caches from the run before.
pub fn cold<T>(criterion: &mut Criterion, name: &str, work: impl Fn() -> T) {
    time(criterion, name, &|| drop(black_box(work())));
}

/// Not generic, so that criterion's loops are compiled once.
fn time(criterion: &mut Criterion, name: &str, work: &dyn Fn()) {
    criterion.bench_function(name, |bencher| {
        bencher.iter_batched(partizan::collect, |()| work(), BatchSize::PerIteration);
    });
}
