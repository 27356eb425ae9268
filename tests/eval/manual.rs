//! The tables of `docs/calculator.md` are those of the registry.

use partizan::eval::{CensusInput, Registry};

/// The rows of the tables that have this header, without Markdown's quoting.
fn rows(header: &str) -> Vec<String> {
    let page = include_str!("../../docs/calculator.md").replace(['`', '\\', '\r'], "");
    let tables = page.split("\n\n").filter(|block| block.starts_with(header));
    let rows = tables.flat_map(|table| table.lines().skip(2));
    rows.map(str::to_owned).collect()
}

#[track_caller]
fn assert_rows(header: &str, expected: impl Iterator<Item = String>) {
    let mut rows = rows(header).into_iter();
    for row in expected {
        assert_eq!(
            rows.next().as_ref(),
            Some(&row),
            "docs/calculator.md needs this row"
        );
    }
    assert_eq!(rows.next(), None);
}

#[test]
fn the_table_of_functions_is_current() {
    let registry = Registry::new();
    let functions = registry.functions();
    let rows = functions.map(|function| format!("| {} | {} |", function.usage(), function.help()));
    assert_rows("| function |", rows);
}

#[test]
fn the_table_of_rulesets_is_current() {
    let registry = Registry::new();
    let rows = registry.rulesets().iter().map(|ruleset| {
        let picture = if ruleset.has_picture() { "yes" } else { "no" };
        let census = match ruleset.census_input() {
            Some(CensusInput::Graphs) => "graphs",
            Some(_) => "sub-boards",
            None => "no",
        };
        format!("| {} | {picture} | {census} |", ruleset.examples()[0])
    });
    assert_rows("| ruleset,", rows);
}
