//! Any text is refused, or is a value that prints and reads back as itself.
#![no_main]

use std::fmt::Write;
use std::time::Duration;

use partizan::{Budget, Value, notation};

/// Text that stops at a length, since a short expression can have a huge value.
struct Short(String);

impl Write for Short {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0.push_str(text);
        if self.0.len() > 10_000 { Err(std::fmt::Error) } else { Ok(()) }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let budget = Budget::unlimited().with_timeout(Duration::from_millis(50));
    let mut printed = Short(String::new());
    if let Ok(value) = notation::parse(text, &budget)
        && write!(printed, "{value}").is_ok()
    {
        assert_eq!(printed.0.parse::<Value>(), Ok(value));
    }
});
