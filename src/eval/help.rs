//! The names that the calculator knows: help on them, and suggestions for near misses.

use std::fmt::Write;

use super::Registry;
use super::call::PLAYERS;
use crate::board::Polyomino;
use crate::error::quote;
use crate::{Error, Result, Value};

const NOTATION: &str = "\
Values
  3  -5/8  0.75  *  *4     numbers and nimbers
  ^  v  ^3  1/2^*  1*2     number + ups + star; there is no product or power sign
  {1,*|-1}  {3||2|1}       options; more bars bind more loosely
  +-1  Tiny(2)  ^<2>  ^[2] switches, tinies and minies, powers of up
  G + H  G - H  -G  (G)    sums of values and of positions

Commands
  x = G                    set a variable; `_` is the last result
  help NAME                explain one function
  quit                     leave the prompt, as Ctrl-D does
";

/// The bare words that functions take, besides players and tiles.
const KEYWORDS: [&str; 5] = ["all", "all_small", "reduced", "swap", "fixed"];

pub(super) fn words() -> impl Iterator<Item = &'static str> {
    let players = PLAYERS.into_iter().map(|(name, _)| name);
    players.chain(KEYWORDS).chain(Polyomino::names())
}

pub(super) fn is_word(name: &str) -> bool {
    words().any(|word| word.eq_ignore_ascii_case(name))
}

pub(super) fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Whether a name is part of the notation, a bare word or a command.
pub(super) fn is_reserved(name: &str) -> bool {
    let is_value = |text: &str| text.parse::<Value>().is_ok();
    is_value(name)
        || is_value(&format!("{name}(1)"))
        || is_word(name)
        || ["help", "quit", "exit"].contains(&name.to_ascii_lowercase().as_str())
}

pub(super) fn check_variable(name: &str) -> Result<()> {
    let fault = match is_name(name) {
        false => "is not a name",
        true if is_reserved(name) => "has a meaning already",
        true => return Ok(()),
    };
    let message = format!("{} {fault}, so it cannot be a variable", quote(name));
    Err(Error::invalid(message))
}

/// The end of a message about an unknown name.
pub(super) fn suggestion(name: &str, known: &[&str]) -> String {
    // Case and underscores are ignored, so CGSuite's `AtomicWeight` finds `atomic_weight`.
    let plain = |name: &str| -> String {
        name.chars()
            .filter(|&c| c != '_')
            .take(64)
            .collect::<String>()
            .to_ascii_lowercase()
    };
    let typed = plain(name);
    let distance = |known: &str| match plain(known) {
        known if known == typed => 0,
        known if typed.len() >= 4 && known.starts_with(&typed) => 1,
        known => strsim::osa_distance(&typed, &known),
    };
    known
        .iter()
        .map(|known| (distance(known), known))
        .filter(|&(distance, _)| distance <= typed.len() / 3)
        .min_by_key(|&(distance, _)| distance)
        .map_or_else(
            || "; `help` lists the names".to_owned(),
            |(_, known)| format!("; did you mean `{known}`?"),
        )
}

impl Registry {
    /// Help on the function `name`, or on everything if that is empty.
    ///
    /// # Errors
    /// If there is no such function.
    pub fn help(&self, name: &str) -> Result<String> {
        if !name.is_empty() {
            let function = self.function(name)?;
            return Ok(format!("{}\n    {}\n", function.usage(), function.help()));
        }
        let (mut text, mut topic) = (NOTATION.to_owned(), "");
        for function in self.functions() {
            if function.topic() != topic {
                topic = function.topic();
                let _ = writeln!(text, "\n{topic}");
            }
            let _ = writeln!(text, "  {}\n      {}", function.usage(), function.help());
        }
        Ok(text)
    }
}
