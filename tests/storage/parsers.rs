use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::for_all;
use crate::storage::for_each_position;

/// Whatever an edit of good text turns it into is refused, or prints and reads back as itself.
fn survives_edits<T: FromStr<Err = partizan::Error> + Display + Debug + PartialEq>(
    name: &str,
    sample: T,
) {
    for_all_edits(&sample.to_string(), &|text| match text.parse::<T>() {
        Ok(read) => assert_eq!(read.to_string().parse(), Ok(read), "{name} {text:?}"),
        Err(error) => assert!(!error.message().is_empty(), "{name} {text:?}"),
    });
}

fn for_all_edits(sample: &str, check: &dyn Fn(&str)) {
    let pieces = [
        "",
        "0",
        "9",
        "64",
        "65536",
        "4294967296",
        "18446744073709551615",
        "99999999999999999999999",
        "é",
        "\u{feff}",
        "\0",
        "\r\n",
    ];
    let symbols: Vec<String> = "-+*:;,|/.#_ xoLRE~?\n"
        .chars()
        .map(String::from)
        .chain(pieces.map(String::from))
        .collect();
    let edits = prop::collection::vec((any::<Index>(), 0..3usize, select(symbols)), 0..4);
    for_all(300, edits, |edits| {
        let mut text: Vec<char> = sample.chars().collect();
        for (place, removed, inserted) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..(start + removed).min(text.len()), inserted.chars());
        }
        check(&String::from_iter(text));
        Ok(())
    });
}

#[test]
fn no_edit_of_a_position_panics_or_is_misread() {
    for_each_position!(survives_edits);
}
