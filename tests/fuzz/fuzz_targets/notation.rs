//! Any text is refused, or is a short, loopy or misère value that prints and reads back as itself.
#![no_main]

use std::fmt::{Debug, Display, Write};
use std::str::FromStr;
use std::time::Duration;

use partizan::{Budget, Error, loopy, misere, notation};

/// Text that stops at a length, since a short expression can have a huge value.
struct Short(String);

impl Write for Short {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0.push_str(text);
        if self.0.len() > 10_000 { Err(std::fmt::Error) } else { Ok(()) }
    }
}

fn check<V>(text: &str, parse: fn(&str, &Budget) -> Result<V, Error>)
where
    V: FromStr<Err = Error> + Display + Debug + PartialEq,
{
    let budget = Budget::unlimited().with_timeout(Duration::from_millis(50));
    let mut printed = Short(String::new());
    if let Ok(value) = parse(text, &budget)
        && write!(printed, "{value}").is_ok()
    {
        assert_eq!(printed.0.parse(), Ok(value));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text, notation::parse);
    check(text, loopy::parse);
    check(text, misere::parse);
});
