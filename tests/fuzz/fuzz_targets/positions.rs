//! The first byte picks a parser. The rest is refused, or prints and reads back as itself.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use partizan::board::{Graph, Grid, Polyomino, Stones};
use partizan::eval::{Object, Registry, Ruleset};
use partizan::game::Form;
use partizan::games::TileSet;

fn check<T: FromStr<Err = partizan::Error> + Display + Debug + PartialEq>(text: &str) {
    if let Ok(read) = text.parse::<T>() {
        assert_eq!(read.to_string().parse(), Ok(read));
    }
}

fn check_position(ruleset: &Ruleset, text: &str) {
    if let Ok(read) = ruleset.parse(text) {
        match (ruleset.parse(&read.to_string()).unwrap(), read) {
            (Object::Position(again), Object::Position(read)) => {
                assert_eq!(again.game(), read.game());
            }
            (again, read) => assert_eq!(again.to_string(), read.to_string()),
        }
    }
}

const PARSERS: [fn(&str); 6] = [
    check::<Graph>,
    check::<Grid>,
    check::<Polyomino>,
    check::<Stones>,
    check::<TileSet>,
    check::<Form>,
];

static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::new);

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((&choice, rest)) = data.split_first() {
        let (rulesets, text) = (REGISTRY.rulesets(), String::from_utf8_lossy(rest));
        let choice = usize::from(choice) % (rulesets.len() + PARSERS.len());
        match rulesets.get(choice) {
            Some(ruleset) => check_position(ruleset, &text),
            None => PARSERS[choice - rulesets.len()](&text),
        }
    }
});
