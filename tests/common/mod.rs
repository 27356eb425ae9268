//! What the tests share.

mod property;

use hashbrown::HashMap;

pub(crate) use property::{for_all, properties, run_property, seeded};

/// The rows of `tests/reference/NAME.tsv`, as maps from column name to text.
pub fn reference(name: &str) -> Vec<HashMap<String, String>> {
    let path = format!("{}/tests/reference/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<String> = lines.next().expect("a header row").collect();
    let rows: Vec<_> = lines
        .map(|cells| header.iter().cloned().zip(cells).collect())
        .collect();
    assert!(!rows.is_empty(), "{path} has no rows");
    rows
}

/// Runs `work` on a thread whose stack unguarded recursion would soon overflow.
pub fn on_a_small_stack(work: fn()) {
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    thread.spawn(work).unwrap().join().unwrap();
}
